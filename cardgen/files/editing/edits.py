"""Changing one thing in a YAML text and leaving every other byte, comments included, as it was.

Each edit is made twice: to the text, and to the plain data. If the new text does not read as
the new data, as when an anchor would carry the change elsewhere, the edit is refused.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import yaml

from cardgen.diagnostics import CardgenError, folded
from cardgen.files.editing.plain_data import as_words, changed, differences, value_at
from cardgen.files.editing.positions import Data, Extent, Step, positions_of
from cardgen.files.editing.splicing import Splicer, UnsafeEdit, unsafe_because

_JSON_WORD = re.compile(r"true|false|null|-?(0|[1-9]\d*)(\.\d+)?", re.ASCII)


def editable(text: str) -> Extent:
    try:
        root = positions_of(text)
    except (yaml.YAMLError, CardgenError):
        raise UnsafeEdit(
            "It has a YAML mistake or a repeated key, which only you can mend."
        ) from None
    if root.kind != "keys":
        raise UnsafeEdit("It is not made of 'key: value' lines.")
    return root


def set_value(text: str, path: Sequence[Step], value: Data) -> str:
    """`None` removes the key or item. An index one past the end adds an item."""
    for steps, part in list(differences(value_at(editable(text).value, path), value, path)):
        text = _set_one(text, steps, part)
    return text


def set_in_yaml_or_json(text: str, path: Sequence[Step], value: Any, suffix: str) -> str:
    """As `set_value`, for a value with real numbers. JSON has no comments, and is written anew."""
    with suppress(json.JSONDecodeError):
        if suffix.lower() == ".json" and editable(text):
            data = changed(json.loads(text), path, lambda _: value)
            return f"{json.dumps(data, indent=2, ensure_ascii=False)}\n"
    return set_value(text, path, as_words(value))


def fit_for(name: str, text: str) -> str:
    """Edits are spelt as YAML. For a JSON file their words are put in quotes, and nothing moves."""
    if not name.lower().endswith(".json"):
        return text
    for each in reversed(list(_scalars_in(editable(text)))):
        typed = text[each.start : each.end]
        if not (typed.startswith('"') or _JSON_WORD.fullmatch(typed)):
            text = (
                text[: each.start] + json.dumps(each.value, ensure_ascii=False) + text[each.end :]
            )
    try:
        json.loads(text)
    except json.JSONDecodeError:
        raise unsafe_because("it would not be sound JSON") from None
    return text


def _scalars_in(extent: Extent) -> Iterator[Extent]:
    if extent.kind == "scalar":
        yield extent
    for child in extent.children:
        yield from _scalars_in(child)


def reworded(text: str, change: Callable[[Data], Data]) -> str:
    """For a change to many words and keys at once, which adds and removes none."""
    return _edited(text, [], change, lambda editor, root: editor.reworded(root, change(root.value)))


def _set_one(text: str, path: Sequence[Step], value: Data) -> str:
    return _edited(text, path, lambda _: value, lambda editor, root: editor.set(root, path, value))


def set_entries(text: str, path: Sequence[Step], wanted: dict[str, Data]) -> str:
    """As `set_value`, but a renamed entry keeps its place, and a moved one its comments."""
    root = editable(text)
    old = value_at(root.value, path)
    if isinstance(old, dict) and len(old) == len(wanted):
        renamed = {was: now for was, now in zip(old, wanted, strict=True) if was != now}
        is_moved = old.keys() == wanted.keys()
        if len(renamed) == 1 or (renamed and is_moved):
            sources = (
                {key: key for key in wanted} if is_moved else dict(zip(wanted, old, strict=True))
            )
            same = changed(
                root.value, path, lambda _: {new: old[was] for new, was in sources.items()}
            )
            with suppress(UnsafeEdit):
                new_text = Splicer(text).rekeyed(root, path, sources)
                text = new_text if _gist(editable(new_text).value) == _gist(same) else text
    return set_value(text, path, wanted or None)


def copy_item(text: str, path: Sequence[Step], index: int) -> str:
    def copied(items: Any) -> Data:
        return [*items[: index + 1], *items[index:]]

    return _edited(text, path, copied, lambda editor, root: editor.reorder(root, path, copied))


def move_item(text: str, path: Sequence[Step], index: int, to: int) -> str:
    def moved(items: Any) -> Data:
        others = [*items[:index], *items[index + 1 :]]
        return [*others[:to], items[index], *others[to:]]

    return _edited(text, path, moved, lambda editor, root: editor.reorder(root, path, moved))


def _edited(
    text: str,
    path: Sequence[Step],
    change: Callable[[Data], Data],
    rewrite: Callable[[Splicer, Extent], str],
) -> str:
    root = editable(text)
    try:
        wanted = changed(root.value, path, change)
    except (IndexError, TypeError, KeyError):
        raise UnsafeEdit("That part of the crew is not there any more.") from None
    if _gist(wanted) == _gist(root.value):
        return text
    new_text = rewrite(Splicer(text), root)
    try:
        is_faithful = _gist(editable(new_text).value) == _gist(wanted)
    except UnsafeEdit:
        is_faithful = False
    if not is_faithful:
        cause = (
            "other parts of the file share it through an anchor"
            if "*" in text
            else "of how it is written"
        )
        raise unsafe_because(cause)
    return new_text


def _gist(data: Data) -> object:
    """What the data means: a key left empty is no key, and spacing within a line does not count."""
    if isinstance(data, dict):
        gists = {folded(key): _gist(value) for key, value in data.items()}
        return {key: gist for key, gist in gists.items() if gist is not None} or None
    if isinstance(data, list):
        return list(map(_gist, data))
    return None if data is None else [line.split() for line in data.strip().split("\n")]
