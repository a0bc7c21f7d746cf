"""One row's cells as values, and those values as nodes."""

import re
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, quoted
from cardgen.files.formats.action_keys import DAMAGE_TYPES
from cardgen.files.schema.shapes import ListOf
from cardgen.files.schema.texts import TEXT, Text, Words
from cardgen.files.schema.values import FLAG
from cardgen.files.spreadsheets.cells import NEEDS_APOSTROPHE, NOTHING, Cell, Sheet
from cardgen.files.spreadsheets.headings import SHORT_KEYS, Column, heading_for
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, Unreadable
from cardgen.files.text_encodings import tidied

# A row's values, nested as their keys are. A list is keyed by number.
Tree = dict[Any, Any]

_ACTIONS = ("attacks", "specials")
_OFTEN_NEEDED = ("body", "mind", "move", "mental", "pool", "name")
_TICKS = ("x", "✓", "✔", "☑")
_BETWEEN = re.compile(r"[,;|\n]")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)[.,]00?")
_NAMED_MOVE = re.compile(r"(.*?[^\s:=])[\s:=]+((?:[0-9]+ ?)?d ?[0-9].*)", re.IGNORECASE)
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,8}[!?])|Err:[0-9]{3}")
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(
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
    "formula": (
        "this cell has a formula with no stored value",
        "Open the file in a spreadsheet program and save it, or type the value.",
    ),
}


def word(text: str, at: Place) -> Scalar:
    return Scalar(at.source, at.line, at.column, text, False, (at.line, at.column))


def is_error(cell: Cell) -> bool:
    return cell.trouble == "error" or bool(_ERROR.fullmatch(cell.text))


def as_node(value: Tree | Node, at: Place, is_list: bool = False) -> Node:
    """A group of keys stands where its name does, or else its first cell."""
    if not isinstance(value, dict):
        return value
    children = {key: as_node(each, at) for key, each in value.items()}
    at = children.get("name") or next(iter(children.values()), at)
    if is_list or any(isinstance(key, int) for key in children):
        items = Items(at.source, at.line, at.column)
        items.children = [children[key] for key in sorted(children)]
        return items
    keys = Keys(at.source, at.line, at.column, False)
    for key, child in children.items():
        keys.children += [word(key, child), child]
    return keys


