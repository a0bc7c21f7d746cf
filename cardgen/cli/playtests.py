"""playtest."""

import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, progress, say, say_table, tell, tell_notes
from cardgen.options import PrintOptions
from cardgen.percentages import percent

if TYPE_CHECKING:
    from cardgen.api.playtests import Playtest, Tried


@click.command(cls=flags.Command)
@click.argument("paths", type=flags.PATH, nargs=-1, metavar="CREW CREW... | COLLECTION")
@click.option(
    "--try",
    "tries",
    multiple=True,
    metavar="CHANGE",
    help='A ruleset\'s name or file, or a line of one, like "damage: scale"; may repeat.',
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="N",
    help="Draw crews of N points from a collection.",
)
@flags.sheet("--pdf", "Print the report, with plots (output/NAME-playtest.pdf).")
@flags.terrain
@flags.scenario
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="Games under each set of rules (1000, or 1440 for a collection).",
)
@click.option("--seed", type=int, default=1, help="Seed of the simulation (1).")
@flags.rules
@flags.printing("paper", "low_ink")
@flags.formats()
def playtest(
    paths: tuple[Path, ...],
    tries: tuple[str, ...],
    budget: int | None,
    pdf: str | None,
    paper: str | None,
    low_ink: bool | None,
    form: str,
    **playing: Any,
) -> None:
    """What happens to your games if you change a rule.

    The same fights are played under the rules in force, and under each --try. With no --try, it
    describes the game as it is.
    """
    from cardgen.api import playtests

    if budget is None and len(paths) < 2:
        raise click.UsageError("Name at least two crews, or a collection with --budget.")
    if budget is not None and len(paths) != 1:
        raise click.UsageError("--budget draws crews from one collection. Name only that.")
    stem = "-v-".join(each.stem for each in paths[:2])
    target = flags.sheet_path("--pdf", pdf, f"output/{stem}-playtest")
    options = PrintOptions(paper=paper, low_ink=low_ink)
    reporter = Reporter(form)
    fields: dict[str, Any] = {"variants": [], "summary": [], "unplayed": [], "written": []}
    with reporter.catching():
        shown = partial(progress, "Playing games")
        report = playtests.playtest(paths, tries, budget=budget, progress=shown, **playing)
        reporter.show(report.diagnostics)
        fields["variants"] = list(map(_as_data, report.variants))
        fields["summary"] = report.method
        fields["unplayed"] = list(map(asdict, report.unplayed))
        if not reporter.is_json:
            _show(report)
        if target:
            from cardgen.api.sheets import playtest_page, write_sheet

            found, notes = write_sheet(playtest_page(report), report.crews, options, target)
            reporter.show(found)
            tell_notes(notes)
            fields["written"].append(str(target))
            tell(f"Wrote {target}")
    sys.exit(reporter.conclude(**fields))


def _as_data(tried: "Tried") -> dict[str, Any]:
    return {
        "name": tried.name,
        "summary": tried.sentences,
        "measures": {key: each._asdict() for key, each in tried.result.measures.items()},
        "models": [each._asdict() for each in tried.result.models],
    }


def _show(report: "Playtest") -> None:
    from cardgen.api.fights import by_model

    first, *others = report.variants
    for each in others or [first]:
        say(f"With {each.name}" if others else f"{report.title}, under {first.name}", bold=True)
        for sentence in each.sentences:
            say(sentence)
        say()
    rows = [
        [
            row.label,
            *(
                (f"{value} {margin}{' *' if changed else '  '}", "bold" if changed else "")
                for value, margin, changed in row.cells
            ),
        ]
        for row in report.table
    ]
    names = [each.name for each in report.variants]
    say_table(["", *names], rows, right=range(1, len(names) + 1))
    if any(cell.changed for row in report.table for cell in row.cells):
        say("* Changed by more than chance.")
    for each in others:
        _show_movers(each, first)
    say()
    for line in report.method:
        say(line)
    if report.unplayed:
        say()
        say("Rules that the games could not play", bold=True)
        for line in by_model(report.unplayed):
            say(line)


def _show_movers(tried: "Tried", first: "Tried") -> None:
    from cardgen.api.playtests import named

    before = {(each.crew, each.name): each for each in first.result.models}
    rows = [
        [
            ("Gains", "cyan") if each.gain > 0 else ("Loses", "yellow"),
            named(each.crew, each.name),
            f"was {before[each.crew, each.name].tracks:.0%}, now {each.tracks:.0%}",
            f"was {percent(before[each.crew, each.name].out)}%, now {percent(each.out)}%",
        ]
        for each in tried.movers
    ]
    if rows:
        say()
        say(f"Models that gain and lose most with {tried.name}", bold=True)
        say_table(["", "Model", "Damage done", "Goes Out"], rows, right=(2, 3))
        say("Damage of 100% in a game is enough to put one unhurt enemy Out.")
