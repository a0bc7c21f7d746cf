"""Another game's triggers as ours, or as names whose rule is yet to be written."""

import re

from cardgen.converting.conversions import TRIGGER_NAMES, Conversion
from cardgen.converting.drafts import Draft, words
from cardgen.converting.known_names import Known, known_as, known_names, tree_of
from cardgen.converting.notes import Notes
from cardgen.diagnostics import BadValue, Report, folded, quoted
from cardgen.files.formats.action_keys import TRIGGER
from cardgen.files.formats.definitions import Definition, Definitions
from cardgen.files.lines.names import split_reference
from cardgen.files.lines.phrases import WINS
from cardgen.files.lines.reading import LineReader
from cardgen.files.schema.records import Fields
from cardgen.files.schema.shapes import attempt
from cardgen.files.schema.values import NONE, YES_OR_NO
from cardgen.files.spreadsheets.definitions import name_and_keys
from cardgen.files.spreadsheets.headings import Steps
from cardgen.files.spreadsheets.kinds import TABLES
from cardgen.files.spreadsheets.lists import split_list
from cardgen.files.spreadsheets.rows import Tree
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, word
from cardgen.rules.effects import EFFECTS
from cardgen.rules.pools import is_bare_die, parse_pool

_AFTER_THE_OTHERS = 100  # the number of the first trigger from a list of names
# An attack that does no damage drains nothing, so that one is not taken over.
_TAKEN_OVER = {n.key for n in EFFECTS if {"attack", "special's trigger"} <= {*n.on}}


class TriggerConverter:
    """`ours` are the stock triggers and the ruleset's, and `own` the rows of the sheet's table."""

    def __init__(
        self, conversion: Conversion, ours: Definitions, own: list[Tree], report: Report
    ) -> None:
        self._known = known_names(conversion, "triggers", ours, report)
        self._ours, self._own, self._report = ours, dict(_definitions(own)), report
        self.to_define: dict[str, Tree] = {}

    def listed(self, cell: Scalar) -> Items:
        """The names in a cell. A line runs from its name or its wins to the next semicolon."""
        nodes, text = list[Node](), cell.text
        for piece in re.split(r"[;|\n]", text) if WINS.search(text) else [text]:
            wins = WINS.search(piece)
            cut = piece.rfind(",", 0, wins.start()) + 1 if wins else len(piece)
            names = piece[:cut] + ("" if wins or piece == text else ";")
            nodes += (word(each, cell) for each in split_list(names, self._knows))
            if wins:
                line = piece[cut:].strip()
                nodes.append(LineReader(cell, self._report).trigger(line, TABLES["triggers"]))
        return words(nodes, cell)

    def _knows(self, text: str) -> bool:
        return folded(text) in self._own | self._ours or bool(known_as(text, self._known))

    def convert(self, draft: Draft, action: Steps, notes: Notes) -> None:
        """An attack that does no damage takes its triggers' effects, since those are its point."""
        listed = draft.values.pop((*action, TRIGGER_NAMES), None)
        for number, node in enumerate(getattr(listed, "children", ()), _AFTER_THE_OTHERS):
            draft.take(node, (*action, "triggers", number), is_typed=isinstance(node, Keys))
        is_harmless = YES_OR_NO.get(folded(draft.text(*action, "damage"))) is False
        seen = set()
        for steps in sorted(n for n in draft.values if n[:-1] == (*action, "triggers")):
            if not isinstance(node := draft.values.pop(steps), Scalar) or folded(node.text) == NONE:
                continue
            text, wins = split_reference(" ".join(node.text.split()))
            name, fields, tree = self._found(text, node)
            may_be_taken = is_harmless and steps not in draft.typed and not wins
            if folded(name) in seen or (may_be_taken and _take_over(fields, draft, action, node)):
                continue
            seen.add(folded(name))
            dice = _dice_of(draft, action)
            if not wins and dice and dice < fields.get("wins", 1):
                if dice == 1:  # A trigger on every hit would make the smallest pool the dearer.
                    message = f"one die cannot set off {quoted(name)}, so it is left out"
                    notes.add("one-die", node, message)
                    continue
                wins = str(dice)
            draft.values[steps] = word(f"{name} on {wins} wins" if wins else name, node)
            if tree:
                name_node = self.to_define.setdefault(folded(name), tree)["name"]
                draft.rewrite(steps, draft.text(*steps).replace(name, name_node.text, 1))

    def _found(self, text: str, at: Scalar) -> tuple[str, Fields, Tree | None]:
        """Its name and keys, and the row that would define it if the shelf needs one."""
        known: Known | None = known_as(text, self._known)
        if folded(text) not in self._own and known:
            if isinstance(known.becomes, Keys):
                keys = TRIGGER.read(known.becomes, Report())
                return known.name, keys, tree_of(known.name, known.becomes, at)
            text = known.becomes
        if ours := (self._ours | self._own).get(folded(text)):
            return ours.name, ours.fields, None
        name = re.sub("^x-", "X-", text)
        return name, Fields(at), {"name": word(name, at)}


def _definitions(rows: list[Tree]) -> list[tuple[str, Definition]]:
    """Their mistakes are reported when the shelf is read."""
    found = []
    for pair in filter(None, (name_and_keys(each, "triggers", Report()) for each in rows)):
        name, keys = getattr(pair[0], "text", ""), attempt(TRIGGER, pair[1], Report())
        found.append((folded(name), Definition(name, keys or Fields(pair[0]))))
    return found


def _dice_of(draft: Draft, action: Steps) -> int | None:
    text = draft.text(*action, "pool")
    try:
        return None if is_bare_die(text) else parse_pool(text).strength
    except BadValue:
        return None


def _take_over(trigger: Fields, draft: Draft, attack: Steps, at: Scalar) -> bool:
    effects = {key: value for key, value in trigger.values.items() if key != "wins"}
    had = {key for key in _TAKEN_OVER - {"inflicts"} if draft.has((*attack, key))}
    clashes = had & effects.keys() or {"push", "pull"} <= {*had, *effects}
    if clashes or not effects or not effects.keys() <= _TAKEN_OVER:
        return False
    for key, value in effects.items():
        if isinstance(value, list):
            old: list[Node] = getattr(draft.values.get((*attack, key)), "children", [])
            held = {folded(getattr(each, "text", "")) for each in old}
            new = [word(each.text, at) for each in value if folded(each.text) not in held]
            draft.values[(*attack, key)] = words([*old, *new], at)
        else:
            draft.values[(*attack, key)] = word(f"{value:g}", at)
    return True
