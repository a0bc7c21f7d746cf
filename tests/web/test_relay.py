"""What the computer takes from a phone, and what it refuses. No port is opened here."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardgen import CardgenError
from cardgen.api.shared_games import GameLog, SharedGame
from cardgen.phone import game_log
from cardgen.phone.page import SharedPage
from cardgen.web import relay

LOG = Path("games/one.db")


@pytest.fixture
def post():
    log = GameLog(LOG)
    game = SharedGame(SharedPage(b"<p>", "first"), log)
    client = relay.relay(game.page.html, log.secret, game).test_client()

    def post(after=0, last=None, steps=(), body=None, secret=log.secret):
        body = body or json.dumps({"after": after, "last": last, "steps": steps})
        return client.post(f"/{secret}/log", data=body)

    return post


def steps(*ids, **more):
    return [{"id": each, **more} for each in ids]


def test_steps_are_added_only_to_the_whole_log_and_a_stale_phone_is_sent_the_rest(post):
    assert post(0, None, steps("a", "b")).json["steps"] == steps("a", "b")
    assert post(1, "a", steps("c")).json == {"edition": "first", "after": 1, "steps": steps("b")}
    for after, last in ((0, None), (2, "other"), (9, "b")):
        answer = post(after, last, steps("c")).json
        assert (answer["after"], answer["steps"]) == (0, steps("a", "b"))
    assert post(2, "b", steps("c", any="<b>\ud800")).json["steps"] == steps("c", any="<b>\ud800")
    assert post(secret="guess").status_code == 404
    assert os.listdir() == ["games"] and os.listdir("games") == ["one.db"]


def test_the_log_and_its_secret_outlast_the_server_and_are_private(post):
    post(0, None, steps("a"))
    again = GameLog(LOG)
    assert again.exchange(0, None, []) == (0, ['{"id":"a"}'])
    assert post(secret=again.secret).status_code == 200
    assert again.secret != GameLog(Path("games/two.db")).secret
    assert os.name == "nt" or LOG.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "body",
    [
        b"\xff",
        "[]",
        "[" * 100_000,
        '{"after": -1, "last": null, "steps": []}',
        '{"after": true, "last": null, "steps": []}',
        '{"after": 99999999999999999999, "last": null, "steps": []}',
        '{"after": 0, "last": 3, "steps": []}',
        '{"after": 0, "last": null, "steps": [3]}',
        '{"after": 0, "last": null, "steps": [{"id": "\\ud800"}]}',
        '{"after": 0, "last": null, "steps": [{"id": "a", "changes": NaN}]}',
    ],
    ids=lambda body: repr(body)[:70],
)
def test_what_is_not_a_step_is_refused(post, body):
    assert post(body=body).status_code == 400
    assert post().json["steps"] == []


@pytest.mark.parametrize(("limit", "most"), [("MOST_STEPS", 2), ("MOST_BYTES", 25)])
def test_steps_past_the_size_or_count_are_refused_whole(post, monkeypatch, limit, most):
    assert post(steps=steps("a", text="x" * relay.LARGEST_STEP)).status_code == 413
    monkeypatch.setattr(game_log, limit, most)
    assert post(steps=steps("a", "b", "c")).status_code == 507
    assert post(steps=steps("a", "b")).json["steps"] == steps("a", "b")


def test_steps_past_the_rate_are_refused_until_a_second_has_passed(post, monkeypatch):
    monkeypatch.setattr(relay, "monotonic", lambda: 0)
    assert post(steps=steps(*"a" * relay.MOST_STEPS_A_SECOND)).status_code == 200
    more = relay.MOST_STEPS_A_SECOND, "a", steps("b")
    assert (post(*more).status_code, post().status_code) == (429, 200)
    monkeypatch.setattr(relay, "monotonic", lambda: 1)
    assert post(*more).json["steps"] == steps("b")


def test_a_later_cardgens_log_is_left_alone(post):
    with closing(sqlite3.connect(LOG)) as log:
        log.execute("PRAGMA user_version = 2")
    with pytest.raises(CardgenError, match="a later cardgen"):
        GameLog(LOG)
