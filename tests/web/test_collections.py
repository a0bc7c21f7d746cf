"""Collections in the builder."""

from pathlib import Path

from driving import box, expect_notice, expect_points, press, saved
from playwright.sync_api import expect
from support import CREW, CREWS, changed, pages, text_of, write

import cardgen

SHELF = (CREWS / "shelf.csv").read_text("utf-8")


def open_shelf(page):
    write("shelf.csv", SHELF)
    page.goto("/")
    page.get_by_role("link", name="The Soot Street Shelf").click()
    expect(page.locator(".grid li")).to_have_count(30)


def test_a_click_starts_a_crew_and_more_clicks_hire(page):
    open_shelf(page)
    box(page, "Search").fill("watch pole")
    expect(page.locator(".grid li")).to_have_count(1)
    expect(page.locator(".grid img")).to_have_js_property("naturalWidth", 358)
    press(page, "Start a crew with Lamplighter")
    expect_points(page, "89 of 900 points · 811 left")
    press(page, "Hire Lamplighter")
    box(page, "Search").fill("")
    press(page, "Hire Bloodhound")
    expect(page.get_by_text("cannot be hired without")).to_be_visible()
    saved(page, name := "the-crew-of-lamplighter.yaml")
    models = cardgen.load_crew(name).models
    assert [(each.name, each.count) for each in models] == [("Lamplighter", 2), ("Bloodhound", 1)]
    press(page, "Build")
    box(page, "Attack 1: d4").check()
    saved(page, name)
    assert str(cardgen.load_crew(name).models[1].attacks[0].pool) == "3d4"
    assert Path("shelf.csv").read_text("utf-8") == SHELF


def test_proposed_crews(page):
    open_shelf(page)
    box(page, "Faction").select_option("Underchapel")
    box(page, "Budget").fill("500")
    press(page, "Propose crews")
    page.get_by_role("button", name="Start this crew").first.click()
    expect_points(page, "500 of 500 points · 0 left")


def test_a_sheet_is_reloaded_when_it_is_saved(page):
    open_shelf(page)
    write("shelf.csv", changed(SHELF, "Iron Besom: 4d10", "Iron Besom: 4d7"))
    expect(page.get_by_text("shelf.csv, cell T2")).to_be_visible()
    expect(page.locator(".grid li")).to_have_count(29)


def test_a_yaml_collection_is_edited_like_a_crew(page):
    write("shelf.yaml", f"kind: collection\n{CREW}")
    page.goto("/#shelf/shelf.yaml")
    page.get_by_role("link", name="Edit this collection").click()
    box(page, "Faction").fill("Hospital")
    box(page, "Owned").fill("4")
    press(page, "Name, factions and rules")
    box(page, "Collection name").fill("Mine")
    saved(page, "shelf.yaml")
    shelf = cardgen.load_crew("shelf.yaml")
    assert (shelf.name, shelf.models[0].faction, shelf.models[0].owned) == ("Mine", "Hospital", 4)


def test_a_spreadsheet_is_never_written_to(post):
    write("served/shelf.csv", SHELF)
    for route in ("save", "delete", "rename", "view"):
        post(route, 422, file="shelf.csv", text="", version="", name="A", kind="collection")
    post("shelf", 422, shelf="../private/secret.yaml")
    assert Path("served/shelf.csv").read_text("utf-8") == SHELF


def test_a_game_is_dealt_dealt_again_and_printed(page):
    open_shelf(page)
    with page.expect_download(timeout=60_000):
        press(page, "Download the cards")
    box(page, "Budget").fill("400")
    press(page, "Deal a game")
    crews = page.locator(".deal li")
    expect(crews).to_have_count(2)
    with page.expect_response("**/api/deal"):
        press(page, "Deal again")
    expect(crews).to_have_count(2)
    shown = [each.partition(",")[0] for each in crews.all_inner_texts()]
    box(page, "Paper").select_option("letter")
    page.get_by_label("Leave out what I have printed").check()
    with page.expect_download(timeout=60_000) as download:
        press(page, "Print this game")
    expect_notice(page, "cards, in output/shelf.pdf")
    stems = download.value.suggested_filename.removesuffix("-game.pdf").split("-v-")
    assert [cardgen.load_crew(f"{each}.yaml").name for each in stems] == shown
    pdf = Path(download.value.path()).read_bytes()
    assert "To hit" not in text_of(pdf) and pages(pdf)[0].width == 612
