"""Colours: reading, mixing, and keeping them legible and unlike each other."""

import re
from collections.abc import Iterable
from hashlib import sha256
from math import dist, hypot
from typing import NamedTuple

from cardgen.diagnostics import BadValue, folded, nearest, quoted

_LEAST_APART = 0.5
_MOST_TOLD_APART = 24


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    def mix(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def lighter(self, share: float) -> "Colour":
        return self.mix(WHITE, share)

    def darker(self, share: float) -> "Colour":
        return self.mix(BLACK, share)

    @property
    def luminance(self) -> float:
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Colour") -> float:
        """The WCAG contrast ratio, from 1 to 21."""
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    def legible_on(self, background: "Colour", ratio: float = 4.5) -> "Colour":
        """This colour, moved towards black or white only as far as it takes to be read."""
        extreme = max(BLACK, WHITE, key=background.contrast)
        steps = (self.mix(extreme, step / 20) for step in range(20))
        return next((step for step in steps if step.contrast(background) >= ratio), extreme)

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self)


WHITE = Colour(1, 1, 1)
BLACK = Colour(0, 0, 0)


def parse_colour(text: str) -> Colour:
    match = re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})", text.strip())
    digits = match[1] if match else _css_digits(text)
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return Colour(*(part / 255 for part in bytes.fromhex(digits)))


def _css_digits(name: str) -> str:
    from PIL import ImageColor

    if folded(name) in ImageColor.colormap:
        return bytes(ImageColor.getrgb(folded(name))).hex()
    match = nearest(name, ImageColor.colormap, 0.75)
    hint = f"Did you mean '{match}'?" if match else 'Write a CSS name, or hex like "#7a1f2b".'
    raise BadValue("bad-colour", f"{quoted(name)} is not a colour", hint)


def apart(first: Colour, second: Colour) -> float:
    """As low ink prints them too, where a pale colour is darkened. The eye weighs green most."""
    pairs = (first, second), (first.legible_on(WHITE), second.legible_on(WHITE))
    return min(
        hypot(1.6 * (a.red - b.red), 2 * (a.green - b.green), 1.6 * (a.blue - b.blue))
        for a, b in pairs
    )


def are_alike(first: Colour, second: Colour) -> bool:
    return apart(first, second) < _LEAST_APART


# No two are alike. Blue, green and orange come first, since they suit a side best.
DISTINCT_COLOURS = tuple(
    map(
        parse_colour,
        ["1c48a0", "2c7a22", "b85a00", "7a2bb0", "c8102e", "1a2026", "00838a", "6b7078", "cc3390"],
    )
)


def distinct_colours(names: Iterable[str], taken: Iterable[Colour]) -> dict[str, Colour]:
    """Each name has a colour that it prefers, so that another name seldom changes its own."""
    found: dict[str, Colour] = {}
    used = list(taken)
    for name in sorted(names):
        start = sha256(name.encode()).digest()[0] % len(DISTINCT_COLOURS)
        offered = DISTINCT_COLOURS[start:] + DISTINCT_COLOURS[:start]
        if free := [each for each in offered if not any(are_alike(each, n) for n in used)]:
            found[name] = free[0]
        else:
            shades = [*offered, *(each.darker(0.45) for each in offered)]
            shades += (each.lighter(0.5) for each in offered)
            found[name] = max(shades, key=lambda each: min(dist(each, n) for n in used))
        used = [*used[-_MOST_TOLD_APART:], found[name]]
    return found
