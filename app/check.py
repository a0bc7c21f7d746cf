"""Tries a packed app on Linux as a player would, in a home folder of its own.

python app/check.py ARCHIVE
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

PATIENCE = 120  # seconds
FIGURES = [[f"{role} {n}", role, "Enforcer", ""] for role in ("Brawler", "Sniper") for n in (1, 2)]


class Page:
    """It asks what the builder's page asks."""

    def __init__(self, address: str) -> None:
        self._home = address.partition("?")[0]
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        assert b"<title>cardgen</title>" in self._browser.open(address, timeout=PATIENCE).read()

    def get(self, route: str, **body: Any) -> bytes:
        data = json.dumps(body).encode() if body else None
        request = Request(self._home + route, data, {"Content-Type": "application/json"})
        return bytes(self._browser.open(request, timeout=PATIENCE).read())

    def ask(self, route: str, **body: Any) -> Any:
        return json.loads(self.get(f"api/{route}", **body))


def play_a_game(page: Page) -> list[str]:
    """Returns the crews' files."""
    for route in ("static/main.js", "browser/dom.js", "fonts/Grenze-SemiBold.ttf"):
        assert page.get(route)
    shelf = page.ask("figures", rows=FIGURES)["file"]
    assert page.get(f"api/card?shelf={shelf}&model=brawler1-1").startswith(b"\x89PNG")
    dealt = page.ask("deal", shelf=shelf, budget="900", isLoose=True, seed=1)
    ours, theirs = page.ask("dealt", shelf=shelf, **dealt)["files"]
    fight = {"file": ours, "text": page.ask("open", file=ours)["text"], "rival": theirs}
    assert sum(page.ask("matchup", **fight)["shares"]) == 100  # It needs workers.
    assert page.get("api/game", **fight, scenario="lamplighters").startswith(b"%PDF")
    assert b"<script" in page.get("api/game-page", **fight)
    assert page.get("api/sheet-to-fill", conversion="malifaux").startswith(b"PK")
    return [ours, theirs]


def check(archive: str, home: Path) -> None:
    shutil.unpack_archive(archive, home)
    program, browser, opened = home / "cardgen/cardgen", home / "browser", home / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >> "{opened}"\n')
    browser.chmod(0o755)
    # No Python is on the PATH.
    env = {"HOME": str(home), "BROWSER": str(browser), "PATH": os.devnull}
    with subprocess.Popen([program], env=env, stdout=subprocess.DEVNULL) as app:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (opened.exists() and opened.read_text()):
                assert app.poll() is None and time.monotonic() < deadline, "no page was opened"
                time.sleep(0.1)
            subprocess.run([program], env=env, check=True, timeout=PATIENCE, capture_output=True)
            first, second = opened.read_text().split()
            assert re.findall(r":\d+/", first) == re.findall(r":\d+/", second)
            crews = play_a_game(page := Page(second))
            page.ask("quit", now=True)
            assert app.wait(PATIENCE) == 0
        finally:
            app.kill()
    folder = home / "Documents/Faux-Malifaux"
    for command in (
        ["game", *crews, "-o", "by-command"],
        ["new", "--example", "drowned-choir", "drowned-choir"],
        ["build", ".", "-o", "by-command"],
    ):
        subprocess.run([program, *command], env=env, cwd=folder, check=True, capture_output=True)
    (pack,) = folder.glob("by-command/*-game.pdf")
    assert pack.read_bytes().startswith(b"%PDF")
    assert (folder / "by-command/drowned-choir.pdf").read_bytes().startswith(b"%PDF")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(sys.argv[1], Path(scratch))
    print("The app served its page, and printed a game by click and by command.")
