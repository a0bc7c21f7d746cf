"""How many cards a page holds, and where."""

from typing import NamedTuple

from cardgen.layout.paths import Point
from cardgen.options import Size

_EXACT_FIT = 0.01  # nine poker cards fill Letter exactly, and must not lose a row to rounding


class Grid(NamedTuple):
    """Centred on the page however few of its slots are used, so that backs meet their fronts."""

    page: Size
    piece: Size
    bleed: float
    columns: int
    rows: int
    unprinted: float  # how much of the paper's edge nothing may be drawn in

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def cell(self) -> Size:
        return Size(self.piece.width + 2 * self.bleed, self.piece.height + 2 * self.bleed)

    @property
    def margins(self) -> Size:
        return Size(
            (self.page.width - self.columns * self.cell.width) / 2,
            (self.page.height - self.rows * self.cell.height) / 2,
        )

    def corner(self, slot: int) -> Point:
        """The top left of a slot's trim."""
        row, column = divmod(slot, self.columns)
        return (
            self.margins.width + column * self.cell.width + self.bleed,
            self.margins.height + row * self.cell.height + self.bleed,
        )


def grid_on(page: Size, piece: Size, bleed: float, margin: float) -> Grid:
    columns, rows = (
        max(int((side - 2 * margin + _EXACT_FIT) // (card + 2 * bleed)), 0)
        for side, card in zip(page, piece, strict=True)
    )
    return Grid(page, piece, bleed, columns, rows, margin)


def both_ways(paper: Size) -> tuple[Size, Size]:
    return paper, Size(paper.height, paper.width)


def best_grid(piece: Size, paper: Size, bleed: float, margin: float) -> Grid:
    """The orientation that holds most; the paper's own if they hold as many."""
    grids = (grid_on(page, piece, bleed, margin) for page in both_ways(paper))
    return max(grids, key=lambda grid: grid.capacity)
