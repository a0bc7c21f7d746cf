"""A whole fight between two crews, played out many times on a table."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from cardgen.analysis.duels import why_unsolvable
from cardgen.percentages import whole_percentages
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Action, Model
from cardgen.rules.ruleset import Costs, Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.rules.winning import Worth, worths
from cardgen.simulation.board import Board, Event
from cardgen.simulation.chance import chance_of
from cardgen.simulation.game import Game
from cardgen.simulation.plans import Tactics
from cardgen.simulation.profiles import Profile, introduce
from cardgen.simulation.scoring import ScenarioScoring, Scores, Scoring
from cardgen.simulation.setting_up import in_zones, opposite_edges
from cardgen.simulation.tactics.scenario_player import player_for
from cardgen.simulation.terrain import USUAL_TERRAIN, kept_clear_by, lay_out
from cardgen.workers import cores, map_in_workers

GAMES = 2000
LEAVES_OUT = "rules written as free text, holding a card, and luck spent on anything but defence"

_GAMES_PER_TASK = 100
_GAMES_WORTH_SPREADING = 400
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
    def score(self) -> float:
        """The first crew's share, with a draw as half a win."""
        return self.win + self.draw / 2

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


MakeTactics = Callable[[Board, int], Tactics]


class Fight(NamedTuple):
    """`players` makes the tactics of the first crew and of the second.

    In a scenario, the first crew is the first side. `prices` are each crew's, if not the rules'.
    """

    first: tuple[Model, ...]
    second: tuple[Model, ...]
    rules: Ruleset
    terrain: str = USUAL_TERRAIN
    players: tuple[MakeTactics, MakeTactics] = (player_for, player_for)
    scenario: Scenario | None = None
    prices: tuple[Costs, Costs] | None = None

    def with_sides_changed(self) -> "Fight":
        prices = self.prices and self.prices[::-1]
        return self._replace(first=self.second, second=self.first, prices=prices)


class Outcome(NamedTuple):
    """`damage` and `out` are means for one copy, by the model's side and its place in its crew."""

    forecast: Forecast
    damage: dict[tuple[int, int], float]
    out: dict[tuple[int, int], float]


def why_no_forecast(first: Sequence[Model], second: Sequence[Model]) -> str | None:
    fielded = sum(model.count for model in (*first, *second) if not model.summoned)
    if fielded > len(DECK):
        return f"{fielded} models are more than one initiative deck can deal to"
    for model in (*first, *second):
        if reason := why_unsolvable(model):
            return f"{model.name} has {reason}"
    return None


def _tidied(model: Model) -> tuple[str, Model]:
    """The model with its lists in a fixed order, and a key that names play no part in."""

    def key(action: Action) -> str:
        return repr(replace(action, name="", text="", summons=None))

    attacks, specials = (tuple(sorted(each, key=key)) for each in (model.attacks, model.specials))
    count = min(model.count, len(DECK))
    tidy = replace(
        model,
        attacks=attacks,
        specials=specials,
        count=count,
        abilities=tuple(sorted(model.abilities, key=repr)),
    )
    bare = replace(
        tidy,
        name="",
        text="",
        keywords=(),
        id="",
        faction="",
        requires="",
        shelf_name="",
        attacks=(),
        specials=(),
        moves=(),
    )
    return repr((bare, sorted(map(repr, model.moves)), [*map(key, tidy.actions)])), tidy


class Played(NamedTuple):
    """A finished game. `lead` and `verdict` are the first crew's, which is first in `history`."""

    board: Board
    lead: float
    verdict: int
    history: Sequence[Scores]


class PreparedFight:
    """A fight made ready to play, whatever the order of its crews, models and actions."""

    def __init__(self, fight: Fight) -> None:
        scenario = fight.scenario
        rules = scenario.applied_to(fight.rules) if scenario else fight.rules
        self.fight = fight._replace(rules=rules)
        self._kept_clear = kept_clear_by(scenario, rules) if scenario else []
        prices = fight.prices or (rules.costs, rules.costs)
        crews = [
            self._ordered(models, replace(rules, costs=costs))
            for models, costs in zip((fight.first, fight.second), prices, strict=True)
        ]
        first, second = ([(key, worth) for key, _, _, worth in crew] for crew in crews)
        self.is_swapped = first > second and not scenario
        self.profiles: list[Profile] = []
        self.places: dict[Profile, tuple[int, int]] = {}
        for side, crew in enumerate(crews[::-1] if self.is_swapped else crews):
            for _, model, place, worth in crew:
                self.profiles.append(Profile(model, side, worth, rules))
                self.places[self.profiles[-1]] = side ^ self.is_swapped, place
        introduce(self.profiles)

    @staticmethod
    def _ordered(models: Sequence[Model], rules: Ruleset) -> list[tuple[str, Model, int, Worth]]:
        scores = worths(models, rules)
        keyed = ((*_tidied(model), place, scores[place]) for place, model in enumerate(models))
        return sorted(keyed, key=lambda each: (each[0], each[1].name))

    def play(self, seed: int, number: int, events: list[Event] | None = None) -> Played:
        """One game. Each has luck of its own, whatever the crews and the rules."""
        fight, chance = self.fight, chance_of(seed, number)
        terrain = lay_out(fight.terrain, fight.rules.table, chance.terrain, self._kept_clear)
        board = Board(self.profiles, fight.rules, terrain, events, fight.scenario)
        first, second = fight.players[::-1] if self.is_swapped else fight.players
        scoring = ScenarioScoring(board, fight.scenario) if fight.scenario else Scoring(board)
        set_up = in_zones if fight.scenario else opposite_edges
        Game(board, chance, (first(board, 0), second(board, 1)), set_up, scoring).play()
        sign = -1 if self.is_swapped else 1
        history = [
            Scores(each.by_side[::-1], -each.lead) if self.is_swapped else each
            for each in scoring.history
        ]
        return Played(board, sign * scoring.scores().lead, sign * scoring.verdict(), history)


prepare = lru_cache(maxsize=2)(PreparedFight)

_Task = tuple[Fight, int, range]
_Tally = Counter[object]


def _tally(task: _Task) -> _Tally:
    """Whole numbers only, so that the totals do not depend on how the games were shared out."""
    fight, seed, numbers = task
    prepared, tally = prepare(fight), _Tally()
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
    """`jobs` of `None` uses every core. `advance` is told how many more games have been played."""
    jobs = jobs or (cores() if games * len(fights) >= _GAMES_WORTH_SPREADING else 1)
    # A worker has to prepare each fight afresh, so with many fights each stays with one worker.
    size = games if len(fights) > 2 * jobs else min(_GAMES_PER_TASK, ceil(games / jobs))
    played = range(first_game, first_game + games)
    shares = [played[start : start + size] for start in range(0, games, size)]
    tasks = [(fight, seed, numbers) for fight in fights for numbers in shares]
    tallies = [_Tally() for _ in fights]
    with closing(map_in_workers(_tally, tasks, jobs)) as results:
        for index, tally in enumerate(results):
            tallies[index // len(shares)].update(tally)
            advance(len(tasks[index][2]))
    return [_outcome(*each, games, seed) for each in zip(fights, tallies, strict=True)]


def _outcome(fight: Fight, tally: _Tally, games: int, seed: int) -> Outcome:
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
