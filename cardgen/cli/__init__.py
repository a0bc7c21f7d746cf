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
    odds,
    picking,
    reprinting,
    starting,
)
from cardgen.cli.console import prepare_streams, safe, tell
from cardgen.diagnostics import BadValue

_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cardgen")
def cardgen() -> None:
    """Check, price and print crews for Faux-Malifaux.

    Start with 'cardgen new', then 'cardgen build my-crew.yaml'. Or click, with 'cardgen serve'.
    To list your figures in a spreadsheet, start with 'cardgen new shelf.xlsx'.
    """


for command in (
    starting.new,
    building.build,
    reprinting.reprint,
    building.check,
    costs.cost,
    collections.list_models,
    collections.convert,
    odds.odds,
    fights.matchup,
    picking.pick,
    starting.serve,
    exporting.export,
    exporting.calibrate,
    starting.schema,
):
    cardgen.add_command(command)


def main() -> None:
    prepare_streams()
    # A build makes many small objects and almost no cycles, so looking for them often is waste.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)  # This skips the last collection, at exit.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Temporary files are then removed.
    try:
        cardgen(prog_name="cardgen")
    except Exception as error:
        if os.environ.get("CARDGEN_DEBUG"):
            raise
        if isinstance(error, OSError):
            tell(f"error: {error}")
        else:
            tell(f"This is a fault in cardgen, not in your files: {error!r}")
            tell("Please report it. CARDGEN_DEBUG=1 shows the details.")
        sys.exit(1)
