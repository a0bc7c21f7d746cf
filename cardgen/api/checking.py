"""Checking files without writing anything."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report, whole_file
from cardgen.editions.records import Selection
from cardgen.files.crews import Reading, read_crew
from cardgen.files.discovery import Found
from cardgen.files.disk import Disk
from cardgen.files.formats.common import KINDS
from cardgen.files.formats.rulesets import stock_goals
from cardgen.files.printables import read_printable
from cardgen.kit.loading import Location, load_rules, load_theme, name_of
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.workers import map_in_workers


def check(
    path: Location,
    *,
    rules: Location | None = None,
    theme: Location | None = None,
    options: PrintOptions | None = None,
) -> tuple[Diagnostic, ...]:
    """All that `build` would refuse or warn of, and a note if a crew is far underpriced.

    Takes every other kind of file too.
    """
    reading = read_printable(Path(path), Disk(), name_of(rules), name_of(theme))
    return _check_reading(reading, path, rules, options)


def _check_reading(
    reading: Reading, path: Location, rules: Location | None, options: PrintOptions | None
) -> tuple[Diagnostic, ...]:
    if reading.kind == "conversion":
        from cardgen.api.conversions import check_conversion

        return check_conversion(Path(path), name_of(rules))
    is_not_a_crew = reading.kind in ("ruleset", "theme")
    if not (reading.crew or reading.other or reading.pictures or is_not_a_crew):
        return reading.diagnostics  # refused outright, so there is no need of the PDF libraries
    from cardgen.analysis.underpricing import note_underpricing
    from cardgen.kit.drawing import as_crews_problem, printable
    from cardgen.kit.printable_kit import PrintableKit

    try:
        with as_crews_problem(whole_file(path)):
            if is_not_a_crew:
                sample = _sample_using(Path(path), reading.kind, rules)
                has_own_goals = sample.rules.goals != stock_goals()
                parts = ("goals", "reference") if has_own_goals else ("reference",)
                kit = PrintableKit(sample, Selection(parts))
            else:
                kit = PrintableKit(printable(reading), options=options)
            kit.pdf()  # Some faults show only when the kit is drawn.
        report = Report(kit.diagnostics)
        if isinstance(kit.printable, LoadedCrew) and not kit.printable.is_collection:
            hired = [each.unmarked for each in kit.printable.models]
            note_underpricing(hired, kit.printable.rules, report)
        return report.diagnostics
    except CardgenError as error:
        return error.diagnostics


def _sample_using(path: Path, kind: str, rules: Location | None) -> LoadedCrew:
    """A crew with no models, on which to try a ruleset or theme."""
    report = Report()
    ruleset = load_rules(path if kind == "ruleset" else rules, report)
    theme = load_theme(str(path) if kind == "theme" else ruleset.theme, report)
    start = Place(Disk().source(path))
    sample = LoadedCrew(
        name="",
        models=(),
        rules=ruleset,
        theme=theme,
        places={"name": start},
        sources=(start, theme.reference),
    )
    return replace(sample, file_problems=report.diagnostics)


def ruleset_warnings(rules: Location | None) -> tuple[Diagnostic, ...]:
    """Raises `CardgenError` if the ruleset has mistakes."""
    load_rules(rules, report := Report())
    return report.diagnostics


class ToCheck(NamedTuple):
    """`crews_rules` are those of the crews that name the file as their collection, if any do."""

    path: Path
    crews_rules: Sequence[str | None] = ()
    is_built: bool = False


def shared_files(found: Found) -> list[ToCheck]:
    """All in a folder but its crews: the files that say their kind, and the crews' collections."""
    files = {
        os.path.realpath(each): ToCheck(each, is_built=kind == "campaign")
        for kind in KINDS
        for each in found.of_kind(kind)
    }
    for path, rules in found.collections.items():
        if os.path.isfile(path):  # If it is not, its crews say so.
            files[os.path.realpath(path)] = ToCheck(path, list(dict.fromkeys(rules)))
    crews = set(map(os.path.realpath, found.crews))
    return [each for name, each in files.items() if name not in crews]


def _check_file(
    file: ToCheck, rules: str | None, theme: str | None, options: PrintOptions
) -> tuple[Diagnostic, ...]:
    if not file.crews_rules:
        return check(file.path, rules=rules, theme=theme, options=options)
    read = partial(read_crew, file.path, theme=theme, kind="collection")
    reading = read(Disk(), rules)
    if not rules and reading.root and not reading.root.peek_text("rules"):
        # With no rules of its own, it need only be sound under those of one of its crews.
        readings = (read(Disk(), each) if each else reading for each in file.crews_rules)
        reading = min(readings, key=lambda it: sum(n.severity == "error" for n in it.diagnostics))
    return _check_reading(reading, file.path, rules, options)


def check_all(
    crews: Sequence[Path],
    shared: Sequence[ToCheck],
    rules: str | None,
    theme: str | None,
    options: PrintOptions,
) -> Iterator[tuple[Diagnostic, ...]]:
    """The `shared` files come first, so that a crew's note need not repeat an error of theirs."""
    from cardgen.batch.folders import name_clashes

    clashes = name_clashes([*crews, *(each.path for each in shared if each.is_built)])
    files = [*shared, *map(ToCheck, crews)]
    work = partial(_check_file, rules=rules, theme=theme, options=options)
    errors = set[tuple[str, str]]()
    for (path, *_), found in zip(files, map_in_workers(work, files, None), strict=True):
        spots = {each: (f"{each.file} {each.where}", each.message) for each in found}
        errors.update(spot for each, spot in spots.items() if each.severity == "error")
        fresh = (each for each in found if each.severity != "note" or spots[each] not in errors)
        yield (clashes[path], *fresh) if path in clashes else tuple(fresh)
