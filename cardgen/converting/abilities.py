"""Another game's abilities as ours, or as names with a text to fill in."""

import re

from cardgen.converting.conversions import Conversion, plain
from cardgen.diagnostics import Place, Report, folded, listed, quoted, suggestion
from cardgen.files.formats.abilities import LARGEST_NUMBER
from cardgen.files.formats.actions import split_number
from cardgen.files.formats.definitions import Definitions
from cardgen.files.schema.values import NONE
from cardgen.files.spreadsheets.ability_names import AbilityNames
from cardgen.files.spreadsheets.cell_values import word
from cardgen.files.spreadsheets.rows import Tree
from cardgen.files.syntax.nodes import Keys, Node, Scalar

_ASIDE = re.compile(r"\([^()]*\)")
_NUMBER = re.compile(r"[+]? ?([0-9]{1,3})\b")
_MINUS = re.compile(r"(?<=[ (])[-−–](?=[0-9])")
_MOST_NAMED = 5


class AbilityConverter:
    """`ours` are the stock abilities and the ruleset's, and `own` those that the sheet defines."""

    def __init__(self, conversion: Conversion, ours: Definitions, own: list[str]) -> None:
        self._known, self._ours = conversion.abilities, ours
        self._own, self._own_names = set(map(folded, own)), AbilityNames(own)
        self.to_define: dict[str, Tree] = {}
        self._unknown: list[Scalar] = []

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
        return any(spellings & each for each in (self._known.keys(), self._ours.keys(), self._own))

    def _converted(self, node: Scalar) -> tuple[str, int]:
        text = " ".join(node.text.split())
        if _MINUS.search(text) and folded(text) not in self._own:
            # Nothing of ours takes a minus, and a hyphen would be no part of the name.
            return self._kept(_MINUS.sub("−", text), node), 0
        if {folded(text), folded(_numbered(text)[0])} & self._own:
            return text, 0
        found = _NUMBER.search(text)
        number = min(int(found[1]), LARGEST_NUMBER) if found else 0
        bare = _bare(text)
        if known := self._known.get(plain(text)) or self._known.get(bare):
            name, becomes, _ = known
            if isinstance(becomes, Keys):
                pairs = becomes.pairs()
                keys = {key.text: each for key, each in pairs if isinstance(key, Scalar)}
                self.to_define.setdefault(folded(name), keys | {"name": word(name, node)})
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
            self._unknown.append(name_node)
        return str(self.to_define[folded(text)]["name"].text)

    def report_unknown(self, report: Report) -> None:
        if not self._unknown:
            return
        names = [quoted(each.text) for each in self._unknown[:_MOST_NAMED]]
        if more := len(self._unknown) - len(names):
            names.append(f"{more:,} more")
        message = f"cardgen has no ability like {listed(names)}, so the name is kept, with no rule"
        hint = "Each is listed under Abilities in the new file. Fill in its text and cost there."
        report.note(self._unknown[0], "assumed", message, hint, key="abilities")


def check_abilities(conversion: Conversion, ours: Definitions, report: Report) -> None:
    for _, becomes, at in conversion.abilities.values():
        if isinstance(becomes, str) and folded(becomes) not in ours:
            _check_name(_numbered(becomes.removesuffix(" n"))[0], at, ours, report)


def _check_name(name: str, at: Place, ours: Definitions, report: Report) -> None:
    if folded(name) not in ours:
        otherwise = "Name a stock ability, or write this one's keys here."
        hint = suggestion(name, (each.name for each in ours.values()), otherwise)
        report.error(at, "unknown-ability", f"there is no ability {quoted(name)}", hint)


def _bare(text: str) -> str:
    return plain(_NUMBER.sub("", _ASIDE.sub("", text[:200])))


def _numbered(text: str) -> tuple[str, int]:
    return split_number(text) or (text, 0)
