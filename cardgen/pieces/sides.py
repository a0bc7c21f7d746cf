"""Making the two sides' cards differ at a glance."""

from math import hypot
from typing import NamedTuple

from cardgen.colours import WHITE, Colour, parse_colour

SPARE_COLOURS = {
    name: parse_colour(digits)
    for name, digits in (("blue", "#1c5a9e"), ("green", "#2c6e2a"), ("orange", "#b4500a"))
}
_LEAST_APART = 0.5


class SideLook(NamedTuple):
    """Stripes tell the sides apart where colour cannot, as on a black and white printer."""

    colour: Colour
    is_striped: bool = False


Looks = tuple[SideLook, SideLook]


def _apart(first: Colour, second: Colour) -> float:
    """As low ink prints them too, where a pale colour is darkened. The eye weighs green most."""
    pairs = (first, second), (first.legible_on(WHITE), second.legible_on(WHITE))
    return min(
        hypot(1.6 * (a.red - b.red), 2 * (a.green - b.green), 1.6 * (a.blue - b.blue))
        for a, b in pairs
    )


def are_alike(first: Colour, second: Colour) -> bool:
    return _apart(first, second) < _LEAST_APART


def _unlike(other: SideLook, wanted: Colour) -> SideLook:
    if are_alike(wanted, other.colour):
        wanted = max(SPARE_COLOURS.values(), key=lambda each: _apart(each, other.colour))
    return SideLook(wanted, not other.is_striped)


def side_looks(
    colours: tuple[Colour, Colour], held: tuple[SideLook | None, SideLook | None] = (None, None)
) -> Looks:
    """The second side gives way, unless `held` says that its cards are already on paper."""
    first, second = held
    if second:
        return first or _unlike(second, colours[0]), second
    first = first or SideLook(colours[0])
    return first, _unlike(first, colours[1])
