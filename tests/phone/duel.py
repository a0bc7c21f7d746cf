"""Two small crews on a page whose dice fall as a test says.

These tests click, since taps that come this fast count as double taps, which the page ignores.
"""

from tapping import card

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
LOADED_DICE = "window.queued = []; Math.random = () => window.queued.shift() ?? 0;"


def duel(phone, other=BLUES, **settings):
    return phone(REDS, other, init=LOADED_DICE, **settings)


def will_roll(page, *hands):
    """Each hand is a die's size, and then its faces."""
    chances = [(face - 0.5) / skill for skill, *faces in hands for face in faces]
    page.evaluate("chances => { window.queued = chances; }", chances)


def show(page, number):
    page.evaluate("place => { location.hash = place; }", f"fighter-{number}")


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
