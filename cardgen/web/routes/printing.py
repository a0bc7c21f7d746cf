"""Checking and downloading a crew's kit, or only what has changed in it."""

from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort

from cardgen.api import reprints
from cardgen.api.kits import Kit, build_reading
from cardgen.diagnostics import CardgenError, Source
from cardgen.files.crews import Reading
from cardgen.files.discovery import SUFFIXES
from cardgen.files.disk import Disk
from cardgen.files.spreadsheets.cells import SHEET_SUFFIXES
from cardgen.options import PrintOptions
from cardgen.parts import parse_parts
from cardgen.web.collections import Shelves
from cardgen.web.problems import ProblemPlacer
from cardgen.web.routes.asking import given, given_bytes, given_words, posted_crew, print_options
from cardgen.web.routes.downloads import downloaded, ledger_if_any, notes_for_the_page
from cardgen.web.workspace import Workspace


def printing_routes(workspace: Workspace, shelves: Shelves, defaults: PrintOptions) -> Blueprint:
    api = Blueprint("printing", __name__, url_prefix="/api")

    def kit(reading: Reading) -> Kit:
        parts, allow_illegal = given_words("parts") or None, given("allowIllegal", bool, False)
        return build_reading(reading, parts, print_options(defaults), allow_illegal)

    @api.post("/check")
    def check() -> dict[str, Any]:
        """All that a download with these choices would refuse or warn of."""
        reading = posted_crew(workspace)
        try:
            found = kit(reading).diagnostics
        except CardgenError as error:
            found = error.diagnostics
        crew = Source(str(workspace.path_of(given("file", str))), given("text", str))
        shelf = reading.shelf
        placer = ProblemPlacer([], [crew, *([shelf.source] if shelf and shelf.source else [])])
        return {
            "problems": [
                placer.placed(each) | {"file": workspace.name_of(each.file)} for each in found
            ]
        }

    def path() -> Path:
        if shelf := given("shelf", str, ""):
            return workspace.path_of(shelf, SUFFIXES + SHEET_SUFFIXES)
        return workspace.path_of(given("file", str))

    @api.post("/kit")
    def download() -> Response:
        pdf = kit(reading := posted_crew(workspace)).pdf
        keep = partial(reprints.keep_kit, pdf, reading.usable_crew())
        return downloaded(pdf, workspace, ledger_if_any(workspace), keep)

    def reprint(ledger: reprints.Ledger) -> reprints.Reprint:
        shelf, parts = given("shelf", str, ""), ",".join(given_words("parts"))
        return reprints.Reprint(
            shelves.reading(shelf) if shelf else posted_crew(workspace),
            ledger,
            given("record", str, "").encode(errors="replace") or given("since", str, ""),
            parse_parts(parts) if parts else None,
            is_last_printed=True,
            disk=Disk(workspace.root),
        )

    @api.post("/edition")
    def edition() -> dict[str, str]:
        return {"record": reprints.record_of_pdf(given_bytes())}

    @api.post("/changes")
    def changes() -> dict[str, Any]:
        ledger = reprints.Ledger(workspace.output())
        editions, damage = ledger.codes(path()), [n.message for n in ledger.problems]
        since, record = given("since", str, ""), given("record", str, "")
        if not (editions or since or record):
            return {"editions": [], "notes": damage}
        job = reprint(ledger)
        return {
            "editions": editions,
            "since": job.old.code,
            "now": job.new.code,
            "summary": [(n, notes_for_the_page(lines, workspace)) for n, lines in job.summary],
            "notes": notes_for_the_page([*damage, *job.notes], workspace),
            "aboutAnotherCrew": job.about_another_crew,
            "hasPages": bool(job.to_print),
        }

    @api.post("/reprint")
    def download_changes() -> Response:
        """It is empty if cards are only to be thrown away."""
        job = reprint(ledger := reprints.Ledger(workspace.output()))
        pdf, _ = job.pdf(print_options(defaults), given("allowIllegal", bool, False))
        if not job.changes:
            abort(422, "There is nothing to print.")
        notes = [*job.write(pdf)[1], *reprints.left_out_in_words(job.left_out)]
        return downloaded(pdf, workspace, ledger, lambda _: notes)

    return api
