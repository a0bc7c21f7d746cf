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


def best_grid(piece: Size, paper: Size, bleed: float, margin: float) -> Grid:
    """The orientation that holds most; the paper's own if they hold as many."""

    def fitting(page: float, card: float) -> int:
        return max(int((page - 2 * margin + _EXACT_FIT) // (card + 2 * bleed)), 0)

    grids = (
        Grid(
            page,
            piece,
            bleed,
            fitting(page.width, piece.width),
            fitting(page.height, piece.height),
            margin,
        )
        for page in (paper, Size(paper.height, paper.width))
    )
    return max(grids, key=lambda grid: grid.capacity)
