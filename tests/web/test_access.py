"""Only the account that started the builder may use it."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from driving import box, expect_notice, opened, press, saved, settle
from playwright.sync_api import expect
from support import CREW, SECRET, builder, command, write

from cardgen.web import access


@pytest.fixture(autouse=True)
def secret_file(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ".state"))
    return access.own_folder() / "builder-secret"


def stranger(app):
    return app.test_client()


@pytest.mark.parametrize("cookie", [None, "", SECRET[:-1], "é"])
def test_no_route_serves_a_browser_without_the_secret(cookie):
    write("crew.yaml", CREW)
    app = builder().application
    client = stranger(app)
    if cookie is not None:
        client.set_cookie(access.COOKIE, cookie)
    rules = [each for each in app.url_map.iter_rules() if each.rule.startswith("/api/")]
    assert len(rules) > 40
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        answer = client.open(rule.rule, method=method, json={"file": "crew.yaml", "name": "Mine"})
        assert (answer.status_code, answer.json["isLocked"]) == (403, True), rule.rule
    for query in ("", "?secret=", "?secret=é.a.b", f"?secret={SECRET[:-1]}"):
        assert client.get(f"/{query}").status_code == 403
    assert os.listdir() == ["crew.yaml"]


def test_the_printed_address_lasts_and_the_opened_one_works_once_and_briefly(monkeypatch):
    app = builder().application

    def lets_in(address):
        (client := stranger(app)).get(f"/?{urlsplit(address).query}")
        return client.get("/api/folder").status_code == 200

    printed, ticket = access.address(80, SECRET), access.address_to_open(80, SECRET)
    assert SECRET not in ticket
    assert list(map(lets_in, (printed, printed, ticket, ticket))) == [True, True, True, False]
    assert not lets_in(access.address_to_open(80, "another account's"))
    monkeypatch.setattr(access, "_TICKET_LASTS", -1)
    assert not lets_in(access.address_to_open(80, SECRET))


@pytest.mark.skipif(os.name != "posix", reason="reads a file's mode")
def test_the_secret_is_kept_from_others_and_replaced_if_it_was_not(secret_file):
    first = access.kept_secret()
    assert (access.kept_secret(), secret_file.stat().st_mode & 0o777) == (first, 0o600)
    secret_file.chmod(0o644)
    assert access.kept_secret() != first
    assert secret_file.stat().st_mode & 0o777 == 0o600
    for damage in (b"", b"ab", b"\xff" * 48):
        secret_file.write_bytes(damage)
        assert len(access.kept_secret()) == len(first)


def test_a_page_that_is_shut_out_keeps_its_edits_until_it_is_let_in(page, server):
    opened(page).context.clear_cookies()
    box(page, "Body").fill("9")
    expect_notice(page, "has not been let in")
    other = page.context.new_page()
    other.goto("/")
    expect_notice(other, "has not been let in")
    page.request.get(f"/?secret={SECRET}")
    expect(other.get_by_role("link", name="Night Shift")).to_be_visible()
    expect(other.get_by_role("alert")).to_have_text("")
    assert "body: 9" in saved(page)


@contextmanager
def serving(port):
    asked = command("serve", "--port", port)
    with subprocess.Popen(asked, stdout=subprocess.PIPE, text=True) as run:
        try:
            yield run, re.search(r"http://\S+", run.stdout.readline())[0]
        finally:
            run.kill()


def test_the_command_gives_an_address_whose_page_outlasts_a_restart_and_can_quit(browser):
    write("crew.yaml", CREW)
    with browser.new_context() as context:
        page = context.new_page()
        with serving(0) as (_, address):
            page.goto(f"{address}#crew.yaml")
            expect(box(page, "Body")).to_be_visible()
            settle(page)
            assert "secret" not in page.url + page.evaluate("document.cookie")
        box(page, "Body").fill("9")
        with serving(urlsplit(address).port) as (run, _):
            saved(page)
            page.get_by_role("link", name="cardgen").click()
            press(page, "Quit")
            expect_notice(page, "cardgen has stopped")
            assert run.wait(30) == 0
    assert "body: 9" in Path("crew.yaml").read_text()
