"""`--share`. Everything here binds and connects on loopback, and no route is looked up."""

import errno
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support import CREW, STEADY_SEED, changed, write

from cardgen import CardgenError
from cardgen.web import sharing

GAME = "game", "a.yaml", "a.yaml", "--only", "aid"
PAGE = Path("output/a-v-a-game.html")
LOOPBACK = "127.0.0.1"
UNTIL_SENT = """async () => {
  const hasSent = () => Object.values(localStorage).some((it) => JSON.parse(it).sent);
  while (!hasSent()) await new Promise((wake) => setTimeout(wake, 20));
}"""
needs_signals = pytest.mark.skipif(os.name == "nt", reason="it sends Ctrl-C as a signal")


@pytest.fixture(autouse=True)
def crew_and_route(monkeypatch):
    write("a.yaml", CREW)
    monkeypatch.setattr(sharing, "_routed_address", lambda: LOOPBACK)


@contextmanager
def shared(*flags, command=GAME):
    """Gives the address, and then stops the real command with Ctrl-C."""
    flags = "--share", "--host", LOOPBACK, *flags, "--format", "json"
    with subprocess.Popen(
        [sys.executable, "-m", "cardgen", *command, *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        # A shell's background job starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            text = ""
            while not text.endswith("\n}\n"):
                text += process.stdout.readline() or pytest.fail(process.stderr.read())
            url = json.loads(text)["shared"]
            yield urlsplit(url)
            process.send_signal(signal.SIGINT)
            more, told = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, more) == (0, "")
    assert url in told and "█▀▀▀▀▀█" in told and "Traceback" not in told


def ask(url, path, method="GET"):
    with closing(http.client.HTTPConnection(LOOPBACK, url.port, timeout=30)) as connection:
        connection.request(method, path)
        answer = connection.getresponse()
        return answer.status, answer.read(), answer.headers


@needs_signals
def test_one_crews_page_is_served_and_only_to_be_read():
    with shared("--port", "0", command=("export", "a.yaml", "--to", "phone")) as url:
        assert re.fullmatch("/[a-z2-7]{16}", url.path)
        status, body, headers = ask(url, url.path)
        assert (status, body) == (200, Path("output/a.html").read_bytes())
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["Content-Type"] == "text/html; charset=utf-8"
        assert ask(url, url.path, "HEAD")[:2] == (200, b"")
        for method in ("POST", "PUT", "DELETE", "OPTIONS"):
            assert ask(url, url.path, method)[0] == 405
        for path in ("/", url.path[:-1], "/a.yaml", f"{url.path}/log", f"/{PAGE}", "/%C3%A9"):
            status, body, headers = ask(url, path)
            assert status == 404 and url.path not in f"{body}{headers}"
    assert os.listdir("output") == ["a.html"]


@needs_signals
def test_two_phones_play_a_whole_game_through_a_restart(browser):
    write("a.yaml", changed(CREW, "3d10", "5d12"))

    def play_round(first, second, title):
        for page, other in ((first, second), (second, first)):
            expect(page.locator("#round-title")).to_have_text(title)
            page.locator("#tabs a").nth(phones.index(page)).press("Enter")
            page.press('.card:visible [data-roll="attack-0"]', "Enter")
            page.press("dialog [data-target]", "Enter")
            if page.locator(".waiting").count():
                other.get_by_role("button", name="No luck").press("Enter")
            page.press("dialog .primary", "Enter")
            expect(other.locator(".order")).to_have_text(page.text_content(".order"))
            ticked = page.locator(".order :checked").count()
            expect(other.locator(".order :checked")).to_have_count(ticked)
            if page.locator(".chip:text-is('Out')").count():
                break
        first.press("#turn .next", "Enter")

    with browser.new_context() as ours, browser.new_context() as theirs:
        phones = [ours.new_page(), theirs.new_page()]
        with shared("--port", "0") as address:
            for side, page in enumerate(phones):
                page.add_init_script(STEADY_SEED)
                page.goto(address.geturl())
                page.locator(".choices button").nth(side).press("Enter")
                page.evaluate(UNTIL_SENT)
            play_round(*phones, "Round 1 of 5")
        with shared() as again:
            assert again == address
            for number in range(2, 6):
                if not phones[0].locator(".result").count():
                    play_round(*phones, f"Round {number} of 5")
            result = phones[0].text_content(".result")
            assert re.match("Victory for|A draw", result)
            expect(phones[1].locator(".result")).to_have_text(result)


def test_it_listens_only_when_asked_at_the_networks_address_on_a_steady_port(cli, monkeypatch):
    asked = []

    def open_port(host, port, _hint):
        asked.append((host, port))
        raise CardgenError([])

    monkeypatch.setattr(sharing, "open_port", open_port)
    monkeypatch.setattr(sharing, "_routed_address", lambda: "192.168.1.20")
    assert cli(*GAME, "--format", "json").json["shared"] is None
    assert asked == []
    cli(*GAME, "--share")
    assert asked == [("192.168.1.20", 8651)]


def test_a_port_that_is_taken_is_an_error_with_a_way_out_and_the_files_are_kept(cli):
    with socket.create_server((LOOPBACK, 0)) as taken:
        told = cli(*GAME, "--share", "--port", taken.getsockname()[1], "--format", "json", code=1)
    (problem,) = (each for each in told.json["diagnostics"] if each["severity"] == "error")
    assert problem["code"] == "port-in-use" and "--port" in problem["hint"]
    assert told.json["shared"] is None and PAGE.exists()


def test_a_host_that_is_not_this_computer_is_not_blamed_on_the_port(monkeypatch):
    def refuse(_address):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(CardgenError) as raised:
        sharing.share_page(b"", LOOPBACK, 0)
    assert [each.code for each in raised.value.diagnostics] == ["no-network"]


@pytest.mark.parametrize(
    ("found", "words"),
    [(OSError(), "on a network"), ("0.0.0.0", "on a network"), ("11.22.33.44", "whole internet")],
)
def test_it_does_not_choose_to_share_without_a_private_network(monkeypatch, found, words):
    def look_up():
        if isinstance(found, OSError):
            raise found
        return found

    monkeypatch.setattr(sharing, "_routed_address", look_up)
    with pytest.raises(CardgenError) as raised:
        sharing.network_address()
    (problem,) = raised.value.diagnostics
    assert words in problem.message and "--host" in problem.hint


@pytest.mark.parametrize(
    "flags", ["--port 0", "--host 127.0.0.1", "--share --host 0.0.0.0", "--share --host laptop"]
)
def test_a_wrong_call_does_nothing(cli, monkeypatch, flags):
    monkeypatch.setattr(sharing, "share_game", lambda *_: pytest.fail("it began to share"))
    assert "--host" in cli(*GAME, *flags.split(), code=2).stderr
    assert not PAGE.exists()


def test_only_a_phones_page_can_be_shared(cli):
    assert "--to phone" in cli("export", "a.yaml", "--to", "png", "--share", code=2).stderr


def test_a_damaged_log_is_named_and_kept(cli, monkeypatch):
    monkeypatch.setattr(sharing, "share_game", lambda *_: ("http://there/", Mock()))
    cli(*GAME, "--share")
    (log,) = Path("output/.cardgen-games").iterdir()
    log.write_bytes(b"Not a database. " * 99)
    told = cli(*GAME, "--share", code=1).stderr
    assert "damaged-game" in told and log.name in told
    assert log.read_bytes().startswith(b"Not a")
