"""Plain data between its lines and its keys, as a YAML file writes them."""

from typing import Any

from cardgen.diagnostics import NOWHERE, Report, folded
from cardgen.files.editing.plain_data import Block
from cardgen.files.editing.positions import Data
from cardgen.files.lines.shapes import LineList, LineRecord
from cardgen.files.lines.writing import as_line
from cardgen.files.schema.records import Named, Record
from cardgen.files.schema.shapes import ListOf, Shape
from cardgen.files.syntax.nodes import as_plain, nodes_of


def written_items(data: Data, shape: LineList) -> list[Data]:
    """A stray dash keeps its place, since edits find an item by its number."""
    if isinstance(data, list):
        return data
    return list(map(as_plain, shape.as_written(nodes_of(data, NOWHERE), Report())))


def spelt_out(data: Data, shape: LineList | LineRecord, report: Report | None = None) -> Any:
    """The keys of one item or definition, if it is a line."""
    node = nodes_of(data, NOWHERE)
    found = shape.spelt_out(node, report or Report()) if data else node
    return data if found is node else as_plain(found)


def item_as_line(keys: dict[str, Any], shape: LineList) -> dict[str, Any]:
    """`Name: phrases`, with any other keys beside it. If that cannot be, just the keys."""
    line, beside = as_line(keys, shape.record)
    if not isinstance(name := beside.get("name"), str) or name in beside:
        return keys
    item = {name: line} | {key: value for key, value in beside.items() if key != "name"}
    return item if shape.is_by_name(nodes_of(item, NOWHERE)) else keys


def are_entries(items: list[Any]) -> bool:
    """Whether one mapping could hold them all, each under its name."""
    is_each_one = all(isinstance(each, dict) and len(each) == 1 for each in items)
    names = {folded(name) for each in items for name in each} if is_each_one else set()
    return len(names - {"name"}) == len(items) > 0


def in_lines(data: Any, shape: Shape) -> Any:
    """A whole file's data, with a line for everything that one can hold."""
    if isinstance(shape, LineList):
        items = [item_as_line(n, shape) if isinstance(n, dict) else {n: ""} for n in data]
        lines = [each for each in items if "name" not in each and next(iter(each.values()))]
        if lines and are_entries(items):
            return Block({name: line or None for each in items for name, line in each.items()})
        return [new if new in lines else old for new, old in zip(items, data, strict=True)]
    if isinstance(shape, ListOf):
        return [in_lines(each, shape.item) for each in data]
    if isinstance(shape, Named) and isinstance(shape.value, LineRecord):
        record = shape.value
        return Block({name: definition_as_line(keys, record) for name, keys in data.items()})
    if isinstance(shape, Record):
        return {key: in_lines(each, shape.keys[key].shape) for key, each in data.items()}
    return data


def definition_as_line(keys: dict[str, Any], record: LineRecord) -> Any:
    """One with no rule yet is left empty, for a line to be typed there."""
    line, beside = as_line(keys, record)
    if keys == {"text": ""}:
        return ""
    return line if line and not beside else keys
