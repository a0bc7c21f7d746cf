"""Browsing a collection, printing it, and hiring a crew from it."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, request

from cardgen.api import reprints
from cardgen.api.kits import build_reading
from cardgen.diagnostics import BadValue
from cardgen.files.formats.action_keys import MOST_POINTS
from cardgen.files.schema.values import parse_whole
from cardgen.options import PrintOptions
from cardgen.web.collections import Shelves
from cardgen.web.routes.asking import given, given_words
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
        name = given("shelf", str)
        pdf = build_reading(shelves.reading(name), None, defaults, False).pdf
        with suppress(BadValue):
            reprints.remember_kit(pdf, workspace.output(), workspace.root / name, is_whole=True)
        return Response(pdf, mimetype="application/pdf")

    @api.post("/pick")
    def pick() -> dict[str, Any]:
        faction = given("faction", str, "")
        return {"crews": shelves.proposals(given("shelf", str), budget(), faction)}

    @api.post("/muster")
    def muster() -> dict[str, str]:
        hired = [
            (given("name", str, within=each), given("count", int, within=each))
            for each in given("hired", list)
        ]
        shelf, title = shelves.usable(given("shelf", str)), given("name", str).strip()
        return {
            "file": workspace.create_from_shelf(title, shelf, hired, budget(), given_words("taken"))
        }

    return api
