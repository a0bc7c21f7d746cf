"""Several names in one cell."""

import re
from collections.abc import Callable, Iterable

from cardgen.files.lines.names import split_name
from cardgen.files.schema.records import Record

BETWEEN = re.compile(r"[,;|\n]")
# Quote marks count only at the start of a name, since elsewhere they may be inches.
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”')
_ITEM = re.compile(rf"( *(?:{_QUOTED.pattern})?(?:\([^()\n]*\)|[^,;|\n])*)([,;|\n]?)")
_WRAPPED = re.compile(r", *\n")


def split_list(text: str, is_whole_name: Callable[[str], bool] = bool) -> list[str]:
    """Nothing inside quotes or brackets parts a name.

    Where something else parts the list, a comma does so too only beside a known, whole name.
    """
    groups: list[list[str]] = [[]]
    has_other_marks = False
    for item, mark in _ITEM.findall(text):
        groups[-1] += [item.strip()] if item.strip() else []
        groups += [] if mark == "," else [[]]
        has_other_marks |= mark not in ("", ",")
    keeps_commas = has_other_marks and not _WRAPPED.search(text)
    names: list[str] = []
    for group in filter(None, groups):
        is_one = keeps_commas and not any(_QUOTED.match(n) or is_whole_name(n) for n in group)
        names += [", ".join(group)] if is_one else map(_unquoted, group)
    return names


def split_list_with_lines(
    text: str, record: Record, is_whole_name: Callable[[str], bool] = bool
) -> list[str]:
    """A line keeps its commas. It runs to the end of its line of the cell, or to a semicolon that
    cannot start a trigger."""
    pieces = re.split(r"[|\n]" if "triggers" in record.keys else r"[|\n;]", text)
    splits = [split_name(each, record) for each in pieces]
    if not any(splits):
        return split_list(text, is_whole_name)
    names: list[str] = []
    for piece, split in zip(pieces, splits, strict=True):
        names += split_list(split[0] if split else piece, is_whole_name)
        if split and names:
            names[-1] += f": {split[1].strip()}"
    return names


def _unquoted(name: str) -> str:
    """Quote marks that protect nothing are part of the name."""
    found = _QUOTED.match(name)
    return found[0][1:-1] + name[found.end() :] if found and BETWEEN.search(found[0]) else name


def as_list(names: Iterable[str]) -> str:
    return ", ".join(
        name if len(split_list(name)) < 2 else f"“{name}”" if '"' in name else f'"{name}"'
        for name in names
    )
