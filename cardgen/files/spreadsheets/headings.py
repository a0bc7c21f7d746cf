"""What a column's heading means. The words come from the format's own declarations."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.diagnostics import folded, nearest, quoted
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.formats.crew_keys import FACTION, SHELVED
from cardgen.files.schema.records import Key, Record, record_in
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.files.schema.texts import Words

Steps = tuple[str | int, ...]

ACTIONS = ("attacks", "specials")
EXTRA_COST = "Extra cost"  # A model's `cost`, under a heading that nobody takes for a total.

_UNIT = re.compile(
    r"[(\[（] *(in|ins|inch|inches|[\"”″]|mm|pts?|points?|hp|dice|y/n|yes/no)\.? *[)\]）]",
    re.IGNORECASE,
)
_OF_AN_ACTION = re.compile(
    r"(attack|special)[ _-]*[0-9]+[ _-]*(trigger[ _-]*[0-9]*)?(.*)", re.IGNORECASE
)
_NEARLY = 0.75
_USUAL_OWN_COLUMNS = ("based", "case", "cast", "owner")  # Each is a letter away from a key.
_DEFENCE = re.compile(r"(?:defences?|def)?(physical|mental)(?:defence|def)?(\w*?)(?:defence|def)?")

# Alone, these may well head a column of the user's own, so they need "Attack 1" before them.
_NEVER_BARE = ("steps", "leads", "drains")


class Column(NamedTuple):
    """`steps` lead from a row's record to the value. With `is_bare`, no action was named.

    A list of words may take several columns, like Ability 2, and `part` is then that number.
    A model's plain Cost `may_be_total`, as its owner has added it up.
    """

    steps: Steps
    shape: Shape
    is_bare: bool = False
    part: int = 0
    has_unit: bool = False
    may_be_total: bool = False


# The key that a lone value stands for, as a body's 10 does for its hits.
SHORT_KEYS = {
    name: inner.short_key
    for name, key in {**SHELVED.keys, **FACTION.keys}.items()
    if isinstance(key.shape, Either) and (inner := record_in(key.shape))
}


@lru_cache(maxsize=4096)
def column_named(heading: str, record: Record) -> Column | None:
    unit = _UNIT.search(heading[:80])
    if not unit:
        return _column_named(heading, record)
    column = _column_named(heading.replace(unit[0], ""), record)
    # A model's Cost (pts) is its owner's total, and a bare number is millimetres only for a base.
    if not column or column.may_be_total:
        return None
    is_in_its_unit = (unit[1].lower() == "mm") == (column.steps == ("base",))
    return column._replace(has_unit=True) if is_in_its_unit else None


def without_unit(heading: str) -> str:
    """Millimetres stay, since no other game's table is in them."""
    return _UNIT.sub(lambda unit: unit[0] if unit[1].lower() == "mm" else "", heading[:200])


def _column_named(heading: str, record: Record) -> Column | None:
    words = folded(re.sub(r"[.:?()#]", "", heading[:80]))
    if record is SHELVED and (defence := _DEFENCE.fullmatch(words)):
        words = f"defence{defence[1]}{defence[2]}"
    if record is SHELVED and words in ("cost", folded(EXTRA_COST)):
        return Column(("cost",), record.keys["cost"].shape, may_be_total=words == "cost")
    if column := _within(words, record):
        return column
    for key, action in (("attacks", ATTACK), ("specials", SPECIAL)) if record is SHELVED else ():
        if column := _within(words, action):
            if column.steps[0] in _NEVER_BARE:
                return None
            return column._replace(steps=(key, 1, *column.steps), is_bare=True)
    return None


def _within(words: str, record: Record) -> Column | None:
    for name, key in record.keys.items():
        is_list, inner = isinstance(key.shape, ListOf), record_in(key.shape)
        numbered = isinstance(key.shape, Words) and re.fullmatch(r"(\D+)([0-9]{1,3})", words)
        if numbered and name in (record.name_of(numbered[1]), f"{numbered[1]}s"):
            return Column((name,), key.shape, part=int(numbered[2]))
        for spelling in map(folded, (name, *key.also, name[:-1] if is_list else name)):
            if not words.startswith(spelling):
                continue
            rest = words[len(spelling) :]
            if is_list and inner:
                if words == name == "specials":  # several, by name alone
                    return Column((name,), key.shape)
                digits = re.match(r"[0-9]{0,3}", rest)[0]  # type: ignore[index]  # it always matches
                if column := _within(rest[len(digits) :] or "name", inner):
                    return column._replace(steps=(name, int(digits or 1), *column.steps))
            elif not rest and not isinstance(key.shape, Record):
                return Column((name,), key.shape)
            elif rest and inner and (column := _within(rest, inner)):
                return column._replace(steps=(name, *column.steps))
    return None


def key_at(steps: Steps, record: Record) -> Key:
    key = record.keys[str(steps[0])]
    for step in steps[1:]:
        if isinstance(step, str) and (inner := record_in(key.shape)):
            key = inner.keys[step]
    return key


def has_key(steps: Steps, record: Record) -> bool:
    try:
        return bool(key_at(steps, record))
    except KeyError:
        return False


def unknown_action_key(heading: str, record: Record) -> str | None:
    """What is wrong with a heading that starts like an action's, and means nothing."""
    if "attacks" not in record.keys or not (match := _OF_AN_ACTION.match(heading)):
        return None
    owner = (ATTACK if match[1].lower() == "attack" else SPECIAL).noun
    owner = f"a trigger of {owner}" if match[2] else owner
    return f"{owner} has no key {quoted(match[3].strip())}"


def heading_for(steps: Steps) -> str:
    words: list[str] = []
    for step in steps[steps[0] == "defence" :]:
        if isinstance(step, int):
            words[-1] = f"{words[-1].removesuffix('s')} {step}"
        elif step != "name" or not words:
            words.append(step.replace("_", " "))
    return " ".join(words).capitalize()


def all_steps(record: Record) -> Iterator[Steps]:
    """The way to every value, with each list's first item standing for all of its items."""
    for name, key in record.keys.items():
        inner = record_in(key.shape)
        before: Steps = (name, 1) if isinstance(key.shape, ListOf) else (name,)
        if not inner or isinstance(key.shape, Either):
            yield (name,)
        yield from ((*before, *steps) for steps in (all_steps(inner) if inner else ()))


@cache
def _known_headings(record: Record) -> list[str]:
    steps = list(all_steps(record))
    known = [heading_for(each).replace(" 1", "") for each in steps]
    if record is SHELVED:
        known.append(EXTRA_COST)
        known += [heading_for(each[2:]) for each in steps if each[0] == "attacks"]
        known += [f"{heading_for(each)} defence" for each in steps if each[0] == "defence"]
    return known


def meant_by(heading: str, record: Record) -> str | None:
    """The known heading that this one nearly is."""
    if folded(heading).strip("?") in _USUAL_OWN_COLUMNS:
        return None
    if record is SHELVED and folded(heading) == "count":
        return "Owned"
    match = nearest(re.sub(r"[0-9]", "", heading), _known_headings(record), _NEARLY)
    number = re.search(r"[0-9]+", heading)
    return match and re.sub(r"^(Attack|Special)\b", rf"\1 {number[0] if number else 1}", match)
