"""Rows for a plot of dots."""

from collections.abc import Iterator
from math import ceil, log

from cardgen.colours import Colour
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Point, joined, line, polar, polygon
from cardgen.pieces.content import Dot, Plot

_TALLEST = 230.0
_LEFT, _TOP, _FOOT = 28.0, 14.0, 24.0
_RADIUS = 2.8
_MOST_LABELS = 40
_SHAPES = ((16, 0), (4, 45), (3, 0), (4, 0), (3, 180), (5, 0))  # sides, and degrees turned

Box = tuple[float, float, float, float]


def plot_rows(plot: Plot, look: Look, width: float) -> list[Row]:
    palette, style = look.palette, look.small.but(8)
    wide, high = width - _LEFT - 14, min(width * 0.45, _TALLEST)
    xs, ys = _ticks(max(each.x for each in plot.dots)), _ticks(max(each.y for each in plot.dots))

    def at(x: float, y: float) -> Point:
        return _LEFT + wide * max(x, 0) / xs[-1], _TOP + high * (1 - max(y, 0) / ys[-1])

    def edge(slope: float) -> Point:
        x = min(xs[-1], ys[-1] / slope)
        return at(x, x * slope)

    upper, lower = edge(plot.band), edge(1 / plot.band)
    band = polygon([at(0, 0), upper, (lower[0], upper[1]), lower])
    grid = [line(*at(x, 0), *at(x, ys[-1])) for x in xs] + [
        line(*at(0, y), *at(xs[-1], y)) for y in ys
    ]
    items: list[Item] = [
        Shape(band, palette.panel, palette.hairline, 0.3),
        Shape(joined(grid), None, palette.hairline, 0.3),
        Shape(line(*at(0, 0), *edge(1)), None, palette.muted, 0.6),
        *look.label.line(look.label.one_line(plot.y_label, wide), 0, 0),
        *look.label.line(
            look.label.one_line(plot.x_label, wide), _LEFT + wide / 2, _TOP + high + 13, "centre"
        ),
    ]
    for x in xs:
        items += style.line(str(x), at(x, 0)[0], _TOP + high + 2, "centre")
    for y in ys[1:]:
        items += style.centred_on(str(y), _LEFT - 4, at(0, y)[1], "right")
    spots = [(dot, at(dot.x, dot.y)) for dot in plot.dots]
    items += (_marker(spot, dot.colour, plot, look) for dot, spot in spots)
    items += _labels(spots, look, (_LEFT, _TOP, _LEFT + wide, _TOP + high))
    return block([row(_TOP + high + _FOOT, items), *_key_rows(plot, look, width)], 4)


def _marker(spot: Point, colour: Colour, plot: Plot, look: Look) -> Shape:
    """Each entry of the key has a shape too, since dark colours look alike in so small a dot."""
    number = next((n for n, (_, each) in enumerate(plot.key) if each == colour), 0)
    sides, turn = _SHAPES[number % len(_SHAPES)]
    corners = (
        polar(*spot, _RADIUS * (1 + 1 / sides), turn + 360 * n / sides) for n in range(sides)
    )
    return Shape(polygon(corners), colour, look.palette.paper, 0.5)


def _ticks(most: int) -> range:
    steps = (digit * 10**power for power in range(1, 12) for digit in (1, 2, 5))
    step = next(each for each in steps if most <= 7 * each)
    return range(0, max(ceil(most * 1.02 / step), 1) * step + 1, step)


def _labels(spots: list[tuple[Dot, Point]], look: Look, frame: Box) -> Iterator[Item]:
    """Those farthest from the line are named first, wherever a name covers nothing else."""
    style = look.small.but(8, look.palette.ink)
    taken = [(x - _RADIUS, y - _RADIUS, x + _RADIUS, y + _RADIUS) for _, (x, y) in spots]
    ranked = sorted(spots, key=lambda each: -abs(log(max(each[0].y, 1) / max(each[0].x, 1))))
    for dot, (x, y) in ranked[:_MOST_LABELS]:
        text = style.one_line(dot.label, 90)
        for left in (x + _RADIUS + 1.5, x - _RADIUS - 1.5 - style.width(text)):
            box = left, y - 4.5, left + style.width(text), y + 4.5
            is_inside = (
                frame[0] <= box[0]
                and frame[1] <= box[1]
                and box[2] <= frame[2]
                and box[3] <= frame[3]
            )
            if is_inside and not any(_overlap(box, other) for other in taken):
                taken.append(box)
                yield from style.centred_on(text, left, y, "left")
                break


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _key_rows(plot: Plot, look: Look, width: float) -> list[Row]:
    style, x = look.small, width
    lines: list[list[Item]] = []
    for name, colour in plot.key:
        text = style.one_line(name, width / 2)
        if x + style.width(text) + 9 > width:
            lines.append([])
            x = 0
        lines[-1].append(_marker((x + _RADIUS, style.leading / 2), colour, plot, look))
        lines[-1] += style.line(text, x + 9, 0)
        x += style.width(text) + 22
    return [row(style.leading, items) for items in lines]
