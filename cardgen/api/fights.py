"""How one crew fares against another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil, hypot, prod
from typing import NamedTuple

from cardgen.analysis.duels import duel, longest_track, why_unsolvable
from cardgen.analysis.even_fights import Playing as Playing
from cardgen.analysis.forecast import GAMES, Fight, Forecast, play_out, why_no_forecast
from cardgen.analysis.scale_duels import duel_on_the_scale
from cardgen.api.caveats import Unplayed, caveats, how_it_was_played, shares_in_words, unplayed_in
from cardgen.api.fight_rules import agree_rules
from cardgen.api.loading import as_crew
from cardgen.diagnostics import Diagnostic, Report, choose, quoted, refusal
from cardgen.files.disk import Disk
from cardgen.files.formats.scenarios import load_scenario
from cardgen.kit.loading import Location
from cardgen.loaded import LoadedCrew
from cardgen.rules.hiring import from_one_box
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario as Scenario
from cardgen.rules.sides import other_side as other_side
from cardgen.simulation.terrain import TERRAINS as TERRAINS
from cardgen.simulation.terrain import USUAL_TERRAIN as USUAL_TERRAIN

MOST_DUELS = 10_000
MOST_DUEL_STATES = 20_000_000


@dataclass(frozen=True, slots=True)
class Pairing:
    """`win` is a's chance and `lose` is b's. If they are `None`, `note` says why."""

    a: str
    b: str
    win: float | None
    lose: float | None
    note: str = ""


@dataclass(frozen=True, slots=True)
class ModelResult:
    """For one copy of a model: its mean `damage` done in a game, and its chance of going `out`."""

    crew: str
    name: str
    damage: float
    out: float
    summoned: bool = False


@dataclass(frozen=True, slots=True)
class Matchup:
    """`duels` has a row for each model of the first crew. `summary` is the forecast in words."""

    duels: tuple[tuple[Pairing, ...], ...]
    forecast: Forecast | None
    summary: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]
    models: tuple[ModelResult, ...] = ()
    unplayed: tuple[Unplayed, ...] = ()


class League(NamedTuple):
    """`forecasts[a, b]` is for the crews at those places, with a before b."""

    forecasts: dict[tuple[int, int], Forecast]
    size: int
    diagnostics: tuple[Diagnostic, ...]

    def score(self, a: int, b: int) -> float:
        return self.forecasts[a, b].score if a < b else 1 - self.forecasts[b, a].score

    def mean(self, a: int) -> float:
        return sum(self.score(a, b) for b in range(self.size) if b != a) / (self.size - 1)

    @property
    def order(self) -> list[int]:
        return sorted(range(self.size), key=self.mean, reverse=True)


def scenario_for(
    crew: LoadedCrew, name: Location | None, disk: Disk | None = None
) -> tuple[Scenario | None, tuple[Diagnostic, ...]]:
    """The scenario, if one is named, checked against this crew's rules, and its warnings."""
    report = Report()
    scenario = None if name is None else load_scenario(name, crew.rules, report, disk)
    return scenario, report.diagnostics


def fight_between(
    first: LoadedCrew,
    second: LoadedCrew,
    terrain: str,
    report: Report | None = None,
    scenario: Scenario | None = None,
) -> Fight:
    """Raises `CardgenError` if the crews' rules differ in play."""
    (first, second), rules = agree_rules(first, second, report or Report())
    terrain, prices = choose(terrain, TERRAINS, "terrain"), (first.rules.costs, second.rules.costs)
    models = first.models, second.models
    ours, theirs = from_one_box(*models) if first.shares_a_box_with(second) else models
    return Fight(ours, theirs, rules, terrain, scenario=scenario, prices=prices)


def for_the_second(forecast: Forecast) -> Forecast:
    """The same games, as the second crew sees them."""
    return replace(forecast, win=forecast.lose, lose=forecast.win)


def matchup(
    first: LoadedCrew | Location,
    second: LoadedCrew | Location,
    *,
    games: int = GAMES,
    seed: int = 1,
    terrain: str = USUAL_TERRAIN,
    scenario: Location | None = None,
) -> Matchup:
    """Every duel, solved, and a seeded forecast of the whole fight on a table.

    `scenario` is a stock scenario's name, or a file. `first` is its first side.
    """
    crews = as_crew(first), as_crew(second)
    played, warnings = scenario_for(crews[0], scenario)
    result = compare(*crews, games, terrain, Playing(seed), played)
    return replace(result, diagnostics=(*result.diagnostics, *warnings))


