"""Marking cards on the phone page, as a player does."""

from dataclasses import replace

import pytest
from duel import tick
from playwright.sync_api import expect
from support import CREW, TEAM, crew_of, write
from tapping import box, card, check_it_fits, chips, pool, press, reload, row

PORTER, CLEANERS, WARDEN, BOILER, RAT = range(5)
NIGHT_SHIFT = f"""{CREW}{TEAM}\
  - name: Warden of the Seventeen Lower Basements and Annexes
    body: 45
    mind: 10
    move: 2d8
    defence: {{physical: 2d8, mental: 2d8}}
    abilities: [Inspiring]
    attacks: [{{name: Keys, pool: 2d8}}]
    specials:
      - {{name: Whistle, pool: 2d8, difficulty: 4, uses: 2, summons: Rat}}
  - name: Boiler
    body: 2
    mind: none
    move: none
    defence: {{physical: 1d8}}
    abilities: [Volatile 2]
    attacks: [{{name: Steam, pool: 2d6}}]
  - name: Rat
    summoned: true
    swarm: 3
    move: d6
    defence: {{physical: d4, mental: d4}}
    attacks: [{{name: Bite, pool: d4}}]
"""


def house_rules(damage="hits"):
    return write("house.yaml", f"kind: ruleset\ndamage: {damage}\nlimits: {{hits: 50}}\n")


def test_damage_staggers_and_puts_out_and_each_step_is_undone(phone):
    page = phone(NIGHT_SHIFT, rules=house_rules())
    box(page, PORTER, "body", 3).tap()
    expect(card(page, PORTER).locator("input:checked")).to_have_count(3)
    expect(chips(page, PORTER)).to_have_count(0)
    box(page, PORTER, "body", 4).tap()
    expect(row(page, PORTER)).to_contain_text("Porter Staggered Body 4 of 8 Mind 6 of 6")
    expect(page.locator("#undo")).to_have_text("Undo Porter takes 1 Body · Staggered")
    expect(page.locator("body > .live")).to_have_text("Porter takes 1 Body · Staggered")
    box(page, PORTER, "mind", 6).tap()
    expect(chips(page, PORTER)).to_have_text(["Out"])
    expect(box(page, PORTER, "Stunned")).to_be_disabled()

    page.click("#undo")
    expect(chips(page, PORTER)).to_have_text(["Staggered"])
    page.click("#redo")
    expect(chips(page, PORTER)).to_have_text(["Out"])
    box(page, PORTER, "mind", 1).tap()
    box(page, PORTER, "body", 4).tap()
    expect(row(page, PORTER)).to_contain_text("Porter Body 5 of 8 Mind 6 of 6")
    for _ in range(5):
        page.click("#undo")
    expect(page.locator("input:checked")).to_have_count(0)
    expect(page.locator("#undo")).to_be_disabled()


def test_pools_show_the_dice_as_they_are_and_no_stale_figure(phone):
    page = phone(NIGHT_SHIFT, rules=house_rules())
    move, whistle = (
        card(page, WARDEN).locator(each) for each in (".stat >> nth=0", "[data-action=special-0]")
    )
    expect(whistle).to_contain_text("75%", use_inner_text=True)
    expect(move).to_contain_text('"+', use_inner_text=True)
    box(page, WARDEN, "Staggered").tap()
    expect(pool(page, WARDEN, "special-0")).to_have_text("2d8even only")
    expect(whistle).not_to_contain_text("%", use_inner_text=True)
    expect(move).not_to_contain_text('"+', use_inner_text=True)

    box(page, PORTER, "Entangled", 2).tap()
    box(page, PORTER, "Stunned").tap()
    expect(pool(page, PORTER, "attack-0")).to_have_text("1d6odd only")
    expect(chips(page, PORTER)).to_have_text(["Entangled 2", "Stunned"])
    box(page, PORTER, "Staggered").tap()
    expect(pool(page, PORTER, "physical")).to_have_text("1d4none count")

    box(page, CLEANERS, "figures", 2).tap()
    expect(pool(page, CLEANERS, "attack-0")).to_have_text("3d6")
    card(page, CLEANERS).get_by_label('Inspired within 4" of Warden').tap()
    expect(pool(page, CLEANERS, "attack-0")).to_have_text("4d6")


def test_a_box_stays_under_the_finger_when_the_card_above_it_grows(phone):
    page = phone(NIGHT_SHIFT, rules=house_rules())
    # Safari does not do this by itself.
    page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    stunned = box(page, CLEANERS, "Stunned")
    stunned.evaluate("box => box.scrollIntoView({block: 'center'})")
    before = stunned.bounding_box()["y"]
    stunned.tap()
    expect(chips(page, CLEANERS)).to_have_text(["Stunned"])
    assert stunned.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_uses_summons_long_tracks_and_last_acts(phone):
    page = phone(NIGHT_SHIFT, rules=house_rules())
    box(page, WARDEN, "special-0").tap()
    expect(page.locator("#undo")).to_contain_text("Whistle, 1 left")
    typed = card(page, WARDEN).locator("[type=number]")
    for text, held in (("999", "45"), ("-3", "0")):
        typed.fill(text)
        typed.blur()
        expect(typed).to_have_value(held)

    expect(chips(page, RAT)).to_have_text(["Off the table"])
    row(page, RAT).get_by_role("button", name="Summon").tap()
    expect(row(page, RAT)).to_contain_text("Acts next round Strength 3 of 3")
    expect(page.locator(f'[data-order="{RAT}"]')).to_have_count(0)

    box(page, BOILER, "body", 2).tap()
    page.get_by_role("dialog", name="Boiler: Volatile").get_by_role("button", name="Rat").tap()
    press(page, "Apply to 1")
    expect(row(page, RAT)).to_contain_text("Strength 1 of 3")
    page.click("#undo")
    expect(page.get_by_role("button", name="Still to settle: Volatile")).to_be_visible()
    page.click("#undo")
    expect(page.get_by_role("button", name="Still to settle")).to_have_count(0)


