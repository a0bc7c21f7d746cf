"""Initiative, the end of a round and the score, on the phone page."""

from duel import (
    BRUTE,
    GUNNER,
    MEDIC,
    SHADE,
    SHADE_NAME,
    deal,
    duel,
    end_round,
    holds,
    order,
    roll,
    score,
    show,
    tick,
    verdict,
    will_roll,
)
from playwright.sync_api import expect
from support import write
from tapping import box, card, check_it_fits, chips, press, reload, row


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


def test_a_luck_card_takes_the_place_of_a_dealt_one(phone):
    page = duel(phone, width=360)
    deal(page, 0.5, 0.9, 0.1, 0.7)
    page.click(f'[data-order="{MEDIC}"] .dealt')
    expect(page.locator("dialog .playing-card")).to_have_count(1)
    press(page, "Luck")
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
    for lamp, side in zip("ABC", ("Blues", "Blues", "Reds"), strict=True):
        holds(page, f"Lamp {lamp}", side)
    check_it_fits(page)
    press(page, "End round 2")
    expect(row(page, GUNNER)).to_contain_text("Gunner Body 7 of 8")
    expect(score(page)).to_have_text(["1", "2"])
    page.click("#undo")
    expect(row(page, GUNNER)).to_contain_text("Burning 1 Body 8 of 8")


def test_work_at_an_objective_scores_once_it_is_finished(phone):
    page = duel(phone, scenario="cold-boilers")
    for said in ("Boiler B is at 2 of 4.", "Boiler B is finished."):
        expect(score(page)).to_have_text(["0", "0"])
        roll(page, GUNNER, "move-0")
        press(page, "Work at an objective")
        will_roll(page, (8, 6, 8))
        page.get_by_role("button", name="Boiler B").click()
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
    share = page.text_content("#round .winner b")
    expect(page.locator(".result")).to_have_text(f"Victory for Blues, {share} to 0%.")
    reload(page)
    expect(page.locator("#round-title")).to_have_text("The game is over")
    expect(page.locator("#turn")).to_be_hidden()


def test_two_dealt_cards_are_swapped(phone):
    page = duel(phone, width=360)
    deal(page, 0.5, 0.9, 0.1, 0.7)
    tick(page, "Brute")
    page.click(f'[data-order="{MEDIC}"] .dealt')
    press(page, "Swap cards")
    expect(page.locator("dialog .next-actions button")).to_contain_text(["Gunner", SHADE_NAME])
    check_it_fits(page)
    page.locator("dialog .next-actions button").first.click()
    assert order(page) == [BRUTE, MEDIC, SHADE, GUNNER]


def test_a_model_that_nobody_ticked_has_had_its_turn_unless_the_players_say_not(phone):
    page = duel(phone, width=360)
    for each in (GUNNER, MEDIC):
        box(page, each, "Stunned").click()
    end_round(page)
    expect(page.locator(".fading")).to_contain_text("Gunner is no longer Stunned.")
    press(page, "Medic had already acted: keep its marks")
    check_it_fits(page)
    press(page, "End round 1")
    expect(chips(page, GUNNER)).to_have_count(0)
    expect(chips(page, MEDIC)).to_have_text(["Stunned"])


def test_a_lamp_has_one_holder_and_a_forgotten_one_goes_to_its_own_round(phone):
    page = duel(phone, scenario="lamplighters", width=360)
    end_round(page)
    end_round(page)
    for lamp in "ABC":
        holds(page, f"Lamp {lamp}", "Reds")
    holds(page, "Lamp A", "Blues")
    holds(page, "Lamp C", "Reds")
    press(page, "End round 2")
    end_round(page)
    press(page, "End round 3")
    expect(score(page)).to_have_text(["1", "1"])

    page.click("#tabs .rules")
    table = page.locator("#scenario .score-table")
    expect(page.locator("#scenario input")).to_have_count(0)
    table.get_by_role("button", name="Round 2").click()
    holds(page, "Lamp C", "Blues")
    press(page, "More: Reds")
    press(page, "Close")
    check_it_fits(page)
    rows = ["RedsBlues", "Round 100", "Round 222", "Round 300", "Round 400", "At the end00"]
    expect(table.locator("tr")).to_have_text([*rows, "Total22"])


def test_the_crown_is_picked_up_dropped_and_scored_by_one_side(phone):
    page = duel(phone, scenario="the-tin-crown", rules=write("one.yaml", "rounds: 1"), width=360)
    roll(page, GUNNER, "move-0")
    press(page, "Pick up an objective")
    press(page, "Crown")
    expect(chips(page, GUNNER)).to_have_text(["Carries Crown"])
    expect(page.get_by_role("button", name="Pick up", include_hidden=True)).to_have_count(0)
    will_roll(page, (8, 8, 1, 1), (8, 1, 1))
    roll(page, BRUTE, "attack-0", GUNNER)
    expect(verdict(page)).to_contain_text("It drops Crown.")
    press(page, "Apply, end turn")
    show(page, SHADE)
    check_it_fits(page)
    card(page, SHADE).get_by_role("button", name="Pick up").click()
    press(page, "Crown")
    expect(score(page)).to_have_text(["0", "0"])
    end_round(page)
    expect(page.get_by_role("dialog").get_by_label("Who carries Crown?")).to_have_value(str(SHADE))
    press(page, "End the game")
    expect(score(page)).to_have_text(["0", "5"])
    page.get_by_label("Who carries Crown?").select_option(label="Medic")
    expect(score(page)).to_have_text(["5", "0"])
