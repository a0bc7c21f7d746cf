"""Several actions, engagement and cover on the phone page."""

import pytest
from duel import BLUES, BRUTE, GUNNER, MEDIC, REDS, dice, duel, roll, show, tick, will_roll
from playwright.sync_api import expect
from support import changed, write
from tapping import box, check_it_fits, press, reload, row


def under(line):
    return str(write("house.yaml", line))


def offered(page):
    return page.locator("dialog .next-actions button")


def test_a_model_with_two_actions_is_offered_the_second_and_no_third(phone):
    page = duel(phone, rules=under("actions: 2"), width=360)
    will_roll(page, (6, 6, 1), (8, 1, 1))
    roll(page, MEDIC, "attack-0", BRUTE)
    press(page, "Apply, next action")
    expect(page.locator("dialog .question")).to_have_text("1 action left.")
    check_it_fits(page)
    reload(page)
    expect(page.locator("#turn")).to_contain_text("1 action left")
    check_it_fits(page)
    will_roll(page, (6, 6, 1), (8, 1, 1))
    roll(page, MEDIC, "attack-0", BRUTE)
    press(page, "Apply, end turn")
    expect(row(page, BRUTE)).to_contain_text("Body 10 of 12")
    expect(page.locator("#turn")).to_be_hidden()


def test_running_and_falling_short_each_cost_an_action(phone):
    page = duel(phone, rules=under("actions: 2"))
    roll(page, GUNNER, "move-0")
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("2 actions left")
    press(page, "Run")
    expect(sheet).to_contain_text("1 action left")
    press(page, "It fell short")
    expect(offered(page)).to_have_count(0)
    press(page, "It fell short")
    offered(page).first.click()
    page.click(f'dialog [data-target="{BRUTE}"]')
    expect(sheet.get_by_role("button", name="Apply, end turn")).to_be_visible()


def test_shaking_off_a_condition_leaves_the_other_action(phone):
    page = duel(phone, rules=under("actions: 2"))
    roll(page, GUNNER, "move-0")
    press(page, "Close")
    box(page, GUNNER, "Entangled").click()
    roll(page, GUNNER, "move-0")
    press(page, "Spend an action on Entangled")
    expect(page.locator("dialog .question")).to_have_text("1 action left.")
    expect(offered(page)).to_have_count(2)


def test_a_move_may_draw_a_free_attack_which_is_not_the_attackers_turn(phone):
    page = duel(phone, rules=under("engagement: true"), width=360)
    roll(page, GUNNER, "move-0")
    attackers = page.locator("dialog .rows button")
    expect(attackers).to_have_count(2)
    check_it_fits(page)
    will_roll(page, (8, 8, 7, 1), (8, 1, 1))
    attackers.filter(has_text="Fist").click()
    press(page, "Apply, then move")
    offered(page).first.click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot make this attack while")
    press(page, "Close")
    expect(row(page, GUNNER)).to_contain_text("Body 6 of 8")
    expect(page.locator("#turn")).to_contain_text("Gunner")

    roll(page, MEDIC, "move-0")  # The Brute has had its free attack for this round.
    press(page, "Go on anyway")
    expect(attackers).to_have_count(1)
    expect(attackers).to_contain_text("Wail")


def test_a_model_that_a_free_attack_puts_out_makes_no_move(phone):
    page = duel(phone, rules=under("engagement: true"))
    roll(page, MEDIC, "move-0")
    press(page, "Close")
    box(page, MEDIC, "body", 3).click()
    roll(page, MEDIC, "move-0")
    will_roll(page, (8, 8, 7, 1), (6, 1, 1))
    page.locator("dialog .rows button").filter(has_text="Fist").click()
    press(page, "Apply, end turn")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(row(page, MEDIC)).to_contain_text("Out")


def test_on_one_crews_page_an_attack_can_be_marked_as_free(phone):
    page = phone(REDS, rules=under("engagement: true"))
    roll(page, MEDIC, "attack-0")
    press(page, "Free attack")
    press(page, "None")
    press(page, "Apply")
    expect(page.locator("#turn")).to_be_hidden()
    roll(page, MEDIC, "attack-0")
    expect(page.get_by_role("button", name="Free attack")).to_have_count(0)


def test_cover_adds_the_rulesets_dice_and_is_not_offered_if_it_adds_none(phone):
    page = duel(phone, rules=under("cover: 3"))
    roll(page, GUNNER, "attack-0", BRUTE)
    press(page, "Cover for Brute")
    assert dice(page)[1].count(",") == 4
    page = duel(phone, rules=under("cover: 0"))
    roll(page, GUNNER, "attack-0")
    expect(page.locator("dialog .dice-row")).to_have_count(2)
    expect(page.get_by_role("button", name="Cover")).to_have_count(0)


@pytest.mark.parametrize(
    ("notes", "result"),
    [
        ("[]", "Victory for Reds, with 0 damage taken to 2."),
        ("{title: Last up, text: The tallest wins., replaces: winning}", "The tallest wins."),
    ],
)
def test_a_level_scenario_is_settled_by_damage_unless_a_note_says_who_wins(phone, notes, result):
    short = write("short.yaml", "kind: scenario\nname: Short\nrounds: 1\nscoring: {for: crossing}")
    page = duel(phone, scenario=str(short), rules=under(f"notes: {notes}"))
    show(page, BRUTE)
    box(page, BRUTE, "body", 2).click()
    page.evaluate("location.hash = 'round'")
    page.click("#end-round")
    page.locator("dialog .primary").click()
    expect(page.locator(".result")).to_contain_text(result)


def test_a_deed_against_the_rules_is_warned_of_and_can_be_overruled(phone):
    wave = "      - {name: Wave, pool: 2d6, difficulty: 1, grants: Inspired, free: true}\n"
    crew = changed(REDS, "  - name: Medic", f"    specials:\n{wave}  - name: Medic")
    page = phone(crew, BLUES, width=360)
    warning = page.locator("dialog .alert")

    roll(page, GUNNER, "special-0", MEDIC)
    press(page, "Apply")
    roll(page, GUNNER, "special-0")
    expect(warning).to_have_text(["Gunner has used a free special this turn."])
    check_it_fits(page)
    press(page, "Close")
    roll(page, GUNNER, "move-0")
    press(page, "Run")
    press(page, "Apply")
    roll(page, GUNNER, "attack-0")
    expect(warning).to_have_text(["Gunner ran, and has no action left."])
    press(page, "Close")

    tick(page, "Medic")
    expect(warning).to_have_text(["Gunner has not finished its turn. Going on ends it."])
    press(page, "Close")
    expect(page.locator(".order input:checked")).to_have_count(0)
    roll(page, MEDIC, "attack-0")
    press(page, "Go on anyway")
    page.click(f'dialog [data-target="{BRUTE}"]')
    press(page, "Apply")
    expect(page.get_by_label("Gunner has acted")).to_be_checked()
    roll(page, MEDIC, "attack-0")
    expect(warning).to_have_text(["Medic has no action left."])
    press(page, "Close")
    roll(page, GUNNER, "move-0")
    expect(warning).to_have_text(["Gunner has had its turn this round."])
