"""Checking files without writing anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.batch.building import name_clashes
from cardgen.batch.workers import map_in_workers
from cardgen.diagnostics import CardgenError, Diagnostic, Place, Report
from cardgen.files.disk import Disk
from cardgen.files.formats.crews import read_crew
from cardgen.kit.loading import Location, load_rules, load_theme, name_of
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions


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
    from cardgen.kit.building import ComposedKit, printable

    try:
        if is_not_a_crew:
            sample = _sample_using(Path(path), reading.kind, rules)
            return ComposedKit(sample, ("reference",)).diagnostics
        return ComposedKit(printable(reading), options=options).diagnostics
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


def check_all(
    paths: Sequence[Path], rules: str | None, theme: str | None, options: PrintOptions
) -> Iterator[tuple[Diagnostic, ...]]:
    clashes = name_clashes(paths)
    work = partial(check, rules=rules, theme=theme, options=options)
    for path, found in zip(paths, map_in_workers(work, paths, None), strict=True):
        yield (clashes[path], *found) if path in clashes else found
