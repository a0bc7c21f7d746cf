"""build and check."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import flags
from cardgen.cli.console import Reporter, plural, progress, say, tell, tell_notes
from cardgen.diagnostics import Diagnostic, whole_file
from cardgen.options import PrintOptions

if TYPE_CHECKING:
    from cardgen.api.batches import Batch, BuildOutcome, Found


def crews_in(paths: Sequence[Path], output: Path | None, reporter: Reporter) -> list[Path]:
    from cardgen.api.batches import find_crews

    return _announced(find_crews(paths, output), paths, reporter)


def _announced(
    found: "Found", paths: Sequence[Path], reporter: Reporter, also_used: Sequence[Path] = ()
) -> list[Path]:
    """The crews, once the user has been told what was passed over."""
    used = set(map(os.path.realpath, (*found.crews, *also_used)))
    for path, reason in found.passed_over:
        if os.path.realpath(path) not in used:
            tell(f"note: passed over {path}: {reason}")
    if not found.crews and not also_used:
        hint = "A crew is a .yaml file with 'models'. 'cardgen new' writes one."
        reporter.show(
            [Diagnostic.at(whole_file(paths[0]), "no-crews", "there are no crews here", hint)]
        )
    return found.crews


@click.command(cls=flags.Command)
@click.argument("paths", nargs=-1, required=True, type=flags.PATH, metavar="PATH...")
@flags.output
@flags.only()
@click.option("--split", is_flag=True, help="A file for each part.")
@click.option(
    "--model", "models", multiple=True, metavar="NAME", help="Only this model's cards; may repeat."
)
@flags.faction
@flags.keyword
@flags.rules
@flags.allow_illegal
@flags.theme
@flags.printing()
@click.option("-j", "--jobs", type=click.IntRange(1), help="Crews to build at once (all cores).")
@click.option("--force", is_flag=True, help="Rebuild even what is up to date.")
@click.option("--watch", is_flag=True, help="Rebuild whenever a file is saved.")
@flags.strict
@flags.formats("github")
def build(
    paths: tuple[Path, ...],
    output: Path,
    parts: tuple[str, ...] | None,
    split: bool,
    models: tuple[str, ...],
    factions: tuple[str, ...],
    keywords: tuple[str, ...],
    rules: str | None,
    allow_illegal: bool,
    theme: str | None,
    jobs: int | None,
    force: bool,
    watch: bool,
    strict: bool,
    form: str,
    **printing: Any,
) -> None:
    """Print crew files, or every crew in a folder, as PDF kits.

    A collection is printed as a catalogue, with a stat card for each figure.
    A campaign is printed as its chronicle.
    """
    from cardgen.api import batches

    settings = batches.BuildSettings(
        PrintOptions(**printing),
        rules,
        theme,
        parts,
        models,
        split,
        allow_illegal,
        factions,
        keywords,
    )
    batch = batches.Batch(output, settings, jobs, force, strict, watch)
    if not watch:
        sys.exit(_build_once(paths, batch, form)[0])

    def rebuild() -> list[str]:
        nonlocal batch
        _, outcomes = _build_once(paths, batch, form)
        batch = batch._replace(force=False)
        tell("Watching for changes. Ctrl-C stops.")
        return [name for outcome in outcomes for name in outcome.inputs]

    batches.watch(paths, output, rebuild)


def _build_once(
    paths: Sequence[Path], batch: "Batch", form: str
) -> "tuple[int, list[BuildOutcome]]":
    from cardgen.api.batches import build_all, find_crews, has_gallery, write_gallery

    reporter, has_folder = Reporter(form, batch.strict), any(path.is_dir() for path in paths)
    found, outcomes = find_crews(paths, batch.output), []
    campaigns = [each for each in found.of_kind("campaign") if each not in found.crews]
    crews = [*_announced(found, paths, reporter, campaigns), *campaigns]
    with_gallery = has_folder or has_gallery(batch.output)
    pdfs: dict[str, list[str]] = {"built": [], "unchanged": [], "failed": []}
    with (
        reporter.catching(),
        progress("Building", len(crews)) as advance,
        closing(build_all(crews, batch, with_gallery)) as finished,
    ):
        for outcome in finished:
            outcomes.append(outcome)
            reporter.show(outcome.diagnostics)
            tell_notes(outcome.notes)
            pdfs[outcome.status] += [str(batch.output / name) for name in outcome.pdfs]
            if outcome.status != "unchanged" and not sys.stderr.isatty():
                tell(f"[{len(outcomes)}/{len(crews)}] {outcome.status} {outcome.crew}")
            advance()
        if with_gallery:
            # A mistyped name is not a crew, and so has no place on the page.
            real = [outcome for outcome in outcomes if outcome.crew.exists()]
            reporter.show(write_gallery(real, batch.output, keep_others=not has_folder))
    if not reporter.is_json:
        for path in pdfs["built"]:
            say(f"Wrote {path}")
    counts = Counter(outcome.status for outcome in outcomes)
    summary = (
        f"{counts['built']} built, {counts['unchanged']} up to date, {counts['failed']} failed"
    )
    chronicles = sum(each.crew in campaigns or each.is_campaign for each in outcomes)
    kinds = {"crew": len(crews) - chronicles, "campaign": chronicles}
    what = " and ".join(plural(count, kind) for kind, count in kinds.items() if count)
    tell(f"{what or '0 crews'}: {summary}.")
    return reporter.conclude(written=pdfs["built"], unchanged=pdfs["unchanged"]), outcomes


@click.command(cls=flags.Command)
@click.argument("paths", nargs=-1, required=True, type=flags.PATH, metavar="PATH...")
@flags.rules
@flags.theme
@flags.printing()
@flags.strict
@flags.formats("github")
def check(
    paths: tuple[Path, ...],
    rules: str | None,
    theme: str | None,
    strict: bool,
    form: str,
    **printing: Any,
) -> None:
    """Find all that build would refuse, and write nothing.

    In a folder, this covers every other kind of file too.
    """
    from cardgen.api.batches import find_crews
    from cardgen.api.checking import check_all, shared_files

    reporter = Reporter(form, strict)
    found = find_crews(paths, Path("output"))
    shared = shared_files(found)
    crews = _announced(found, paths, reporter, [each.path for each in shared])
    count = len(crews) + len(shared)
    with progress("Checking", count) as advance, reporter.catching():
        for diagnostics in check_all(crews, shared, rules, theme, PrintOptions(**printing)):
            reporter.show(diagnostics)
            advance()
    tell(f"Checked {plural(count, 'file')}: {reporter.counts}.")
    sys.exit(reporter.conclude())
