"""Shapes: the kinds of value that a key may hold. Each reads a node and gives its schema."""

import re
from collections.abc import Callable
from copy import copy
from typing import Any

from cardgen.diagnostics import BadValue, Report, folded, quoted
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, Unreadable, is_empty

Schema = dict[str, Any]

_GENERAL_HINT = "Check the indentation and brackets, and put text in quotes."


class Shape:
    """What may stand at some place in a file."""

    expected = ""
    example = ""

    def read(self, node: Node, report: Report) -> Any:
        """The value. Raises `BadValue` if the node as a whole is wrong."""
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def is_unset(self, node: Node) -> bool:
        return is_empty(node)

    def mismatch(self, node: Node) -> BadValue:
        if isinstance(node, Scalar):
            found = quoted(node.text)
            hint = "Put a space after each colon." if re.search(r"\w:\S", node.text[:200]) else ""
        else:
            found, hint = "a list" if isinstance(node, Items) else "a group of keys", ""
        hint = hint or (f"Write it like {self.example}." if self.example else _GENERAL_HINT)
        return BadValue("wrong-type", f"expected {self.expected} here, not {found}", hint)


def attempt(shape: Shape, node: Node, report: Report) -> Any:
    """The value, or `None` once the reason has been reported."""
    try:
        if type(node) is Unreadable:
            raise node.reason
        return shape.read(node, report)
    except BadValue as bad:
        report.reject(node, bad)
        return None


class Value(Shape):
    """One scalar, read by a function."""

    def __init__(self, parse: Callable[[Scalar], Any], expected: str, schema: Schema) -> None:
        self._parse, self.expected, self._schema = parse, expected, schema

    def read(self, node: Node, report: Report) -> Any:
        if not isinstance(node, Scalar):
            raise self.mismatch(node)
        # A word processor's quotes are kept by YAML.
        if node.text[:1] in ("“", "‘") and (inside := node.text.strip("“”‘’")):
            node = copy(node)  # an alias may share it with a key that takes text
            node.text = inside
        return self._parse(node)

    def schema(self) -> Schema:
        return self._schema


class ListOf(Shape):
    """A list, or one item by itself."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def items(self, node: Node, report: Report) -> list[Node]:
        if isinstance(node, Scalar) and folded(node.text[:8]) == "none":
            return []
        children = node.children if isinstance(node, Items) else [node]
        return [each for each in children if not is_empty(each)]

    def read(self, node: Node, report: Report) -> list[Any]:
        values = (attempt(self.item, child, report) for child in self.items(node, report))
        return [value for value in values if value is not None]

    def schema(self) -> Schema:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": item}, item]}


class Either(Shape):
    """A short form, or a long one with keys."""

    def __init__(self, short: Shape, long: Shape) -> None:
        self.short, self.long = short, long
        self.expected = short.expected

    def read(self, node: Node, report: Report) -> Any:
        return (self.long if isinstance(node, Keys) else self.short).read(node, report)

    def is_unset(self, node: Node) -> bool:
        return self.short.is_unset(node)

    def schema(self) -> Schema:
        return {"anyOf": [self.short.schema(), self.long.schema()]}
