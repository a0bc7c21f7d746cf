"""Adding a spreadsheet, converting it, and starting a model from a role or a card."""

from typing import Any

from flask import Blueprint, request

from cardgen.options import PrintOptions
from cardgen.web.conversions import sample_of, write_shelf
from cardgen.web.new_models import new_model, ways_to_start
from cardgen.web.routes.asking import given, given_bytes, posted_crew
from cardgen.web.workspace import Workspace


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
