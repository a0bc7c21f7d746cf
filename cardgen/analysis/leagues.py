"""Many crews, each against every other."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from cardgen.analysis.forecast import Forecast, Playing
from cardgen.simulation.fights import Fight


class League(NamedTuple):
    """`forecasts[a, b]` is for the crews at those places, with a before b."""

    forecasts: dict[tuple[int, int], Forecast]
    size: int

    def score(self, a: int, b: int) -> float:
        return self.forecasts[a, b].score if a < b else 1 - self.forecasts[b, a].score

    def mean(self, a: int) -> float:
        return sum(self.score(a, b) for b in range(self.size) if b != a) / (self.size - 1)

    @property
    def order(self) -> list[int]:
        return sorted(range(self.size), key=self.mean, reverse=True)


def play_league(fights: Mapping[tuple[int, int], Fight], games: int, playing: Playing) -> League:
    """In a scenario, each crew of a pair is the first side for half of their games."""
    firsts = list(fights.values())
    returns = [each.with_sides_changed() for each in firsts if each.scenario]
    played = playing.forecasts(firsts + returns, ceil(games / 2) if returns else games)
    for place, back in enumerate(played[len(firsts) :]):
        played[place] = played[place].followed_by(back.seen_by(1))
    return League(dict(zip(fights, played, strict=False)), 1 + max(map(max, fights)))
