"""A table's rows as nested values, and those values as nodes."""

import re
from typing import Any

from cardgen.diagnostics import Place, Report, folded, quoted
from cardgen.files.formats.crew_keys import COLLECTION, PRINT
from cardgen.files.schema.texts import Text, Words
from cardgen.files.spreadsheets.cell_values import (
    fault_in,
    is_comment,
    is_filled,
    is_unticked,
    value_of,
)
from cardgen.files.spreadsheets.cells import Cell, column_letters
from cardgen.files.spreadsheets.columns import Columns
from cardgen.files.spreadsheets.finding import Row, lone_cell
from cardgen.files.spreadsheets.headings import ACTIONS, SHORT_KEYS, Steps, heading_for
from cardgen.files.spreadsheets.own_totals import PlainCost
from cardgen.files.spreadsheets.split_lines import report_split_lines
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, word

# A row's values, nested as their keys are. A list is keyed by number.
Tree = dict[Any, Any]

TOTAL = re.compile(r"(grand|sub)?totals?:?|sum:?")
_OFTEN_NEEDED = ("body", "mind", "move", "mental", "pool", "name")
_OF_EVERY_MODEL: tuple[Steps, ...] = (
    ("body",),
    ("mind",),
    ("move",),
    ("defence", "physical"),
    ("defence", "mental"),
    ("defence",),
)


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


def unheaded_column(place: int) -> str:
    return f"column {column_letters(place)}, which has no heading"


