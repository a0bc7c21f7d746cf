"""One row as a model: its role, then the other game's cells, then any in cardgen's own terms."""

import re
from contextlib import suppress

from cardgen.converting.abilities import AbilityConverter
from cardgen.converting.card_numbers import is_date, read_number
from cardgen.converting.columns import ROLE, STATION, SortedColumns
from cardgen.converting.conversions import (
    EMPTY,
    MULTIPLIER,
    OTHER,
    TRIGGER_NAMES,
    Conversion,
    Gives,
    Lookup,
    Rule,
    leaves_out,
)
from cardgen.converting.drafts import Draft, words
from cardgen.converting.fitting import fit
from cardgen.converting.looking_up import assuming, look_up, word_row
from cardgen.converting.notes import Notes
from cardgen.converting.roles import STATIONS, role_model, role_names
from cardgen.converting.triggers import TriggerConverter
from cardgen.converting.typed_lines import take_line
from cardgen.diagnostics import (
    BadValue,
    Place,
    Report,
    choose,
    folded,
    quoted,
    suggestion,
)
from cardgen.files.lines.reading import report_given_twice
from cardgen.files.schema.values import NONE
from cardgen.files.spreadsheets.cell_values import is_error, is_unticked, value_of
from cardgen.files.spreadsheets.cells import Cell
from cardgen.files.spreadsheets.finding import Row, Table
from cardgen.files.spreadsheets.headings import ACTIONS, Column, Steps
from cardgen.files.syntax.nodes import Items, Node, Scalar, Unreadable, word
from cardgen.rules.pools import parse_pool
from cardgen.rules.ruleset import Ruleset

USUAL_STATION, LEADER, TOTEM = "Minion", "Master", "Totem"
_ABILITIES: Steps = ("abilities",)
_NEEDED = ("body", "mind", "move", "physical", "mental", "pool")
_A_DATE = BadValue(
    "bad-cell",
    "the spreadsheet has turned this cell into a date, as it does with 2/3/5 or 4/6",
    "Format the column as text and type it again, or start from 'cardgen new --from'.",
)


