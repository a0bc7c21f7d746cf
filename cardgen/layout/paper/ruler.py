"""The ruler on a sheet of cards, which shows whether it was printed at true size."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.colours import BLACK
from cardgen.layout.frame import Frame, Group, Item, Shape, Text
from cardgen.layout.look import Look
from cardgen.layout.paper.packing import Box, bounds
from cardgen.layout.paths import Path, Point, joined, line
from cardgen.lengths import MM

_RULER_MILLIMETRES = 50
_CLEAR_OF_ENDS = 4
_CLEAR_OF_SIDES = 0.5
_CLEAR_OF_MARKS = 2


def _height(look: Look) -> float:
    return 8 * look.magnification


def shift_for_ruler(printable: Box, cards: Box, look: Look) -> Point:
    """How far to move the cards, when the ruler fits in two margins together but not in one."""
    needed = _height(look) + 2 * _CLEAR_OF_SIDES
    below, beside = printable.bottom - cards.bottom, cards.left - printable.left
    if max(below, beside) < needed:
        if below + cards.top - printable.top >= needed:
            return 0, below - needed
        if beside + printable.right - cards.right >= needed:
            return needed - beside, 0
    return 0, 0


def ruler(printable: Box, taken: Sequence[Box], look: Look) -> list[Item]:
    """Below the cards or else to their left, or else in any gap that they and their marks leave."""
    size = _height(look)
    places = [(place, False) for place in _places(printable, taken, size)]
    # Turned a quarter, the left margin becomes the bottom one.
    turned, *others = (Box(-b.bottom, -b.right, -b.top, -b.left) for b in (printable, *taken))
    places += [(place, True) for place in _places(turned, others, size)]
    caption = look.theme.say("ruler", length=f"{_RULER_MILLIMETRES} mm")
    whole = _RULER_MILLIMETRES * MM + 4 + look.small.but(size).width(caption)
    shorter = (millimetres * MM + size * 3.75 for millimetres in (_RULER_MILLIMETRES, 30, 10))
    for needed in (whole, *shorter):
        for (left, top, right, bottom), is_sideways in places:
            if (room := right - left) >= needed:
                draw = partial(_draw, room, size, look, is_sideways)
                frame = look.once(("ruler", room, is_sideways), draw)
                return [Group(-bottom, -left, frame) if is_sideways else Group(left, top, frame)]
    return []


def _places(printable: Box, taken: Sequence[Box], size: float) -> Iterator[Box]:
    """Each clear stretch that is as tall as the ruler, the lowest first."""
    used, lowest = bounds(taken), printable.bottom - size
    tops = {min(box.bottom + _CLEAR_OF_MARKS, lowest) for box in taken}
    for top in sorted(tops, reverse=True):
        above, below = top - _CLEAR_OF_SIDES, top + size + _CLEAR_OF_SIDES
        start = used.left + _CLEAR_OF_ENDS
        for box in sorted(box for box in taken if box.top < below and box.bottom > above):
            yield Box(start, top, box.left - _CLEAR_OF_ENDS, top + size)
            start = max(start, box.right + _CLEAR_OF_ENDS)
        yield Box(start, top, printable.right, top + size)


def _draw(room: float, size: float, look: Look, is_sideways: bool) -> Frame:
    def stroke(start: float, top: float, end: float, foot: float) -> Path:
        return line(top, -start, foot, -end) if is_sideways else line(start, top, end, foot)

    style, foot = look.small.but(size, BLACK), size - 1
    millimetres = min(_RULER_MILLIMETRES, int((room - size * 3.75) / MM) // 10 * 10)
    length = millimetres * MM
    ticks = [
        stroke(mm * MM, foot - (6 if mm % 10 == 0 else 4 if mm % 5 == 0 else 2), mm * MM, foot)
        for mm in range(millimetres + 1)
    ]
    items: list[Item] = [Shape(joined([stroke(0, foot, length, foot), *ticks]), None, BLACK, 0.35)]
    caption = look.theme.say("ruler", length=f"{millimetres} mm")
    if style.width(caption) > room - length - 4:
        caption = f"{millimetres} mm"
    for text in style.on_baseline(caption, length + 4, size * (0.77 if is_sideways else 0.72)):
        if is_sideways and isinstance(text, Text):
            text = text._replace(x=text.y, y=-text.x, is_sideways=True)
        items.append(text)
    return Frame(0, 0, items, shared=True)
