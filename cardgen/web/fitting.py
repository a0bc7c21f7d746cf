"""Keeping values of the wrong shape from the form, which can draw only what is declared."""

from typing import Any

from cardgen.files.schema.records import Named, Record
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.files.schema.texts import Words


def fitted(value: Any, shape: Shape) -> Any:
    """A tidied value, with `None` for each misfit. The text keeps it, and its problem is listed."""
    if isinstance(shape, Either):
        return fitted(value, shape.long if isinstance(value, dict) else shape.short)
    if isinstance(shape, Record):
        if not isinstance(value, dict):
            return None
        known = (name for name in value if name in shape.keys)
        return {name: fitted(value[name], shape.keys[name].shape) for name in known}
    if isinstance(shape, Named):
        if not isinstance(value, dict):
            return None
        return {name: fitted(each, shape.value) for name, each in value.items()}
    if isinstance(shape, ListOf):
        # A misfit keeps its place, since edits find an item by its number.
        return [fitted(item, shape.item) for item in value] if isinstance(value, list) else None
    if isinstance(shape, Words):
        return value if isinstance(value, list) else None
    return None if isinstance(value, dict | list) else value
