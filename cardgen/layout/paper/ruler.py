"""The ruler on a sheet of cards, which shows the true size and says which sides to print."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.colours import BLACK
from cardgen.layout.frame import Frame, Group, Item, Shape, Text
from cardgen.layout.look import Look
from cardgen.layout.paper.packing import Box, bounds
from cardgen.layout.paths import Path, Point, joined, line
from cardgen.lengths import MM
from cardgen.options import Setup

_LENGTHS = (50, 30, 10)  # millimetres
_BEFORE_CAPTION = 4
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


def ruler(printable: Box, taken: Sequence[Box], look: Look, setup: Setup) -> list[Item]:
    """Below the cards or else to their left, or else in any gap that they and their marks leave."""
    size = _height(look)
    places = [(place, False) for place in _places(printable, taken, size)]
    # Turned a quarter, the left margin becomes the bottom one.
    turned, *others = (Box(-b.bottom, -b.right, -b.top, -b.left) for b in (printable, *taken))
    places += [(place, True) for place in _places(turned, others, size)]
    for millimetres, caption in _captions(look, setup):
        needed = millimetres * MM + _BEFORE_CAPTION + look.small.but(size).width(caption)
        for (left, top, right, bottom), is_sideways in places:
            if right - left >= needed:
                draw = partial(_draw, millimetres, caption, size, look, is_sideways)
                frame = look.once(("ruler", caption, is_sideways), draw)
                return [Group(-bottom, -left, frame) if is_sideways else Group(left, top, frame)]
    return []


def _captions(look: Look, setup: Setup) -> Iterator[tuple[int, str]]:
    """Each length with its words, the fullest first."""
    sides = look.theme.say("two_sided" if setup.layout == "duplex" else "one_sided")
    yield _LENGTHS[0], f"{look.theme.say('ruler', length=f'{_LENGTHS[0]} mm')} {sides}"
    yield from ((each, f"{each} mm. {sides}") for each in _LENGTHS)
    yield from ((each, f"{each} mm") for each in _LENGTHS)


def _places(printable: Box, taken: Sequence[Box], size: float) -> Iterator[Box]:
    """Each clear stretch that is as tall as the ruler, the lowest first."""
    used, lowest = bounds(taken), printable.bottom - size
    tops = {min(box.bottom + _CLEAR_OF_MARKS, lowest) for box in taken}
    for top in sorted(tops, reverse=True):
        above, below = top - _CLEAR_OF_SIDES, top + size + _CLEAR_OF_SIDES
        start = max(used.left + _CLEAR_OF_ENDS, printable.left)
        for box in sorted(box for box in taken if box.top < below and box.bottom > above):
            yield Box(start, top, box.left - _CLEAR_OF_ENDS, top + size)
            start = max(start, box.right + _CLEAR_OF_ENDS)
        yield Box(start, top, printable.right, top + size)


def _draw(millimetres: int, caption: str, size: float, look: Look, is_sideways: bool) -> Frame:
    def stroke(start: float, top: float, end: float, foot: float) -> Path:
        return line(top, -start, foot, -end) if is_sideways else line(start, top, end, foot)

    style, foot = look.small.but(size, BLACK), size - 1
    length = millimetres * MM
    ticks = [
        stroke(mm * MM, foot - (6 if mm % 10 == 0 else 4 if mm % 5 == 0 else 2), mm * MM, foot)
        for mm in range(millimetres + 1)
    ]
    items: list[Item] = [Shape(joined([stroke(0, foot, length, foot), *ticks]), None, BLACK, 0.35)]
    baseline = size * (0.77 if is_sideways else 0.72)
    for text in style.on_baseline(caption, length + _BEFORE_CAPTION, baseline):
        if is_sideways and isinstance(text, Text):
            text = text._replace(x=text.y, y=-text.x, is_sideways=True)
        items.append(text)
    return Frame(0, 0, items, shared=True)
