"""Two small crews on a page whose dice fall as a test says."""

from pathlib import Path
from unittest.mock import patch

from support import CREWS, changed
from tapping import card

import cardgen
from cardgen.api.games import GamePack, chosen_scenario
from cardgen.phone.joining import joined_scripts
from cardgen.phone.lineup import crew_lineup, game_lineup

GUNNER, MEDIC, BRUTE, SHADE = range(4)
SHADE_NAME = "<img src=x onerror=alert(1)> & Co"
REDS = """\
name: Reds
models:
  - name: Gunner
    body: 8
    mind: 6
    move: 2d8
    defence: {physical: 2d8, mental: 2d8}
    attacks:
      - name: Rifle
        pool: 3d10x2
        range: 12
        triggers: [{name: Knockback, wins: 2, inflicts: Burning, push: 2}]
      - {name: Bomb, pool: 2d8, range: 6, blast: 2, uses: 1}
  - name: Medic
    body: 4
    mind: 6
    move: 2d6
    defence: {physical: 2d6, mental: 2d8}
    attacks: [{name: Saw, pool: 2d6}]
    specials: [{name: Stitch, pool: 3d8, difficulty: 4, heals: body, range: 2}]
"""
BLUES = f"""\
name: Blues
models:
  - name: Brute
    body: 12
    mind: 4
    move: 2d6
    defence: {{physical: 2d8, mental: 2d6}}
    abilities: [Armour 1]
    attacks: [{{name: Fist, pool: 3d8}}]
  - name: "{SHADE_NAME}"
    body: 4
    mind: 8
    move: 2d8
    defence: {{physical: 2d6, mental: 2d8}}
    attacks: [{{name: Wail, pool: 2d8, type: mental}}]
    specials: [{{name: Fade, pool: 3d10, defends: physical}}]
"""
# With nothing queued, cards come off the top of a sorted deck: the Reds' luck is three aces.
# As with a seed, what has once been drawn under some names is drawn again.
LOADED_DICE = """{
  const known = {};
  window.queued = [];
  window.loadedDraws = (names) => {
    const drawn = (known[JSON.stringify(names)] ??= []);
    let next = 0;
    return () => (drawn[next++] ??= window.queued.shift() ?? 0);
  };
}"""


def loadable_dice():
    """A page that is made under this takes its draws from `LOADED_DICE`, if it is given that."""
    start = "function drawsFor(...names) {"
    loaded = f"{start} if (window.loadedDraws) return window.loadedDraws(names);"
    script = changed(joined_scripts(), start, loaded)
    return patch("cardgen.phone.page.joined_scripts", lambda: script)


def _loaded(crew, **choices):
    if isinstance(crew, str) and "\n" in crew:
        return cardgen.load_crew_text(crew, **choices)
    if isinstance(crew, str | Path):
        path = crew if isinstance(crew, Path) else CREWS / f"{crew}.yaml"
        return cardgen.load_crew(path, **choices)
    return crew


def lineup_between(crew=REDS, other=BLUES, scenario=None, rules=None, theme=None):
    """A crew is an example's name, a path, YAML text or a loaded crew."""
    first = _loaded(crew, rules=rules, theme=theme)
    if other is None:
        return crew_lineup(first)
    crews, (played, _) = (first, _loaded(other, rules=rules)), chosen_scenario(first, scenario)
    return game_lineup(GamePack(crews, played, only=["aid"], allow_illegal=True).game)


def duel(phone, other=BLUES, **settings):
    return phone(REDS, other, init=LOADED_DICE, **settings)


def will_roll(page, *hands):
    """Each hand is a die's size, and then its faces."""
    chances = [(face - 0.5) / skill for skill, *faces in hands for face in faces]
    page.evaluate("chances => { window.queued = chances; }", chances)


def show(page, number):
    page.evaluate("to => { if (location.hash !== to) location.hash = to; }", f"#fighter-{number}")


def roll(page, number, key, target=None):
    show(page, number)
    card(page, number).locator(f'[data-roll="{key}"]').click()
    if target is not None:
        page.click(f'dialog [data-target="{target}"]')


def dice(page):
    """Each row of dice in the open sheet, as a screen reader hears it."""
    return [each.get_attribute("aria-label") for each in page.locator("dialog .dice-row").all()]


def verdict(page):
    return page.locator("dialog .verdict").first


def deal(page, *places):
    """Deals the cards that lie at these fractions of the way down the sorted pile."""
    page.click("#tabs .round")
    page.evaluate("places => { window.queued = places; }", places)
    page.click("#deal")


def order(page):
    return [int(each.get_attribute("data-order")) for each in page.locator(".order > li").all()]


def end_round(page):
    page.click("#tabs .round")
    page.click("#end-round")


def tick(page, name):
    page.click("#tabs .round")
    page.get_by_label(f"{name} has acted").click()


def score(page):
    return page.locator("#round .score-board b")


def holds(page, objective, side):
    page.get_by_role("group", name=objective).get_by_role("button", name=side).click()
