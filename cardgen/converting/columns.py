"""Sorting a table's columns into the other game's, cardgen's, and the user's own."""

import re

from cardgen.converting.conversions import Conversion, Rule, column_for, plain
from cardgen.converting.near_headings import nearly
from cardgen.diagnostics import Place, Report, folded, nearest, quoted
from cardgen.files.formats.crew_keys import SHELVED
from cardgen.files.spreadsheets.cell_values import fault_in, is_filled
from cardgen.files.spreadsheets.cells import column_letters
from cardgen.files.spreadsheets.columns import OWN_HEADING
from cardgen.files.spreadsheets.finding import Headings, Row, Table, Vocabulary
from cardgen.files.spreadsheets.headings import (
    ACTIONS,
    Column,
    Steps,
    column_named,
    heading_for,
    meant_by,
    unknown_action_key,
    without_unit,
)
from cardgen.files.spreadsheets.kinds import OF_A_COLLECTION

ROLE, STATION = "role", "station"
NAME = ("name",)
_FIRST_ATTACK: Steps = ("attacks", 1)
_ALL_BUT = 0.85  # A Rule is no slip for a Role, which a sheet can do without.
_UNNUMBERED = re.compile(r"^attack(?![0-9])")


def rule_for(heading: str, conversion: Conversion) -> Rule | None:
    known, bare = conversion.by_heading, plain(without_unit(heading))
    spellings = plain(heading), bare, _UNNUMBERED.sub("attack1", bare)
    return next(filter(None, map(known.get, spellings)), None)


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

    `own` has the heading under which each of the user's own columns can stay, and `passed_over`
    names those that do not say that they are the user's.
    """

    def __init__(self, table: Table, conversion: Conversion, report: Report) -> None:
        self.foreign: dict[Rule, list[int]] = {}
        self.carried: dict[int, Column] = {}
        self.special: dict[str, int] = {}  # Role and Station
        self.own: dict[int, str] = {}
        self.passed_over: dict[str, Place] = {}
        self._table, self._conversion, self._report = table, conversion, report
        self._taken: dict[object, int] = {}
        self._steps: dict[int, list[Steps]] = {}  # what each column that is read fills
        for place, heading in sorted(table.headings.items()):
            self._sort(place, heading)
        for place in sorted(self.own.keys() - self.special.values()):
            if not OWN_HEADING.match(table.headings[place]):
                self._pass_over(place)
        names = (place for place, text in table.headings.items() if _is_name(text, conversion))
        self.of_names = next(names, 0)
        self.read = {*self._steps, *self.special.values()}
        self.of_actions = {
            n for n, each in self._steps.items() if all(to[0] in ACTIONS for to in each)
        }
        if not self.of_names:
            at, message = (
                table.heading_at(min(table.headings)),
                "these headings need one called Name",
            )
            report.error(at, "missing-key", message, "Put it above the models' names.")

    def _sort(self, place: int, heading: str) -> None:
        spelling, rule = heading, rule_for(heading, self._conversion)
        column, is_special = column_for(heading), plain(heading) in (ROLE, STATION)
        if not (rule or is_special) and (not column or column.is_bare):
            # A heading that names no action belongs to the one on its left.
            spelling = f"{heading_for(self._action_before(place) or _FIRST_ATTACK)} {heading}"
            rule, placed = rule_for(spelling, self._conversion), column_for(spelling)
            column = column and placed and placed._replace(is_bare=True)
        if rule:
            if self._is_first(plain(spelling), place):
                self.foreign.setdefault(rule, []).append(place)
                self._steps[place] = [to.steps for to in rule.to]
        elif is_special:
            if self._is_first(plain(heading), place):
                self.special[plain(heading)] = place
                self.own[place] = f"x-{heading}"  # Changing it there would change nothing.
        elif column and self._is_ours(place, column):
            if self._is_first((column.steps, column.part), place):
                self.carried[place], self._steps[place] = column, [column.steps]
        else:
            self._keep(place, heading)

    def _action_before(self, place: int) -> Steps | None:
        before = (to for n, each in reversed(self._steps.items()) if n < place for to in each)
        return next((to[:2] for to in before if to[0] in ACTIONS and len(to) > 2), None)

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
        return not (column.is_bare or column.has_unit) or self._could_hold(place, column)

    def _could_hold(self, place: int, column: Column) -> bool:
        cells = (row.get(place) for row in self._table.rows.values())
        at = self._table.heading_at(place)
        return any(cell and is_filled(cell) and not fault_in(cell, column, at) for cell in cells)

    def _keep(self, place: int, heading: str) -> None:
        """With x- before it, if the new sheet would otherwise take it for one of cardgen's."""
        is_risky = not OWN_HEADING.match(heading) and any(
            each(heading, SHELVED) for each in (column_named, meant_by, unknown_action_key)
        )
        name = f"x-{heading}" if is_risky else heading
        while folded(name) in map(folded, self.own.values()):
            name += " again"
        self.own[place] = name

    def _pass_over(self, place: int) -> None:
        heading, at = self._table.headings[place], self._table.heading_at(place)
        if meant := not column_named(heading, SHELVED) and self._meant_by(place, heading):
            hint = f"Did you mean '{meant}'? If the column is your own, start its heading with x-."
            self._report.error(at, "unknown-key", f"there is no heading {quoted(heading)}", hint)
        else:
            self.passed_over[f"the column {quoted(heading)}"] = at

    def _meant_by(self, place: int, heading: str) -> str | None:
        """A heading that this one nearly is, and that the table lacks."""
        special = [each.capitalize() for each in (ROLE, STATION) if each not in self.special]
        if meant := nearest(heading, special, _ALL_BUT):
            return meant
        filled = {to for each in self._steps.values() for to in each}
        wanted = {
            spelling: rule.heading if any(to.steps not in filled for to in rule.to) else ""
            for rule in self._conversion.rules
            for spelling in (rule.heading, *rule.also)
        }
        action = self._action_before(place)
        for attempt in (heading, *([f"{heading_for(action)} {heading}"] if action else [])):
            if (meant := nearly(attempt, wanted)) is not None:
                return meant
        ours = meant_by(heading, SHELVED) or ""
        column = column_named(ours, SHELVED) if nearly(heading, {ours: ours}) else None
        is_lacking = column and not (column.may_be_total or column.steps in filled)
        return ours if column and is_lacking and self._could_hold(place, column) else None
