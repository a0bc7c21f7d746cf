"""Cut marks, outlines and fold marks. All keep out of the edge that printers lose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.colours import BLACK, WHITE
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paper.packing import Box
from cardgen.layout.paper.ruler import ruler
from cardgen.layout.paper.sheets import LOST_AT_FOOT, Slot
from cardgen.layout.paths import Path, joined, line
from cardgen.lengths import MM
from cardgen.options import Setup, Size

_MARK = 4 * MM
_SHORTEST_MARK = 1.5 * MM
_HALF_A_LINE = 0.3
_CARD_CLEARANCE = 0.7 * MM
_OUTLINE = BLACK.mix(WHITE, 0.55)  # This shows on dark banners and on white paper alike.


class _Edge(NamedTuple):
    """A card's side or fold, and the marks that point along it. Each is a box with no width."""

    line: Box
    marks: list[Box]
    is_fold: bool


def front_marks(page: Size, slots: Sequence[Slot], setup: Setup, look: Look) -> list[Item]:
    """With bleed, a card is outlined only on the sides that lack a mark at each end."""
    printable = _printable(page, setup)
    edges = _edges(slots, printable, setup)
    outlines = {
        _dashed(edge.line, 41) if edge.is_fold else line(*edge.line)
        for edge in edges
        if len(edge.marks) < 2 or not (setup.bleed or edge.is_fold)
    }
    above_the_foot = printable._replace(bottom=min(printable.bottom, page.height - LOST_AT_FOOT))
    taken = {slot.grid for slot in slots} | {mark for edge in edges for mark in edge.marks}
    return [
        Shape(joined(sorted(outlines)), None, _OUTLINE, 0.35),
        _marks(edges),
        *(
            ruler(above_the_foot, sorted(taken), look, setup)
            or ruler(printable, sorted(taken), look, setup)
        ),
    ]


def back_marks(page: Size, slots: Sequence[Slot], setup: Setup) -> list[Item]:
    """The back offset will move these, and must not take them to the paper's edge."""
    across, down = setup.back_offset
    return [_marks(_edges(slots, _printable(page, setup).moved(-across, -down), setup))]


def _printable(page: Size, setup: Setup) -> Box:
    return Box(0, 0, *page).grown(-setup.margin - _HALF_A_LINE)


def _marks(edges: Sequence[_Edge]) -> Shape:
    paths = {
        _dashed(mark, 5) if edge.is_fold else line(*mark) for edge in edges for mark in edge.marks
    }
    return Shape(joined(sorted(paths)), stroke=BLACK, weight=0.4)


def _edges(slots: Sequence[Slot], printable: Box, setup: Setup) -> list[_Edge]:
    """The level edges are the upright ones of the same sheet with x and y swapped."""
    swapped = [Slot(cell.transposed(), grid.transposed(), not way) for cell, grid, way in slots]
    return [*_upright_edges(slots, printable, setup)] + [
        _Edge(side.transposed(), [mark.transposed() for mark in marks], is_fold)
        for side, marks, is_fold in _upright_edges(swapped, printable.transposed(), setup)
    ]


def _upright_edges(slots: Sequence[Slot], printable: Box, setup: Setup) -> Iterator[_Edge]:
    grids = {slot.grid for slot in slots}
    for cell, grid, is_turned in slots:
        left, top, right, bottom = (round(side, 3) for side in cell.grown(-setup.bleed))
        places = [(left, False), (right, False)]
        if setup.layout == "fold" and not is_turned:
            places.append(((left + right) / 2, True))
        for x, is_fold in places:
            marks = list(_marks_beyond(grid, x, grids, printable))
            yield _Edge(Box(x, top, x, bottom), marks, is_fold)


def _marks_beyond(grid: Box, x: float, grids: set[Box], printable: Box) -> Iterator[Box]:
    """Above and below a grid, where neither another grid nor the paper's edge is in the way."""
    if not printable.left - 2 * _HALF_A_LINE <= x <= printable.right + 2 * _HALF_A_LINE:
        return
    own = grid.grown(_CARD_CLEARANCE)
    top, bottom = max(own.top - _MARK, printable.top), min(own.bottom + _MARK, printable.bottom)
    for other in (each.grown(_CARD_CLEARANCE) for each in grids - {grid}):
        if other.left < x < other.right:
            if other.top < own.top:
                top = max(top, other.bottom)
            if other.bottom > own.bottom:
                bottom = min(bottom, other.top)
    for start, end in ((top, own.top), (own.bottom, bottom)):
        if end - start >= _SHORTEST_MARK:
            yield Box(x, start, x, end)


def _dashed(along: Box, steps: int) -> Path:
    x, y = along.left, along.top
    across, down = (along.right - x) / steps, (along.bottom - y) / steps
    return joined(
        line(x + n * across, y + n * down, x + (n + 0.8) * across, y + (n + 0.8) * down)
        for n in range(0, steps, 2)
    )
