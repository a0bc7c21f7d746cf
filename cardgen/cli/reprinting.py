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
    from cardgen.api.reprints import LeftOut, Reprint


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
    from cardgen.api.reprints import Ledger, reprint_of

    reporter, options = Reporter(form, strict), PrintOptions(**printing)
    show = tell if reporter.is_json else say
    fields: dict[str, list[object]] = {"changes": [], "left_out": [], "written": []}
    crews = crews_in(paths, output, reporter)
    reporter.show((clashes := name_clashes(crews)).values())
    for path in (each for each in crews if each not in clashes):
        with reporter.catching():
            reporter.show((ledger := Ledger(output)).problems)
            job = reprint_of(path, ledger, since, parts, rules, theme)
            pdf, found = job.pdf(options, allow_illegal)
            reporter.show(found)
            is_refused = strict and has_warnings(found)
            files, notes = job.write(pdf) if job.changes and not is_refused else ([], [])
            tell_notes([*job.notes, *notes])
            _show(path, job, show)
            fields["left_out"] += report_left_out(job.left_out, show)
            fields["changes"] += (
                {"file": str(path), "part": entry.part, "name": entry.name, "change": change}
                | {"details": details, "old_code": old.code if old else ""}
                for entry, change, details, old in job.changes
            )
            fields["written"] += map(str, files)
            for file in files:
                show(f"Wrote {file}")
    sys.exit(reporter.conclude(**fields))


def _show(path: Path, job: "Reprint", show: Callable[..., None]) -> None:
    if not job.changes:
        show(f"{path}: nothing has changed since edition {job.old.code}.")
        return
    show(f"{path}: edition {' → '.join(dict.fromkeys((job.old.code, job.new.code)))}", bold=True)
    for heading, lines in job.summary:
        show(f"{heading}:", bold=True)
        for line in lines:
            show(f"  {line}")


def report_left_out(found: "list[LeftOut]", show: Callable[..., None]) -> list[object]:
    """Tells the user, and returns the same for JSON."""
    from cardgen.api.reprints import left_out_in_words

    for line in left_out_in_words(found):
        show(line)
    return [
        {"part": entry.part, "name": entry.name, "code": entry.code, "in": pdf and str(pdf)}
        for entry, pdf in found
    ]
