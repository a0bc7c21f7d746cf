"""A collection's data as tables, with a column for each value."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.files.lines.shapes import LineList
from cardgen.files.lines.writing import as_cell
from cardgen.files.schema.records import Record
from cardgen.files.spreadsheets.headings import (
    EXTRA_COST,
    SHORT_KEYS,
    Steps,
    all_steps,
    heading_for,
)
from cardgen.files.spreadsheets.kinds import BY_NAME, FIRST_HEADINGS, IN_LINES, TABLES
from cardgen.files.spreadsheets.lists import as_list

Value = str | int | float

# Columns are in the order that the format declares its keys, but for these.
_FIRST = ("name", "faction", "leader", "keywords", "owned", "pool", "range", "type", "reach")
_LAST = ("attacks", "specials", "triggers", "portrait", "text")


class FlatTable(NamedTuple):
    """`own` are the headings of the user's own columns, which come last in each row."""

    kind: str
    columns: list[Steps]
    rows: list[list[Value]]
    own: Sequence[str] = ()

    @property
    def headings(self) -> list[str]:
        first = FIRST_HEADINGS.get(self.kind, "Name")
        others = (
            EXTRA_COST if (self.kind, steps) == ("models", ("cost",)) else heading_for(steps)
            for steps in self.columns[1:]
        )
        return [first, *others, *self.own]

    def with_own(self, cells: Sequence[Mapping[str, str]]) -> "FlatTable":
        """`cells` has each row's, by heading."""
        own = [*{heading: None for row in cells for heading in row}]
        rows = [
            [*row, *(_as_value(more.get(heading, "")) for heading in own)]
            for row, more in zip(self.rows, cells, strict=True)
        ]
        return self._replace(rows=rows, own=own)


def _as_value(text: str) -> Value:
    """A whole number stays one, so that its column can still be sorted and added up."""
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text


def tables_of(collection: dict[str, Any], more_columns: Sequence[Steps] = ()) -> list[FlatTable]:
    """The models come first, with `more_columns` even if they are empty."""
    tables = [_table("models", collection["models"], more_columns)]
    for kind in BY_NAME:
        if named := collection.get(kind):
            entries = [
                {"name": name, **(keys if isinstance(keys, dict) else {"removed": bool(keys)})}
                for name, keys in named.items()
            ]
            if kind in IN_LINES:
                entries = [as_cell(each, TABLES[kind]) for each in entries]
            tables.append(_table(kind, entries))
    settings = {**collection, **collection.get("print", {})}
    for key in ("kind", "format", "models", "print", *BY_NAME):
        settings.pop(key, None)
    if isinstance(emblem := settings.get("emblem"), dict):
        settings["emblem"] = emblem["file"]
        if "focus" in emblem:
            settings["emblem focus"] = emblem["focus"]
    rows = [{"name": key, "value": value} for key, value in settings.items()]
    return [*tables, _table("settings", rows)] if rows else tables


def _table(
    kind: str, entries: Iterable[dict[str, Any]], more_columns: Sequence[Steps] = ()
) -> FlatTable:
    rows = [dict(_cells(_with_lines(entry, TABLES[kind]), ())) for entry in entries]
    columns = _in_order({steps for row in (*rows, more_columns) for steps in row}, TABLES[kind])
    return FlatTable(kind, columns, [[row.get(steps, "") for steps in columns] for row in rows])


def _with_lines(entry: dict[str, Any], record: Record) -> dict[str, Any]:
    """Each action's line is in the cell of its name. A semicolon marks a trigger's name."""
    lists = {}
    for key, items in entry.items():
        if isinstance(shape := record.keys[key].shape, LineList):
            inner = shape.record
            named = (
                n if isinstance(n, dict) else {"name": f"; {n}" if key == "triggers" else n}
                for n in items
            )
            lists[key] = [_with_lines(as_cell(each, inner), inner) for each in named]
    return entry | lists


def _in_order(columns: Iterable[Steps], record: Record) -> list[Steps]:
    declared = [*all_steps(record)]

    def rank(steps: Steps) -> list[tuple[int, int]]:
        general = tuple(1 if isinstance(step, int) else step for step in steps)
        ranks = []
        for depth, step in enumerate(steps, 1):
            usual = next(n for n, each in enumerate(declared) if each[:depth] == general[:depth])
            ranks.append(
                ((step in _LAST) - (step in _FIRST), step if isinstance(step, int) else usual)
            )
        return ranks

    return sorted(columns, key=rank)


def _cells(value: Any, steps: Steps) -> Iterator[tuple[Steps, Value]]:
    key = steps[-1] if steps else ""
    if isinstance(value, dict) and key == "move":
        yield steps, ", ".join(f"{name} {pool}" for name, pool in value.items())
    elif isinstance(value, dict):
        for name, each in value.items():
            # A track's hit points and a picture's file share a column with the short forms.
            yield from _cells(each, steps if name == SHORT_KEYS.get(str(key)) else (*steps, name))
    elif key in ("attacks", "specials", "triggers"):
        for number, each in enumerate(value, 1):
            yield from _cells(each, (*steps, number))
    elif isinstance(value, list):
        yield steps, as_list(value)
    else:
        yield steps, ("yes" if value else "no") if isinstance(value, bool) else value
