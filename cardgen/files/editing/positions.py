"""Where each value of a YAML text starts and ends, aliases unexpanded, for editing in place."""

from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from cardgen.diagnostics import Source, folded
from cardgen.files.plain_text import spaced_for_yaml
from cardgen.files.syntax.parsing import bounded_events

Data = str | list["Data"] | dict[str, "Data"] | None
Step = str | int

_OPENINGS: dict[type, Literal["keys", "items"]] = {
    yaml.MappingStartEvent: "keys",
    yaml.SequenceStartEvent: "items",
}


@dataclass
class Extent:
    """`start` and `end` are indexes into the text. A mapping's children alternate key and value."""

    kind: Literal["scalar", "alias", "keys", "items"]
    start: int
    end: int
    value: Data = None  # with aliases and merge keys resolved
    in_brackets: bool = False
    anchor: str | None = None
    children: list["Extent"] = field(default_factory=list)

    def pairs(self) -> list[tuple["Extent", "Extent"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def positions_of(text: str) -> Extent:
    """Raises `yaml.YAMLError` or `CardgenError` if the text is not one sound document."""
    line_starts = [0]
    for line in text.split("\n"):
        line_starts.append(line_starts[-1] + len(line) + 1)

    def index(mark: Any) -> int:
        return min(line_starts[mark.line] + int(mark.column), len(text))

    top = Extent("items", 0, 0)
    opened, anchors = [top], dict[str, Extent]()
    for event in bounded_events(spaced_for_yaml(text), Source("")):
        start, end = index(event.start_mark), index(event.end_mark)
        if isinstance(event, yaml.CollectionEndEvent):
            _close(opened.pop(), end, text)
            continue
        if isinstance(event, yaml.AliasEvent):
            extent = Extent("alias", start, end, anchors[event.anchor or ""].value)
        elif isinstance(event, yaml.ScalarEvent):
            is_empty = not event.style and not event.value
            end = start + len(text[start:end].rstrip("\n "))  # a block scalar takes its blank lines
            extent = Extent(
                "scalar", start, end, None if is_empty else event.value, anchor=event.anchor
            )
        elif isinstance(event, yaml.CollectionStartEvent):
            extent = Extent(
                _OPENINGS[type(event)], start, end, None, bool(event.flow_style), event.anchor
            )
        else:
            continue
        opened[-1].children.append(extent)
        if extent.anchor:
            anchors[extent.anchor] = extent
        if extent.kind in _OPENINGS.values():
            opened.append(extent)
    if len(top.children) != 1:
        raise yaml.YAMLError("not one document")
    return top.children[0]


def _close(extent: Extent, end: int, text: str) -> None:
    extent.end = end if extent.in_brackets else extent.children[-1].end
    if extent.kind == "items":
        extent.value = [child.value for child in extent.children]
        return
    own: dict[str, Data] = {}
    merged: dict[str, Data] = {}
    for key, value in extent.pairs():
        if not isinstance(key.value, str):
            raise yaml.YAMLError("a key that is not a word")
        if text[key.start : key.end] == "<<":
            sources = value.value if isinstance(value.value, list) else [value.value]
            for source in reversed(sources):
                merged |= source if isinstance(source, dict) else {}
        elif key.value in own:
            raise yaml.YAMLError("a repeated key")
        else:
            own[key.value] = value.value
    taken = set(map(folded, own))
    extent.value = {key: value for key, value in merged.items() if folded(key) not in taken} | own
