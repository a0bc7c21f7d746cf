"""One phrase of a line, and the key that it stands for. The words come from the declarations."""

import re
from functools import cache
from typing import NamedTuple

from cardgen.diagnostics import NOWHERE, BadValue, Report, folded, quoted
from cardgen.files.schema.records import Record
from cardgen.files.schema.shapes import ListOf, Shape
from cardgen.files.schema.texts import TEXT, Choices, Text, Words
from cardgen.files.schema.values import FLAG, POOL
from cardgen.files.syntax.nodes import word

# A quote mark opens a name only at the start of a word, since elsewhere it is inches.
QUOTED = r'(?<![^\s,;:])(?:"[^"\n]*"|“[^“”\n]*”)'
WINS = re.compile(
    r"(?<!\S)(?:on +(?P<on>\S+?)|(?P<bare>[0-9]+))\+? *wins?(?![\w-]):? *", re.IGNORECASE
)
_DECIMAL_COMMA = r"(?<=[0-9]),(?=[0-9]{1,3}(?![0-9a-z]| *[a-z]{3}| *d *[0-9]))"
_PHRASE = re.compile(rf"(?:{QUOTED}|{_DECIMAL_COMMA}|[^,\n])+", re.IGNORECASE)
_PART = re.compile(rf"(?:{QUOTED}|[^;])*(?:;|\Z)")
_NAME_IN_A_LIST = re.compile(rf"(?:{QUOTED}|(?!\sand\s).)+(?:\sand\s+|\Z)", re.IGNORECASE)
_LIKE_A_POOL = re.compile(r"(?:[0-9]+ ?[x×*]? ?)?d ?[0-9]|[0-9]+[a-z][0-9]", re.IGNORECASE)
_NUMBER = re.compile(r"[-−–+]? ?\.?[0-9]")
_LONGEST_KEY = 3  # words


class Said(NamedTuple):
    key: str
    value: str


def phrases_in(text: str) -> list[str]:
    return [phrase for each in _PHRASE.findall(text) if (phrase := each.strip().removesuffix("."))]


def parts_of(line: str) -> list[str]:
    """The action's own phrases, and then each of its triggers."""
    own, *triggers = (each.removesuffix(";").strip() for each in _PART.findall(line))
    return [own, *filter(None, triggers)]


def names_in(value: str) -> list[str]:
    """As in `Burning and Poisoned`."""
    names = (re.sub(r"(?i)\sand\s+$", "", each) for each in _NAME_IN_A_LIST.findall(value))
    return [unquoted(each.strip()) for each in names]


def unquoted(name: str) -> str:
    return name[1:-1] if re.fullmatch(QUOTED, name) else name


def is_number(value: str) -> bool:
    return bool(_NUMBER.match(value) or _LIKE_A_POOL.match(value))


def can_be_said(key: str, record: Record) -> bool:
    """A name, rules text and lists of actions are no phrases."""
    shape = record.keys[key].shape
    return key != "name" and shape is not TEXT and not isinstance(shape, ListOf)


@cache
def _spellings(record: Record) -> dict[str, str]:
    return {
        folded(spelling): name
        for name, key in record.keys.items()
        for spelling in filter(None, (key.label, *key.also, f"{name}s", f"{name}es", name))
        if can_be_said(name, record)
    }


@cache
def lone_words(record: Record) -> dict[str, str]:
    """The values that need no key before them, like `mental`, each with its key."""
    schemas = ((name, key.shape.schema()) for name, key in record.keys.items() if key.is_implied)
    return {
        lone: name
        for name, schema in schemas
        for lone in schema.get("enum") or schema.get("examples") or ()
        if str(lone).isalpha()
    }


def key_for_names(record: Record) -> str | None:
    """The key that takes a phrase which is only a name, as `inflicts` takes `Burning`."""
    implied = (name for name, key in record.keys.items() if key.is_implied)
    return next((n for n in implied if isinstance(record.keys[n].shape, Text | Words)), None)


def words_of(record: Record) -> list[str]:
    """All that a phrase may start with."""
    keys = dict.fromkeys(_spellings(record).values())
    flags = (key for key in keys if record.keys[key].usual is True)
    words = (*keys, *(f"no {key}" for key in flags), *lone_words(record))
    return [each.replace("_", " ") for each in words]


def said_by(phrase: str, record: Record) -> Said | None:
    """The key that a phrase names, with its value as typed, which may yet be wrong."""
    spellings, words = _spellings(record), re.sub(r"^([a-zA-Z _-]+): *", r"\1 ", phrase).split(" ")
    for length in range(min(_LONGEST_KEY, len(words)), 0, -1):
        key = words[length - 1][-1:].isalpha() and spellings.get(folded("".join(words[:length])))
        if key:
            usual = "true" if record.keys[key].shape is FLAG else ""
            return Said(key, " ".join(words[length:]) or usual)
    if key := spellings.get(folded("".join(words[1:]))):
        if record.keys[key].shape is FLAG and words[0].lower() == "no":
            return Said(key, "false")
        if is_number(words[0]) and record.keys[key].shape is not FLAG:
            return Said(key, words[0])
    if _LIKE_A_POOL.match(phrase) and "pool" in record.keys:
        return Said("pool", phrase)
    key = lone_words(record).get(folded(phrase))
    return Said(key, phrase) if key else None


def slip_in(said: Said, record: Record) -> BadValue | None:
    """Why the value will not do for its key."""
    key, value = said
    shape, spelt = record.keys[key].shape, key.replace("_", " ")
    if isinstance(shape, Record):
        return None
    if not value:
        about = record.keys[key].description
        return BadValue("bad-phrase", f"'{spelt}' needs a value after it", about)
    if shape is FLAG and is_number(value):
        hint = f"Write '{spelt}' or 'no {spelt}'."
        if key == "damage":
            hint = "Use a multiplier, as in 3d8x2, or a trigger, as in '; on 2 wins damage 1'."
        return BadValue("bad-phrase", f"'{spelt}' takes no number here", hint)
    fault, (first, _, rest) = _fault_in(value, shape), value.partition(" ")
    if fault and re.match(r"[^\W\d]{3}", rest) and not _fault_in(first, shape):
        before = first if shape is POOL else f"{spelt} {first}"
        message = f"{quoted(rest)} needs a comma before it"
        return BadValue("bad-phrase", message, f"Write {quoted(f'{before}, {rest}')}.")
    return fault


def _fault_in(value: str, shape: Shape) -> BadValue | None:
    if isinstance(shape, Choices):
        value = ",".join(names_in(value))
    elif isinstance(shape, Text | Words):
        return None
    try:
        shape.read(word(value, NOWHERE), Report())
    except BadValue as bad:
        return bad
    return None
