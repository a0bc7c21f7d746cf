"""Trying changes to the rules, and keeping one."""

from typing import Any

from flask import Blueprint, Response

from cardgen.api.playtests import Playtest, playtest
from cardgen.api.sheets import playtest_page, sheet_pdf
from cardgen.api.starters import scenario_names
from cardgen.diagnostics import BadValue
from cardgen.files.discovery import SUFFIXES
from cardgen.files.disk import Disk
from cardgen.files.schema.values import parse_whole
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.options import PrintOptions
from cardgen.web.house_rules import keep_house_rules, rules_located
from cardgen.web.playtesting import playtest_view
from cardgen.web.routes.asking import chosen_rules, given, given_terrain, posted_crew, print_options
from cardgen.web.switches import as_line, in_words, switches_view
from cardgen.web.workspace import Stored, Workspace

_ROUGH_GAMES = 120
_LARGEST_BUDGET = 1_000_000


def playtest_routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("playtest", __name__, url_prefix="/api")

    def played() -> Playtest:
        """Crews that are drawn from a collection play by the open crew's rules too."""
        ours = workspace.path_of(given("file", str))
        budget, rules = None, chosen_rules(workspace)
        if shelf := given("shelf", str, ""):
            paths = [workspace.path_of(shelf, SUFFIXES + SHEET_SUFFIXES)]
            budget, rules = _budget(), rules_located(posted_crew(workspace).usable_crew())
        else:
            paths = [ours, workspace.path_of(given("rival", str))]
        scenario = given("scenario", str, "") or None
        if scenario and scenario not in scenario_names():
            scenario = str(workspace.path_of(scenario))
        tries = list(map(_changes, given("tries", list, [])))
        return playtest(
            paths,
            list(map(as_line, tries)),
            titles=list(map(in_words, tries)),
            budget=budget,
            games=_ROUGH_GAMES if given("isRough", bool, False) else None,
            terrain=given_terrain(),
            scenario=scenario,
            rules=rules,
            disk=Disk(workspace.root, {ours: given("text", str)}),
        )

    @api.post("/switches")
    def switches() -> dict[str, Any]:
        return switches_view(posted_crew(workspace).usable_crew())

    @api.post("/playtest")
    def report() -> dict[str, Any]:
        return playtest_view(played(), workspace)

    @api.post("/playtest-sheet")
    def sheet() -> Response:
        result = played()
        look = posted_crew(workspace).usable_crew()
        pdf, _ = sheet_pdf(playtest_page(result), [look], print_options(defaults))
        return Response(pdf, mimetype="application/pdf")

    @api.post("/house-rules")
    def house_rules() -> dict[str, Any]:
        file, rival = given("file", str), given("rival", str, "")
        home = given("shelf", str, "") or file
        crews = {file: Stored(given("text", str), "")}
        crews |= {rival: workspace.open(rival)} if rival else {}
        return keep_house_rules(workspace, given("ruleset", str), home, crews)

    return api


def _budget() -> int:
    try:
        return parse_whole(given("budget", str), 1, _LARGEST_BUDGET)
    except BadValue as bad:
        raise BadValue(bad.code, f"“Budget”: {bad.message}", bad.hint) from None


def _changes(sent: Any) -> list[tuple[list[str], str]]:
    return [
        (list(map(str, given("path", list, None, each))), given("value", str, None, each))
        for each in given("changes", list, None, sent)
    ]
