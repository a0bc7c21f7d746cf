"""Checking and downloading a crew's kit, or only what has changed in it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort

from cardgen.api import reprints
from cardgen.api.kits import Kit, build_reading
from cardgen.diagnostics import BadValue, CardgenError, Source
from cardgen.files.discovery import SUFFIXES
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.options import PrintOptions
from cardgen.parts import parse_parts
from cardgen.web.collections import Shelves
from cardgen.web.problems import ProblemPlacer
from cardgen.web.routes.asking import given, given_bytes, given_words, posted_crew, print_options
from cardgen.web.wording import on_the_page
from cardgen.web.workspace import Workspace


def printing_routes(workspace: Workspace, shelves: Shelves, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("printing", __name__, url_prefix="/api")

    def kit() -> Kit:
        parts, allow_illegal = given_words("parts") or None, given("allowIllegal", bool, False)
        return build_reading(posted_crew(workspace), parts, print_options(defaults), allow_illegal)

    @api.post("/check")
    def check() -> dict[str, Any]:
        """All that a download with these choices would refuse or warn of."""
        try:
            found = kit().diagnostics
        except CardgenError as error:
            found = error.diagnostics
        crew = Source(str(workspace.path_of(given("file", str))), given("text", str))
        shelf = posted_crew(workspace).shelf
        placer = ProblemPlacer([], [crew, *([shelf.source] if shelf and shelf.source else [])])
        return {
            "problems": [
                placer.placed(each) | {"file": workspace.name_of(each.file)} for each in found
            ]
        }

    def history() -> tuple[Path, Path]:
        if shelf := given("shelf", str, ""):
            return workspace.output(), workspace.path_of(shelf, SUFFIXES + SHEET_SUFFIXES)
        return workspace.output(), workspace.path_of(given("file", str))

    @api.post("/kit")
    def download() -> Response:
        pdf = kit().pdf
        with suppress(BadValue):  # An output folder that leads elsewhere must not stop a download.
            reprints.remember_kit(pdf, *history(), is_whole=not given_words("parts"))
        return Response(pdf, mimetype="application/pdf")

    def reprint() -> reprints.Reprint:
        shelf, parts = given("shelf", str, ""), ",".join(given_words("parts"))
        return reprints.reprint_reading(
            shelves.reading(shelf) if shelf else posted_crew(workspace),
            *history(),
            given("since", str, ""),
            parse_parts(parts) if parts else None,
            given("record", str, ""),
        )

    @api.post("/edition")
    def edition() -> dict[str, str]:
        return {"record": reprints.record_of_pdf(given_bytes())}

    @api.post("/changes")
    def changes() -> dict[str, Any]:
        editions = reprints.editions_of(*history())
        since, record = given("since", str, ""), given("record", str, "")
        if not (editions or since or record):
            return {"editions": []}
        job = reprint()
        return {
            "editions": editions,
            "since": job.old.code,
            "now": job.new.code,
            "summary": job.summary,
            "notes": list(map(on_the_page, job.notes)),
            "hasPages": any(each.change != "removed" for each in job.changes),
        }

    @api.post("/reprint")
    def download_changes() -> Response:
        """It is empty if cards are only to be thrown away."""
        job = reprint()
        pdf, _ = job.pdf(print_options(defaults), given("allowIllegal", bool, False))
        if not job.changes:
            abort(422, "There is nothing to print.")
        job.remember()
        return Response(pdf, mimetype="application/pdf")

    return api
