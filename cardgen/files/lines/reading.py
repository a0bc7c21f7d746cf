"""A line as the keys that it stands for, each at the place of its phrase."""

import re
from collections.abc import Iterable
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, folded, listed, nearest, quoted
from cardgen.files.lines.names import NameOrLine, SurelyLine, split_name, split_trigger
from cardgen.files.lines.phrases import (
    WINS,
    is_number,
    key_for_names,
    names_in,
    parts_of,
    phrases_in,
    said_by,
    slip_in,
    unquoted,
    words_of,
)
from cardgen.files.schema.records import Record, record_in
from cardgen.files.schema.shapes import attempt
from cardgen.files.schema.texts import TEXT, Text, Words
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, Unreadable, is_empty, word

_CLOSE_SPELLING = 0.7
_LONGEST_LINE = 2000  # characters

Tree = dict[str, Any]  # Each key has a node, a list of nodes, or the tree of its group.


class Loose(Scalar):
    """A phrase that names no key. It is taken for a condition, which only the rules can confirm."""

    __slots__ = ("record", "slip")

    record: Record
    slip: BadValue | None

    def explained(self, conditions: Iterable[str]) -> BadValue:
        """What is wrong with it, if it is none of these."""
        return self.slip or _unknown(self.text, self.record, conditions)


def _unknown(phrase: str, record: Record, conditions: Iterable[str] = ()) -> BadValue:
    words, (first, _, rest) = words_of(record), phrase.partition(" ")
    message = f"{record.noun} has no phrase {quoted(phrase)}"
    if WINS.search(phrase) and "triggers" in record.keys:
        hint = "Put a semicolon before a trigger, as in '3d8; on 2 wins push 2'."
    elif home := record.strays.get(folded(first)):
        hint = home
    elif takers := [
        n for n, key in record.keys.items() if phrase in key.shape.schema().get("enum", ())
    ]:
        hint = f"Write {listed(quoted(f'{each} {phrase}') for each in takers)}."
    elif meant := _meant(phrase, [*words, *conditions]):
        hint = f"Did you mean {quoted(meant)}?"
    elif folded(first) == "text" or rest.count(" ") > 1:
        hint = "Rules text has its own key or column, beside the line."
    else:
        hint = f"Use {listed([*words, *(['a condition'] if conditions else [])])}."
        hint += " A named trigger comes after a semicolon." if "triggers" in record.keys else ""
    return BadValue("bad-phrase", message, hint, phrase)


def _meant(phrase: str, known: list[str]) -> str | None:
    """The phrase with its first word or two respelt."""
    letters = phrase.rstrip('0123456789"”., ')
    starts = (letters, *(" ".join(letters.split()[:n]) for n in (2, 1)))
    for start in starts:
        if meant := nearest(start, known, _CLOSE_SPELLING + 0.1 * (" " in start)):
            return f"{meant} {phrase[len(start) :].strip()}".strip()
    return None


