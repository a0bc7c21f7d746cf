"""What has changed between two editions, in a player's words."""

import re
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from cardgen.editions.in_hand import InHand
from cardgen.editions.printed_words import DERIVED, POINTS, PORTRAIT, SUBTITLE, TEXT
from cardgen.editions.records import Edition, Entry, Words
from cardgen.parts import PARTS

_LONGEST_QUOTED = 48
_MOST_EDITS = 3
_MOST_DERIVED = 3

# Codes are made from the facts, so the chances in them stay, and are passed over here.
_CHANCE = re.compile(r" \d+% v \d*d\d+| · \d+%(?= ·|$)")
_TRIGGER = re.compile(r"(?:^| )(?=\d+ (?:wins?|success(?:es)?): )")
_TRIGGERS_CHANCE = re.compile(r" \d+%$")


class Difference(NamedTuple):
    """`old_name` and `old_code` are those on the card to throw away."""

    id: str
    part: str
    name: str
    change: Literal["added", "changed", "removed"]
    details: tuple[str, ...]
    old_code: str = ""
    old_name: str = ""


def changes_between(old: InHand, new: Edition, parts: Collection[str]) -> list[Difference]:
    changes, held, editions = [], old.entries, old.editions
    for key, entry in new.entries.items():
        before = held.get(key)
        if before is None:
            changes.append(Difference(key, entry.part, entry.name, "added", ()))
        elif details := _details(before, entry, editions[key], new.code):
            changes.append(
                Difference(
                    key, entry.part, entry.name, "changed", details, before.code, before.name
                )
            )
    changes += (
        Difference(key, entry.part, entry.name, "removed", (), entry.code, entry.name)
        for key, entry in held.items()
        if key not in new.entries
    )
    return [each for each in changes if each.part in parts]


def _details(old: Entry, new: Entry, old_edition: str, new_edition: str) -> tuple[str, ...]:
    is_page = PARTS[new.part].kind == "page"
    is_same = old.code == new.code and (is_page or (old.name, old.words) == (new.name, new.words))
    if new.part == "tokens":  # Their code is the same whichever conditions can be caused.
        is_same = is_same and new.words.keys() <= old.words.keys()
    told, derived = list[str](), list[str]()
    for label, words in () if is_same else _differences(old.words, new.words):
        (derived if label.startswith(DERIVED) else told).append(words)
    if old.name != new.name:
        told.insert(0, f"was called {old.name}")
    if PARTS[new.part].shows_edition and old_edition != new_edition:
        told.append(f"edition {old_edition} → {new_edition}")
    if is_same or told:
        return tuple(told)
    return tuple(dict.fromkeys(derived))[:_MOST_DERIVED] or ("its words have changed",)


def _differences(old: Words, new: Words) -> Iterator[tuple[str, str]]:
    for label in sorted({**new, **old}, key=lambda each: each == POINTS):
        before, after, name = old.get(label), new.get(label), label.removeprefix(DERIVED)
        if before == after:
            continue
        if label == PORTRAIT:
            yield label, "a new portrait" if after else "no portrait"
        elif label.startswith(DERIVED) and ", " in name:
            yield label, f"the figures for {name.partition(', ')[2]}"
        elif before is None or after is None:
            pool = (after or before or [""])[0]
            shown = f" {pool}" if 0 < len(pool) <= 12 else ""
            what = f"“{' '.join(after or before or ())}”" if label == TEXT else name + shown
            yield label, f"{'gains' if after else 'loses'} {what}"
        elif label == POINTS:
            yield label, f"{before[0]} → {after[0]} points"
        elif label == SUBTITLE:
            yield label, _in_brief(before, after) or f"{name} is reworded"
        else:
            was, now = _fields(name, before), _fields(name, after)
            if was == now:
                yield DERIVED + name, f"the chances for {name}"
            for field in {**now, **was}:
                if field not in was or field not in now:
                    yield label, f"{'gains' if field in now else 'loses'} {field}"
                elif was[field] != now[field]:
                    yield label, f"{field} {_in_brief(was[field], now[field]) or 'is reworded'}"


def _fields(name: str, phrases: list[str]) -> dict[str, list[str]]:
    """The phrases without their chances. An action's text and each trigger are named apart."""
    phrases = [_CHANCE.sub("", each) for each in phrases]
    is_action = len(phrases) == 4 and not phrases[0].count(" ")
    if not is_action:
        return {name: phrases}
    pool, details, rules, aside = phrases
    text, *triggers = _TRIGGER.split(rules)
    fields = {name: [pool, details], f"{name}’s text": [text, aside]}
    for trigger in triggers:
        title = re.split(r"[.!?]", trigger.partition(": ")[2])[0]
        fields.setdefault(f"{name}’s trigger {title}", []).append(_TRIGGERS_CHANCE.sub("", trigger))
    return fields


def _in_brief(old: list[str], new: list[str]) -> str:
    """Empty if there is too much to quote."""
    pairs = zip_longest(old, new, fillvalue="")
    edits = [edit for pair in pairs if pair[0] != pair[1] for edit in _edits(*pair)]
    return " and ".join(edits) if len(edits) <= _MOST_EDITS and "" not in edits else ""


def _edits(old: str, new: str) -> list[str]:
    """Each small change to a phrase. An empty one stands for a change too large to quote."""
    if old and new and max(len(old), len(new)) <= 16 and " · " not in old + new:
        return [f"{old} → {new}"]
    is_list = " · " in old + new
    glue = " · " if is_list else " "
    before, after = old.split(glue)[:2000], new.split(glue)[:2000]
    edits = []
    for kind, start, end, new_start, new_end in SequenceMatcher(
        None, before, after, False
    ).get_opcodes():
        # In prose, a changed word is shown with its neighbours.
        reach = 0 if is_list or kind != "replace" else 1
        was = glue.join(before[max(start - reach, 0) : end + reach])
        now = glue.join(after[max(new_start - reach, 0) : new_end + reach])
        if kind == "equal":
            continue
        if max(len(was), len(now)) > _LONGEST_QUOTED:
            return [""]
        was, now = (text if is_list or not text else f"“{text}”" for text in (was, now))
        edits.append(f"{was} → {now}" if was and now else f"gains {now}" if now else f"loses {was}")
    return edits
