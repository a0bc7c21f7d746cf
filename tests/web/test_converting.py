"""Adding spreadsheets, converting them, and starting a model from a role or a card."""

import re
from pathlib import Path

from driving import box, drop, expect_notice, press, saved, settle
from playwright.sync_api import expect
from support import CREW, CREWS, changed, write

import cardgen

CARDS = """\
Name,Station,Df,Wp,Wd,Wk,Abilities,Attack 1,Attack 1 stat,Attack 1 resist,Attack 1 damage
Ferry Warden,Master,5,6,12,5,"Armor +1, Toll Keeper",Boathook,Ml 6,Df,2/3/5
Eel Catcher,Minion,4,4,5,5,Toll Keeper,Gaff,Ml 5,Df,1/2/3
"""
NUMBERS = {"Name": "Eel Catcher", "Df": "4", "Wp": "6", "Wd": "7", "Wk": "5"}
SKIRMISH = """\
kind: conversion
name: Skirmish
columns:
  Unit: Name
  Grit: {to: [Body, Mind], by: {1: 4, 3: 9}}
  Pace: {to: Move, by: {1: 2d8}}
  Guard: {to: [Physical, Mental], by: {1: 2d6}}
"""


def send_sheet(post, name, text, status=200):
    sent = {"data": text, "content_type": "application/octet-stream"}
    return post("sheet", status, request=sent | {"query_string": {"name": name}})


def folder(post):
    return post("folder", request={"method": "GET"})


def test_a_dropped_sheet_of_cards_becomes_a_shelf_with_one_click(page):
    page.goto("/")
    drop(page.get_by_role("heading", name="Collections"), "Cards.csv", CARDS.encode())
    expect(page.get_by_alt_text("The card of Eel Catcher")).to_have_js_property("naturalWidth", 358)
    expect(page.locator(".problem", has_text="Toll Keeper")).to_be_visible()
    press(page, "Write the shelf")
    expect(page.get_by_role("button", name="Start a crew with Ferry Warden")).to_be_visible()
    expect_notice(page, "This shelf is cards-shelf.xlsx")
    assert Path("cards.csv").read_text("utf-8") == CARDS


def test_models_are_added_from_a_role_and_from_a_card(page):
    page.goto("/#crew.yaml")
    press(page, "Add from a role or card…")
    card = page.get_by_alt_text("The new model's card")
    first = card.first.get_attribute("src")
    press(page, "Sniper")
    expect(card.first).not_to_have_attribute("src", first)
    press(page, "Add, and start another")
    expect(page.locator(".models li")).to_have_count(2)
    press(page, "A card's numbers")
    for heading, text in (NUMBERS | {"Abilities": "Toll Keeper"}).items():
        box(page, heading).fill(text)
    press(page, "Add this model")
    expect(box(page, "Body")).to_have_value("7")
    assert saved(page).startswith("# Mine\n")
    _, sniper, catcher = cardgen.load_crew("crew.yaml").models
    assert (sniper.name, catcher.name) == ("Sniper", "Eel Catcher")
    assert (sniper.attacks[0].name, sniper.attacks[0].range) == ("Long Rifle", 12)
    assert [each.name for each in catcher.abilities] == ["Toll Keeper"]
    press(page, "Undo")
    expect(page.locator(".models li")).to_have_count(2)
    settle(page)
    assert "Toll Keeper" not in saved(page)


def test_an_added_sheet_never_replaces_a_file_or_leaves_the_folder(post):
    assert send_sheet(post, "../My Cards.CSV", CARDS) == {
        "file": "my-cards.csv",
        "isRenamed": False,
    }
    assert send_sheet(post, "my-cards.csv", CARDS)["file"] == "my-cards.csv"
    assert send_sheet(post, "my-cards.csv", "A") == {"file": "my-cards-2.csv", "isRenamed": True}
    assert Path("served/my-cards.csv").read_text("utf-8") == CARDS
    assert ".xlsx" in send_sheet(post, "cards.numbers", CARDS, 422)["error"]


