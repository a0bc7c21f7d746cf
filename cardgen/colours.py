"""Colours: reading, mixing and keeping them legible."""

import re
from colorsys import hls_to_rgb
from hashlib import sha256
from typing import NamedTuple

from cardgen.diagnostics import BadValue, folded, nearest, quoted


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


def steady_colour(name: str) -> Colour:
    """A deep colour that depends on nothing but the name."""
    hue, light, strength = (byte / 255 for byte in sha256(name.encode()).digest()[:3])
    return Colour(*hls_to_rgb(hue, 0.22 + 0.12 * light, 0.42 + 0.25 * strength))
