"""Duels: two models fight until one is Out. Solved over every state of their wounds."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple

from cardgen.rules.combat import UNHURT, Blow, State, blow_of, hand_in, struck
from cardgen.rules.conditions import STAGGERED, Hand, hand_of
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
    damage = sum(blow.damage(wins) * ways for wins, ways in by_wins)
    return damage / (rolls_of(ours) * rolls_of(theirs) * blow.track.hits)


class Plan(NamedTuple):
    """An attack on one target: the defence that it meets and the blow that it lands."""

    attack: Action
    pool: Pool
    defence: Pool
    blow: Blow

    def share(self, tie: str) -> float:
        """Expected damage, as a share of the track that it hits."""
        return _share(hand_of(self.pool), hand_of(self.defence), self.blow, tie)


def best_plan(attacker: Model, target: Model, rules: Ruleset) -> Plan | None:
    """The attack whose expected damage is the largest share of the track that it hits."""
    plans = []
    for attack in attacker.attacks:
        defence, blow = target.defence_against(attack), blow_of(attack, target, rules)
        if attack.pool and attack.damage and not attack.uses and defence and blow:
            plans.append(Plan(attack, attack.pool, defence, blow))
    if len(plans) < 2:
        return plans[0] if plans else None
    return max(plans, key=lambda plan: plan.share(rules.tie))


def duel(first: Model, second: Model, rules: Ruleset) -> Duel:
    ours, theirs = best_plan(first, second, rules), best_plan(second, first, rules)
    if ours is None or theirs is None:
        # Any attack wins some rolls, so one that meets no answer wins in the end.
        return Duel(float(ours is not None), float(theirs is not None))
    win = _solve(
        _fighter(first, ours, theirs, rules), _fighter(second, theirs, ours, rules), rules.tie
    )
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


class _Fighter(NamedTuple):
    hands: tuple[tuple[Hand, Hand], ...]  # its attack and defence in each state
    wounds: _Wounds


def _fighter(model: Model, dealt: Plan, taken: Plan, rules: Ruleset) -> _Fighter:
    # A house rule may have Staggered add dice, and with them wins.
    most_wins = taken.pool.strength + max(rules.condition(STAGGERED).strength, 0)
    wounds = _wounds(taken.blow, most_wins)
    attack_shrinks, defence_shrinks = model.shrinks(dealt.pool), model.shrinks(taken.defence)
    hands: list[tuple[Hand, Hand]] = []
    conditions = None
    for state in wounds.states:
        if model.size or state.conditions != conditions:
            attack = hand_in(state, dealt.pool, attack_shrinks, rules)
            if attack.multiplier > 1:
                # The blow holds the multiplier, so pools that differ only by it share their odds.
                attack = attack._replace(multiplier=1)
            pair = attack, hand_in(state, taken.defence, defence_shrinks, rules, "defence")
            conditions = state.conditions
        hands.append(pair)
    return _Fighter(tuple(hands), wounds)


@lru_cache(maxsize=8192)
def _solve(ours: _Fighter, theirs: _Fighter, tie: str) -> float:
    """Work back from the last wounds to the first.

    Each state has three chances that we win: at the start of a round, with only our blow
    still to come, and with only theirs. A round in which both miss repeats the state, which
    leaves one linear equation for the first.
    """
    # A row holds one state of ours against each of theirs, and ends with their being Out: a win.
    # A column holds one state of theirs against each of ours, and ends with our being Out: a loss.
    our_count, their_count = len(ours.hands), len(theirs.hands)
    columns = [
        (their, hands, after, [0.0] * (our_count + 1), [0.0] * (our_count + 1))
        for their, (hands, after) in enumerate(zip(theirs.hands, theirs.wounds.after, strict=True))
    ][::-1]
    start = 0.0
    for our in reversed(range(our_count)):
        our_hands, we_suffer = ours.hands[our], ours.wounds.after[our]
        row_start, row_their_turn = [1.0] * (their_count + 1), [1.0] * (their_count + 1)
        known = None
        for their, their_hands, they_suffer, column_start, column_our_turn in columns:
            if their_hands is not known:
                known = their_hands
                we_score = hit_chances(our_hands[0], their_hands[1], tie)
                they_score = hit_chances(their_hands[0], our_hands[1], tie)
                we_hit, they_hit = sum(we_score), sum(they_score)
                either_hits = we_hit + they_hit - we_hit * they_hit
            our_blow = sum(map(mul, we_score, they_suffer(row_start)))
            their_blow = sum(map(mul, they_score, we_suffer(column_start)))
            we_lead = sum(map(mul, we_score, they_suffer(row_their_turn)))
            they_lead = sum(map(mul, they_score, we_suffer(column_our_turn)))
            we_lead += (1 - we_hit) * their_blow
            they_lead += (1 - they_hit) * our_blow
            start = row_start[their] = column_start[our] = (we_lead + they_lead) / 2 / either_hits
            row_their_turn[their] = their_blow + (1 - they_hit) * start
            column_our_turn[our] = our_blow + (1 - we_hit) * start
    return min(max(start, 0.0), 1.0)
