"""What the Playtest tab shows. It has the words and figures of the printed sheet."""

from typing import Any

from cardgen.api.playtests import Playtest
from cardgen.api.sheets import figures_for_a_screen, findings_of, method_of
from cardgen.web.view import as_address
from cardgen.web.wording import in_one_line
from cardgen.web.workspace import Workspace

_MOST_CAUTIONS = 8


def playtest_view(report: Playtest, workspace: Workspace) -> dict[str, Any]:
    figures = list(figures_for_a_screen(report))
    charts = [
        each | {"pictures": [{"src": as_address(png), "alt": alt} for png, alt in each["pictures"]]}
        for each in figures
        if "pictures" in each
    ]
    findings = [
        {
            "name": title,
            "lines": tried.sentences,
            "ruleset": tried is not report.variants[0] and tried.ruleset,
        }
        for title, tried in findings_of(report)
    ]
    cautions = [
        in_one_line(each, workspace.name_of(each.file))
        for each in report.diagnostics
        if each.severity != "note"
    ]
    if rest := cautions[_MOST_CAUTIONS + 1 :]:
        cautions[_MOST_CAUTIONS:] = [f"There are {len(rest) + 1} more warnings."]
    return {
        "findings": findings,
        "cautions": cautions,
        "tables": [each for each in figures if "rows" in each],
        "charts": charts,
        "method": method_of(report),
    }
