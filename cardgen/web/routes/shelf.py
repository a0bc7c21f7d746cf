"""Browsing a collection, printing it, and hiring a crew from it."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, request

from cardgen.api import deals, reprints
from cardgen.api.kits import build_reading
from cardgen.diagnostics import folded
from cardgen.files.formats.action_keys import MOST_POINTS
from cardgen.files.schema.values import parse_whole
from cardgen.options import PrintOptions
from cardgen.web.collections import Shelves
from cardgen.web.routes.asking import chosen_scenario, given, given_terrain, given_words
from cardgen.web.routes.downloads import downloaded, ledger_if_any
from cardgen.web.wording import page_words
from cardgen.web.workspace import Workspace


def shelf_routes(workspace: Workspace, shelves: Shelves, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("shelf", __name__, url_prefix="/api")

    def budget() -> int:
        return parse_whole(given("budget", str), 0, 10 * MOST_POINTS)

    @api.post("/shelf")
    def shelf() -> dict[str, Any]:
        return shelves.view(given("shelf", str))

    @api.get("/card")
    def card() -> Response:
        picture = shelves.card(request.args["shelf"], request.args["model"]) or abort(404)
        return Response(picture, mimetype="image/png")

    @api.post("/shelf-kit")
    def download() -> Response:
        reading = shelves.reading(given("shelf", str))
        pdf = build_reading(reading, None, defaults, False).pdf
        keep = partial(reprints.keep_kit, pdf, reading.usable_crew())
        return downloaded(pdf, workspace, ledger_if_any(workspace), keep)

    @api.post("/pick")
    def pick() -> dict[str, Any]:
        faction = given("faction", str, "")
        return {"crews": shelves.proposals(given("shelf", str), budget(), faction)}

    @api.post("/muster")
    def muster() -> dict[str, str]:
        hired = _hired(given("hired", list))
        shelf, title = shelves.usable(given("shelf", str)), given("name", str).strip()
        return {
            "file": workspace.create_from_shelf(title, shelf, hired, budget(), given_words("taken"))
        }

    @api.post("/deal")
    def deal() -> dict[str, Any]:
        shelf, seed = shelves.usable(given("shelf", str)), given("seed", int)
        factions = [each for each in given_words("factions") if folded(each)]
        scenario = chosen_scenario(workspace, shelf)
        is_loose = given("isLoose", bool, False)
        points = deals.budget_that_fits(shelf, factions, budget()) if is_loose else budget()
        dealt = deals.deal(shelf, points, seed, factions, scenario, given_terrain())
        crews = [
            {
                "name": each.name,
                "total": each.total,
                "hired": [{"name": name, "count": n} for name, n in each.hired],
            }
            for each in dealt.crews
        ]
        uneven = (each for each in dealt.diagnostics if each.code == "no-crew-fits")
        return {"crews": crews, "budget": str(points), "problems": list(map(page_words, uneven))}

    @api.post("/dealt")
    def keep_dealt() -> dict[str, list[str]]:
        crews = [
            deals.DealtCrew(_hired(given("hired", list, within=n))) for n in given("crews", list)
        ]
        if len(crews) != 2 or not all(each.hired for each in crews):
            abort(400, "'crews' must be two crews")
        shelf = shelves.usable(given("shelf", str))
        return {"files": workspace.create_dealt(crews, shelf, budget(), given_words("taken"))}

    return api


def _hired(models: list[Any]) -> list[tuple[str, int]]:
    return [(given("name", str, within=each), given("count", int, within=each)) for each in models]
