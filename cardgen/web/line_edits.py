"""The form's edits to what a file writes in lines. A line stays a line for as long as it can."""

from collections.abc import Sequence
from typing import Any

from cardgen.diagnostics import NOWHERE, Report, folded
from cardgen.files.editing.edits import set_entries, set_value
from cardgen.files.editing.in_lines import (
    definition_as_line,
    item_as_line,
    spelt_out,
    written_items,
)
from cardgen.files.editing.plain_data import Block, as_list, changed, value_at
from cardgen.files.editing.positions import Data, Step
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.lines.names import is_line, split_name
from cardgen.files.lines.shapes import LineList, LineRecord
from cardgen.files.lines.writing import as_line, belongs_in_a_line
from cardgen.files.schema.shapes import Shape
from cardgen.files.syntax.nodes import nodes_of
from cardgen.web.form import inner_shape, tidied

LINE = "line"  # the edit that gives an action's whole line
LINE_FIELD = "$line"  # where the page finds it, among the action's keys


def is_by_name(data: Data, shape: LineList) -> bool:
    return shape.is_by_name(nodes_of(data, NOWHERE))


def meets_a_line(data: Data, shape: Shape | None, action: str, rest: Sequence[Step]) -> bool:
    """Whether an edit that goes on by `rest` from this value is one for this module."""
    if isinstance(shape, LineRecord):
        return isinstance(data, str) and bool(rest)
    if not isinstance(shape, LineList) or not (rest or action == "add"):
        return False
    items = written_items(data, shape)
    if is_by_name(data, shape) or len(items) > len(as_list(data)) or action == LINE:
        return action != LINE or len(rest) == 1
    # Moving or removing an item of a real list needs no knowledge of lines.
    item = value_at(items, rest[:1] or [max(len(items) - 1, 0)])
    is_lengthened = isinstance(item, str) and action == "add" and bool(rest)
    return is_lengthened or (len(rest) != 1 and spelt_out(item, shape) != item)


def edited(
    text: str, at: list[Step], data: Data, shape: Any, action: str, rest: list[Step], value: Any
) -> str:
    """`data` is what stands `at` that place, and `value` is already as it is to be written."""
    try:
        if isinstance(shape, LineRecord):
            keys = _applied(_sound_keys(data, shape) if data else {}, action, rest, value)
            return set_value(text, at, definition_as_line(keys, shape) or "")
        items, is_mapping = written_items(data, shape), is_by_name(data, shape)
        if not rest:
            new = [*items, _added(value, items, shape, is_mapping)]
        elif len(rest) == 1 and action != LINE:
            new = _applied(items, action, rest, value)
        else:
            new, old = [*items], items[place := int(rest[0])]
            if action == LINE:
                new[place] = _retyped(old, shape, str(value or ""))
            else:
                keys = _applied(_sound_keys(old, shape), action, rest[1:], value)
                new[place] = _rewritten(keys, old, shape, is_mapping)
            if (
                isinstance(data, list)
                and is_by_name(old, shape)
                and is_by_name(item := new[place], shape)
            ):
                return set_entries(text, [*at, place], item)  # type: ignore[arg-type]
    except (IndexError, TypeError, KeyError, ValueError):
        raise UnsafeEdit("That part of the crew is not there any more.") from None
    if is_mapping and all(is_by_name(each, shape) for each in new):
        pairs = [pair for each in new for pair in each.items()]  # type: ignore[union-attr]
        if len({folded(key) for key, _ in pairs}) == len(pairs):
            return _with_entries(text, at, data, dict(pairs))
    return set_value(text, at, new or None)


def _with_entries(text: str, at: list[Step], old: Any, wanted: dict[str, Data]) -> str:
    """A special that is only a name has no value, which elsewhere means that it is to go."""
    for name in old.keys() - wanted.keys():
        text = set_value(text, [*at, name], "") if old[name] is None else text
    kept = {name: old.get(name, "") if each is None else each for name, each in wanted.items()}
    return set_entries(text, at, kept)


