"""Mappings in a format: records with fixed keys, and things listed by name."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.diagnostics import Place, Report, folded, listed, nearest, quoted
from cardgen.files.schema.shapes import Either, ListOf, Schema, Shape, attempt
from cardgen.files.syntax.nodes import Keys, Node, Scalar, is_empty, is_merge_key, merge_sources
from cardgen.files.syntax.syntax_errors import quoting_advice

_CLOSE_SPELLING = 0.72

_fold_key = lru_cache(maxsize=1024)(folded)


class Fields:
    """The keys read from one mapping. `places` also has those that were empty or wrong."""

    __slots__ = ("at", "broken", "may_have_lost_keys", "places", "sound", "values")

    def __init__(self, at: Place) -> None:
        self.at = at
        self.values: dict[str, Any] = {}
        self.places: dict[str, Place] = {}
        self.broken: set[str] = set()
        self.may_have_lost_keys = False  # If so, keys are not also reported as missing.
        self.sound = True  # There is no error here or in anything nested here.

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def given(self, key: str) -> bool:
        return key in self.values or key in self.broken

    def place(self, key: str) -> Place:
        return self.places.get(key, self.at)

    def require(self, key: str, owner: str, hint: str, report: Report) -> None:
        if not self.given(key) and not self.may_have_lost_keys:
            message = f"{owner} needs '{key}'"
            report.error(self.place(key), "missing-key", message, hint, key=key, subject=owner)

    def over(self, base: "Fields") -> "Fields":
        """These keys in place of the same keys of `base`."""
        merged = Fields(self.at)
        kept = {key: value for key, value in base.values.items() if key not in self.places}
        merged.values = kept | self.values
        merged.places = base.places | self.places
        merged.broken = (base.broken - self.places.keys()) | self.broken
        merged.may_have_lost_keys = self.may_have_lost_keys or base.may_have_lost_keys
        merged.sound = self.sound and base.sound
        return merged


def entries(
    node: Keys, report: Report, fold: Callable[[str], Hashable] = _fold_key
) -> Iterator[tuple[Scalar, Node]]:
    """A mapping's own entries, then those that it merges in. Keys that `fold` alike come once."""
    seen: dict[Hashable, Scalar] = {}
    merged: list[Node] = []
    after_comma = False
    for index, (key, value) in enumerate(node.pairs()):
        if not isinstance(key, Scalar):
            report.error(key, "wrong-type", "a key must be a plain word", "Put text in quotes.")
        elif node.in_braces and is_empty(value) and not key.rest_of_line.lstrip().startswith(":"):
            if not after_comma:
                _report_loose_words(key, index, report)
            after_comma = True
        elif is_merge_key(key):
            merged += merge_sources(value)
        elif (first := seen.setdefault(fold(key.text), key)) is not key:
            message = f"{quoted(key.text)} is already given {first.source.where(first)}"
            if first is node.children[0] and index > 1:
                # All that follows belongs to another item, and would only repeat this mistake.
                hint = "If this starts a new item, put '- ' before it."
                report.error(key, "repeated-key", message, hint)
                break
            report.error(key, "repeated-key", message, "Remove one.")
        else:
            yield key, value
    for source in merged:
        if not isinstance(source, Keys):
            report.error(source, "wrong-type", "'<<' merges a group of keys", "Write '<<: *name'.")
            continue
        for key, value in entries(source, report, fold):
            if fold(key.text) not in seen:
                seen[fold(key.text)] = key
                yield key, value


def _report_loose_words(key: Scalar, index: int, report: Report) -> None:
    if index == 0 or re.match(r"\w+:\S", key.text):
        message = f"{quoted(key.text)} needs a key, then a colon and a space"
        report.error(key, "yaml-colon", message, "Write it like {pool: 3d8}.")
    else:
        message = f"inside braces a comma ends the value, so {quoted(key.text)} is cut off"
        report.error(key, "yaml-comma", message, f"{quoting_advice(key.source.line(key.line))}.")


class Key(NamedTuple):
    """`also` lists other spellings. The rest is for forms.

    `label` is needed only if the key's name will not do, `usual` is what leaving the key out
    means, and `offers` names the list from which its values are chosen, such as `conditions`.
    If it `is_implied`, a line may give its value alone.
    """

    shape: Shape
    description: str
    also: tuple[str, ...] = ()
    label: str = ""
    usual: str | bool = ""
    offers: str = ""
    is_implied: bool = False


