"""Rolling on the phone page. Each result is worked out from the rules beforehand."""

from duel import (
    BRUTE,
    GUNNER,
    MEDIC,
    REDS,
    SHADE,
    SHADE_NAME,
    dice,
    duel,
    end_round,
    roll,
    show,
    verdict,
    will_roll,
)
from playwright.sync_api import expect
from support import STEADY_SEED, changed
from tapping import box, card, check_it_fits, chips, press, reload, row


def test_an_attack_gives_wins_triggers_and_damage_and_is_undone_whole(phone):
    page = duel(phone, width=360)
    will_roll(page, (10, 3, 9, 7), (8, 6, 2))
    roll(page, GUNNER, "attack-0", BRUTE)
    assert dice(page) == ["9 wins, 7 wins, 3", "6, 2"]
    expect(verdict(page)).to_contain_text(
        "2 wins ×2. Brute takes 3 body damage, reduced from 4. It is now Burning."
    )
    expect(verdict(page).locator(".trigger")).to_contain_text("Knockback")
    expect(page.locator(".chores li")).to_have_text(['Push Brute 2" straight away.'])
    expect(page.locator("dialog .live")).to_contain_text("9 wins, 7 wins, 3")
    check_it_fits(page)

    press(page, "Close")
    expect(page.locator("#undo")).to_be_disabled()
    roll(page, GUNNER, "attack-0")
    assert dice(page) == ["9 wins, 7 wins, 3", "6, 2"]
    press(page, "Apply")
    expect(row(page, BRUTE)).to_contain_text("Burning 1 Body 9 of 12")
    page.click("#undo")
    expect(row(page, BRUTE)).to_contain_text("Brute Body 12 of 12")


def test_dice_that_do_not_count_are_struck_out_and_luck_counts_anyway(phone):
    page = duel(phone, width=360)
    box(page, GUNNER, "Staggered").click()
    will_roll(page, (10, 9, 7, 4), (8, 6, 2))
    roll(page, GUNNER, "attack-0", BRUTE)
    assert dice(page) == ["4, 9 does not count, 7 does not count", "6 wins, 2"]
    expect(page.locator("dialog .struck")).to_have_text(["9", "7"])
    expect(verdict(page)).to_have_text("A miss. Nothing happens.")

    press(page, "Luck for Gunner")
    check_it_fits(page)
    page.locator(".luck-cards button").first.click()
    assert dice(page)[0].startswith("lucky 10 wins, 4")
    press(page, "Apply")
    expect(row(page, BRUTE)).to_contain_text("Body 11 of 12")
    expect(page.locator(".luck-hands small")).to_have_text(["2 luck cards", "3 luck cards"])


def test_cover_adds_a_die_and_leaves_the_others_as_they_fell(phone):
    page = duel(phone)
    will_roll(page, (10, 7, 2, 1), (8, 3, 5))
    roll(page, GUNNER, "attack-0", BRUTE)
    will_roll(page, (8, 8))
    press(page, "Cover for Brute")
    assert dice(page) == ["7, 2, 1", "8 wins, 5, 3"]
    press(page, "Cover for Brute")
    assert dice(page) == ["7 wins, 2, 1", "5, 3"]
    press(page, "Close")
    roll(page, MEDIC, "attack-0", BRUTE)
    expect(page.get_by_role("button", name="Cover")).to_have_count(0)


def test_real_dice_need_only_the_wins_and_the_choice_is_kept(phone):
    page = duel(phone, width=360)
    roll(page, GUNNER, "attack-0")
    press(page, "Real dice")
    page.click(f'dialog [data-target="{BRUTE}"]')
    assert dice(page) == []
    expect(page.locator("dialog .hand")).to_have_text(["3d10×2", "2d8"])
    expect(page.locator("dialog .primary")).to_be_disabled()
    press(page, "3")
    check_it_fits(page)
    press(page, "Apply, end turn")
    expect(row(page, BRUTE)).to_contain_text("Body 7 of 12")
    reload(page)
    roll(page, MEDIC, "attack-0", BRUTE)
    expect(page.get_by_role("group", name="How many wins?").get_by_role("button")).to_have_count(3)


