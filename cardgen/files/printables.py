"""Reading what can be printed: a crew, a collection, a scenario or a campaign."""

import os
from pathlib import Path

from cardgen.diagnostics import Place, Report, has_errors, nearest
from cardgen.files.campaigns import load_campaign
from cardgen.files.crews import Reading, read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.common import or_report
from cardgen.files.formats.rulesets import RULESETS, read_ruleset
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.files.formats.themes import read_theme
from cardgen.printable import LoadedScenario


def read_printable(path: Path, disk: Disk, rules: str | None, theme: str | None) -> Reading:
    """A stock scenario can be given by its name."""
    is_name = not (path.suffix or path.parent.name or os.path.lexists(path))
    if not (is_name and nearest(path.name, scenario_names())):
        reading = read_crew(path, disk, rules, theme)
        if reading.kind == "campaign":
            return _campaign(path, disk, rules, theme)
        if reading.kind != "scenario":
            return reading
    report = Report()
    found = or_report(report, lambda: _scenario_alone(path, disk, rules, theme, report))
    return Reading(report.diagnostics, "scenario", other=found)


def _campaign(path: Path, disk: Disk, rules: str | None, theme: str | None) -> Reading:
    report = Report()
    found = or_report(report, lambda: load_campaign(path, disk, report, rules, theme))
    is_sound = not has_errors(report.diagnostics)
    return Reading(report.diagnostics, "campaign", other=found if is_sound else None)


def _scenario_alone(
    path: Path, disk: Disk, rules: str | None, theme: str | None, report: Report
) -> LoadedScenario | None:
    ruleset = read_ruleset(rules or RULESETS[0], None, disk, report)
    if ruleset is None:
        return None
    look = read_theme(theme or ruleset.rules.theme, None, disk, report)
    scenario = load_scenario(path, ruleset.rules, report, disk)
    if look is None:
        return None
    return LoadedScenario(
        name=scenario.name,
        rules=ruleset.rules,
        theme=look,
        text=scenario.text,
        scenario=scenario,
        file=str(path),
        file_problems=report.diagnostics,
        inputs=dict(disk.digests),
        sources=tuple(map(Place, disk.sources)),
    )
