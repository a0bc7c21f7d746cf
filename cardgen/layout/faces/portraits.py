"""A portrait beside the move and defences, where an upright picture costs the least height."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.blocks.stat_grid import StatGrid
from cardgen.layout.faces.art import LEAST_PORTRAIT, UPRIGHT, portrait_window
from cardgen.layout.faces.two_sided import Body
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Frame, Group, Item
from cardgen.layout.look import Look
from cardgen.pictures import Picture
from cardgen.pieces.content import Stat, StatStrip

_PAD = 3.5  # above and below the picture
_GUTTER = 3.0
_STEP = 4  # The strip comes in a few heights, so that cards can share its backdrop.
_LEAST_HEIGHT, _MOST_HEIGHT = 68, 140
_MOST_SHARE = 0.6  # of the width
_SHAPES = (UPRIGHT, 0.68)  # A slimmer window is better than none.


class _Size(NamedTuple):
    """Of the picture."""

    width: float
    height: float
    grid: StatGrid


class PortraitStrip:
    """A card is laid out with the least of these, which then grows into the room that is left."""

    def __init__(self, picture: Picture, sizes: Sequence[_Size], look: Look, width: float) -> None:
        self._picture, self._sizes, self._look, self._width = picture, sizes, look, width
        self._least = self._row(sizes[0])

    def rows(self, *_: object) -> list[Row]:
        """The same in any size of type."""
        return [self._least]

    def growth(self, spare: float) -> float:
        return self._largest(spare).height - self._sizes[0].height

    def grown(self, body: Body, room: float) -> Body:
        larger = self._row(self._largest(room - body.height))
        return Body(*([larger if each is self._least else each for each in half] for half in body))

    def _largest(self, spare: float) -> _Size:
        most = self._sizes[0].height + max(spare, 0)
        return next(each for each in reversed(self._sizes) if each.height <= most)

    def _row(self, size: _Size) -> Row:
        look, width, height = self._look, self._width, size.height + 2 * _PAD
        stats = Frame(size.grid.width, size.height, size.grid.items(height - _PAD))
        backdrop = look.backdrop("portrait", width, height, lambda: look.skin.strip(width, height))
        items: list[Item] = [
            Group(0, 0, backdrop),
            Group(0, _PAD - 0.3, portrait_window(self._picture, look, size.width, size.height)),
            Group(width - stats.width, _PAD / 2 - 0.3, stats),
        ]
        return block([row(height, items)], 5)[0]


def portrait_strip(
    picture: Picture, strip: StatStrip, look: Look, width: float
) -> PortraitStrip | None:
    """`None` if the card is too narrow, or the stats too many, for the two to stand abreast."""
    sizes = look.once(("portrait sizes", strip, width), lambda: [*_sizes(strip, look, width)])
    return PortraitStrip(picture, sizes, look, width) if sizes else None


def _sizes(strip: StatStrip, look: Look, width: float) -> Iterator[_Size]:
    stats = [stat._replace(label=stat.label.upper()) for group in strip.groups for stat in group]
    narrowest = LEAST_PORTRAIT / look.magnification
    for height in range(_LEAST_HEIGHT, _MOST_HEIGHT + 1, _STEP):
        fitting = (
            _Size(across, height, grid)
            for across in (height * shape for shape in _SHAPES)
            if narrowest <= across <= width * _MOST_SHARE
            for grid in _grids(stats, look, width - across - _GUTTER)
            if (needed := grid.height()) and needed <= height + _PAD
        )
        if size := next(fitting, None):
            narrowest = size.width
            yield size


def _grids(stats: Sequence[Stat], look: Look, width: float) -> Iterator[StatGrid]:
    """The handsomest first."""
    for is_inline in (False, True):
        yield StatGrid(stats, look, look.label, width, 1, is_inline)
    yield StatGrid(stats, look, look.label, width, 2, is_inline=False)
