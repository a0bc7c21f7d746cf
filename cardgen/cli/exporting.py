"""export and calibrate."""

import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, plural, progress, say, tell
from cardgen.options import EXPORT_BLEEDS, PrintOptions
from cardgen.parts import CARD_PARTS

_FACES_PER_PROGRESS_LINE = 20


@click.command()
@click.argument("crew", type=flags.PATH)
@click.option(
    "--to",
    "target",
    type=click.Choice(list(EXPORT_BLEEDS), case_sensitive=False),
    required=True,
    help="Plain images, MakePlayingCards, The Game Crafter or Tabletop Simulator.",
)
@flags.output
@flags.only(CARD_PARTS)
@click.option("--base-url", metavar="URL", help="tts: where you will put the sheets online.")
@flags.rules
@flags.allow_illegal
@flags.theme
@flags.printing("card_size", "low_ink")
@flags.formats()
def export(
    crew: Path,
    target: str,
    output: Path,
    parts: tuple[str, ...] | None,
    base_url: str | None,
    rules: str | None,
    allow_illegal: bool,
    theme: str | None,
    form: str,
    **printing: Any,
) -> None:
    """Write a crew's cards as images, in DIR/<crew>/<target>."""
    from cardgen.api.exports import prepare_export

    reporter, folder, written, drawn = Reporter(form), output / crew.stem / target, [], 0
    with reporter.catching():
        options = PrintOptions(**printing)
        job = prepare_export(crew, target, parts, rules, theme, options, allow_illegal)
        reporter.show(job.diagnostics)
        with progress("Exporting", job.face_count) as move_bar:

            def advance() -> None:
                nonlocal drawn
                drawn += 1
                move_bar()
                if drawn % _FACES_PER_PROGRESS_LINE == 0 and not sys.stderr.isatty():
                    tell(f"[{drawn}/{job.face_count}] faces drawn")

            written = job.write(folder, base_url, advance)
        if not reporter.is_json:
            say(f"Wrote {plural(len(written), 'file')} in {folder}")
        if older := set(folder.glob("*.png")) - set(written):
            tell(
                f"note: the folder also holds {plural(len(older), 'image')} from an earlier export"
            )
        if target == "tts" and not base_url:
            tell("note: for other players to see the cards, put them online and give --base-url")
    sys.exit(reporter.conclude(written=list(map(str, written))))


@click.command()
@flags.output
@flags.printing("paper", "flip", "back_offset")
@click.option("--landscape", is_flag=True, help="For sheets of cards that lie sideways.")
def calibrate(output: Path, landscape: bool, **printing: Any) -> None:
    """Print a two-sided sheet from which to read --back-offset."""
    from cardgen.api.building import write_calibration_sheet

    reporter = Reporter("text")
    with reporter.catching():
        path = output if output.suffix.lower() == ".pdf" else output / "calibrate.pdf"
        write_calibration_sheet(path, PrintOptions(**printing), landscape)
        say(f"Wrote {path}")
    sys.exit(reporter.conclude())