def line_of(item: Data, shape: LineList) -> str:
    """An action for the form's box: as it was typed, if it is all in a line."""
    record, keys = shape.record, tidied([item], shape)[0]
    if not isinstance(keys, dict):
        return ""
    if isinstance(item, dict) and is_by_name(item, shape):
        (name, line), *beside = item.items()
        if isinstance(line, str) and not any(belongs_in_a_line(*n, record) for n in beside):
            return f"{name}: {line}".removesuffix(": ")
    return f"{keys.get('name') or ''}: {as_line(keys, record).phrases}".removesuffix(": ")


def _sound_keys(data: Data, shape: LineList | LineRecord) -> Any:
    keys = spelt_out(data, shape, report := Report())
    if report.diagnostics:  # Writing it again would lose the phrase that could not be read.
        raise UnsafeEdit(f"Mend its line first: {report.diagnostics[0].message}.")
    return keys if isinstance(keys, dict) else {"name": keys}


def _applied(data: Any, action: str, path: list[Step], value: Any) -> Any:
    if action == "add":
        return changed(data, path, lambda items: [*as_list(items), value])
    if action not in ("copy", "move"):
        data = changed(data, path, lambda _: None if action == "remove" else value)
        return (
            data
            if value_at(data, path[:-1]) or len(path) < 2
            else _applied(data, "remove", path[:-1], None)
        )
    items, place = [*as_list(value_at(data, path[:-1]))], int(path[-1])
    item = items[place] if action == "copy" else items.pop(place)
    items.insert(place if action == "copy" else max(place + int(value), 0), item)
    return changed(data, path[:-1], lambda _: items)


def _added(keys: Any, items: list[Data], shape: LineList, is_mapping: bool) -> Data:
    if not isinstance(keys, dict):
        return keys  # type: ignore[no-any-return]
    taken = {
        folded(str(each.get("name"))) for each in tidied(items, shape) if isinstance(each, dict)
    }
    name, number = keys.get("name"), 1
    while is_mapping and folded(str(keys.get("name"))) in taken:
        keys = keys | {"name": f"{name} {(number := number + 1)}"}
    return item_as_line(keys, shape)


def _rewritten(keys: dict[str, Any], old: Data, shape: LineList, is_mapping: bool) -> Data:
    """What stood beside the line stays there. A mapping by name has no room for more."""
    line, *beside = old.items() if isinstance(old, dict) else [("", "")]
    outside = {inner_shape(shape.record, key)[0] for key, _ in beside}
    apart = {
        key: each for key, each in keys.items() if inner_shape(shape.record, key)[0] in outside
    }
    new = item_as_line({key: keys[key] for key in keys if key not in apart}, shape)
    if not is_mapping and "wins" in shape.record.keys:
        return keys
    if is_mapping and (len(new) > 1 or isinstance(line[1], dict)) and keys.get("name"):
        by_name: Data = {keys["name"]: {key: keys[key] for key in keys if key != "name"}}
        return by_name if is_by_name(by_name, shape) else keys
    return Block(new | apart)


def _retyped(old: Data, shape: LineList, typed: str) -> Data:
    """It keeps its rules text, and its name too if the line has none."""
    record, keys = shape.record, spelt_out(old, shape)
    keys = keys if isinstance(keys, dict) else {"name": keys}
    name = str(value_at(keys, ["name"]) or "Unnamed")
    alone = (name, typed) if is_line(typed, record) else (typed.strip() or name, "")
    name, line = split_name(typed, record, must_be_line=True) or alone
    kept = {
        key: value
        for key, value in keys.items()
        if folded(key) != "name"
        and not belongs_in_a_line(record.name_of(key) or key, value, record)
    }
    item = {name: line.strip()} | kept
    return Block(item) if is_by_name(item, shape) else {"name": name} | kept
