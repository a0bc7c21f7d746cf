"""A map to scale of how a game starts: the zones, the objectives, and where to measure."""

from cmath import phase, rect
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import degrees, pi
from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.layout.flow import Row, block
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Path, circle, joined, line, moved, polygon, rectangle
from cardgen.layout.symbols import ARROW
from cardgen.pieces.content import MapZone, SetupMap

MAP_GAP = 4.5  # above it
_DRAWN_WIDTH = 200.0  # A wider map is this one enlarged, so that its lettering grows too.
_LARGEST = 330.0
_BORDER = 3.0  # that a skin may draw round the table
_PIN, _SMALL_PIN = 6.2, 4.8  # the radius of an objective's marker, and on a crowded map
_ROOM_PER_PIN = 1100.0  # square points, below which a map is crowded
_LINE = 10.0  # the height of a measurement
_GRID = 6  # inches
_AROUND = ((0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))


def setup_map_rows(plan: SetupMap, look: Look, width: float) -> list[Row]:
    return map_within(plan, look, width, _LARGEST)


def map_within(plan: SetupMap, look: Look, width: float, height: float) -> list[Row]:
    """As large as the box allows, and centred across it."""
    times = max(min(width, height) / _DRAWN_WIDTH, 1)
    frame = setup_map_frame(plan, look, width / times, height / times)
    drawn = Frame(width, frame.height * times, [Group(0, 0, frame, times)])
    return block([Row(drawn)], MAP_GAP)


def setup_map_frame(plan: SetupMap, look: Look, width: float, height: float) -> Frame:
    """The frame has this width, and at most this height."""
    style = look.label.but(8)
    left = max((style.width(pin.up) + 3 for pin in plan.pins), default=0) + _BORDER + 1
    right = _BORDER + 3 + max(map(style.width, (plan.size, plan.gap, plan.zones[0].depth)))
    below = _BORDER + (_LINE + 2 if plan.pins else 0)
    size = min(width - left - right, height - below - _BORDER)
    x = min(max((width - size) / 2, left), width - right - size)
    table = Frame(size, size, _Map(plan, look, size).items())
    return Frame(width, _BORDER + size + below, [Group(x, _BORDER, table)])


class _Box(NamedTuple):
    centre: complex
    width: float
    height: float

    def overlap(self, other: "_Box") -> float:
        apart = self.centre - other.centre
        across = (self.width + other.width) / 2 - abs(apart.real)
        down = (self.height + other.height) / 2 - abs(apart.imag)
        return max(across, 0) * max(down, 0)


def _xy(spot: complex) -> tuple[float, float]:
    return spot.real, spot.imag


def _dashes(start: complex, end: complex) -> Path:
    count = max(round(abs(end - start) / 3.2), 1)
    step = (end - start) / count
    return joined(
        line(*_xy(start + step * n), *_xy(start + step * (n + 0.55))) for n in range(count)
    )


def _arrow(start: complex, tip: complex, colour: Colour) -> list[Item]:
    if abs(tip - start) < 3:
        return []
    head = tip - rect(1.9, phase(tip - start))
    return [
        Shape(line(*_xy(start), *_xy(head)), None, colour, 0.5),
        Shape(moved(ARROW, *_xy(head), 1.9, degrees(phase(tip - start))), colour),
    ]


