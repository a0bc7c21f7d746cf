"""Laying out round pieces of terrain at random."""

from collections.abc import Sequence
from random import Random

from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.rules.table import Circle, Terrain

# Tall and low pieces on a table 36 inches square.
TERRAINS = {"open": (0, 0), "scattered": (3, 4), "dense": (7, 7)}
USUAL_TERRAIN = "scattered"

_SMALLEST, _LARGEST = 1.25, 2.75  # radii
_LANE = 2.2  # the least gap between pieces, so that a 50 mm base can pass
_TRIES = 12


def kept_clear_by(scenario: Scenario, rules: Ruleset) -> list[Circle]:
    """No terrain lies on an objective, or crowds a crew that sets up in the centre."""
    clear = [(each.spot(rules.table), 0.0) for each in scenario.objectives]
    if scenario.setup == "surrounded":
        centre = scenario.zones(rules)[1]
        clear.append((centre.anchor, centre.inches - _LANE))
    return clear


def lay_out(kind: str, side: float, random: Random, kept_clear: Sequence[Circle] = ()) -> Terrain:
    """It is laid before the crews set up, so that any two crews can meet the same table."""
    scale, placed, draw = min(side / 36, 3) ** 2, list(kept_clear), random.random
    pieces: tuple[list[Circle], list[Circle]] = [], []
    for found, count in zip(pieces, TERRAINS[kind], strict=True):
        for _ in range(round(count * scale)):
            for _ in range(_TRIES):
                size = _SMALLEST + draw() * (_LARGEST - _SMALLEST)
                span = side - 2 * size
                centre = complex(size + draw() * span, size + draw() * span)
                for other, its_size in placed:
                    if abs(centre - other) < size + its_size + _LANE:
                        break
                else:
                    found.append((centre, size))
                    placed.append((centre, size))
                    break
    return Terrain(side, *pieces)
