"""Codes for cards, and the edition: a record of all that a kit said when it was printed."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

# For each label, one or more phrases, such as an attack's pool, its details and its text.
Words = dict[str, list[str]]

# No two of these look alike in small type, and with no vowels they spell no words.
ALPHABET = "3479CDFHJKNPRTX"
CARD_CODE, EDITION_CODE = 4, 6  # characters

_FORMAT = 1
_steady_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def code_of(value: object, length: int = CARD_CODE) -> str:
    number = int.from_bytes(sha256(_steady_json(value).encode()).digest()[:8])
    return "".join([ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(length)])


class Entry(NamedTuple):
    """One card, one document, or the whole initiative deck."""

    part: str
    name: str
    code: str
    words: Words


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


class Edition(NamedTuple):
    """`entries` are by their pieces' ids."""

    code: str
    selection: Selection
    entries: Mapping[str, Entry]

    def as_record(self) -> bytes:
        fields = {"format": _FORMAT, "code": self.code, "selection": self.selection._asdict()}
        return json.dumps(fields | {"entries": self.entries}, separators=(",", ":")).encode()


def read_record(record: bytes) -> Edition | None:
    """`None` if it is not one."""

    def words(value: Any) -> list[str]:
        if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
            raise TypeError
        return value

    try:
        data = json.loads(record)
        chosen = Selection(*(tuple(words(data["selection"][key])) for key in Selection._fields))
        entries = {
            key: Entry._make([*words(head), {label: words(each) for label, each in facts.items()}])
            for key, (*head, facts) in data["entries"].items()
        }
        return (
            Edition(words([data["code"]])[0], chosen, entries)
            if data["format"] == _FORMAT
            else None
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
