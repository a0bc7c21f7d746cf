"""The page as a phone's file viewer shows it, with scripts turned off."""

import re

import pytest
from playwright.sync_api import expect
from support import CREW, TEAM, changed, crew_of, write

from cardgen.colours import Colour

SCALE = "kind: ruleset\nextends: faux-malifaux\ndamage: scale\n"
PALE_AND_WIDE = """\
kind: theme
colours: {paper: "#14161c", panel: "#232733", ink: "#eee", accent: "#ff0", muted: "#333"}
fonts: {text: DejaVuSans, bold: DejaVuSans}
sizes: {text: 12}
"""
CROWDED = f"""\
{changed(CREW, "Porter", "Donaudampfschifffahrtsgesellschaftskapitän")}\
        uses: 9
        inflicts: Burning
  - name: Rats
    swarm: 12
    move: {{walk: d6, swim: d12x2}}
    defence: {{physical: d8, mental: d4}}
"""
MEASURE = """() => {
  const shown = (all) => [...document.querySelectorAll(all)].filter((it) => it.checkVisibility());
  const box = (it) => it.getBoundingClientRect();
  const isSmall = (it) => Math.min(box(it).width, box(it).height) < 44;
  const isOver = (it) => box(it).right > box(it.closest(".card, .sheet")).right + 0.5;
  const fill = (it) => {
    const colour = getComputedStyle(it).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? fill(it.parentElement) : colour;
  };
  const hasWords = (it) => [...it.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const words = shown("body :not(svg *)").filter(hasWords);
  return {
    width: document.documentElement.scrollWidth,
    small: shown("a, input, button").filter(isSmall).map((it) => it.outerHTML),
    over: shown(":is(.card, .sheet) :not(svg *)").filter(isOver).map((it) => it.outerHTML),
    least: Math.min(...words.map((it) => parseFloat(getComputedStyle(it).fontSize))),
    // These two are drawn on a shape, in a colour that was chosen for it.
    inks: words
      .filter((it) => !it.closest(".die, .cost"))
      .map((it) => [getComputedStyle(it).color, fill(it), it.textContent]),
    fonts: [...document.fonts].map((font) => font.status),
  };
}"""


def colour(css):
    scale = 1 if css.startswith("color") else 255
    return Colour(*(float(part) / scale for part in re.findall(r"[\d.]+", css)[:3]))


def test_every_card_shows_with_boxes_that_can_be_ticked(phone):
    page = phone(f"{CREW}        uses: 2\n{TEAM}", "drowned-choir", "lamplighters", scripts=False)
    expect(page.locator("#needs-scripts")).to_be_visible()
    expect(page.locator(".card:visible")).to_have_count(len(phone.lineup.fighters))
    expect(page.locator("#scenario .map svg")).to_contain_text("Night Shift")
    porter, team = page.locator("#fighter-0"), page.locator("#fighter-1")
    groups = (
        (porter.get_by_role("group", name="Body"), 8),
        (porter.get_by_role("group", name="Mind"), 6),
        (porter.get_by_role("group", name="Mop"), 2),
        (porter.get_by_role("group", name="Poisoned"), 2),  # which only the other crew causes
        (team.locator("[data-track=figures]"), 5),
    )
    for group, count in groups:
        boxes = group.get_by_role("checkbox")
        assert boxes.count() == count
        boxes.last.tap()
        assert boxes.last.is_checked()
    porter.get_by_role("checkbox", name="4: Staggered").press("Space")
    assert porter.locator("[data-track=body] :checked").count() == 2


def test_the_scale_takes_the_place_of_hit_points(phone):
    page = phone(CREW, rules=write("scale.yaml", SCALE), scripts=False)
    assert page.locator("[data-track]").count() == 0
    assert page.get_by_role("checkbox", name="Mind: Down").get_attribute("value") == "3"
    expect(page.locator(".marks")).to_contain_text("Steps per blow")


def test_a_long_track_is_a_number_and_an_immunity_has_no_box(phone):
    page = phone(crew_of("body: 90, immune: [Stunned]"), scripts=False)
    assert page.get_by_role("spinbutton").get_attribute("max") == "90"
    assert page.get_by_role("group", name="Staggered").count() == 1
    assert page.get_by_role("group", name="Stunned").count() == 0


def test_a_word_opens_its_own_crews_rule_and_closing_it_ticks_nothing(phone):
    def knights(text):
        return crew_of(
            "abilities: [Oath], attacks: [{name: Mop, pool: 2d6, push: 2, text: Mind the Oath}]",
            abilities={"Oath": {"text": text}},
        )

    page = phone(knights("Never flees."), knights("Never lies."), scripts=False)
    for number, word, rule in ((0, "Oath", "flees"), (1, "Oath", "lies"), (0, "Push", "away")):
        card = page.locator(f"#fighter-{number}")
        card.evaluate("card => card.scrollIntoView()")
        spot = card.locator(".box").first.bounding_box()
        card.get_by_role("button", name=word).tap()
        expect(page.get_by_role("dialog")).to_contain_text(rule)
        page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.locator(":checked").count() == 0


@pytest.mark.parametrize("theme", ["comic", "mine.yaml"])
def test_all_is_legible_and_big_enough_to_tap_on_a_small_phone(phone, theme):
    write("mine.yaml", PALE_AND_WIDE)
    rules = write("scale.yaml", SCALE) if theme == "comic" else None
    page = phone(CROWDED, CROWDED, "claim-jumpers", rules, theme, scripts=False, width=360)
    found = page.evaluate(MEASURE)
    assert (found["width"], found["small"], found["over"]) == (360, [], [])
    assert found["least"] >= 13.5
    assert [
        text for *inks, text in found["inks"] if Colour.contrast(*map(colour, inks)) < 4.5
    ] == []
    assert len(found["fonts"]) == 5 and "error" not in found["fonts"]
