"""Codes for cards, and the edition: a record of all that a kit said when it was printed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal, NamedTuple

# For each label, one or more phrases, such as an attack's pool, its details and its text.
Words = dict[str, list[str]]

# No two of these look alike in small type, and with no vowels they spell no words.
ALPHABET = "3479CDFHJKNPRTX"
CARD_CODE, EDITION_CODE = 4, 6  # characters

_FORMAT = 1
_compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_steady_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def code_of(value: object, length: int = CARD_CODE) -> str:
    number = int.from_bytes(sha256(_steady_json(value).encode()).digest()[:8])
    return "".join([ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(length)])


FactKind = Literal["value", "sentence", "description", "points", "portrait", "derived"]


class Fact(NamedTuple):
    """One thing that a piece says. If it is part of an action, `of` is that action's name."""

    kind: FactKind
    name: str
    values: tuple[str, ...]
    of: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    """One card, one document, or a whole deck. A stat card also has the `facts` of its model."""

    part: str
    name: str
    code: str
    words: Words
    facts: tuple[Fact, ...] = field(default=(), compare=False)


class Selection(NamedTuple):
    """How much of a kit was printed. Each list is empty if it was not narrowed."""

    parts: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()

    @property
    def shelf(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """What narrows a collection."""
        return self.factions, self.keywords


WHOLE_KIT = Selection()


@dataclass(frozen=True)
class Edition:
    """`entries` are by their pieces' ids."""

    code: str
    selection: Selection
    entries: Mapping[str, Entry]

    @cached_property
    def record(self) -> bytes:
        fields = {"format": _FORMAT, "code": self.code, "selection": self.selection._asdict()}
        entries = {
            key: (each.part, each.name, each.code, each.words, *each.facts)
            for key, each in self.entries.items()
        }
        return _compact_json(fields | {"entries": entries}).encode()


def read_record(record: bytes) -> Edition | None:
    """`None` if it is not one."""
    try:
        data = json.loads(record)
        chosen = Selection(*(tuple(_texts(data["selection"][key])) for key in Selection._fields))
        entries = {key: _entry(*each) for key, each in data["entries"].items()}
        (code,) = _texts([data["code"]])
        return Edition(code, chosen, entries) if data["format"] == _FORMAT else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _entry(part: Any, name: Any, code: Any, words: Any, *facts: Any) -> Entry:
    typed = [Fact(kind, name, tuple(values), of) for kind, name, values, of in facts]
    _texts([part, name, code, *["".join([*each[:2], *each.values, each.of]) for each in typed]])
    return Entry(part, name, code, {label: _texts(words[label]) for label in words}, tuple(typed))


def _texts(value: Any) -> list[str]:
    if not isinstance(value, list):
        raise TypeError
    "".join(value)  # It raises if any is not text.
    return value
