"""Plain data: changing it, and spelling it as YAML."""

import json
import re
from collections.abc import Callable, Sequence

from cardgen.files.spans import Plain, Step, key_of

_BARE = re.compile(r"(?:[^\W_]|-\d)[^\x00-\x1f\x7f-\xa0#:\[\]{}?\u2028\u2029]*(?<! )")


def value_at(data: Plain, path: Sequence[Step]) -> Plain:
    for step in path:
        if isinstance(step, int):
            items = as_list(data)
            data = items[step] if step < len(items) else None
        else:
            data = data.get(_spelling(data, step)) if isinstance(data, dict) else None
    return data


def as_list(data: Plain) -> list[Plain]:
    return data if isinstance(data, list) else [] if data in (None, "none") else [data]


def _spelling(keys: dict[str, Plain], name: str) -> str:
    return next((key for key in keys if key_of(key) == key_of(name)), name)


def changed(data: Plain, path: Sequence[Step], change: Callable[[Plain], Plain]) -> Plain:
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


def inline(value: Plain, in_brackets: bool) -> str:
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


def after_key(value: Plain, column: int) -> str:
    """What follows a key's colon. Only a list of mappings takes lines of its own."""
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "".join(f"\n{as_item(item, column + 2)}" for item in value)
    return f" {inline(value, False)}".rstrip()


def as_item(value: Plain, column: int) -> str:
    lines = [inline(value, False)]
    if isinstance(value, dict) and value:
        lines = [
            f"{inline(key, False)}:{after_key(item, column + 2)}" for key, item in value.items()
        ]
    return " " * column + "- " + f"\n{' ' * (column + 2)}".join(lines)
