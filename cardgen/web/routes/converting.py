"""Adding a spreadsheet, converting it, and starting a model from a role or a card."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request

from cardgen.api.starters import sheet_to_fill
from cardgen.options import PrintOptions
from cardgen.web.conversions import located, sample_of, write_shelf
from cardgen.web.figures import write_figures
from cardgen.web.new_models import new_model, ways_to_start
from cardgen.web.routes.asking import given, given_bytes, posted_crew
from cardgen.web.workspace import Workspace

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def converting_routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("converting", __name__, url_prefix="/api")

    @api.post("/sheet")
    def add_sheet() -> dict[str, Any]:
        file, is_renamed = workspace.keep_sheet(request.args["name"], given_bytes())
        return {"file": file, "isRenamed": is_renamed}

    @api.post("/conversion")
    def sample() -> dict[str, Any]:
        return sample_of(workspace, given("sheet", str), given("conversion", str))

    @api.post("/convert")
    def convert() -> dict[str, str]:
        return {"file": write_shelf(workspace, given("sheet", str), given("conversion", str))}

    @api.post("/figures")
    def figures() -> dict[str, str]:
        rows = given("rows", list)
        if not all(isinstance(each, list) and each for each in rows):
            abort(400, "'rows' must be lists")
        return {"file": write_figures(workspace, [list(map(str, each)) for each in rows])}

    @api.post("/sheet-to-fill")
    def blank_sheet() -> Response:
        conversion = located(workspace, given("conversion", str))
        return Response(sheet_to_fill(conversion, Path("figures.xlsx")), mimetype=_XLSX)

    @api.post("/starts")
    def starts() -> dict[str, Any]:
        return ways_to_start(workspace)

    @api.post("/new-model")
    def model() -> dict[str, Any]:
        cells = {heading: str(text) for heading, text in given("cells", dict).items()}
        return new_model(
            workspace,
            lambda text: posted_crew(workspace, text),
            given("text", str),
            given("conversion", str),
            cells,
            defaults,
        )

    return api
