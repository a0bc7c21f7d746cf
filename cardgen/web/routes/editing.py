"""Making the page's edits to a crew, and showing the result."""

from typing import Any

from flask import Blueprint, abort

from cardgen.diagnostics import choose
from cardgen.files.editing.edits import fit_for
from cardgen.options import PrintOptions
from cardgen.parts import MODEL_PARTS
from cardgen.web.document import shelf_models
from cardgen.web.edits import ACTIONS, Editor
from cardgen.web.hints import model_hints
from cardgen.web.routes.asking import given, given_ids, posted_crew, print_options
from cardgen.web.summons import hire_the_unsummoned
from cardgen.web.view import Shown, crew_view
from cardgen.web.workspace import Workspace


def _apply(editor: Editor, edit: Any) -> None:
    path = given("path", list, within=edit)
    if not path or not all(
        isinstance(step, str) or (isinstance(step, int) and step >= 0) for step in path
    ):
        abort(400, "'path' must be keys and indexes")
    action = choose(given("action", str, within=edit), ACTIONS, "action")
    value = given("value", int, within=edit) if action == "move" else edit.get("value")
    editor.apply(action, path, value, given("id", str, "", edit), given("was", dict, {}, edit))


def editing_routes(workspace: Workspace, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("editing", __name__, url_prefix="/api")

    @api.post("/view")
    def view() -> dict[str, Any]:
        name, text, ids = given("file", str), given("text", str), given_ids()
        reading, notices = posted_crew(workspace, text, ids), []
        if edits := given("edits", list, []):
            # The collection is read afresh, so that nothing out of date is copied from it.
            editor = Editor(text, ids, shelf_models(reading.shelf, workspace.path_of(name)))
            for edit in edits:
                _apply(editor, edit)
            edited = fit_for(name, editor.text)
            before, reading = reading, posted_crew(workspace, edited, editor.ids)
            hire_the_unsummoned(editor, before, reading)
            text, ids, notices = fit_for(name, editor.text), editor.ids, editor.notices
            reading = reading if text == edited else posted_crew(workspace, text, ids)
        face = choose(given("face", str, "stats"), (*MODEL_PARTS, "back"), "face")
        shown = Shown(given("selected", str, ""), face, print_options(defaults), defaults)
        seen = crew_view(workspace, name, text, ids, reading, shown)
        return seen | {"hints": model_hints(seen, reading), "notices": notices}

    return api
