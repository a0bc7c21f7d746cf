"""Marks and dashes that tell one thing on a plot from another, even without colour."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import dist

from cardgen.colours import Colour
from cardgen.layout.frame import Shape
from cardgen.layout.palette import Palette
from cardgen.layout.paths import Path, Point, joined, line, polar, polygon, polyline

_SHAPES = ((16, 0), (4, 45), (3, 0), (4, 0), (3, 180), (5, 0))  # sides, and degrees turned
_DASHES = ((), (5, 2.5), (1.2, 1.8), (6, 2, 1.2, 2), (10, 3))  # lengths drawn and skipped, in turn
_DIE_COLOURS = (12, 8, 6, 10, 4)
_RADIUS = 2.3


def mark_outline(spot: Point, number: int, radius: float) -> Path:
    sides, turn = _SHAPES[number % len(_SHAPES)]
    reach = radius * (1 + 1 / sides)
    return polygon(polar(*spot, reach, turn + 360 * n / sides) for n in range(sides))


def series_colour(number: int, palette: Palette) -> Colour:
    if not number:
        return palette.ink
    return palette.named(f"d{_DIE_COLOURS[(number - 1) % len(_DIE_COLOURS)]}")


def series_mark(spot: Point, number: int, palette: Palette) -> Shape:
    """The first is large and hollow, so that it shows round any other that falls on it."""
    colour = series_colour(number, palette)
    if not number:
        return Shape(mark_outline(spot, 0, _RADIUS * 1.6), palette.paper, colour, 0.8)
    fill = colour if number < len(_SHAPES) else palette.paper
    return Shape(mark_outline(spot, number, _RADIUS * 0.9), fill, colour, 0.6)


def series_line(points: Sequence[Point], number: int, palette: Palette) -> Shape:
    dashes = _DASHES[number % len(_DASHES)]
    path = joined(_dashed(points, dashes)) if dashes else polyline(points)
    return Shape(path, None, series_colour(number, palette), 1.1 if number else 0.8)


def _dashed(points: Sequence[Point], dashes: Sequence[float]) -> Iterator[Path]:
    steps = zip(cycle(dashes), cycle((True, False)))
    left, is_drawn = next(steps)
    for start, end in pairwise(points):
        while (length := dist(start, end)) > 0:
            share = min(left / length, 1)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            if is_drawn:
                yield line(*start, x, y)
            if left > length:
                left -= length
                break
            start, (left, is_drawn) = (x, y), next(steps)
