"""Checking files without writing anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report, whole_file
from cardgen.editions.records import Selection
from cardgen.files.disk import Disk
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
    if reading.kind == "conversion":
        from cardgen.api.conversions import check_conversion

        return check_conversion(Path(path), name_of(rules))
    is_not_a_crew = reading.kind in ("ruleset", "theme")
    if reading.crew is None and not reading.pictures and not is_not_a_crew:
        return reading.diagnostics  # refused outright, so there is no need of the PDF libraries
    from cardgen.analysis.underpricing import note_underpricing
    from cardgen.kit.crew_kit import CrewKit
    from cardgen.kit.drawing import as_crews_problem, printable

    try:
        with as_crews_problem(whole_file(path)):
            if is_not_a_crew:
                sample = _sample_using(Path(path), reading.kind, rules)
                has_own_goals = sample.rules.goals != stock_goals()
                parts = ("goals", "reference") if has_own_goals else ("reference",)
                kit = CrewKit(sample, Selection(parts))
            else:
                kit = CrewKit(printable(reading), options=options)
            kit.pdf()  # Some faults show only when the kit is drawn.
        report = Report(kit.diagnostics)
        if not kit.crew.is_collection:
            note_underpricing(kit.crew.models, kit.crew.rules, report)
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


def check_all(
    paths: Sequence[Path],
    rules: str | None,
    theme: str | None,
    options: PrintOptions,
    unbuilt: Sequence[Path] = (),
) -> Iterator[tuple[Diagnostic, ...]]:
    """`unbuilt` are files that `build` would pass over, so that their names clash with none."""
    from cardgen.batch.folders import name_clashes

    clashes, paths = name_clashes(paths), [*paths, *unbuilt]
    work = partial(check, rules=rules, theme=theme, options=options)
    for path, found in zip(paths, map_in_workers(work, paths, None), strict=True):
        yield (clashes[path], *found) if path in clashes else found