def compare(
    first: LoadedCrew,
    second: LoadedCrew,
    games: int,
    terrain: str,
    playing: Playing,
    scenario: Scenario | None = None,
) -> Matchup:
    if games < 1:
        raise ValueError("a forecast needs at least one game")
    if (count := len(first.models) * len(second.models)) > MOST_DUELS:
        message = f"{count:,} duels are over the limit of {MOST_DUELS:,}"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    if prod(sum(map(longest_track, crew.models)) for crew in (first, second)) > MOST_DUEL_STATES:
        message = "so many models with so many hit points would take minutes to compare"
        raise refusal(first.place("models"), "too-large", message, "Compare smaller crews.")
    report = Report([*first.diagnostics, *second.diagnostics])
    fight = fight_between(first, second, terrain, report, scenario)
    duels = tuple(
        tuple(_pairing(model, rival, fight.rules) for rival in second.models)
        for model in first.models
    )
    blanks = sorted({f"Left blank: {each.note}." for row in duels for each in row if each.note})
    if reason := why_no_forecast(first.models, second.models):
        return Matchup(duels, None, (*blanks, f"No forecast: {reason}."), report.diagnostics)
    ((result, damage, out),) = play_out([fight], games, *playing)
    models = tuple(
        ModelResult(crew.name, model.name, damage[side, place], out[side, place], model.summoned)
        for side, crew in enumerate((first, second))
        for place, model in enumerate(crew.models)
    )
    unplayed = unplayed_in((first, second), scenario)
    summary = (*_in_words(result, first, second, fight), *blanks)
    return Matchup(duels, result, summary, report.diagnostics, models, unplayed)


def marked(model: Model | ModelResult) -> str:
    return f"{model.name} (summoned)" if model.summoned else model.name


def league(
    crews: Sequence[LoadedCrew],
    games: int,
    terrain: str,
    playing: Playing,
    scenario: Scenario | None = None,
) -> League:
    """Every crew fights every other.

    In a scenario, each crew of a pair is the first side for half of their games.
    """
    report = Report(found for crew in crews for found in crew.diagnostics)
    fights = {}
    for (a, first), (b, second) in combinations(enumerate(crews), 2):
        if reason := why_no_forecast(first.models, second.models):
            message = f"the fight with {quoted(first.name)} cannot be forecast: {reason}"
            raise refusal(second.place(), "too-large", message, "Leave one of them out.")
        fights[a, b] = fight_between(first, second, terrain, report, scenario)
    play = _from_both_sides if scenario else _as_they_stand
    forecasts = play(list(fights.values()), games, playing)
    return League(dict(zip(fights, forecasts, strict=True)), len(crews), report.diagnostics)


def _as_they_stand(fights: Sequence[Fight], games: int, playing: Playing) -> list[Forecast]:
    return [each.forecast for each in play_out(fights, games, *playing)]


def _from_both_sides(fights: Sequence[Fight], games: int, playing: Playing) -> list[Forecast]:
    returns = [each.with_sides_changed() for each in fights]
    halves = _as_they_stand([*fights, *returns], ceil(games / 2), playing)
    return list(map(_together, halves, map(for_the_second, halves[len(fights) :])))


def _together(a: Forecast, b: Forecast) -> Forecast:
    """Two forecasts from as many games each, as one."""
    shares = (a.win + b.win) / 2, (a.draw + b.draw) / 2, (a.lose + b.lose) / 2
    return Forecast(*shares, hypot(a.margin, b.margin) / 2, a.games + b.games, a.seed)


def _pairing(a: Model, b: Model, rules: Ruleset) -> Pairing:
    for model in (a, b):
        if reason := why_unsolvable(model):
            return Pairing(a.name, b.name, None, None, f"{quoted(model.name)} has {reason}")
    win, lose = (duel_on_the_scale if rules.damage == "scale" else duel)(a, b, rules)
    return Pairing(a.name, b.name, win, lose)


def _in_words(
    result: Forecast, first: LoadedCrew, second: LoadedCrew, fight: Fight
) -> Iterator[str]:
    yield f"{shares_in_words(result, (first.name, second.name))} {how_it_was_played(result, fight)}"
    if fight.scenario:
        yield f"The scenario is {fight.scenario.name}, with {first.name} as the first side."
    yield from caveats((first, second), fight)
