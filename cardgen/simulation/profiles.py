"""What is worked out once about each model of a fight, and kept for all its games."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardgen.rules.combat import OUT, Blow, State, blow_of, bonuses_of, hand_in, steps_moved
from cardgen.rules.conditions import Condition, Hand
from cardgen.rules.models import Action, Model
from cardgen.rules.odds import fixed_odds, hit_chances, movement_odds
from cardgen.rules.pools import Pool
from cardgen.rules.rolls import passes
from cardgen.rules.ruleset import Ruleset

# A target in cover defends with one more die.
COVER = Condition("cover", strength=1)
_SURE, _LIKELY = 0.9, 0.7


def harm_of(condition: Condition) -> float:
    """Roughly what share of a model's use a level of it takes away. It is negative for a gift."""
    dice = -0.09 * condition.strength - 0.06 * condition.skill + 0.2 * bool(condition.ignore)
    weights = {"move": 0.15, "defence": 0.45, "attack": 0.45, "special": 0.05}
    lasting = 1.6 if condition.ends in ("never", "action") else 1
    return dice * lasting * sum(weights[kind] for kind in condition.pools) + 0.1 * condition.damage


class Pace(NamedTuple):
    """`chances[n]` is the chance of moving at least n inches. The other odds are to roll by."""

    chances: Sequence[float]
    inches: Sequence[int]
    cumulative: Sequence[float]
    flies: bool
    sure: int
    likely: int


# A threat's reach, `Odds.hit`, `damage` and `hindrance`, its track, whether it has neither uses nor
# a blast, and the threat itself. It is a plain tuple because those unpack fastest.
Prospect = tuple[float, float, float, float, int, bool, "Threat"]


class Form:
    """A model with some figures lost and some conditions: all that decides its dice."""

    __slots__ = ("free_prospects", "pace", "prospects", "state")

    def __init__(self, model: Model, state: State, rules: Ruleset) -> None:
        self.state = state
        # By the target's form.
        self.prospects: dict[Form, list[Prospect]] = {}
        self.free_prospects: dict[Form, list[Prospect]] = {}
        paces = []
        for move in model.moves:
            shrinks = model.shrinks(move.pool)
            hand = hand_in(state, move.pool, shrinks, rules, "move", bonuses_of(model, ()))
            paces.append(_pace(hand, rules.movement, model.flies_with(move)))
        self.pace = max(
            paces,
            key=lambda pace: (sum(pace.chances) * (1.15 if pace.flies else 1), pace),
            default=Pace((1.0,), (0,), (1.0,), False, 0, 0),
        )


@lru_cache(maxsize=1024)
def _pace(hand: Hand, movement: str, flies: bool) -> Pace:
    ways, total = movement_odds(hand, movement)
    at_least = list(accumulate(ways.get(inches, 0) for inches in range(max(ways), -1, -1)))
    chances = [count / total for count in reversed(at_least)]
    cumulative = [count / total for count in accumulate(ways.values())]
    sure, likely = (sum(each >= least for each in chances) - 1 for least in (_SURE, _LIKELY))
    return Pace(chances, list(ways), cumulative, flies, sure, likely)


