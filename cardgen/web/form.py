"""A crew's text as the form needs it: tidy fields, and the field behind each problem."""

from contextlib import suppress
from typing import Any

from cardgen.colours import parse_colour
from cardgen.diagnostics import BadValue, Diagnostic, Source, folded
from cardgen.files.editing.edits import editable
from cardgen.files.editing.plain_data import as_list, value_at
from cardgen.files.editing.positions import Data, Extent, Step, key_of
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.schema.values import YES_OR_NO
from cardgen.rules.pools import is_bare_die, parse_pool

_FLAGS = ("leader", "summoned", "fixed", "damage", "lowink")
_POOLS = ("pool", "move", "physical", "mental", "close", "ranged")
_LISTS = ("models", "attacks", "specials")
_WORD_LISTS = ("keywords", "immune", "inflicts")
_FIXED_WORDS = ("mind", "type", "defends", "range", "paper", "cardsize", "layout", "flip")


def tidied(data: Data, key: str = "") -> Any:
    """One spelling for each key and value, so that the page need know no others."""
    if key in _LISTS:
        return [tidied(item) for item in as_list(data)]
    if key in _WORD_LISTS:
        words = data.split(",") if isinstance(data, str) else as_list(data)
        return [word.strip() for word in words if isinstance(word, str) and word.strip()]
    if isinstance(data, dict):
        if key == "move":
            return {name: tidied(pool, "pool") for name, pool in data.items()}
        return {key_of(name): tidied(value, key_of(name)) for name, value in data.items()}
    return _tidied_word(data, key) if isinstance(data, str) else data


def _tidied_word(text: str, key: str) -> str | bool:
    if key in _FLAGS:
        return YES_OR_NO.get(folded(text), text)
    with suppress(BadValue):
        if key == "colour":
            return parse_colour(text).hex
        if key in _POOLS and folded(text) != "none":
            pool = parse_pool(text)
            # A team's bare die must not come back as a Strength of 1.
            written = str(pool)[1:] if is_bare_die(text) else str(pool)
            return f"{written} fixed" if pool.fixed else written
    return text.lower() if key in (*_FIXED_WORDS, *_POOLS) else text


def shelf_models(source: Source | None) -> list[Any]:
    if source:
        with suppress(UnsafeEdit):
            models = tidied(value_at(editable("\n".join(source.lines)).value, ["models"]), "models")
            return [
                each
                for each in models
                if isinstance(each, dict) and isinstance(each.get("name"), str)
            ]
    return []


def field_of(found: Diagnostic, root: Extent, text: str) -> list[Step]:
    index = sum(len(line) + 1 for line in text.split("\n")[: found.line - 1]) + found.column - 1
    path: list[Step] = []
    extent = root
    while extent.children:
        if extent.kind == "keys":
            key, extent = next(
                (pair for pair in extent.pairs()[::-1] if pair[0].start <= index), extent.pairs()[0]
            )
            path.append(str(key.value) if path[-1:] == ["move"] else key_of(str(key.value)))
        else:
            path.append(
                position := max(sum(child.start <= index for child in extent.children) - 1, 0)
            )
            extent = extent.children[position]
        if index < extent.start:
            break
    return path
