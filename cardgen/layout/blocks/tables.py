"""Rows for tables. One with more columns than fit is continued below itself."""

from collections.abc import Sequence
from itertools import accumulate

from cardgen.colours import Colour
from cardgen.layout.flow import Row, block, even_chunks
from cardgen.layout.frame import Frame, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line, rectangle
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import SEPARATOR, Table

_PAD = 2.0
_MOST_LINES = 3
_LEAST_LABEL_SHARE = 0.3


def table_rows(table: Table, look: Look, width: float) -> list[Row]:
    if look.growth > 1:
        # On a roomy card it grows only as far as its lines stay whole.
        larger = (each for each in look.unenlarged.roomy_densities if each.growth <= look.growth)
        fitting = (each for each in larger if _natural_width(table, each) <= width)
        look = next(fitting, look.unenlarged)
    figures = range(1, len(table.header))
    if table.prose:
        return _Grid(table, figures, [width / len(table.header)] * len(figures), look, width).rows()
    figure = look.label.but(look.small.size)
    widths = [max(figure.width(row[n]) for row in table.rows) for n in figures]
    if not table.heat:
        widths = [max(widths[n - 1], look.label.width(table.header[n])) for n in figures]
    names = (look.small.width(row[0]) for row in table.rows)
    labels = max(look.label.width(table.header[0]), *names) + 3 * _PAD
    least_label = min(labels, width * _LEAST_LABEL_SHARE)
    needed = min(max(widths) + 2 * _PAD, width - least_label)
    # Where even columns would squeeze the names, each takes only the room that it needs.
    spare = width - sum(widths) - 3 * _PAD * len(figures)
    if not table.heat and labels + needed * len(figures) > width and spare >= least_label:
        pad = 3 * _PAD + max(spare - labels, 0) / len(figures)
        return _Grid(table, figures, [each + pad for each in widths], look, width).rows()
    rows = []
    for columns in even_chunks(figures, int((width - least_label) // needed)):
        label = min(labels, width * 0.3) if table.heat else labels
        roomy = min((width - label) / len(columns), needed * (4 if table.heat else 1.6))
        rows += _Grid(table, columns, [max(needed, roomy)] * len(columns), look, width).rows()
    return rows


def _name_lines(text: str, style: Style, width: float) -> list[str]:
    """A name stays whole if it can, with what follows it below. No line ends in a separator."""
    lines = style.abridge(text, width, _MOST_LINES)
    parted = style.abridge(text.replace(SEPARATOR, "\n", 1), width, _MOST_LINES)
    best = parted if len(parted) <= len(lines) else lines
    return [each.removesuffix(SEPARATOR.rstrip(" ")) for each in best]


def _natural_width(table: Table, look: Look) -> float:
    rows, measure = (table.header, *table.rows), look.label.but(look.small.size).width
    figure = max(measure(cell) for row in rows for cell in row[1:]) + 2 * _PAD
    return max(measure(row[0]) for row in rows) + 3 * _PAD + figure * (len(table.header) - 1)


class _Grid:
    def __init__(
        self, table: Table, columns: Sequence[int], cells: Sequence[float], look: Look, width: float
    ) -> None:
        self._table, self._columns, self._look = table, columns, look
        self._width, self._cells = width, [width - sum(cells), *cells]
        self._lefts = list(accumulate(self._cells, initial=0.0))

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
        for slot, fill in enumerate(fills, 1):
            box = rectangle(self._lefts[slot], 0, self._cells[slot], height)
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
        wrapped = [_name_lines(cells[0], first, self._cells[0] - _PAD - 1)]
        for style, column, cell in zip(styles, self._columns, self._cells[1:], strict=True):
            wrapped.append(style.abridge(cells[column], cell - _PAD, _MOST_LINES))
        height = max(map(len, wrapped)) * first.leading + pad
        items: list[Item] = []
        for slot, (style, lines) in enumerate(zip([first, *styles], wrapped, strict=True)):
            top, left = (height - len(lines) * style.leading) / 2, self._lefts[slot]
            if slot and not self._table.prose:
                items += style.lines(lines, left + self._cells[slot] / 2, top, "centre")
            else:
                items += style.lines(lines, left if slot else _PAD, top)
        return height, items