class Record(Shape):
    """A mapping with a fixed set of keys. `strays` says where keys often found here belong.

    If a lone value may be written in place of the mapping, `short_key` is the key that it fills.
    """

    def __init__(
        self,
        noun: str,
        keys: Mapping[str, Key],
        required: tuple[str, ...] = (),
        example: str = "",
        strays: Mapping[str, str] | None = None,
        short_key: str = "",
    ) -> None:
        self.noun, self.keys, self.required = noun, keys, required
        self.example, self.strays = example, strays or {}
        self.short_key = short_key
        self.expected = f"the keys of {noun}"
        self._names = {
            folded(spelling): name for name, key in keys.items() for spelling in (name, *key.also)
        }

    def name_of(self, spelling: str) -> str | None:
        return self._names.get(_fold_key(spelling))

    def meant_by(self, slip: str) -> str | None:
        return nearest(slip, self.keys, _CLOSE_SPELLING)

    def read(self, node: Node, report: Report) -> Fields:
        if not isinstance(node, Keys):
            raise self.mismatch(node)
        # A crew keeps its places, and the node as a place would keep the whole parsed file.
        fields = Fields(Place(node.source, node.line, node.column))
        errors_before = report.errors_met
        found, unknown = list(entries(node, report)), []
        fields.may_have_lost_keys = report.errors_met > errors_before
        for key, value in found:
            if not (name := self.name_of(key.text)):
                unknown.append((key, value))
            elif name in fields.places:
                message = f"{quoted(key.text)} repeats '{name}' on line {fields.place(name).line}"
                report.error(key, "repeated-key", message, "Remove one.")
            else:
                self._read_key(name, key, value, fields, report)
        if unknown:
            self._read_unknown_keys(unknown, fields, report)
        for name in self.required:
            if not fields.given(name):
                about = self.keys[name].description
                fields.require(name, self.noun, f"Add it: {about[0].lower()}{about[1:]}", report)
        fields.sound = report.errors_met == errors_before
        return fields

    def _read_key(self, name: str, key: Scalar, node: Node, fields: Fields, report: Report) -> None:
        shape = self.keys[name].shape
        fields.places[name] = node if isinstance(node, Scalar) else key
        if shape.is_unset(node):
            return
        if (value := attempt(shape, node, report)) is None:
            fields.broken.add(name)
        else:
            fields.values[name] = value

    def _read_unknown_keys(
        self, unknown: list[tuple[Scalar, Node]], fields: Fields, report: Report
    ) -> None:
        is_all_unknown, is_misplaced = not fields.places, False
        for key, node in unknown:
            message = f"{self.noun} has no key {quoted(key.text)}"
            if re.match(r"[xX][-_ ]", key.text):
                continue
            if home := self.strays.get(_fold_key(key.text)):
                if not is_misplaced:  # One wrong indent misplaces many keys, so say it once.
                    report.error(key, "unknown-key", message, home)
                fields.may_have_lost_keys = is_misplaced = True
            elif meant := self.meant_by(key.text):
                report.error(key, "unknown-key", message, f"Did you mean '{meant}'?")
                if meant not in fields.places:
                    # Read on as it was meant, so that it is not also reported as missing.
                    self._read_key(meant, key, node, fields, Report())
            elif longer := [each for each in self.keys if folded(key.text) in each.split("_")]:
                report.error(key, "unknown-key", message, f"Did you mean '{longer[0]}'?")
            elif is_all_unknown and self.example:
                report.error(key, "unknown-key", message, f"Write it like {self.example}.")
                fields.may_have_lost_keys = True
            else:
                hint = f"Its keys are {listed(self.keys, 'and')}. One of your own starts with x-."
                report.error(key, "unknown-key", message, hint)

    def schema(self) -> Schema:
        properties = {
            spelling: {"description": key.description, **key.shape.schema()}
            for name, key in self.keys.items()
            for spelling in (name, name.replace("defence", "defense").replace("colour", "color"))
        }
        return {
            "type": "object",
            "properties": properties,
            "patternProperties": {"^(x-|<<$)": {}},
            "additionalProperties": False,
            **({"required": list(self.required)} if self.required else {}),
        }


def record_in(shape: Shape) -> Record | None:
    """The keys that a value, or each item of a list, may have."""
    shape = shape.item if isinstance(shape, ListOf) else shape
    shape = shape.long if isinstance(shape, Either) else shape
    return shape if isinstance(shape, Record) else None


class Named(Shape):
    """A mapping whose keys are names of the user's choosing. Reads as (name, value, place)."""

    def __init__(
        self,
        name: Shape,
        value: Shape,
        expected: str,
        empty: Any = None,
        fold: Callable[[str], Hashable] = _fold_key,
    ) -> None:
        self._name, self.value, self.expected, self._empty = name, value, expected, empty
        self._fold = fold

    def read(self, node: Node, report: Report) -> list[tuple[str, Any, Place]]:
        if not isinstance(node, Keys):
            raise self.mismatch(node)
        named: list[tuple[str, Any, Place]] = []
        for key, child in entries(node, report, self._fold):
            if not key.text.startswith("x-"):
                name = attempt(self._name, key, report)
                value = self._empty if is_empty(child) else attempt(self.value, child, report)
                if name and value is not None:
                    named.append((name, value, key))
        return named

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema()}
