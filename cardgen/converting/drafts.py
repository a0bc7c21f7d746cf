"""A model as it is being put together, with each value standing at the cell that gave it."""

from typing import Any

from cardgen.diagnostics import Place
from cardgen.files.formats.crew_keys import SHELVED
from cardgen.files.schema.records import Record, record_in
from cardgen.files.spreadsheets.headings import SHORT_KEYS, Steps
from cardgen.files.spreadsheets.rows import Tree
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, word

_IN_A_LINE = 50
_RIVALS = {"range": "reach", "reach": "range", "minions": "swarm", "swarm": "minions"}


class Draft:
    """`typed` has the values that the user gave in cardgen's own terms, which are never changed."""

    def __init__(self) -> None:
        self.values: dict[Steps, Node] = {}
        self.typed: set[Steps] = set()
        self.in_lines: set[Steps] = set()

    def start_from(self, data: Any, at: Place, steps: Steps = ()) -> None:
        """Takes a model written as plain data."""
        if isinstance(data, dict):
            for key, each in data.items():
                self.start_from(each, at, (*steps, key))
        elif isinstance(data, list) and steps[-1] in ("attacks", "specials", "triggers"):
            for number, each in enumerate(data, 1):
                keys = each if isinstance(each, dict) else {"name": each}
                self.start_from(keys, at, (*steps, number))
        elif isinstance(data, list):
            self.values[steps] = words([word(str(each), at) for each in data], at)
        elif data is not None:
            self.values[steps] = word(str(data), at)

    def take(self, node: Node, steps: Steps, is_typed: bool) -> None:
        """Takes the keys of a line. Its triggers come after any that have columns of their own."""
        if isinstance(node, Keys):
            for key, each in node.pairs():
                self.take(each, (*steps, getattr(key, "text", "")), is_typed)
        elif isinstance(node, Items) and steps[-1] == "triggers":
            for number, each in enumerate(node.children, _IN_A_LINE):
                self.take(each, (*steps, number), is_typed)
        else:
            self.put(steps, node, is_typed)

    def put(self, steps: Steps, node: Node, is_typed: bool = False) -> None:
        """In place of whatever it cannot stand beside, unless that was typed."""
        rival = (*steps[:-1], _RIVALS.get(str(steps[-1]), ""))
        for old in [*self.values]:
            overlaps = old[: len(steps)] == steps[: len(old)] and steps[0] not in SHORT_KEYS
            if (overlaps or old == rival) and old not in self.typed:
                del self.values[old]
        self.values[steps] = node
        if is_typed:
            self.typed.add(steps)

    def drop(self, steps: Steps) -> Node | None:
        """Takes out all that is under these steps and was not typed. Returns some of it."""
        under = [each for each in self.values if each[: len(steps)] == steps]
        return next(iter([self.values.pop(each) for each in under if each not in self.typed]), None)

    def leave_out(self, action: Steps) -> None:
        """Even its name goes, unless the user has chosen its dice."""
        if (*action, "pool") not in self.typed:
            self.typed = {each for each in self.typed if each[:2] != action}
            self.drop(action)

    def has(self, steps: Steps) -> bool:
        return any(each[: len(steps)] == steps for each in self.values)

    def text(self, *steps: str | int) -> str:
        node = self.values.get(steps)
        return node.text if isinstance(node, Scalar) else ""

    def rewrite(self, steps: Steps, text: object) -> None:
        self.values[steps] = word(str(text), self.values[steps])

    def actions(self, key: str) -> list[Steps]:
        return sorted({each[:2] for each in self.values if each[0] == key and len(each) > 2})

    def tree(self) -> Tree:
        tree: Tree = {}
        for steps, node in sorted(self.values.items(), key=lambda each: -len(each[0])):
            branch = tree
            for step in steps[:-1]:
                branch = branch.setdefault(step, {})
            if not isinstance(longer := branch.setdefault(steps[-1], node), dict):
                continue
            if short := SHORT_KEYS.get(str(steps[-1])):
                longer[short] = node
            elif isinstance(node, Items):  # Specials by name follow those with their own columns.
                longer.update(enumerate(node.children, 10_000))
        return _as_declared(tree, SHELVED)


def _as_declared(tree: Tree, record: Record) -> Tree:
    """With its keys in the format's order, which is the one that people write them in."""
    if any(isinstance(key, int) for key in tree):
        return {
            number: _as_declared(each, record) if isinstance(each, dict) else each
            for number, each in tree.items()
        }
    ordered = {name: tree[name] for name in record.keys if name in tree} | tree
    for name, each in ordered.items():
        if isinstance(each, dict) and (inner := record_in(record.keys[name].shape)):
            ordered[name] = _as_declared(each, inner)
    return ordered


def words(children: list[Node], at: Place) -> Items:
    items = Items(at.source, at.line, at.column)
    items.children = children
    return items
