"""Duels: two models fight until one is Out. Solved over every state of their wounds."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, groupby
from operator import itemgetter, mul
from typing import NamedTuple

from cardgen.rules.combat import (
    OUT,
    UNHURT,
    Blow,
    State,
    blow_of,
    bonuses_of,
    dice_rolled,
    steps_moved,
    struck,
)
from cardgen.rules.conditions import STAGGERED, Hand
from cardgen.rules.models import Action, Model
from cardgen.rules.odds import hit_chances, rolls_of, winning_ways
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset

MOST_DUEL_HITS = 120
MOST_DUEL_DICE = 40


class Duel(NamedTuple):
    """The two chances sum to less than 1 only when neither model can hurt the other."""

    win: float
    lose: float


def why_unsolvable(model: Model) -> str | None:
    if any(track.hits > MOST_DUEL_HITS for track in model.tracks.values()):
        return f"over {MOST_DUEL_HITS} hit points on one track"
    fighting = (use.pool.strength for use in model.pools() if use.role not in ("move", "special"))
    if max([model.size, *fighting]) > MOST_DUEL_DICE:
        return f"over {MOST_DUEL_DICE} dice in one pool"
    return None


def longest_track(model: Model) -> int:
    """A duel's work is at most the product of this for its two models."""
    if why_unsolvable(model):
        return 0
    return max([model.size, *(track.hits for track in model.tracks.values())])


@lru_cache(maxsize=16384)
def _share(ours: Hand, theirs: Hand, blow: Blow, tie: str) -> float:
    by_wins = enumerate(winning_ways(ours, theirs, tie), 1)
    rolls = rolls_of(ours) * rolls_of(theirs)
    if blow.on_scale:
        steps = sum(steps_moved(blow.damage(wins), blow.track) * ways for wins, ways in by_wins)
        return steps / (rolls * OUT)
    return sum(blow.damage(wins) * ways for wins, ways in by_wins) / (rolls * blow.track.hits)


class ChosenAttack(NamedTuple):
    """An attack on one target: the defence that it meets and the blow that it lands."""

    attack: Action
    pool: Pool
    defence: Pool
    blow: Blow


def _hand(
    model: Model, state: State, pool: Pool, kind: str, rules: Ruleset, facing: tuple[str, ...]
) -> Hand:
    """`facing` is the other model's conditions and keyword tags."""
    hand = dice_rolled(model, pool, kind, rules, state, facing)
    # The blow holds the multiplier, so pools that differ only by it share their odds.
    return hand._replace(multiplier=1) if hand.multiplier > 1 else hand


def best_plan(
    attacker: Model, target: Model, rules: Ruleset, on_scale: bool = False
) -> ChosenAttack | None:
    """The attack whose expected damage is the largest share of the track that it hits."""
    plans = []
    for attack in attacker.attacks:
        defence, blow = target.defence_against(attack), blow_of(attack, target, rules, on_scale)
        if attack.pool and not attack.uses and defence and blow:
            hand = _hand(attacker, UNHURT, attack.pool, "attack", rules, target.keyword_tags)
            if blow.damage(hand.strength):
                plans.append((ChosenAttack(attack, attack.pool, defence, blow), hand))

    def share(choice: tuple[ChosenAttack, Hand]) -> float:
        plan, hand = choice
        defence = _hand(target, UNHURT, plan.defence, "defence", rules, attacker.keyword_tags)
        return _share(hand, defence, plan.blow, rules.tie)

    if len(plans) < 2:
        return plans[0][0] if plans else None
    return max(plans, key=share)[0]


def duel(first: Model, second: Model, rules: Ruleset) -> Duel:
    """With hit points, whatever the rules say."""
    ours, theirs = best_plan(first, second, rules), best_plan(second, first, rules)
    if ours is None or theirs is None:
        # Any attack wins some rolls, so one that meets no answer wins in the end.
        return Duel(float(ours is not None), float(theirs is not None))
    we, they = (
        _fighter(first, ours, theirs, second, rules),
        _fighter(second, theirs, ours, first, rules),
    )
    win = _solve(we, they, rules.tie)
    return Duel(win, 1 - win)


class _Wounds(NamedTuple):
    """The states that blows can leave a model standing in, from unhurt to worst.

    Given a value for each state and then one for Out, `after[i]` picks the values of the states
    that 1, 2, 3... wins lead to from state i.
    """

    states: tuple[State, ...]
    after: tuple[Callable[[Sequence[float]], Sequence[float]], ...]


@lru_cache(maxsize=4096)
def _wounds(blow: Blow, most_wins: int) -> _Wounds:
    # Which track is hit makes no difference here, and duels leave out `inflicts`.
    extras = tuple(extra._replace(inflicts=()) for extra in blow.extras)
    if (simpler := blow._replace(hits_mind=False, inflicts=(), extras=extras)) != blow:
        return _wounds(simpler, most_wins)
    leads_to: dict[State, list[State]] = {}
    waiting = [UNHURT]
    while waiting:
        if (state := waiting.pop()) not in leads_to and not state.is_out:
            # One win too many, because an itemgetter of a single item does not return a tuple.
            leads_to[state] = [struck(state, blow, wins) for wins in range(1, most_wins + 2)]
            waiting += leads_to[state]
    states = tuple(sorted(leads_to))
    index = {state: number for number, state in enumerate(states)}
    steps = ([index.get(each, len(states)) for each in leads_to[state]] for state in states)
    return _Wounds(states, tuple(itemgetter(*step) for step in steps))


