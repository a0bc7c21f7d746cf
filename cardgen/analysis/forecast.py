"""A whole fight between two crews, played out many times on a table."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil, sqrt
from typing import NamedTuple

from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.scheduler import Games, play_games
from cardgen.percentages import whole_percentages
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Model, count_fielded
from cardgen.simulation.board import Event
from cardgen.simulation.fights import Fight, Played, PreparedFight
from cardgen.simulation.profiles import Profile

GAMES = 2000
LEAVES_OUT = "rules written as free text, holding a card, and luck spent on anything but defence"

# A rough forecast is told to the nearest five points, and plays until it is good to as many.
_ROUGH_STEP = 5
_FEWEST_ROUGH_GAMES, MOST_ROUGH_GAMES = 100, 400
_MOST_ROUGH_WORK = 10_000  # games, times the models in each
_FEWEST_MORE_GAMES = 240
_GAMES_TO_CHOOSE_A_REPLAY = 41


@dataclass(frozen=True, slots=True)
class Forecast:
    """Shares of the games for the first crew. `margin` is 95% confidence in `score`."""

    win: float
    draw: float
    lose: float
    margin: float
    games: int
    seed: int

    @property
    def percentages(self) -> list[int]:
        """Won, drawn and lost, as they are shown everywhere."""
        return whole_percentages(self.win, self.draw, self.lose)

    @property
    def rough_percentages(self) -> list[int]:
        """The same, rounded so that they seem no surer than they are."""
        step = _ROUGH_STEP if 100 * self.margin > _ROUGH_STEP / 2 else 1
        return whole_percentages(self.win, self.draw, self.lose, step=step)

    @property
    def score(self) -> float:
        """The first crew's share, with a draw as half a win."""
        return self.win + self.draw / 2

    def seen_by(self, side: int) -> "Forecast":
        """The same games, with that side's wins as `win`."""
        return replace(self, win=self.lose, lose=self.win) if side else self

    def followed_by(self, later: "Forecast") -> "Forecast":
        """The two runs of games as one."""
        both = ((self.win, later.win), (self.draw, later.draw), (self.lose, later.lose))
        counts = (round(ours * self.games + theirs * later.games) for ours, theirs in both)
        return _forecast_of(*counts, seed=self.seed)


def _forecast_of(won: int, drawn: int, lost: int, *, seed: int) -> Forecast:
    games = won + drawn + lost
    # Agresti and Coull's interval, which stays honest when one side wins every game.
    share = (won + drawn / 2 + 2) / (games + 4)
    margin = 1.96 * sqrt(share * (1 - share) / (games + 4))
    return Forecast(won / games, drawn / games, lost / games, margin, games, seed)


class Outcome(NamedTuple):
    """`damage` and `out` are means for one copy, by the model's side and its place in its crew."""

    forecast: Forecast
    damage: dict[tuple[int, int], float]
    out: dict[tuple[int, int], float]


def why_no_forecast(first: Sequence[Model], second: Sequence[Model]) -> str | None:
    fielded = count_fielded((*first, *second))
    if fielded > len(DECK):
        return f"{fielded} models are more than one initiative deck can deal to"
    for model in (*first, *second):
        if reason := why_unsolvable(model):
            return f"{model.name} has {reason}"
    return None


_Tally = Counter[object]


def _tally(prepared: PreparedFight, seed: int, numbers: range) -> _Tally:
    """Whole numbers only, so that the totals do not depend on how the games were shared out."""
    tally = _Tally()
    damage, out = Counter[Profile](), Counter[Profile]()
    for number in numbers:
        board, _, verdict, _ = prepared.play(seed, number)
        tally[verdict] += 1
        for each in board.fighters:
            if each.damage_done:
                damage[each.profile] += each.damage_done
            if each.was_out:
                out[each.profile] += 1
    for profile, place in prepared.places.items():
        tally["damage", place], tally["out", place] = damage[profile], out[profile]
    return tally


def play_out(
    fights: Sequence[Fight],
    games: int = GAMES,
    seed: int = 1,
    jobs: int | None = 1,
    advance: Callable[[int], None] = lambda _: None,
    first_game: int = 0,
) -> list[Outcome]:
    numbers = range(first_game, first_game + games)
    played = play_games(_tally, [Games(each, numbers) for each in fights], seed, jobs, advance)
    return [_outcome(*each, games, seed) for each in zip(fights, played, strict=True)]


def _outcome(fight: Fight, batches: Sequence[_Tally], games: int, seed: int) -> Outcome:
    tally = _Tally()
    for each in batches:
        tally.update(each)
    result = _forecast_of(tally[1], tally[0], tally[-1], seed=seed)
    copies = {
        (side, place): min(model.count, len(DECK)) * games
        for side, models in enumerate((fight.first, fight.second))
        for place, model in enumerate(models)
    }
    damage, out = (
        {key: tally[kind, key] / n for key, n in copies.items()} for kind in ("damage", "out")
    )
    return Outcome(result, damage, out)


class Playing(NamedTuple):
    """How games are played. `advance` is told how many more of them have been."""

    seed: int = 1
    jobs: int | None = 1
    advance: Callable[[int], None] = lambda _: None

    def forecasts(
        self, fights: Sequence[Fight], games: int, stage: int = 0, first_game: int = 0
    ) -> list[Forecast]:
        """Each `stage` from 1 plays games that no other has played."""
        outcomes = play_out(fights, games, self.seed + stage, self.jobs, self.advance, first_game)
        return [each.forecast for each in outcomes]

    def rough_forecast(self, fight: Fight) -> Forecast:
        """The first games show how many more are needed, which is few for a one-sided fight."""
        (first,) = self.forecasts([fight], _FEWEST_ROUGH_GAMES)
        needed = ceil(first.games * (100 * first.margin / _ROUGH_STEP) ** 2 / 20) * 20
        if (more := min(needed, _MOST_ROUGH_WORK // max(fight.fielded, 1)) - first.games) <= 0:
            return first
        return first.followed_by(*self.forecasts([fight], more, 0, first.games))

    def until(
        self, is_clear: Callable[[Forecast], bool], fight: Fight, so_far: Forecast
    ) -> Forecast:
        """Goes on with the same run of games, up to as many as a whole forecast has."""
        while so_far.games < GAMES and not is_clear(so_far):
            games = min(max(so_far.games, _FEWEST_MORE_GAMES), GAMES - so_far.games)
            (more,) = self.forecasts([fight], games, so_far.seed - self.seed, so_far.games)
            so_far = so_far.followed_by(more)
        return so_far


class Replay(NamedTuple):
    """A finished game, and all that happened in it."""

    fight: PreparedFight
    game: Played
    events: list[Event]


def typical_game(fight: Fight, seed: int) -> Replay:
    """Of some games, the one with the middle result."""
    prepared, events = PreparedFight(fight), list[Event]()
    numbers = sorted(
        range(_GAMES_TO_CHOOSE_A_REPLAY), key=lambda number: prepared.play(seed, number).lead
    )
    return Replay(prepared, prepared.play(seed, numbers[len(numbers) // 2], events), events)
