"""What a scored roll does to a model. Odds, duels, forecasts and printed tables all ask here."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from cardgen.rules.abilities import OnDefence
from cardgen.rules.conditions import STAGGERED, STUNNED, Condition, Hand, changed_hand
from cardgen.rules.models import Action, Model, Track
from cardgen.rules.pools import Pool
from cardgen.rules.rolls import effect_of
from cardgen.rules.ruleset import Ruleset

SCALE_STEPS = ("Stunned", "Staggered", "Down", "Out")
STUNNED_STEP, STAGGERED_STEP, DOWN, OUT = 1, 2, 3, 4

_ENDLESS = Track(10**9, 10**9)  # stands in where there is a roll but no target


class State(NamedTuple):
    """All that has happened to a model so far.

    `body` and `mind` are damage taken, or on the damage scale the step that each marker is on. A
    team's lost figures count as `body`. `conditions` is sorted, with a name for each level.
    """

    body: int = 0
    mind: int = 0
    conditions: tuple[str, ...] = ()
    is_out: bool = False


UNHURT = State()


class Extra(NamedTuple):
    """What a trigger adds to a blow that scores at least `wins`."""

    wins: int
    damage: int
    inflicts: tuple[Condition, ...]


class Blow(NamedTuple):
    """One action as it lands on one target: all that decides what its wins do.

    `armour` is the armour or ward that is left after `pierce`.
    """

    multiplier: int
    track: Track = _ENDLESS
    hits_mind: bool = False
    staggers: bool = False
    inflicts: tuple[Condition, ...] = ()
    extras: tuple[Extra, ...] = ()
    armour: int = 0
    die_hard: bool = False
    on_scale: bool = False
    stuns: bool = False

    def damage(self, wins: int, taken: int = 0) -> int:
        """`taken` is the damage already on the track."""
        damage = effect_of(wins, self.multiplier)
        for extra in self.extras:
            if wins >= extra.wins:
                damage += extra.damage
        if not damage:
            return 0
        damage, left = max(damage - self.armour, 1), self.track.hits - taken
        return min(damage, left - 1) if self.die_hard and left >= 2 else damage


def plain_blow(target: Model, is_mental: bool = False, on_scale: bool = False) -> Blow | None:
    """A point of damage for each win, past any armour, as a condition or an explosion deals it.

    `None` if there is nothing to hit, as with mental damage to the mindless.
    """
    is_character = target.kind == "character"
    hits_mind = is_character and is_mental
    if is_character:
        track = target.mind if hits_mind else target.body
    else:
        track = Track(target.size, target.size)
    if track is None:
        return None
    on_scale = on_scale and is_character
    return Blow(
        1,
        track,
        hits_mind,
        STAGGERED not in target.immune if on_scale else can_be_staggered(target, track),
        die_hard=any(ability.die_hard for ability in target.abilities),
        on_scale=on_scale,
        stuns=on_scale and STUNNED not in target.immune,
    )


def blow_of(action: Action, target: Model, rules: Ruleset, on_scale: bool = False) -> Blow | None:
    """`None` if the action cannot touch the target."""
    is_mental = action.type == "mental"
    if (plain := plain_blow(target, is_mental, on_scale)) is None:
        return None
    return plain._replace(
        multiplier=action.pool.multiplier if action.pool and action.damage else 0,
        inflicts=taken_by(target, action.inflicts, rules),
        extras=tuple(
            Extra(each.wins, each.damage, taken_by(target, each.inflicts, rules))
            for each in action.triggers
        ),
        armour=max(armour_of(target, is_mental) - action.pierce, 0),
    )


def armour_of(model: Model, is_mental: bool) -> int:
    return sum(each.ward if is_mental else each.armour for each in model.abilities)


def reach_against(action: Action, target: Model) -> float:
    """How far away an enemy can be targeted. Stealth may make it less than the action's range."""
    return min([action.farthest, *(each.stealth for each in target.abilities if each.stealth)])


def retaliation(action: Action, is_attack: bool, target: Model) -> int:
    """The damage that an attacker takes, past its armour, for damaging the target."""
    return (
        sum(each.retaliates for each in target.abilities) if is_attack and not action.range else 0
    )


def on_defence_of(model: Model) -> OnDefence | None:
    """What follows when its defence wins a roll, with all of its abilities added up."""
    if not (answers := [each.on_defence for each in model.abilities if each.on_defence]):
        return None
    damage, inflicts, steps = zip(*answers, strict=True)
    return OnDefence(sum(damage), sum(inflicts, ()), sum(steps))


def unrolled_blow(
    target: Model, damage: int, inflicts: tuple[str, ...], rules: Ruleset, on_scale: bool
) -> Blow | None:
    """What a burst or a winning defence deals, as a blow of one win that passes any armour."""
    plain = plain_blow(target, False, on_scale)
    return plain and plain._replace(multiplier=damage, inflicts=taken_by(target, inflicts, rules))


def taken_by(model: Model, names: tuple[str, ...], rules: Ruleset) -> tuple[Condition, ...]:
    """Those of these conditions to which the model is not immune."""
    return (
        tuple(rules.condition(name) for name in names if name not in model.immune) if names else ()
    )


def can_be_staggered(model: Model, track: Track) -> bool:
    """Whether damage to this track staggers the model before it puts it Out."""
    return STAGGERED not in model.immune and track.staggered_at < track.hits


