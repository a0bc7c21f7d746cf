"""Sorting a table's columns into the other game's, cardgen's, and the user's own."""

import re

from cardgen.converting.conversions import Conversion, Rule, plain
from cardgen.diagnostics import Report, folded, quoted
from cardgen.files.formats.crew_keys import SHELVED
from cardgen.files.spreadsheets.cell_values import fault_in, is_filled
from cardgen.files.spreadsheets.cells import column_letters
from cardgen.files.spreadsheets.columns import OWN_HEADING
from cardgen.files.spreadsheets.finding import Headings, Row, Table, Vocabulary
from cardgen.files.spreadsheets.headings import (
    ACTIONS,
    Column,
    column_named,
    meant_by,
    unknown_action_key,
)
from cardgen.files.spreadsheets.kinds import OF_A_COLLECTION

ROLE, STATION = "role", "station"
NAME = ("name",)
_UNNUMBERED = re.compile(r"^attack(?![0-9])")


def rule_for(heading: str, conversion: Conversion) -> Rule | None:
    known, spelling = conversion.by_heading, plain(heading)
    return known.get(spelling) or known.get(_UNNUMBERED.sub("attack1", spelling))


def _is_name(heading: str, conversion: Conversion) -> bool:
    rule, column = rule_for(heading, conversion), column_named(heading, SHELVED)
    return any(each and each.steps == NAME for each in (rule.to if rule else (column,)))


def vocabulary(conversion: Conversion) -> Vocabulary:
    """A collection's own kinds of table, but with the other game's headings over the models."""

    def is_foreign(text: str) -> bool:
        return plain(text) == ROLE or bool(rule_for(text, conversion))

    def kind_of(headings: Headings, sheet_title: str, title: str) -> str | None:
        names = [text for text in headings.values() if _is_name(text, conversion)]
        foreign = [text for text in headings.values() if is_foreign(text) and text not in names]
        if len(foreign) > (0 if names else 2):
            return "models"
        return OF_A_COLLECTION.kind_of(headings, sheet_title, title)

    def may_start(row: Row, table: Table) -> bool:
        is_name = _is_name(row[min(row)].text, conversion)
        return is_name or OF_A_COLLECTION.may_start(row, table)

    return Vocabulary(
        lambda text: is_foreign(text) or OF_A_COLLECTION.is_heading(text), kind_of, may_start
    )


class SortedColumns:
    """A rule may have several columns, since editions spell a heading in different ways.

    `own` has the heading under which each of the user's own columns can stay.
    """

    def __init__(self, table: Table, conversion: Conversion, report: Report) -> None:
        self.foreign: dict[Rule, list[int]] = {}
        self.carried: dict[int, Column] = {}
        self.special: dict[str, int] = {}  # Role and Station
        self.own: dict[int, str] = {}
        self._table, self._report = table, report
        self._taken: dict[object, int] = {}
        for place, heading in sorted(table.headings.items()):
            if rule := rule_for(heading, conversion):
                if self._is_first(plain(heading), place):
                    self.foreign.setdefault(rule, []).append(place)
            elif plain(heading) in (ROLE, STATION):
                if self._is_first(plain(heading), place):
                    self.special[plain(heading)] = place
                    self.own[place] = f"x-{heading}"  # Changing it there would change nothing.
            elif (column := column_named(heading, SHELVED)) and self._is_ours(place, column):
                if self._is_first((column.steps, column.part), place):
                    self.carried[place] = column
            else:
                self._keep(place, heading, is_like_ours=bool(column))
        names = (place for place, text in table.headings.items() if _is_name(text, conversion))
        self.of_names = next(names, 0)
        steps = {place: [column.steps] for place, column in self.carried.items()}
        for rule, places in self.foreign.items():
            steps |= {place: [to.steps for to in rule.to] for place in places}
        self.read = {*steps, *self.special.values()}
        self.of_actions = {n for n, each in steps.items() if all(to[0] in ACTIONS for to in each)}
        if not self.of_names:
            at, message = (
                table.heading_at(min(table.headings)),
                "these headings need one called Name",
            )
            report.error(at, "missing-key", message, "Put it above the models' names.")

    def _is_first(self, key: object, place: int) -> bool:
        if (first := self._taken.setdefault(key, place)) != place:
            text = quoted(self._table.headings[place])
            message = f"{text} repeats the heading of column {column_letters(first)}"
            hint = "Number them, like Attack 2 range, or rename one."
            self._report.error(self._table.heading_at(place), "repeated-key", message, hint)
        return first == place

    def _is_ours(self, place: int, column: Column) -> bool:
        """A Cost is the other game's, and a loose heading like Type may well be."""
        if column.may_be_total:
            return False
        if not (column.is_bare or column.has_unit):
            return True
        cells = (row.get(place) for row in self._table.rows.values())
        at = self._table.heading_at(place)
        return any(cell and is_filled(cell) and not fault_in(cell, column, at) for cell in cells)

    def _keep(self, place: int, heading: str, is_like_ours: bool) -> None:
        """With x- before it, if the new sheet would otherwise take it for one of cardgen's."""
        meant = None if is_like_ours or OWN_HEADING.match(heading) else meant_by(heading, SHELVED)
        if meant and meant != "Cost":
            message = f"there is no heading {quoted(heading)}, so the column is taken for your own"
            at = self._table.heading_at(place)
            self._report.note(at, "own-columns", message, f"Did you mean '{meant}'?")
        is_risky = is_like_ours or meant or unknown_action_key(heading, SHELVED)
        name = f"x-{heading}" if is_risky else heading
        while folded(name) in map(folded, self.own.values()):
            name += " again"
        self.own[place] = name
