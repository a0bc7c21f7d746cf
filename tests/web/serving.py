"""The builder in a process of its own, which a test can kill and start again."""

import multiprocessing
import os
from pathlib import Path

from cardgen import PrintOptions
from cardgen.web.server import listen

# Importing cardgen takes longer than most tests, so each server is forked from one that has.
PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
PROCESSES.set_forkserver_preload(
    ["pytest", "cardgen.web.server", "reportlab.pdfgen.canvas", "pypdfium2"]
)


def _serve(folder, port, pipe):
    os.chdir(folder)
    url, run = listen(Path(), port, PrintOptions())
    pipe.send(url)
    run()


class Server:
    port = 0

    def start(self):
        ours, theirs = PROCESSES.Pipe(duplex=False)
        self._process = PROCESSES.Process(target=_serve, args=(Path.cwd(), self.port, theirs))
        self._process.start()
        theirs.close()
        with ours:
            self.port = int(ours.recv().strip("/").rpartition(":")[2])

    def stop(self):
        self._process.kill()
        self._process.join()
