"""How far a move is likely to go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise, zip_longest
from math import ceil

from cardgen.rules.conditions import Hand
from cardgen.rules.odds import movement_odds
from cardgen.rules.turns import actions_after_moving

_SURE, _LIKELY = 0.9, 0.7
_LONGEST_RUN = 72  # inches


@dataclass(frozen=True, slots=True, order=True)
class Pace:
    """`chances[n]` is the chance of moving at least n inches, and `run_chances[n]` of running it.

    `stride` is the mean of a run. `inches` and `cumulative` are to roll by. `charges[n]` is
    the share of its actions that it can expect to take n inches away, if it runs when that pays.
    """

    chances: Sequence[float]
    inches: Sequence[int]
    cumulative: Sequence[float]
    flies: bool
    sure: int
    likely: int
    run_chances: Sequence[float]
    stride: float
    charges: Sequence[float]


STILL = Pace((1.0,), (0,), (1.0,), False, 0, 0, (1.0,), 0.0, (1.0,))


@lru_cache(maxsize=1024)
def pace_of(hand: Hand, movement: str, flies: bool, may_run: bool, actions: int) -> Pace:
    ways, total = movement_odds(hand, movement)
    at_least = list(accumulate(ways.get(inches, 0) for inches in range(max(ways), -1, -1)))
    chances = [count / total for count in reversed(at_least)]
    cumulative = [count / total for count in accumulate(ways.values())]
    sure, likely = (sum(each >= least for each in chances) - 1 for least in (_SURE, _LIKELY))
    runs = _twice(chances) if may_run else chances
    charges = chances
    if kept := actions_after_moving(actions, has_run=True, fell_short=False) / actions:
        charges = [max(walk, run * kept) for walk, run in zip_longest(chances, runs, fillvalue=0.0)]
    return Pace(chances, list(ways), cumulative, flies, sure, likely, runs, sum(runs) - 1, charges)


def _twice(chances: Sequence[float]) -> list[float]:
    """The chances of two rolls adding up to at least each distance that the tactics look at."""
    exactly = [each - more for each, more in pairwise([*chances, 0.0])]
    return [
        sum(
            chance * chances[max(inches - first, 0)]
            for first, chance in enumerate(exactly)
            if inches - first < len(chances)
        )
        for inches in range(min(2 * len(chances) - 1, _LONGEST_RUN))
    ]


def chance_to_move(chances: Sequence[float], inches: float) -> float:
    return 1.0 if inches <= 0 else chances[ceil(inches)] if inches <= len(chances) - 1 else 0.0
