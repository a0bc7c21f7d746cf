"""Tables as the bytes of a CSV file or a workbook. Text is never left to become a formula."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any

from cardgen.files.schema.values import FLAG
from cardgen.files.spreadsheets.cells import HEX_COLOUR, NEEDS_APOSTROPHE, NOTHING
from cardgen.files.spreadsheets.flattening import Table, Value
from cardgen.files.spreadsheets.headings import key_at
from cardgen.files.spreadsheets.tables import TABLES

_ROWS_PREPARED = 500
_WIDEST = 46
_LONGEST_LIST = 255  # characters, in one of Excel's drop-down lists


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


def tables_as_csv(tables: Sequence[Table], delimiter: str) -> bytes:
    """One below another, each under its own headings."""
    rows: list[Sequence[Value]] = []
    for table in tables:
        rows += [[], table.headings, *table.rows]
    return csv_bytes(rows[1:], delimiter)


def tables_as_xlsx(tables: Sequence[Table], offers: Mapping[str, Sequence[str]]) -> bytes:
    """`offers` holds the drop-down lists, by the names that keys use for them."""
    import xlsxwriter

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties(
            {"created": datetime(2000, 1, 1)}
        )  # The same data gives the same bytes.
        for table in tables:
            _write_sheet(book, table, offers)
    return file.getvalue()


def _write_sheet(book: Any, table: Table, offers: Mapping[str, Sequence[str]]) -> None:
    sheet = book.add_worksheet(table.kind.capitalize())
    sheet.freeze_panes(1, 1)
    sheet.set_row(0, 32)
    sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    for place, (steps, heading) in enumerate(zip(table.columns, table.headings, strict=True)):
        key, values = key_at(steps, TABLES[table.kind]), [row[place] for row in table.rows]
        # Each action's columns share a colour, so that the eye can find them.
        number = next((step for step in steps if isinstance(step, int)), 0)
        colour = ("#27477d", "#1d3459")[number % 2] if number else "#6e1d2a"
        style = {"bold": True, "font_color": "white", "bg_color": colour, "text_wrap": True}
        sheet.write_string(0, place, heading, book.add_format(style | {"valign": "vcenter"}))
        style = {"valign": "top", "text_wrap": steps[-1] == "text", "bold": not place}
        # In a column of text, the spreadsheet never makes a date or a formula of what is typed.
        is_figures = "a number" in key.shape.expected
        cells = book.add_format(
            style | ({"align": "center"} if is_figures else {"num_format": "@"})
        )
        longest = max(
            len(str(each))
            for each in (*values, *heading.split(), "x" * 18 * (steps[-1] in ("name", "text")))
        )
        sheet.set_column(place, place, min(longest + 4, _WIDEST), cells)
        for row, value in enumerate(values, 1):
            _write_cell(sheet, row, place, value, cells)
        choices = ("yes", "no") if key.shape is FLAG else key.shape.schema().get("enum")
        choices = choices or offers.get(key.offers or str(steps[-1]), ())
        rule: dict[str, object] = {"validate": "any"}
        if choices and len(",".join(choices)) <= _LONGEST_LIST:
            rule = {"validate": "list", "source": list(choices)}
        if key.description:
            help_text = {
                "input_title": heading[:32],
                "input_message": key.description[:255],
                "show_error": False,
            }
            sheet.data_validation(1, place, len(values) + _ROWS_PREPARED, place, rule | help_text)


def _write_cell(sheet: Any, row: int, column: int, value: Value, style: object) -> None:
    if not isinstance(value, str):
        sheet.write_number(row, column, value, style)
    elif value:
        # A workbook knows its text from its formulas, so only our own signs need an apostrophe.
        is_sign = value.startswith(("#", "'")) or value.lower() in NOTHING
        sheet.write_string(row, column, _as_text(value) if is_sign else value, style)