def test_the_scale_takes_a_blow_by_its_size_or_a_tap_on_a_step(phone):
    page = phone(NIGHT_SHIFT, rules=house_rules("scale"))
    row(page, PORTER).get_by_role("button").tap()
    press(page, "6 damage to Body")
    expect(chips(page, PORTER)).to_have_text(["Down", "Staggered"])
    expect(card(page, PORTER).locator("[data-scale]:checked")).to_have_accessible_name("Body: Down")
    card(page, PORTER).get_by_label("Body: Stunned").tap()
    expect(chips(page, PORTER)).to_have_text(["Stunned"])
    card(page, PORTER).get_by_label("Body: Stunned").tap()
    expect(row(page, PORTER)).to_contain_text("Porter Body Unhurt")


def test_the_scale_says_stunned_only_of_a_model_that_is(phone):
    crew = crew_of("name: Porter", "name: Stoic, immune: [Stunned]")
    page = phone(replace(crew, rules=replace(crew.rules, damage="scale")))
    for number in (0, 1):
        card(page, number).locator('[data-scale=body][value="1"]').tap()
    expect(row(page, 0)).to_contain_text("Porter Stunned Body Stunned")
    expect(row(page, 1)).to_contain_text("Stoic Body Step 1")
    tick(page, "Porter")
    expect(row(page, 0)).to_contain_text("Porter Body Step 1")


def test_one_crews_page_marks_any_stock_condition(phone):
    page = phone(CREW, width=360)
    card(page, PORTER).get_by_role("button", name="All conditions").tap()
    stock = sorted(each.name for each in phone.lineup.rules.known_conditions)
    expect(page.locator(".all-conditions b")).to_have_text(stock)
    check_it_fits(page)
    for name in ("Poisoned 2", "Slowed"):
        page.get_by_role("dialog").get_by_label(name).tap()
    expect(chips(page, PORTER)).to_have_text(["Poisoned 2", "Slowed"])


def test_a_blow_goes_through_armour(phone):
    page = phone(f"{CREW}    abilities: [Armour 2]\n")
    mark = row(page, PORTER).get_by_role("button")
    mark.tap()
    press(page, "3 damage to Body")
    expect(row(page, PORTER)).to_contain_text("Body 7 of 8")
    mark.tap()
    press(page, "Pierce 1")
    press(page, "3 damage to Body")
    expect(row(page, PORTER)).to_contain_text("Body 5 of 8")


def test_the_keyboard_reaches_a_model_marks_it_and_keeps_its_place(phone):
    page = phone(CREW, "drowned-choir")
    mark = row(page, PORTER).get_by_role("button")
    for presses in (["4 damage to Body"], ["Heal", "3 healing to Body"]):
        mark.press("Enter")
        for name in presses:
            page.get_by_role("dialog").get_by_role("button", name=name).press("Enter")
        expect(mark).to_be_focused()
    expect(row(page, PORTER)).to_contain_text("Staggered Body 7 of 8")
    page.keyboard.press("Control+z")
    expect(row(page, PORTER)).to_contain_text("Body 4 of 8")

    page.locator("#tabs a").nth(1).press("Enter")
    expect(card(page, PORTER)).to_be_hidden()
    row(page, 4).get_by_role("link").press("Enter")
    expect(card(page, 4)).to_be_focused()
    reload(page)
    expect(card(page, 4).locator("h3")).to_be_in_viewport()
    page.go_back()
    expect(row(page, 1)).to_be_in_viewport()


@pytest.mark.parametrize(("theme", "damage"), [("gothic", "hits"), ("comic", "scale")])
def test_every_target_is_44_px_and_nothing_scrolls_sideways(phone, theme, damage):
    rules = house_rules(damage)
    page = phone(NIGHT_SHIFT, "gallowglass-fair", rules=rules, theme=theme, width=360)

    def check():
        check_it_fits(page)
        assert page.evaluate("document.getAnimations().length") == 0

    for name in ("Staggered", "Stunned", "Entangled"):
        box(page, WARDEN, name).tap()
    assert page.locator("#undo b").bounding_box()["height"] < 44
    for tab in reversed(page.locator("#tabs a").all()):
        tab.tap()
        check()
    page.tap("#game")
    check()
    press(page, "Close")
    row(page, BOILER).get_by_role("button").tap()
    check()
    press(page, "2 damage to Body")
    check()
    press(page, "Close")
    check()
