"""Rows for a map of the table, with lines of text beside it."""

from cardgen.colours import Colour
from cardgen.layout.blocks.prose import runs_of
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import (
    Path,
    Point,
    circle,
    joined,
    line,
    moved,
    polar,
    polyline,
    rectangle,
)
from cardgen.layout.symbols import LOZENGE
from cardgen.layout.text.runs import wrap_runs
from cardgen.pieces.content import Counter, MapObjective, RoundMap
from cardgen.rules.zones import Zone

_MAP_SHARE = 0.585  # of the width, so that two maps fill a page
_LARGEST_MAP = 315.0
_LONE_MAP = 270.0  # so that its numbers can be read at the width of a phone
_GRID = 6  # inches
_SMALLEST_COUNTER = 5.6  # the radius that holds two digits
_OBJECTIVE = 7.0  # from the middle of its lozenge to a corner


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


def lone_map(played: RoundMap, look: Look) -> Frame:
    """The map without its text."""
    return Frame(_LONE_MAP, _LONE_MAP, _drawn(played, look, _LONE_MAP))


def _drawn(played: RoundMap, look: Look, size: float) -> list[Item]:
    palette, scale = look.palette, size / played.side
    colours = palette.accent_text, palette.ink

    def at(spot: complex) -> Point:
        return spot.real * scale, spot.imag * scale

    steps = [inches * scale for inches in range(_GRID, int(played.side), _GRID)][:40]
    grid = joined(line(each, 0, each, size) + line(0, each, size, each) for each in steps)
    table = rectangle(0, 0, size, size)
    items: list[Item] = [Shape(table, palette.panel, palette.muted)]
    marks: list[Item] = [
        Shape(_zone(zone, scale), palette.tint(colour, 0.13), colour, 0.4)
        for zone, colour in zip(played.zones, colours, strict=False)
    ]
    marks += [
        Shape(circle(*at(goal.at), goal.reach * scale), None, palette.trim, 0.8)
        for goal in played.objectives
        if goal.reach
    ]
    if marks:
        items += (
            Group(0, 0, Frame(size, size, marks), clip=table),
            Shape(table, None, palette.muted),
        )
    items.append(Shape(grid, None, palette.hairline, 0.3))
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
    taken = [
        (each.path[-1] * scale, max(each.radius * scale, _SMALLEST_COUNTER))
        for each in played.counters
        if not each.is_out
    ]
    for objective in played.objectives:
        spot = _clear_spot(objective.at * scale, taken, size)
        taken.append((spot, _OBJECTIVE))
        items += _objective(objective, at(objective.at), (spot.real, spot.imag), colours, look)
    return items


def _zone(zone: Zone, scale: float) -> Path:
    """It may run off the table."""
    anchor, depth, size = zone.anchor * scale, zone.inches * scale, zone.table * scale
    if zone.near == "point":
        return circle(anchor.real, anchor.imag, depth)
    if zone.near == "edge":
        return rectangle(0, anchor.imag - depth, size, 2 * depth)
    # The inner square is drawn the other way round, which makes it a hole.
    inner = size - 2 * depth
    return rectangle(0, 0, size, size) + rectangle(size - depth, depth, -inner, inner)


def _clear_spot(spot: complex, taken: list[tuple[complex, float]], size: float) -> complex:
    """The nearest place for an objective's mark that hides no model's number."""
    around = (
        complex(*polar(spot.real, spot.imag, distance, degrees))
        for distance in range(0, 30, 4)
        for degrees in range(0, 360, 45)
    )
    clear = (
        each
        for each in around
        if all(_OBJECTIVE <= part <= size - _OBJECTIVE for part in (each.real, each.imag))
        and all(abs(each - centre) >= radius + _OBJECTIVE - 1 for centre, radius in taken)
    )
    return next(clear, spot)


def _objective(
    objective: MapObjective, at: Point, mark: Point, colours: tuple[Colour, Colour], look: Look
) -> list[Item]:
    """Filled or open, like the models of the side that has it."""
    palette = look.palette
    fill, ink = palette.tint(palette.trim, 0.6), palette.ink
    if objective.side is not None:
        fill, ink = (palette.paper, colours[1]) if objective.side else (colours[0], palette.paper)
    return [
        Shape(line(*at, *mark), None, palette.trim, 0.8),
        Shape(moved(LOZENGE, *mark, _OBJECTIVE), fill, palette.trim.darker(0.3), 0.9),
        *look.bold.but(8, ink).centred_on(objective.label, *mark),
    ]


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