class RowReader:
    """`tables` gathers the rows of each kind of table."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.tables: dict[str, list[Tree]] = {}
        self._table: list[Tree] = []
        self._above: Tree | None = None

    def start_table(self, kind: str) -> None:
        self._table, self._above = self.tables.setdefault(kind, []), None

    def pass_over_model(self) -> None:
        """The rows that go on from a model that is commented out are passed over with it."""
        self._above = {}

    def read(
        self,
        sheet: Sheet,
        number: int,
        row: dict[int, Cell],
        columns: dict[int, Column],
        named: int,
    ) -> None:
        """`named` is the column of names. A row with none goes on from the one above."""
        filled = {
            n: cell
            for n, cell in row.items()
            if n in columns and (cell.trouble or cell.text.lower() not in NOTHING)
        }
        goes_on = named not in filled or (filled[named].row < number and self._above is not None)
        if goes_on:  # Cells merged down from the model's own row have been read already.
            filled = {
                n: cell
                for n, cell in filled.items()
                if (cell.row == number or columns[n].steps[0] in _ACTIONS)
                and not _is_unticked(cell, columns[n])
            }
        if not any(cell.row == number for cell in filled.values()):
            return
        tree = self._tree(sheet, number, filled, columns)
        if not goes_on:
            self._table.append(tree)
            self._above = tree
        elif self._above is not None and all(columns[n].steps[0] in _ACTIONS for n in filled):
            for key in tree.keys() & _ACTIONS:
                _append(self._above.setdefault(key, {}), tree[key])
        else:
            hint = (
                "Give it one. A row with no name may only add attacks or specials to the one above."
            )
            self._report.error(
                Place(sheet, number, named), "missing-key", "this row has no name", hint
            )

    def _tree(
        self, sheet: Sheet, number: int, filled: dict[int, Cell], columns: dict[int, Column]
    ) -> Tree:
        tree: Tree = {}
        given = {columns[n].steps for n in filled}
        is_special = ("specials", 1, "name") in given and ("attacks", 1, "name") not in given
        for place, cell in sorted(filled.items()):
            steps, _, is_bare = column = columns[place]
            steps = ("specials", *steps[1:]) if is_bare and is_special else steps
            node = self._value(cell, column, Place(sheet, cell.row, cell.column))
            if steps == ("specials",) and isinstance(node, Items):
                # They follow any that have columns of their own.
                tree.setdefault("specials", {}).update(enumerate(node.children, 10_000))
            elif len(steps) < 2 or not _is_unticked(cell, column) or _has_company(steps, given):
                self._put(tree, steps, node)
        for place, (steps, _, _) in columns.items():
            # So that a missing value is reported in the cell where it belongs.
            if place not in filled and steps[-1] in _OFTEN_NEEDED:
                parent = tree
                for step in steps[:-1]:
                    parent = parent.get(step, {}) if isinstance(parent, dict) else {}
                if parent and isinstance(parent, dict):
                    parent.setdefault(steps[-1], word("", Place(sheet, number, place)))
        return tree

    def _put(self, tree: Tree, steps: tuple[str | int, ...], node: Node) -> None:
        for depth, step in enumerate(steps, 1):
            short, old = SHORT_KEYS.get(str(step)), tree.get(step)
            if short and isinstance(old, Scalar):
                old = tree[step] = {short: old}
            if depth < len(steps) and isinstance(old, dict | None):
                tree = tree.setdefault(step, {})
            elif depth == len(steps) and old is None:
                tree[step] = node
            elif short and isinstance(old, dict) and short not in old:
                old[short] = node
            else:
                message = f"{quoted(heading_for(steps[:depth]))} is already given in this row"
                self._report.error(node, "conflicting-keys", message, "Empty one of the cells.")
                return

    def _value(self, cell: Cell, column: Column, at: Place) -> Node:
        shape, text = column.shape, cell.text
        is_text = isinstance(shape, Text | Words | ListOf) or column.steps[-1] in (
            "portrait",
            "emblem",
        )
        trouble = (
            "error"
            if is_error(cell)
            else "date"
            if not is_text and _DATE.fullmatch(text)
            else cell.trouble
        )
        if trouble:
            return Unreadable(at, BadValue("bad-cell", *_TROUBLES[trouble]))
        if column.is_bare and column.steps[-1] == "type" and text.lower() not in DAMAGE_TYPES:
            message = (
                f"a column headed Type is the attack's, and {quoted(text)} is not a type of attack"
            )
            hint = "Use physical or mental. If the column is your own, head it x-Type."
            return Unreadable(at, BadValue("bad-choice", message, hint))
        if text.startswith("'") and NEEDS_APOSTROPHE.match(text):
            text = text[1:]
        text = text if shape is TEXT else tidied(text)
        if isinstance(shape, Words | ListOf):
            items = Items(at.source, at.line, at.column)
            items.children = [word(each, at) for each in _split(text)]
            return items
        if column.steps == ("move",):
            return _moves(text, at)
        if shape is FLAG and text.lower() in _TICKS:
            text = "yes"
        whole = not is_text and _WHOLE_NUMBER.fullmatch(text)
        return word(whole[1] if whole else text, at)


def _split(text: str) -> list[str]:
    return [each.strip() for each in _BETWEEN.split(text) if each.strip()]


def _is_unticked(cell: Cell, column: Column) -> bool:
    """A column of tick boxes says FALSE all the way down, even where there is nothing."""
    return column.shape is FLAG and cell.text.upper() == "FALSE"


def _has_company(steps: tuple[str | int, ...], given: set[tuple[str | int, ...]]) -> bool:
    return (*steps[:-1], "name") in given


def _append(actions: Tree, more: Tree) -> None:
    for _, action in sorted(more.items()):
        actions[max(actions, default=0) + 1] = action


def _moves(text: str, at: Place) -> Node:
    parts = [_NAMED_MOVE.fullmatch(each[:200]) for each in _split(text)]
    if not all(part and not re.fullmatch(r"[0-9 x×*]+", part[1]) for part in parts):
        return word(text, at)
    moves = Keys(at.source, at.line, at.column, False)
    for part in filter(None, parts):
        # Spreadsheets capitalise the first word of a cell by themselves.
        name = part[1].lower() if part[1].istitle() and " " not in part[1] else part[1]
        moves.children += [word(name, at), word(part[2], at)]
    return moves
