"""One cell as a value."""

import re
from collections.abc import Callable
from decimal import Decimal

from cardgen.diagnostics import BadValue, Place, Report, folded, quoted
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import DAMAGE_TYPES, SPECIAL
from cardgen.files.lines.names import NameOrLine
from cardgen.files.plain_text import tidied
from cardgen.files.schema.records import Record
from cardgen.files.schema.shapes import ListOf, attempt
from cardgen.files.schema.texts import TEXT, Text, Words
from cardgen.files.schema.values import FLAG
from cardgen.files.spreadsheets.cells import HEX_COLOUR, NEEDS_APOSTROPHE, NOTHING, Cell
from cardgen.files.spreadsheets.headings import Column
from cardgen.files.spreadsheets.lists import split_list, split_list_with_lines
from cardgen.files.syntax.nodes import Items, Keys, Node, Unreadable, word

_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[Ee][+-][0-9]{1,2}")
_LISTS_WITH_LINES: dict[str | int, Record] = {"abilities": ABILITY, "specials": SPECIAL}
_TICKS = ("x", "✓", "✔", "☑")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)[.,]00?")
_NAMED_MOVE = re.compile(r"(.*?[^\s:=])[\s:=]+((?:[0-9]+ ?)?d ?[0-9].*)", re.IGNORECASE)
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,8}[!?])|Err:[0-9]{3}")
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
DATE = re.compile(
    r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}"
    rf"|[0-9]{{1,2}}[-. /]+{_MONTH}.*|{_MONTH}[-. ]+[0-9]+",
    re.IGNORECASE,
)
_TROUBLES = {
    "date": (
        "the spreadsheet has turned this cell into a date or a time",
        "Format the cell as text, and type it again.",
    ),
    "error": ("this cell holds a spreadsheet error", "Mend its formula, or type the value."),
    "picture": (
        "this cell holds a picture, and cardgen reads pictures only from files",
        "Save the picture beside the workbook, and type its file's name here.",
    ),
    "formula": (
        "this cell has a formula with no stored value",
        "Open the file in a spreadsheet program and save it, or type the value.",
    ),
}


def is_error(cell: Cell) -> bool:
    return cell.trouble == "error" or bool(_ERROR.fullmatch(cell.text))


def is_filled(cell: Cell) -> bool:
    return bool(cell.trouble) or cell.text.lower() not in NOTHING


def is_comment(cell: Cell) -> bool:
    return cell.text.startswith("#") and not (is_error(cell) or HEX_COLOUR.fullmatch(cell.text))


def fault_in(cell: Cell, column: Column, at: Place) -> BadValue | None:
    """Why this column could not hold the cell."""
    node, report = value_of(cell, column, at), Report()
    if isinstance(node, Unreadable):
        return node.reason
    attempt(column.shape, node, report)
    errors = (each for each in report.diagnostics if each.severity == "error")
    return next((BadValue(each.code, each.message, each.hint) for each in errors), None)


def value_of(
    cell: Cell, column: Column, at: Place, is_whole_name: Callable[[str], bool] = bool
) -> Node:
    shape, text = column.shape, cell.text
    is_text = isinstance(shape, Text | Words | ListOf) or column.steps[-1] in (
        "portrait",
        "emblem",
    )
    trouble = (
        "error"
        if is_error(cell)
        else "date"
        if not is_text and DATE.fullmatch(text)
        else cell.trouble
    )
    if trouble:
        return Unreadable(at, BadValue("bad-cell", *_TROUBLES[trouble]))
    if column.is_bare and column.steps[-1] == "type" and folded(text) not in DAMAGE_TYPES:
        message = (
            f"a column headed Type is the attack's, and {quoted(text)} is not a type of attack"
        )
        hint = "Use physical or mental. If the column is your own, head it x-Type."
        return Unreadable(at, BadValue("bad-choice", message, hint))
    text = cell.as_text(column.steps[-1]) if is_text else text
    if text.startswith("'") and NEEDS_APOSTROPHE.match(text):
        text = text[1:]
    text = text if shape is TEXT else tidied(text)
    if isinstance(shape, Words | ListOf):
        items = Items(at.source, at.line, at.column)
        record = _LISTS_WITH_LINES.get(column.steps[-1])
        names = (
            split_list_with_lines(text, record, is_whole_name)
            if record
            else split_list(text, is_whole_name)
        )
        items.children = [word(each, at) for each in names]
        return items
    if column.steps[-1] == "name":
        return word(text, at, NameOrLine)
    if column.steps == ("move",):
        return _moves(text, at)
    if shape is FLAG and text.lower() in _TICKS:
        text = "yes"
    text = text if is_text else without_exponent(text)
    whole = not is_text and _WHOLE_NUMBER.fullmatch(text)
    return word(whole[1] if whole else text, at)


def without_exponent(text: str) -> str:
    if not _SCIENTIFIC.fullmatch(text):
        return text
    return f"{Decimal(text.replace(',', '.')).normalize():f}"


def is_unticked(cell: Cell, column: Column) -> bool:
    """A column of tick boxes says FALSE all the way down, even where there is nothing."""
    return column.shape is FLAG and cell.text.upper() == "FALSE"


def _moves(text: str, at: Place) -> Node:
    parts = [_NAMED_MOVE.fullmatch(each[:200]) for each in split_list(text)]
    if not all(part and not re.fullmatch(r"[0-9 x×*]+", part[1]) for part in parts):
        return word(text, at)
    moves = Keys(at.source, at.line, at.column, False)
    for part in filter(None, parts):
        # Spreadsheets capitalise the first word of a cell by themselves.
        name = part[1].lower() if part[1].istitle() and " " not in part[1] else part[1]
        moves.children += [word(name, at), word(part[2], at)]
    return moves
