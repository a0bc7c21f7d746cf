"""From an empty folder to a recorded game and the next, by clicks."""

import os
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import openpyxl
import pytest
from driving import box, downloaded, expect_notice, press, saved, settle
from playwright.sync_api import expect
from season import HEAD, game
from support import CREW, ROOT, changed, text_of, write

from cardgen.api.loading import load_collection, load_crew
from cardgen.web import sharing
from cardgen.web.qr_code import qr_squares

fetch = build_opener(ProxyHandler({})).open


def is_listening(url):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", urlsplit(url).port))


def test_the_walk_through(page, server):
    manual = " ".join((ROOT / "docs/walk-through.md").read_text("utf-8").split())
    pressed = set()

    def step(name, act=press):
        pressed.add(name)
        return act(page, name)

    def link(page, name):
        page.get_by_role("link", name=name).click()

    Path("crew.yaml").unlink()
    page.goto("/")
    step("List your figures")
    box(page, "Name").first.fill("Old Wick")
    page.reload()
    step("Make their cards")
    step("Edit this collection", link)
    step("Add from a role or card…")
    step("A card's numbers")
    card = re.search(r"Mother Eelgrass is a Master, with (.*?)\.", manual)[1]
    box(page, "Name").fill("Mother Eelgrass")
    box(page, "Station").select_option("Master")
    for heading, number in re.findall(r"(\w+) (\d+)", card):
        box(page, heading).fill(number)
    attack = page.get_by_role("group", name="Attack 1")
    for label, text in {"Attack 1": "Drowning Song", "Stat": "7", "Damage": "2/3/4"}.items():
        attack.get_by_label(label, exact=True).fill(text)
    step("Add this model")
    expect(box(page, "Kind")).to_be_visible()
    box(page, "In one line").fill(re.search(r"`(Drowning Song: .*?)`", manual)[1])
    page.locator(".models").get_by_role("button", name=re.compile("^Harbour Master")).click()
    press(page, "Remove model")
    settle(page)
    step("Save", lambda page, _: saved(page, "my-figures.yaml"))
    link(page, "cardgen")
    step("Go to My figures")
    step("Deal a game")
    box(page, "Scenario").select_option("lamplighters")
    box(page, "Campaign").select_option("a new one")
    expect(page.locator(".deal ul")).to_contain_text("Mother Eelgrass’s Crew")
    first = text_of(step("Print this game", downloaded))
    assert "Drowning Song" in first and "Lamplighters" in first
    assert not Path("output/.cardgen-games").exists()

    step("Share with phones")
    url = page.locator(".shared b").inner_text()
    assert b"Mother Eelgrass" in fetch(url).read()
    page.goto("/")
    page.reload()
    step("Stop sharing")
    expect(page.locator(".shared")).to_have_count(0)
    assert not is_listening(url)

    step("Back to your game")
    step("Record the result")
    expect(box(page, "Scenario")).to_have_value("lamplighters")
    hers = page.get_by_role("group", name="Mother Eelgrass’s Crew")
    for score in box(page, "Score").all():
        score.fill("3")
    hers.get_by_label("Score").fill("5")
    hers.get_by_role("checkbox", name="Mother Eelgrass").check()
    box(page, "Scar of Mother Eelgrass").select_option("Limping")
    step("Record the game")
    expect_notice(page, "Game 1 is recorded")
    step("Leave out what I have printed", lambda page, name: box(page, name).check())
    second = text_of(step("Print this game", downloaded))
    assert "Limping" in second and second.count("PHYSICAL DEF") == 1
    assert len([each for each in os.listdir() if each.endswith(".yaml")]) == 4
    assert pressed <= set(re.findall(r"\*\*(.+?)\*\*", manual.replace("’", "'")))


def test_a_deal_that_was_only_printed_can_still_be_recorded(page):
    page.goto("/")
    for name in ("List your figures", "Make their cards", "Deal a game"):
        press(page, name)
    box(page, "Terrain").select_option("open")
    with page.expect_request("**/api/game") as asked:
        downloaded(page, "Print this game")
    assert asked.value.post_data_json["terrain"] == "open" and not Path("our-games.yaml").exists()
    page.goto("/")
    press(page, f"Rename {load_crew(asked.value.post_data_json['file']).name}")
    page.keyboard.type("Ours\n")
    expect(page.get_by_role("button", name="Rename Ours")).to_be_focused()
    press(page, "Back to your game")
    press(page, "Record the result")
    expect(box(page, "First side")).to_have_value("ours.yaml")
    expect(box(page, "Second side")).to_have_value(asked.value.post_data_json["rival"])
    assert Path("crew.yaml").read_text() == f"# Mine\n{CREW}"


def test_a_dealt_crew_does_not_come_into_a_deleted_ones_games(post):
    write("served/shelf.yaml", f"kind: collection\n{CREW}")
    write("served/winter.yaml", HEAD + game().replace("fen.yaml", "porter.yaml"))
    crews = [{"hired": [{"name": "Porter", "count": 1}]}] * 2
    files = post("dealt", shelf="shelf.yaml", budget="100", crews=crews)["files"]
    assert files == ["porter-2.yaml", "porter-3.yaml"]


def test_a_figures_name_stays_as_it_is_typed(post):
    names = ["#1 Fan: [x]", "=A1", "007", "Name", "null", "Żółć, “Jr.”"]
    rows = [[name, "Brawler", "Minion", "2"] for name in [*names, " "]]
    shelf = load_collection(Path("served", post("figures", rows=rows)["file"]))
    assert [(each.name, each.owned) for each in shelf.models] == [(name, 2) for name in names]


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (["bob", "Mob", "Peon", ""], "Two figures are called 'bob'"),
        (["Al", "Mob", "Peon", "x"], "Al: "),
    ],
)
def test_a_slip_in_the_list_names_its_figure(post, second, words):
    assert words in post("figures", 422, rows=[["Bob", "Mob", "Peon", ""], second])["error"]
    assert os.listdir("served") == ["crew.yaml"]


def test_a_sheet_to_fill_in_can_be_downloaded(page):
    page.goto("/#figures/")
    sheet = openpyxl.load_workbook(write("a.xlsx", downloaded(page, "A sheet for malifaux"))).active
    assert "Df" in [each.value for each in sheet[1]]


def test_one_game_is_shared_at_a_time_and_keeps_its_address(post, monkeypatch):
    monkeypatch.setattr(sharing, "PHONES_PORT", 0)
    monkeypatch.setattr(sharing, "_routed_address", lambda: "0.0.0.0")
    write("served/rival.yaml", changed(CREW, "Night", "Day"))
    fight = {"file": "crew.yaml", "text": CREW, "rival": "rival.yaml"}
    for address in ("", "0.0.0.0", "laptop", "127.0.0.1:x"):
        assert "--" not in post("share", 422, **fight, address=address)["error"]
    assert post("stamp", request={"method": "GET"})["shared"] is None
    fight["address"] = "127.0.0.1"
    try:
        first = post("share", **fight)["shared"]
        assert first["squares"] == [
            "".join("01"[bool(each)] for each in row) for row in qr_squares(first["url"])
        ]
        other = post("share", **fight, scenario="lamplighters")["shared"]["url"]
        assert (is_listening(first["url"]), is_listening(other)) == (False, True)
        assert post("share", **fight)["shared"] == first
        assert "Stop sharing" in post("rename", 422, file="rival.yaml", name="Dusk")["error"]
    finally:
        post("stop-sharing", now=True)
