"""Rows, and how they are shared out among cards, columns and pages."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from cardgen.layout.frame import Frame, Group, Item

_SLACK = 0.01
# A block moves whole to the next column only if that wastes less than this share of one.
_ACCEPTABLE_WASTE = 0.35

Thing = TypeVar("Thing")


class Bond(IntEnum):
    """How firmly a row holds on to the next."""

    NONE = 0
    BLOCK = 1
    FIRM = 2
    HELD = 3  # as firm, but spaced like rows that are free to part


class Row(NamedTuple):
    """`gap` is space above, dropped at the top of a column, where `header` is put instead."""

    frame: Frame
    gap: float = 0
    bond: Bond = Bond.NONE
    header: "Row | None" = None


def row(height: float, items: Sequence[Item], shared: bool = False) -> Row:
    return Row(Frame(0, height, items, shared))


def block(rows: Sequence[Row], gap: float, last: Bond = Bond.NONE) -> list[Row]:
    """Rows that stay together if they can, and never leave the first one stranded."""
    final = len(rows) - 1
    return [
        Row(
            each.frame,
            each.gap if index else gap,
            last if index == final else Bond.BLOCK if index else Bond.FIRM,
            each.header,
        )
        for index, each in enumerate(rows)
    ]


def height_of(rows: Sequence[Row]) -> float:
    return sum([each.gap + each.frame.height for each in rows]) - rows[0].gap if rows else 0.0


def stack(rows: Iterable[Row], x: float, top: float, spread: float = 0) -> Iterator[Group]:
    """`spread` is added to each gap between blocks, but not below a heading."""
    above = None
    for each in rows:
        if above and each.gap:
            top += each.gap + (0 if above.bond == Bond.FIRM else spread)
        yield Group(x, top, each.frame)
        top += each.frame.height
        above = each


def even_chunks(things: Sequence[Thing], most: int) -> list[Sequence[Thing]]:
    """As few chunks as will hold them, of about the same length."""
    count = ceil(len(things) / max(most, 1))
    ends = [ceil(len(things) * number / count) for number in range(1, count + 1)]
    return [things[start:end] for start, end in pairwise([0, *ends])]


def _runs(rows: Sequence[Row], bond: Bond) -> Iterator[Sequence[Row]]:
    ends = [index + 1 for index, each in enumerate(rows[:-1]) if each.bond < bond]
    return (rows[start:end] for start, end in pairwise([0, *ends, len(rows)]))


def tallest_unbroken(rows: Sequence[Row]) -> float:
    """The height of the shortest column that parts no firmly bound rows."""
    return max(map(height_of, _runs(rows, Bond.FIRM)))


class _Columns:
    def __init__(self, heights: Iterator[float], keep_whole: bool) -> None:
        self._heights, self._waste = heights, 1 if keep_whole else _ACCEPTABLE_WASTE
        self.columns: list[list[Row]] = []
        self._start_column()

    def _start_column(self) -> None:
        self.columns.append([])
        self._height = self._left = next(self._heights)

    def _needs(self, rows: Sequence[Row]) -> float:
        return height_of(rows) + (rows[0].gap if self.columns[-1] else 0)

    def _put(self, rows: Sequence[Row]) -> None:
        self._left -= self._needs(rows)
        self.columns[-1] += rows

    def add(self, rows: Sequence[Row], bond: Bond) -> None:
        if self._needs(rows) > self._left + _SLACK and self.columns[-1]:
            may_move = bond == Bond.FIRM or self._left < self._height * self._waste
            if len(rows) == 1 or (may_move and height_of(rows) <= self._height):
                self._start_column()
                header = rows[0].header
                if header and height_of([header, rows[0]]) <= self._left:
                    self._put([header])
        if len(rows) == 1 or self._needs(rows) <= self._left + _SLACK:
            self._put(rows)
        else:
            for run in _runs(rows, Bond.FIRM) if bond == Bond.BLOCK else zip(rows):
                self.add(run, Bond.FIRM)


def into_columns(
    rows: Sequence[Row], heights: Iterator[float], keep_whole: bool = False
) -> list[list[Row]]:
    """With `keep_whole`, a block is split only if it is taller than a column."""
    columns = _Columns(heights, keep_whole)
    for run in _runs(rows, Bond.BLOCK) if rows else ():
        columns.add(run, Bond.BLOCK)
    return columns.columns
