"""What is worked out once about each model of a fight, and kept for all its games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.rules.combat import (
    OUT,
    Blow,
    State,
    blow_of,
    dice_rolled,
    granted,
    reach_against,
    retaliation,
    steps_moved,
    struck,
    taken_by,
)
from cardgen.rules.conditions import Condition, Hand
from cardgen.rules.live import is_friendly, is_hostile
from cardgen.rules.models import Action, Model
from cardgen.rules.odds import fixed_odds, hit_chances
from cardgen.rules.pools import Pool
from cardgen.rules.rolls import passes
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.table import cover_counts_against
from cardgen.rules.winning import Worth
from cardgen.simulation.paces import STILL, pace_of

_NEARLY_AS_GOOD = 0.85
_SEQUELS = ("push", "pull", "drains", "steps", "again")


def harm_of(condition: Condition) -> float:
    """Roughly what share of a model's use a level of it takes away. It is negative for a gift."""
    dice = -0.09 * condition.strength - 0.06 * condition.skill + (0.2 if condition.ignore else 0)
    weights = {"move": 0.15, "defence": 0.45, "attack": 0.45, "special": 0.05}
    lasting = 1.6 if condition.ends in ("never", "action") else 1
    return dice * lasting * sum(weights[kind] for kind in condition.pools) + 0.1 * condition.damage


# A threat's reach, `Odds.hit`, `damage` and `hindrance`, its track, whether it has neither uses nor
# a blast, and the threat itself. It is a plain tuple because those unpack fastest.
Prospect = tuple[float, float, float, float, int, bool, "Threat"]


class Stats:
    """A model with some figures lost and some conditions: all that decides its dice."""

    __slots__ = (
        "free_prospects",
        "hands",
        "has_no_dice",
        "lingers",
        "mental",
        "pace",
        "passes",
        "prospects",
        "state",
    )

    def __init__(
        self, model: Model, state: State, rules: Ruleset, is_carrying: bool = False
    ) -> None:
        self.state = state
        # Whether the end of a round, or of its activation, can change it.
        held = [rules.condition(name) for name in state.conditions]
        self.lingers = any(each.damage or each.ends == "round" for each in held)
        self.passes = any(each.ends == "activation" for each in held)
        self.hands: dict[tuple[object, ...], Hand] = {}
        # By the target's stats.
        self.prospects: dict[Stats, list[Prospect]] = {}
        self.free_prospects: dict[Stats, list[Prospect]] = {}
        # What it tests with, to work at an objective. The mindless have nothing.
        self.mental = model.mental and dice_rolled(
            model, model.mental.close, "defence", rules, state
        )
        any_dice = dice_rolled(model, Pool(1, 4, fixed=True), "attack", rules, state)
        self.has_no_dice = any_dice.ignores_odd and any_dice.ignores_even
        paces = []
        for move in model.moves:
            hand = dice_rolled(model, move.pool, "move", rules, state)
            flies, runs = (False, False) if is_carrying else (model.flies_with(move), rules.run)
            paces.append(pace_of(hand, rules.movement, flies, runs))
        self.pace = max(
            paces,
            key=lambda pace: (sum(pace.chances) * (1.15 if pace.flies else 1), pace),
            default=STILL,
        )


