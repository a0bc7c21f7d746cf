"""Initiative, the end of a round and the score, on the phone page."""

from duel import (
    BLUES,
    BRUTE,
    GUNNER,
    MEDIC,
    REDS,
    SHADE,
    SHADE_NAME,
    duel,
    roll,
    show,
    verdict,
    will_roll,
)
from playwright.sync_api import expect
from support import write
from tapping import box, card, check_it_fits, press, row


def deal(page, *places):
    """Deals the cards that lie at these fractions of the way down the sorted pile."""
    page.click("#tabs .round")
    page.evaluate("places => { window.queued = places; }", places)
    page.click("#deal")


def order(page):
    return [int(each.get_attribute("data-order")) for each in page.locator(".order > li").all()]


def end_round(page):
    page.click("#tabs .round")
    page.click("#end-round")


def score(page):
    return page.locator(".score-board b")


def test_the_deal_names_who_is_next_and_a_model_may_hold(phone):
    page = duel(phone, width=360)
    up = page.locator("#turn a > b")
    deal(page, 0.5, 0.9, 0.1, 0.7)
    assert order(page) == [BRUTE, GUNNER, SHADE, MEDIC]
    expect(up).to_have_text("Brute")
    check_it_fits(page)
    page.locator("#turn").get_by_role("button", name="Hold").press("Enter")
    expect(card(page, GUNNER)).to_be_in_viewport()
    for name in ("Gunner", SHADE_NAME, "Medic", "Brute"):
        expect(up).to_have_text(name)
        page.press("#turn .next", "Enter")
    expect(up).to_have_text("All have acted")
    page.press("#turn .next", "Enter")
    expect(page.locator("#round-title")).to_have_text("Round 2 of 5")
    expect(page.locator(".order .playing-card")).to_have_count(4)
    expect(page.locator(".order input:checked")).to_have_count(0)


def test_a_double_tap_ends_one_turn(phone):
    page = duel(phone)
    deal(page, 0.1, 0.3, 0.5, 0.7)
    page.dblclick("#turn .next")
    expect(page.locator(".order input:checked")).to_have_count(1)


def test_a_luck_card_takes_the_place_of_a_dealt_one(phone):
    page = duel(phone, width=360)
    deal(page, 0.5, 0.9, 0.1, 0.7)
    page.click(f'[data-order="{MEDIC}"] .dealt')
    check_it_fits(page)
    press(page, "Ace of spades")
    assert order(page) == [MEDIC, BRUTE, GUNNER, SHADE]
    expect(page.locator(".luck-hands small")).to_have_text(["2 luck cards", "3 luck cards"])


def test_the_round_ends_with_its_damage_and_its_objectives(phone):
    page = duel(phone, scenario="lamplighters", width=360)
    end_round(page)  # Holding scores from the second round, so nothing is asked.
    show(page, GUNNER)
    box(page, GUNNER, "Burning").click()
    end_round(page)
    expect(page.locator(".fading")).to_contain_text("Gunner takes damage from its conditions.")
    for side in ("Blues", "Blues", "Reds"):
        press(page, f"More: {side}")
    check_it_fits(page)
    press(page, "End round 2")
    expect(row(page, GUNNER)).to_contain_text("Gunner Body 7 of 8")
    expect(score(page)).to_have_text(["1", "2"])
    page.click("#undo")
    expect(row(page, GUNNER)).to_contain_text("Burning 1 Body 8 of 8")


def test_work_at_an_objective_scores_once_it_is_finished(phone):
    page = duel(phone, scenario="cold-boilers")
    for said in ("Boiler 2 is at 2 of 4.", "Boiler 2 is finished."):
        expect(score(page)).to_have_text(["0", "0"])
        roll(page, GUNNER, "move-0")
        press(page, "Work at an objective")
        will_roll(page, (8, 6, 8))
        page.get_by_role("button", name="Boiler 2").click()
        expect(verdict(page)).to_contain_text(said)
        press(page, "Apply, end turn")
        end_round(page)
    expect(score(page)).to_have_text(["3", "0"])


def test_the_last_round_says_who_won_or_that_nobody_did(phone):
    page = duel(phone, rules=write("short.yaml", "kind: ruleset\nrounds: 1\n"))
    end_round(page)
    expect(page.locator(".result")).to_have_text("A draw, 0% to 0%.")
    page.click("#undo")
    show(page, MEDIC)
    box(page, MEDIC, "body", 4).click()
    end_round(page)
    share = page.text_content(".score-board .winner b")
    expect(page.locator(".result")).to_have_text(f"Victory for Blues, {share} to 0%.")
    page.reload()
    expect(page.locator("#round-title")).to_have_text("The game is over")
    expect(page.locator("#turn")).to_be_hidden()


def test_a_whole_game_is_played_to_a_result_and_undone_to_the_start(phone):
    seeded = "let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"
    page = phone(REDS, BLUES, init=seeded)
    deal(page)
    for _ in range(5 * (4 + 1)):  # Each round is four turns at most, and its end.
        if page.locator(".result").count():
            break
        if not page.locator(".card.is-up").count():
            page.click("#turn .next")
        else:
            page.click("#turn a")
            page.click('.card.is-up [data-roll="attack-0"]')
            page.locator("dialog [data-target]").last.click()
        for _ in ("a guard may be chosen", "the roll is applied"):
            if page.locator("dialog[open]").count():
                page.click("dialog .primary")
    losses = [row(page, each).locator(".chip", has_text="Out").count() for each in range(4)]
    assert sum(losses[2:]) > sum(losses[:2])
    expect(page.locator(".result")).to_contain_text("Victory for Reds")
    for _ in range(30):
        page.keyboard.press("Control+z")
    expect(page.locator("#round-title")).to_have_text("Round 1 of 5")
    expect(page.locator("input:checked")).to_have_count(0)