def test_a_blast_catches_a_friend_meets_a_guard_and_is_spent(phone):
    page = duel(phone, width=360)
    roll(page, GUNNER, "attack-1", BRUTE)
    expect(page.locator(f'dialog [data-target="{GUNNER}"]')).to_have_count(0)
    for caught in (SHADE, MEDIC):
        page.click(f'dialog [data-target="{caught}"]')
    page.get_by_role("button", name="Defend with Fade").click()
    check_it_fits(page)
    will_roll(page, (8, 7, 6), (8, 1, 5), (10, 9, 1, 1), (6, 2, 3))
    press(page, "Roll")
    expect(page.locator("dialog .roller h3 > :first-child")).to_have_text(
        ["Gunner", "Brute", f"{SHADE_NAME}: Fade", "Medic"]
    )
    expect(page.locator("img")).to_have_count(0)
    check_it_fits(page)
    press(page, "Apply")
    expect(row(page, BRUTE)).to_contain_text("Body 11 of 12")
    expect(row(page, SHADE)).to_contain_text("Body 4 of 4")
    expect(row(page, MEDIC)).to_contain_text("Staggered Body 2 of 4")
    expect(box(page, GUNNER, "attack-1")).to_be_checked()
    roll(page, GUNNER, "attack-1")
    expect(page.get_by_role("dialog")).to_contain_text("Gunner cannot use this again now.")


def test_a_move_leads_on_to_a_test_by_keyboard(phone):
    page = duel(phone)
    box(page, GUNNER, "body", 3).click()
    will_roll(page, (6, 2, 5), (8, 4, 5, 8))
    card(page, MEDIC).locator('[data-roll="move-0"]').press("Enter")
    expect(verdict(page)).to_contain_text('Up to 5"')
    page.get_by_role("dialog").get_by_role("button", name="Stitch").press("Enter")
    page.press(f'dialog [data-target="{GUNNER}"]', "Enter")
    assert dice(page) == ["8 wins, 5 wins, 4"]
    expect(page.locator("dialog .primary")).to_be_focused()
    page.keyboard.press("Enter")
    expect(row(page, GUNNER)).to_contain_text("Body 7 of 8")
    expect(page.get_by_label("Medic has acted")).to_be_checked()


def test_a_model_that_runs_adds_a_roll_and_has_no_action(phone):
    page = duel(phone)
    will_roll(page, (8, 3, 6))
    roll(page, GUNNER, "move-0")
    will_roll(page, (8, 4, 1))
    press(page, "Run")
    expect(verdict(page)).to_contain_text('Up to 10"')
    expect(page.locator("dialog .next-actions")).to_have_count(0)


def test_one_crews_page_asks_for_the_other_players_highest_die(phone):
    page = duel(phone, other=None, width=360)
    will_roll(page, (10, 8, 6, 2))
    roll(page, GUNNER, "attack-0")
    expect(page.locator("dialog .primary")).to_be_disabled()
    press(page, "5")
    expect(verdict(page)).to_contain_text("The target takes 4 body damage, before armour or ward.")
    check_it_fits(page)
    press(page, "8")
    expect(verdict(page)).to_contain_text("A draw")
    press(page, "9+")
    expect(verdict(page)).to_contain_text("A miss")


def test_a_model_that_is_out_neither_rolls_nor_is_a_target(phone):
    page = duel(phone)
    show(page, SHADE)
    box(page, SHADE, "body", 4).click()
    expect(chips(page, SHADE)).to_have_text(["Out"])
    expect(card(page, SHADE).locator("[data-roll]:enabled")).to_have_count(0)
    roll(page, GUNNER, "attack-0")
    expect(page.locator("dialog [data-target]")).to_have_count(1)


def test_a_move_keeps_its_dice_until_it_is_applied_and_each_defence_has_its_own(phone):
    page = phone(
        changed(REDS, "move: 2d8", "move: 9d20").replace("physical: 2d8", "physical: 6d12"),
        init=STEADY_SEED,
    )
    roll(page, GUNNER, "move-0")
    first = dice(page)
    reload(page)
    roll(page, GUNNER, "physical")
    defence = dice(page)
    press(page, "Close")
    roll(page, GUNNER, "physical")
    second = dice(page)
    press(page, "Roll again")
    assert len({*defence, *second, *dice(page)}) == 3
    press(page, "Close")
    page.click("#undo")
    roll(page, GUNNER, "move-0")
    assert dice(page) == first
    press(page, "Apply, end turn")
    end_round(page)
    roll(page, GUNNER, "move-0")
    assert dice(page) != first


def test_a_move_with_real_dice_rolls_nothing(phone):
    page = duel(phone, width=360)
    roll(page, GUNNER, "move-0")
    press(page, "Real dice")
    press(page, "Apply, end turn")
    expect(page.locator("#undo")).to_have_text("Undo Gunner moves")
    roll(page, MEDIC, "move-0")
    expect(verdict(page)).to_contain_text("move up to the highest die")
    assert dice(page) == []
    check_it_fits(page)