class Profile:
    """`worth` is what the other side scores for it. `weight` is how much the tactics care."""

    def __init__(self, model: Model, side: int, worth: Worth, rules: Ruleset) -> None:
        self.model, self.side, self.worth, self.rules = model, side, worth, rules
        self.danger = self.weight = self.punch = 0.0
        self.conditions = {each.name: each for each in reversed(rules.known_conditions)}
        self.radius = model.base_inches / 2
        self.on_scale = rules.damage == "scale" and model.kind == "character"
        hits = [track.hits if track else 0 for track in (model.body, model.mind)]
        self.full = (OUT, OUT) if self.on_scale else (model.size or hits[0], hits[1])
        self.regenerates = sum(each.regenerates for each in model.abilities)
        self._minds_conditions = any(each.bonus and each.bonus.against for each in model.abilities)
        self.is_stealthy = any(each.stealth for each in model.abilities)
        self.auras = [each.aura for each in model.abilities if each.aura]
        self.last_acts = [each.on_out for each in model.abilities if each.on_out]
        self.guards = [each for each in model.specials if each.defends and each.pool]
        self.helps = [each for each in model.specials if is_friendly(each)]
        self.hostile_actions = [(each, "attack") for each in model.attacks]
        self.hostile_actions += [(each, "special") for each in model.specials if is_hostile(each)]
        self.has_free = any(each.free for each in model.specials)
        self.has_free_threat = any(each.free for each, _ in self.hostile_actions)
        # By the target's profile: the ways to harm it, free ones apart.
        self.threats: dict[Profile, list[Threat]] = {}
        self.free_threats: dict[Profile, list[Threat]] = {}
        self.mainstays: dict[Profile, Threat] = {}  # the one that it relies on most
        self.shoots_at_cover = False
        self._passing: dict[tuple[int, Stats, Stats], Sequence[float]] = {}
        self._gifts: dict[tuple[Stats, tuple[str, ...]], float] = {}
        self.reach = 0.0  # of the attack that it relies on most
        self.farthest = 0.0
        self._stats: dict[tuple[int, tuple[str, ...], bool], Stats] = {}

    def stats(self, lost: int, conditions: tuple[str, ...], is_carrying: bool = False) -> Stats:
        if not (stats := self._stats.get(key := (lost, conditions, is_carrying))):
            state = State(lost, 0, conditions)
            stats = self._stats[key] = Stats(self.model, state, self.rules, is_carrying)
        return stats

    def hand(self, stats: Stats, pool: Pool, kind: str, other: Stats, *more: Condition) -> Hand:
        theirs = other.state.conditions if self._minds_conditions else ()
        if not (hand := stats.hands.get(key := (pool, kind, theirs, more))):
            hand = dice_rolled(self.model, pool, kind, self.rules, stats.state, theirs, more)
            stats.hands[key] = hand
        return hand

    def prospects(
        self, stats: Stats, other: "Profile", theirs: Stats, is_free: bool
    ) -> list[Prospect]:
        """The ways to harm the other model, the longest reach first."""
        threats = (self.free_threats if is_free else self.threats)[other]
        found = (stats.free_prospects if is_free else stats.prospects)[theirs] = [
            (
                each.reach,
                (odds := each.odds(stats, theirs)).hit,
                odds.damage,
                odds.hindrance,
                each.track,
                not (each.action.uses or each.action.blast or each.has_sequel),
                each,
            )
            for each in sorted(threats, key=lambda threat: -threat.reach)
        ]
        return found

    def passing(self, special: Action, stats: Stats, friend: Stats) -> Sequence[float]:
        """The chances of passing a friendly special's test with 1, 2, 3... wins."""
        if not special.pool:
            return (1.0,)
        if (key := (id(special), stats, friend)) not in self._passing:
            hand = self.hand(stats, special.pool, "special", friend)
            self._passing[key] = pass_chances(hand, special, self.rules)
        return self._passing[key]

    def worth_of_gifts(self, stats: Stats, gifts: tuple[str, ...]) -> float:
        """What they add to its next attack, and to its defences."""
        if (stats, gifts) not in self._gifts:
            state = granted(stats.state, taken_by(self.model, gifts, self.rules))
            better = self.stats(state.body, state.conditions)
            worth = self.punch_in(better) - self.punch_in(stats)
            for name in Counter(state.conditions) - Counter(stats.state.conditions):
                condition = self.conditions[name]
                if condition.ends in ("never", "action"):
                    worth *= 2
                others = tuple(kind for kind in condition.pools if kind in ("move", "defence"))
                worth -= self.weight * harm_of(condition._replace(pools=others))
            self._gifts[stats, gifts] = worth
        return self._gifts[stats, gifts]

    def punch_in(self, stats: Stats) -> float:
        """What one use of its main attack is worth, on average."""
        worths = [other.weight * each.share(stats) for other, each in self.mainstays.items()]
        return sum(worths) / len(worths) if worths else 0.0

    def meet(self, others: Sequence["Profile"]) -> None:
        """Friends are met too, since a blast may catch them."""
        hostile, fresh = self.hostile_actions, self.stats(0, ())
        use: dict[tuple[float, bool], float] = {}
        for other in others:
            threats = [Threat(self, action, kind, other) for action, kind in hostile]
            threats = [each for each in threats if each.can_land]
            self.threats[other] = [each for each in threats if not each.action.free]
            self.free_threats[other] = [each for each in threats if each.action.free]
            if other.side == self.side or not self.threats[other]:
                continue
            shares = {
                each: each.share(fresh) * (0.3 if each.action.uses else 1)
                for each in self.threats[other]
            }
            # Range lets an attack be used in more of the rounds.
            uses = {each: share * (1 + each.reach / 24) for each, share in shares.items()}
            main = self.mainstays[other] = max(uses, key=uses.__getitem__)
            for each in shares:
                each.is_sidearm = each.share(fresh) < shares[main] * _NEARLY_AS_GOOD
            key = main.reach, main.meets_cover
            use[key] = use.get(key, 0) + uses[main]
        self.reach, self.shoots_at_cover = max(use, key=use.__getitem__, default=(0.0, False))
        self.danger = sum(use.values())
        self.farthest = max((action.farthest for action, _ in hostile), default=0.0)


