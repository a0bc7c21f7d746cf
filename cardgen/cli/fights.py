"""matchup."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import permutations
from math import comb
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, progress, say, say_table, tell, tell_notes
from cardgen.options import PrintOptions
from cardgen.percentages import percent

if TYPE_CHECKING:
    from cardgen import Crew, Forecast, Matchup, ModelResult, Unplayed
    from cardgen.api.fights import Scenario

_MOST_NAMED_COLUMNS = 6


@click.command(cls=flags.Command)
@click.argument("paths", type=flags.PATH, nargs=-1, metavar="CREW CREW...")
@flags.sheet("--pdf", "Print a heat map (output/FIRST-v-SECOND.pdf).")
@flags.sheet("--replay", "Draw one typical game (output/FIRST-v-SECOND-replay.pdf).")
@click.option("--advise", is_flag=True, help="Propose small changes that would even the fight.")
@flags.terrain
@flags.scenario
@flags.games("Games to simulate (2000).", 2000)
@click.option("--seed", type=int, default=1, help="Seed of the simulation (1).")
@flags.rules
@flags.printing("paper")
@flags.formats()
def matchup(
    paths: tuple[Path, ...],
    pdf: str | None,
    replay: str | None,
    advise: bool,
    terrain: str,
    scenario: str | None,
    games: int,
    seed: int,
    rules: str | None,
    form: str,
    **printing: Any,
) -> None:
    """Every duel between two crews, and a forecast of the whole fight.

    More than two crews give a league table. In a scenario, the first crew is the first side.
    """
    from cardgen.api.fights import Playing, compare, scenario_for
    from cardgen.api.loading import load_crew

    if len(paths) < 2:
        raise click.UsageError("Name at least two crews.")
    if len(paths) > 2 and (advise or pdf is not None or replay is not None):
        raise click.UsageError("--advise, --pdf and --replay are for two crews.")
    stem = f"output/{paths[0].stem}-v-{paths[1].stem}"
    targets = {
        "pdf": flags.sheet_path("--pdf", pdf, stem),
        "replay": flags.sheet_path("--replay", replay, f"{stem}-replay"),
    }
    if targets["pdf"] and targets["pdf"] == targets["replay"]:
        raise click.UsageError("--pdf and --replay need different file names.")
    reporter, crews = Reporter(form), []
    fields: dict[str, Any] = {
        "duels": [],
        "forecast": None,
        "summary": [],
        "models": [],
        "unplayed": [],
        "written": [],
    }
    for path in paths:
        with reporter.catching():
            crews.append(load_crew(path, rules=rules))
    with reporter.catching():
        played, warnings = scenario_for(crews[0], scenario) if crews else (None, ())
        reporter.show(warnings)
        if len(crews) == len(paths) > 2:
            fields |= _league(crews, games, terrain, played, seed, reporter)
        elif len(crews) == len(paths):
            pair = crews[0], crews[1]
            with progress("Playing games", games) as advance:
                result = compare(*pair, games, terrain, Playing(seed, None, advance), played)
            fields |= _report(result, pair, reporter)
            if advise:
                fields["advice"] = (
                    _advise(pair, result.forecast, terrain, played, seed, reporter)
                    if result.forecast
                    else []
                )
            for kind, target in targets.items():
                if target and (kind == "pdf" or result.forecast):
                    from cardgen.api.sheets import matchup_sheet, replay_sheet, write_sheet

                    sheet = (
                        matchup_sheet(pair, result)
                        if kind == "pdf"
                        else replay_sheet(pair, terrain, seed, played)
                    )
                    found, notes = write_sheet(sheet, pair, PrintOptions(**printing), target)
                    reporter.show(found)
                    tell_notes(notes)
                    fields["written"].append(str(target))
                    tell(f"Wrote {target}")
                elif target:
                    tell_notes(["there is no replay, since there is no forecast"])
    sys.exit(reporter.conclude(**fields))


def _report(result: "Matchup", crews: "tuple[Crew, Crew]", reporter: Reporter) -> dict[str, Any]:
    reporter.show(result.diagnostics)
    if not reporter.is_json:
        for line in result.summary:
            say(line)
        say()
        _show_duels(result, crews)
        _show_models(result.models)
        _show_unplayed(result.unplayed)
    return {
        "duels": [asdict(pairing) for row in result.duels for pairing in row],
        "forecast": result.forecast and asdict(result.forecast),
        "summary": result.summary,
        "models": list(map(asdict, result.models)),
        "unplayed": list(map(asdict, result.unplayed)),
    }


def _show_models(models: "Sequence[ModelResult]") -> None:
    from cardgen.api.fights import marked

    if models:
        say()
        say("In a whole game, for each one of a model", bold=True)
        rows = [
            [each.crew, marked(each), f"{each.damage:.1f}", f"{percent(each.out)}%"]
            for each in models
        ]
        say_table(["Crew", "Model", "Damage done", "Goes Out"], rows, right=(2, 3))


def _show_unplayed(unplayed: "Sequence[Unplayed]") -> None:
    from cardgen.api.fights import by_model

    if unplayed:
        say()
        say("Rules that the forecast could not play", bold=True)
        for line in by_model(unplayed):
            say(line)


def _cell(win: float | None) -> tuple[str, str]:
    if win is None:
        return "-", ""
    return f"{percent(win)}%", "cyan" if win >= 0.6 else "yellow" if win <= 0.4 else ""


def _show_duels(result: "Matchup", crews: "tuple[Crew, Crew]") -> None:
    from cardgen.api.fights import marked

    ours, names = (list(map(marked, crew.models)) for crew in crews)
    is_wide = len(names) > _MOST_NAMED_COLUMNS
    columns = [str(number) for number in range(1, len(names) + 1)] if is_wide else names
    say("Chance that the row beats the column in a duel", bold=True)
    rows = [
        [name, *(_cell(pairing.win) for pairing in row)]
        for name, row in zip(ours, result.duels, strict=True)
    ]
    say_table(["", *columns], rows, right=range(1, len(names) + 1))
    if is_wide:
        say(", ".join(f"{number} {name}" for number, name in zip(columns, names, strict=True)))


def _advise(
    crews: "tuple[Crew, Crew]",
    forecast: "Forecast",
    terrain: str,
    scenario: "Scenario | None",
    seed: int,
    reporter: Reporter,
) -> list[dict[str, Any]]:
    from cardgen.api.advising import GAMES_PER_TRY, advise
    from cardgen.api.fights import Playing

    with progress("Trying changes", GAMES_PER_TRY) as advance:
        playing = Playing(seed, None, advance)
        suggestions, heading = advise(crews, forecast, terrain, playing, scenario=scenario)
    if not reporter.is_json:
        say()
        say(heading, bold=True)
        for number, each in enumerate(suggestions, 1):
            say(f"{number}. {each.text} Then {crews[0].name} {each.outcome}.")
    return [{"text": each.text, "forecast": asdict(each.forecast)} for each in suggestions]


def _league(
    crews: "Sequence[Crew]",
    games: int,
    terrain: str,
    scenario: "Scenario | None",
    seed: int,
    reporter: Reporter,
) -> dict[str, Any]:
    from cardgen.api.fights import (
        Playing,
        about_the_scenario,
        league,
        names_told_apart,
        unplayed_in,
    )

    with progress("Playing games", games * comb(len(crews), 2)) as advance:
        table, found = league(crews, games, terrain, Playing(seed, None, advance), scenario)
    reporter.show(found)
    if not reporter.is_json:
        say("The row's score against the column, with a draw as half a win", bold=True)
        names = names_told_apart(crews)
        rows = [
            [f"{rank}. {names[a]}", (f"{percent(table.mean(a))}%", "bold")]
            + [_cell(None if a == b else table.score(a, b)) for b in table.order]
            for rank, a in enumerate(table.order, 1)
        ]
        ranks = range(1, len(crews) + 1)
        say_table(["", "Overall", *(f"v {rank}" for rank in ranks)], rows, range(1, len(crews) + 2))
        if scenario:
            say(f"The scenario is {scenario.name}. Each crew is the first side in half its games.")
        for line in about_the_scenario(permutations(crews, 2), scenario):
            say(line)
    unplayed = unplayed_in(crews, scenario)
    if not reporter.is_json:
        _show_unplayed(unplayed)
    return {
        "unplayed": list(map(asdict, unplayed)),
        "league": [
            {"crew": crews[a].name, "file": crews[a].file, "score": table.mean(a)}
            for a in table.order
        ],
        "fights": [
            {"a": crews[a].name, "b": crews[b].name, "forecast": asdict(forecast)}
            for (a, b), forecast in table.forecasts.items()
        ],
    }
