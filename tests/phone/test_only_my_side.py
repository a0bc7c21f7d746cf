"""A phone each, and no computer."""

from duel import (
    BRUTE,
    GUNNER,
    MEDIC,
    SHADE_NAME,
    deal,
    duel,
    end_round,
    holds,
    order,
    roll,
    score,
    show,
    verdict,
    will_roll,
)
from playwright.sync_api import expect
from support import write
from tapping import box, card, check_it_fits, press, reload

SHORT = """kind: scenario
name: Short
rounds: 1
objectives: [{name: Well, at: [50%, 50%]}]
scoring: [{for: holding, from_round: 1}, {for: out, each: 25%, points: 2}]
"""


def alone(phone, side, width):
    """Pages of different widths have storage of their own."""
    page = duel(phone, scenario=str(write("short.yaml", SHORT)), width=width)
    page.click("#tabs .round")
    page.click(".seat button")
    check_it_fits(page)
    press(page, f"Only {side}")
    return page


def test_it_asks_for_the_others_rolls_and_losses_and_both_name_one_winner(phone):
    reds, blues = alone(phone, "Reds", 390), alone(phone, "Blues", 360)
    reload(reds)
    deal(reds, 0.9, 0.1)
    assert order(reds) == [MEDIC, GUNNER]
    expect(reds.locator(".luck-hands button")).to_have_text(["Reds 3 luck cards"])
    expect(card(reds, BRUTE).locator("[data-roll]:enabled")).to_have_count(0)
    will_roll(reds, (10, 8, 6, 2))
    roll(reds, GUNNER, "attack-0")
    press(reds, "5")
    expect(verdict(reds)).to_contain_text("The target takes 4 body damage")
    press(reds, "Apply, end turn")
    show(blues, BRUTE + 1)
    box(blues, BRUTE + 1, "body", 4).click()
    for page in (reds, blues):
        end_round(page)
        holds(page, "Well", "Blues")
        check_it_fits(page)
    press(reds, SHADE_NAME)
    for page in (reds, blues):
        press(page, "End the game")
    points = score(blues).all_text_contents()
    assert points[1] == "1" and int(points[0]) >= 2
    expect(score(reds)).to_have_text(points)
    for page in (reds, blues):
        expect(page.locator(".result")).to_have_text(f"Victory for Reds, {points[0]} to 1.")


def test_level_points_name_no_winner_until_the_others_damage_is_known(phone):
    page = alone(phone, "Reds", 360)
    show(page, GUNNER)
    box(page, GUNNER, "body", 2).click()
    end_round(page)
    press(page, "End the game")
    expect(page.locator(".result")).to_have_text("The points are level, so damage settles it.")
    expect(page.locator("#round")).to_contain_text("your cards have 2 damage")
    expect(page.locator(".winner")).to_have_count(0)
    check_it_fits(page)
    page.get_by_label("Damage on the cards of Blues").fill("5")
    page.keyboard.press("Tab")
    expect(page.locator(".result")).to_contain_text("Victory for Reds, with 2 damage taken to 5.")
