"""What the page may ask for. These routes serve that page alone, and are not a public interface."""

from dataclasses import asdict
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, request

from cardgen.api.building import build_reading
from cardgen.api.fights import matchup
from cardgen.api.previews import dice_shapes
from cardgen.api.starters import example_crews
from cardgen.diagnostics import choose
from cardgen.files.disk import digest_of
from cardgen.files.editing.edits import copy_item, move_item, set_value
from cardgen.files.editing.positions import Data
from cardgen.files.formats.crews import Reading
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.formats.themes import THEMES
from cardgen.options import CARD_SIZES, FLIPS, LAYOUTS, PAPERS, PARSERS, PrintOptions
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.percentages import percent
from cardgen.web.view import crew_view
from cardgen.web.workspace import Workspace

Value = TypeVar("Value")


def _given(key: str, kind: type[Value], default: Value | None = None, within: Any = None) -> Value:
    body = request.get_json() if within is None else within
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"'{key}' must be a {kind.__name__}")
    return value


def _plain(value: object) -> Data:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return list(map(_plain, value))
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _applied(text: str, edit: object) -> str:
    path = _given("path", list, within=edit)
    if not path or not all(
        isinstance(step, str) or (isinstance(step, int) and step >= 0) for step in path
    ):
        abort(400, "'path' must be keys and indexes")
    action = choose(_given("action", str, within=edit), ("set", "copy", "move"), "action")
    if action == "set":
        return set_value(text, path, _plain(edit.get("value") if isinstance(edit, dict) else None))
    index = _given("index", int, within=edit)
    if action == "copy":
        return copy_item(text, path, index)
    return move_item(text, path, index, _given("to", int, within=edit))


def routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/api")

    def chosen(key: str) -> str | None:
        return _given(key, str, "", _given("print", dict, {})) or None

    def options() -> PrintOptions:
        low_ink = {"yes": True, "no": False}.get(chosen("low_ink") or "")
        return PrintOptions(low_ink=low_ink, **{name: chosen(name) for name in PARSERS}).over(
            defaults
        )

    def reading(text: str | None = None) -> Reading:
        text = _given("text", str) if text is None else text
        return workspace.read(_given("file", str), text, chosen("theme"))

    @api.get("/folder")
    def folder() -> dict[str, Any]:
        return {
            "id": digest_of(bytes(workspace.root))[:16],
            "name": workspace.root.name,
            "files": workspace.contents(),
            "examples": example_crews(),
            "dice": dice_shapes(),
            "choices": {
                "rules": RULESETS,
                "theme": THEMES,
                "parts": list(PARTS),
                "paper": list(PAPERS),
                "card_size": list(CARD_SIZES),
                "layout": LAYOUTS,
                "flip": FLIPS,
            },
        }

    @api.post("/create")
    def create() -> dict[str, str]:
        return {"file": workspace.create(_given("name", str, "").strip(), _given("start", str))}

    @api.post("/open")
    def open_crew() -> dict[str, str]:
        return workspace.open(_given("file", str))._asdict()

    @api.post("/save")
    def save() -> dict[str, str]:
        return workspace.save(
            _given("file", str), _given("text", str), _given("version", str)
        )._asdict()

    @api.post("/view")
    def view() -> dict[str, Any]:
        text = _given("text", str)
        for edit in _given("edits", list, []):
            text = _applied(text, edit)
        face = choose(_given("face", str, "stats"), (*MODEL_PARTS, "back"), "face")
        selected = _given("selected", int, 0)
        return crew_view(
            workspace, _given("file", str), text, reading(text), options(), selected, face
        )

    @api.post("/picture")
    def picture() -> dict[str, str]:
        if request.mimetype != "application/octet-stream":
            abort(415)
        return {
            "path": workspace.keep_picture(
                request.args["file"], request.args["name"], request.get_data()
            )
        }

    @api.post("/matchup")
    def fairness() -> dict[str, Any]:
        result = matchup(
            reading().usable_crew(), workspace.read(_given("rival", str)).usable_crew()
        )
        duels = [
            [
                asdict(each) | {"label": "–" if each.win is None else f"{percent(each.win)}%"}
                for each in row
            ]
            for row in result.duels
        ]
        return {
            "duels": duels,
            "summary": result.summary,
            "forecast": result.forecast and asdict(result.forecast),
        }

    @api.post("/kit")
    def kit() -> Response:
        parts = list(map(str, _given("parts", list, list(PARTS))))
        allow_illegal = _given("allowIllegal", bool, False)
        built = build_reading(reading(), parts, options(), allow_illegal)
        return Response(built.pdf, mimetype="application/pdf")

    return api
