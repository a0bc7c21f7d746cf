"""Finding, among many fights, those that are nearest to even.

Ratings choose which fights are worth playing, and a short heat thins them out. The finalists then
play fresh games, and only those games are reported, so luck in the heat cannot flatter them.
"""

from collections.abc import Callable, Sequence
from math import log
from typing import NamedTuple

from cardgen.analysis.forecast import Fight, Forecast, play_out
from cardgen.analysis.rating import STEEPNESS, crew_rating

HEAT_GAMES = 120
FINAL_GAMES = 1000


class Playing(NamedTuple):
    """How games are played. `advance` is told how many more of them have been."""

    seed: int = 1
    jobs: int | None = 1
    advance: Callable[[int], None] = lambda _: None

    def forecasts(self, fights: Sequence[Fight], games: int, stage: int) -> list[Forecast]:
        """Each `stage` from 1 plays games that no other has played."""
        outcomes = play_out(fights, games, self.seed + stage, self.jobs, self.advance)
        return [each.forecast for each in outcomes]


def rated_lead(fight: Fight) -> float:
    """The log of the first crew's odds, as ratings see them."""
    first, second = (max(crew_rating(each, fight.rules), 1) for each in (fight.first, fight.second))
    return STEEPNESS * log(first / second)


def measured_lead(forecast: Forecast) -> float:
    wins = forecast.score * forecast.games
    return log((wins + 0.5) / (forecast.games - wins + 0.5))


def games_to_find(wanted: int) -> int:
    return _entrants(wanted) * HEAT_GAMES + (wanted + 1) * FINAL_GAMES


def _entrants(wanted: int) -> int:
    return 16 + 2 * wanted


def most_even(
    fights: Sequence[Fight], wanted: int, playing: Playing
) -> list[tuple[Fight, Forecast]]:
    """The heat is in two halves. The first shows how far ratings are out against this rival."""
    waiting, heats, error = list(fights), list[tuple[Fight, Forecast]](), 0.0
    for _ in range(2):
        waiting.sort(key=lambda fight: abs(rated_lead(fight) + error))
        half, waiting = waiting[: _entrants(wanted) // 2], waiting[_entrants(wanted) // 2 :]
        heats += zip(half, playing.forecasts(half, HEAT_GAMES, 1), strict=True)
        errors = [measured_lead(result) - rated_lead(fight) for fight, result in heats]
        error = sum(errors) / max(len(errors), 1)
    finalists = [fight for fight, _ in sorted(heats, key=_unevenness)[: wanted + 1]]
    finals = zip(finalists, playing.forecasts(finalists, FINAL_GAMES, 2), strict=True)
    return sorted(finals, key=_unevenness)[:wanted]


def _unevenness(played: tuple[Fight, Forecast]) -> float:
    return abs(played[1].score - 0.5)
