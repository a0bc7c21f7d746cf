"""Where the crews set up. The first side's edge is at the bottom, where `up` is 0."""

from math import floor, sqrt
from typing import Literal, NamedTuple

SETUPS = ("edges", "corners", "surrounded")
CENTRE_ZONE, RIM_ZONE = 4.0, 3.0  # inches from the centre, and from any edge
NO_NEARER = 6.0  # inches from the other zone, for a model that sets up beyond its own


class Zone(NamedTuple):
    """All of the table within `inches` of something.

    That is the `edge` through `anchor`, the `point` at `anchor`, or the whole `rim`.
    """

    near: Literal["edge", "point", "rim"]
    anchor: complex
    inches: float
    table: float

    def _nearest_anchor(self, spot: complex) -> complex:
        if self.near == "point":
            return self.anchor
        if self.near == "edge":
            return complex(spot.real, self.anchor.imag)
        across, up, far = spot.real, spot.imag, self.table
        feet = complex(across, 0), complex(across, far), complex(0, up), complex(far, up)
        return min(feet, key=lambda foot: abs(foot - spot))

    def depth(self, spot: complex) -> float:
        """How far inside it the spot is. This is negative outside."""
        return self.inches - abs(spot - self._nearest_anchor(spot))

    def way_in(self, spot: complex) -> complex:
        """The nearest point of its border, from a spot outside."""
        anchor = self._nearest_anchor(spot)
        return anchor + (spot - anchor) * self.inches / (abs(spot - anchor) or 1)


def may_set_up_ahead(spot: complex, radius: float, inches: float, own: Zone, other: Zone) -> bool:
    """Whether the whole base is within that far of its own zone, and well clear of the other."""
    return own.depth(spot) + inches >= radius and -other.depth(spot) >= NO_NEARER + radius


def zones_of(setup: str, table: float, gap: float) -> tuple[Zone, Zone]:
    """The first side's and the second's. One of no depth, or less, does not fit the table."""
    corner = complex(table, table)
    if setup == "surrounded":
        return Zone("rim", 0, RIM_ZONE, table), Zone("point", corner / 2, CENTRE_ZONE, table)
    if setup == "corners":
        inches = floor(table * sqrt(2) - gap) / 2  # Half inches can be measured with a tape.
        return Zone("point", 0, inches, table), Zone("point", corner, inches, table)
    return Zone("edge", 0, (table - gap) / 2, table), Zone("edge", corner, (table - gap) / 2, table)
