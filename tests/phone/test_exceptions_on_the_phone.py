"""A winning defence, and the models that blasts and pushes pass by."""

from duel import BLUES, BRUTE, GUNNER, SHADE, duel, roll, will_roll
from playwright.sync_api import expect
from support import changed
from tapping import check_it_fits, press, row


def against(phone, abilities):
    return duel(phone, changed(BLUES, "[Armour 1]", f"[{abilities}]"), width=360)


def test_a_winning_defence_is_played_with_the_pages_dice_and_with_real_ones(phone):
    page = against(phone, "Riposte 2, Slippery")
    sheet = page.get_by_role("dialog")
    will_roll(page, (10, 1, 1, 1), (8, 8, 1))
    roll(page, GUNNER, "attack-0", BRUTE)
    expect(sheet).to_contain_text("Gunner takes 2 body damage in return.")
    expect(sheet).to_contain_text('You may move Brute up to 3".')
    press(page, "Real dice")
    press(page, "0")
    expect(sheet).not_to_contain_text("in return")
    press(page, "The defence won")
    check_it_fits(page)
    press(page, "Apply")
    expect(row(page, GUNNER)).to_contain_text("Body 6 of 8")


def test_the_rooted_are_not_pushed_and_the_blastproof_are_not_offered_to_a_blast(phone):
    page = against(phone, "Rooted, Blastproof")
    will_roll(page, (10, 10, 10, 1), (8, 1, 1))
    roll(page, GUNNER, "attack-0", BRUTE)
    expect(page.get_by_role("dialog")).to_contain_text("Burning")
    expect(page.locator("dialog .chores")).to_have_count(0)
    press(page, "Close")
    roll(page, GUNNER, "attack-1", SHADE)
    expect(page.locator("dialog .pick")).to_have_count(1)
    expect(page.locator(f'dialog .pick[data-target="{BRUTE}"]')).to_have_count(0)