class RowConverter:
    """Converts the rows of one table. A row is given with only its filled cells."""

    def __init__(
        self,
        table: Table,
        columns: SortedColumns,
        conversion: Conversion,
        rules: Ruleset,
        abilities: AbilityConverter,
        triggers: TriggerConverter,
        notes: Notes,
        report: Report,
    ) -> None:
        self._table, self._columns, self._conversion = table, columns, conversion
        self._rules, self._abilities, self._notes, self._report = rules, abilities, notes, report
        self._draft, self._number, self._triggers = Draft(), 0, triggers
        self._left_out: set[Steps] = set()  # the actions that a table says `none` to
        self._numbers: dict[Rule, tuple[float, Place]] = {}  # for the sums
        self._prefixed: dict[Steps, str] = {}  # what the letters before numbers have given

    def model(self, number: int, row: Row, goes_on: bool = False) -> Draft | None:
        """A row that `goes_on` only adds actions to the one above. `None` for an unknown role."""
        self._draft, self._number, self._numbers, self._prefixed = Draft(), number, {}, {}
        self._left_out = set()
        station = self._station(row)
        if not self._start_from_role(row, station):
            return None
        from_role = dict(self._draft.values)
        given = set()
        for rule in self._conversion.rules:
            if cell := next(
                (row[n] for n in self._columns.foreign.get(rule, ()) if n in row), None
            ):
                self._convert(rule, cell)
                given.add(rule)
        self._carry(row)
        for rule in self._conversion.rules:
            if rule not in given and rule.to and (rule.to[0].steps[0] in ACTIONS or not goes_on):
                self._assume(rule, from_role)
        self._add_up(given)
        self._finish(row, station, from_role)
        return self._draft

    def _at(self, cell: Cell) -> Place:
        return Place(self._table.sheet, cell.row, cell.column)

    def _station(self, row: Row) -> str:
        """A card may print more beside it, like Minion (3) or Henchman, Totem."""
        if not (cell := row.get(self._columns.special.get(STATION, 0))):
            return ""
        known, said = (*reversed(STATIONS), TOTEM), re.findall(r"\w+", cell.text.casefold())
        if station := next((each for each in known if each.casefold() in said), ""):
            return station
        message, hint = f"there is no station {quoted(cell.text)}", suggestion(cell.text, known)
        if self._columns.special.get(ROLE) in row:
            self._report.error(self._at(cell), "bad-choice", message, hint)
        else:
            self._notes.add(STATION, self._at(cell), f"{message}, so it is passed over", hint)
        return ""

    def _start_from_role(self, row: Row, station: str) -> bool:
        if not (cell := row.get(self._columns.special.get(ROLE, 0))):
            return True
        try:
            role = choose(cell.text, role_names(), ROLE)
        except BadValue as bad:
            self._report.reject(self._at(cell), bad)
            return False
        if station == TOTEM:
            message = f"a role has no {TOTEM}, so this one is a {USUAL_STATION}"
            self._notes.add(TOTEM, self._at(cell), message)
        data = role_model(role, station if station in STATIONS else USUAL_STATION, self._rules)
        self._draft.start_from({**data, "name": None}, self._at(cell))
        return True

    def _give(self, gives: Gives, at: Place) -> None:
        for column, text in gives:
            if leaves_out(column, text):
                self._left_out.add(column.steps[:2])
            elif text:
                self._put(column, value_of(Cell(at.line, at.column, text), column, at))

    def _value(self, cell: Cell, column: Column) -> Node:
        """A comma may be part of any name but a condition's."""
        known = {_ABILITIES: self._abilities.knows, ("specials",): _never, ("keywords",): _never}
        node = value_of(cell, column, self._at(cell), known.get(column.steps, bool))
        if column.steps[-1] == TRIGGER_NAMES and type(node) is Scalar:
            return self._triggers.listed(node)
        return node

    def _put(self, column: Column, node: Node, is_typed: bool = False) -> None:
        """A list may take several columns, which add up. A role's own list is replaced."""
        old = self._draft.values.get(column.steps)
        is_roles = old and old.column == self._columns.special.get(ROLE)
        if isinstance(old, Items) and isinstance(node, Items) and not is_roles:
            node = words(old.children + node.children, old)
        if is_typed or column.steps not in self._draft.typed:
            self._draft.put(column.steps, node, is_typed)

    def _refuse(self, rule: Rule, at: Place, reason: BadValue) -> None:
        """The stand-ins keep its values from being reported again, as missing."""
        self._report.reject(at, reason)
        for column in rule.to:
            self._put(column, Unreadable(at, reason))

    def _convert(self, rule: Rule, cell: Cell) -> None:
        at = self._at(cell)
        gives = word_row(cell.text, rule.by, self._conversion) if rule.by else None
        if not gives and take_line(self._draft, cell, rule.to[0], at, self._report):
            return None
        if not rule.by or is_error(cell) or cell.trouble not in ("", "date"):
            for column in rule.to:
                if isinstance(node := self._value(cell, column), Unreadable):
                    return self._refuse(rule, at, node.reason)
                self._put(column, node)
            if (number := read_number(cell.text, ()).number) is not None:
                self._numbers[rule] = number, at
        elif is_date(cell, bool(rule.weights)):
            self._refuse(rule, at, _A_DATE)
        elif gives:
            self._give(gives, at)
        elif re.search(r"(?<![a-z])d ?[0-9]", cell.text, re.IGNORECASE) and not rule.weights:
            for column in rule.to:
                self._put(column, value_of(cell, column, at), is_typed=True)
        else:
            self._look_up(rule, rule.by, cell)
        return None

    def _look_up(self, rule: Rule, table: Lookup, cell: Cell) -> None:
        at = self._at(cell)
        said = f"{quoted(cell.text)} under {self._table.headings.get(cell.column, rule.heading)}"
        try:
            found = look_up(cell, rule, table, self._conversion, self._prefixed)
        except BadValue as bad:
            return self._refuse(rule, at, BadValue(bad.code, f"{said} {bad.message}", bad.hint))
        if found.doubt:
            self._notes.add((rule.family, OTHER), at, f"{said} {found.doubt}")
        if found.number is not None:
            self._numbers[rule] = found.number, at
        self._prefixed |= {column.steps: text for column, text in found.prefixed}
        return self._give(found.gives, at)

    def _carry(self, row: Row) -> None:
        for place, column in self._columns.carried.items():
            cell = row.get(place)
            if not cell or is_unticked(cell, column):
                continue
            if not take_line(self._draft, cell, column, self._at(cell), self._report):
                if column.steps in self._draft.in_lines:
                    report_given_twice(str(column.steps[-1]), self._at(cell), self._report)
                if column.steps[-1] == "pool":  # It beats the converted damage too.
                    self._draft.drop((*column.steps[:-1], MULTIPLIER))
                if column.steps not in self._draft.typed and column.steps != _ABILITIES:
                    self._draft.values.pop(column.steps, None)
                is_typed = column.steps[-1] != TRIGGER_NAMES
                self._put(column, self._value(cell, column), is_typed)

    def _assume(self, rule: Rule, from_role: dict[Steps, Node]) -> None:
        """For an empty cell, unless the role or another column has filled the gap."""
        draft, steps, places = self._draft, rule.to[0].steps, self._columns.foreign.get(rule)
        if steps[0] in ACTIONS:
            is_settled = (*steps[:2], "pool") in from_role or (
                (*steps[:2], "pool") in draft.typed and steps[-1] == MULTIPLIER
            )
            if is_settled or not draft.has(steps[:2]):
                return
        elif from_role:
            return
        if draft.has(steps) or not rule.by or self._needs_no(steps):
            return
        at = Place(self._table.sheet, self._number, places[0] if places else self._columns.of_names)
        lack = f"{rule.heading} is empty" if places else f"there is no column {rule.heading}"
        if places and (gives := rule.by.words.get(EMPTY)):
            if assumed := assuming(lack, gives):
                self._notes.add((rule.family, EMPTY), at, assumed)
            self._give(gives, at)
        elif rule.usual is not None:
            self._notes.add((rule.family, EMPTY), at, f"{lack}, so it is read as {rule.usual}")
            self._numbers[rule] = rule.usual, at
            self._give(rule.by.at(rule.usual), at)
        elif places and steps[0] not in ACTIONS and str(steps[-1]).split()[0] in _NEEDED:
            hint = "Fill it in, or give the model a Role."
            self._refuse(rule, at, BadValue("missing-key", lack, hint))

    def _needs_no(self, steps: Steps) -> bool:
        if steps[0] in ("body", "mind"):
            return self._draft.has(("minions",)) or self._draft.has(("swarm",))
        return str(steps[-1]).startswith("mental") and folded(self._draft.text("mind")) == NONE

    def _add_up(self, given: set[Rule]) -> None:
        for total in self._conversion.sums:
            first, steps = total.of[0], total.to.steps
            if self._draft.has(steps) and first not in given:
                continue
            known = [self._numbers[rule][0] if rule in self._numbers else None for rule in total.of]
            terms = [r.usual if n is None else n for r, n in zip(total.of, known, strict=True)]
            if known[0] is None and (typed := self._draft.text(*first.to[0].steps)).isdecimal():
                terms[0] = float(typed[:9])
            if None in terms or not self._draft.has(first.to[0].steps):
                continue
            result = min(max(sum(filter(None, terms)) + total.plus, total.least), total.most)
            at = self._draft.values.get(first.to[0].steps, Place(self._table.sheet, self._number))
            self._give(((total.to, str(round(result))),), at)

    def _finish(self, row: Row, station: str, from_role: dict[Steps, Node]) -> None:
        draft = self._draft
        for steps in [*draft.typed]:
            with suppress(BadValue):  # A pool that is kept keeps its own multiplier.
                if steps[-1] == "pool" and parse_pool(draft.text(*steps)).multiplier > 1:
                    draft.drop((*steps[:-1], MULTIPLIER))
        listing = draft.values.get(_ABILITIES)
        if isinstance(listing, Items) and listing is not from_role.get(_ABILITIES):
            draft.values[_ABILITIES] = words(self._abilities.converted(listing.children), listing)
        if station == LEADER:
            at = self._at(row[self._columns.special[STATION]])
            draft.values.setdefault(("leader",), word("yes", at))
        most = {total.to.steps: total.most for total in self._conversion.sums}
        for action in self._left_out:
            draft.leave_out(action)
        fit(draft, self._rules, self._notes, most)
        for action in (*draft.actions("attacks"), *draft.actions("specials")):
            self._triggers.convert(draft, action, self._notes)


def _never(_: str) -> bool:
    return False
