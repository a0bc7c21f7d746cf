"""One game on several phones, through a computer on loopback."""

import sqlite3
from contextlib import closing

import pytest
from duel import (
    BRUTE,
    GUNNER,
    LOADED_DICE,
    MEDIC,
    REDS,
    deal,
    dice,
    end_round,
    lineup_between,
    order,
    roll,
    show,
    tick,
    will_roll,
)
from playwright.sync_api import expect
from support import STEADY_SEED, changed
from table import hold_requests, let_requests_go, set_link
from tapping import box, check_it_fits, chips, notices, press, reload, row, started
from test_page import HOSTILE


@pytest.fixture
def phones(table):
    table.share(lineup_between())
    return table.join("Reds", LOADED_DICE), table.join("Blues", LOADED_DICE)


def mark(page, number, name, value=1):
    show(page, number)
    box(page, number, name, value).click()


def expect_everywhere(phones, number, text):
    for page in phones:
        expect(row(page, number)).to_contain_text(text)


def test_steps_and_their_undoing_reach_the_other_phone_which_has_only_its_own_luck(table, phones):
    reds, blues = phones
    deal(reds, 0.5, 0.9, 0.1, 0.7)
    expect(blues.locator("#turn")).to_contain_text("BruteHoldEnd turn")
    expect(reds.locator("#turn")).to_contain_text("BruteTheir turn")
    assert order(blues) == order(reds)
    expect(reds.locator(".luck-hands button:enabled")).to_have_text(["Reds 3 luck cards"])
    reds.click(f'[data-order="{BRUTE}"] .dealt')
    expect(reds.locator("dialog .afterthoughts button")).to_have_text(["Swap cards"])
    blues.click("#undo")
    expect(reds.get_by_role("dialog")).to_have_count(0)
    expect(notices(reds)).to_have_text(["Undone: Round 1 is dealt"])
    _, dealt, undone = table.steps()
    assert undone["undoes"] == dealt["id"]
    roll(reds, BRUTE, "move-0")
    expect(reds.locator("dialog .alert")).to_have_text("Brute is played on another phone.")


def test_the_defender_is_offered_its_luck_and_the_attacker_waits(table, phones):
    reds, blues = phones
    for page in phones:
        will_roll(page, (10, 7, 2, 1), (8, 3, 5))
    roll(reds, GUNNER, "attack-0", BRUTE)
    expect(reds.locator(".sheet-footer")).to_contain_text("Waiting for Blues")
    expect(blues.locator(".luck-cards button")).to_have_count(3)
    for page, own in ((reds, "Gunner"), (blues, "Brute")):
        luck = page.get_by_role("button", name="Luck for")
        expect(luck).to_have_accessible_name(f"Luck for {own}")
        check_it_fits(page)
    blues.locator(".luck-cards button").first.click()
    press(blues, "Done")
    expect(reds.locator("dialog .primary")).to_have_text("Apply, end turn")
    expect(reds.locator(".verdict")).to_contain_text("A miss")
    assert dice(reds)[1] == "lucky 8 wins, 5"

    press(reds, "Luck for Gunner")
    reds.locator(".luck-cards button").first.click()
    expect(blues.locator(".verdict").first).to_contain_text("1 win")
    press(blues, "Done")
    press(reds, "Apply, end turn")
    expect_everywhere(phones, BRUTE, "Body 11 of 12")
    expect(blues.locator(".luck-hands small")).to_have_text(["2 luck cards"] * 2)
    expect(notices(blues)).to_have_count(0)


def test_a_defender_who_is_too_slow_is_told_and_keeps_the_card(table, phones):
    reds, blues = phones
    for page in phones:
        will_roll(page, (10, 7, 2, 1), (8, 3, 5))
    roll(reds, GUNNER, "attack-0", BRUTE)
    expect(blues.locator(".luck-cards button")).to_have_count(3)
    hold_requests(blues)
    blues.locator(".luck-cards button").first.click()
    press(reds, "Go on without waiting")
    press(reds, "Apply")
    table.settle(reds)
    let_requests_go(blues)
    expect(notices(blues)).to_contain_text(["without your luck card"])
    expect(blues.get_by_role("dialog")).to_have_count(0)
    expect_everywhere(phones, BRUTE, "Body 11 of 12")


def test_of_two_taps_at_once_both_take_effect_or_the_loser_is_told(table, phones):
    reds, blues = phones

    def at_once(first, second):
        table.settle()
        hold_requests(blues)
        second(blues)
        first(reds)
        table.settle(reds)
        let_requests_go(blues)
        table.settle()

    at_once(lambda it: mark(it, BRUTE, "body", 2), lambda it: tick(it, "Brute"))
    expect_everywhere(phones, BRUTE, "Body 10 of 12")
    expect(reds.get_by_label("Brute has acted")).to_be_checked()
    expect(notices(blues)).to_have_count(0)
    at_once(lambda it: mark(it, MEDIC, "body", 1), lambda it: mark(it, MEDIC, "body", 3))
    expect_everywhere(phones, MEDIC, "Medic Body 3 of 4")
    at_once(lambda it: mark(it, GUNNER, "body", 1), lambda it: it.click("#undo"))
    at_once(end_round, lambda it: tick(it, "Medic"))
    expect(blues.locator(".order input:checked")).to_have_count(0)
    lost = ["not done: Medic takes 3 Body", "not done: Undone: Medic", "not done: Medic has acted"]
    expect(notices(blues)).to_contain_text(lost)


