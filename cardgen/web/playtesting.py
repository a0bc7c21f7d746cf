"""What the Playtest tab shows. It has the words and figures of the printed sheet."""

from typing import Any

from cardgen.api.playtest_sheets import charts_of, findings_of, method_of, tables_of
from cardgen.api.playtests import Playtest
from cardgen.web.view import as_address
from cardgen.web.wording import in_one_line, on_the_page
from cardgen.web.workspace import Workspace

_MOST_CAUTIONS = 8


def playtest_view(report: Playtest, workspace: Workspace) -> dict[str, Any]:
    tables = [
        {"title": title, "note": note, "header": table.header, "rows": table.rows}
        for title, table, note in tables_of(report)
    ]
    charts = [
        {
            "title": title,
            "note": note,
            "pictures": [{"src": as_address(png), "alt": words} for png, words in pictures],
        }
        for title, pictures, note in charts_of(report)
    ]
    findings = [
        {
            "name": found.title,
            "lines": list(map(on_the_page, found.sentences)),
            "ruleset": tried is not report.variants[0] and tried.ruleset,
        }
        for found, tried in zip(findings_of(report), report.variants, strict=True)
        if found.sentences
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
        "tables": tables,
        "charts": charts,
        "method": method_of(report),
    }
