"""Keys as a line. Each line is read back, and whatever it would not hold stays as keys."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.diagnostics import NOWHERE, Report
from cardgen.files.lines.names import is_line, split_name, split_trigger
from cardgen.files.lines.phrases import WINS, Said, can_be_said, key_for_names, said_by
from cardgen.files.lines.reading import LineReader, as_keys
from cardgen.files.schema.records import Record, record_in
from cardgen.files.schema.values import FLAG
from cardgen.files.syntax.nodes import as_plain, nodes_of

Keys = dict[str, Any]

_NEEDS_QUOTES = re.compile(r'[,;:]|^["“]|\sand\s|\.$', re.IGNORECASE)
_FIRST = ("wins", "pool", "type", "range", "reach")


class Line(NamedTuple):
    """`beside` has the keys that are not in it, such as the name and any rules text."""

    phrases: str
    beside: Keys


def as_line(keys: Keys, record: Record) -> Line:
    """`keys` have their declared names, and plain values."""
    if not (said := {key: n for key, n in keys.items() if belongs_in_a_line(key, n, record)}):
        return Line("", keys)
    try:
        line = _line(wanted := _gist(said, record), record)
    except (AttributeError, KeyError, TypeError):  # Some value is of the wrong shape altogether.
        return Line("", keys)
    node, report = nodes_of(line, NOWHERE), Report()
    found = as_plain(as_keys(LineReader(node, report).tree(line, record), NOWHERE))
    if report.diagnostics or _gist(found, record) != wanted:
        return Line("", keys)
    return Line(line, {key: value for key, value in keys.items() if key not in said})


def as_cell(keys: Keys, record: Record) -> Keys:
    """With the line in `name`, as a spreadsheet has it."""
    (line, beside), name = as_line(keys, record), str(keys.get("name") or "")
    joint = ": " if name else ""
    for spelling in (name, f'"{name}"', f"“{name}”"):
        cell = f"{spelling}{joint}{line}".strip()
        split = split_name(cell, record)
        if line and split and (split[0], split[1].strip()) == (name, line):
            return beside | {"name": cell}
    # A name that looks like a line is put in quotes.
    return keys | {"name": f"“{name}”:"} if split_name(name, record) else keys


def belongs_in_a_line(key: str, value: Any, record: Record) -> bool:
    if key == "triggers" and key in record.keys:
        listed = value if isinstance(value, list) else [value]
        return not any(isinstance(each, dict) and each.get("text") for each in listed)
    return key in record.keys and can_be_said(key, record)


def _gist(keys: Any, record: Record) -> Keys:
    """All as text, without the values that say nothing."""
    gist: Keys = {}
    for key, value in keys.items():
        declared = record.keys[key]
        inner = record_in(declared.shape)
        if value is None or value == []:
            continue
        if inner and isinstance(value, list):
            gist[key] = [each if isinstance(each, str) else _gist(each, inner) for each in value]
        elif inner:
            gist[key] = _gist(value, inner)
        elif declared.shape is FLAG and str(value).lower() == str(declared.usual is True).lower():
            continue
        elif (key, str(value)) not in (("wins", "1"), ("cost", "0")):
            text = str(value).lower() if isinstance(value, bool) else str(value)
            gist[key] = [*map(str, value)] if isinstance(value, list) else text
    return gist


def _line(keys: Keys, record: Record) -> str:
    if "wins" in record.keys:
        wins = keys.get("wins", "1")
        does = _phrases({key: keys[key] for key in keys if key not in ("name", "wins")}, record)
        return f"on {wins} win{'' if wins == '1' else 's'} {', '.join(does)}".strip()
    own = ", ".join(_phrases({key: keys[key] for key in keys if key != "triggers"}, record))
    if not (trigger := "triggers" in keys and record_in(record.keys["triggers"].shape)):
        return own
    return "; ".join([own, *(_trigger(each, trigger) for each in keys["triggers"])])


def _trigger(trigger: Keys | str, record: Record) -> str:
    if isinstance(trigger, str):
        return _quoted(trigger) if ";" in trigger or split_trigger(trigger, record) else trigger
    name = trigger.get("name", "")
    if WINS.search(name) or is_line(name, record) or re.search(r'[;:]|^["“]|,$', name):
        name = _quoted(name)
    # With no phrase after its wins, it would only name another trigger.
    idle = "" if trigger.keys() - {"name", "wins"} else "cost 0"
    return f"{name} {_line(trigger, record)} {idle}".strip()


def _phrases(keys: Keys, record: Record) -> Iterator[str]:
    for key in sorted(keys, key=lambda key: _FIRST.index(key) if key in _FIRST else len(_FIRST)):
        value, shape, word = keys[key], record.keys[key].shape, key.replace("_", " ")
        if isinstance(shape, Record):
            yield f"{word} {', '.join(_phrases(value, shape))}".strip()
        elif shape is FLAG and value in ("true", "false"):
            yield word if value == "true" else f"no {word}"
        elif isinstance(value, list):
            names = [_quoted(each) if _NEEDS_QUOTES.search(each) else each for each in value]
            # A condition alone might be taken for part of a name, or for one that is cured.
            is_clear = "pool" in keys or "pool" not in record.keys
            is_clear &= not keys.keys() & {"cures", "grants"}
            if (
                key == key_for_names(record)
                and is_clear
                and not any(said_by(n, record) for n in names)
            ):
                yield from names
            else:
                yield f"{word} {' and '.join(names)}"
        elif said_by(value, record) == Said(key, value) and key != "range":
            yield value
        else:
            yield f"{word} {_quoted(value) if _NEEDS_QUOTES.search(value) else value}"


def _quoted(name: str) -> str:
    return f"“{name}”" if '"' in name else f'"{name}"'
