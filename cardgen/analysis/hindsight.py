"""How a campaign's forecasts fared against its results."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from cardgen.rules.campaigns import Outcome, PlayedGame

_SCORES: dict[Outcome, float] = {"won": 1, "drawn": 0.5, "lost": 0}
BANDS = ((50, 59), (60, 74), (75, 100))  # of the favourite's forecast, in per cent
UPSET = 0.65  # A favourite at least this strong is a surprise when it loses.


class Call(NamedTuple):
    """One game, as its favourite saw it. In an even one, that is the first side."""

    expected: float
    outcome: Outcome

    @property
    def is_upset(self) -> bool:
        return self.expected >= UPSET - 1e-9 and self.outcome == "lost"


class Tally(NamedTuple):
    """Mean scores of the favourites. Chance alone keeps them within `margin`, 19 times in 20."""

    games: int
    expected: float
    scored: float
    margin: float


def call_of(game: PlayedGame) -> Call | None:
    if game.forecast is None:
        return None
    return Call(max(game.forecast, 1 - game.forecast), game.outcome(int(game.forecast < 0.5)))


def tally_of(calls: Sequence[Call]) -> Tally:
    count = len(calls)
    spread = sqrt(sum(each.expected * (1 - each.expected) for each in calls)) / count
    expected = sum(each.expected for each in calls) / count
    return Tally(count, expected, sum(_SCORES[n.outcome] for n in calls) / count, 1.96 * spread)


def by_band(calls: Iterable[Call]) -> Iterator[tuple[tuple[int, int], Tally]]:
    """Only the bands that have a game."""
    rounded = [(round(100 * each.expected), each) for each in calls]
    for low, high in BANDS:
        if within := [each for figure, each in rounded if low <= figure <= high]:
            yield (low, high), tally_of(within)
