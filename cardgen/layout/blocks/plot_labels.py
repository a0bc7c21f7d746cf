"""Finding room on a plot for the name of a dot."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import cos, dist, radians, sin
from typing import NamedTuple

from cardgen.layout.paths import Point

_GAP = 1.5
# A name this near to another dot could be taken for that one's.
_CLEAR_OF_OTHERS = 4.0
_POINTER_LENGTHS = (9, 18, 30, 45)
# In degrees, the best first. A name set at a slant from its dot always needs a pointer.
_SQUARE, _SLANTED = (0, 180, 270, 90), (315, 225, 45, 135, 290, 250, 70, 110)

Segment = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        is_level = self.top < other.bottom and other.top < self.bottom
        return is_level and self.left < other.right and other.left < self.right

    def is_crossed_by(self, segment: Segment) -> bool:
        xs, ys = zip(*segment, strict=True)
        if not self.overlaps(Box(min(xs), min(ys), max(xs), max(ys))):
            return False
        corners = product((self.left, self.right), (self.top, self.bottom))
        return len({_is_left_of(segment, each) for each in corners}) > 1


class Label(NamedTuple):
    """A name that cannot stand beside its dot has a `pointer` to it."""

    box: Box
    pointer: Segment | None


def _is_left_of(segment: Segment, point: Point) -> bool:
    (x, y), (to_x, to_y) = segment
    return (to_x - x) * (point[1] - y) < (to_y - y) * (point[0] - x)


def _cross(a: Segment, b: Segment) -> bool:
    return all(
        _is_left_of(one, ends[0]) != _is_left_of(one, ends[1]) for one, ends in ((a, b), (b, a))
    )


class LabelRoom:
    """Labels stay inside the frame, and off the dots, the rule, each other and all pointers."""

    def __init__(self, frame: Box, dots: Iterable[Point], radius: float, rule: Segment) -> None:
        self._frame, self._radius, self._rule = frame, radius, rule
        self._dots = {dot: Box(*dot, *dot).grown(radius) for dot in dots}
        self._boxes: list[Box] = []
        self._pointers: list[Segment] = []

    def take(self, dot: Point, width: float, height: float) -> Label | None:
        """The nearest clear place, if there is one. It is then no longer free."""
        for label in self._places(dot, width, height):
            if self._is_clear(label, dot):
                self._boxes.append(label.box)
                self._pointers += [label.pointer] if label.pointer else []
                return label
        return None

    def _places(self, dot: Point, width: float, height: float) -> Iterator[Label]:
        for length, angle in (
            *product([0], _SQUARE),
            *product(_POINTER_LENGTHS, _SQUARE + _SLANTED),
        ):
            across, down = cos(radians(angle)), sin(radians(angle))
            start, end, (x, y) = (
                (dot[0] + across * reach, dot[1] + down * reach)
                for reach in (self._radius, self._radius + length, self._radius + length + _GAP)
            )
            left = x - width * (0.5 if abs(across) < 0.1 else 1 if across < 0 else 0)
            top = y - height * (0.5 if abs(down) < 0.1 else 1 if down < 0 else 0)
            yield Label(
                Box(left, top, left + width, top + height), (start, end) if length else None
            )

    def _is_clear(self, label: Label, dot: Point) -> bool:
        box, pointer = label
        padded, wide = box.grown(_GAP), box.grown(_CLEAR_OF_OTHERS)
        if not (self._frame.holds(padded[:2]) and self._frame.holds(padded[2:])):
            return False
        if any(map(padded.overlaps, self._boxes)):
            return False
        if any(map(padded.is_crossed_by, [self._rule, *self._pointers])):
            return False
        if any(wide.overlaps(each) for at, each in self._dots.items() if at != dot):
            return False
        if not pointer:
            return True
        others = (each for at, each in self._dots.items() if dist(at, dot) > self._radius)
        return not (
            any(each.is_crossed_by(pointer) for each in (*self._boxes, *others))
            or any(_cross(pointer, each) for each in self._pointers)
        )
