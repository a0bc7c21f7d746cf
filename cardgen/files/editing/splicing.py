"""Cutting and pasting within a YAML text, at the positions that the parser gave."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from cardgen.diagnostics import folded
from cardgen.files.editing.plain_data import (
    Block,
    after_key,
    as_item,
    changed,
    in_quotes,
    inline,
    value_at,
)
from cardgen.files.editing.positions import Data, Extent, Step

_COMMENT = re.compile(r"\s+#.*")
_OPENING_QUOTE = re.compile(r"""(?:&\S+\s+)?(["'])""")
_BLOCK_HEADER = re.compile(r"(?:&\S+ +)?[|>][-+0-9]*( +#.*)")  # as in "text: >  # a comment"


class UnsafeEdit(Exception):
    """The text cannot be changed this way without harm. The message says why."""


def unsafe_because(cause: str) -> UnsafeEdit:
    return UnsafeEdit(f"The form cannot change this safely, because {cause}. Use the YAML tab.")


class Splicer:
    def __init__(self, text: str) -> None:
        self._text = text

    def _splice(self, start: int, end: int, new: str = "") -> str:
        return self._text[:start] + new + self._text[end:]

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        end = self._text.find("\n", index)
        return len(self._text) if end < 0 else end

    def _column(self, index: int) -> int:
        return index - self._line_start(index)

    def _entry(self, extent: Extent, step: Step) -> tuple[Extent | None, Extent] | None:
        if isinstance(step, int):
            is_there = extent.kind == "items" and step < len(extent.children)
            return (None, extent.children[step]) if is_there else None
        pairs = extent.pairs() if extent.kind == "keys" else []
        return next((pair for pair in pairs if folded(str(pair[0].value)) == folded(step)), None)

    def set(self, extent: Extent, path: Sequence[Step], value: Data) -> str:
        """`extent` is a collection of the kind that the path's first step needs."""
        step, rest = path[0], path[1:]
        entry = self._entry(extent, step)
        if entry and rest and entry[1].kind == ("items" if isinstance(rest[0], int) else "keys"):
            is_emptied = value is None and len(rest) == 1 and len(entry[1].value or ()) == 1
            if entry[1].children and (not is_emptied or entry[1].in_brackets):
                return self.set(entry[1], rest, value)
        new = changed(value_at(extent.value, [step]), rest, lambda _: value)
        if entry is None:
            return self._add(extent, step, new)
        if new is not None or (entry[0] and any(key.value == "<<" for key, _ in extent.pairs())):
            return self._replace(extent, *entry, new)  # An empty key hides a merged one.
        return self._remove(extent, *entry)

    def _replace(self, parent: Extent, key: Extent | None, old: Extent, value: Data) -> str:
        anchor = f"&{old.anchor} " if old.anchor else ""
        quote = old.kind == "scalar" and _OPENING_QUOTE.match(self._text, old.start, old.end)
        if quote and isinstance(value, str) and "\n" not in value:
            return self._splice(quote.start(1), old.end, in_quotes(value, quote[1]))
        if key is None and isinstance(value, Block) and not (parent.in_brackets or anchor):
            dash = self._dash(old)
            indent = " " * self._column(dash)
            above = "".join(f"{each}\n{indent}" for each in self._comments(None, old))
            return self._splice(dash, old.end, above + as_item(value, len(indent)).lstrip())
        if key is None:
            return self._splice(old.start, old.end, anchor + inline(value, parent.in_brackets))
        if parent.in_brackets:
            self._keep_to_brackets_without_comments(old)
            return self._splice(key.end, old.end, f": {anchor}{inline(value, True)}")
        new = f": {anchor}".rstrip() + after_key(value, self._column(key.start))
        if header := _BLOCK_HEADER.match(self._text, old.start, old.end):
            first, newline, rest = new.partition("\n")
            return self._splice(key.end, old.end, first + header[1] + newline + rest)
        if (comments := self._comments(key, old)) or "\n" in new:
            # Comments go above the key, where they cannot become part of a block of text.
            return self._with_comments_above(key, old, new, comments)
        return self._splice(key.end, old.end, new)

    def _with_comments_above(self, key: Extent, old: Extent, new: str, comments: list[str]) -> str:
        start, end = self._line_start(key.start), self._line_end(old.end)
        before_key = self._text[start : key.end]
        indent = before_key[: len(before_key) - len(before_key.lstrip())]
        above = "".join(f"{indent}{each}\n" for each in [*comments, *self._trailing(old)])
        return self._splice(start, end, above + before_key + new)

    def _trailing(self, extent: Extent) -> list[str]:
        return (
            [rest] if (rest := self._text[extent.end : self._line_end(extent.end)].strip()) else []
        )

    def _keep_to_brackets_without_comments(self, extent: Extent) -> None:
        if extent.children and self._comments(None, extent):
            cause = "there are comments inside its brackets"
            raise unsafe_because(cause)

    def _comments(self, key: Extent | None, old: Extent) -> list[str]:
        """The comments within a value."""
        outside, at = [], key.end if key else old.start
        for leaf in _leaves(old):
            outside.append(self._text[at : leaf.start])
            at = leaf.end
            if header := _BLOCK_HEADER.match(self._text, leaf.start, leaf.end):
                outside.append(header[1])
        outside.append(self._text[at : old.end])
        return [comment.strip() for comment in _COMMENT.findall("\n".join(outside))]

    def _add(self, extent: Extent, step: Step, value: Data) -> str:
        name = "" if isinstance(step, int) else inline(step, extent.in_brackets)
        if extent.in_brackets:
            at = extent.children[-1].end if extent.children else extent.end - 1
            entry = f"{name}: {inline(value, True)}" if name else inline(value, True)
            return self._splice(at, at, f", {entry}" if extent.children else entry)
        if not name:
            chunks = self._chunks(extent)
            is_spaced = len(chunks) > 1 and "\n\n" in self._text[chunks[-2][1] : chunks[-1][0]]
            gap = "\n" if is_spaced else ""
            item = as_item(value, self._column(self._dash(extent.children[-1])))
            return self._splice(chunks[-1][1], chunks[-1][1], f"\n{gap}{item}")
        column, pairs = self._column(extent.children[0].start), extent.pairs()
        # A crew's own keys read best above its long list of models.
        is_below_models = len(pairs) > 1 and folded(str(pairs[-1][0].value)) == "models"
        at = self._line_end(pairs[-2 if is_below_models else -1][1].end)
        return self._splice(at, at, f"\n{' ' * column}{name}:{after_key(value, column)}")

    def _remove(self, parent: Extent, key: Extent | None, old: Extent) -> str:
        first = key or old
        position = next(index for index, child in enumerate(parent.children) if child is first)
        following = parent.children[position + (2 if key else 1) :]
        if parent.in_brackets:
            self._keep_to_brackets_without_comments(parent)
            if following:
                return self._splice(first.start, following[0].start)
            return self._splice(
                parent.children[position - 1].end if position else first.start, old.end
            )
        if key is None:
            chunks = self._chunks(parent)
            start, end = chunks[position]
            # One neighbouring blank line goes with it.
            if position and self._text.endswith("\n\n", 0, start):
                return self._splice(start - 1, end + 1)
            return self._splice(start, end + 1 + self._text.startswith("\n\n", end))
        start, end = self._line_start(key.start), self._line_end(old.end)
        if self._text[start : key.start].strip():  # it shares its line with an item's dash
            return self._replace(parent, key, old, None)
        indent, kept = self._text[start : key.start], self._comments(key, old) + self._trailing(old)
        return self._splice(start, end + 1, "".join(f"{indent}{each}\n" for each in kept))

    def _dash(self, item: Extent) -> int:
        return self._text.rfind("-", 0, item.start)

    def _chunks(self, items: Extent) -> list[tuple[int, int]]:
        """Each item's lines, with the comments straight above it and those indented below it."""
        chunks: list[tuple[int, int]] = []
        if items.kind == "keys":
            spans = [(key.start, value.end) for key, value in items.pairs()]
        else:
            spans = [(self._dash(item), item.end) for item in items.children]
        for first, last in spans:
            start, end = self._line_start(first), self._line_end(last)
            inner = re.compile(rf"(?:\n+ {{{self._column(first) + 1},}}#.*)+")
            if below := inner.match(self._text, end):
                end = below.end()
            while start > (chunks[-1][1] + 1 if chunks else 0):
                above = self._line_start(start - 1)
                if not self._text[above:start].lstrip().startswith("#"):
                    break
                start = above
            chunks.append((start, end))
        return chunks

    def _extent_at(self, root: Extent, path: Sequence[Step]) -> Extent | None:
        extent: Extent | None = root
        for step in path:
            entry = extent and self._entry(extent, step)
            extent = entry and entry[1]
        return extent

    def reworded(self, root: Extent, wanted: Data) -> str:
        """`wanted` has the same shape, and other words. They are all changed in one pass."""
        pieces, at = [], 0
        for old, new in self._other_words(root, wanted, False):
            pieces += [self._text[at : old.start], new]
            at = old.end
        return "".join([*pieces, self._text[at:]])

    def _other_words(
        self, extent: Extent, wanted: Any, in_brackets: bool
    ) -> Iterator[tuple[Extent, str]]:
        if extent.value == wanted or extent.kind == "alias":
            return
        if extent.kind == "scalar":
            quote = _OPENING_QUOTE.match(self._text, extent.start, extent.end)
            is_quoted = quote and isinstance(wanted, str)
            new = (
                in_quotes(wanted, quote[1]) if quote and is_quoted else inline(wanted, in_brackets)
            )
            yield extent, f"&{extent.anchor} {new}" if extent.anchor else new
            return
        children = extent.children
        if extent.kind == "keys":  # Keys that are merged in come first, and are written elsewhere.
            children = [each for pair in extent.pairs() if pair[0].value != "<<" for each in pair]
            wanted = [each for pair in wanted.items() for each in pair][-len(children) :]
        for child, value in zip(children, wanted, strict=False):
            yield from self._other_words(child, value, extent.in_brackets)

    def rekeyed(self, root: Extent, path: Sequence[Step], sources: dict[str, str]) -> str:
        """With one key of a mapping renamed, or else with its entries in another order.

        `sources` has each key as it is wanted, with the key that it now is.
        """
        extent = self._extent_at(root, path)
        keys = (
            {key.value: key for key, _ in extent.pairs()}
            if extent and extent.kind == "keys"
            else {}
        )
        if not extent or keys.keys() != {*sources.values()}:
            return self._text
        for new, old in sources.items():
            if new != old:
                return self._splice(keys[old].start, keys[old].end, inline(new, extent.in_brackets))
        order = [[*keys].index(each) for each in sources]
        return self._text if extent.in_brackets else self._in_order(extent, order)

    def reorder(self, root: Extent, path: Sequence[Step], arrange: Callable[[Any], Any]) -> str:
        extent = self._extent_at(root, path)
        if extent is None or extent.kind != "items" or extent.in_brackets:
            if extent:
                self._keep_to_brackets_without_comments(extent)
            return self.set(root, path, arrange(value_at(root.value, path)))
        return self._in_order(extent, arrange(list(range(len(extent.children)))))

    def _in_order(self, extent: Extent, order: list[int]) -> str:
        chunks = self._chunks(extent)
        texts = [
            self._copied(chunks[index], extent.children[index] if index in order[:place] else None)
            for place, index in enumerate(order)
        ]
        gaps = [self._text[before[1] : after[0]] for before, after in pairwise(chunks)]
        gaps += ["\n\n" if gaps and "\n\n" in gaps[-1] else "\n"] * (len(texts) - len(chunks))
        body = "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=True))
        return self._splice(chunks[0][0], chunks[-1][1], body)

    def _copied(self, chunk: tuple[int, int], repeated: Extent | None) -> str:
        """A second copy leaves out its anchors, so that aliases keep to the first."""
        start, end = chunk
        text = self._text[start:end]
        for extent in reversed(_anchored(repeated)) if repeated else ():
            at = extent.start - start
            text = text[:at] + text[at:].removeprefix(f"&{extent.anchor}").removeprefix(" ")
        return text


def _anchored(extent: Extent) -> list[Extent]:
    inner = [found for child in extent.children for found in _anchored(child)]
    return [extent, *inner] if extent.anchor else inner


def _leaves(extent: Extent) -> list[Extent]:
    return (
        [leaf for child in extent.children for leaf in _leaves(child)]
        if extent.children
        else [extent]
    )
