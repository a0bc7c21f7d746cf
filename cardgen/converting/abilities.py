"""Another game's abilities as ours, or as names with a text to fill in."""

import re

from cardgen.converting.columns import rule_for
from cardgen.converting.conversions import Conversion, plain
from cardgen.converting.known_names import (
    NUMBER,
    Known,
    known_as,
    known_names,
    tree_of,
    without_asides,
)
from cardgen.diagnostics import Report, folded
from cardgen.files.formats.abilities import LARGEST_NUMBER
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.definitions import Definitions
from cardgen.files.lines.names import split_name
from cardgen.files.schema.values import NONE
from cardgen.files.spreadsheets.ability_names import AbilityNames
from cardgen.files.spreadsheets.rows import Tree
from cardgen.files.syntax.nodes import Keys, Node, Scalar, word

_MINUS = re.compile(r"(?<=[ (])[-−–](?=[0-9])")
_MOST_WORDS_BEFORE = 4


class AbilityConverter:
    """`ours` are the stock abilities and the ruleset's, and `own` those that the sheet defines."""

    def __init__(
        self, conversion: Conversion, ours: Definitions, own: list[str], report: Report
    ) -> None:
        self._conversion, self._ours = conversion, ours
        self._known = known_names(conversion, "abilities", ours, report)
        self._own, self._own_names = set(map(folded, own)), AbilityNames(own)
        self.to_define: dict[str, Tree] = {}

    def converted(self, pieces: list[Node]) -> list[Node]:
        """Where two become the same, the one with the higher number stays."""
        best: dict[str, tuple[int, Node]] = {}
        for node in self._own_names.mended(pieces):
            if isinstance(node, Scalar) and folded(node.text) != NONE:
                name, number = self._converted(node)
                if number > best.get(folded(name), (-1,))[0]:
                    best[folded(name)] = number, word(f"{name} {number}" if number else name, node)
        return [node for _, node in best.values()]

    def knows(self, text: str) -> bool:
        spellings = {plain(text), _bare(text)}
        return bool(spellings & (self._ours.keys() | self._own) or self._known_as(text))

    def _converted(self, node: Scalar) -> tuple[str, int]:
        text = " ".join(node.text.split())
        if split_name(text, ABILITY):  # A line defines its own.
            return text, 0
        if _MINUS.search(text) and folded(text) not in self._own:
            # Nothing of ours takes a minus, and a hyphen would be no part of the name.
            return self._kept(_MINUS.sub("−", text), node), 0
        if {folded(text), folded(_numbered(text)[0])} & self._own:
            return text, 0
        found = NUMBER.search(text)
        number = min(int(found[1]), LARGEST_NUMBER) if found else 0
        bare = _bare(text)
        if known := self._known_as(text):
            name, becomes = known
            if isinstance(becomes, Keys):
                self.to_define.setdefault(folded(name), tree_of(name, becomes, node))
                return name, 0
            if becomes.endswith(" n"):
                return becomes[:-2], number or 1
            return (becomes, 0) if folded(becomes) in self._ours else _numbered(becomes)
        if ours := self._ours.get(folded(text)) or self._ours.get(bare):
            return ours.name, number if ours.takes_number else 0
        return self._kept(text, node), 0

    def _kept(self, text: str, node: Scalar) -> str:
        if folded(text) not in self.to_define:
            name_node = word(re.sub("^x-", "X-", text), node)
            self.to_define[folded(text)] = {"name": name_node}
        return str(self.to_define[folded(text)]["name"].text)

    def _known_as(self, text: str) -> Known | None:
        """A card may put the stats that it is rolled with, and a suit, before the name."""
        if known := known_as(text, self._known):
            return known
        first, *others = re.findall(r"[^\s/:,]+", without_asides(text)) or [""]
        if not rule_for(first, self._conversion):
            return None
        names = (" ".join(others[start:]) for start in range(_MOST_WORDS_BEFORE))
        return next(filter(None, (known_as(each, self._known) for each in names)), None)


def _bare(text: str) -> str:
    return plain(NUMBER.sub("", without_asides(text)))


def _numbered(text: str) -> tuple[str, int]:
    return split_number(text) or (text, 0)
