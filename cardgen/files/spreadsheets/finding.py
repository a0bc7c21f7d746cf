"""Finding the rows of headings on a sheet, and the rows under each, whatever the game."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.diagnostics import Place, Report, folded, quoted
from cardgen.files.spreadsheets.cells import Cell, Sheet

Row = dict[int, Cell]
Headings = dict[int, str]  # by column


class Table(NamedTuple):
    """`number` is the row of its headings, and `rows` are by their numbers."""

    sheet: Sheet
    kind: str
    number: int
    headings: Headings
    rows: dict[int, Row]

    def heading_at(self, column: int) -> Place:
        return Place(self.sheet, self.number, column)

    def leaves_out(self, name: Cell | None, report: Report) -> bool:
        """Whether a row's name is struck out. If it is, the user is told."""
        if name and name.struck:
            message = f"{quoted(name.struck)} is struck out, so it is left out"
            at = Place(self.sheet, name.row, name.column)
            report.note(at, "struck-out", message, "To use it, take the line off its name.")
        return bool(name and name.struck)


class Vocabulary(NamedTuple):
    """What a reader knows of headings.

    `kind_of` names the kind of table that some headings start, if any. It is also given the sheet's
    title for its first table, and for any other the title in the row above.
    `may_start` says whether a row of a table is worth trying as the headings of another.
    """

    is_heading: Callable[[str], bool]
    kind_of: Callable[[Headings, str, str], str | None]
    may_start: Callable[[Row, Table], bool]


def lone_cell(row: Row) -> Cell | None:
    cells = set(row.values())
    return cells.pop() if len(cells) == 1 else None


def tables_on(sheet: Sheet, words: Vocabulary) -> list[Table]:
    """A sheet may hold several tables, each under its own row of headings."""
    tables: list[Table] = []
    last_heading, title = 0, None
    for number, row in sorted(sheet.rows.items()):
        if number <= last_heading:
            continue
        if not tables or words.may_start(row, tables[-1]):
            headings, depth = _headings_at(sheet, number, words.is_heading)
            titles = ("", title.text if title else "") if tables else (sheet.title, "")
            if kind := headings and words.kind_of(headings, *titles):
                if tables and title and kind in folded(title.text):
                    tables[-1].rows.pop(title.row, None)
                tables.append(Table(sheet, kind, number, headings, {}))
                last_heading, title = number + depth - 1, None
                continue
        title = lone_cell(row)
        if tables:
            tables[-1].rows[number] = row
    return tables


def _headings_at(
    sheet: Sheet, number: int, is_heading: Callable[[str], bool]
) -> tuple[Headings, int]:
    """Headings may take two rows, with one like "Attack 1" merged over several columns."""
    above, row, below = (sheet.rows.get(number + step, {}) for step in (-1, 0, 1))
    if any(cell is below.get(n) and folded(cell.text) == "name" for n, cell in row.items()):
        return {
            n: " ".join(
                cell.text for cell in dict.fromkeys(filter(None, (row.get(n), below.get(n))))
            )
            for n in {*row, *below}
        }, 2
    headings = {column: cell.text for column, cell in row.items() if not cell.struck}
    for column, group in above.items():
        is_merged = group is above.get(column - 1) or group is above.get(column + 1)
        both = f"{group.text} {headings.get(column)}"
        if is_merged and is_heading(both):
            headings[column] = both
    return headings, 1
