"""Rows for a plot of dots."""

from collections.abc import Iterator
from math import ceil, log

from cardgen.colours import Colour
from cardgen.layout.blocks.plot_labels import Box, LabelRoom
from cardgen.layout.blocks.plot_marks import mark_outline
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Point, joined, line, polygon
from cardgen.pieces.content import Dot, Plot

_TALLEST = 230.0
_LEFT, _TOP, _FOOT = 28.0, 14.0, 24.0
_RADIUS = 2.8
_MOST_LABELS = 40
_WIDEST_LABEL = 170.0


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
    items += _labels(spots, look, Box(_LEFT, _TOP, _LEFT + wide, _TOP + high), (at(0, 0), edge(1)))
    return block([row(_TOP + high + _FOOT, items), *_key_rows(plot, look, width)], 4)


def _marker(spot: Point, colour: Colour, plot: Plot, look: Look) -> Shape:
    """Each entry of the key has a shape too, since dark colours look alike in so small a dot."""
    number = next((n for n, (_, each) in enumerate(plot.key) if each == colour), 0)
    return Shape(mark_outline(spot, number, _RADIUS), colour, look.palette.paper, 0.5)


def _ticks(most: int) -> range:
    steps = (digit * 10**power for power in range(1, 12) for digit in (1, 2, 5))
    step = next(each for each in steps if most <= 7 * each)
    return range(0, max(ceil(most * 1.02 / step), 1) * step + 1, step)


def _labels(
    spots: list[tuple[Dot, Point]], look: Look, frame: Box, par: tuple[Point, Point]
) -> Iterator[Item]:
    """Those farthest from the line are named first, wherever there is clear room."""
    style = look.small.but(8, look.palette.ink)
    room = LabelRoom(frame, [spot for _, spot in spots], _RADIUS * 4 / 3, par)
    ranked = sorted(spots, key=lambda each: -abs(log(max(each[0].y, 1) / max(each[0].x, 1))))
    for dot, spot in ranked[:_MOST_LABELS]:
        text = style.one_line(dot.label, _WIDEST_LABEL)
        if label := room.take(spot, style.width(text), style.leading):
            if label.pointer:
                start, end = label.pointer
                yield Shape(line(*start, *end), None, look.palette.muted, 0.4)
            yield from style.line(text, label.box.left, label.box.top)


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
