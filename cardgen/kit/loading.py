"""Loading a ruleset or theme by itself, apart from any crew."""

from os import PathLike, fspath

from cardgen.diagnostics import CardgenError, Report
from cardgen.files.disk import Disk
from cardgen.files.formats.common import or_report
from cardgen.files.formats.rulesets import RULESETS, read_ruleset
from cardgen.files.formats.themes import read_theme
from cardgen.rules.ruleset import Ruleset
from cardgen.theme import Theme

Location = str | PathLike[str]


def name_of(location: Location | None) -> str | None:
    return None if location is None else fspath(location)


def load_rules(name: Location | None, report: Report | None = None) -> Ruleset:
    """Any warnings go to `report`."""
    report, wanted = report or Report(), name_of(name) or RULESETS[0]
    ruleset = or_report(report, lambda: read_ruleset(wanted, None, Disk(), report))
    if ruleset is None:
        raise CardgenError(report.diagnostics)
    return ruleset.rules


def load_theme(name: str, report: Report | None = None) -> Theme:
    report = report or Report()
    theme = or_report(report, lambda: read_theme(name, None, Disk(), report))
    if theme is None:
        raise CardgenError(report.diagnostics)
    return theme
