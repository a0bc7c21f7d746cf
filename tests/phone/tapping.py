"""Finding things on the phone page, and tapping them."""

SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("a, button:enabled, input, select")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const { width, height, left, right } = each.getBoundingClientRect();
    return Math.min(width, height) < 43.9 || left < 0 || right > innerWidth;
  })
  .map((each) => each.outerHTML)"""

# A test taps faster than any player, so the page is told that a second has passed between taps.
PATIENT = """{
  let clock = 1e9;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (clock += 1000) });
}"""


def started(page):
    page.wait_for_selector("html.playing")
    return page


def reload(page):
    page.reload()
    started(page)


def card(page, number):
    return page.locator(f"#fighter-{number}")


def box(page, number, name, value=1):
    groups = ", ".join(f'[data-{kind}="{name}"]' for kind in ("track", "condition", "uses"))
    return card(page, number).locator(groups).locator(f'[value="{value}"]')


def pool(page, number, key):
    return card(page, number).locator(f'[data-pool="{key}"]')


def row(page, number):
    return page.locator(".overview li").nth(number)


def chips(page, number):
    return card(page, number).locator(".card-state .chip")


def press(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def check_it_fits(page):
    """Every target is 44 px or more, and nothing scrolls sideways."""
    assert page.evaluate(SMALL_TARGETS) == []
    for each in page.locator("html, .sheet-body").all():
        assert each.evaluate("each => each.scrollWidth - each.clientWidth") == 0


def notices(page):
    return page.locator("#notices p")
