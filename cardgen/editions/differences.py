"""What has changed between two editions, in a player's words."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from cardgen.editions.printed_words import DERIVED, EDITION, POINTS, PORTRAIT, ROW, SUBTITLE, TEXT
from cardgen.editions.records import Entry, Fact, FactKind, Words

_LONGEST_POOL, _LONGEST_WHOLE, _LONGEST_QUOTED = 12, 20, 48  # characters
_MOST_COMPARED = 2000
_MOST_EDITS = 3
_MOST_DERIVED = 3
_KINDS: dict[str, FactKind] = {
    POINTS: "points",
    PORTRAIT: "portrait",
    SUBTITLE: "description",
    TEXT: "sentence",
}


class Difference(NamedTuple):
    """`old` is what to throw away. A figure's card is kept when its crew no longer uses it."""

    entry: Entry
    change: Literal["added", "changed", "removed"]
    details: tuple[str, ...] = ()
    old: Entry | None = None


def changes_between(old: Mapping[str, Entry], new: Mapping[str, Entry]) -> Iterator[Difference]:
    for entry in new.values():
        if not (before := old.get(entry.id)):
            yield Difference(entry, "added")
        elif entry.part == "tokens":  # Old ones are still of use.
            if not set(entry.items) <= set(before.items):
                yield Difference(entry, "changed", _details(before, entry))
        elif before.key != entry.key:
            thrown = before if before.owner in ("kit", entry.owner) else None
            yield Difference(entry, "changed", _details(before, entry), thrown)
    gone = (each for each in old.values() if each.id not in new and each.owner == "kit")
    yield from (Difference(each, "removed", (), each) for each in gone)


def _details(old: Entry, new: Entry) -> tuple[str, ...]:
    told, derived = _changes(old, new)
    if old.name != new.name and old.name.casefold() == new.name.casefold():
        told.insert(0, f"was called {old.name}")
    if (was := old.words.get(EDITION)) and was != (now := new.words.get(EDITION, was)):
        told.append(f"edition {was[0]} → {now[0]}")
    return (
        tuple(told) or tuple(dict.fromkeys(derived))[:_MOST_DERIVED] or ("its words have changed",)
    )


def _changes(old: Entry, new: Entry) -> tuple[list[str], list[str]]:
    """What to tell, and what follows from that. Words are compared only if facts show nothing."""
    if old.facts and new.facts and (told := [text for _, text in _compared(old.facts, new.facts)]):
        return told, []
    found = list(_compared(_loosely(old.words), _loosely(new.words)))
    derived = [text for fact, text in found if fact.kind == "derived"]
    return [text for fact, text in found if fact.kind != "derived"], derived


def _loosely(words: Words) -> Iterator[Fact]:
    """For a piece that has no facts, each label stands for one."""
    for label, phrases in words.items():
        kind = "derived" if label.startswith(DERIVED) else _KINDS.get(label, "value")
        if label != EDITION:
            yield Fact(kind, label.removeprefix(DERIVED), tuple(phrases))


def _by_subject(facts: Iterable[Fact]) -> dict[Fact, list[str]]:
    """The values of each fact, with those of its namesakes."""
    values: dict[Fact, list[str]] = {}
    for each in facts:
        values.setdefault(each._replace(values=()), []).extend(filter(None, each.values))
    return values


def _compared(old: Iterable[Fact], new: Iterable[Fact]) -> Iterator[tuple[Fact, str]]:
    before, after = _by_subject(old), _by_subject(new)
    come_or_gone = {each.name for each in before.keys() ^ after.keys() if not each.of}
    for fact in sorted({**after, **before}, key=lambda each: each.kind == "points"):
        if before.get(fact) != after.get(fact) and fact.of not in come_or_gone:
            yield fact, _in_words(fact, before.get(fact), after.get(fact))


def _in_words(fact: Fact, before: list[str] | None, after: list[str] | None) -> str:
    name = f"{fact.of}’s {fact.name}" if fact.of else fact.name
    if fact.kind == "portrait":
        return "a new portrait" if after else "no portrait"
    if fact.kind == "derived" and ROW in name:
        return f"the figures for {name.partition(ROW)[2]}"
    if before is None or after is None:
        values = after or before or []
        if fact.kind == "sentence":
            name = f"“{' '.join(values)}”"
        elif values and not fact.of and len(values[0]) <= _LONGEST_POOL:
            name += f" {values[0]}"
        return f"{'loses' if after is None else 'gains'} {name}"
    edits = list(_edits(before, after))
    brief = " and ".join(edits) if len(edits) <= _MOST_EDITS and all(edits) else ""
    if fact.kind == "points":
        return f"{brief} points"
    return brief if brief and fact.kind == "description" else f"{name} {brief or 'is reworded'}"


def _runs_changed(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice]]:
    matcher = SequenceMatcher(None, old[:_MOST_COMPARED], new[:_MOST_COMPARED], False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            yield slice(start, end), slice(new_start, new_end)


def _edits(old: list[str], new: list[str]) -> Iterator[str]:
    """Each small change to some phrases. An empty one stands for a change too large to quote."""
    for gone, come in _runs_changed(old, new):
        for was, now in zip_longest(old[gone], new[come], fillvalue=""):
            if max(len(was), len(now)) <= _LONGEST_WHOLE:
                yield _edit(was, now)
            else:
                yield from _edits_to_prose(was.split(), now.split())


def _edits_to_prose(old: list[str], new: list[str]) -> Iterator[str]:
    for gone, come in _runs_changed(old, new):
        reach = int(bool(old[gone] and new[come]))  # A changed word is shown with its neighbours.
        was, now = (
            " ".join(words[max(run.start - reach, 0) : run.stop + reach])
            for words, run in ((old, gone), (new, come))
        )
        is_short = max(len(was), len(now)) <= _LONGEST_QUOTED
        yield _edit(was and f"“{was}”", now and f"“{now}”") if is_short else ""


def _edit(was: str, now: str) -> str:
    return f"{was} → {now}" if was and now else f"gains {now}" if now else f"loses {was}"
