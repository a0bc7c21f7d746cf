"""Reading a conversion: which columns it knows, and what it makes of each."""

import os
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics import Place, Report, folded, quoted, refusal, suggestion, whole_file
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.common import built_in_named, read_document
from cardgen.files.formats.conversion_keys import CONVERSION, row_key
from cardgen.files.formats.crew_keys import SHELVED
from cardgen.files.formats.kinds import open_named
from cardgen.files.schema.records import Fields
from cardgen.files.schema.shapes import Value
from cardgen.files.schema.texts import TEXT, Text, Words
from cardgen.files.schema.values import NONE, whole
from cardgen.files.spreadsheets.cell_values import fault_in
from cardgen.files.spreadsheets.cells import NOTHING, Cell
from cardgen.files.spreadsheets.headings import ACTIONS, Column, column_named, meant_by
from cardgen.files.syntax.nodes import Node
from cardgen.rules.pools import LARGEST_MULTIPLIER, MOST_DICE, parse_pool

CONVERSIONS = ("malifaux", "roles")
SAME, OTHER, EMPTY = "same", "other", "empty"  # the words with a meaning in a table
# Only a conversion has these headings. The first three end up in a pool.
MULTIPLIER, DICE, DIE, TRIGGER_NAMES = "multiplier", "dice", "die", "trigger names"
MOST_ATTACKS = 9

_ANY_NUMBER = re.compile(r"(?<=\w )n\b")
_ABOUT_NUMBERS = ("usual", "weights", "prefixes", "suffixes")
_TIMES = whole(1, LARGEST_MULTIPLIER)
_PART_OF_A_POOL = re.compile(r"(.+?)(?:(dice|strength)|diesize|die|skill)")
_TRIGGERS = re.compile(r"(?:attack([1-9]?))?triggers")
PARTS_OF_A_POOL = {
    DICE: whole(0, MOST_DICE),
    DIE: Value(lambda node: parse_pool(f"d{node.text.lstrip('dD')}").skill, "a die", {}),
}

Gives = tuple[tuple[Column, str], ...]  # some of cardgen's columns, each with its text, if any


class Lookup(NamedTuple):
    """One table. `numbers` are in rising order, and `words` are by their `row_key`."""

    numbers: list[tuple[float, Gives]]
    words: dict[float | str, Gives]
    choices: tuple[str, ...]

    def at(self, number: float) -> Gives:
        rows = [gives for least, gives in self.numbers if least <= number]
        gives = rows[-1] if rows else self.numbers[0][1]
        return tuple((to, f"{round(number, 2):g}" if text == SAME else text) for to, text in gives)


@dataclass(frozen=True, eq=False)
class Rule:
    """What one heading becomes. `family` is the heading as written, with any n still in it."""

    heading: str
    family: str
    to: tuple[Column, ...]
    by: Lookup | None = None
    also: tuple[str, ...] = ()
    usual: int | None = None
    weights: tuple[int, ...] = ()
    prefixes: dict[str, Gives] = field(default_factory=dict)
    suffixes: dict[str, Gives] = field(default_factory=dict)
    example: str = ""
    text: str = ""


class Sum(NamedTuple):
    to: Column
    of: tuple[Rule, ...]
    plus: int
    least: float
    most: float


class Conversion(NamedTuple):
    """`by_heading` is by `plain` spelling. `definitions` has its abilities and its triggers."""

    name: str
    rules: tuple[Rule, ...]
    by_heading: dict[str, Rule]
    sums: tuple[Sum, ...]
    definitions: dict[str, list[tuple[str, Node, Place]]]


def plain(heading: str) -> str:
    return folded(heading[:200].rstrip(".: "))


def column_for(heading: str) -> Column | None:
    """As in a collection, but an attack's Triggers is a list of names."""
    if named := _TRIGGERS.fullmatch(plain(heading)):
        steps = "attacks", int(named[1] or 1), TRIGGER_NAMES
        return Column(steps, TEXT, is_bare=named[1] is None)
    return column_named(heading, SHELVED)


