"""What becomes of a game on a phone when its page is closed, copied, changed or cannot save."""

import pytest
from playwright.sync_api import expect
from support import CREW, changed, write
from tapping import notices, reload

FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""
REWRITE = """([old, text]) => {
  const key = localStorage.key(0);
  localStorage.setItem(key, localStorage.getItem(key).replace(old, text));
}"""


def mark(page, damage, track="body"):
    page.locator(f'[data-track="{track}"] [value="{damage}"]').first.click()


def expect_left(page, body, mind=6):
    row = page.locator(".overview li").first
    expect(row).to_contain_text(f"Body {body} of 8 Mind {mind} of 6")


def test_the_game_and_its_undo_outlast_the_tab_and_a_new_game(phone):
    page = phone(CREW)
    mark(page, 1)
    mark(page, 3)
    page.close()
    page = phone.open(phone.path)
    expect_left(page, 5)
    page.click("#game")
    expect(page.locator(".log li")).to_have_text(["Porter takes 2 Body", "Porter takes 1 Body"])
    page.get_by_role("button", name="New game").click()
    reload(page)
    expect_left(page, 8)
    for left in (5, 7, 8):
        page.click("#undo")
        expect_left(page, left)
    expect(notices(page)).to_have_count(0)


def test_two_tabs_add_to_one_game_even_if_one_was_asleep(phone):
    awake = phone(CREW)
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    asleep = phone.open(phone.path, init=deaf)
    mark(awake, 2)
    mark(asleep, 1, "mind")
    for page in (awake, asleep):
        expect_left(page, 6, 5)


def test_a_mended_crew_keeps_its_game_and_other_cards_start_unmarked(phone):
    mark(phone(CREW), 2)
    first = phone.path
    other = phone(changed(CREW, "Night Shift", "Day Shift"))
    expect_left(other, 8)
    expect(notices(other)).to_have_count(0)

    expect_left(phone(changed(CREW, "3d10", "4d10")), 6)
    edited = phone(changed(CREW, "Porter", "Janitor"))
    expect_left(edited, 8)
    expect(notices(edited)).to_contain_text(["have changed since you last played"])
    edited.get_by_role("button", name="OK", exact=True).click()
    expect(notices(edited)).to_have_count(0)
    mark(edited, 1)
    expect_left(phone.open(first), 6)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('body":3', 'body":99', "could not be read"),
        ('{"format"', '{"form', "could not be read"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_kept_and_play_goes_on(phone, old, new, message):
    page = phone(CREW)
    mark(page, 3)
    page.evaluate(REWRITE, [old, new])
    reload(page)
    expect(notices(page)).to_contain_text([message])
    expect_left(page, 8)
    mark(page, 1)
    reload(page)
    expect_left(page, 7)
    assert new in page.evaluate("Object.values(localStorage).join()")


def test_a_later_cardgens_save_is_left_as_it_is(phone):
    page = phone(CREW)
    page.evaluate(REWRITE, ['"format":2', '"format":3'])
    stored = page.evaluate("JSON.stringify(localStorage)")
    reload(page)
    expect(notices(page)).to_contain_text(["saved by a later cardgen"])
    mark(page, 1)
    assert page.evaluate("JSON.stringify(localStorage)") == stored


def test_a_game_outlives_new_fields_and_a_condition_that_is_gone(phone):
    house = "kind: ruleset\nconditions: {Damp: {strength: -1}}\n"
    page = phone(f"{CREW}        inflicts: Damp\n", rules=write("house.yaml", house))
    mark(page, 2)
    page.get_by_role("checkbox", name="Damp").click()
    page.evaluate(REWRITE, ['"changes":{"fighters', '"changes":{"fighters.0.hat":1,"fighters'])
    page = phone(CREW, rules=write("house.yaml", "kind: ruleset\nactions: 2\n"))
    expect_left(page, 6)
    expect(notices(page)).to_have_count(0)


def test_without_storage_it_says_so_and_play_goes_on(phone):
    refuse = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("", "SecurityError"); }
    })"""
    page = phone(CREW, init=refuse)
    expect(notices(page)).to_contain_text(["will not save the game"])
    mark(page, 1)
    mark(page, 2)
    page.click("#undo")
    expect_left(page, 7)


def test_a_full_storage_gives_up_undo_before_the_marks_and_recovers(phone):
    page = phone(CREW)
    mark(page, 2)
    mark(page, 3)
    page.evaluate(FILL_STORAGE)
    mark(page, 2)
    expect(notices(page)).to_contain_text(["nearly full"])
    reload(page)
    expect_left(page, 7)
    page.evaluate(FILL_STORAGE.replace('filler = ""', "filler = localStorage.filler"))
    mark(page, 4)
    expect(notices(page)).to_contain_text(["storage is full"])
    expect_left(page, 4)
    page.evaluate("localStorage.removeItem('filler')")
    mark(page, 5)
    expect(notices(page)).to_have_count(0)
    reload(page)
    page.click("#undo")
    expect_left(page, 4)
