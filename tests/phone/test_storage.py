"""What becomes of a game on a phone when its page is closed, copied, changed or cannot save."""

from playwright.sync_api import expect
from support import CREW, changed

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


def notices(page):
    return page.locator("#notices p")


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
    page.reload()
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


def test_other_games_and_changed_crews_start_unmarked(phone):
    mark(phone(CREW), 2)
    first = phone.path
    other = phone(changed(CREW, "Night Shift", "Day Shift"))
    expect_left(other, 8)
    expect(notices(other)).to_have_count(0)

    edited = phone(changed(CREW, "3d10", "4d10"))
    expect_left(edited, 8)
    expect(notices(edited)).to_contain_text(["have changed since you last played"])
    edited.get_by_role("button", name="OK", exact=True).click()
    expect(notices(edited)).to_have_count(0)
    mark(edited, 1)
    expect_left(phone.open(first), 6)


def test_a_damaged_save_is_reported_and_play_goes_on(phone):
    page = phone(CREW)
    for damage, message, left in (
        (['"patch":', '"patsh":'], "earlier steps cannot be undone", 6),
        (['"body":3', '"body":99'], "could not be read", 8),
        (['{"state"', '{"sta'], "could not be read", 8),
    ):
        mark(page, 3 if "body" in damage[0] else 2)
        page.evaluate(REWRITE, damage)
        page.reload()
        expect(notices(page)).to_contain_text([message])
        expect_left(page, left)
    mark(page, 1)
    page.reload()
    expect_left(page, 7)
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
    page.evaluate(FILL_STORAGE)
    mark(page, 1)
    expect(notices(page)).to_contain_text(["nearly full"])
    page.reload()
    expect_left(page, 7)
    mark(page, 4)
    expect(notices(page)).to_contain_text(["storage is full"])
    expect_left(page, 4)
    page.evaluate("localStorage.removeItem('filler')")
    mark(page, 5)
    expect(notices(page)).to_have_count(0)
    page.reload()
    page.click("#undo")
    expect_left(page, 4)
