"""What has changed between two editions, in a player's words."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from cardgen.editions.facts import DERIVED, POINTS, PORTRAIT, SUBTITLE, TEXT
from cardgen.editions.records import Edition, Entry, Facts
from cardgen.parts import PARTS

_LONGEST_QUOTED = 48
_MOST_EDITS = 3
_MOST_DERIVED = 3


class Change(NamedTuple):
    """`old_name` and `old_code` are those on the card to throw away."""

    id: str
    part: str
    name: str
    change: Literal["added", "changed", "removed"]
    details: tuple[str, ...]
    old_code: str = ""
    old_name: str = ""


def changes_between(old: Edition, new: Edition, parts: Collection[str]) -> list[Change]:
    changes = []
    for key, entry in new.entries.items():
        before = old.entries.get(key)
        if before is None:
            changes.append(Change(key, entry.part, entry.name, "added", ()))
        elif details := _details(before, entry, old.code, new.code):
            changes.append(
                Change(key, entry.part, entry.name, "changed", details, before.code, before.name)
            )
    changes += (
        Change(key, entry.part, entry.name, "removed", (), entry.code, entry.name)
        for key, entry in old.entries.items()
        if key not in new.entries
    )
    return [each for each in changes if each.part in parts]


def _details(old: Entry, new: Entry, old_edition: str, new_edition: str) -> tuple[str, ...]:
    is_page = PARTS[new.part].kind == "page"
    is_same = old.code == new.code and (is_page or (old.name, old.facts) == (new.name, new.facts))
    told, derived = list[str](), list[str]()
    for label, words in () if is_same else _differences(old.facts, new.facts):
        (derived if label.startswith(DERIVED) else told).append(words)
    if old.name != new.name:
        told.insert(0, f"was called {old.name}")
    if PARTS[new.part].shows_edition and old_edition != new_edition:
        told.append(f"edition {old_edition} → {new_edition}")
    return tuple(told or derived[:_MOST_DERIVED] or ["its words have changed"] * (not is_same))


def _differences(old: Facts, new: Facts) -> Iterator[tuple[str, str]]:
    for label in sorted({**new, **old}, key=lambda each: each == POINTS):
        before, after, name = old.get(label), new.get(label), label.removeprefix(DERIVED)
        if before == after:
            continue
        if label == PORTRAIT:
            yield label, "a new portrait" if after else "no portrait"
        elif before is None or after is None:
            pool = (after or before or [""])[0]
            shown = f" {pool}" if 0 < len(pool) <= 12 else ""
            what = f"“{' '.join(after or before or ())}”" if label == TEXT else name + shown
            yield label, f"{'gains' if after else 'loses'} {what}"
        elif label == POINTS:
            yield label, f"{before[0]} → {after[0]} points"
        else:
            pairs = zip_longest(before, after, fillvalue="")
            edits = [edit for pair in pairs if pair[0] != pair[1] for edit in _edits(*pair)]
            is_brief = 0 < len(edits) <= _MOST_EDITS and "" not in edits
            words = " and ".join(edits) if is_brief else "is reworded"
            yield label, words if is_brief and label == SUBTITLE else f"{name} {words}"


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
