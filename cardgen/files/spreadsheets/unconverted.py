"""Knowing a sheet of Malifaux cards that was given in place of a collection."""

from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import CommandTalk, Place, as_argument, folded, quoted
from cardgen.files.spreadsheets.cells import Sheet
from cardgen.files.spreadsheets.kinds import ROWS_SEARCHED
from cardgen.files.writing import unused_path

_SIGNS = (("df", "defence"), ("wp", "willpower"))


class Unconverted(NamedTuple):
    at: Place
    message: str
    hint: str


def unconverted_cards(path: Path, sheets: list[Sheet]) -> Unconverted | None:
    for sheet in sheets:
        for number in sorted(sheet.rows)[:ROWS_SEARCHED]:
            cells = {folded(cell.text[:80]): cell for cell in sheet.rows[number].values()}
            df, wp = (next(filter(None, map(cells.get, words)), None) for words in _SIGNS)
            if df and wp:
                names = f"{quoted(df.text)} and {quoted(wp.text)}"
                message = f"{names} are Malifaux's numbers, which are read only when converting"
                shelf = unused_path(path.with_name(f"{path.stem}-shelf.xlsx"))
                files = f"{as_argument(path)} {as_argument(shelf)}"
                hint = CommandTalk(
                    f"To make a shelf from them: cardgen convert {files} --from malifaux"
                )
                at = Place(sheet, number, df.column)
                return Unconverted(at, message, hint)
    return None
