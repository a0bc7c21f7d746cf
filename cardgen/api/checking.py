"""Checking files without writing anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report, whole_file
from cardgen.editions.records import Selection
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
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
    """All that `build` would refuse or warn of. Takes collections, rulesets and themes too."""
    reading = read_crew(Path(path), Disk(), name_of(rules), name_of(theme))
    is_not_a_crew = reading.kind in ("ruleset", "theme")
    if reading.crew is None and not reading.pictures and not is_not_a_crew:
        return reading.diagnostics  # refused outright, so there is no need of the PDF libraries
    from cardgen.kit.drawing import ComposedKit, as_crews_problem, printable

    try:
        with as_crews_problem(whole_file(path)):
            if is_not_a_crew:
                kit = ComposedKit(
                    _sample_using(Path(path), reading.kind, rules), Selection(("reference",))
                )
            else:
                kit = ComposedKit(printable(reading), options=options)
            kit.pdf()  # Some faults show only when the kit is drawn.
        return kit.diagnostics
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
    paths: Sequence[Path], rules: str | None, theme: str | None, options: PrintOptions
) -> Iterator[tuple[Diagnostic, ...]]:
    from cardgen.batch.folders import name_clashes

    clashes = name_clashes(paths)
    work = partial(check, rules=rules, theme=theme, options=options)
    for path, found in zip(paths, map_in_workers(work, paths, None), strict=True):
        yield (clashes[path], *found) if path in clashes else found
