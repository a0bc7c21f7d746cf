"""How one crew fares against another."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod
from pathlib import Path

from cardgen.analysis.duels import duel, longest_track, why_unsolvable
from cardgen.analysis.forecast import GAMES, Forecast, play_out, why_no_forecast
from cardgen.analysis.forecast import Playing as Playing
from cardgen.analysis.leagues import League, play_league
from cardgen.analysis.scale_duels import duel_on_the_scale
from cardgen.api.fight_rules import agree_rules
from cardgen.api.loading import as_crew
from cardgen.diagnostics import Diagnostic, Report, choose, quoted, refusal
from cardgen.files.disk import Disk, path_from
from cardgen.files.formats.scenarios import load_scenario
from cardgen.kit.loading import Location
from cardgen.loaded import LoadedCrew
from cardgen.pieces.wording import forecast_text as words
from cardgen.pieces.wording.forecast_text import Unplayed as Unplayed
from cardgen.pieces.wording.forecast_text import about_the_scenario as about_the_scenario
from cardgen.pieces.wording.forecast_text import by_model as by_model
from cardgen.pieces.wording.forecast_text import unplayed_in as unplayed_in
from cardgen.rules.game_length import refuse_if_too_long
from cardgen.rules.hiring import from_one_box
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario as Scenario
from cardgen.rules.sides import other_side as other_side
from cardgen.rules.turns import actions_of
from cardgen.simulation.fights import Fight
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
    summoned: bool


@dataclass(frozen=True, slots=True)
class Matchup:
    """`duels` has a row for each model of the first crew. `summary` is the forecast in words."""

    duels: tuple[tuple[Pairing, ...], ...]
    forecast: Forecast | None
    summary: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]
    models: tuple[ModelResult, ...] = ()
    unplayed: tuple[Unplayed, ...] = ()


def scenario_for(
    crew: LoadedCrew, name: Location | None, disk: Disk | None = None
) -> tuple[Scenario | None, tuple[Diagnostic, ...]]:
    """The scenario, if one is named, checked against this crew's rules, and its warnings."""
    report = Report()
    scenario = None if name is None else load_scenario(name, crew.rules, report, disk)
    refuse_if_too_long(report.diagnostics)
    return scenario, report.diagnostics


def check_length(crew: LoadedCrew, scenario: Scenario | None) -> None:
    if not (scenario and scenario.rounds):  # Its own rounds were checked as it was read.
        refuse_if_too_long(crew.file_problems)


def fight_between(
    first: LoadedCrew,
    second: LoadedCrew,
    terrain: str,
    report: Report | None = None,
    scenario: Scenario | None = None,
) -> Fight:
    """Raises `CardgenError` if the crews' rules differ in play, or a game would be too long."""
    check_length(first, scenario)
    (first, second), rules = agree_rules(first, second, report or Report())
    terrain, prices = choose(terrain, TERRAINS, "terrain"), (first.rules.costs, second.rules.costs)
    models = first.models, second.models
    ours, theirs = from_one_box(*models) if first.shares_a_box_with(second) else models
    return Fight(ours, theirs, rules, terrain, scenario=scenario, prices=prices)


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
    of_duels = sorted({f"Left blank: {each.note}." for row in duels for each in row if each.note})
    if any(actions_of(each, fight.rules) > 1 for each in (*first.models, *second.models)):
        of_duels.append("A duel gives each model one attack a round, however many actions it has.")
    if reason := why_no_forecast(first.models, second.models):
        return Matchup(duels, None, (*of_duels, f"No forecast: {reason}."), report.diagnostics)
    ((result, damage, out),) = play_out([fight], games, *playing)
    models = tuple(
        ModelResult(crew.name, model.title, damage[side, place], out[side, place], model.summoned)
        for side, crew in enumerate((first, second))
        for place, model in enumerate(crew.models)
    )
    unplayed = unplayed_in((first, second), scenario)
    summary = (*words.summary_of(result, (first, second), fight), *of_duels)
    return Matchup(duels, result, summary, report.diagnostics, models, unplayed)


def marked(model: Model | ModelResult) -> str:
    name = model.title if isinstance(model, Model) else model.name
    return f"{name} (summoned)" if model.summoned else name


def names_told_apart(crews: Sequence[LoadedCrew]) -> list[str]:
    """Two crews of one name each have their file after it, with as much of its path as differs."""
    names = []
    for crew in crews:
        files = {os.path.abspath(each.file) for each in crews if each.name == crew.name}
        if len(files) == 1:
            names.append(crew.name)
        else:
            file = path_from(Path(os.path.commonpath([*files])), Path(crew.file))
            names.append(f"{crew.name} ({file})")
    return names


def league(
    crews: Sequence[LoadedCrew],
    games: int,
    terrain: str,
    playing: Playing,
    scenario: Scenario | None = None,
) -> tuple[League, tuple[Diagnostic, ...]]:
    report = Report(found for crew in crews for found in crew.diagnostics)
    fights = {}
    for (a, first), (b, second) in combinations(enumerate(crews), 2):
        if reason := why_no_forecast(first.models, second.models):
            message = f"the fight with {quoted(first.name)} cannot be forecast: {reason}"
            raise refusal(second.place(), "too-large", message, "Leave one of them out.")
        fights[a, b] = fight_between(first, second, terrain, report, scenario)
    return play_league(fights, games, playing), report.diagnostics


def _pairing(a: Model, b: Model, rules: Ruleset) -> Pairing:
    for model in (a, b):
        if reason := why_unsolvable(model):
            return Pairing(a.title, b.title, None, None, f"{quoted(model.name)} has {reason}")
    win, lose = (duel_on_the_scale if rules.damage == "scale" else duel)(a, b, rules)
    return Pairing(a.title, b.title, win, lose)
