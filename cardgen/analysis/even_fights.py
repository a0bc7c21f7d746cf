"""Finding, among many fights, those that are nearest to even.

Ratings choose which fights enter a race, where all play on the same luck and the worst drop out.
The winners then play fresh games. Only those games are reported, and for every winner, so luck in
the race cannot flatter them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil, hypot, log, sqrt

from cardgen.analysis.forecast import Forecast, Playing
from cardgen.analysis.rating import STEEPNESS, crew_rating
from cardgen.simulation.fights import Fight

_TRIAL_GAMES = 24  # what a fight plays on entering a race

_LAPS = 3
_RATINGS_ERROR = 0.6  # in log odds, from one fight to another that is like it
_FEWEST_FINAL_GAMES, _MOST_FINAL_GAMES = 240, 1000
_PICKING_FINAL_GAMES = 1300
_PICKING_GAMES_EACH = 120  # in the race, for each fight in one group
_DRAWN_AT_ONCE, _DEALT_AT_ONCE = 16, 4
_PLAYS_FOR_EACH_DRAW, _DEALING_GAMES = 6, 60
_EVEN_ENOUGH = 0.15  # in log odds, with the doubt counted in, which is four points of score
_MOST_DEALING_WORK = 16_000  # games, times the models in each
_LARGE_FIGHT = 16  # models. A larger fight takes longer, since fewer games would not even it.


def lead_of(first: float, second: float) -> float:
    """The log of the first crew's odds, from the two crews' ratings."""
    return STEEPNESS * log(max(first, 1) / max(second, 1))


def rated_lead(fight: Fight) -> float:
    return lead_of(crew_rating(fight.first, fight.rules), crew_rating(fight.second, fight.rules))


def measured_lead(wins: float, games: int) -> float:
    return log((wins + 0.5) / (games - wins + 0.5))


@dataclass(eq=False)
class Entrant:
    """`guess` is the lead expected before any game. A `handicap` counts against it in the race."""

    fight: Fight
    guess: float
    handicap: float = 0
    wins: float = 0
    games: int = 0

    @property
    def surprise(self) -> float:
        return measured_lead(self.wins, self.games) - self.guess

    @property
    def variance(self) -> float:
        """Of its measured lead. It is capped, or losing every game would say next to nothing."""
        return min(1 / (self.wins + 0.5) + 1 / (self.games - self.wins + 0.5), 6 / self.games)


class Race:
    """`error` is how far the guesses have proved to be out, taken all together."""

    def __init__(self, playing: Playing) -> None:
        self._playing = playing
        self.entrants: list[Entrant] = []
        self.error = 0.0

    def enter(self, entrants: Sequence[Entrant]) -> None:
        self.entrants += entrants
        self.play(entrants, _TRIAL_GAMES)

    def play(self, entrants: Sequence[Entrant], games: int) -> None:
        """The entrants have all played the same games so far, and go on to the next ones."""
        if not entrants:
            return
        fights = [each.fight for each in entrants]
        results = self._playing.forecasts(fights, games, 1, entrants[0].games)
        for each, result in zip(entrants, results, strict=True):
            each.wins += result.score * games
            each.games += games
        weights = {each: 1 / (each.variance + _RATINGS_ERROR**2) for each in self.entrants}
        total = sum(each.surprise * weight for each, weight in weights.items())
        self.error = total / sum(weights.values())

    def _estimate(self, entrant: Entrant) -> tuple[float, float]:
        """Its lead, from the guess and the games together, and the standard error of that."""
        trust = _RATINGS_ERROR**2 / (_RATINGS_ERROR**2 + entrant.variance)
        lead = entrant.guess + self.error + trust * (entrant.surprise - self.error)
        return lead, sqrt(trust * entrant.variance)

    def miss(self, entrant: Entrant) -> float:
        """How far from even it is likely to be, in log odds, with its handicap."""
        return hypot(*self._estimate(entrant)) + entrant.handicap

    def has_one_within(self, lead: float) -> bool:
        return any(abs(self._estimate(each)[0]) <= lead for each in self.entrants)

    def _is_clearly_out(self, entrant: Entrant, rival: Entrant) -> bool:
        lead, doubt = self._estimate(entrant)
        return abs(lead) - 2 * doubt + entrant.handicap > self.miss(rival)

    def run(self, wanted: int, games: int) -> list[Entrant]:
        """All the entrants, the best first, after at most this many games in all."""
        lap = (games - sum(each.games for each in self.entrants)) // _LAPS
        running = sorted(self.entrants, key=self.miss)
        for _ in range(_LAPS if len(running) > wanted else 0):
            best = running[: max(ceil(len(running) * 0.6), wanted + 1)]
            running = [each for each in best if not self._is_clearly_out(each, best[wanted - 1])]
            if len(running) <= wanted:
                break
            self.play(running, max(lap // len(running), 1))
            running.sort(key=self.miss)
        return sorted(self.entrants, key=self.miss)

    def finals(self, winners: Sequence[Entrant], games: int) -> list[tuple[Entrant, Forecast]]:
        """The winners share this many fresh games. The most even comes first."""
        fights = [each.fight for each in winners]
        results = self._playing.forecasts(fights, _final_games(games, len(winners)), 2)
        return sorted(zip(winners, results, strict=True), key=lambda each: abs(each[1].score - 0.5))


def _final_games(games: int, winners: int) -> int:
    return min(max(games // max(winners, 1), _FEWEST_FINAL_GAMES), _MOST_FINAL_GAMES)


def games_to_find(wanted: int) -> int:
    finals = wanted * _final_games(_PICKING_FINAL_GAMES, wanted)
    return _entrants_at_once(wanted) * _PICKING_GAMES_EACH + finals


def _entrants_at_once(wanted: int) -> int:
    return 5 + wanted


def most_even(
    fights: Sequence[Fight], wanted: int, playing: Playing
) -> list[tuple[Fight, Forecast]]:
    """Fights enter in two groups. The first shows how far ratings are out against this rival."""
    race, size = Race(playing), _entrants_at_once(wanted)
    waiting = [Entrant(fight, rated_lead(fight)) for fight in fights]
    for _ in range(2):
        waiting.sort(key=lambda each: abs(each.guess + race.error))
        race.enter(waiting[:size])
        del waiting[:size]
    winners = race.run(wanted, size * _PICKING_GAMES_EACH)[:wanted]
    return [(each.fight, result) for each, result in race.finals(winners, _PICKING_FINAL_GAMES)]


def an_even_fight(fights: Iterable[Fight], playing: Playing) -> tuple[Fight, float]:
    """The first that proves to be even, or else the nearest, and the first crew's likely score.

    Ratings choose a few at a time from the fights as they come, so that no favourite always wins.
    """
    race, waiting = Race(playing), iter(fights)
    while True:
        known = {each.fight for each in race.entrants}
        fresh = dict.fromkeys(each for each in islice(waiting, _DRAWN_AT_ONCE) if each not in known)
        rated = sorted(
            (Entrant(each, rated_lead(each)) for each in fresh), key=lambda n: abs(n.guess)
        )
        race.enter(rated[:_DEALT_AT_ONCE])
        for _ in range(_PLAYS_FOR_EACH_DRAW):
            best = min(race.entrants, key=race.miss)
            work = sum(each.games * min(each.fight.fielded, _LARGE_FIGHT) for each in race.entrants)
            if race.miss(best) <= _EVEN_ENOUGH or work >= _MOST_DEALING_WORK:
                return best.fight, best.wins / best.games
            race.play([best], _DEALING_GAMES)
