"""YAML as it was typed: raw text that remembers its line and column."""

from collections.abc import Iterator
from typing import Any

from cardgen.diagnostics import BadValue, Place, Source, folded
from cardgen.files.plain_text import plain_spaces

_NOTHING = frozenset({"", "~", "null", "Null", "NULL"})


class Scalar(Place):
    """`plain` means unquoted. `stray` is a tag or unused anchor that YAML took off the front.

    `typed` is `text` with its no-break spaces, which only prose has a use for.
    """

    __slots__ = ("end_column", "end_line", "plain", "stray", "text", "typed")

    def __init__(
        self, source: Source, line: int, column: int, text: str, plain: bool, end: tuple[int, int]
    ) -> None:
        self.source, self.line, self.column = source, line, column
        self.text, self.typed, self.plain = plain_spaces(text), text, plain
        self.end_line, self.end_column = end
        self.stray = ""

    @property
    def rest_of_line(self) -> str:
        return self.source.line(self.end_line)[self.end_column - 1 : self.end_column + 80]


class Unreadable(Scalar):
    """A spreadsheet cell that holds no value, whichever key it stands under."""

    __slots__ = ("reason",)

    def __init__(self, at: Place, reason: BadValue) -> None:
        super().__init__(at.source, at.line, at.column, "?", False, (at.line, at.column))
        self.reason = reason


class Items(Place):
    __slots__ = ("children",)

    def __init__(self, source: Source, line: int, column: int) -> None:
        super().__init__(source, line, column)
        self.children: list[Node] = []


class Keys(Place):
    """`children` alternate between key and value, repeats and merge keys included."""

    __slots__ = ("children", "in_braces")

    def __init__(self, source: Source, line: int, column: int, in_braces: bool) -> None:
        super().__init__(source, line, column)
        self.children: list[Node] = []
        self.in_braces = in_braces

    def pairs(self) -> "Iterator[tuple[Node, Node]]":
        return zip(self.children[::2], self.children[1::2], strict=True)

    def peek(self, key: str) -> "Node | None":
        """A key's value, before the file has been read properly."""
        merged: list[Node] = []
        for name, value in self.pairs():
            if is_merge_key(name):
                merged += merge_sources(value)
            elif isinstance(name, Scalar) and folded(name.text) == key:
                return value
        found = (source.peek(key) for source in merged if isinstance(source, Keys))
        return next((value for value in found if value), None)

    def peek_text(self, key: str) -> str:
        value = self.peek(key)
        return value.text.strip() if isinstance(value, Scalar) and not is_empty(value) else ""


Node = Scalar | Items | Keys


def word(text: str, at: Place, kind: type[Scalar] = Scalar) -> Scalar:
    """A value that was not parsed from YAML, standing at that place."""
    return kind(at.source, at.line, at.column, text, False, (at.line, at.column))


def is_empty(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return node.text in _NOTHING if node.plain else not node.text


def is_merge_key(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text == "<<"


def merge_sources(value: Node) -> list[Node]:
    return value.children if isinstance(value, Items) else [value]


def as_plain(node: Node) -> Any:
    """As text, lists and mappings. A key that was left empty holds `None`."""
    if isinstance(node, Scalar):
        return node.typed or None
    if isinstance(node, Items):
        return list(map(as_plain, node.children))
    return {as_plain(key): as_plain(value) for key, value in node.pairs()}


def nodes_of(data: Any, at: Place) -> Any:
    """The reverse, with everything standing at one place."""
    node: Items | Keys
    if isinstance(data, dict):
        node = Keys(at.source, at.line, at.column, False)
        node.children = [nodes_of(each, at) for pair in data.items() for each in pair]
    elif isinstance(data, list):
        node = Items(at.source, at.line, at.column)
        node.children = [nodes_of(each, at) for each in data]
    else:
        return word("" if data is None else str(data), at)
    return node