def struck(state: State, blow: Blow, wins: int) -> State:
    """The target's state after the attacker has scored `wins`."""
    if wins < 1:
        return state
    body, mind, conditions, _ = state
    before = mind if blow.hits_mind else body
    if blow.on_scale:
        last, staggers_at = OUT, STAGGERED_STEP
        now = min(before + steps_moved(blow.damage(wins), blow.track), last)
        if blow.stuns and now != before and STUNNED_STEP in (before, now):
            # Only the step that the marker stands on applies.
            others = [name for name in conditions if name != STUNNED]
            conditions = tuple(sorted([*others, STUNNED] if now == STUNNED_STEP else others))
    else:
        last, staggers_at = blow.track
        now = min(before + blow.damage(wins, before), last)
    body, mind = (body, now) if blow.hits_mind else (now, mind)
    if now == last:
        return State(body, mind, (), is_out=True)
    if blow.staggers and now >= staggers_at and now > before and STAGGERED not in conditions:
        conditions = tuple(sorted((*conditions, STAGGERED)))
    triggered = (each for extra in blow.extras if wins >= extra.wins for each in extra.inflicts)
    return granted(State(body, mind, conditions), (*blow.inflicts, *triggered))


def granted(state: State, gained: Iterable[Condition]) -> State:
    """A level more of each condition, up to its last."""
    held = state.conditions
    for condition in gained:
        if held.count(condition.name) < condition.levels:
            held = tuple(sorted((*held, condition.name)))
    return state if held is state.conditions else state._replace(conditions=held)


def cured(state: State, names: Container[str]) -> State:
    return state._replace(conditions=tuple(name for name in state.conditions if name not in names))


def a_level_less(state: State, names: Iterable[str]) -> State:
    held = list(state.conditions)
    for name in names:
        held.remove(name)
    return state._replace(conditions=tuple(held))


def healed(state: State, model: Model, track: str, amount: int, on_scale: bool = False) -> State:
    """Teams and swarms regain nothing, and Staggered stays.

    On the damage scale, the marker goes back as far as a blow of that size would move it on.
    """
    if track not in model.tracks:
        return state
    if on_scale:
        amount = steps_moved(amount, model.tracks[track])
    if track == "mind":
        after = state._replace(mind=max(state.mind - amount, 0))
    else:
        after = state._replace(body=max(state.body - amount, 0))
    if on_scale and STUNNED_STEP in state[:2] and STUNNED_STEP not in after[:2]:
        return cured(after, (STUNNED,))  # Only the step that a marker stands on applies.
    return after


def is_down(state: State, model: Model, on_scale: bool) -> bool:
    return on_scale and model.kind == "character" and DOWN in (state.body, state.mind)


def stood_up(state: State) -> State:
    return state._replace(
        body=min(state.body, STAGGERED_STEP), mind=min(state.mind, STAGGERED_STEP)
    )


def after_activation(state: State, rules: Ruleset, just_gained: Container[str] = ()) -> State:
    """Some conditions, such as Stunned, pass when the model's next activation ends."""
    passing = (name for name in state.conditions if rules.condition(name).ends == "activation")
    return cured(state, {name for name in passing if name not in just_gained})


def after_round(
    state: State, model: Model, rules: Ruleset, on_scale: bool = False, auras: tuple[str, ...] = ()
) -> State:
    """Conditions do their damage, and then some lose a level. `auras` adds a level of others."""
    held = with_auras(state.conditions, auras)
    for condition in map(rules.condition, dict.fromkeys(held)):
        blow = plain_blow(model, condition.track == "mind", on_scale) if condition.damage else None
        if blow and not state.is_out:
            state = struck(state, blow, condition.damage * held.count(condition.name))
    fading = {name for name in state.conditions if rules.condition(name).ends == "round"}
    return a_level_less(state, fading)


def with_auras(conditions: tuple[str, ...], auras: tuple[str, ...]) -> tuple[str, ...]:
    """An aura gives one level of its condition to a model that has none."""
    return (
        conditions + tuple(name for name in auras if name not in conditions)
        if auras
        else conditions
    )


def bonuses_of(model: Model, facing: Container[str]) -> tuple[Condition, ...]:
    """What its abilities add to its pools, against a model of these conditions and keyword tags."""
    return tuple(
        bonus.change
        for ability in model.abilities
        if (bonus := ability.bonus) and (bonus.needs is None or bonus.needs in facing)
    )


def dice_rolled(
    model: Model,
    pool: Pool,
    kind: str,
    rules: Ruleset,
    state: State = UNHURT,
    against: Container[str] = (),
    more: tuple[Condition, ...] = (),
) -> Hand:
    """The dice that a model really rolls, with its bonuses, conditions and lost figures.

    `against` is as for `bonuses_of`, and `more` is any other change, such as cover.
    """
    bonuses = bonuses_of(model, against) + more
    return hand_in(state, pool, model.shrinks(pool), rules, kind, bonuses)


def hand_in(
    state: State,
    pool: Pool,
    shrinks: bool,
    rules: Ruleset,
    kind: str = "attack",
    bonuses: tuple[Condition, ...] = (),
) -> Hand:
    """The dice that a model in this state rolls. A pool that `shrinks` loses a die a figure."""
    hand = Hand(pool.strength - (state.body if shrinks else 0), pool.skill, pool.multiplier)
    if not state.conditions and not bonuses:
        return hand
    changes = (*map(rules.condition, state.conditions), *bonuses)
    return changed_hand(hand, tuple(each for each in changes if kind in each.pools), rules.stacking)


def steps_moved(damage: int, track: Track) -> int:
    """How many steps one blow moves a marker along the damage scale."""
    return sum(damage >= threshold for threshold in scale_thresholds(track))


def scale_thresholds(track: Track) -> tuple[int, int, int, int]:
    """The least damage that moves a marker one step, two, three and four."""
    return 1, track.staggered_at, (track.staggered_at + track.hits + 1) // 2, track.hits