class RowReader:
    """Reads one table. A row with no name goes on from the one above."""

    def __init__(self, columns: Columns, report: Report) -> None:
        self._columns, self._table, self._report = columns, columns.table, report
        self.strays: dict[str, Place] = {}  # The columns that have cells, but no heading.
        self._trees: list[Tree] = []
        self._above: Tree | None = None
        self._unheaded = self._needed_without_a_column()
        self._empty = {place for place in columns.read if not columns.cells(place)}

    def read(self) -> list[Tree]:
        for number, row in self._table.rows.items() if self._columns.of_names else ():
            if self._table.leaves_out(row.get(self._columns.of_names), self._report):
                self._above = {}  # Its extra rows go with it.
            elif self._is_comment(row):
                if self._is_like_a_model(row):
                    self._leave_out(number, row)
            elif not (self._is_total(row, number) or self._is_title(row, number)):
                self._read_row(number, row)
        return self._trees

    def _leave_out(self, number: int, row: Row) -> None:
        """A model's extra rows go with it. With no figures, it may have been only a remark."""
        self._above = {}
        columns, below = self._columns.read, self._table.rows.get(number + 1)
        has_figures = any(
            not isinstance(columns[n].shape, Text | Words) for n in {*row} & {*columns}
        )
        if below and self._columns.of_names not in below and not has_figures:
            message = "this row is left out, with the model that has # before its name"
            hint = "If that row is only a remark, move it below this one."
            self._report.note(self._at(number + 1, min(below)), "left-out-row", message, hint)

    def _at(self, number: int, place: int) -> Place:
        return Place(self._table.sheet, number, place)

    def _is_comment(self, row: Row) -> bool:
        place = min(row)
        is_own_number = place not in self._columns.read and re.fullmatch(r"#\d+", row[place].text)
        return is_comment(row[place]) and not is_own_number and place <= self._columns.of_names

    def _is_like_a_model(self, row: Row) -> bool:
        """Even half written, a model has a name and some figure or action, as a remark has not."""
        name = row.get(self._columns.of_names)
        return bool(name and name.text.strip("# ")) and any(
            column.steps[0] in ACTIONS
            if isinstance(column.shape, Text | Words)
            else (column.steps[0] in ("move", "defence", *ACTIONS) and len(set(row.values())) > 3)
            or not (is_unticked(cell, column) or fault_in(cell, column, self._at(*cell[:2])))
            for place, column in self._columns.read.items()
            if (cell := row.get(place)) and cell is not name and is_filled(cell)
        )

    def _is_total(self, row: Row, number: int) -> bool:
        """A model that happens to have such a name has dice too, which cannot be added up."""
        name, columns = row.get(self._columns.of_names), self._columns.read
        if self._table.kind != "models" or not name or not TOTAL.fullmatch(folded(name.text)):
            return False
        if any(re.search(r"d\d", row[n].text, re.I) for n in {*row} & {*columns}):
            return False
        message = f"{quoted(name.text)} has no dice, so it is taken for a row of totals"
        hint = "Start it with # to say so."
        self._report.note(self._at(number, name.column), "title-row", message, hint)
        self._above = None
        return True

    def _is_title(self, row: Row, number: int) -> bool:
        columns, named = self._columns.read, self._columns.of_names
        if len(row) > 1 and named in row and lone_cell(row):
            return True  # It is merged across the table.
        typed = {
            n: cell
            for n, cell in row.items()
            if is_filled(cell) and not (n in columns and is_unticked(cell, columns[n]))
        }
        cell = lone_cell(typed)
        if not cell or cell.trouble or cell.row != number or self._may_stand_alone(cell):
            return False
        if cell.column not in (named, min(columns)) or columns[cell.column].steps[0] in ACTIONS:
            return False
        message = f"{quoted(cell.text)} is alone in its row, so it is taken for a title"
        hint = "If it is a title, start it with # to say so. If not, fill in its row."
        self._report.note(self._at(number, cell.column), "title-row", message, hint)
        self._above = None
        return True

    def _may_stand_alone(self, name: Cell) -> bool:
        kind, rows = self._table.kind, self._table.rows
        if kind == "settings":
            return bool(COLLECTION.name_of(name.text) or PRINT.name_of(name.text))
        if kind == "conditions":  # A title is set apart, just above the next table.
            return name.row - 1 in self._table.sheet.rows or name.row != next(reversed(rows))
        return kind != "models"

    def _read_row(self, number: int, row: Row) -> None:
        columns, named = self._columns.read, self._columns.of_names
        report_split_lines(self._table, row, self._report)
        for place in row.keys() - self._table.headings.keys():
            self.strays.setdefault(unheaded_column(place), self._at(number, place))
        filled = {n: cell for n, cell in row.items() if n in columns and is_filled(cell)}
        goes_on = named not in filled or (filled[named].row < number and self._above is not None)
        if goes_on:  # Cells merged down from the model's own row have been read already.
            filled = {
                n: cell
                for n, cell in filled.items()
                if (cell.row == number or columns[n].steps[0] in ACTIONS)
                and not is_unticked(cell, columns[n])
            }
        if not any(cell.row == number for cell in filled.values()):
            return
        tree = self._tree(number, filled)
        if not goes_on:
            self._trees.append(tree)
            self._above = tree
        elif self._above is not None and all(columns[n].steps[0] in ACTIONS for n in filled):
            for key in tree.keys() & ACTIONS:
                _append(self._above.setdefault(key, {}), tree[key])
        else:
            hint = (
                "Give it one. A row with no name may only add attacks or specials to the one above."
            )
            self._report.error(self._at(number, named), "missing-key", "this row has no name", hint)

    def _tree(self, number: int, filled: Row) -> Tree:
        tree: Tree = {}
        columns = self._columns.read
        given = {columns[n].steps for n in filled}
        for place, cell in sorted(filled.items()):
            column, steps = columns[place], self._steps_for(place, given)
            if column.has_unit and steps[0] in ACTIONS and (*steps[:2], "name") not in given:
                continue  # Such a column is often filled down, past the models with no attack.
            node = self._columns.faults.get(cell) or value_of(cell, column, self._at(*cell[:2]))
            if column.may_be_total and type(node) is Scalar:
                node = PlainCost(node, self._table.heading_at(place))
            if steps == ("specials",) and isinstance(node, Items):
                # They follow any that have columns of their own.
                tree.setdefault("specials", {}).update(enumerate(node.children, 10_000))
            elif len(steps) < 2 or not is_unticked(cell, column) or _has_company(steps, given):
                self._put(tree, steps, node)
        # A missing value is reported in its own cell, or once at the top if every row lacks it.
        is_long = len(self._table.rows) > 1
        for place, column in columns.items():
            if place not in filled and column.steps[-1] in _OFTEN_NEEDED:
                line = self._table.number if is_long and place in self._empty else number
                _leave_blank(tree, column.steps, self._at(line, place))
        for steps, place in self._unheaded.items():
            _leave_blank(tree, steps, self._table.heading_at(place))
        return tree

    def _needed_without_a_column(self) -> dict[Steps, int]:
        """Each with the first column of the action or model that needs it."""
        headed = {column.steps: n for n, column in sorted(self._columns.read.items(), reverse=True)}
        needed: dict[Steps, int] = {
            (*steps[:2], key): place
            for steps, place in headed.items()
            if steps[0] in ACTIONS and steps[1:]
            for key in ("name", "pool")
        }
        if self._table.kind == "models":
            needed |= dict.fromkeys(_OF_EVERY_MODEL, self._columns.of_names)
        return {
            steps: place
            for steps, place in needed.items()
            if not any(each[: len(steps)] == steps for each in headed)
        }

    def _steps_for(self, place: int, given: set[Steps]) -> Steps:
        """A bare key belongs to the nearest action on its left that this row names."""
        steps, choices = self._columns.read[place].steps, self._columns.choices.get(place, [])
        return next((each for each in choices if (*each[:2], "name") in given), steps)

    def _put(self, tree: Tree, steps: tuple[str | int, ...], node: Node) -> None:
        for depth, step in enumerate(steps, 1):
            short, old = SHORT_KEYS.get(str(step)), tree.get(step)
            if short and isinstance(old, Scalar):
                old = tree[step] = {short: old}
            if depth < len(steps) and isinstance(old, dict | None):
                tree = tree.setdefault(step, {})
            elif depth == len(steps) and old is None:
                tree[step] = node
            elif depth == len(steps) and isinstance(old, Items) and isinstance(node, Items):
                old.children += node.children
            elif short and isinstance(old, dict) and short not in old:
                old[short] = node
            else:
                message = f"{quoted(heading_for(steps[:depth]))} is already given in this row"
                self._report.error(node, "conflicting-keys", message, "Empty one of the cells.")
                return


def _leave_blank(tree: Tree, steps: Steps, at: Place) -> None:
    for step in steps[:-1]:
        tree = tree.get(step, {}) if isinstance(tree, dict) else {}
    if tree and isinstance(tree, dict):
        tree.setdefault(steps[-1], word("", at))


def _has_company(steps: Steps, given: set[Steps]) -> bool:
    return (*steps[:-1], "name") in given


def _append(actions: Tree, more: Tree) -> None:
    for _, action in sorted(more.items()):
        actions[max(actions, default=0) + 1] = action
