"""A crew or collection as plain data: every key by its own name, and nothing worked out."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.diagnostics import BadValue, Report
from cardgen.files.disk import beside, path_from
from cardgen.files.formats.common import built_in_named
from cardgen.files.formats.rulesets import RULESETS
from cardgen.files.formats.themes import THEMES
from cardgen.files.lines.shapes import LineRecord
from cardgen.files.schema.records import Named, Record, entries
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.files.schema.texts import NAME, WORDS, Text, Words
from cardgen.files.schema.values import BASE, COLOUR, respelt_pool
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar
from cardgen.rules.pools import Pool

# The keys that hold a path, each with the names that it may hold instead.
_PATHS = {
    "portrait": (),
    "emblem": (),
    "file": (),
    "campaign": (),
    "rules": RULESETS,
    "theme": THEMES,
}


class AsData:
    """Paths are rewritten for a file in `folder`. A key that was left empty holds `None`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.own_keys: dict[str, None] = {}  # those that start with x-, which are left out

    def of(self, node: Node, shape: Shape, key: str = "") -> Any:
        if shape.is_unset(node):
            return None
        if isinstance(shape, LineRecord):
            node = shape.spelt_out(node, Report())
        if isinstance(shape, Either):
            return self.of(node, shape.long if isinstance(node, Keys) else shape.short, key)
        if isinstance(node, Keys) and isinstance(shape, Record | Named):
            return self._keys(node, shape)
        if isinstance(shape, ListOf):
            return [self.of(each, shape.item) for each in shape.items(node, Report())]
        with suppress(BadValue):
            return self._value(node, shape, key)
        return node.text if isinstance(node, Scalar) else None

    def _keys(self, node: Keys, shape: Record | Named) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, value in entries(node, Report()):
            if isinstance(shape, Named) and not key.text.startswith("x-"):
                data[key.text] = self.of(value, shape.value) or {}
            elif isinstance(shape, Record) and (name := shape.name_of(key.text)):
                data[name] = self.of(value, shape.keys[name].shape, name)
            else:
                self.own_keys[key.text] = None
        return data

    def _value(self, node: Node, shape: Shape, key: str) -> Any:
        if isinstance(shape, Words):
            return [word.text for word in WORDS.read(node, Report())]
        value = shape.read(node, Report())
        if key in _PATHS and not built_in_named(value, _PATHS[key]):
            return path_from(self._folder, beside(node, value))
        if isinstance(shape, Text):
            return value if isinstance(value, str) else NAME.read(node, Report())
        if isinstance(value, bool):
            return str(value).lower()
        parts = node.children if isinstance(node, Items) else [node]
        text = " ".join(each.text for each in parts if isinstance(each, Scalar)).strip("“”‘’ ")
        if isinstance(value, Pool):
            return respelt_pool(text)
        if isinstance(value, float) and shape is not BASE:  # Inches need no unit; a base does.
            return f"{value:g}"
        return str(value) if isinstance(value, int | str) else text


def without_empty_keys(data: Any) -> Any:
    if isinstance(data, dict):
        return {
            key: without_empty_keys(each) for key, each in data.items() if each not in (None, [])
        }
    return list(map(without_empty_keys, data)) if isinstance(data, list) else data


def typed(data: Any, shape: Shape) -> Any:
    """With real numbers, and true and false, for a format that tells them from text."""
    if isinstance(shape, Either):
        return typed(data, shape.long if isinstance(data, dict) else shape.short)
    if isinstance(shape, ListOf):
        return [typed(each, shape.item) for each in data]
    if isinstance(shape, Record):
        return {key: typed(each, shape.keys[key].shape) for key, each in data.items()}
    if isinstance(shape, Named):
        return {key: typed(each, shape.value) for key, each in data.items()}
    if isinstance(shape, Text | Words) or not isinstance(data, str):
        return data
    if re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", data) and shape is not COLOUR:
        return float(data) if "." in data else int(data)
    return {"true": True, "false": False}.get(data, data)