class _Stance(NamedTuple):
    """`hands` has an attack and a defence against a steady enemy, and against a Staggered one."""

    is_staggered: bool
    hands: tuple[tuple[Hand, Hand], ...]


class _Fighter(NamedTuple):
    stances: tuple[_Stance, ...]  # one for each state
    wounds: _Wounds
    idle_wins: int  # the most wins that its attack can score and still do no damage


def _fighter(
    model: Model, dealt: ChosenAttack, taken: ChosenAttack, enemy: Model, rules: Ruleset
) -> _Fighter:
    # Bonuses add dice, and with them wins. By a house rule, so may Staggered.
    changes = rules.condition(STAGGERED), *bonuses_of(enemy, (STAGGERED, *model.keyword_tags))
    wounds = _wounds(
        taken.blow, taken.pool.strength + sum(max(each.strength, 0) for each in changes)
    )
    minds_staggered = bonuses_of(model, ()) != bonuses_of(model, (STAGGERED,))

    def pair(state: State, facing: tuple[str, ...]) -> tuple[Hand, Hand]:
        facing += enemy.keyword_tags
        attack = _hand(model, state, dealt.pool, "attack", rules, facing)
        return attack, _hand(model, state, taken.defence, "defence", rules, facing)

    stances: list[_Stance] = []
    conditions = None
    for state in wounds.states:
        if model.size or state.conditions != conditions:
            usual, conditions = pair(state, ()), state.conditions
            pressing = pair(state, (STAGGERED,)) if minds_staggered else usual
            stance = _Stance(STAGGERED in conditions, (usual, pressing))
        stances.append(stance)
    idle_wins = next(wins for wins in count() if dealt.blow.damage(wins + 1))
    return _Fighter(tuple(stances), wounds, idle_wins)


def _hurting(attack: Hand, defence: Hand, idle_wins: int, tie: str) -> Sequence[float]:
    """The chances of 1, 2, 3... wins. A hit that does no damage counts as a miss."""
    chances = hit_chances(attack, defence, tie)
    return [*[0.0] * idle_wins, *chances[idle_wins:]] if idle_wins else chances


class _Line(NamedTuple):
    """One fighter's state, against each of the other's and then against its being Out.

    `start` has our chance of winning from the start of a round, and `half_way` our chance when
    only the other's blow is still to come. `suffers` picks the states that its wounds lead to.
    """

    stance: _Stance
    suffers: Callable[[Sequence[float]], Sequence[float]]
    start: list[float]
    half_way: list[float]


def _lines(fighter: _Fighter, other: _Fighter, when_other_is_out: float) -> list[_Line]:
    chances = [when_other_is_out] * (len(other.stances) + 1)
    states = zip(fighter.stances, fighter.wounds.after, strict=True)
    return [_Line(stance, suffers, [*chances], [*chances]) for stance, suffers in states]


@lru_cache(maxsize=8192)
def _solve(ours: _Fighter, theirs: _Fighter, tie: str) -> float:
    """Our chance of winning, worked back from the last wounds to the first."""

    def blows(we: _Stance, they: _Stance) -> tuple[Sequence[float], Sequence[float]]:
        our_attack, our_defence = we.hands[they.is_staggered]
        their_attack, their_defence = they.hands[we.is_staggered]
        return (
            _hurting(our_attack, their_defence, ours.idle_wins, tie),
            _hurting(their_attack, our_defence, theirs.idle_wins, tie),
        )

    rows, columns = _lines(ours, theirs, 1.0), _lines(theirs, ours, 0.0)
    # Most of their states share a stance with their neighbours, and so share the odds of a blow.
    runs = [list(run) for _, run in groupby([*enumerate(columns)][::-1], lambda it: it[1].stance)]
    for our, row in reversed([*enumerate(rows)]):
        for run in runs:
            _fill_in(our, row, run, *blows(row.stance, run[0][1].stance))
    return min(max(rows[0].start[0], 0.0), 1.0)


def _fill_in(
    our: int,
    row: _Line,
    columns: Sequence[tuple[int, _Line]],
    we_score: Sequence[float],
    they_score: Sequence[float],
) -> None:
    """A round in which both miss repeats the state, which leaves one linear equation for it."""
    _, we_suffer, row_start, their_turn = row
    we_hit, they_hit = sum(we_score), sum(they_score)
    # No duel leaves both too weak for their triggers, but this table has such states.
    either_hits = we_hit + they_hit - we_hit * they_hit or 1
    for their, (_, they_suffer, column_start, our_turn) in columns:
        our_blow = sum(map(mul, we_score, they_suffer(row_start)))
        their_blow = sum(map(mul, they_score, we_suffer(column_start)))
        we_lead = sum(map(mul, we_score, they_suffer(their_turn))) + (1 - we_hit) * their_blow
        they_lead = sum(map(mul, they_score, we_suffer(our_turn))) + (1 - they_hit) * our_blow
        start = row_start[their] = column_start[our] = (we_lead + they_lead) / 2 / either_hits
        their_turn[their] = their_blow + (1 - they_hit) * start
        our_turn[our] = our_blow + (1 - we_hit) * start