def introduce(profiles: Sequence[Profile]) -> None:
    """A model matters half for what it scores, and half for the harm that it can do."""
    for profile in profiles:
        profile.meet(profiles)
    for side in (0, 1):
        crew = [each for each in profiles if each.side == side]
        hired = [each for each in crew if not each.model.summoned]
        worth = sum(each.worth.points * each.model.count for each in hired) or 1
        danger = sum(each.danger * each.model.count for each in hired) or 1
        for each in crew:
            each.weight = (each.worth.points / worth + each.danger / danger) / 2 + 0.001
    for each in profiles:
        each.punch = each.punch_in(each.stats(0, ()))


def pass_chances(hand: Hand, action: Action, rules: Ruleset) -> list[float]:
    """The chances of passing a special's test with 1, 2, 3... wins."""
    ways, total = fixed_odds(hand, action.difficulty or 0, rules.test)
    return [
        ways.get(wins, 0) / total if passes(wins, hand.multiplier, action.successes) else 0
        for wins in range(1, hand.strength + 1)
    ]


@dataclass(frozen=True, slots=True)
class Odds:
    """`damage` is the mean of a hit. `hindrance` is the expected harm that is not damage."""

    hit: float
    damage: float
    hindrance: float
    attack: Hand | None
    defence: Hand | None
    drained: float = 0  # the body that the attacker can expect to regain, if it is hurt
    again: float = 0  # the chance of a second attack


class Threat:
    """One model's attack, or hostile special, against one kind of target."""

    __slots__ = (
        "_after",
        "action",
        "blow",
        "by",
        "can_land",
        "defence",
        "has_sequel",
        "is_sidearm",
        "kind",
        "known",
        "meets_cover",
        "on",
        "reach",
        "retaliation",
        "shove",
        "track",
    )

    def __init__(self, by: Profile, action: Action, kind: str, on: Profile) -> None:
        self.by, self.action, self.kind, self.on = by, action, kind, on
        self.reach = reach_against(action, on.model)
        self.retaliation = retaliation(action, kind == "attack", on.model)
        # Whether more can follow the blow than its damage and conditions.
        self.has_sequel = bool(self.retaliation) or any(map(action.has, _SEQUELS))
        blow = blow_of(action, on.model, by.rules, on.on_scale)
        is_opposed = action.pool and action.difficulty is None
        self.defence = on.model.defence_against(action) if is_opposed else None
        self.meets_cover = kind == "attack" and cover_counts_against(action)
        self.is_sidearm = False  # whether its model has a much better attack
        self.shove = action.push - action.pull
        self.can_land = blow is not None
        self.blow = blow or Blow(0)
        self.track = int(self.blow.hits_mind)
        self._after: dict[tuple[State, int], State] = {}
        self.known: dict[tuple[Stats, Stats], Odds] = {}

    def odds(self, ours: Stats, theirs: Stats) -> Odds:
        try:
            return self.known[ours, theirs]
        except KeyError:
            return self.known.setdefault((ours, theirs), self._worked_out(ours, theirs))

    def after(self, state: State, wins: int) -> State:
        """The target's state after the blow. The same few come up in game after game."""
        if not (after := self._after.get((state, wins))):
            after = self._after[state, wins] = struck(state, self.blow, wins)
        return after

    def share(self, ours: Stats) -> float:
        """How much of an unhurt target one use takes."""
        odds = self.odds(ours, self.on.stats(0, ()))
        share = odds.hit * min(odds.damage / self.on.full[self.track], 1) + odds.hindrance
        return share * (1 + odds.again)

    def _worked_out(self, ours: Stats, theirs: Stats) -> Odds:
        action, blow, rules = self.action, self.blow, self.by.rules
        attack = self.by.hand(ours, action.pool, self.kind, theirs) if action.pool else None
        defence = self.on.hand(theirs, self.defence, "defence", ours) if self.defence else None
        chances: Sequence[float] = [1.0]
        if attack:
            chances = (
                hit_chances(attack, defence, rules.tie)
                if defence
                else pass_chances(attack, action, rules)
            )
        hit, damage = sum(chances), 0.0
        for wins, chance in enumerate(chances, 1):
            points = blow.damage(wins)
            damage += chance * (steps_moved(points, blow.track) if blow.on_scale else points)
        hindrance = hit * _harm(blow.inflicts, theirs)
        for extra in blow.extras:
            hindrance += sum(chances[extra.wins - 1 :]) * _harm(extra.inflicts, theirs)
        drained = again = 0.0
        for wins, chance in enumerate(chances if self.has_sequel else (), 1):
            drained += chance * action.total("drains", wins) if blow.damage(wins) else 0
            again += chance if action.total("again", wins) else 0
        return Odds(hit, damage / hit if hit else 0, hindrance, attack, defence, drained, again)


def _harm(conditions: Sequence[Condition], stats: Stats) -> float:
    held = stats.state.conditions
    return sum(harm_of(each) for each in conditions if held.count(each.name) < each.levels)
