"""The app that is started by a double click. With arguments, it is the command."""

import multiprocessing
import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen import cli
from cardgen.cli.console import Reporter, say, tell
from cardgen.diagnostics import CardgenError
from cardgen.options import PrintOptions
from cardgen.web import BUILDER_PORT

if TYPE_CHECKING:
    from cardgen.web.ports import Server

_FOLDER = "Faux-Malifaux"  # "cardgen" might be the app itself, unpacked among the documents.
_PORTS_TRIED = 10


@contextmanager
def _system_libraries() -> Iterator[None]:
    """On Linux the app points to its own libraries, with which a browser may fail to start."""
    ours = os.environ.pop("LD_LIBRARY_PATH", None)
    if theirs := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = theirs
    try:
        yield
    finally:
        if ours:
            os.environ["LD_LIBRARY_PATH"] = ours


def _show(folder: Path, port: int, secret: str) -> None:
    from cardgen.web.access import address, address_to_open

    say(f"The crew builder for {folder} is at {address(port, secret)}")
    with _system_libraries():
        webbrowser.open(address_to_open(port, secret))


def _on_a_free_port(folder: Path, secret: str) -> "Server":
    """The browser keeps unsaved work by port, so they are always tried in the same order."""
    from cardgen.web.server import listen

    *first, last = range(BUILDER_PORT, BUILDER_PORT + _PORTS_TRIED)
    for port in first:
        with suppress(CardgenError):
            return listen(folder, port, PrintOptions(), secret)
    return listen(folder, last, PrintOptions(), secret)


@click.command()
def _open_the_builder() -> None:
    """A second double click opens the builder that is already running."""
    from filelock import FileLock, Timeout
    from platformdirs import user_documents_path

    from cardgen.web.access import kept_secret, own_folder

    folder, port_file = user_documents_path() / _FOLDER, own_folder() / "app-port"
    reporter = Reporter("text")
    folder.mkdir(parents=True, exist_ok=True)
    running = FileLock(own_folder() / "app-running.lock", timeout=0)
    with reporter.catching():
        with FileLock(own_folder() / "app-starting.lock"):
            secret = kept_secret()
            try:
                running.acquire()
                server = _on_a_free_port(folder, secret)
                port_file.write_text(str(server.port))
            except Timeout:
                server = None
        _show(folder, int(port_file.read_text()), secret)
        if server:
            tell("Leave this window open. Quit, on the builder's front page, closes it.")
            server.run()
    sys.exit(reporter.conclude())


def main() -> None:
    multiprocessing.freeze_support()  # A worker is this same program, started again.
    cli.run(cli.cardgen if sys.argv[1:] else _open_the_builder)
