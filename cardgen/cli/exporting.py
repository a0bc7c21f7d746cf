"""export and calibrate."""

import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags, sharing
from cardgen.cli.console import Reporter, plural, progress, say, tell, tell_notes
from cardgen.options import EXPORT_BLEEDS, PrintOptions
from cardgen.parts import CARD_PARTS

if TYPE_CHECKING:
    from cardgen.api.exports import Export

_FACES_PER_PROGRESS_LINE = 20


@click.command(cls=flags.Command)
@click.argument("crew", type=flags.PATH)
@click.option(
    "--to",
    "targets",
    multiple=True,
    type=click.Choice([*EXPORT_BLEEDS, "phone"], case_sensitive=False),
    required=True,
    help="Plain images, MakePlayingCards, The Game Crafter, Tabletop Simulator or a phone.",
)
@flags.output
@flags.only(CARD_PARTS)
@flags.faction
@flags.keyword
@click.option("--base-url", metavar="URL", help="tts: where you will put the sheets online.")
@sharing.options
@flags.rules
@flags.allow_illegal
@flags.theme
@flags.printing("card_size", "low_ink")
@flags.formats()
def export(
    crew: Path,
    targets: tuple[str, ...],
    output: Path,
    parts: tuple[str, ...] | None,
    factions: tuple[str, ...],
    keywords: tuple[str, ...],
    base_url: str | None,
    share: bool,
    port: int | None,
    host: str | None,
    rules: str | None,
    allow_illegal: bool,
    theme: str | None,
    form: str,
    **printing: Any,
) -> None:
    """Write the cards of a crew or collection as images, in DIR/<crew>/<target>.

    For a phone, they are one page: DIR/<crew>.html. An iPhone needs --share to run it.
    """
    from cardgen.api.exports import prepare_export, prepare_phone_export

    sharing.check_options(share, host, port)
    if share and "phone" not in targets:
        raise click.UsageError("--share goes with --to phone.")
    reporter, options, written = Reporter(form), PrintOptions(**printing), []
    html, url, serve = b"", None, None
    for target in dict.fromkeys(targets):
        with reporter.catching():
            if target == "phone":
                page = prepare_phone_export(crew, rules, theme, allow_illegal, factions, keywords)
                reporter.show(page.diagnostics)
                path = output / f"{crew.stem}.html"
                tell_notes(page.write(path))
                written.append(path)
                html = page.html
                if not reporter.is_json:
                    say(f"Wrote {path}")
                continue
            job = prepare_export(
                crew, target, parts, rules, theme, options, allow_illegal, factions, keywords
            )
            reporter.show(job.diagnostics)
            folder = output / crew.stem / target
            files, notes = _write_with_progress(job, folder, base_url)
            written += files
            if not reporter.is_json:
                say(f"Wrote {plural(len(files), 'file')} in {folder}")
            tell_notes(notes)
    if share and html:
        with reporter.catching():
            url, serve = sharing.start_page(html, host, port, tell if reporter.is_json else say)
    code = reporter.conclude(written=list(map(str, written)), shared=url)
    if serve:
        serve()
    sys.exit(code)


def _write_with_progress(
    job: "Export", folder: Path, base_url: str | None
) -> tuple[list[Path], list[str]]:
    if sys.stderr.isatty():
        with progress("Exporting", job.face_count) as advance:
            return job.write(folder, base_url, advance)
    drawn = count(1)

    def tell_now_and_then() -> None:
        if (number := next(drawn)) % _FACES_PER_PROGRESS_LINE == 0:
            tell(f"[{number}/{job.face_count}] faces drawn")

    return job.write(folder, base_url, tell_now_and_then)


@click.command(cls=flags.Command)
@flags.output
@flags.printing("paper", "flip", "back_offset")
@click.option("--landscape", is_flag=True, help="For a --paper wider than it is tall.")
def calibrate(output: Path, landscape: bool, **printing: Any) -> None:
    """Print a two-sided sheet from which to read --back-offset."""
    from cardgen.api.kits import write_calibration_sheet

    reporter = Reporter("text")
    with reporter.catching():
        path = output if output.suffix.lower() == ".pdf" else output / "calibrate.pdf"
        tell_notes(write_calibration_sheet(path, PrintOptions(**printing), landscape))
        say(f"Wrote {path}")
    sys.exit(reporter.conclude())
