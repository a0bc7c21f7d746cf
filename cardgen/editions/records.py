"""Codes for cards, and the edition: a record of all that a kit said when it was printed."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from cardgen.parts import GAME_PARTS

# For each label, one or more phrases, such as an attack's pool, its details and its text.
Words = dict[str, list[str]]
FactKind = Literal["value", "sentence", "description", "points", "portrait", "derived"]

# No two of these look alike in small type, and with no vowels they spell no words.
ALPHABET = "3479CDFHJKNPRTX"
CARD_CODE, EDITION_CODE, KEY = 4, 6, 12  # characters
BAD_RECORD = ValueError, LookupError, TypeError, AttributeError, RecursionError

_FORMAT = 2
_steady_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def code_of(value: object, length: int = CARD_CODE) -> str:
    """A shorter code is the start of a longer one."""
    number = int.from_bytes(sha256(_steady_json(value).encode()).digest()[:8])
    return "".join([ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(length)])


class Fact(NamedTuple):
    """One thing that a piece says. If it is part of an action, `of` is that action's name."""

    kind: FactKind
    name: str
    values: tuple[str, ...]
    of: str = ""


class Entry(NamedTuple):
    """One card, one document, or a whole deck. Entries with one `key` say the same.

    `items` names each thing that it puts on paper. Only a page of tokens has several.
    """

    id: str
    part: str
    name: str
    code: str
    key: str
    items: tuple[str, ...]
    owner: Literal["kit", "shelf", "game"] = "kit"
    words: Words = {}  # noqa: RUF012
    facts: tuple[Fact, ...] = ()


class Selection(NamedTuple):
    """How much of a kit was printed. Each list is empty if it was not narrowed."""

    parts: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()

    def id_of(self, key: str) -> str:
        """A faction's catalogue is another page than the whole collection's."""
        return " ".join([key, *self.factions, *self.keywords]) if key == "catalogue" else key


WHOLE_KIT = Selection()


class LastGame(NamedTuple):
    """Enough to make a game's pages again. `rival` is a number in the same ledger."""

    rival: int
    side: int
    scenario: str  # a stock one's name, or a hidden path
    parts: tuple[str, ...]


class Edition(NamedTuple):
    """`entries` are by their ids. The widest of the `selections` comes first."""

    code: str = ""
    entries: Mapping[str, Entry] = {}
    selections: tuple[Selection, ...] = ()
    game: LastGame | None = None

    @property
    def record(self) -> bytes:
        data = _FORMAT, self.code, [*self.entries.values()], *self[2:]
        return json.dumps(data, separators=(",", ":"), check_circular=False).encode()


def items_of(entries: Iterable[Entry]) -> list[str]:
    return [item for each in entries for item in each.items]


def read_record(record: bytes | str) -> Edition | None:
    """`None` if it is not one."""
    try:
        version, code, entries, selections, game = json.loads(record)
        chosen = tuple(Selection(*map(texts, each)) for each in selections)
        last = game and LastGame(int(game[0]), int(game[1] == 1), str(game[2]), texts(game[3]))
        found = {each[0]: read_entry(*each) for each in entries}
        return Edition(texts([code])[0], found, chosen, last) if version == _FORMAT else None
    except BAD_RECORD:
        return None


def read_entry(*fields: Any) -> Entry:
    """It raises one of `BAD_RECORD` if anything is of the wrong kind."""
    entry = Entry(*fields)
    facts = tuple(Fact(*each[:2], texts(each[2]), each[3]) for each in entry.facts)
    texts([*entry[:5], *[each.kind + each.name + each.of for each in facts]])
    GAME_PARTS.index(entry.part)
    words = {label: [*texts(phrases)] for label, phrases in entry.words.items()}
    return entry._replace(items=texts(entry.items), words=words, facts=facts)


def texts(value: Any) -> tuple[str, ...]:
    "".join(value)  # It raises if any is not text.
    return tuple(value)
