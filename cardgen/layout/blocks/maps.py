"""Rows for a map of the table, with lines of text beside it."""

from cardgen.colours import Colour
from cardgen.layout.blocks.prose import runs_of
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Point, circle, joined, line, polyline, rectangle
from cardgen.layout.text.runs import wrap_runs
from cardgen.pieces.content import Counter, RoundMap

_MAP_SHARE = 0.585  # of the width, so that two maps fill a page
_LARGEST_MAP = 315.0
_GRID = 6  # inches
_SMALLEST_COUNTER = 5.6  # the radius that holds two digits


def map_rows(played: RoundMap, look: Look, width: float) -> list[Row]:
    size = min(width * _MAP_SHARE, _LARGEST_MAP)
    items, left, top = _drawn(played, look, size), size + 10, 0.0
    style, below = look.small.but(colour=look.palette.ink), []
    for text in played.lines:
        for each in wrap_runs(runs_of(text, style, look), width - left, hang=8):
            if top + style.leading <= size:
                items += each.items(left, top + style.baseline)
                top += style.leading
            else:
                below.append(row(style.leading, each.items(left, style.baseline)))
        top += 2.5 * look.space
    return block([row(size, items), *below], 3)


def _drawn(played: RoundMap, look: Look, size: float) -> list[Item]:
    palette, scale = look.palette, size / played.side
    colours = palette.accent_text, palette.ink

    def at(spot: complex) -> Point:
        return spot.real * scale, spot.imag * scale

    steps = [inches * scale for inches in range(_GRID, int(played.side), _GRID)][:40]
    grid = joined(line(each, 0, each, size) + line(0, each, size, each) for each in steps)
    items: list[Item] = [
        Shape(rectangle(0, 0, size, size), palette.panel, palette.muted),
        Shape(grid, None, palette.hairline, 0.3),
    ]
    for pieces, colour, strength in (
        (played.low, palette.die(6), 0.22),
        (played.tall, palette.muted, 0.55),
    ):
        weight = 1.6 if pieces is played.tall else 0.5
        items += [
            Shape(
                circle(*at(centre), radius * scale), palette.tint(colour, strength), colour, weight
            )
            for centre, radius in pieces
        ]
    for each in played.counters:
        if len(each.path) > 1:
            trail = palette.paper.mix(colours[each.side], 0.4)
            items.append(Shape(polyline(map(at, each.path)), None, trail, 2.2))
            items.append(Shape(circle(*at(each.path[0]), 1.8), trail))
    items += [
        Shape(line(*at(start), *at(end)), None, colours[side], 0.6)
        for start, end, side in played.attacks
    ]
    for each in sorted(played.counters, key=lambda each: not each.is_out):
        items += _counter(
            each,
            at(each.path[-1]),
            max(each.radius * scale, _SMALLEST_COUNTER),
            colours[each.side],
            look,
        )
    return items


def _counter(counter: Counter, at: Point, radius: float, colour: Colour, look: Look) -> list[Item]:
    (x, y), paper = at, look.palette.paper
    if counter.is_out:
        cross = line(x - 4, y - 4, x + 4, y + 4) + line(x - 4, y + 4, x + 4, y - 4)
        return [Shape(cross, None, colour, 1.6)]
    fill, ink = (paper, colour) if counter.side else (colour, paper)
    return [
        Shape(circle(x, y, radius), fill, colour, 0.8),
        *look.bold.but(8, ink).centred_on(counter.label, x, y),
    ]
