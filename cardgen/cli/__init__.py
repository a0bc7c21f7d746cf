"""The command line: a thin shell over `api`. Commands import what they need when they run."""

import atexit
import gc
import os
import signal
import sys
from typing import Any

import click

from cardgen import __version__
from cardgen.cli import (
    building,
    collections,
    costs,
    exporting,
    fights,
    games,
    odds,
    picking,
    playtests,
    recording,
    reprinting,
    starting,
)
from cardgen.cli.console import prepare_streams, safe, tell
from cardgen.diagnostics import BadValue

_INTERRUPTED = 130


# What --help lists. A command's own help is too long for one line.
_JOBS: dict[str, dict[click.Command, str]] = {
    "List your figures": {
        starting.new: "Start a crew or a spreadsheet, or copy an example to edit.",
        collections.convert: "Turn another game's cards into models, or change a file's kind.",
        collections.list_models: "Show a collection, with one line for each model.",
    },
    "Make a crew": {
        starting.serve: "Build crews by clicking, in your browser.",
        picking.pick: "Propose crews from a collection, to a budget.",
        costs.cost: "Show what each model costs, and why.",
        building.check: "Find mistakes and broken rules, and write nothing.",
    },
    "Print and play": {
        games.game: "Make all that two players need, on paper and for a phone.",
        recording.record: "Add a game to two crews' campaign, with its scars and advances.",
        building.build: "Print the whole kit of a crew, or of each in a folder.",
        reprinting.reprint: "Print only the cards and pages that have changed.",
        exporting.export: "Write cards for a phone, a print shop or Tabletop Simulator.",
        exporting.calibrate: "Print a sheet for lining up fronts and backs.",
    },
    "Weigh fights and rules": {
        odds.odds: "Give the exact odds of one roll.",
        fights.matchup: "Forecast a fight between crews, and advise how to even it.",
        playtests.playtest: "Show what a change of rule does to your games.",
    },
    "Set up an editor": {
        starting.schema: "Print JSON Schema, for completion as you type.",
    },
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for job, commands in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(f"{each.name:{width}}", summary) for each, summary in commands.items()]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadValue as bad:
            raise click.UsageError(safe(str(bad))) from None
        except click.UsageError as error:
            raise click.UsageError(safe(error.format_message()), error.ctx) from None
        except KeyboardInterrupt:
            tell("Stopped.")
            sys.exit(_INTERRUPTED)


@click.group(
    cls=_Commands,
    commands=[command for commands in _JOBS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="'cardgen COMMAND --help' says more about each.",
)
@click.version_option(__version__, prog_name="cardgen")
def cardgen() -> None:
    """Check, price and print crews for Faux-Malifaux.

    Start with 'cardgen new', then 'cardgen build my-crew.yaml'. Or click, with 'cardgen serve'.
    To start from a box of figures, try 'cardgen new figures.xlsx --from roles'.
    """


def main() -> None:
    run(cardgen)


def run(command: click.Command) -> None:
    prepare_streams()
    # A build makes many small objects and almost no cycles, so looking for them often is waste.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # This skips the last collection, at exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Temporary files are then removed.
    try:
        command(prog_name="cardgen")
    except Exception as error:
        if os.environ.get("CARDGEN_DEBUG"):
            raise
        if isinstance(error, OSError):
            tell(f"error: {error}")
        else:
            tell(f"This is a fault in cardgen, not in your files: {error!r}")
            tell("Please report it. CARDGEN_DEBUG=1 shows the details.")
        sys.exit(1)
