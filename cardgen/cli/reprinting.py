"""reprint."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.building import crews_in
from cardgen.cli.console import Reporter, say, tell, tell_notes
from cardgen.diagnostics import has_warnings
from cardgen.options import PrintOptions

if TYPE_CHECKING:
    from cardgen.api.reprints import Reprint


@click.command(cls=flags.Command)
@click.argument("paths", nargs=-1, required=True, type=flags.PATH, metavar="CREW...")
@click.option(
    "--since",
    metavar="EDITION|OLD.pdf",
    help="The code on your roster, or the PDF that you printed (the newest printing of each card).",
)
@flags.output
@flags.only()
@flags.rules
@flags.allow_illegal
@flags.theme
@flags.printing()
@flags.strict
@flags.formats()
def reprint(
    paths: tuple[Path, ...],
    since: str | None,
    output: Path,
    parts: tuple[str, ...] | None,
    rules: str | None,
    allow_illegal: bool,
    theme: str | None,
    strict: bool,
    form: str,
    **printing: Any,
) -> None:
    """Print only the cards and pages that have changed.

    They are written to DIR/<crew>-reprint.pdf.
    """
    from cardgen.api.batches import name_clashes
    from cardgen.api.reprints import reprint_of

    reporter, options = Reporter(form, strict), PrintOptions(**printing)
    changes, written = list[dict[str, object]](), list[str]()
    crews = crews_in(paths, output, reporter)
    reporter.show((clashes := name_clashes(crews)).values())
    for path in (each for each in crews if each not in clashes):
        with reporter.catching():
            job = reprint_of(path, output, since, parts, rules, theme)
            pdf, found = job.pdf(options, allow_illegal)
            reporter.show(found)
            tell_notes(job.notes)
            shown = ("part", "name", "change", "details", "old_code")
            changes += (
                {"file": str(path)} | {key: getattr(each, key) for key in shown}
                for each in job.changes
            )
            _show(path, job, tell if reporter.is_json else say)
            if strict and has_warnings(found):
                continue
            if pdf:
                target = output / f"{path.stem}-reprint.pdf"
                tell_notes(job.write(pdf, target))
                written.append(str(target))
                (tell if reporter.is_json else say)(f"Wrote {target}")
            elif job.changes:
                job.remember()
    sys.exit(reporter.conclude(changes=changes, written=written))


def _show(path: Path, job: "Reprint", write: Callable[..., None]) -> None:
    if not job.changes:
        write(f"{path}: nothing has changed since edition {job.old.code}.")
        return
    write(f"{path}: edition {job.old.code} → {job.new.code}", bold=True)
    for heading, lines in job.summary:
        write(f"{heading}:", bold=True)
        for line in lines:
            write(f"  {line}")
