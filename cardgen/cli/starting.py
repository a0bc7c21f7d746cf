"""new, schema and serve: ways to start a crew."""

import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, say, say_json, tell
from cardgen.diagnostics import as_argument
from cardgen.options import PrintOptions
from cardgen.web import BUILDER_PORT

_USUAL_NAMES = {
    "crew": "my-crew",
    "ruleset": "my-rules",
    "theme": "my-theme",
    "conversion": "my-conversion",
    "scenario": "my-scenario",
    "game": "cards",
}
_NEXT_STEPS = {
    "crew": "Edit it, then: cardgen build {path}",
    "example": "Edit it, then: cardgen build {path}",
    "ruleset": "Edit it, then: cardgen build CREW --rules {path}",
    "theme": "Edit it, then: cardgen build CREW --theme {path}",
    "conversion": "Edit it, then: cardgen convert CARDS shelf.xlsx --from {path}",
    "scenario": "Edit it, then: cardgen build {path}",
    "game": "Type over what is there, then: cardgen convert {path} shelf.xlsx --from {name}",
}


@click.command(cls=flags.Command)
@click.argument("path", type=flags.PATH, required=False, metavar="[FILE]")
@click.option("--example", metavar="NAME", help="Copy an example crew, collection or campaign.")
@click.option("--ruleset", metavar="NAME", help="Copy faux-malifaux, supers or measured.")
@click.option("--theme", metavar="NAME", help="Copy gothic, comic or large-print.")
@click.option("--conversion", metavar="NAME", help="Copy malifaux or roles.")
@click.option("--scenario", metavar="NAME", help="Copy a stock scenario.")
@click.option(
    "--from", "game", metavar="NAME|FILE", help="Write a sheet to type that game's cards into."
)
@click.option(
    "--list", "show_list", is_flag=True, help="Name the examples, conversions and scenarios."
)
def new(path: Path | None, show_list: bool, **sources: str | None) -> None:
    """Write a short crew to edit, or copy an example, ruleset, theme, conversion or scenario.

    A FILE that ends in .xlsx or .csv is a spreadsheet to list your figures in.
    """
    from cardgen.api import starters

    given = [(kind, name) for kind, name in sources.items() if name is not None]
    if len(given) > 1:
        raise click.UsageError(
            "Give only one of --example, --ruleset, --theme, --conversion, --scenario and --from."
        )
    scenarios = starters.scenario_names()
    if show_list:
        for title, names in (
            ("Examples, for --example:", starters.examples()),
            ("Conversions, for --from and --conversion:", starters.conversions()),
            (f"Scenarios, for --scenario. Play {scenarios[0]} first:", scenarios),
        ):
            tell(title, bold=True)
            for name in names:
                say(name)
        return
    kind, name = given[0] if given and given[0][1] else ("crew", "")
    if kind == "example":  # Scripts pass all that --list names to --example.
        others = dict.fromkeys(starters.conversions(), "conversion")
        kind = (others | dict.fromkeys(scenarios, "scenario")).get(name, kind)
    path = _file_to_write(path, kind, name)
    reporter = Reporter("text")
    with reporter.catching():
        if kind == "crew":
            is_sheet = starters.is_spreadsheet(path)
            written = starters.starter_sheet(path) if is_sheet else starters.starter_crew(path)
        else:
            written = {
                "example": starters.copy_example,
                "ruleset": starters.copy_ruleset,
                "theme": starters.copy_theme,
                "conversion": starters.copy_conversion,
                "scenario": starters.copy_scenario,
                "game": starters.sheet_for_cards,
            }[kind](name, path)
        for each in written:
            say(f"Wrote {each}")
        if kind == "game" and path.suffix.lower() != ".xlsx":
            tell("note: only an .xlsx file can stop a spreadsheet from making a date of 2/3/5")
        tell(_NEXT_STEPS[kind].format(path=as_argument(path), name=as_argument(name)))
    sys.exit(reporter.conclude())


def _file_to_write(path: Path | None, kind: str, name: str) -> Path:
    from cardgen.api.starters import is_spreadsheet

    usual = Path(_USUAL_NAMES.get(kind, name))
    path = path / usual if path and path.is_dir() else path or usual
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    if is_yaml or (is_spreadsheet(path) and kind in ("crew", "example", "game")):
        return path
    return path.with_name(path.name + (".xlsx" if kind == "game" else ".yaml"))


@click.command(cls=flags.Command)
@click.argument(
    "kind",
    type=click.Choice(
        ["crew", "collection", "ruleset", "theme", "conversion", "scenario", "campaign"]
    ),
    required=False,
)
@click.option("-o", "--output", type=flags.PATH, metavar="FILE", help="Write it there, as UTF-8.")
def schema(kind: str | None, output: Path | None) -> None:
    """Print JSON Schema, for completion in an editor."""
    from cardgen.api.starters import json_schema, write_schema

    reporter = Reporter("text")
    with reporter.catching():
        if output:
            write_schema(kind, output)
            say(f"Wrote {output}")
        else:
            say_json(json_schema(kind))
    sys.exit(reporter.conclude())


@click.command(cls=flags.Command)
@click.argument("folder", type=flags.PATH, default=".", metavar="[DIR]")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=BUILDER_PORT,
    help=f"{BUILDER_PORT}; 0 takes any free port.",
)
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
@flags.printing()
def serve(folder: Path, port: int, browser: bool, **printing: Any) -> None:
    """Build the crews in a folder by clicking, in your browser.

    Print options given here apply to downloads, unless the page chooses otherwise.
    """
    import webbrowser

    from cardgen.web.access import address, address_to_open, kept_secret
    from cardgen.web.server import listen

    reporter = Reporter("text")
    with reporter.catching():
        server = listen(folder, port, PrintOptions(**printing), secret := kept_secret())
        say(f"The crew builder for {folder} is at {address(server.port, secret)}")
        tell("Ctrl-C stops it.")
        if browser and sys.stdout.isatty():
            webbrowser.open(address_to_open(server.port, secret))
        server.run()
    sys.exit(reporter.conclude())
