"""Building many crews into one folder: only what has changed, and on past any that fail."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.batch.build_cache import BuildCache, CachedBuild
from cardgen.batch.jobs import BuildSettings, BuiltFiles, preview_name, produce
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors, has_warnings, whole_file
from cardgen.ledger.holdings import DRAFT
from cardgen.ledger.ledger import Ledger
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.workers import map_in_workers


class BuildOutcome(NamedTuple):
    crew: Path
    status: Literal["built", "unchanged", "failed"]
    diagnostics: tuple[Diagnostic, ...]
    inputs: tuple[str, ...] = ()
    entry: CachedBuild | None = None
    name: str = ""  # of a crew that failed, if it could be read
    notes: Sequence[str] = ()  # about the output folder

    @property
    def is_campaign(self) -> bool:
        return self.entry is not None and "standings" in self.entry.summary

    @property
    def pdfs(self) -> list[str]:
        """Relative to the output folder."""
        return [name for name in self.entry.outputs if name.endswith(".pdf")] if self.entry else []


class Batch(NamedTuple):
    output: Path
    settings: BuildSettings
    jobs: int | None = None
    force: bool = False
    strict: bool = False
    is_watching: bool = False


def name_clashes(crews: Sequence[Path]) -> dict[Path, Diagnostic]:
    """Names that differ only by case clash too, as they do on Windows and macOS."""
    by_stem = defaultdict(list)
    for crew in filter(os.path.exists, crews):
        by_stem[unicodedata.normalize("NFC", crew.stem).casefold()].append(crew)
    clashes = {}
    for same in by_stem.values():
        for crew in same if len(same) > 1 else ():
            other = next(other for other in same if other != crew)
            message = f"this crew and {other} would both write {crew.stem}.pdf"
            clashes[crew] = Diagnostic.at(whole_file(crew), "same-output", message, "Rename one.")
    return clashes


def build_all(
    crews: Sequence[Path], batch: Batch, for_gallery: bool
) -> Generator[BuildOutcome, None, None]:
    build_cache, clashes, stale = BuildCache(batch.output), name_clashes(crews), []
    ledger = cache(partial(Ledger, batch.output))  # If it cannot be opened, each crew says so.
    for crew in crews:
        entry = None if batch.force else build_cache.current(crew, batch.settings)
        if crew in clashes:
            yield BuildOutcome(crew, "failed", (clashes[crew],))
        elif (
            not entry
            or (for_gallery and preview_name(crew) not in entry.outputs)
            or not _is_recorded(crew, entry, batch, ledger)
        ):
            stale.append(crew)
        elif batch.strict and has_warnings(entry.diagnostics):
            yield BuildOutcome(
                crew, "failed", entry.diagnostics, tuple(entry.inputs), name=entry.summary["name"]
            )
        else:
            yield BuildOutcome(crew, "unchanged", entry.diagnostics, tuple(entry.inputs), entry)
    work = partial(produce, settings=batch.settings, for_gallery=for_gallery)
    try:
        with closing(map_in_workers(work, stale, batch.jobs)) as results:
            for crew, built in zip(stale, results, strict=True):
                yield _deliver(crew, built, batch, build_cache, ledger)
    finally:
        with suppress(CardgenError):  # A lost cache only makes the next build slower.
            build_cache.save()


def _deliver(
    crew: Path,
    built: BuiltFiles,
    batch: Batch,
    build_cache: BuildCache,
    ledger: Callable[[], Ledger],
) -> BuildOutcome:
    found, inputs, settings = built.diagnostics, tuple(built.inputs), batch.settings
    if has_errors(found) or (batch.strict and has_warnings(found)):
        return BuildOutcome(crew, "failed", found, inputs, name=built.summary["name"])
    # A part that has become empty must not leave its old cards behind.
    parts = settings.parts or (MODEL_PARTS if settings.models else PARTS)
    names = (f"{crew.stem}/{part}.pdf" for part in parts if settings.split)
    emptied = {n: b"" for n in names if n not in built.files and build_cache.wrote(crew, n)}
    build = DRAFT if batch.is_watching else built.summary["record"]
    try:
        notes = ledger().write_kit(crew, built.shelf, built.edition, built.files | emptied, build)
    except CardgenError as error:
        return BuildOutcome(
            crew, "failed", found + error.diagnostics, inputs, name=built.summary["name"]
        )
    while ledger().problems:
        found += (ledger().problems.pop(),)
    entry = build_cache.record(crew, settings, built)
    return BuildOutcome(crew, "built", found, inputs, entry, notes=notes)


def _is_recorded(
    crew: Path, entry: CachedBuild, batch: Batch, ledger: Callable[[], Ledger]
) -> bool:
    """Whether this build is still the last thing that was printed of the crew."""
    with suppress(CardgenError):
        if batch.is_watching:
            return entry.summary["edition"] in ledger().codes(crew)
        return ledger().ends_with(crew, entry.summary["record"])
    return False
