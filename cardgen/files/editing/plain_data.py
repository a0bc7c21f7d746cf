"""Plain data: changing it, and spelling it as YAML."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cardgen.diagnostics import folded
from cardgen.files.editing.positions import Data, Step

_BARE = re.compile(r"(?:[^\W_]|-\d)[^\x00-\x1f\x7f-\xa0#:\[\]{}?\u2028\u2029]*(?<! )")


class Block(dict[str, Data]):
    """A mapping that is written with a line for each entry."""


class OneLine(dict[str, Data]):
    """An item of a list that is written in braces."""


def value_at(data: Data, path: Sequence[Step]) -> Data:
    for step in path:
        if isinstance(step, int):
            items = as_list(data)
            data = items[step] if step < len(items) else None
        else:
            data = data.get(_spelling(data, step)) if isinstance(data, dict) else None
    return data


def as_list(data: Data) -> list[Data]:
    return data if isinstance(data, list) else [] if data in (None, "none") else [data]


def _spelling(keys: dict[str, Data], name: str) -> str:
    return next((key for key in keys if folded(key) == folded(name)), name)


def changed(data: Data, path: Sequence[Step], change: Callable[[Data], Data]) -> Data:
    if not path:
        return change(data)
    step = path[0]
    if isinstance(step, int):
        items = as_list(data)
        item = changed(None if step == len(items) else items[step], path[1:], change)
        return [*items[:step], *([] if item is None else [item]), *items[step + 1 :]]
    keys = dict(data) if isinstance(data, dict) else {}
    spelling = _spelling(keys, step)
    keys[spelling] = changed(keys.get(spelling), path[1:], change)
    if keys[spelling] is None:
        del keys[spelling]
    return keys


def as_words(value: Any) -> Any:
    """With its numbers, and true and false, as the text that YAML has for them."""
    if isinstance(value, dict):
        return type(value)({key: as_words(each) for key, each in value.items()})
    if isinstance(value, list):
        return list(map(as_words, value))
    return json.dumps(value) if isinstance(value, int) else value


def differences(old: Data, new: Data, path: Sequence[Step]) -> Iterator[tuple[list[Step], Data]]:
    """The smallest changes that turn `old` into `new`, to be made in this order."""
    if isinstance(old, dict) and isinstance(new, dict):
        before, after = list(map(folded, old)), list(map(folded, new))
        kept = [key for key in before if key in after]
        if kept and after[: len(kept)] == kept and len(set(after)) == len(after):
            for key, value in new.items():
                yield from differences(value_at(old, [key]), value, [*path, key])
            yield from (([*path, key], None) for key in old if folded(key) not in after)
            return
    if isinstance(old, list) and isinstance(new, list) and old and new:
        for index in range(len(old)) if len(new) == len(old) - 1 else ():
            if old[:index] + old[index + 1 :] == new:
                yield [*path, index], None
                return
        for index, value in enumerate(new):
            yield from differences(value_at(old, [index]), value, [*path, index])
        yield from (([*path, index], None) for index in reversed(range(len(new), len(old))))
    elif old != new:
        yield list(path), new


def inline(value: Data, in_brackets: bool) -> str:
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    if isinstance(value, dict):
        pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if value is None:
        return ""
    is_bare = (
        _BARE.fullmatch(value) and not (in_brackets and "," in value) and value.lower() != "null"
    )
    return value if is_bare else json.dumps(value, ensure_ascii=False)


def in_quotes(value: str, quote: str) -> str:
    """Single quotes have no way to write an unprintable character, so that takes double ones."""
    if quote == "'" and value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    return json.dumps(value, ensure_ascii=False)


def after_key(value: Data, column: int) -> str:
    """What follows a key's colon. Lists of mappings, and text with line breaks, take more lines."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "".join(f"\n{as_item(item, column + 2)}" for item in value)
    if isinstance(value, Block):
        indent = " " * (column + 2)
        entries = (f"{inline(key, False)}: {inline(each, False)}" for key, each in value.items())
        return "".join(f"\n{indent}{each}".rstrip() for each in entries)
    if isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable():
        lines = (
            f"{' ' * (column + 2)}{line.strip()}".rstrip() for line in value.strip().split("\n")
        )
        return "\n".join([" |", *lines])
    return f" {inline(value, False)}".rstrip()


def as_item(value: Data, column: int) -> str:
    lines = [inline(value, False)]
    if isinstance(value, dict) and value and not isinstance(value, OneLine):
        lines = [
            f"{inline(key, False)}:{after_key(item, column + 2)}" for key, item in value.items()
        ]
    return " " * column + "- " + f"\n{' ' * (column + 2)}".join(lines)


def as_document(data: dict[str, Data]) -> str:
    """A whole file, with a line for each thing that is listed by name."""
    lines = []
    for key, value in data.items():
        if isinstance(value, dict) and any(isinstance(each, dict) for each in value.values()):
            value = Block(value)
        lines.append(f"{key}:{after_key(value, 0)}")
    return "\n".join(lines) + "\n"
