"""Building many crews into one folder: only what has changed, and on past any that fail."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.batch.build_cache import BuildCache, CachedBuild
from cardgen.batch.jobs import BuildSettings, BuiltFiles, preview_name, produce
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors, has_warnings, whole_file
from cardgen.editions.history import Coverage, History
from cardgen.files.writing import replace_outputs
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
    for crew in crews:
        entry = None if batch.force else build_cache.current(crew, batch.settings)
        history = History(batch.output, crew) if entry else None
        if crew in clashes:
            yield BuildOutcome(crew, "failed", (clashes[crew],))
        elif (
            not (entry and history)
            or (for_gallery and preview_name(crew) not in entry.outputs)
            or entry.summary["edition"] not in history.codes
            or not (batch.is_watching or history.ends_with(entry.summary["record"]))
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
                yield _deliver(crew, built, batch, build_cache)
    finally:
        with suppress(CardgenError):  # A lost cache only makes the next build slower.
            build_cache.save()


def _remember(crew: Path, built: BuiltFiles, batch: Batch) -> None:
    coverage: Coverage = (
        "draft" if batch.is_watching else "whole" if built.summary["is_whole"] else "partial"
    )
    assert built.edition  # Only a build with errors has none.
    History(batch.output, crew).add_build(built.edition, coverage)


def _deliver(crew: Path, built: BuiltFiles, batch: Batch, build_cache: BuildCache) -> BuildOutcome:
    found, inputs = built.diagnostics, tuple(built.inputs)
    if has_errors(found) or (batch.strict and has_warnings(found)):
        return BuildOutcome(crew, "failed", found, inputs, name=built.summary["name"])
    pdf = f"{crew.stem}.pdf"
    was_whole = (batch.output / pdf).is_file() and build_cache.may_be_whole_kit(crew, pdf)
    try:
        notes = replace_outputs({batch.output / name: data for name, data in built.files.items()})
        _remember(crew, built, batch)
    except CardgenError as error:
        return BuildOutcome(
            crew, "failed", found + error.diagnostics, inputs, name=built.summary["name"]
        )
    if was_whole and not built.summary["is_whole"] and not batch.settings.split:
        notes.append(
            f"{batch.output / pdf} held the whole kit, and now holds only what you chose. "
            "To keep both, build into another folder with -o"
        )
    if batch.settings.split:
        # A part that has become empty must not leave its old cards behind.
        for part in batch.settings.parts or (MODEL_PARTS if batch.settings.models else PARTS):
            name = f"{crew.stem}/{part}.pdf"
            if name not in built.files and build_cache.wrote(crew, name):
                with suppress(OSError):
                    (batch.output / name).unlink()
    entry = build_cache.record(crew, batch.settings, built)
    return BuildOutcome(crew, "built", found, inputs, entry, notes=notes)