class LineReader:
    """Reads the line in one scalar."""

    def __init__(self, node: Scalar, report: Report) -> None:
        self._node, self._report = node, report
        self._at = node.line, node.column - 1  # how far into the file it has read

    def word(self, text: str, kind: type[Scalar] = Scalar) -> Scalar:
        """A cell has no places within it, so there the whole cell is named."""
        source, (line, start) = self._node.source, self._at
        place = line, start + 1
        for number in range(line, self._node.end_line + 1):
            if (found := source.line(number).find(text, start if number == line else 0)) >= 0:
                self._at, place = (number, found), (number, found + 1)
                break
        return word(text, Place(source, *place), kind)

    def _pass(self, text: str) -> None:
        line, start = self._at
        if self._node.source.line(line).startswith(text, start):
            self._at = line, start + len(text)

    def tree(self, line: str, record: Record) -> Tree:
        if attempt(TEXT, self._node, self._report) is None or self._is_too_long(line):
            return {}
        trigger = record_in(record.keys["triggers"].shape) if "triggers" in record.keys else None
        own, *others = parts_of(line)
        tree = self._phrases(own if trigger else ", ".join([own, *others]), record)
        if trigger and others:
            tree["triggers"] = [self.trigger(each, trigger) for each in others]
        return tree

    def named(self, name: str, line: str, record: Record) -> Tree:
        """With the name that stands before the line, if there is one."""
        return ({"name": self.word(name)} if name else {}) | self.tree(line, record)

    def _is_too_long(self, line: str) -> bool:
        if len(line) > _LONGEST_LINE:
            message = f"this line is over {_LONGEST_LINE:,} characters"
            self._report.error(self._node, "too-large", message, "Write it as keys.")
        return len(line) > _LONGEST_LINE

    def trigger(self, text: str, record: Record) -> Node:
        """One that is only named stays a word."""
        if not (split := split_trigger(text, record)):
            return self.word(unquoted(text))
        start = self.word(text)
        name = {"name": self.word(split[0])} if split[0] else {}
        return as_keys(name | self._phrases(split[1], record), start)

    def _phrases(self, text: str, record: Record) -> Tree:
        tree: Tree = {}
        group: tuple[Record, Tree] | None = None  # A group takes the phrases that follow it.
        names_go = record, tree, key_for_names(record)
        waiting = phrases_in(text)[::-1]
        while waiting:
            phrase = waiting.pop()
            at = self.word(phrase)
            if "wins" in record.keys and (wins := WINS.match(phrase)):
                self._put(tree, "wins", self.word(wins["on"] or wins["bare"]), at)
                waiting += filter(None, [phrase[wins.end() :]])
                continue
            homes = (each for each in (group, (record, tree)) if each)
            found = ((*each, said) for each in homes if (said := said_by(phrase, each[0])))
            owner, keys, said = next(found, (record, tree, None))
            slip = said and slip_in(said, owner)
            if not said or (slip and names_go[2] and not is_number(said.value)):
                self._put_loose(phrase, slip, *names_go)
            elif isinstance(shape := owner.keys[said.key].shape, Record):
                group = shape, keys.setdefault(said.key, {})
                names_go = *group, key_for_names(shape)
                # As in `aura 3`, a number alone is for the group's first key.
                is_alone = is_number(said.value) and not said_by(said.value, shape)
                first = f"{next(iter(shape.keys))} " if is_alone else ""
                waiting += filter(None, [first + said.value])
                continue
            elif slip:
                self._put(keys, said.key, wrong := Unreadable(at, slip), at)
                wrong.text = said.value
            elif isinstance(shape, Words):
                keys.setdefault(said.key, []).extend(map(self.word, names_in(said.value)))
                names_go = owner, keys, key_for_names(owner) or said.key
            else:
                value = unquoted(said.value) if isinstance(shape, Text) else said.value
                self._put(keys, said.key, self.word(value), at)
            self._pass(phrase)
        return tree

    def _put(self, tree: Tree, key: str, value: Scalar, phrase: Scalar) -> None:
        if tree.setdefault(key, value) is not value:
            message = f"{quoted(phrase.text)} gives the '{key}' a second time"
            hint = "Put a semicolon before another trigger." if key == "wins" else "Remove one."
            self._report.error(phrase, "repeated-key", message, hint)

    def _put_loose(
        self, phrase: str, slip: BadValue | None, record: Record, tree: Tree, key: str | None
    ) -> None:
        if not key:
            return self._report.reject(self.word(phrase), _unknown(phrase, record))
        for name in [phrase] if slip else names_in(phrase):
            loose = self.word(name, Loose)
            assert isinstance(loose, Loose)
            loose.record, loose.slip = record, slip
            if isinstance(record.keys[key].shape, Words):
                tree.setdefault(key, []).append(loose)
            else:
                self._put(tree, key, loose, loose)
        return None


def as_keys(tree: Tree, at: Place) -> Keys:
    keys = Keys(at.source, at.line, at.column, False)
    for key, value in tree.items():
        if isinstance(value, dict):
            value = as_keys(value, at)
        elif isinstance(value, list):
            children, first = value, next(iter(value), at)
            value = Items(first.source, first.line, first.column)
            value.children = children
        keys.children += [word(key, value), value]
    return keys


def with_keys_beside(
    tree: Tree, at: Place, beside: Iterable[tuple[Node, Node]], record: Record, report: Report
) -> Keys:
    keys = as_keys(tree, at)
    for key, value in beside:
        name = record.name_of(key.text) if isinstance(key, Scalar) else None
        if name not in tree:
            keys.children += [key, value]
        elif name and not is_empty(value):
            report_given_twice(name, key, report)
    return keys


def report_given_twice(key: str, at: Place, report: Report) -> None:
    hint = "Remove one."
    if key == "triggers":
        hint = "A trigger that has rules text can be defined by name, for the line to use."
    report.error(at, "repeated-key", f"'{key}' is given both in the line and beside it", hint)


def with_name_spelt_out(keys: Keys, record: Record, report: Report) -> Keys:
    """A cell of names may hold lines. So may `name`, if the keys beside it lack the dice."""
    name = keys.peek("name")
    if not isinstance(name, Scalar) or isinstance(name, Unreadable):
        return keys
    pool = keys.peek("pool")
    lacks_dice = "pool" in record.required and (pool is None or is_empty(pool))
    if not (lacks_dice or isinstance(name, NameOrLine)):
        return keys
    if not (split := split_name(name.text, record, lacks_dice or isinstance(name, SurelyLine))):
        if not (lacks_dice and re.search(r"\b[0-9]*d[0-9]+", name.text, re.IGNORECASE)):
            return keys
        message, hint = "this name has dice in it", "Put a colon between the name and its line."
        slip = Unreadable(name, BadValue("bad-phrase", message, hint))
        return as_keys({"name": name, "pool": slip}, keys)
    tree = LineReader(name, report).named(*split, record)
    beside = (pair for pair in keys.pairs() if pair[1] is not name)
    return with_keys_beside(tree, keys, beside, record, report)
