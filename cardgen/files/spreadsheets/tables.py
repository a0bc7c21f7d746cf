"""Turning the tables on a file's sheets into the nodes that a YAML collection would have."""

import re
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Place, Report, folded, listed, quoted, refusal
from cardgen.files.disk import Disk
from cardgen.files.formats.action_keys import ABILITY
from cardgen.files.formats.crew_keys import COLLECTION, FACTION, PRINT, SHELVED
from cardgen.files.schema.records import Key, Record
from cardgen.files.schema.texts import NAME, TEXT
from cardgen.files.spreadsheets.cells import HEX_COLOUR, Cell, Sheet, Tally, column_letters
from cardgen.files.spreadsheets.delimited import read_delimited
from cardgen.files.spreadsheets.headings import Column, column_named, meant_by
from cardgen.files.spreadsheets.rows import RowReader, as_node, is_error, word
from cardgen.files.syntax.nodes import Keys

# The kinds of table. Each but the models' is known by its sheet's title, or by its first heading.
TABLES = {
    "models": SHELVED,
    "abilities": Record("an ability", {"name": Key(NAME, "", ("ability",)), **ABILITY.keys}),
    "factions": Record("a faction", {"name": Key(NAME, "", ("faction",)), **FACTION.keys}),
    "settings": Record("a setting", {"name": Key(NAME, "", ("setting",)), "value": Key(TEXT, "")}),
}
FIRST_HEADINGS = {"abilities": "Ability", "factions": "Faction", "settings": "Setting"}
_SIGNS_OF_MODELS = {"body", "mind", "minions", "swarm", "move", "defence", "attacks"}
_MOST_COLUMNS_NAMED = 12

Row = dict[int, Cell]


def open_spreadsheet(path: Path, disk: Disk, named_at: Place | None, report: Report) -> Keys:
    sheets = _sheets_of(path, disk, named_at, report)
    start = Place(sheets[0] if sheets else Sheet(str(path), "", Tally()))
    rows, passed_over = RowReader(report), list[Sheet]()
    own_columns: dict[str, Place] = {}
    for sheet in sheets:
        sheet.spread_merged_cells()
        disk.sources.append(sheet)
        if not _SheetReader(sheet, rows, own_columns, report).read() and sheet.rows:
            passed_over.append(sheet)
    if "models" not in rows.tables:
        hint = "Put Name, Body, Mind, Move, Physical and Mental above the models."
        raise refusal(start, "bad-sheet", "there is no row of headings for models", hint)
    if own_columns:
        names = [*own_columns][:_MOST_COLUMNS_NAMED] + ["others"] * (
            len(own_columns) > _MOST_COLUMNS_NAMED
        )
        message = f"cardgen passes over {listed(names, 'and')}, as your own"
        report.note(next(iter(own_columns.values())), "own-columns", message)
    costs = [model.get("cost") for model in rows.tables["models"]]
    if len(costs) > 2 and all(isinstance(each, Place) for each in costs):
        message = "every model has a Cost, which is added to what its pools cost"
        hint = "If the column holds your own totals, rename it Points."
        report.note(costs[0] or start, "extra-cost", message, hint)
    for sheet in passed_over:
        message = (
            f"the sheet {quoted(sheet.title)} has no headings for models, so it is passed over"
        )
        report.note(Place(sheet), "own-columns", message)
    return _document(rows.tables, start)


def _sheets_of(path: Path, disk: Disk, named_at: Place | None, report: Report) -> list[Sheet]:
    if path.suffix.lower() in (".csv", ".tsv"):
        source = disk.source(path, named_at)
        report.extend(disk.sources.pop().notes)
        return [read_delimited(source, lambda text: bool(column_named(text, SHELVED)))]
    from cardgen.files.spreadsheets.archives import LARGEST_WORKBOOK, opened
    from cardgen.files.spreadsheets.ods import read_ods
    from cardgen.files.spreadsheets.xlsx import read_xlsx

    with opened(disk.read(path, named_at, LARGEST_WORKBOOK), str(path)) as archive:
        return read_ods(archive) if archive.has("content.xml") else read_xlsx(archive)


def _document(tables: dict[str, list[dict[Any, Any]]], start: Place) -> Keys:
    root = as_node({"kind": word("collection", start)}, start)
    assert isinstance(root, Keys)
    models = dict(enumerate(tables["models"]))
    root.children += [word("models", start), as_node(models, start, is_list=True)]
    for kind in ("abilities", "factions"):
        named = Keys(start.source, 1, 1, False)
        for entry in tables.get(kind, ()):
            name = entry.pop("name")
            named.children += [name, as_node(entry, name)]
        root.children += [word(kind, start), named] if named.children else []
    printing = Keys(start.source, 1, 1, False)
    for entry in tables.get("settings", ()):
        is_printing = not COLLECTION.name_of(entry["name"].text) and PRINT.name_of(
            entry["name"].text
        )
        (printing if is_printing else root).children += [
            entry["name"],
            entry.get("value") or word("", entry["name"]),
        ]
    root.children += [word("print", start), printing] if printing.children else []
    return root


