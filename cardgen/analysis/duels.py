"""Duels: two models fight until one is Out. Solved over every state of their wounds."""

from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from cardgen.rules.conditions import STAGGERED, Condition, Hand, hand_of
from cardgen.rules.models import Action, Model, Track
from cardgen.rules.odds import hit_chances, rolls_of, winning_ways
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset

MOST_DUEL_HITS = 120
MOST_DUEL_DICE = 40

# A fighter's attack and defence after taking 0, 1, 2... wins. One more win puts it Out.
_Stages = tuple[tuple[Hand, Hand], ...]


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


def track_hit(target: Model, attack: Action) -> Track | None:
    """What the attack wears down. A team's track ends before it can stagger."""
    if target.kind != "character":
        return Track(target.size, target.size)
    return target.mind if attack.type == "mental" else target.body


@lru_cache(maxsize=16384)
def _expected_damage(attack: Pool, defence: Pool, tie: str) -> Fraction:
    ours, theirs = hand_of(attack), hand_of(defence)
    wins = sum(wins * ways for wins, ways in enumerate(winning_ways(ours, theirs, tie), 1))
    return Fraction(wins * attack.multiplier, rolls_of(ours) * rolls_of(theirs))


class Plan(NamedTuple):
    """An attack on one target: the defence that it meets and the track that it hits."""

    attack: Action
    pool: Pool
    defence: Pool
    track: Track

    def share(self, tie: str) -> Fraction:
        return _expected_damage(self.pool, self.defence, tie) / self.track.hits


def best_plan(attacker: Model, target: Model, rules: Ruleset) -> Plan | None:
    """The attack whose expected damage is the largest share of the track that it hits."""
    plans = []
    for attack in attacker.attacks:
        defence, track = target.defence_against(attack), track_hit(target, attack)
        if attack.pool and attack.damage and defence and track:
            plans.append(Plan(attack, attack.pool, defence, track))
    if len(plans) < 2:
        return plans[0] if plans else None
    return max(plans, key=lambda plan: plan.share(rules.tie))


def duel(first: Model, second: Model, rules: Ruleset) -> Duel:
    ours, theirs = best_plan(first, second, rules), best_plan(second, first, rules)
    if ours is None or theirs is None:
        # Any attack wins some rolls, so one that meets no answer wins in the end.
        return Duel(float(ours is not None), float(theirs is not None))
    win = _solve(
        _stages(first, ours, theirs, rules), _stages(second, theirs, ours, rules), rules.tie
    )
    return Duel(win, 1 - win)


def _stages(model: Model, dealt: Plan, taken: Plan, rules: Ruleset) -> _Stages:
    damages = range(0, taken.track.hits, taken.pool.multiplier)
    pools = dealt.pool, taken.defence
    if model.kind != "character":
        return tuple(
            _hands(*(model.pool_at(pool, model.size - damage) for pool in pools), None)
            for damage in damages
        )
    fresh = _hands(*pools, None)
    hurt = fresh if STAGGERED in model.immune else _hands(*pools, rules.condition(STAGGERED))
    return tuple(hurt if damage >= taken.track.staggered_at else fresh for damage in damages)


@lru_cache(maxsize=4096)
def _hands(attack: Pool, defence: Pool, condition: Condition | None) -> tuple[Hand, Hand]:
    conditions = [condition] if condition else []
    # Stages already count in wins, so pools that differ only by multiplier can share their odds.
    return hand_of(attack, conditions)._replace(multiplier=1), hand_of(defence, conditions)


@lru_cache(maxsize=8192)
def _solve(ours: _Stages, theirs: _Stages, tie: str) -> float:
    """Work back from the last wounds to the first.

    Each state has three chances that we win: at the start of a round, with only our blow
    still to come, and with only theirs. A round in which both miss repeats the state, which
    leaves one linear equation for the first.
    """
    # Tables hold the states solved so far, nearest first. Beyond them, a blow of ours has
    # won (so those lists start full of 1s) and a blow of theirs has lost (worth nothing).
    won = [1.0] * max(attack.strength for attack, _ in ours)
    columns: list[tuple[list[float], list[float]]] = [([], []) for _ in theirs]
    start = 0.0
    for our_stage in reversed(ours):
        row_start, row_their_turn = won[:], won[:]
        known = None
        for their_stage, (column_start, column_our_turn) in zip(
            reversed(theirs), columns, strict=True
        ):
            if their_stage is not known:
                known = their_stage
                we_score = hit_chances(our_stage[0], their_stage[1], tie)
                they_score = hit_chances(their_stage[0], our_stage[1], tie)
                we_hit, they_hit = sum(we_score), sum(they_score)
                either_hits = we_hit + they_hit - we_hit * they_hit
            our_blow = sum(map(mul, we_score, row_start))
            their_blow = sum(map(mul, they_score, column_start))
            we_lead = sum(map(mul, we_score, row_their_turn)) + (1 - we_hit) * their_blow
            they_lead = sum(map(mul, they_score, column_our_turn)) + (1 - they_hit) * our_blow
            start = (we_lead + they_lead) / 2 / either_hits
            row_start.insert(0, start)
            column_start.insert(0, start)
            row_their_turn.insert(0, their_blow + (1 - they_hit) * start)
            column_our_turn.insert(0, our_blow + (1 - we_hit) * start)
    return min(max(start, 0.0), 1.0)