def test_only_sheets_that_need_it_are_listed_for_converting(post):
    write("served/cards.csv", CARDS)
    write("served/figures.csv", "Name,Role,Station\nBig Tom,Brute,Enforcer\n")
    write("served/shelf.csv", (CREWS / "shelf.csv").read_text("utf-8"))
    write("served/paints.csv", "Colour,Pots\nRed,2\n")
    found = folder(post)
    assert found["toConvert"] == [
        {"file": "cards.csv", "conversion": "malifaux"},
        {"file": "figures.csv", "conversion": "roles"},
    ]
    assert (found["files"]["collection"], found["otherSheets"]) == (["shelf.csv"], ["paints.csv"])


def test_converting_again_keeps_the_first_shelf(post):
    write("served/cards.csv", CARDS)
    order = {"sheet": "cards.csv", "conversion": "malifaux"}
    assert post("conversion", **order)["target"] == "cards-shelf.xlsx"
    assert not Path("served/cards-shelf.xlsx").exists()
    names = [post("convert", **order)["file"] for _ in range(2)]
    assert names == ["cards-shelf.xlsx", "cards-shelf-2.xlsx"]
    assert folder(post)["files"]["collection"] == sorted(names)


def test_a_bad_cell_is_named_and_no_shelf_is_written(post):
    write("served/cards.csv", changed(CARDS, "Minion,4", "Minion,four and a bit"))
    order = {"sheet": "cards.csv", "conversion": "malifaux"}
    sample = post("conversion", **order)
    errors = [each["where"] for each in sample["problems"] if each["severity"] == "error"]
    assert (errors, sample["target"]) == (["cards.csv, cell C3"], None)
    assert "C3" in post("convert", 422, **order)["error"]
    assert not list(Path("served").glob("*.xlsx"))


def test_a_conversion_in_the_folder_is_used_and_one_outside_is_not(post):
    write("served/units.csv", "Unit,Grit,Pace,Guard\nPikeman,3,1,1\n")
    write("served/skirmish.yaml", SKIRMISH)
    write("private/skirmish.yaml", SKIRMISH)
    assert folder(post)["toConvert"] == [{"file": "units.csv", "conversion": "skirmish.yaml"}]
    sample = post("conversion", sheet="units.csv", conversion="skirmish.yaml")
    assert [each["name"] for each in sample["cards"]] == ["Pikeman"]
    post("conversion", 422, sheet="units.csv", conversion="../private/skirmish.yaml")


def new_model(post, cells, conversion="malifaux", text=CREW):
    return post("new-model", file="crew.yaml", text=text, conversion=conversion, cells=cells)


def test_a_role_is_at_the_scale_of_the_crews_rules(post):
    cells = {"Role": "Brawler", "Station": "Master"}
    pools = [
        new_model(post, cells, "roles", text)["model"]["attacks"][0]["pool"]
        for text in (CREW, f"rules: supers\n{CREW}")
    ]
    gothic, supers = (int(re.match(r"\d+", pool)[0]) for pool in pools)
    assert gothic <= 6 < supers


def test_a_new_model_leaves_the_crews_own_ability_as_it_is(post):
    text = f"abilities:\n  toll keeper: {{text: Pay up., cost: 9}}\n{CREW}"
    cells = NUMBERS | {"Abilities": "Toll Keeper"}
    fresh, known = new_model(post, cells), new_model(post, cells, text=text)
    assert (len(fresh["definitions"]), known["definitions"]) == (1, [])
    assert known["cost"] == fresh["cost"] + 9


def test_a_bad_number_on_a_card_is_named(post):
    answer = new_model(post, NUMBERS | {"Wp": "lots"})
    assert not answer["model"]
    assert "lots" in answer["problems"][0]["message"]
