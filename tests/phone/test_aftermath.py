"""The end of a campaign's game on the phones, and the result that the computer keeps."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from duel import end_round, show
from playwright.sync_api import expect
from season import BOTH, EXCISE, FEN, WINTER, game, games, marks, season
from support import STEADY_SEED, write
from table import set_link
from tapping import box, card, check_it_fits, press

import cardgen
from cardgen.api.games import GamePack
from cardgen.api.phone_results import waiting_results
from cardgen.cli import cardgen as commands
from cardgen.web.relay import relay

HULK, SECOND_WIFE, WAITER = 0, 2, 6


@pytest.fixture(autouse=True)
def short_games(one_core, monkeypatch):
    monkeypatch.setattr("cardgen.analysis.forecast._MOST_ROUGH_WORK", 1)
    write("short.yaml", "kind: ruleset\nrounds: 1\n")
    season(WINTER, *(f"{each}rules: short.yaml\n" for each in (FEN, EXCISE)))


def shared():
    return GamePack(tuple(map(cardgen.load_crew, BOTH)), only=["aid"]).shared(Path("output"))


def waiting():
    campaign = cardgen.load_crew("fen.yaml").membership.campaign
    return waiting_results(campaign, set(campaign.crews), Path("output"))


def put_out(page, *numbers):
    for number in numbers:
        show(page, number)
        box(page, number, "body", 6).click()


def tap(page, side, name):
    page.locator(f"#aftermath .side-{side}").get_by_role("button", name=name).first.click()


def test_the_phones_cut_and_choose_and_record_takes_their_result_once(table, monkeypatch):
    table.serve(shared())
    fen, excise = table.join("The Fen", STEADY_SEED), table.join("The Excise")
    expect(card(fen, HULK).locator(".scar")).to_contain_text("Scar: Limping")
    put_out(fen, HULK, SECOND_WIFE)
    table.settle()
    assert waiting() == []
    end_round(fen)
    tap(fen, 0, "Cut for Peat Hulk")
    cut = fen.locator("#aftermath .playing-card").get_attribute("aria-label")
    fen.click("#undo")
    tap(fen, 0, "Cut for Peat Hulk")
    expect(fen.locator("#aftermath .playing-card")).to_have_attribute("aria-label", cut)
    tap(fen, 0, "Peat Hulk gains")
    press(fen, "Any other card No scar")
    tap(fen, 0, "Real card")
    check_it_fits(fen)
    press(fen, "2–5 of clubs Wheezing")
    tap(fen, 0, "Heal a scar")
    press(fen, "Peat Hulk: Limping")
    excise.click("#tabs .round")
    expect(excise.locator("#aftermath .side-1 button")).to_have_text(["Give an advance"])
    tap(excise, 1, "Give an advance")
    press(excise, "Tide Waiter")
    excise.get_by_role("button", name="Riposte").click()
    table.settle()
    check_it_fits(fen)
    assert len(games()) == 1  # No phone writes to the campaign.
    first_log = table.path

    monkeypatch.setattr("cardgen.cli.recording.is_at_a_terminal", lambda: True)
    told = CliRunner().invoke(commands, ["record", *BOTH[::-1]], "\neels\nward\n").output
    assert "The phones finished a game" in told and "Cut for" not in told
    ours, theirs = games()[1]["sides"]
    assert (ours["score"], theirs["score"]) == ("0", "48")
    assert ours["out"] == ["Peat Hulk", "Weed-Wife 2"]
    assert marks() == {"Weed-Wife 2": ["Ferocious", "Wheezing"], "Eels": ["Ward"]}
    assert marks("excise.yaml")["Tide Waiter"] == ["Riposte"]
    assert waiting() == [] and shared().log.path != first_log


def test_a_result_follows_undo_and_outlasts_a_new_game_begun_out_of_reach(table):
    table.serve(shared())
    page = table.join("The Fen")
    put_out(page, WAITER)
    end_round(page)
    table.settle()
    assert [each.score for each in waiting()[0].game.sides] == [33, 0]
    page.click("#undo")
    table.settle()
    assert waiting() == []
    set_link(page, False)
    page.click("#undo")
    end_round(page)
    page.get_by_role("button", name="Game", exact=True).click()
    press(page, "New game")
    set_link(page, True)
    table.settle()
    (sent,) = waiting()
    assert sent.game.outcome(0) == "drawn"


SIDE = {"score": 2, "won": False, "out": [], "cut": [], "gains": [], "loses": []}


def send(results, after=0):
    sharing = shared()
    client = relay(b"", "secret", sharing).test_client()
    body = {"after": after, "last": None, "steps": [], "results": results}
    return client.post("/secret/log", data=json.dumps(body)).status_code


@pytest.mark.parametrize(
    "result",
    [
        None,
        {"sides": [SIDE]},
        {"sides": [SIDE, SIDE | {"score": "2"}]},
        {"sides": [SIDE, SIDE | {"score": -1}]},
        {"sides": [SIDE, SIDE | {"out": [7]}]},
        {"sides": [SIDE, SIDE | {"gains": [["\ud83d", "Ward"]]}]},
    ],
)
def test_a_result_that_makes_no_sense_is_not_offered(result):
    assert send({"bad": result, "good": {"sides": [SIDE, SIDE]}}) == 200
    assert [each.seed for each in waiting()] == ["good"]


def test_only_a_phone_with_the_whole_log_is_believed_and_typing_the_game_settles_it(cli):
    send({"seed": {"sides": [SIDE, SIDE]}}, after=3)
    assert waiting() == []
    send({"seed": {"sides": [SIDE, SIDE]}})
    assert "result is waiting" in cli("record", *BOTH, code=2).stderr
    cli("record", *BOTH, "--score", "2-2")
    assert waiting() == []


def test_a_bare_score_does_not_drop_the_marks_that_the_phones_chose(cli):
    send({"seed": {"sides": [SIDE | {"gains": [["Eels", "Ward"]]}, SIDE]}})
    assert "marks that this one lacks" in cli("record", *BOTH, "--score", "2-2", code=1).stderr
    cli("record", *BOTH, "--score", "2-2", "--again")
    assert len(waiting()) == 1


def test_other_games_leave_a_shared_game_as_it_is():
    log = shared().log.path
    write("winter.yaml", WINTER + game("gains: {Weed-Wife 1: Armour}").replace("excise", "guild"))
    assert shared().log.path == log
