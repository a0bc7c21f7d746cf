"""What the rules say of each model of a fight. It is worked out once, for all its games."""

from collections.abc import Sequence
from itertools import product

from cardgen.rules.combat import (
    OUT,
    Blow,
    State,
    blow_of,
    dice_rolled,
    on_defence_of,
    reach_against,
    retaliation,
    struck,
    unrolled_blow,
)
from cardgen.rules.conditions import Condition, Hand
from cardgen.rules.live import is_friendly, is_hostile
from cardgen.rules.models import Action, Model
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.table import cover_counts_against
from cardgen.rules.turns import actions_of, engages, is_barred_when_engaged
from cardgen.rules.winning import Worth
from cardgen.simulation.paces import STILL, pace_of

_SEQUELS = ("push", "pull", "drains", "steps", "again")


class Stats:
    """A model with some figures lost and some conditions: all that decides its dice."""

    __slots__ = ("hands", "has_no_dice", "lingers", "mental", "pace", "passes", "shows", "state")

    def __init__(
        self, model: Model, state: State, rules: Ruleset, is_carrying: bool = False
    ) -> None:
        self.state = state
        self.shows = state.conditions + model.keyword_tags  # what another model's bonus may need
        # Whether the end of a round, or of its activation, can change it.
        held = [rules.condition(name) for name in state.conditions]
        self.lingers = any(each.damage or each.ends == "round" for each in held)
        self.passes = any(each.ends == "activation" for each in held)
        self.hands: dict[tuple[object, ...], Hand] = {}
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
            paces.append(pace_of(hand, rules.movement, flies, runs, actions_of(model, rules)))
        self.pace = max(
            paces,
            key=lambda pace: (sum(pace.chances) * (1.15 if pace.flies else 1), pace),
            default=STILL,
        )


class Profile:
    """`worth` is what the other side scores for it."""

    def __init__(self, model: Model, side: int, worth: Worth, rules: Ruleset) -> None:
        self.model, self.side, self.worth, self.rules = model, side, worth, rules
        self.conditions = {each.name: each for each in reversed(rules.known_conditions)}
        self.radius = model.base_inches / 2
        self.on_scale = rules.damage == "scale" and model.kind == "character"
        hits = [track.hits if track else 0 for track in (model.body, model.mind)]
        self.full = (OUT, OUT) if self.on_scale else (model.size or hits[0], hits[1])
        self.actions = actions_of(model, rules)
        # The attacks that it cannot make while it is engaged, by their identity.
        self.barred = {id(each) for each in model.attacks if is_barred_when_engaged(each, rules)}
        self.regenerates = sum(each.regenerates for each in model.abilities)
        self._minds_others = any(each.bonus and each.bonus.needs for each in model.abilities)
        self.scores, self.head_start = model.scores, model.head_start
        self.ignores_blasts, self.on_defence = model.ignores("blasts"), on_defence_of(model)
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
        self.farthest = max((each.farthest for each, _ in self.hostile_actions), default=0.0)
        self._stats: dict[tuple[int, tuple[str, ...], bool], Stats] = {}

    def stats(self, lost: int, conditions: tuple[str, ...], is_carrying: bool = False) -> Stats:
        if not (stats := self._stats.get(key := (lost, conditions, is_carrying))):
            state = State(lost, 0, conditions)
            stats = self._stats[key] = Stats(self.model, state, self.rules, is_carrying)
        return stats

    def hand(self, stats: Stats, pool: Pool, kind: str, other: Stats, *more: Condition) -> Hand:
        theirs = other.shows if self._minds_others else ()
        if not (hand := stats.hands.get(key := (pool, kind, theirs, more))):
            hand = dice_rolled(self.model, pool, kind, self.rules, stats.state, theirs, more)
            stats.hands[key] = hand
        return hand


def introduce(profiles: Sequence[Profile]) -> None:
    """Each learns how it can harm the others. Friends count too, since a blast may catch them."""
    for me, other in product(profiles, repeat=2):
        threats = [Threat(me, action, kind, other) for action, kind in me.hostile_actions]
        threats = [each for each in threats if each.can_land]
        me.threats[other] = [each for each in threats if not each.action.free]
        me.free_threats[other] = [each for each in threats if each.action.free]


class Threat:
    """One model's attack, or hostile special, against one kind of target."""

    __slots__ = (
        *("_after", "action", "blow", "by", "can_land", "defence", "has_sequel", "kind"),
        *("meets_cover", "on", "reach", "retaliation", "shove", "track", "engages"),
        *("can_shove", "riposte"),
    )

    def __init__(self, by: Profile, action: Action, kind: str, on: Profile) -> None:
        self.by, self.action, self.kind, self.on = by, action, kind, on
        self.reach = reach_against(action, on.model)
        self.retaliation = retaliation(action, kind == "attack", on.model)
        self.riposte: Blow | None = None  # what the attacker takes if the defence wins
        if (answer := on.on_defence) and (answer.damage or answer.inflicts):
            self.riposte = unrolled_blow(by.model, *answer[:2], by.rules, by.on_scale)
        # Whether more can follow the roll than its damage and conditions.
        self.has_sequel = bool(self.retaliation or self.riposte) or any(map(action.has, _SEQUELS))
        blow = blow_of(action, on.model, by.rules, on.on_scale)
        is_opposed = action.pool and action.difficulty is None
        self.defence = on.model.defence_against(action) if is_opposed else None
        self.meets_cover = kind == "attack" and cover_counts_against(action, by.model, by.rules)
        self.engages = kind == "attack" and engages(action, by.rules)
        self.can_shove = not on.model.ignores("pushes")
        self.shove = action.push - action.pull if self.can_shove else 0
        self.can_land = blow is not None
        self.blow = blow or Blow(0)
        self.track = int(self.blow.hits_mind)
        self._after: dict[tuple[State, int], State] = {}

    def hand(self, ours: Stats, theirs: Stats) -> Hand | None:
        """The attacker's dice, if it rolls any."""
        pool = self.action.pool
        return self.by.hand(ours, pool, self.kind, theirs) if pool else None

    def after(self, state: State, wins: int) -> State:
        """The target's state after the blow. The same few come up in game after game."""
        if not (after := self._after.get((state, wins))):
            after = self._after[state, wins] = struck(state, self.blow, wins)
        return after