def _spread(wanted: Sequence[float], pitch: float, low: float, high: float) -> list[float]:
    """Rising positions, moved as little as will keep them a pitch apart and within bounds."""
    runs: list[list[float]] = []

    def start(run: list[float]) -> float:
        length = pitch * (len(run) - 1)
        return max(min(sum(run) / len(run) - length / 2, high - length), low)

    for each in wanted:
        runs.append([each])
        while len(runs) > 1 and start(runs[-2]) + pitch * len(runs[-2]) > start(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return [start(run) + pitch * n for run in runs for n in range(len(run))]


class _Map:
    """Positions are complex numbers of points, from the table's top left."""

    def __init__(self, plan: SetupMap, look: Look, size: float) -> None:
        self._plan, self._look, self._size = plan, look, size
        self._scale, self._style = size / plan.table, look.label.but(8, look.palette.ink)
        self._spots = [self._at(pin.spot) for pin in plan.pins]
        self._taken: list[_Box] = []
        self._pin = _PIN if size * size >= len(plan.pins) * _ROOM_PER_PIN else _SMALL_PIN

    def _at(self, spot: complex) -> complex:
        return complex(spot.real, self._plan.table - spot.imag) * self._scale

    def items(self) -> list[Item]:
        skin, size, plan = self._look.skin, self._size, self._plan
        zones = list(enumerate(plan.zones))
        ground = [*skin.map_ground(size), self._grid()]
        for side, zone in zones:
            ground += skin.map_zone(self._outline(zone), size, side)
        for spot in self._spots if plan.reach else ():
            ground += skin.map_reach(*_xy(spot), plan.reach * self._scale)
        ground.append(self._guides())
        names = [item for side, zone in zones for item in self._zone_name(zone, side)]
        return [
            Group(0, 0, Frame(size, size, ground), clip=rectangle(0, 0, size, size)),
            *skin.map_border(size, self._grid_step / 2),
            *self._across(),
            *self._up(),
            *self._depths(),
            *names,
            *self._pins(),
        ]

    @property
    def _grid_step(self) -> float:
        step = _GRID * self._scale
        while step < 10:
            step *= 2
        return step

    def _grid(self) -> Shape:
        size, step, palette = self._size, self._grid_step, self._look.palette
        steps = [step * n for n in range(1, int(size / step) + 1)]
        grid = joined(line(n, 0, n, size) + line(0, size - n, size, size - n) for n in steps)
        return Shape(grid, None, palette.panel.mix(palette.ink, 0.16), 0.3)

    def _outline(self, zone: MapZone) -> Path:
        """It runs past the table's edges, so that only its inner border shows."""
        size, depth, anchor = self._size, zone.inches * self._scale, self._at(zone.anchor)
        if zone.near == "point":
            return circle(*_xy(anchor), depth)
        if zone.near == "edge":
            return rectangle(-5, anchor.imag - depth, size + 10, 2 * depth)
        far = size - depth
        hole = polygon([(depth, depth), (depth, far), (far, far), (far, depth)])
        return rectangle(-5, -5, size + 10, size + 10) + hole

    def _guides(self) -> Shape:
        """From each objective to the two edges that it is measured from, with no line twice."""
        highest: dict[float, float] = {}
        farthest: dict[float, float] = {}
        for x, y in map(_xy, self._spots):
            highest[x], farthest[y] = min(highest.get(x, y), y), max(farthest.get(y, x), x)
        lines = [_dashes(complex(x, self._size), complex(x, y)) for x, y in highest.items()]
        lines += [_dashes(complex(0, y), complex(x, y)) for y, x in farthest.items()]
        return Shape(joined(lines), None, self._look.palette.muted, 0.45)

    def _ticks(
        self, marks: dict[str, float], pitch: float, low: float, high: float
    ) -> Iterator[tuple[str, float, float]]:
        """Each measurement, its true place and its label's. If they crowd, some are left out."""
        ordered = sorted(marks.items(), key=lambda mark: mark[1])
        most = int((high - low) // pitch) + 1
        ordered = ordered[:: -(-len(ordered) // most) or 1]
        places = _spread([true for _, true in ordered], pitch, low, high)
        return ((text, true, place) for (text, true), place in zip(ordered, places, strict=True))

    def _across(self) -> Iterator[Item]:
        style, edge = self._style, self._size + _BORDER
        marks = {pin.across: self._at(pin.spot).real for pin in self._plan.pins}
        pitch = max(map(style.width, marks), default=0) + 2
        for text, true, place in self._ticks(marks, pitch, 0, self._size):
            yield Shape(line(true, edge, place, edge + 3), None, style.colour, 0.5)
            yield from style.centred_on(text, place, edge + 7.2)

    def _up(self) -> Iterator[Item]:
        marks = {pin.up: self._at(pin.spot).imag for pin in self._plan.pins}
        for text, true, place in self._ticks(marks, _LINE - 1, 2, self._size - 2):
            yield Shape(line(-_BORDER, true, -_BORDER - 3, place), None, self._style.colour, 0.5)
            yield from self._style.centred_on(text, -_BORDER - 3.8, place, "right")

    def _depths(self) -> Iterator[Item]:
        """Up the right side: the zones and the gap between them, or else the whole table."""
        plan, size, palette = self._plan, self._size, self._look.palette
        first, second = plan.zones
        spans = [(plan.size, 0.0, size, palette.muted)]
        depth = first.inches * self._scale
        if self._has_room_for_depths:
            spans = [
                (second.depth, 0, depth, palette.sides[1]),
                (plan.gap, depth, size - depth, palette.muted),
                (first.depth, size - depth, size, palette.sides[0]),
            ]
        x = size + _BORDER + 2 + max(self._style.width(text) for text, *_ in spans) / 2
        for text, top, bottom, colour in spans:
            middle = (top + bottom) / 2
            yield from self._style.but(colour=colour).centred_on(text, x + 0.5, middle)
            for end, way in ((top, -1), (bottom, 1)):
                yield Shape(line(x - 3.5, end, x + 3.5, end), None, colour, 0.5)
                if bottom - top > _LINE + 6:
                    yield from _arrow(complex(x, middle + way * _LINE / 2), complex(x, end), colour)

    @property
    def _has_room_for_depths(self) -> bool:
        plan = self._plan
        depth = plan.zones[0].inches * self._scale
        return bool(plan.gap) and min(depth, self._size - 2 * depth) >= _LINE

    def _settle(self, places: Iterable[complex], width: float, height: float) -> complex:
        """The first place on the table that covers least of what is there, which it then takes."""
        size = self._size
        pins = [_Box(spot, 2 * self._pin + 2, 2 * self._pin + 2) for spot in self._spots]

        def on_table(spot: complex) -> _Box:
            x = min(max(spot.real, width / 2), size - width / 2)
            y = min(max(spot.imag, height / 2), size - height / 2)
            return _Box(complex(x, y), width, height)

        def covers(box: _Box) -> float:
            return sum(map(box.overlap, pins)) + 1000 * sum(map(box.overlap, self._taken))

        self._taken.append(min(map(on_table, places), key=covers))
        return self._taken[-1].centre

    def _zone_name(self, zone: MapZone, side: int) -> list[Item]:
        size, look, colour = self._size, self._look, self._look.palette.sides[side]
        depth, anchor = zone.inches * self._scale, self._at(zone.anchor)
        style = self._style.but(colour=look.skin.map_label_colour(colour))
        name = style.one_line(zone.name, size * 0.62)
        is_corner = zone.near == "point" and zone.anchor.real in (0, self._plan.table)
        text = name if self._has_room_for_depths or is_corner else f"{name} {zone.depth}"
        width, height = style.width(text) + 9, _LINE + 1
        middle, items = complex(size, size) / 2, list[Item]()
        slides = [size * share for share in (0, -0.14, 0.14, -0.3, 0.3)]
        if zone.near != "point":
            y = depth / 2 if side else size - depth / 2
            rows = (y, size - y) if zone.near == "rim" else (y,)
            places = [complex(size / 2 + slide, row) for row in rows for slide in slides]
        elif not is_corner:
            places = [
                middle
                + complex(u * (width / 2 + depth * far / 2), v * (depth * far + height / 2 + 2))
                for far, (u, v) in product((1, 1.5, 2, 2.5, 3.3), _AROUND)
                if u or far == 1  # Straight above, at the edge, it would seem to name that edge.
            ]
        else:
            inward = (middle - anchor) / abs(middle - anchor)
            corner = anchor + complex(inward.real * (width + 4), inward.imag * (height + 4)) * 0.71
            places = [corner + complex(0, inward.imag * step) for step in (0, 12, 24, 36)]
        centre = self._settle(places, width, height)
        if is_corner:
            items += self._radius(zone, colour)
        elif zone.near == "point":
            toward = rect(depth, phase(centre - middle))
            items.append(Shape(line(*_xy(middle + toward), *_xy(centre)), None, colour, 0.8))
            items += _arrow(middle, middle + toward, colour)
        label = Frame(width, height, look.skin.map_label(width, height, colour))
        items.append(Group(centre.real - width / 2, centre.imag - height / 2, label))
        return items + style.centred_on(text, *_xy(centre))

    def _radius(self, zone: MapZone, colour: Colour) -> list[Item]:
        """An arrow from a corner to its zone's border, with its length at the tip."""
        style, corner = self._style.but(colour=colour), self._at(zone.anchor)
        depth, width = zone.inches * self._scale, style.width(zone.depth) + 3
        diagonal = phase(complex(self._size, self._size) / 2 - corner)
        places = (corner + rect(depth + 9, diagonal + turn) for turn in (0, 0.25, -0.25, 0.5, -0.5))
        centre = self._settle(places, width, _LINE)
        plate = rectangle(centre.real - width / 2, centre.imag - 4.5, width, 9, 2)
        return [
            *_arrow(corner, corner + rect(depth, phase(centre - corner)), colour),
            Shape(plate, self._look.palette.panel),
            *style.centred_on(zone.depth, *_xy(centre)),
        ]

    def _pins(self) -> list[Item]:
        """A marker that would cover another stands aside, on a line to its true place."""
        look, ink, wide = self._look, self._look.palette.ink, 2 * self._pin + 0.5
        leaders, markers, aside = list[Item](), list[Item](), []
        centres: dict[int, complex] = {}
        for index, spot in enumerate(self._spots):
            box = _Box(spot, wide, wide)
            is_inside = all(self._pin <= each <= self._size - self._pin for each in _xy(spot))
            is_crowded = sum(abs(spot - other) < wide for other in self._spots) > 1
            if is_inside and not is_crowded and not any(map(box.overlap, self._taken)):
                centres[index] = spot
            else:
                aside.append(index)
        self._taken += [_Box(spot, wide, wide) for spot in centres.values()]
        for index in aside:
            spot = self._spots[index]
            rings = product((1.2, 1.7, 2.3, 3, 3.7, 4.5, 5.5, 7), range(16))
            around = (spot + rect(wide * far, pi * (turn / 8 - 0.75)) for far, turn in rings)
            centres[index] = self._settle(around, wide, wide)
            leaders.append(Shape(line(*_xy(spot), *_xy(centres[index])), None, ink, 0.6))
            leaders.append(Shape(circle(*_xy(spot), 1.6), ink, look.palette.paper, 0.4))
        letter = self._style.but(colour=look.skin.map_pin_colour)
        for index, pin in enumerate(self._plan.pins):
            markers += look.skin.map_pin(*_xy(centres[index]), self._pin)
            markers += letter.centred_on(pin.letter, *_xy(centres[index]))
        return leaders + markers
