"""Telling `Name: phrases` from a name that only happens to have a colon in it."""

import re
from collections.abc import Sequence

from cardgen.diagnostics import folded, nearest
from cardgen.files.lines.phrases import (
    QUOTED,
    WINS,
    is_number,
    key_for_names,
    parts_of,
    phrases_in,
    said_by,
    slip_in,
    unquoted,
    words_of,
)
from cardgen.files.schema.records import Record
from cardgen.files.schema.texts import Text, Words
from cardgen.files.schema.values import FLAG
from cardgen.files.syntax.nodes import Scalar

_QUOTED_NAME = re.compile(rf"({QUOTED}) *:")
_LONGEST_CONDITION = 3  # words
_NEARLY_A_KEY = 0.75
_ANY_WORDS = (Text, Words, Record)
_LONGEST_NAME = 400  # characters


class NameOrLine(Scalar):
    """A spreadsheet's cell under the heading of an action, a trigger or an ability."""

    __slots__ = ()


class SurelyLine(NameOrLine):
    """One whose name, before its colon, is used elsewhere in the sheet."""

    __slots__ = ()


def split_name(text: str, record: Record, must_be_line: bool = False) -> tuple[str, str] | None:
    """The name and the phrases, or `None` if all of it is a name. A trigger's may be empty."""
    if "wins" in record.keys and ((split := split_trigger(text, record)) or not must_be_line):
        return split
    if (quoted := _QUOTED_NAME.match(text)) and (":" in quoted[1] or text[quoted.end() :]):
        name, line = unquoted(quoted[1]), text[quoted.end() :]
        return (name, line) if ":" in name or must_be_line or is_line(line, record) else None
    for colon in re.finditer(":", text[:_LONGEST_NAME]):
        name, line = text[: colon.start()].strip(), text[colon.end() :]
        first = next(iter(phrases_in(parts_of(line)[0])), "")
        is_in_the_name = ":" in first and not said_by(first, record)
        if name and not is_in_the_name:
            return (name, line) if must_be_line or is_line(line, record) else None
    return None


def split_trigger(text: str, record: Record) -> tuple[str, str] | None:
    """`None` for a trigger that is only named, with or without the wins that it needs."""
    quoted = re.match(QUOTED, text)
    if not (wins := WINS.search(text, quoted.end() if quoted else 0)):
        return None
    name = text[: wins.start()].strip()
    if name.endswith(",") or (not name.endswith(":") and is_line(name, record)):
        return "", f"{name}, {text[wins.start() :]}"  # Other phrases come before the wins.
    if not phrases_in(text[wins.end() :]):
        return None
    return unquoted(name.removesuffix(":").strip()), text[wins.start() :]


def split_reference(text: str) -> tuple[str, str]:
    """As in `Scorch on 3 wins`. The wins may be empty."""
    wins = WINS.search(text)
    if not wins or wins.end() < len(text) or not wins.start():
        return text, ""
    return unquoted(text[: wins.start()].strip().removesuffix(":")), wins["on"] or wins["bare"]


def is_line(text: str, record: Record) -> bool:
    """`Motto: Free Beer` is a name, and so are `Aura: Burning` and `Gift: Free`.

    Such words are ordinary English, so one with a capital is not enough. A sentence is no phrase.
    """
    own, *triggers = parts_of(text)
    signs = 2 * any(map(WINS.search, triggers))
    is_prose = is_in_a_group = False
    for phrase in phrases_in(own):
        said = said_by(phrase, record)
        if said and said.key == "pool":
            return True
        if said and (is_number(said.value) or not slip_in(said, record)):
            shape = record.keys[said.key].shape
            is_in_a_group |= isinstance(shape, Record)
            is_checked = " " in phrase and shape is not FLAG and type(shape) not in _ANY_WORDS
            is_title = phrase[0].isupper() and not phrase.isupper()
            signs += 1 if is_title and not (is_checked or re.search("[0-9]", phrase)) else 2
        elif not (is_in_a_group or WINS.search(phrase)):
            is_prose |= len(phrase.split()) > _LONGEST_CONDITION
    return signs > 1 and not is_prose


def phrase_in_name(name: str, record: Record, conditions: Sequence[str]) -> str | None:
    """For a name that may have been meant for a line: one of its phrases, as it should be."""
    for phrase in phrases_in(parts_of("".join(re.split(r":| [-–] |\(", name, maxsplit=1)[1:]))[0]):
        word, _, value = phrase.partition(" ")
        said, key = said_by(phrase, record), nearest(word, words_of(record), _NEARLY_A_KEY)
        if folded(re.sub(r" ?[0-9]+$", "", phrase)) in map(folded, conditions):
            return f"{key_for_names(record)} {phrase}"
        if key and (is_number(value) or (said and not slip_in(said, record))):
            return f"{key} {value}".strip()
    return None


def has_numbers(text: str, record: Record) -> bool:
    """Whether some phrase is a pool, or a key and a number."""
    found = (said_by(each, record) for each in phrases_in(parts_of(text)[0]))
    return any(said and is_number(said.value) for said in found)
