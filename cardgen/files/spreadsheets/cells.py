"""A sheet's cells, whatever kind of file they came from, and the limits on their number."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePath
from typing import Literal, NamedTuple

from cardgen.diagnostics import (
    EXCERPT_LENGTH,
    CardgenError,
    Diagnostic,
    Place,
    Source,
    refusal,
)
from cardgen.files.spreadsheets.styled_text import Run, with_stars

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
CHOICES_SHEET = "cardgen choices"  # It holds drop-down lists, and is never read.
_YAML_TALK = re.compile(r"[{}]|'\w+: |[Ii]ndent|in quotes")  # in a hint
MOST_ROWS = 20_000
MOST_COLUMNS = 1_000
MOST_CELLS = 120_000
MOST_CHARACTERS = 10_000_000

NOTHING = ("", "-", "–", "—", "n/a")
# These would make a formula, a comment or nothing, so an apostrophe before them marks plain text.
NEEDS_APOSTROPHE = re.compile(r"'*(?:[=+\-@#]|(?:n/a|[–—])$)", re.IGNORECASE)
HEX_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")  # This is never a comment.

Trouble = Literal["", "date", "error", "formula", "picture"]


class Cell(NamedTuple):
    """The cells of a merged block are all the one at its top left."""

    row: int
    column: int
    text: str
    trouble: Trouble = ""
    shown: str | None = None  # a number in its format, like 007 or 25%
    styled: str | None = None  # with stars for bold and italic, and nothing that is struck out
    struck: str = ""  # what it held, if all of that is struck out. It then reads as a dash.

    def as_text(self, key: str | int) -> str:
        """What it holds for a key that takes words. A setting's value may well be a number."""
        if self.struck:
            return ""
        if key == "text" and self.styled is not None:
            return self.styled
        return self.shown if self.shown and key != "value" else self.text


def is_spreadsheet(path: PurePath) -> bool:
    return path.suffix.lower() in SHEET_SUFFIXES


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


class Tally:
    """Counts what a whole file has filled in. Empty cells are free, however they are formatted."""

    def __init__(self) -> None:
        self.rows = self.cells = self.characters = 0


class Sheet(Source):
    """`rows` has only the filled cells, by row and then by column. A CSV file has no `title`.

    `fault` says why a hidden sheet could not be read.
    """

    __slots__ = ("_merges", "_noted", "_tally", "fault", "is_hidden", "rows", "title")

    def __init__(self, name: str, title: str, tally: Tally, is_hidden: bool = False) -> None:
        super().__init__(name)
        self.title, self._tally = title, tally
        self.is_hidden, self.fault = is_hidden, ""
        self._noted: set[str] = set()
        self.rows: dict[int, dict[int, Cell]] = {}
        self._merges: list[tuple[int, int, int, int]] = []

    def put(self, row: int, column: int, cell: Cell) -> None:
        tally = self._tally
        tally.rows += row not in self.rows
        tally.cells += 1
        tally.characters += len(cell.text)
        if tally.rows > MOST_ROWS:
            raise self._over(row, column, f"{MOST_ROWS:,} filled rows")
        if column > MOST_COLUMNS:
            raise self._over(row, column, f"{MOST_COLUMNS:,} columns")
        if tally.cells > MOST_CELLS or tally.characters > MOST_CHARACTERS:
            raise self._over(
                row, column, f"{MOST_CELLS:,} filled cells, or {MOST_CHARACTERS:,} characters"
            )
        self.rows.setdefault(row, {})[column] = cell

    def fill(self, row: int, column: int, text: str, trouble: Trouble = "") -> None:
        if trouble or text.strip():
            self.put(row, column, Cell(row, column, text.strip(), trouble))

    def fill_runs(
        self, row: int, column: int, runs: Sequence[Run], trouble: Trouble, shown: str | None
    ) -> None:
        kept = [run for run in runs if not run.font.struck]
        whole, text = ("".join(run.text for run in each).strip() for each in (runs, kept))
        if whole and not text:
            self.put(row, column, Cell(row, column, "-", struck=whole))
        elif trouble or text:
            styled = with_stars(kept).strip() if len(runs) > 1 else None
            self.put(row, column, Cell(row, column, text, trouble, shown, styled))
        if text != whole:
            message = "struck-out text is left out, here and anywhere else on this sheet"
            self.note(row, column, "struck-out", message, "To use it, take the line off it.")

    def note(self, row: int, column: int, code: str, message: str, hint: str) -> None:
        """Each is said once for a sheet."""
        if message not in self._noted:
            self._noted.add(message)
            self.notes.append(Diagnostic.at(Place(self, row, column), code, message, hint, "note"))

    @contextmanager
    def excused_if_hidden(self) -> Iterator[None]:
        try:
            yield
        except CardgenError as error:
            if not self.is_hidden:
                raise
            self.fault, self.rows = error.diagnostics[0].message, {}

    def _over(self, row: int, column: int, limit: str) -> CardgenError:
        message = f"the file is over the limit of {limit}"
        return refusal(Place(self, row, column), "too-large", message, "Split it, or tidy it.")

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        self._merges.append((top, left, bottom, right))

    def spread_merged_cells(self) -> None:
        """Only over the rows and columns that are in use, since a merge may cover a whole sheet."""
        numbers = sorted(self.rows)
        width = max(map(max, self.rows.values()), default=0)
        merges, self._merges = self._merges, []
        for top, left, bottom, right in merges:
            if cell := self.rows.get(top, {}).get(left):
                for row in numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
                    for column in range(left, min(right, width) + 1):
                        self.put(row, column, cell)

    def address(self, row: int, column: int) -> str:
        cell = f"{column_letters(column)}{row}"
        return f"{self.title}!{cell}" if self.title else cell

    def where(self, place: Place) -> str:
        return f"in cell {self.address(place.line, place.column)}"

    def find(self, character: str) -> Place | None:
        cells = (cell for row in self.rows.values() for cell in row.values())
        return next((Place(self, *cell[:2]) for cell in cells if character in cell.text), None)

    def placed(self, found: Diagnostic) -> Diagnostic:
        cell, hint = self.rows.get(found.line, {}).get(found.column), found.hint
        if _YAML_TALK.search(hint) and not hint.startswith("Did you mean"):
            hint = _in_a_sheet(hint)
        excerpt = " ".join(cell.text[:EXCERPT_LENGTH].split()) if cell else ""
        return replace(
            found, excerpt=excerpt, hint=hint, cell=self.address(found.line, found.column)
        )


def _in_a_sheet(hint: str) -> str:
    """Advice about YAML, as advice about columns. What cannot be reworded is left out."""
    hint = hint.replace("'defence: {physical: 3d8, mental: 2d8}'", "'physical: 3d8'")
    hint = re.sub(r"'(\w+): ([^'{}]+)'", lambda m: f"{m[2]} under {m[1].capitalize()}", hint)
    return "" if _YAML_TALK.search(hint) else hint