def leaves_out(column: Column, text: str) -> bool:
    """Whether a table's `none` means that there is no such attack."""
    is_of_an_action = column.steps[0] in ACTIONS and not isinstance(column.shape, Text | Words)
    return is_of_an_action and folded(text) == NONE


def _part_of_a_pool(heading: str) -> Column | None:
    """As in `Physical dice`. It stands beside the pool, as `physical dice`, until the two meet."""
    if not (named := _PART_OF_A_POOL.fullmatch(folded(heading))):
        return None
    pool = column_named(f"{named[1]}pool", SHELVED) or column_named(named[1], SHELVED)
    if not pool or pool.steps[-1] not in ("pool", "move", "physical", "mental", "close", "ranged"):
        return None
    part = DICE if named[2] else DIE
    return Column((*pool.steps[:-1], f"{pool.steps[-1]} {part}"), PARTS_OF_A_POOL[part])


def built_in_path(name: str) -> Path:
    return bundled("templates") / "conversions" / f"{name}.yaml"


def load_conversion(name: str, disk: Disk, report: Report) -> Conversion:
    """A built-in by name, or a file. Raises `CardgenError` if it has mistakes."""
    if built_in := built_in_named(name, CONVERSIONS):
        return _built_in(built_in)
    if not Path(name).suffix and not os.path.lexists(name):
        hint = suggestion(name, CONVERSIONS, f"Use {', '.join(CONVERSIONS)} or a path.")
        message = f"there is no conversion {quoted(name)}"
        raise refusal(whole_file(name), "unknown-name", message, hint)
    root = open_named(disk.source(Path(name)), "conversion", None, report)
    conversion = _Reader(read_document(root, "conversion", CONVERSION, report), report).read()
    report.raise_errors()
    return conversion


@cache
def _built_in(name: str) -> Conversion:
    return load_conversion(str(built_in_path(name)), Disk(), Report())


