"""Renaming a collection's model, and the crews that use it."""

import json
from pathlib import Path

import pytest
from driving import box, expect_notice, press
from playwright.sync_api import expect
from season import EXCISE, HEAD, game, marks, season
from support import CREW, TEAM, changed, write

SHELF = f"kind: collection\n{CREW}{TEAM}"
FEN = """\
name: The Fen
collection: shelf.yaml
campaign: winter.yaml
models:
  - use: porter  # my favourite
    count: 2
  - {use: Cleaners, requires: Porter}
"""
JSON = {"name": "Others", "collection": "../shelf.yaml", "models": [{"use": "Porter"}]}
FILES = "shelf.yaml", "fen.yaml", "more/others.json", "winter.yaml", "excise.yaml"


def texts():
    return {name: Path(name).read_text() for name in FILES}


@pytest.fixture
def asked(page):
    write("shelf.yaml", SHELF)
    write("more/others.json", json.dumps(JSON))
    season(HEAD + game("gains: {Porter 2: Limping}"), FEN, EXCISE)
    before = texts()
    page.goto("/#shelf.yaml")
    box(page, "Name").first.fill("Warden")
    press(page, "Save")
    expect_notice(page, "Porter to Warden, and the old name is used by fen.yaml and more/others")
    expect(page.locator(".asking summary")).to_have_text([f"The change to {n}" for n in FILES[1:4]])
    assert texts() == before
    return before


def test_the_crews_and_their_marks_follow_if_asked(page, asked, cli):
    write("fen.yaml", edited := f"# Edited meanwhile\n{FEN}")
    with page.expect_response("**/api/save") as answer:
        press(page, "Save, and rename it there too")
    assert answer.value.status == 409 and texts() == asked | {"fen.yaml": edited}
    expect(page.locator(".asking")).to_be_visible()
    press(page, "Save, and rename it there too")
    expect_notice(page, "The new name is in fen.yaml, winter.yaml and more/others.json too.")
    wanted = asked | {"fen.yaml": edited.replace("porter", "Porter")}
    assert texts() == {name: text.replace("Porter", "Warden") for name, text in wanted.items()}
    assert marks() == {"Warden 2": ["Limping"]}
    cli("check", ".")


def test_or_are_left_and_named(page, asked):
    press(page, "Save only this file")
    expect_notice(page, "fen.yaml now needs mending: the collection has no model 'porter'")
    assert texts() == asked | {"shelf.yaml": changed(SHELF, "Porter", "Warden")}


def save(post, text, places, status=200, **answer):
    ids = [[name, name] for name in places]
    version = post("open", file="shelf.yaml")["version"]
    asked = {"file": "shelf.yaml", "kind": "collection", "ids": ids, "savedPlaces": places}
    return post("save", status, text=text, version=version, **asked, **answer)


def test_two_names_may_change_places_and_a_crews_own_model_keeps_its_summons(post):
    write("served/shelf.yaml", SHELF)
    crew = "collection: shelf.yaml\nname: A\nmodels:\n  - use: {}\n"
    crew += "    specials:\n      Ho: summons {}\n"
    write("served/a.yaml", crew.format("Porter", "Cleaners"))
    write("served/b.yaml", crew.format("Porter", "Cleaners") + f"{TEAM}    summoned: true\n")
    swapped = SHELF.replace("Porter", "?").replace("Cleaners", "Porter").replace("?", "Cleaners")
    first, second = save(post, swapped, {"Cleaners": 0, "Porter": 1}, 409)["offers"]
    assert first["text"] == crew.format("Cleaners", "Porter")
    assert second["text"].startswith(crew.format("Cleaners", "Cleaners"))


def test_removing_a_model_names_the_crews_that_lose_it(post):
    write("served/shelf.yaml", SHELF)
    write("served/a.yaml", "name: A\ncollection: shelf.yaml\nmodels: [{use: Cleaners}]\n")
    write("served/b.yaml", "name: B\ncollection: shelf.yaml\nmodels: [{use: Porter}]\n")
    told = save(post, f"kind: collection\n{CREW}", {"Porter": 0})["notice"]
    assert told == "a.yaml now needs mending: the collection has no model 'Cleaners'."
