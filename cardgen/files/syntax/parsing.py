"""Parsing YAML into nodes. Limits on size make a huge or looping file quick to refuse."""

import json
import re
from collections import deque
from collections.abc import Iterator
from sys import intern
from typing import Any

import yaml

from cardgen.diagnostics import (
    CardgenError,
    CommandTalk,
    Place,
    Report,
    Source,
    quoted,
    refusal,
    suggestion,
)
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, is_empty
from cardgen.files.syntax.syntax_errors import explain_syntax_error

DEEPEST_NESTING = 32
MOST_NODES = 1_000_000
MOST_CHARACTERS = 20_000_000

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_COUNT_FIRST_FROM = 1_000_000  # characters; counting is much cheaper than building
_REPARSE_ALLOWANCE = 4_000_000  # characters, over all attempts to read on past a syntax error
_CODE_FENCE = re.compile(r"```\w* *")  # A crew copied from a chat brings its fence.
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def parse(source: Source, report: Report) -> Node:
    """The file's one document. Errors that can be read past go to `report`; others are raised."""
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in source.lines]
    attempts = min(_REPARSE_ALLOWANCE // (sum(map(len, lines)) + 1), 200)
    while True:
        try:
            return _parse_text(_with_json_emoji("\n".join(lines)), source)
        except yaml.MarkedYAMLError as error:
            problem = explain_syntax_error(error, source, lines)
        if problem.mended is None or attempts <= 0:
            raise CardgenError([problem.diagnostic])
        if not problem.harmless:
            report.extend([problem.diagnostic])
        lines[problem.diagnostic.line - 1] = problem.mended
        attempts -= 1


def _with_json_emoji(text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML parsers refuse."""
    if not text.lstrip().startswith("{"):
        return text
    return _ESCAPED_PAIR.sub(lambda match: json.loads(f'"{match[0]}"'), text)


def _parse_text(text: str, source: Source) -> Node:
    if len(text) > _COUNT_FIRST_FROM:
        deque(bounded_events(text, source), 0)
    documents = [node for node in _documents(text, source) if not is_empty(node)]
    if not documents:
        hint: str = CommandTalk("'cardgen new' writes one to start from.")
        raise refusal(Place(source), "empty-file", "the file is empty", hint)
    if len(documents) > 1:
        message = "a second document starts here, after '---'"
        hint = "Remove the '---' line, or move the rest to a file of its own."
        raise refusal(documents[1], "yaml-documents", message, hint)
    return documents[0]


def _at(event: Any, source: Source) -> Place:
    return Place(source, event.start_mark.line + 1, event.start_mark.column + 1)


def bounded_events(text: str, source: Source) -> Iterator[Any]:
    """The parser's events, until the document with its aliases expanded would pass a limit."""
    nodes = characters = 0
    # For each open collection: its anchor, the counts at its start, and the deepest level in it.
    opened: list[list[Any]] = [[None, 0, 0, 0]]
    anchors: dict[str, tuple[int, int, int] | None] = {}
    for event in iter(Loader(text).get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            nodes += 1
            characters += len(event.value)
            if event.anchor:
                anchors[event.anchor] = 1, len(event.value), 0
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            opened.append([event.anchor, nodes, characters, len(opened)])
            nodes += 1
            if event.anchor:
                anchors[event.anchor] = None
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, nodes_before, characters_before, deepest = opened.pop()
            opened[-1][3] = max(opened[-1][3], deepest)
            if anchor:
                height = deepest - len(opened) + 1
                anchors[anchor] = nodes - nodes_before, characters - characters_before, height
        elif kind is yaml.AliasEvent:
            size = _size_of_alias(event, anchors, source)
            nodes, characters = nodes + size[0], characters + size[1]
            opened[-1][3] = max(opened[-1][3], len(opened) - 1 + size[2])
        if nodes > MOST_NODES or characters > MOST_CHARACTERS or opened[-1][3] > DEEPEST_NESTING:
            raise _over_limit(_at(event, source), nodes, characters)
        yield event


def _size_of_alias(
    event: Any, anchors: dict[str, tuple[int, int, int] | None], source: Source
) -> tuple[int, int, int]:
    name = quoted(f"*{event.anchor}")
    if event.anchor not in anchors:
        hint = f"{suggestion(event.anchor, anchors)} If the * is part of the text, use quotes."
        message = f"{name} refers to an anchor that is not defined above it"
        raise refusal(_at(event, source), "unknown-alias", message, hint.strip())
    if (size := anchors[event.anchor]) is None:
        message = f"{name} stands inside the very thing that it refers to"
        raise refusal(_at(event, source), "alias-loop", message, "Refer to something else.")
    return size


def _over_limit(place: Place, nodes: int, characters: int) -> CardgenError:
    if nodes > MOST_NODES:
        message = f"the file holds over {MOST_NODES:,} values once aliases are expanded"
    elif characters > MOST_CHARACTERS:
        message = f"the file holds over {MOST_CHARACTERS:,} characters once aliases are expanded"
    else:
        message = f"the file is nested more than {DEEPEST_NESTING} levels deep"
    return refusal(place, "too-large", message, "Split the file, or simplify it.")


def _documents(text: str, source: Source) -> list[Node]:
    documents: list[Node] = []
    siblings, outer = documents, []
    anchors: dict[str, Node] = {}
    aliased = set(re.findall(r"\*([\w-]+)", text))
    node: Node
    for event in bounded_events(text, source):
        kind, start = type(event), event.start_mark
        if kind is yaml.ScalarEvent:
            end = event.end_mark.line + 1, event.end_mark.column + 1
            value = intern(event.value)  # Keys and pools come again and again.
            node = Scalar(source, start.line + 1, start.column + 1, value, not event.style, end)
            if event.tag and event.tag.startswith("!"):
                node.stray = event.tag
            elif event.anchor and event.anchor not in aliased:
                node.stray = f"&{event.anchor}"
            siblings.append(node)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            node = _collection(event, source)
            siblings.append(node)
            outer.append(siblings)
            siblings = node.children
        else:
            if kind is yaml.AliasEvent:
                siblings.append(anchors[event.anchor])
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                siblings = outer.pop()
            continue
        if event.anchor:
            anchors[event.anchor] = node
    return documents


def _collection(event: Any, source: Source) -> Items | Keys:
    line, column = event.start_mark.line + 1, event.start_mark.column + 1
    if type(event) is yaml.SequenceStartEvent:
        return Items(source, line, column)
    return Keys(source, line, column, bool(event.flow_style))
