"""Terrain: round pieces that are tall or low, and the straight lines that they block."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

# Tall and low pieces on a table 36 inches square.
TERRAINS = {"open": (0, 0), "scattered": (3, 4), "dense": (7, 7)}
USUAL_TERRAIN = "scattered"
JUST_BEHIND = 1.0  # inches between a low piece and a base that has cover from it

_SMALLEST, _LARGEST = 1.25, 2.75  # radii
_LANE = 2.2  # the least gap between pieces, so that a 50 mm base can pass
_TRIES = 12

Piece = tuple[complex, float]  # its centre and radius


class Terrain(NamedTuple):
    side: float
    tall: Sequence[Piece]
    low: Sequence[Piece]

    def has_room(self, spot: complex, radius: float) -> bool:
        """Whether a base there is on the table, and clear of tall pieces."""
        far = self.side - radius
        if not (radius <= spot.real <= far and radius <= spot.imag <= far):
            return False
        for centre, size in self.tall:  # noqa: SIM110 - a plain loop is three times as quick
            if abs(spot - centre) < size + radius:
                return False
        return True

    def blocker(self, start: complex, end: complex, radius: float = 0) -> Piece | None:
        """The first tall piece in the way of a base of this radius, or of sight."""
        if not self.tall or start == end:
            return None
        length = abs(end - start)
        turn, first = length / (end - start), None
        for piece in self.tall:
            seen, reach = (piece[0] - start) * turn, piece[1] + radius - 1e-6
            if -reach < seen.imag < reach and seen.real > 0:
                entry = seen.real - (reach * reach - seen.imag * seen.imag) ** 0.5
                if entry < length:
                    first, length = piece, entry
        return first

    def gives_cover(self, shooter: complex, target: complex, radius: float) -> bool:
        for centre, size in self.low:
            apart = abs(target - centre)
            if apart < size:
                return True
            if apart < size + radius + JUST_BEHIND:
                seen = (centre - target) * abs(shooter - target) / (shooter - target)
                if abs(seen.imag) < size and 0 < seen.real < abs(shooter - target):
                    return True
        return False


def lay_out(kind: str, side: float, bases: Sequence[Piece], random: Random) -> Terrain:
    """Pieces fall anywhere that is clear of each other and of the crews as they set up."""
    scale, placed = min(side / 36, 3) ** 2, list(bases)
    pieces: tuple[list[Piece], list[Piece]] = [], []
    for found, count in zip(pieces, TERRAINS[kind], strict=True):
        for _ in range(round(count * scale)):
            for _ in range(_TRIES):
                size = _SMALLEST + random.random() * (_LARGEST - _SMALLEST)
                centre = complex(random.random(), random.random()) * (side - 2 * size) + size * (
                    1 + 1j
                )
                for other, its_size in placed:
                    if abs(centre - other) < size + its_size + _LANE:
                        break
                else:
                    found.append((centre, size))
                    placed.append((centre, size))
                    break
    return Terrain(side, *pieces)
