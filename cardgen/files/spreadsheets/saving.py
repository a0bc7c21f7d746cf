"""Tables as the bytes of a CSV file or a workbook. Text is never left to become a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from cardgen.files.schema.texts import Words
from cardgen.files.schema.values import FLAG
from cardgen.files.spreadsheets.cells import (
    CHOICES_SHEET,
    HEX_COLOUR,
    NEEDS_APOSTROPHE,
    NOTHING,
    column_letters,
)
from cardgen.files.spreadsheets.flattening import FlatTable, Value
from cardgen.files.spreadsheets.headings import Steps, key_at
from cardgen.files.spreadsheets.kinds import TABLES
from cardgen.files.spreadsheets.lists import as_list

_ROWS_PREPARED = 500
_WIDEST = 46
_ROOM = {"name": 20, "text": _WIDEST}
_WIDEST_CENTRED = 8
_FILTER_BUTTON = 3  # characters
_LONGEST_LIST = 255  # characters, in one of Excel's drop-down lists
_UNFIT_FOR_A_LIST = re.compile(r'[,"]|^[=+\-@#]')

_ABOUT_LINES = {
    "attacks": "A name, a colon and a line, like Hook: 3d10x2, reach 2; on 2 wins pull 2",
    "specials": "A name, and perhaps a colon and a line, like Rally: range 6, grants Inspired",
    "abilities": "A name, and perhaps a colon and a line, like Plated: armour 1, cost 14",
    "triggers": "A name, a colon and a line, like Scorch: on 2 wins Burning",
}


class SheetColumn(NamedTuple):
    """`group` numbers the action that it belongs to. `room` is for characters yet to be typed."""

    heading: str
    description: str = ""
    choices: Sequence[str] = ()
    group: int = 0
    room: int = 0
    is_figures: bool = False


class NewSheet(NamedTuple):
    title: str
    columns: Sequence[SheetColumn]
    rows: Sequence[Sequence[Value]]


def csv_bytes(rows: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    is_risky = (
        isinstance(value, str) and NEEDS_APOSTROPHE.match(value) and not HEX_COLOUR.fullmatch(value)
    )
    return f"'{value}" if is_risky else value


def tables_as_csv(tables: Sequence[FlatTable], delimiter: str) -> bytes:
    """One below another, each under its own headings."""
    rows: list[Sequence[Value]] = []
    for table in tables:
        rows += [[], table.headings, *table.rows]
    return csv_bytes(rows[1:], delimiter)


def tables_as_xlsx(tables: Sequence[FlatTable], offers: Mapping[str, Sequence[str]]) -> bytes:
    """`offers` holds the drop-down lists, by the names that keys use for them."""
    return xlsx_bytes(_as_sheet(table, offers) for table in tables)


def _as_sheet(table: FlatTable, offers: Mapping[str, Sequence[str]]) -> NewSheet:
    def column(steps: Steps, heading: str) -> SheetColumn:
        key = key_at(steps, TABLES[table.kind])
        is_name = steps[-1] == "name"
        holder = steps[-3] if len(steps) > 2 else table.kind
        choices = ("yes", "no") if key.shape is FLAG else key.shape.schema().get("enum")
        choices = choices or offers.get(key.offers or str(steps[-1]), ())
        return SheetColumn(
            heading,
            _ABOUT_LINES.get(str(holder), key.description) if is_name else key.description,
            [as_list([each]) for each in choices] if isinstance(key.shape, Words) else choices,
            group=next((step for step in steps if isinstance(step, int)), 0),
            room=_WIDEST if is_name and holder in _ABOUT_LINES else _ROOM.get(str(steps[-1]), 0),
            is_figures="a number" in key.shape.expected,
        )

    columns = [*map(column, table.columns, table.headings), *map(SheetColumn, table.own)]
    return NewSheet(table.kind.capitalize(), columns, table.rows)


def xlsx_bytes(sheets: Iterable[NewSheet]) -> bytes:
    import xlsxwriter

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # The same data gives the same bytes.
        book.set_properties({"created": datetime(2000, 1, 1)})
        lists = _DropDownLists()
        for sheet in sheets:
            _write_sheet(book, sheet, lists)
        lists.write(book)
    return file.getvalue()


class _DropDownLists:
    """A list that is written out has no way to escape a comma, so such a list names cells."""

    def __init__(self) -> None:
        self._columns: dict[tuple[str, ...], int] = {}

    def source(self, choices: Sequence[str]) -> list[str] | str:
        written = ",".join(choices)
        if len(written) <= _LONGEST_LIST and not any(map(_UNFIT_FOR_A_LIST.search, choices)):
            return list(choices)
        letters = column_letters(self._columns.setdefault(tuple(choices), len(self._columns) + 1))
        return f"='{CHOICES_SHEET}'!${letters}$1:${letters}${len(choices)}"

    def write(self, book: Any) -> None:
        if self._columns:
            sheet = book.add_worksheet(CHOICES_SHEET)
            sheet.hide()
            for choices, column in self._columns.items():
                for row, choice in enumerate(choices):
                    _write_cell(sheet, row, column - 1, choice, None)


def _write_sheet(book: Any, table: NewSheet, lists: _DropDownLists) -> None:
    sheet = book.add_worksheet(table.title)
    sheet.freeze_panes(1, 1)
    sheet.set_row(0, 32)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    for place, column in enumerate(table.columns):
        values = [row[place] for row in table.rows]
        longest = max([column.room, *(len(str(each)) for each in values)])
        align = "center" if longest <= _WIDEST_CENTRED else "left"
        # Each action's columns share a colour, so that the eye can find them.
        colour = ("#27477d", "#1d3459")[column.group % 2] if column.group else "#6e1d2a"
        style = {"bold": True, "font_color": "white", "bg_color": colour, "text_wrap": True}
        style |= {"align": align, "valign": "top"}
        sheet.write_string(0, place, column.heading, book.add_format(style))
        style = {"align": align, "valign": "top", "bold": not place}
        style |= {"text_wrap": longest >= _WIDEST}
        # In a column of text, the spreadsheet never makes a date or a formula of what is typed.
        cells = book.add_format(style if column.is_figures else style | {"num_format": "@"})
        width = max(longest + 2, _on_two_lines(column.heading) + _FILTER_BUTTON)
        sheet.set_column(place, place, min(width, _WIDEST), cells)
        for row, value in enumerate(values, 1):
            _write_cell(sheet, row, place, value, cells)
        if column.description or column.choices:
            last = len(values) + _ROWS_PREPARED
            sheet.data_validation(1, place, last, place, _help_for(column, lists))


def _on_two_lines(heading: str) -> int:
    """The fewest characters that a line must hold."""
    words = heading.split()
    breaks = range(len(words) + 1)
    return min(max(len(" ".join(words[:n])), len(" ".join(words[n:]))) for n in breaks)


def _help_for(column: SheetColumn, lists: _DropDownLists) -> dict[str, object]:
    """A list only offers its choices. Anything else may still be typed."""
    rule: dict[str, object] = {"validate": "any"}
    if column.choices:
        rule = {"validate": "list", "source": lists.source(column.choices)}
    return rule | {
        "input_title": column.heading[:32],
        "input_message": column.description[:255],
        "show_error": False,
    }


def _write_cell(sheet: Any, row: int, column: int, value: Value, style: object) -> None:
    if not isinstance(value, str):
        sheet.write_number(row, column, value, style)
    elif value:
        # A workbook knows its text from its formulas, so only our own signs need an apostrophe.
        is_sign = value.startswith(("#", "'")) or value.lower() in NOTHING
        sheet.write_string(row, column, _as_text(value) if is_sign else value, style)
