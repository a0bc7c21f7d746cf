"""CSV and TSV files."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from cardgen.diagnostics import Place, Source, refusal
from cardgen.files.plain_text import LINE_IN_A_CELL
from cardgen.files.spreadsheets.cells import Sheet, Tally

_DELIMITERS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n|$)', re.IGNORECASE)
_ROWS_SAMPLED = 40
_SAMPLE = 100_000


def read_delimited(source: Source, is_heading: Callable[[str], bool]) -> Sheet:
    """Without a `sep=` line, the delimiter is the one that reveals most headings."""
    text = source.as_typed.removesuffix("\x1a")
    if declared := _SEP_LINE.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        sample = text.lstrip(_DELIMITERS + "\n")[:_SAMPLE]
        delimiter = max(_DELIMITERS, key=lambda each: _most_headings(sample, each, is_heading))
    rows = _tab_rows(text) if delimiter == "\t" else _rows(text, delimiter)
    sheet, number = Sheet(source.name, "", Tally()), 0
    try:
        for number, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1) if any(cells) else ():
                sheet.fill(number, column, LINE_IN_A_CELL.sub("\n", cell))
    except (csv.Error, ValueError) as error:
        message = "a cell in this row starts with a quote mark, but does not end with one"
        hint = "Put the whole cell in double quote marks, and double any that are inside it."
        if "limit" in str(error):
            message, hint = "a cell in this row is over 131,072 characters long", "Shorten it."
        raise refusal(Place(sheet, number + 1), "bad-sheet", message, hint) from None
    return sheet


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)


def _tab_rows(text: str) -> Iterator[list[str]]:
    """Many programs write tab files with no quoting, so a cell may start with a quote mark."""
    try:
        deque(_rows(text, "\t"), maxlen=0)
    except csv.Error:
        return csv.reader(StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)
    return _rows(text, "\t")


def _most_headings(text: str, delimiter: str, is_heading: Callable[[str], bool]) -> int:
    most = 0
    with suppress(csv.Error):
        for cells in islice(_rows(text, delimiter), _ROWS_SAMPLED):
            most = max(most, sum(map(is_heading, filter(None, cells))))
    return most
