"""What the page may ask for. These routes serve that page alone, and are not a public interface."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, request

from cardgen.api import reprints
from cardgen.api.fights import TERRAINS, USUAL_TERRAIN
from cardgen.api.kits import Kit, build_reading
from cardgen.api.previews import dice_shapes, part_titles
from cardgen.api.starters import example_crews
from cardgen.diagnostics import BadValue, CardgenError, choose
from cardgen.files.crews import Reading
from cardgen.files.disk import digest_of
from cardgen.files.editing.edits import editable
from cardgen.files.formats.action_keys import MOST_POINTS
from cardgen.files.formats.crew_keys import COLLECTION, CREW
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.formats.themes import THEMES
from cardgen.files.schema.values import parse_whole
from cardgen.loaded import LoadedCrew
from cardgen.options import PARSERS, PrintOptions
from cardgen.parts import MODEL_PARTS
from cardgen.web import fairness
from cardgen.web.collections import Shelves
from cardgen.web.document import Ids, entries_of, matched_ids, shelf_models
from cardgen.web.edits import ACTIONS, Editor
from cardgen.web.form import described
from cardgen.web.front_page import crew_summary
from cardgen.web.view import Shown, crew_view
from cardgen.web.workspace import Workspace

Value = TypeVar("Value")


def _given(key: str, kind: type[Value], default: Value | None = None, within: Any = None) -> Value:
    body = request.get_json() if within is None else within
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"'{key}' must be a {kind.__name__}")
    return value


def _words(key: str) -> list[str]:
    return list(map(str, _given(key, list, [])))


def _ids() -> Ids:
    pairs = _given("ids", list, [])
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        abort(400, "'ids' must be pairs")
    return [(str(key), str(name)) for key, name in pairs]


def _apply(editor: Editor, edit: Any) -> None:
    path = _given("path", list, within=edit)
    if not path or not all(
        isinstance(step, str) or (isinstance(step, int) and step >= 0) for step in path
    ):
        abort(400, "'path' must be keys and indexes")
    action = choose(_given("action", str, within=edit), ACTIONS, "action")
    value = _given("value", int, within=edit) if action == "move" else edit.get("value")
    editor.apply(action, path, value, _given("id", str, "", edit))


def folder_routes(workspace: Workspace, shelves: Shelves) -> Blueprint:
    api = Blueprint("folder", __name__, url_prefix="/api")

    @api.get("/folder")
    def folder() -> dict[str, Any]:
        stamp, files = workspace.stamp(), workspace.contents()
        return {
            "id": digest_of(bytes(workspace.root))[:16],
            "name": workspace.root.name,
            "stamp": stamp,
            "files": files,
            "crews": [crew_summary(workspace, name) for name in files["crew"]],
            "shelves": list(map(shelves.summary, files["collection"])),
            "deleted": workspace.deleted(),
            "builtIn": {"ruleset": RULESETS, "theme": THEMES},
            "examples": example_crews(),
            "dice": dice_shapes(),
            "parts": part_titles(),
            "formats": {"crew": described(CREW), "collection": described(COLLECTION)},
        }

    @api.get("/stamp")
    def stamp() -> dict[str, str]:
        return {"stamp": workspace.stamp()}

    @api.post("/create")
    def create() -> dict[str, str]:
        title, start = _given("name", str, "").strip(), _given("start", str)
        return {"file": workspace.create(title, start, _words("taken"))}

    @api.post("/<any(copy, rename):verb>")
    def copy_or_rename(verb: str) -> dict[str, str]:
        act = workspace.copy if verb == "copy" else workspace.rename
        return {"file": act(_given("file", str), _given("name", str).strip(), _words("taken"))}

    @api.post("/delete")
    def delete() -> dict[str, str]:
        workspace.delete(_given("file", str))
        return {}

    @api.post("/restore")
    def restore() -> dict[str, str]:
        return {"file": workspace.restore(_given("file", str))}

    @api.post("/open")
    def open_crew() -> dict[str, str]:
        return workspace.open(_given("file", str))._asdict()

    @api.post("/save")
    def save() -> dict[str, str]:
        name, text = _given("file", str), _given("text", str)
        return workspace.save(name, text, _given("version", str))._asdict()

    @api.post("/picture")
    def picture() -> dict[str, str]:
        if request.mimetype != "application/octet-stream":
            abort(415)
        crew, title = request.args["file"], request.args["name"]
        return {"path": workspace.keep_picture(crew, title, request.get_data())}

    return api


def shelf_routes(workspace: Workspace, shelves: Shelves, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("shelf", __name__, url_prefix="/api")

    def budget() -> int:
        return parse_whole(_given("budget", str), 0, 10 * MOST_POINTS)

    @api.post("/shelf")
    def shelf() -> dict[str, Any]:
        return shelves.view(_given("shelf", str))

    @api.get("/card")
    def card() -> Response:
        picture = shelves.card(request.args["shelf"], request.args["model"]) or abort(404)
        return Response(picture, mimetype="image/png")

    @api.post("/shelf-kit")
    def download() -> Response:
        name = _given("shelf", str)
        pdf = build_reading(shelves.reading(name), None, defaults, False).pdf
        with suppress(BadValue):
            reprints.remember_kit(pdf, workspace.output(), Path(name).stem, is_whole=True)
        return Response(pdf, mimetype="application/pdf")

    @api.post("/pick")
    def pick() -> dict[str, Any]:
        faction = _given("faction", str, "")
        return {"crews": shelves.proposals(_given("shelf", str), budget(), faction)}

    @api.post("/muster")
    def muster() -> dict[str, str]:
        hired = [
            (_given("name", str, within=each), _given("count", int, within=each))
            for each in _given("hired", list)
        ]
        shelf, title = shelves.usable(_given("shelf", str)), _given("name", str).strip()
        return {"file": workspace.create_from_shelf(title, shelf, hired, budget(), _words("taken"))}

    return api


def crew_routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("crew", __name__, url_prefix="/api")

    def chosen(key: str) -> str | None:
        return _given(key, str, "", _given("print", dict, {})) or None

    def options() -> PrintOptions:
        low_ink = {"yes": True, "no": False}.get(chosen("low_ink") or "")
        typed: dict[str, Any] = {name: chosen(name) for name in PARSERS}
        return PrintOptions(low_ink=low_ink, **typed).over(defaults)

    def reading(text: str | None = None) -> Reading:
        text = _given("text", str) if text is None else text
        kind = choose(_given("kind", str, "crew"), ("crew", "collection"), "kind")
        return workspace.read(_given("file", str), text, chosen("theme"), kind)

    def kit() -> Kit:
        parts, allow_illegal = _words("parts") or None, _given("allowIllegal", bool, False)
        return build_reading(reading(), parts, options(), allow_illegal)

    @api.post("/view")
    def view() -> dict[str, Any]:
        name, text, ids = _given("file", str), _given("text", str), _ids()
        if edits := _given("edits", list, []):
            # The collection is read afresh, so that nothing out of date is copied from it.
            editor = Editor(text, ids, shelf_models(reading().shelf, workspace.path_of(name)))
            for edit in edits:
                _apply(editor, edit)
            text, ids = editor.text, editor.ids
        face = choose(_given("face", str, "stats"), (*MODEL_PARTS, "back"), "face")
        shown = Shown(_given("selected", str, ""), face, options(), defaults)
        return crew_view(workspace, name, text, ids, reading(text), shown)

    def rivals() -> tuple[LoadedCrew, LoadedCrew]:
        return reading().usable_crew(), workspace.read(_given("rival", str)).usable_crew()

    def terrain() -> str:
        return choose(_given("terrain", str, USUAL_TERRAIN), TERRAINS, "terrain")

    @api.post("/matchup")
    def matchup() -> dict[str, Any]:
        return fairness.fairness_view(rivals(), terrain(), _given("isRough", bool, False))

    @api.post("/advice")
    def advice() -> dict[str, Any]:
        ids = matched_ids(_ids(), entries_of(editable(_given("text", str)).value))
        return fairness.advice_view(rivals(), terrain(), [key for key, _ in ids])

    @api.post("/replay")
    def replay() -> dict[str, Any]:
        return fairness.replay_view(rivals(), terrain())

    @api.post("/league")
    def league() -> dict[str, Any]:
        others = [workspace.read(name).usable_crew() for name in _words("rivals")]
        if not others:
            abort(400, "'rivals' must name a crew")
        return fairness.league_view([reading().usable_crew(), *others], terrain())

    @api.post("/check")
    def check() -> dict[str, Any]:
        """All that a download with these choices would refuse or warn of."""
        try:
            found = kit().diagnostics
        except CardgenError as error:
            found = error.diagnostics
        return {
            "problems": [asdict(each) | {"file": workspace.name_of(each.file)} for each in found]
        }

    def history() -> tuple[Path, str]:
        return workspace.output(), workspace.path_of(_given("file", str)).stem

    @api.post("/kit")
    def download() -> Response:
        pdf = kit().pdf
        with suppress(BadValue):  # An output folder that leads elsewhere must not stop a download.
            reprints.remember_kit(pdf, *history(), is_whole=not _words("parts"))
        return Response(pdf, mimetype="application/pdf")

    def reprint() -> reprints.Reprint:
        return reprints.reprint_reading(reading(), *history(), _given("since", str, ""))

    @api.post("/changes")
    def changes() -> dict[str, Any]:
        if not (editions := reprints.editions_of(*history())):
            return {"editions": []}
        job = reprint()
        return {
            "editions": editions,
            "since": job.old.code,
            "now": job.new.code,
            "summary": job.summary,
        }

    @api.post("/reprint")
    def download_changes() -> Response:
        job = reprint()
        pdf, _ = job.pdf(options(), _given("allowIllegal", bool, False))
        if not pdf:
            abort(422, "There is nothing to print.")
        job.remember()
        return Response(pdf, mimetype="application/pdf")

    return api
