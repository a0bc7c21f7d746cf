"""Move and defence pools in a grid, for where the usual strip has no room."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardgen.layout.blocks.dice import DIE, multiplier_width, pool_badge
from cardgen.layout.flow import even_chunks
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import Stat

_CLEAR = 1.5  # on each side of a cell's content
_AFTER_LABEL = 5.0  # so that a move's inches do not read as part of its pool
_BEFORE_LABEL = 2.0
_BETWEEN_LINES = 1.5
_MOST_LABEL_LINES = 2
_LEAST_RULED = 2.0  # the spare height that keeps a rule clear of the dice


class StatGrid(NamedTuple):
    """Each label stands above its dice, or if `is_inline` beside them."""

    stats: Sequence[Stat]
    look: Look
    style: Style
    width: float
    columns: int
    is_inline: bool

    def height(self) -> float | None:
        """The least that it needs, or `None` if a cell is too narrow to print whole."""
        for stat in self.stats:
            room = self._label_room(stat)
            widest = max(map(self.style.width, stat.label.split(" ")))
            if widest > room or self._pool(stat).width > self._cell - 2 * _CLEAR:
                return None
            if len(self._label(stat)) > _MOST_LABEL_LINES:
                return None
        return sum(map(self._line_height, even_chunks(self.stats, self.columns)))

    def items(self, height: float) -> list[Item]:
        """Spread over `height`."""
        lines = even_chunks(self.stats, self.columns)
        spare = (height - sum(map(self._line_height, lines))) / len(lines)
        items: list[Item] = []
        top, divider = 0.0, self.look.skin.divider
        for stats in lines:
            tall, cell = self._line_height(stats), self._cell
            if top and (spare >= _LEAST_RULED or self.columns == 1):
                end = self.width - _CLEAR - (0 if spare >= _LEAST_RULED else DIE)
                items.append(Shape(line(_CLEAR, top, end, top), stroke=divider))
            foot = top + tall + (spare - _BETWEEN_LINES) / 2
            for index, stat in enumerate(stats):
                left = (self.width - cell * len(stats)) / 2 + cell * index
                if index:
                    rule = line(left, top + 4, left, top + tall + spare - 4)
                    items.append(Shape(rule, stroke=divider))
                items += self._stat(stat, left, foot, tall - _BETWEEN_LINES)
            top += tall + spare
        return items

    @property
    def _cell(self) -> float:
        return self.width / ceil(len(self.stats) / ceil(len(self.stats) / self.columns))

    def _pool(self, stat: Stat) -> Frame:
        if stat.dice:
            return pool_badge(stat.dice, self.look)
        style = self.look.flavour.but(self.style.size)
        return Frame(style.width(stat.note), DIE, style.centred_on(stat.note, 0, DIE / 2, "left"))

    def _overhang(self, stat: Stat) -> float:
        """The room right of a pool that keeps a single column's dice one above another."""
        if self.columns > 1 or not stat.dice:
            return 0
        widest = max(multiplier_width(each.dice, self.look) for each in self.stats if each.dice)
        return widest - multiplier_width(stat.dice, self.look)

    def _label_room(self, stat: Stat) -> float:
        room = self._cell - 2 * _CLEAR
        if self.is_inline:
            return room - self._pool(stat).width - self._overhang(stat) - _AFTER_LABEL
        return room

    def _label(self, stat: Stat) -> list[str]:
        return self.style.wrap(stat.label, self._label_room(stat))

    def _line_height(self, stats: Sequence[Stat]) -> float:
        words = max(len(self._label(stat)) for stat in stats) * self.style.leading
        return (max(words, DIE) if self.is_inline else words + DIE) + _BETWEEN_LINES

    def _stat(self, stat: Stat, left: float, foot: float, height: float) -> list[Item]:
        pool, label, style = self._pool(stat), self._label(stat), self.style
        words = len(label) * style.leading
        if self.is_inline and self.columns > 1:
            # With the label first, a die would stand nearer to its neighbour's than to its own.
            x = left + 2 * _CLEAR if left else 0
            text = style.lines(label, x + pool.width + _BEFORE_LABEL, foot - (height + words) / 2)
            return [Group(x, foot - (height + DIE) / 2, pool), *text]
        if self.is_inline:
            x = left + self._cell - _CLEAR - self._overhang(stat) - pool.width
            text = style.lines(label, left + _CLEAR, foot - (height + words) / 2)
            return [*text, Group(x, foot - (height + DIE) / 2, pool)]
        middle, top = left + self._cell / 2, foot - DIE
        text = style.lines(label, middle, top - words, "centre")
        return [*text, Group(middle - pool.width / 2, top, pool)]
