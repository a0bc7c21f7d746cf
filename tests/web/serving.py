"""The builder in a process of its own, which a test can kill and start again."""

import gc
import multiprocessing
import os
from pathlib import Path
from threading import Thread

from cardgen import PrintOptions
from cardgen.web.server import listen

# Importing cardgen takes longer than most tests, so each server is forked from one that has.
PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
PROCESSES.set_forkserver_preload(
    ["pytest", "cardgen.web.server", "reportlab.pdfgen.canvas", "pypdfium2"]
)


def _serve(pipe, on_one_core):
    gc.set_threshold(100_000, 20, 20)
    if on_one_core:
        os.sched_getaffinity = lambda _: {0}
    for folder, port in iter(pipe.recv, None):
        os.chdir(folder)
        url, run = listen(Path(), port, PrintOptions())
        Thread(target=run, daemon=True).start()
        pipe.send(int(url.strip("/").rpartition(":")[2]))


class Server:
    def __init__(self, on_one_core=False):
        self._on_one_core, self.port = on_one_core, 0

    def start(self):
        self._pipe, theirs = PROCESSES.Pipe()
        self._process = PROCESSES.Process(target=_serve, args=(theirs, self._on_one_core))
        self._process.start()
        theirs.close()
        if self.port:
            self.serve(self.port)

    def serve(self, port=0):
        """A new app for the current folder. On a new port, a page finds its storage empty too."""
        self._pipe.send((Path.cwd(), port))
        self.port = self._pipe.recv()

    def stop(self):
        self._process.kill()
        self._process.join()
