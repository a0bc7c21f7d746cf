"""Changing one thing in a YAML text and leaving every other byte, comments included, as it was.

Each edit is made twice: to the text, and to the plain data. If the new text does not read as
the new data, as when an anchor would carry the change elsewhere, the edit is refused.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import yaml

from cardgen.diagnostics import CardgenError
from cardgen.files.plain import after_key, as_item, changed, inline, value_at
from cardgen.files.spans import Plain, Span, Step, key_of, spans_of

_COMMENT = re.compile(r"\s+#.*")


class UnsafeEdit(Exception):
    """The text cannot be changed this way without harm. The message says why."""


def editable(text: str) -> Span:
    try:
        root = spans_of(text)
    except (yaml.YAMLError, CardgenError):
        raise UnsafeEdit("It has a YAML slip or a repeated key, which only you can mend.") from None
    if root.kind != "keys":
        raise UnsafeEdit("It is not made of 'key: value' lines.")
    return root


def set_value(text: str, path: Sequence[Step], value: Plain) -> str:
    """`None` removes the key or item. An index one past the end adds an item."""
    return _edited(text, path, lambda _: value, lambda editor, root: editor.set(root, path, value))


def copy_item(text: str, path: Sequence[Step], index: int) -> str:
    def copied(items: Any) -> Plain:
        return [*items[: index + 1], *items[index:]]

    return _edited(text, path, copied, lambda editor, root: editor.reorder(root, path, copied))


def move_item(text: str, path: Sequence[Step], index: int, to: int) -> str:
    def moved(items: Any) -> Plain:
        others = [*items[:index], *items[index + 1 :]]
        return [*others[:to], items[index], *others[to:]]

    return _edited(text, path, moved, lambda editor, root: editor.reorder(root, path, moved))


def _edited(
    text: str,
    path: Sequence[Step],
    change: Callable[[Plain], Plain],
    rewrite: Callable[["_Editor", Span], str],
) -> str:
    root = editable(text)
    try:
        wanted = changed(root.value, path, change)
    except (IndexError, TypeError, KeyError):
        raise UnsafeEdit("That part of the crew is not there any more.") from None
    if _gist(wanted) == _gist(root.value):
        return text
    new_text = rewrite(_Editor(text), root)
    try:
        is_faithful = _gist(editable(new_text).value) == _gist(wanted)
    except UnsafeEdit:
        is_faithful = False
    if not is_faithful:
        cause = (
            "other parts of the file share it through an anchor"
            if "*" in text
            else "of how it is written"
        )
        raise UnsafeEdit(f"The form cannot change this safely, because {cause}. Use the YAML tab.")
    return new_text


def _gist(data: Plain) -> object:
    """What the data means: a key left empty is no key, and spacing in text does not count."""
    if isinstance(data, dict):
        gists = {key_of(key): _gist(value) for key, value in data.items()}
        return {key: gist for key, gist in gists.items() if gist is not None} or None
    return (
        list(map(_gist, data)) if isinstance(data, list) else None if data is None else data.split()
    )


class _Editor:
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

    def _entry(self, span: Span, step: Step) -> tuple[Span | None, Span] | None:
        if isinstance(step, int):
            is_there = span.kind == "items" and step < len(span.children)
            return (None, span.children[step]) if is_there else None
        pairs = span.pairs() if span.kind == "keys" else []
        return next((pair for pair in pairs if key_of(str(pair[0].value)) == key_of(step)), None)

    def set(self, span: Span, path: Sequence[Step], value: Plain) -> str:
        """`span` is a collection of the kind that the path's first step needs."""
        step, rest = path[0], path[1:]
        entry = self._entry(span, step)
        if entry and rest and entry[1].kind == ("items" if isinstance(rest[0], int) else "keys"):
            is_emptied = value is None and len(rest) == 1 and len(entry[1].value or ()) == 1
            if entry[1].children and (not is_emptied or entry[1].in_brackets):
                return self.set(entry[1], rest, value)
        new = changed(value_at(span.value, [step]), rest, lambda _: value)
        if entry is None:
            return self._add(span, step, new)
        if new is not None or (entry[0] and any(key.value == "<<" for key, _ in span.pairs())):
            return self._replace(span, *entry, new)  # left empty, a key still hides a merged one
        return self._remove(span, *entry)

    def _replace(self, parent: Span, key: Span | None, old: Span, value: Plain) -> str:
        anchor = f"&{old.anchor} " if old.anchor else ""
        if key is None:
            return self._splice(old.start, old.end, anchor + inline(value, parent.in_brackets))
        if parent.in_brackets:
            return self._splice(key.end, old.end, f": {anchor}{inline(value, True)}")
        new = f": {anchor}".rstrip() + after_key(value, self._column(key.start))
        return self._splice(key.end, old.end, new + self._comments(key, old))

    def _comments(self, key: Span, old: Span) -> str:
        """The comments within a value that is going, on lines of their own."""
        outside, at = [], key.end
        for leaf in _leaves(old):
            outside.append(self._text[at : leaf.start])
            at = leaf.end
        comments = _COMMENT.findall("\n".join(outside))
        return "".join(
            f"\n{' ' * self._column(key.start)}{comment.strip()}" for comment in comments
        )

    def _add(self, span: Span, step: Step, value: Plain) -> str:
        name = "" if isinstance(step, int) else inline(step, span.in_brackets)
        if span.in_brackets:
            at = span.children[-1].end if span.children else span.end - 1
            entry = f"{name}: {inline(value, True)}" if name else inline(value, True)
            return self._splice(at, at, f", {entry}" if span.children else entry)
        if not name:
            chunks = self._chunks(span)
            gap = "\n" * (len(chunks) > 1 and "\n\n" in self._text[chunks[-2][1] : chunks[-1][0]])
            item = as_item(value, self._column(self._dash(span.children[-1])))
            return self._splice(chunks[-1][1], chunks[-1][1], f"\n{gap}{item}")
        column, pairs = self._column(span.children[0].start), span.pairs()
        # A crew's own keys read best above its long list of models.
        is_below_models = len(pairs) > 1 and key_of(str(pairs[-1][0].value)) == "models"
        at = self._line_end(pairs[-2 if is_below_models else -1][1].end)
        return self._splice(at, at, f"\n{' ' * column}{name}:{after_key(value, column)}")

    def _remove(self, parent: Span, key: Span | None, old: Span) -> str:
        first = key or old
        position = next(index for index, child in enumerate(parent.children) if child is first)
        following = parent.children[position + (2 if key else 1) :]
        if parent.in_brackets:
            if following:
                return self._splice(first.start, following[0].start)
            return self._splice(
                parent.children[position - 1].end if position else first.start, old.end
            )
        if key is None:
            chunks = self._chunks(parent)
            if position:
                return self._splice(chunks[position - 1][1], chunks[position][1])
            return self._splice(chunks[0][0], chunks[1][0] if following else chunks[0][1])
        start, end = self._line_start(key.start), self._line_end(old.end)
        if self._text[start : key.start].strip():  # it shares its line with an item's dash
            return self._replace(parent, key, old, None)
        trailing = self._text[old.end : end].strip()
        kept = self._comments(key, old) + (
            f"\n{self._text[start : key.start]}{trailing}" if trailing else ""
        )
        return self._splice(start, end, kept[1:]) if kept else self._splice(start, end + 1)

    def _dash(self, item: Span) -> int:
        return self._text.rfind("-", 0, item.start)

    def _chunks(self, items: Span) -> list[tuple[int, int]]:
        """Each item's lines, with the comment lines straight above it."""
        chunks: list[tuple[int, int]] = []
        for item in items.children:
            start = self._line_start(self._dash(item))
            while start > (chunks[-1][1] + 1 if chunks else 0):
                above = self._line_start(start - 1)
                if not self._text[above:start].lstrip().startswith("#"):
                    break
                start = above
            chunks.append((start, self._line_end(item.end)))
        return chunks

    def reorder(self, root: Span, path: Sequence[Step], arrange: Callable[[Any], Any]) -> str:
        span: Span | None = root
        for step in path:
            entry = span and self._entry(span, step)
            span = entry and entry[1]
        if span is None or span.kind != "items" or span.in_brackets:
            return self.set(root, path, arrange(value_at(root.value, path)))
        chunks = self._chunks(span)
        texts = arrange([self._text[start:end] for start, end in chunks])
        gaps = [self._text[before[1] : after[0]] for before, after in pairwise(chunks)]
        gaps += ["\n\n" if gaps and "\n\n" in gaps[-1] else "\n"] * (len(texts) - len(chunks))
        body = "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=True))
        return self._splice(chunks[0][0], chunks[-1][1], body)


def _leaves(span: Span) -> list[Span]:
    return [leaf for child in span.children for leaf in _leaves(child)] if span.children else [span]