class Profile:
    """`worth` is what the other side scores for it. `weight` is how much the tactics care."""

    def __init__(self, model: Model, side: int, worth: float, rules: Ruleset) -> None:
        self.model, self.side, self.worth, self.rules = model, side, worth, rules
        self.danger = self.weight = 0.0
        self.radius = model.base_inches / 2
        self.on_scale = rules.damage == "scale" and model.kind == "character"
        hits = [track.hits if track else 0 for track in (model.body, model.mind)]
        self.full = (OUT, OUT) if self.on_scale else (model.size or hits[0], hits[1])
        self.regenerates = sum(each.regenerates for each in model.abilities)
        self.auras = [each.aura for each in model.abilities if each.aura]
        self.last_acts = [each.on_out for each in model.abilities if each.on_out]
        self.guards = [each for each in model.specials if each.defends and each.pool]
        self.helps = [each for each in model.specials if is_friendly(each)]
        self.hostile_actions = [(each, "attack") for each in model.attacks]
        self.hostile_actions += [(each, "special") for each in model.specials if _is_hostile(each)]
        self.has_free = any(each.free for each in model.specials)
        # By the target's profile: the ways to harm it, free ones apart.
        self.threats: dict[Profile, list[Threat]] = {}
        self.free_threats: dict[Profile, list[Threat]] = {}
        self.reach = 0.0  # of the attack that it relies on most
        self.farthest = 0.0
        self._forms: dict[tuple[int, tuple[str, ...]], Form] = {}

    def form(self, lost: int, conditions: tuple[str, ...]) -> Form:
        if not (form := self._forms.get((lost, conditions))):
            form = self._forms[lost, conditions] = Form(
                self.model, State(lost, 0, conditions), self.rules
            )
        return form

    def hand(self, form: Form, pool: Pool, kind: str, other: Form, *more: Condition) -> Hand:
        bonuses = bonuses_of(self.model, other.state.conditions) + more
        return hand_in(form.state, pool, self.model.shrinks(pool), self.rules, kind, bonuses)

    def prospects(
        self, form: Form, other: "Profile", theirs: Form, is_free: bool
    ) -> list[Prospect]:
        """The ways to harm the other model, the longest reach first."""
        threats = (self.free_threats if is_free else self.threats)[other]
        found = (form.free_prospects if is_free else form.prospects)[theirs] = [
            (
                each.reach,
                *each.odds(form, theirs)[:3],
                each.track,
                not (each.action.uses or each.action.blast),
                each,
            )
            for each in sorted(threats, key=lambda threat: -threat.reach)
        ]
        return found

    def meet(self, others: Sequence["Profile"]) -> None:
        """Friends are met too, since a blast may catch them."""
        hostile = self.hostile_actions
        use: dict[float, float] = {}
        for other in others:
            threats = [Threat(self, action, kind, other) for action, kind in hostile]
            threats = [each for each in threats if each.can_land]
            self.threats[other] = [each for each in threats if not each.action.free]
            self.free_threats[other] = [each for each in threats if each.action.free]
            for threat in self.threats[other] if other.side != self.side else ():
                odds = threat.odds(self.form(0, ()), other.form(0, ()))
                gain = odds.hit * odds.damage / other.full[threat.track] + odds.hindrance
                # Range lets an attack be used in more of the rounds.
                gain *= (1 + threat.reach / 12) * (0.3 if threat.action.uses else 1)
                use[threat.reach] = use.get(threat.reach, 0) + gain
        self.reach = max(use, key=use.__getitem__, default=0.0)
        self.danger = max(use.values(), default=0.0)
        self.farthest = max((action.farthest for action, _ in hostile), default=0.0)


def introduce(profiles: Sequence[Profile]) -> None:
    """A model matters half for what it scores, and half for the harm that it can do."""
    for profile in profiles:
        profile.meet(profiles)
    for side in (0, 1):
        crew = [each for each in profiles if each.side == side]
        hired = [each for each in crew if not each.model.summoned]
        worth = sum(each.worth * each.model.count for each in hired) or 1
        danger = sum(each.danger * each.model.count for each in hired) or 1
        for each in crew:
            each.weight = (each.worth / worth + each.danger / danger) / 2 + 0.001


def is_friendly(special: Action) -> bool:
    return (
        bool(special.heals or special.cures or special.grants or special.summons)
        and not special.against
    )


def _is_hostile(special: Action) -> bool:
    harms = special.inflicts or special.push or special.pull or special.triggers
    return bool(harms) and not special.defends and not is_friendly(special)


def pass_chances(hand: Hand, action: Action, rules: Ruleset) -> list[float]:
    """The chances of passing a special's test with 1, 2, 3... wins."""
    ways, total = fixed_odds(hand, action.difficulty or 0, rules.test)
    return [
        ways.get(wins, 0) / total * passes(wins, hand.multiplier, action.successes)
        for wins in range(1, hand.strength + 1)
    ]


class Odds(NamedTuple):
    """`damage` is the mean of a hit. `hindrance` is the expected harm that is not damage."""

    hit: float
    damage: float
    hindrance: float
    attack: Hand | None
    defence: Hand | None


class Threat:
    """One model's attack, or hostile special, against one kind of target."""

    __slots__ = (
        "action",
        "blow",
        "by",
        "can_land",
        "defence",
        "kind",
        "known",
        "on",
        "reach",
        "track",
    )

    def __init__(self, by: Profile, action: Action, kind: str, on: Profile) -> None:
        self.by, self.action, self.kind, self.on, self.reach = by, action, kind, on, action.farthest
        blow = blow_of(action, on.model, by.rules, on.on_scale)
        is_opposed = action.pool and action.difficulty is None
        self.defence = on.model.defence_against(action) if is_opposed else None
        self.can_land = blow is not None
        self.blow = blow or Blow(0)
        self.track = int(self.blow.hits_mind)
        self.known: dict[tuple[Form, Form], Odds] = {}

    def odds(self, ours: Form, theirs: Form) -> Odds:
        if not (odds := self.known.get((ours, theirs))):
            odds = self.known[ours, theirs] = self._worked_out(ours, theirs)
        return odds

    def _worked_out(self, ours: Form, theirs: Form) -> Odds:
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
        hindrance = hit * (_harm(blow.inflicts, theirs) + 0.01 * bool(action.push or action.pull))
        for extra in blow.extras:
            hindrance += sum(chances[extra.wins - 1 :]) * _harm(extra.inflicts, theirs)
        return Odds(hit, damage / hit if hit else 0, hindrance, attack, defence)


def _harm(conditions: Sequence[Condition], form: Form) -> float:
    held = form.state.conditions
    return sum(harm_of(each) for each in conditions if held.count(each.name) < each.levels)
