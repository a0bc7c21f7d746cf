"""Rows for tables. One with more columns than fit is continued below itself."""

from collections.abc import Sequence

from cardgen.colours import Colour
from cardgen.layout.flow import Row, block, even_chunks
from cardgen.layout.frame import Frame, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line, rectangle
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import Table

_PAD = 2.0
_MOST_LINES = 3
_LEAST_LABEL_SHARE = 0.3


def table_rows(table: Table, look: Look, width: float) -> list[Row]:
    figures = range(1, len(table.header))
    if table.prose:
        return _Grid(table, figures, width / len(table.header), look, width).rows()
    widest = max(
        look.label.but(look.small.size).width(row[n]) for row in table.rows for n in figures
    )
    if not table.heat:
        widest = max(widest, *(look.label.width(table.header[n]) for n in figures))
    labels = max(look.label.width(row[0]) for row in (table.header, *table.rows)) + 3 * _PAD
    least_label = min(labels, width * _LEAST_LABEL_SHARE)
    needed = min(widest + 2 * _PAD, width - least_label)
    rows = []
    for columns in even_chunks(figures, int((width - least_label) // needed)):
        label = min(labels, width * 0.3) if table.heat else labels
        roomy = min((width - label) / len(columns), needed * (4 if table.heat else 1.6))
        rows += _Grid(table, columns, max(needed, roomy), look, width).rows()
    return rows


class _Grid:
    def __init__(
        self, table: Table, columns: Sequence[int], cell: float, look: Look, width: float
    ) -> None:
        self._table, self._columns, self._look = table, columns, look
        self._cell, self._width = cell, width
        self._first = width - cell * len(columns)

    def rows(self) -> list[Row]:
        look, table = self._look, self._table
        label = look.label.but(colour=look.palette.accent_text)
        height, items = self._line(table.header, label, [label] * len(self._columns), 1)
        items.append(Shape(line(0, height, self._width, height), None, label.colour, 0.6))
        header = Row(Frame(0, height + 0.3, items))
        body = [Row(self._body(index), header=header) for index in range(len(table.rows))]
        return block([header, *body], 6 * look.space)

    def _body(self, index: int) -> Frame:
        look, table, palette = self._look, self._table, self._look.palette
        plain = look.small.but(colour=palette.ink)
        figure = plain if table.prose else look.label.but(plain.size, palette.ink)
        fills = [self._heat(table.heat[index][n - 1]) for n in self._columns] if table.heat else []
        styles = [figure.but(colour=palette.text_on(fill)) for fill in fills]
        pad = 14 * look.space**3 + 1 if table.heat else 1.4 * look.space
        height, texts = self._line(
            table.rows[index], plain, styles or [figure] * len(self._columns), pad
        )
        items: list[Item] = []
        for slot, fill in enumerate(fills):
            box = rectangle(self._first + slot * self._cell, 0, self._cell, height)
            items.append(Shape(box, fill, palette.paper, 1))
        if not fills and index % 2 == 0 and not palette.low_ink:
            items.append(Shape(rectangle(0, 0, self._width, height), palette.panel))
        return Frame(0, height, items + texts)

    def _heat(self, chance: float | None) -> Colour:
        palette = self._look.palette
        if chance is None:
            return palette.paper
        # Blue against orange survives colour blindness, and the figure is there in any case.
        return palette.paper.mix(palette.die(8 if chance > 0.5 else 12), abs(chance - 0.5) * 1.2)

    def _line(
        self, cells: Sequence[str], first: Style, styles: Sequence[Style], pad: float
    ) -> tuple[float, list[Item]]:
        wrapped = [first.abridge(cells[0], self._first - _PAD - 1, _MOST_LINES)]
        for style, column in zip(styles, self._columns, strict=True):
            wrapped.append(style.abridge(cells[column], self._cell - _PAD, _MOST_LINES))
        height = max(map(len, wrapped)) * first.leading + pad
        items: list[Item] = []
        for slot, (style, lines) in enumerate(zip([first, *styles], wrapped, strict=True)):
            top, left = (
                (height - len(lines) * style.leading) / 2,
                self._first + (slot - 1) * self._cell,
            )
            if slot and not self._table.prose:
                items += style.lines(lines, left + self._cell / 2, top, "centre")
            else:
                items += style.lines(lines, left if slot else _PAD, top)
        return height, items
