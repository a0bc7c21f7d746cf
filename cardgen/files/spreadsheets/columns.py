"""What each column of one table is read as, judged by its heading and by all of its cells."""

import re
from collections import Counter

from cardgen.diagnostics import BadValue, Place, Report, folded, listed, quoted
from cardgen.files.schema.texts import Text
from cardgen.files.spreadsheets.cell_values import fault_in, is_comment, is_filled
from cardgen.files.spreadsheets.cells import Cell, column_letters
from cardgen.files.spreadsheets.finding import Row, Table
from cardgen.files.spreadsheets.headings import (
    ACTIONS,
    Column,
    Steps,
    column_named,
    has_key,
    meant_by,
    unknown_action_key,
)
from cardgen.files.spreadsheets.kinds import TABLES, how_to_supply
from cardgen.files.syntax.nodes import Unreadable

OWN_HEADING = re.compile(r"[xX][-_ ]")
_HOW_MANY = re.compile(r"(?:qty|quantity|amount|copies|howmany|stock|(?:no|number)\.?owned)[.:?]?")
_FEWEST_FAULTS_JOINED = 3
_MOST_CELLS_NAMED = 5


class Columns:
    """`own` gathers what is passed over, and `faults` stand in for the cells of a bad column.

    A bare key, like Range, has `choices`: the actions that it may belong to, likeliest first.
    """

    def __init__(self, table: Table, own: dict[str, Place], report: Report) -> None:
        self.table, self._own, self._report = table, own, report
        self.read: dict[int, Column] = {}
        self.choices: dict[int, list[Steps]] = {}
        self.faults: dict[Cell, Unreadable] = {}
        self._record, self._taken = TABLES[table.kind], dict[object, int]()
        found = {n: column_named(text, self._record) for n, text in sorted(table.headings.items())}
        known = {n: column for n, column in found.items() if column}
        self._bare = Counter(column.steps for column in known.values() if column.is_bare)
        # A heading that says just what it is comes before any that must be interpreted.
        doubts = {n: (each.has_unit, each.is_bare, each.may_be_total) for n, each in known.items()}
        for place in sorted(known, key=doubts.__getitem__):
            self._read_known(place, known[place])
        for place, column in found.items():
            if not column and not OWN_HEADING.match(table.headings[place]):
                self._read_unknown(place)
        self.of_names = self._taken.get((("name",), 0), 0)
        if not self.of_names:
            at, hint = min(found), how_to_supply(["Name"], [*table.headings.values()])
            message = "these headings need one called Name"
            report.error(table.heading_at(at), "missing-key", message, hint)

    def cells(self, place: int) -> list[Cell]:
        cells = (row.get(place) for row in self.table.rows.values() if not _is_aside(row))
        return [cell for cell in dict.fromkeys(cells) if cell and is_filled(cell)]

    def _faults_in(self, place: int, column: Column) -> dict[Cell, BadValue]:
        if isinstance(column.shape, Text):
            return {}
        cells, at = self.cells(place), self.table.heading_at(place)
        samples = {cell.text: cell for cell in cells}
        faults = {text: fault_in(cell, column, at) for text, cell in samples.items()}
        return {cell: fault for cell in cells if (fault := faults[cell.text])}

    def _pass_over(self, place: int) -> None:
        text = self.table.headings[place]
        self._own.setdefault(f"the column {quoted(text)}", self.table.heading_at(place))

    def _read_known(self, place: int, column: Column) -> None:
        faults = self._faults_in(place, column)
        is_type = column.is_bare and column.steps[-1] == "type"
        if is_type and faults and len(faults) == len(self.cells(place)):
            return self._pass_over(place)
        choices = self._choices_for(place, column) if column.is_bare else []
        column = column._replace(steps=choices[0]) if choices else column
        first = self._taken.get((column.steps, column.part))
        if (column.has_unit or column.may_be_total) and first:
            return self._pass_over(place)
        at, text = self.table.heading_at(place), quoted(self.table.headings[place])
        if first:
            message = f"{text} repeats the heading of column {column_letters(first)}"
            hint = "Number them, like Attack 2 pool, or rename one."
            return self._report.error(at, "repeated-key", message, hint)
        if column.has_unit and faults and len(faults) == len(self.cells(place)):
            cell, fault = next(iter(faults.items()))
            message = f"the column {text} is passed over, because {fault.message}"
            at = Place(self.table.sheet, cell.row, cell.column)
            return self._report.note(at, "own-columns", message, fault.hint)
        self.choices[place] = choices
        return self._take(place, column, faults)

    def _take(self, place: int, column: Column, faults: dict[Cell, BadValue]) -> None:
        self.read[place], self._taken[column.steps, column.part] = column, place
        if len(faults) < _FEWEST_FAULTS_JOINED or len(faults) * 2 <= len(self.cells(place)):
            return
        (cell, first), *others = faults.items()
        more = [f"{column_letters(place)}{each.row}" for each, _ in others[:_MOST_CELLS_NAMED]]
        if len(others) > len(more):
            more.append(f"{len(others) - len(more)} more")
        heading = quoted(self.table.headings[place])
        message = f"{first.message}. Under {heading}, {listed(more, 'and')} cannot be read either"
        hint = f"{first.hint} If the column is your own, start its heading with x-."
        at = Place(self.table.sheet, cell.row, cell.column)
        fault = Unreadable(at, BadValue(first.code, message, hint.strip()))
        self.faults |= dict.fromkeys(faults, fault)

    def _choices_for(self, place: int, column: Column) -> list[Steps]:
        on_the_left = [
            each.steps[:2]
            for n, each in sorted(self.read.items(), reverse=True)
            if n < place and each.steps[0] in ACTIONS and len(each.steps) > 2 and not each.is_bare
        ]
        actions = dict.fromkeys((*on_the_left, column.steps[:2], ("specials", 1)))
        headed = {each.steps[:2] for each in self.read.values()} | {column.steps[:2]}
        choices = [
            steps
            for action in actions
            if action in headed
            and has_key(steps := (*action, *column.steps[2:]), self._record)
            and (steps, column.part) not in self._taken
        ]
        if column.steps[2:] == ("pool",) and self._bare[column.steps] == 1:
            choices.sort(key=lambda steps: steps[0] != "attacks")  # An attack cannot do without.
        return choices

    def _read_unknown(self, place: int) -> None:
        text, at = self.table.headings[place], self.table.heading_at(place)
        meant = meant_by(text, self._record)
        column = column_named(meant, self._record) if meant else None
        if column and (column.steps, 0) not in self._taken:
            faults = self._faults_in(place, column)
            if not faults or len(faults) < len(self.cells(place)):
                hint = (
                    f"Did you mean '{meant}'? If the column is your own, start its heading with x-."
                )
                self._report.error(at, "unknown-key", f"there is no heading {quoted(text)}", hint)
                # It is read as it was meant, so that its values are not also reported as missing.
                return self._take(place, column, faults)
        if unknown := unknown_action_key(text, self._record):
            message = f"{unknown}, so what is under {quoted(text)} is not printed"
            hint = "Write the rule under its text. If the column is your own, start it with x-."
            return self._report.note(at, "unknown-key", message, hint)
        lacks_owned = self.table.kind == "models" and (("owned",), 0) not in self._taken
        if lacks_owned and _HOW_MANY.fullmatch(folded(text)):
            message = f"cardgen passes over the column {quoted(text)}, as your own"
            hint = "If it says how many you have, rename it Owned."
            return self._report.note(at, "own-columns", message, hint)
        return self._pass_over(place)


def _is_aside(row: Row) -> bool:
    """A comment, or a title merged across the table, says nothing of what a column holds."""
    first = row[min(row)]
    is_merged = len(row) > 1 and all(cell is first for cell in row.values())
    return is_merged or (is_comment(first) and not first.text[1:].isdigit())
