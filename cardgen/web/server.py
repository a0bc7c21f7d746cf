"""Serving the builder to this machine's browser, and to nothing else."""

import os
from pathlib import Path
from threading import Thread

from flask import Flask, Response, jsonify, request, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from cardgen import browser
from cardgen.diagnostics import BadValue, CardgenError, refusal, whole_file
from cardgen.files.disk import MEGABYTE, bundled
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.options import PrintOptions
from cardgen.web.access import LOOPBACK, guard
from cardgen.web.collections import Shelves
from cardgen.web.phones import Phones
from cardgen.web.ports import Server, open_port
from cardgen.web.routes.campaigns import campaign_routes
from cardgen.web.routes.converting import converting_routes
from cardgen.web.routes.editing import editing_routes
from cardgen.web.routes.fights import fight_routes
from cardgen.web.routes.folder import folder_routes
from cardgen.web.routes.playtests import playtest_routes
from cardgen.web.routes.printing import printing_routes
from cardgen.web.routes.shelf import shelf_routes
from cardgen.web.wording import in_one_line, on_the_page
from cardgen.web.workspace import ChangedOnDisk, Workspace

LARGEST_UPLOAD = 40 * MEGABYTE

# Python would take these from the Windows registry, where other programs often change them.
_MIME_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(folder: Path, port: int, defaults: PrintOptions, secret: str) -> Flask:
    workspace = Workspace(folder)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD
    app.json.sort_keys = False  # type: ignore[attr-defined]  # a model's moves keep their order
    shelves, phones = Shelves(workspace), Phones()
    app.register_blueprint(folder_routes(workspace, shelves, phones))
    app.register_blueprint(shelf_routes(workspace, shelves, defaults))
    app.register_blueprint(editing_routes(workspace, defaults))
    app.register_blueprint(converting_routes(workspace, defaults))
    app.register_blueprint(campaign_routes(workspace, defaults))
    app.register_blueprint(fight_routes(workspace, phones, defaults))
    app.register_blueprint(playtest_routes(workspace, defaults))
    app.register_blueprint(printing_routes(workspace, shelves, defaults))
    guard(app, port, secret)

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        ending = Path(request.path).suffix if request.path != "/" else ".html"
        if response.status_code == 200 and ending in _MIME_TYPES:
            response.mimetype = _MIME_TYPES[ending]
        return response

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/browser/<name>.js")
    def shared_script(name: str) -> Response:
        return send_from_directory(browser.FOLDER, f"{name}.js")

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(bundled("fonts"), f"{name}.ttf")

    @app.errorhandler(Exception)
    def in_words(error: Exception) -> ResponseReturnValue:
        if isinstance(error, ChangedOnDisk):
            return {"error": "The file has changed on disk.", "stored": error.stored._asdict()}, 409
        if isinstance(error, CardgenError):
            lines = [
                in_one_line(found, workspace.name_of(found.file))
                for found in error.diagnostics
                if found.severity == "error"
            ]
            codes = {found.code for found in error.diagnostics}
            asks = {
                "needsRules": "different-rules" in codes,
                "isRecorded": "recorded-already" in codes,
            }
            return {"error": "\n".join(lines[:8])} | asks, 422
        if isinstance(error, BadValue):
            return {"error": f"{error.message}. {on_the_page(error.hint)}".strip()}, 422
        if isinstance(error, UnsafeEdit):
            return {"error": str(error)}, 422
        if isinstance(error, HTTPException):
            return {"error": error.description}, error.code or 400
        return {"error": f"This is a fault in cardgen, not in your crew: {error!r}"}, 500

    return app


def listen(folder: Path, port: int, defaults: PrintOptions, secret: str) -> Server:
    """Takes the port. The page can stop the server."""
    if not os.path.isdir(folder):
        raise refusal(
            whole_file(folder), "missing-file", "there is no such folder", "Create it first."
        )
    hint = "If the builder is already running, use that page. Otherwise choose another --port."
    listener = open_port(LOOPBACK, port, hint)
    app = create_app(folder, listener.getsockname()[1], defaults, secret)
    server = Server(app, listener, LARGEST_UPLOAD)

    @app.post("/api/quit")
    def stop() -> Response:
        response = jsonify({})
        response.call_on_close(Thread(target=server.stop).start)
        return response

    return server
