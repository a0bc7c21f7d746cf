"""The form keeps a model's numbers and links, and can be worked by keyboard."""

from driving import box, choose_model, drop, expect_notice, opened, press, saved, settle
from playwright.sync_api import expect
from support import CREW, TEAM, changed, picture, write

import cardgen


def models(page):
    saved(page)
    return cardgen.load_crew("crew.yaml").models


def test_going_back_brings_back_numbers_but_never_stale_ones(page):
    opened(page, changed(CREW, "body: 8", "body: {hits: 12, staggered_at: 9}"))
    box(page, "Kind").select_option("minions")
    box(page, "Attack 1: d12").click()
    box(page, "Figures").fill("4")
    settle(page)
    box(page, "Kind").select_option("character")
    expect(box(page, "Body")).to_have_value("12")
    split = box(page, "Split close and ranged").first
    split.check()
    box(page, "Physical defence, close: d4").check()
    split.uncheck()
    (porter,) = models(page)
    assert (porter.body, str(porter.attacks[0].pool)) == ((12, 9), "3d12")
    assert list(map(str, porter.physical)) == ["3d4", "3d4"]


def test_a_summons_ticks_its_model_and_follows_its_name(page):
    special = "    specials: [{name: Call, pool: 2d8}]\n"
    opened(page, f"{CREW}{special}{TEAM}    requires: porter\n")
    expect(box(page, "Difficulty")).to_have_attribute("placeholder", "opposed")
    box(page, "More for this special").select_option("summons")
    box(page, "Summons").select_option("Cleaners")
    expect(box(page, "Difficulty")).to_have_attribute("placeholder", "4")
    box(page, "Name").first.fill("Warden")
    choose_model(page, "Cleaners")
    expect(page.get_by_text("Warden summons it. Removing")).to_be_visible()
    box(page, "Name").first.fill("")
    box(page, "Name").first.press_sequentially("Imps")
    warden, imps = models(page)
    assert (warden.specials[0].summons, imps.requires, imps.summoned) == ("Imps", "Warden", True)
    press(page, "Remove model")
    expect_notice(page, "Warden summons it")


def test_hiring_beside_a_changed_model_adds_a_plain_one(page):
    write("shelf.yaml", f"kind: collection\n{CREW}")
    opened(page, "name: A\ncollection: shelf.yaml\nmodels:\n  - {use: Porter, name: Bob}\n")
    press(page, "Hire")
    for total in (2, 3):
        press(page, "Hire Porter")
        expect(page.get_by_text(f"{total} hired")).to_be_visible()
    assert [(each.name, each.count) for each in models(page)] == [("Bob", 1), ("Porter", 2)]


def test_the_list_of_abilities(page):
    opened(page, CREW + TEAM)
    offers = page.locator(".found button b")
    press(page, "Add ability")
    page.keyboard.type("armor")
    page.keyboard.press("Enter")
    press(page, "Armour number: more")
    expect(page.locator(".ability small")).to_contain_text("Takes 2")
    press(page, "Add ability")
    assert "Armour" not in offers.all_inner_texts()
    page.keyboard.type("healer")
    expect(page.locator(".found small").first).to_contain_text("): Heal")
    choose_model(page, "Cleaners")
    press(page, "Add ability")
    expect(box(page, "Search abilities")).to_have_value("")
    page.keyboard.press("Escape")
    expect(page.locator(":focus")).to_have_text("Add ability")


def test_a_photo_dropped_on_the_form_or_the_list(page):
    opened(page, CREW + TEAM)
    for target in (box(page, "Body"), page.locator(".models li button").last):
        drop(target, "Me.png", picture().read_bytes())
        expect(page.locator(".drop")).to_contain_text("art/me")
    assert saved(page).count("portrait: art/me") == 2


def test_the_focus_follows_the_work_in_a_narrow_window(page):
    page.set_viewport_size({"width": 390, "height": 700})
    opened(page, CREW + "      - {name: Pail, pool: 2d6}\n" + TEAM * 7)
    focused, fields = page.locator(":focus"), page.locator(".sheet .field, .sheet fieldset")
    box(page, "Move Attack 1 down").press("Enter")
    expect(focused).to_have_attribute("aria-label", "Move Attack 2 up")
    before, more = fields.count(), box(page, "More for this attack").first
    for _ in range(3):
        more.press("ArrowDown")
    assert fields.count() == before
    more.press("Enter")
    expect(fields).to_have_count(before + 1)
    box(page, "More for this attack").last.select_option("triggers")
    page.keyboard.press("Enter")
    expect(focused).to_have_value("New trigger")
    press(page, "Add model")
    expect(focused).to_have_value("New model")
    expect(focused).to_be_in_viewport()
    press(page, "Name, budget and rules")
    box(page, "More for this crew").select_option("abilities")
    page.keyboard.type("Grim\n")
    expect(page.get_by_role("group", name="Grim")).to_be_visible()
