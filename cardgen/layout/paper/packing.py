"""How many cards fit in a rectangle, and where, so that straight cuts can part them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.options import Size

EXACT_FIT = 0.01  # nine poker cards fill Letter exactly, and must not lose a row to rounding


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def transposed(self) -> "Box":
        return Box(self.top, self.left, self.bottom, self.right)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Grid(NamedTuple):
    """Cards that lie the same way. A cell is a card with its bleed, as it lies on the page."""

    x: float
    y: float
    cell: Size
    columns: int
    rows: int
    is_turned: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def box(self) -> Box:
        width, height = self.cell
        return Box(self.x, self.y, self.x + self.columns * width, self.y + self.rows * height)

    def cell_at(self, column: int, row: int) -> Box:
        width, height = self.cell
        left, top = self.x + column * width, self.y + row * height
        return Box(left, top, left + width, top + height)


Packing = tuple[Grid, ...]


def capacity(packing: Packing) -> int:
    return sum(grid.capacity for grid in packing)


def upright(packing: Packing) -> int:
    return sum(grid.capacity for grid in packing if not grid.is_turned)


def on_its_side(size: Size) -> Size:
    return Size(size.height, size.width)


def bounds(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def shifted(packing: Packing, x: float, y: float) -> Packing:
    return tuple(grid._replace(x=grid.x + x, y=grid.y + y) for grid in packing)


def centred(packing: Packing, page: Size) -> Packing:
    left, top, right, bottom = bounds([grid.box for grid in packing])
    return shifted(packing, (page.width - left - right) / 2, (page.height - top - bottom) / 2)


def _times_into(length: float, side: float) -> int:
    return max(int((length + EXACT_FIT) // side), 0)


def plain_grids(cell: Size, room: Size) -> list[Packing]:
    """Every card upright, and every card turned, where any fit."""
    grids = []
    for lying, is_turned in ((cell, False), (on_its_side(cell), True)):
        columns, rows = map(_times_into, room, lying)
        grids.append(Grid(0, 0, lying, columns, rows, is_turned))
    return [(grid,) for grid in grids if grid.capacity]


def lengths_filled(cell: Size, most: float) -> list[float]:
    """Every length that a line of cards can have, each lying either way, shortest first."""
    return sorted(
        {
            round(wide * cell.width + tall * cell.height, 6)
            for wide in range(_times_into(most, cell.width) + 1)
            for tall in range(_times_into(most - wide * cell.width, cell.height) + 1)
        }
    )


def best_packing(cell: Size, room: Size) -> Packing:
    """The most cards; then the fewest grids; then the most cards upright.

    With cards of one size, cutting off a row or a column at a time does as well as any other
    order of straight cuts. So only four first cuts need be tried in each rectangle.
    """
    return _packer(cell)(room)


@lru_cache(maxsize=4)
def _packer(cell: Size) -> Callable[[Size], Packing]:
    """Remembers every rectangle that it has packed, since larger ones are made of them."""

    def choices(room: Size) -> Iterator[Packing]:
        plain = plain_grids(cell, room)
        yield from plain
        for (grid,) in plain:
            width, height = grid.cell
            below = best(shrunk(room.width, room.height - height))
            yield _joined(grid._replace(rows=1), shifted(below, 0, height))
            beside = best(shrunk(room.width - width, room.height))
            yield _joined(grid._replace(columns=1), shifted(beside, width, 0))

    @cache
    def filled(length: float) -> float:
        return lengths_filled(cell, length)[-1]

    def shrunk(width: float, height: float) -> Size:
        return Size(filled(max(width, 0)), filled(max(height, 0)))

    @cache
    def best(room: Size) -> Packing:
        most, found = _times_into(room.width * room.height, cell.width * cell.height), []
        for packing in choices(room):
            found.append(packing)
            if len(packing) == 1 and capacity(packing) >= most:
                break
        return max(found, key=lambda each: (capacity(each), -len(each), upright(each)), default=())

    return lambda room: best(shrunk(*room))


def _joined(strip: Grid, rest: Packing) -> Packing:
    """A strip becomes part of the grid after it, if the two line up."""
    if rest and (grid := rest[0]).is_turned == strip.is_turned:
        if grid.x == 0 and grid.columns == strip.columns:
            return strip._replace(rows=strip.rows + grid.rows), *rest[1:]
        if grid.y == 0 and grid.rows == strip.rows:
            return strip._replace(columns=strip.columns + grid.columns), *rest[1:]
    return strip, *rest
