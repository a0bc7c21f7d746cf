"""Double taps, Back and pulling down, as a phone's browser makes them."""

from duel import GUNNER, deal, duel, roll
from playwright.sync_api import expect
from tapping import card, row

# iOS gives the second half of a double tap a `detail` of 1, like the first.
TAP = """(target, times) => {
  const { x, y } = target.getBoundingClientRect();
  for (const time of times) {
    const at = { clientX: x + 9, clientY: y + 9 };
    const event = new MouseEvent("click", { bubbles: true, detail: 1, ...at });
    Object.defineProperty(event, "timeStamp", { value: time });
    document.elementFromPoint(event.clientX, event.clientY).dispatchEvent(event);
  }
}"""


def test_a_double_tap_ends_one_turn_and_two_slow_taps_end_two(phone):
    page = duel(phone)
    deal(page, 0.1, 0.3, 0.5, 0.7)
    page.locator("#turn .next").evaluate(TAP, [2e9, 2e9 + 250])
    expect(page.locator(".order input:checked")).to_have_count(1)
    page.locator("#turn .next").evaluate(TAP, [3e9, 3e9 + 600])
    expect(page.locator(".order input:checked")).to_have_count(3)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_sheet_that_the_first_opened(phone):
    page = duel(phone)
    row(page, GUNNER).get_by_role("button").evaluate(TAP, [2e9, 2e9 + 250])
    expect(page.get_by_role("dialog", name="Gunner")).to_be_visible()


def test_back_closes_a_sheet_or_a_rule_and_otherwise_leaves_the_view(phone):
    page = duel(phone)
    page.click("#tabs .round")
    page.click(f'[data-order="{GUNNER}"] a')
    for opens in (
        lambda: roll(page, GUNNER, "attack-0"),
        card(page, GUNNER).locator(".term").first.tap,
    ):
        opens()
        expect(page.get_by_role("dialog")).to_be_visible()
        page.evaluate("history.back()")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(card(page, GUNNER)).to_be_in_viewport()
    roll(page, GUNNER, "attack-0")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    expect(page.locator("#round")).to_be_visible()


def test_back_straight_after_escape_leaves_the_view(phone):
    # A browser shuts a dialog at once, but may tell the page only after Back has been pressed.
    page = duel(phone)
    page.evaluate("addEventListener('close', (event) => event.stopPropagation(), true)")
    page.click("#tabs .round")
    page.click(f'[data-order="{GUNNER}"] a')
    roll(page, GUNNER, "attack-0")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    expect(page.locator("#round")).to_be_visible()


def test_pulling_down_does_not_reload(phone):
    expect(duel(phone).locator("html")).to_have_css("overscroll-behavior-y", "none")
