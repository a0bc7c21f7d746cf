"""What a scored roll does to a model. Odds, duels, forecasts and printed tables all ask here."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.rules.conditions import STAGGERED, Condition, Hand, changed_hand
from cardgen.rules.models import Action, Model, Track
from cardgen.rules.pools import Pool
from cardgen.rules.rolls import effect_of
from cardgen.rules.ruleset import Ruleset

SCALE_STEPS = ("Stunned", "Staggered", "Down", "Out")

_ENDLESS = Track(10**9, 10**9)  # stands in where there is a roll but no target


class State(NamedTuple):
    """All that has happened to a model so far.

    `body` and `mind` are damage taken; a team's lost figures count as `body`. `conditions` is
    sorted, and names a condition once for each of its levels.
    """

    body: int = 0
    mind: int = 0
    conditions: tuple[str, ...] = ()
    is_out: bool = False


UNHURT = State()


class Blow(NamedTuple):
    """One attack as it lands on one target: all that decides what its wins do."""

    multiplier: int
    track: Track = _ENDLESS
    hits_mind: bool = False
    staggers: bool = False
    inflicts: tuple[Condition, ...] = ()

    def damage(self, wins: int) -> int:
        return effect_of(wins, self.multiplier)


def blow_of(attack: Action, target: Model, rules: Ruleset) -> Blow | None:
    """`None` if the attack cannot touch the target, as a mental one cannot touch the mindless."""
    is_character = target.kind == "character"
    hits_mind = is_character and attack.type == "mental"
    if is_character:
        track = target.mind if hits_mind else target.body
    else:
        track = Track(target.size, target.size)
    if attack.pool is None or track is None:
        return None
    inflicts = attack.inflicts and [name for name in attack.inflicts if name not in target.immune]
    return Blow(
        attack.pool.multiplier if attack.damage else 0,
        track,
        hits_mind,
        can_be_staggered(target, track),
        tuple(map(rules.condition, inflicts)) if inflicts else (),
    )


def can_be_staggered(model: Model, track: Track) -> bool:
    """Whether damage to this track staggers the model before it puts it Out."""
    return STAGGERED not in model.immune and track.staggered_at < track.hits


def struck(state: State, blow: Blow, wins: int) -> State:
    """The target's state after the attacker has scored `wins`."""
    if wins < 1:
        return state
    body, mind, conditions, _ = state
    taken = min((mind if blow.hits_mind else body) + blow.damage(wins), blow.track.hits)
    body, mind = (body, taken) if blow.hits_mind else (taken, mind)
    if taken == blow.track.hits:
        return State(body, mind, (), is_out=True)
    if blow.staggers and taken >= blow.track.staggered_at and STAGGERED not in conditions:
        conditions = tuple(sorted((*conditions, STAGGERED)))
    return State(body, mind, _with_levels(conditions, blow.inflicts))


def _with_levels(held: tuple[str, ...], gained: Iterable[Condition]) -> tuple[str, ...]:
    for condition in gained:
        if held.count(condition.name) < condition.levels:
            held = tuple(sorted((*held, condition.name)))
    return held


def after_activation(state: State, rules: Ruleset) -> State:
    """Some conditions, such as Stunned, pass when the model's activation ends."""
    kept = (name for name in state.conditions if rules.condition(name).ends != "activation")
    return state._replace(conditions=tuple(kept))


def hand_in(state: State, pool: Pool, shrinks: bool, rules: Ruleset) -> Hand:
    """The dice that a model in this state rolls. A pool that `shrinks` loses a die a figure."""
    hand = Hand(pool.strength - state.body * shrinks, pool.skill, pool.multiplier)
    if not state.conditions:
        return hand
    return changed_hand(hand, tuple(map(rules.condition, state.conditions)), rules.stacking)


def steps_moved(damage: int, track: Track) -> int:
    """How many steps one blow moves a marker along the damage scale."""
    thresholds = 1, track.staggered_at, (track.staggered_at + track.hits + 1) // 2, track.hits
    return sum(damage >= threshold for threshold in thresholds)
