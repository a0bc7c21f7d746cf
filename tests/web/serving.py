"""The builder in a process of its own, which a test can kill and start again."""

import gc
import multiprocessing
import os
from pathlib import Path
from threading import Thread

from support import SECRET
from waitress import create_server

from cardgen import PrintOptions
from cardgen.analysis import even_fights, forecast
from cardgen.api import playtests, previews
from cardgen.web import fairness, sharing
from cardgen.web.server import create_app, listen

GAMES = 300

# Importing cardgen takes longer than most tests, so each server is forked from one that has.
PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
PROCESSES.set_forkserver_preload(
    ["pytest", "cardgen.web.server", "reportlab.pdfgen.canvas", "pypdfium2"]
)


def _in_haste():
    gc.set_threshold(100_000, 20, 20)
    os.sched_getaffinity = lambda _: {0}  # Workers would take longer to start than to play.
    fairness._FINE_GAMES = forecast.GAMES = playtests.GAMES = GAMES
    previews._PREVIEW_DPI = 60
    even_fights._MOST_DEALING_WORK = 1
    # A shared game stays within this computer, on any free port.
    sharing._routed_address, sharing.PHONES_PORT = lambda: "127.0.0.1", 0


def serve(folder, port, pipe):
    _in_haste()
    os.chdir(folder)
    server = listen(Path(), port, PrintOptions(), SECRET)
    pipe.send(server.port)
    server.run()


def serve_in_turn(folder, port, pipe):
    """Each folder that is sent gets a new app, and the browser may keep its scripts."""

    def with_scripts_kept(environ, respond):
        is_fixed = environ["PATH_INFO"].startswith(("/static/", "/fonts/"))
        kept = {"Cache-Control": "max-age=3600"} if is_fixed else {}
        return app(environ, lambda status, given: respond(status, [*(dict(given) | kept).items()]))

    _in_haste()
    server = create_server(with_scripts_kept, host="127.0.0.1", port=port)
    Thread(target=server.run, daemon=True).start()
    while True:
        app = create_app(folder, int(server.effective_port), PrintOptions(), SECRET)
        pipe.send(int(server.effective_port))
        os.chdir(folder := pipe.recv())


class Server:
    def __init__(self, target):
        self._target, self.port = target, 0
        self.start()

    def start(self):
        self._pipe, theirs = PROCESSES.Pipe()
        self._process = PROCESSES.Process(target=self._target, args=(Path.cwd(), self.port, theirs))
        self._process.start()
        theirs.close()
        self.port = self._pipe.recv()

    def turn_to(self, folder):
        self._pipe.send(folder)
        self._pipe.recv()

    def stop(self):
        self._process.kill()
        self._process.join()