class _Reader:
    def __init__(self, fields: Fields, report: Report) -> None:
        self._fields, self._report = fields, report
        self._tables = {name: rows for name, rows, _ in fields.get("tables", ())}
        self._by_heading: dict[str, Rule] = {}
        self._number = 1  # what n stands for

    def read(self) -> Conversion:
        rules: list[Rule] = []
        for self._number in range(1, MOST_ATTACKS + 1):
            errors_before = self._report.errors_met
            for heading, keys, at in self._fields.get("columns", ()):
                if self._number == 1 or _ANY_NUMBER.search(heading):
                    rules.append(self._rule(heading, keys, at))
            if self._report.errors_met > errors_before:
                break  # Every other attack would only repeat the mistake.
        self._number = 1
        sums = (self._sum(*each) for each in self._fields.get("sums", ()))
        return Conversion(
            self._fields.get("name", Path(self._fields.at.source.name).stem),
            tuple(rules),
            self._by_heading,
            tuple(filter(None, sums)),
            {kind: self._fields.get(kind, []) for kind in ("abilities", "triggers")},
        )

    def _numbered(self, heading: str) -> str:
        return _ANY_NUMBER.sub(str(self._number), heading)

    def _rule(self, heading: str, written: Any, at: Place) -> Rule:
        keys = written if isinstance(written, Fields) else Fields(at)
        targets = keys.get("to", ()) if keys is written else written
        to = tuple(filter(None, (self._column(*each) for each in targets)))
        if not targets and keys.sound:
            self._report.error(
                at, "missing-key", "a column needs 'to'", "Name a heading, like Body."
            )
        rule = Rule(
            self._numbered(heading),
            heading,
            to,
            self._lookup(keys, to),
            tuple(self._numbered(each.text) for each in keys.get("also", ())),
            keys.get("usual"),
            tuple(keys.get("weights", ())),
            self._letters(keys.get("prefixes", ()), to),
            self._letters(keys.get("suffixes", ()), to),
            keys.get("example", ""),
            keys.get("text", ""),
        )
        needs_numbers = [key for key in _ABOUT_NUMBERS if key in keys.values]
        if needs_numbers and not (rule.by.numbers if rule.by else keys.given("by")):
            message = f"'{needs_numbers[0]}' needs a table of numbers under 'by'"
            self._report.error(keys.place(needs_numbers[0]), "missing-key", message, "Add one.")
        if rule.weights and not any(rule.weights):
            message = "every weight is 0"
            self._report.error(keys.place("weights"), "out-of-range", message, "Raise one.")
        for spelling in (rule.heading, *rule.also):
            if (first := self._by_heading.setdefault(plain(spelling), rule)) is not rule:
                message = f"{quoted(spelling)} is already a heading of {quoted(first.family)}"
                self._report.error(at, "repeated-key", message, "Remove one.")
        return rule

    def _letters(self, rows: Any, to: tuple[Column, ...]) -> dict[str, Gives]:
        return {folded(letters): self._gives(row, to, at) for letters, row, at in rows}

    def _column(self, written: str, at: Place) -> Column | None:
        heading = self._numbered(written)
        if folded(heading).endswith(MULTIPLIER):
            pool = column_named(f"{folded(heading).removesuffix(MULTIPLIER)}pool", SHELVED)
            if pool:
                return Column((*pool.steps[:-1], MULTIPLIER), _TIMES)
        if column := column_for(heading) or _part_of_a_pool(heading):
            return column._replace(is_bare=False)
        meant = meant_by(heading, SHELVED)
        hint = f"Did you mean '{meant}'?" if meant else "Use one like Body, or Attack 1 pool."
        self._report.error(at, "unknown-key", f"cardgen has no heading {quoted(written)}", hint)
        return None

    def _lookup(self, keys: Fields, to: tuple[Column, ...]) -> Lookup | None:
        rows, at = keys.get("by"), keys.place("by")
        if isinstance(rows, str):
            name = built_in_named(rows, list(self._tables))
            if not name and "tables" not in self._fields.broken:
                hint = suggestion(rows, self._tables) or "Write it under 'tables'."
                self._report.error(at, "unknown-name", f"there is no table {quoted(rows)}", hint)
            rows = self._tables.get(name)
        if rows is None:
            return None
        if not rows:
            hint = "Write it like {1: 2d6, 3: 3d8}."
            self._report.error(at, "missing-key", "this table has no rows", hint)
        given = {row_key(key): self._gives(row, to, place) for key, row, place in rows}
        numbers = {key: each for key, each in given.items() if isinstance(key, float)}
        words = [key for key, _, _ in rows if row_key(key) not in numbers]
        return Lookup(
            [(number, numbers[number]) for number in sorted(numbers)],
            {key: given[key] for key in map(row_key, words)},
            tuple(key for key in words if folded(key) not in (OTHER, EMPTY)),
        )

    def _gives(self, row: Any, to: tuple[Column, ...], at: Place) -> Gives:
        if isinstance(row, str):
            gives = tuple((column, row) for column in to)
        else:
            found = ((self._column(heading, place), text) for heading, text, place in row)
            gives = tuple((column, text) for column, text in found if column)
        gives = tuple((column, "" if text.lower() in NOTHING else text) for column, text in gives)
        for column, text in gives:
            sample = Cell(
                0,
                0,
                ("4" if column.shape is PARTS_OF_A_POOL[DIE] else "1") if text == SAME else text,
            )
            if fault := text and not leaves_out(column, text) and fault_in(sample, column, at):
                self._report.reject(at, fault)
        return gives

    def _sum(self, heading: str, keys: Fields, at: Place) -> Sum | None:
        terms = []
        for text, place in keys.get("of", ()):
            if rule := self._by_heading.get(plain(text)):
                terms.append(rule)
            else:
                message = f"there is no column {quoted(text)} to add"
                self._report.error(place, "unknown-name", message, "Write it under 'columns'.")
        if not (to := self._column(heading, at)) or not terms:
            return None
        self._gives(SAME, (to,), at)
        bounds = keys.get("least", float("-inf")), keys.get("most", float("inf"))
        return Sum(to, tuple(terms), keys.get("plus", 0), *bounds)
