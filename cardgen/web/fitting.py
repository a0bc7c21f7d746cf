"""Keeping values of the wrong shape from the form, which can draw only what is declared."""

from typing import Any

from cardgen.files.editing.positions import Data
from cardgen.files.schema.records import Named, Record
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.files.schema.texts import Words
from cardgen.web.form import tidied, words_in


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


def would_be_lost(data: Data, shape: Shape | None, is_replaced: bool) -> bool:
    """Whether it holds a misfit that an edit would drop, by going through it or by replacing it.

    A box that holds one value may be typed over. A list that the form writes whole may not.
    """
    if not (data and shape):
        return False
    if not is_replaced:
        may_be_lost = not isinstance(data, dict) and data != "none"
        return may_be_lost and fitted(tidied(data, shape), shape) is None
    if isinstance(shape, Words):
        return not all(isinstance(each, str | None) for each in words_in(data))
    if isinstance(shape, Either) and isinstance(shape.long, Named):
        parts = data.values() if isinstance(data, dict) else [data]
        return any(each and not isinstance(each, str) for each in parts)
    return False
