"""Playing many games, shared among the machine's cores."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from cardgen.simulation.fights import Fight, PreparedFight, prepare
from cardgen.workers import cores, map_in_workers

_GAMES_PER_TASK = 200
_WORTH_SPREADING = 4000  # games, times the models in each

Kept = TypeVar("Kept")
# It plays the games with this seed and these numbers, and gives what is to be kept of them.
Keep = Callable[[PreparedFight, int, range], Kept]


class Games(NamedTuple):
    fight: Fight
    numbers: range


def play_games(
    keep: Keep[Kept],
    wanted: Sequence[Games],
    seed: int,
    jobs: int | None,
    advance: Callable[[int], None],
) -> list[list[Kept]]:
    """For each fight, what was kept of each batch of its games, in order.

    `jobs` of `None` uses every core if that pays. `advance` is told of each batch's games.
    """
    work = sum(len(numbers) * fight.fielded for fight, numbers in wanted)
    jobs = jobs or (cores() if work >= _WORTH_SPREADING else 1)
    size = min(_GAMES_PER_TASK, ceil(sum(len(each.numbers) for each in wanted) / jobs))
    batches = [
        (place, Games(fight, numbers[start : start + size]))
        for place, (fight, numbers) in enumerate(wanted)
        for start in range(0, len(numbers), size)
    ]
    kept = [list[Kept]() for _ in wanted]
    tasks = [games for _, games in batches]
    with closing(map_in_workers(partial(_play, keep, seed), tasks, jobs)) as results:
        for (place, games), result in zip(batches, results, strict=True):
            kept[place].append(result)
            advance(len(games.numbers))
    return kept


def _play(keep: Keep[Kept], seed: int, games: Games) -> Kept:
    return keep(prepare(games.fight), seed, games.numbers)