class _SheetReader:
    """A sheet may hold several tables, each under its own row of headings."""

    def __init__(
        self, sheet: Sheet, rows: RowReader, own_columns: dict[str, Place], report: Report
    ) -> None:
        self._sheet, self._rows, self._own_columns, self._report = sheet, rows, own_columns, report
        self._headings: dict[int, str] = {}
        self._columns: dict[int, Column] = {}
        self._name_column = 0

    def read(self) -> bool:
        """Returns whether there was any table."""
        rows, last_heading = self._sheet.rows, 0
        for number in sorted(rows):
            if number <= last_heading:
                continue
            row = rows[number]
            if self._may_be_headings(row):
                headings, depth = self._headings_at(number)
                if kind := self._kind_of(headings):
                    self._start_table(kind, headings, number)
                    last_heading = number + depth - 1
                    continue
            if not self._name_column:
                continue
            if not self._is_remark(row):
                self._read_row(row, number)
            elif self._is_like_a_model(row):
                self._rows.pass_over_model()
        return bool(self._headings)

    def _may_be_headings(self, row: Row) -> bool:
        if not self._headings:
            return True
        words = (row[min(row)].text, *(cell.text for cell in [row.get(self._name_column)] if cell))
        return any(word.capitalize() in ("Name", *FIRST_HEADINGS.values()) for word in words)

    def _headings_at(self, number: int) -> tuple[dict[int, str], int]:
        """Headings may take two rows, with one like "Attack 1" merged over several columns."""
        above, row, below = (self._sheet.rows.get(number + step, {}) for step in (-1, 0, 1))
        if any(cell is below.get(n) and folded(cell.text) == "name" for n, cell in row.items()):
            return {
                n: " ".join(
                    cell.text for cell in dict.fromkeys(filter(None, (row.get(n), below.get(n))))
                )
                for n in {*row, *below}
            }, 2
        headings = {column: cell.text for column, cell in row.items()}
        for column, group in above.items():
            is_merged = group is above.get(column - 1) or group is above.get(column + 1)
            both = f"{group.text} {headings.get(column)}"
            if is_merged and column_named(both, SHELVED):
                headings[column] = both
        return headings, 1

    def _kind_of(self, headings: dict[int, str]) -> str | None:
        def keys(kind: str) -> set[str | int]:
            columns = (column_named(text, TABLES[kind]) for text in headings.values())
            return {column.steps[0] for column in columns if column and not column.is_bare}

        title, first = folded(self._sheet.title), headings[min(headings)].capitalize()
        has_models = keys("models") & _SIGNS_OF_MODELS
        has_name = any(folded(text) == "name" for text in headings.values())
        for kind, heading in FIRST_HEADINGS.items():
            # A title speaks only for a sheet's first table, and "Settings" may be the user's own.
            is_titled = title == kind != "settings" and not self._headings
            if is_titled and "name" in keys(kind) and not has_models - {"attacks"}:
                return kind
            if first == heading and not has_name and len(keys(kind)) > 1:
                return kind
        is_evident = len(has_models) > (0 if "name" in keys("models") else 2)
        return "models" if is_evident else None

    def _start_table(self, kind: str, headings: dict[int, str], number: int) -> None:
        record, taken = TABLES[kind], dict[object, int]()
        self._headings, self._columns = headings, {}
        for place, text in sorted(headings.items()):
            if column := column_named(text, record):
                if (first := taken.setdefault(column.steps, place)) == place:
                    self._columns[place] = column
                    continue
                message = f"{quoted(text)} repeats the heading of column {column_letters(first)}"
                hint = "Number them, like Attack 2 pool, or rename one."
                self._report.error(Place(self._sheet, number, place), "repeated-key", message, hint)
        self._name_column = taken.get(("name",), 0)
        for place, text in sorted(headings.items()):
            if not column_named(text, record) and not re.match(r"[xX][-_ ]", text):
                self._read_unknown(text, record, taken, Place(self._sheet, number, place))
        if not self._name_column:
            at = Place(self._sheet, number, min(headings))
            self._report.error(at, "missing-key", "these headings need one called Name", "Add it.")
        self._rows.start_table(kind)

    def _read_unknown(self, text: str, record: Record, taken: dict[object, int], at: Place) -> None:
        meant = meant_by(text, record)
        column = column_named(meant, record) if meant else None
        if not column or column.steps in taken:
            self._own_columns.setdefault(f"the column {quoted(text)}", at)
            return
        hint = f"Did you mean '{meant}'? If the column is your own, start its heading with x-."
        self._report.error(at, "unknown-key", f"there is no heading {quoted(text)}", hint)
        # It is read as it was meant, so that its values are not also reported as missing.
        self._columns[at.column], taken[column.steps] = column, at.column
        self._name_column = taken.get(("name",), 0)

    def _is_remark(self, row: Row) -> bool:
        """A comment, or a title merged across the table."""
        column = min(row)
        first, name = row[column], row.get(self._name_column)
        if name and len(row) > 1 and all(cell is name for cell in row.values()):
            return True
        is_own_number = column not in self._columns and re.fullmatch(r"#\d+", first.text)
        is_comment = first.text.startswith("#") and not (
            is_error(first) or is_own_number or HEX_COLOUR.fullmatch(first.text)
        )
        return is_comment and column <= self._name_column

    def _is_like_a_model(self, row: Row) -> bool:
        keys = {self._columns[place].steps[0] for place in row.keys() & self._columns.keys()}
        return len(set(row.values())) > 3 and {"move", "defence"} <= keys

    def _read_row(self, row: Row, number: int) -> None:
        for column in row.keys() - self._headings.keys():
            at = Place(self._sheet, number, column)
            self._own_columns.setdefault(
                f"column {column_letters(column)}, which has no heading", at
            )
        self._rows.read(self._sheet, number, row, self._columns, self._name_column)
