"""Listing, opening, saving and removing the files of the folder."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from cardgen.api.previews import dice_shapes, part_titles
from cardgen.api.reprints import rename_history
from cardgen.api.starters import example_crews, scenario_names
from cardgen.diagnostics import BadValue, CardgenError
from cardgen.files.disk import digest_of
from cardgen.files.formats.crew_keys import COLLECTION, CREW
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.formats.themes import THEMES
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.web.campaign_renames import follow_models, model_renaming
from cardgen.web.campaigns import campaign_summary
from cardgen.web.collections import Shelves
from cardgen.web.conversions import offered_conversions
from cardgen.web.form import described
from cardgen.web.front_page import crew_summary
from cardgen.web.phones import Phones
from cardgen.web.routes.asking import given, given_bytes, given_words, saved_places
from cardgen.web.shelf_renames import ShelfChange
from cardgen.web.workspace import Workspace


def folder_routes(workspace: Workspace, shelves: Shelves, phones: Phones) -> Blueprint:
    api = Blueprint("folder", __name__, url_prefix="/api")

    @api.get("/folder")
    def folder() -> dict[str, Any]:
        stamp, files = workspace.stamp(), workspace.contents()
        to_convert = {
            name: found for name in files["collection"] if (found := shelves.conversion_of(name))
        }
        others = [name for name in files["collection"] if name not in to_convert]
        unrelated = list(filter(shelves.is_unrelated, others))
        files["collection"] = [name for name in others if name not in unrelated]
        return {
            "id": digest_of(bytes(workspace.root))[:16],
            "name": workspace.root.name,
            "path": str(workspace.root),
            "stamp": stamp,
            "files": files,
            "crews": [crew_summary(workspace, name) for name in files["crew"]],
            "shelves": list(map(shelves.summary, files["collection"])),
            "campaigns": [campaign_summary(workspace, name) for name in files["campaign"]],
            "otherSheets": unrelated,
            "toConvert": [{"file": name, "conversion": by} for name, by in to_convert.items()],
            "conversions": offered_conversions(workspace),
            "sheetEndings": SHEET_SUFFIXES,
            "deleted": workspace.deleted(),
            "builtIn": {"ruleset": RULESETS, "theme": THEMES, "scenario": scenario_names()},
            "examples": example_crews(),
            "dice": dice_shapes(),
            "parts": part_titles(),
            "formats": {"crew": described(CREW), "collection": described(COLLECTION)},
        }

    @api.get("/stamp")
    def stamp() -> dict[str, Any]:
        return {"stamp": workspace.stamp(), "shared": phones.shared}

    @api.post("/create")
    def create() -> dict[str, str]:
        title, start = given("name", str, "").strip(), given("start", str)
        return {"file": workspace.create(title, start, given_words("taken"))}

    @api.post("/copy")
    def copy() -> dict[str, str]:
        title, unsaved = given("name", str).strip(), given("text", str, "")
        return {"file": workspace.copy(given("file", str), title, given_words("taken"), unsaved)}

    @api.post("/rename")
    def rename() -> dict[str, str]:
        old = given("file", str)
        # A shared game knows its crews by their files, so its result would never be offered.
        if phones.are_playing(path := workspace.path_of(old)):
            raise BadValue("cannot-write", "Phones are playing this crew", "Stop sharing first.")
        if workspace.has_result_waiting(path):
            hint = "Record or discard it first, on the campaign's page."
            raise BadValue("cannot-write", "The phones' result for this crew is waiting", hint)
        new = workspace.rename(old, given("name", str).strip(), given_words("taken"))
        with suppress(BadValue):  # The output folder may lead elsewhere.
            rename_history(workspace.output(), path, workspace.path_of(new))
        return {"file": new}

    @api.post("/delete")
    def delete() -> dict[str, str]:
        return {"file": workspace.delete(given("file", str))}

    @api.post("/restore")
    def restore() -> dict[str, str]:
        file = given("file", str)
        return {"file": workspace.restore(file, given("name", str, file))}

    @api.post("/open")
    def open_crew() -> dict[str, str]:
        return workspace.open(given("file", str))._asdict()

    @api.post("/save")
    def save() -> ResponseReturnValue:
        name, text = given("file", str), given("text", str)
        is_collection = given("kind", str, "crew") == "collection"
        if is_collection and given("version", str) == workspace.open(name).version:
            return save_collection(name, text)
        crew = workspace.path_of(name)
        renames = model_renaming(workspace.root, crew, text, saved_places(text))
        saved = workspace.save(name, text, given("version", str))._asdict()
        try:
            if renames:
                is_changed = follow_models(workspace.root, crew, *renames)
                told = f"The new names are in {workspace.name_of(renames[0])} too."
                saved["notice"] = told if is_changed else ""
        except CardgenError as error:
            why = error.diagnostics[0].message
            return saved | {"notice": f"Saved. But the campaign still has the old names: {why}."}
        return saved

    def save_collection(name: str, text: str) -> ResponseReturnValue:
        """Other files change only if `agreed` has the very offers that they would get now."""
        change = ShelfChange(workspace, name, text, saved_places(text))
        offers, is_alone = change.offers, given("isAlone", bool, False)
        if offers and not is_alone and given("agreed", list, []) != offers:
            return {"error": change.question, "offers": offers}, 409
        saved = workspace.save(name, text, given("version", str))._asdict()
        said = [] if is_alone else change.follow()
        return saved | {"notice": " ".join([*said, *change.broken_crews()])}

    @api.post("/picture")
    def picture() -> dict[str, str]:
        crew, title = request.args["file"], request.args["name"]
        return {"path": workspace.keep_picture(crew, title, given_bytes())}

    return api