def test_play_goes_on_through_a_restart_and_a_reload_and_catches_up(table, phones):
    reds, blues = phones
    table.stop()
    mark(reds, GUNNER, "body", 2)
    mark(blues, BRUTE, "body", 3)
    expect(reds.locator("#link")).to_contain_text("No link to the computer")
    will_roll(reds, (10, 7, 2, 1), (8, 3, 5))
    roll(reds, GUNNER, "attack-0", BRUTE)
    expect(reds.locator(".waiting")).to_contain_text("With no link")
    press(reds, "Close")
    blues.goto("about:blank")
    blues.goto(table.url)  # Nothing is listening, so this is the phone's own copy.
    started(blues)
    mark(blues, BRUTE, "Burning")
    table.start()
    late = table.join("Both sides")
    expect_everywhere([*phones, late], GUNNER, "Body 6 of 8")
    expect_everywhere([*phones, late], BRUTE, "Burning 1 Body 9 of 12")
    expect(reds.locator("#link")).to_be_empty()
    table.share(lineup_between(scenario="curfew"))
    expect(reds.locator("#link")).to_contain_text("sharing another game")


@pytest.mark.parametrize(
    ("choice", "chosen", "other"), [("Use this phone’s", 6, 11), ("Use the others’", 11, 6)]
)
def test_after_different_ways_the_players_choose_and_can_go_back(
    table, phones, choice, chosen, other
):
    reds, blues = phones
    set_link(blues, False)
    mark(blues, BRUTE, "body", 6)
    mark(reds, BRUTE, "body", 1)
    table.settle(reds)
    set_link(blues, True)
    reload(blues)
    expect(blues.locator(".version .log")).to_contain_text(["takes 6 Body", "takes 1 Body"])
    check_it_fits(blues)
    assert len(table.steps()) == 2
    press(blues, choice)
    table.settle(blues, reds)
    expect_everywhere(phones, BRUTE, f"Body {chosen} of 12")
    expect(notices(reds)).to_have_count(int("this" in choice))
    reds.click("#game")
    expect(reds.locator(".log li").last).to_contain_text(f"Brute takes {12 - chosen} Body")
    reds.get_by_role("button", name=f"set aside in round 1 Brute takes {12 - other}").click()
    press(reds, "Go back to this version")
    expect_everywhere(phones, BRUTE, f"Body {other} of 12")


def test_a_log_that_has_lost_steps_gets_them_back_and_a_mended_page_reloads(table, phones):
    reds, blues = phones
    mark(reds, BRUTE, "body", 1)
    mark(reds, BRUTE, "body", 2)
    table.settle()
    whole = table.steps()
    table.stop()
    with closing(sqlite3.connect(table.path)) as log, log:
        log.execute("DELETE FROM steps WHERE number > 1")
    table.share(lineup_between(changed(REDS, "3d10x2", "4d10x2")))
    for page in phones:
        expect(page.locator("#fighter-0 [data-pool=attack-0]")).to_have_text("4d10×2")
        started(page)
    table.settle()
    assert table.steps() == whole
    expect(row(blues, BRUTE)).to_contain_text("Body 10 of 12")


def test_nothing_that_a_phone_sends_becomes_markup_or_stops_the_game(table, phones):
    reds, blues = phones
    element = {"tag": "img", "props": {"src": "x", "onerror": "alert(1)"}, "children": []}
    odd = [None, -1, 1e99, "x", [None], [[1]], {}, {"toString": 1}, element, [element]]
    fields = [*table.steps()[0]["changes"], "round", "active", "lastActs", "openRolls.0", "scored"]
    fields += ["fighters", "fighters.0", "fighters.length.x", "__proto__.x", "luck.length"]
    fields += [f"fighters.0.{each}" for each in ("body", "card", "spent", "auras", "beforeTick")]
    steps = [{"changes": {name: each}} for name in fields for each in odd]
    steps += [
        {"changes": {}, key: it} for key in ("label", "version", "story", "changes") for it in odd
    ]
    steps.append({"label": HOSTILE, "changes": {}, "version": {}, "story": [HOSTILE]})
    steps.append({"label": HOSTILE, "changes": {"fighters.0.conditions": [HOSTILE]}})
    table.add(steps)
    table.settle()
    expect(chips(blues, GUNNER)).to_have_text([HOSTILE])
    expect(blues.locator("#undo span")).to_have_text(HOSTILE)
    blues.click("#game")
    blues.locator(".choices button").last.click()
    expect(blues.locator(".log li")).to_have_text([HOSTILE])
    assert blues.locator("img, [onerror]").count() == 0
    mark(reds, BRUTE, "body", 1)
    expect_everywhere(phones, BRUTE, "Body 11 of 12")


def test_phones_that_leave_to_play_a_side_each_say_so_and_deal_their_own_cards(table):
    table.share(lineup_between())
    phones = {side: table.join(side, STEADY_SEED) for side in ("Reds", "Blues")}
    for side, page in phones.items():
        page.click("#game")
        press(page, "Change")
        press(page, f"Only {side}")
        reload(page)
        expect(notices(page)).to_contain_text(["not in the shared game"])
        deal(page)
    first, second = (
        it.locator(".order .playing-card").all_text_contents() for it in phones.values()
    )
    assert len(first) == 2 and first != second
    assert len(table.steps()) == 1
