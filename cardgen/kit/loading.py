"""Loading crews and rulesets."""

from os import PathLike, fspath
from pathlib import Path

from cardgen.diagnostics import CardgenError, Diagnostic, Report
from cardgen.files.disk import Disk
from cardgen.files.formats.common import or_report
from cardgen.files.formats.crews import Reading, read_crew
from cardgen.files.formats.rulesets import RULESETS, read_ruleset
from cardgen.files.formats.themes import read_theme
from cardgen.rules.legality import BREACHES
from cardgen.rules.models import Crew
from cardgen.rules.ruleset import Ruleset
from cardgen.theme import Theme

Location = str | PathLike[str]


def load_crew(
    path: Location, *, rules: Location | None = None, theme: Location | None = None
) -> Crew:
    """Read a crew or a collection. `rules` and `theme`, by name or path, replace the file's.

    Raises `CardgenError` if the file has mistakes. A crew that only breaks the rules is
    returned, with the breaches and any warnings in its `diagnostics`.
    """
    return crew_of(read_crew(Path(path), Disk(), name_of(rules), name_of(theme)))


def name_of(location: Location | None) -> str | None:
    return None if location is None else fspath(location)


def as_crew(crew: Crew | Location) -> Crew:
    return crew if isinstance(crew, Crew) else load_crew(crew)


def is_mistake(found: Diagnostic) -> bool:
    return found.severity == "error" and found.code not in BREACHES


def crew_of(reading: Reading) -> Crew:
    if reading.crew is None or any(map(is_mistake, reading.diagnostics)):
        raise CardgenError(reading.diagnostics)
    return reading.crew


def load_rules(name: Location | None, report: Report | None = None) -> Ruleset:
    """Any warnings go to `report`."""
    report, wanted = report or Report(), name_of(name) or RULESETS[0]
    rules = or_report(report, lambda: read_ruleset(wanted, None, Disk(), report))
    if rules is None:
        raise CardgenError(report.diagnostics)
    return rules


def load_theme(name: str, report: Report | None = None) -> Theme:
    report = report or Report()
    theme = or_report(report, lambda: read_theme(name, None, Disk(), report))
    if theme is None:
        raise CardgenError(report.diagnostics)
    return theme
