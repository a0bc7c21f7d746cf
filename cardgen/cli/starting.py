"""new, schema and serve: ways to start a crew."""

import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, say, say_json, tell
from cardgen.options import PrintOptions


@click.command(cls=flags.Command)
@click.argument("path", type=flags.PATH, required=False, metavar="[FILE]")
@click.option("--example", metavar="NAME", help="Copy an example crew or collection.")
@click.option("--ruleset", metavar="NAME", help="Copy faux-malifaux, supers or measured.")
@click.option("--theme", metavar="NAME", help="Copy gothic, comic or large-print.")
@click.option("--list", "show_list", is_flag=True, help="Name the examples.")
def new(
    path: Path | None, example: str | None, ruleset: str | None, theme: str | None, show_list: bool
) -> None:
    """Write a short crew to edit, or a copy of an example, ruleset or theme.

    A FILE that ends in .xlsx or .csv is a spreadsheet to list your figures in.
    """
    from cardgen.api import starters

    if sum(name is not None for name in (example, ruleset, theme)) > 1:
        raise click.UsageError("Give only one of --example, --ruleset and --theme.")
    if show_list:
        for name in starters.examples():
            say(name)
        return
    usual = Path(example or ("my-rules" if ruleset else "my-theme" if theme else "my-crew"))
    path = path / usual if path and path.is_dir() else path or usual
    is_sheet = starters.is_spreadsheet(path) and not (ruleset or theme)
    if path.suffix.lower() not in (".yaml", ".yml") and not is_sheet:
        path = path.with_name(f"{path.name}.yaml")
    reporter = Reporter("text")
    with reporter.catching():
        if example:
            written = starters.copy_example(example, path)
        elif ruleset:
            written = starters.copy_ruleset(ruleset, path)
        elif theme:
            written = starters.copy_theme(theme, path)
        else:
            written = starters.starter_sheet(path) if is_sheet else starters.starter_crew(path)
        for each in written:
            say(f"Wrote {each}")
        flag = "CREW --rules " if ruleset else "CREW --theme " if theme else ""
        tell(f"Edit it, then: cardgen build {flag}{path}")
    sys.exit(reporter.conclude())


@click.command(cls=flags.Command)
@click.argument(
    "kind", type=click.Choice(["crew", "collection", "ruleset", "theme"]), required=False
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
    "--port", type=click.IntRange(0, 65535), default=8650, help="8650; 0 takes any free port."
)
@click.option("--browser/--no-browser", default=True, help="Whether to open the page.")
@flags.printing()
def serve(folder: Path, port: int, browser: bool, **printing: Any) -> None:
    """Build the crews in a folder by clicking, in your browser.

    Print options given here apply to downloads, unless the page chooses otherwise.
    """
    import webbrowser

    from cardgen.web.server import listen

    reporter = Reporter("text")
    with reporter.catching():
        url, run = listen(folder, port, PrintOptions(**printing))
        say(f"The crew builder for {folder} is at {url}")
        tell("Ctrl-C stops it.")
        if browser and sys.stdout.isatty():
            webbrowser.open(url)
        run()
    sys.exit(reporter.conclude())
