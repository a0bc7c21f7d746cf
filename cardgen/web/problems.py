"""A crew's problems as the form shows them: beside the right field, and in the form's words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from cardgen.api.previews import is_breach
from cardgen.diagnostics import Diagnostic, Source, folded
from cardgen.files.editing.edits import editable
from cardgen.files.editing.in_lines import spelt_out, written_items
from cardgen.files.editing.plain_data import value_at
from cardgen.files.editing.positions import Extent, Step
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.lines.shapes import LineList
from cardgen.files.schema.records import Record
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.web.document import entries_of
from cardgen.web.form import inner_shape, short_key
from cardgen.web.formats import DOCUMENT
from cardgen.web.line_edits import LINE_FIELD
from cardgen.web.wording import form_words, page_words

# The form has no field for these, so they are shown on their line in the YAML tab.
_ONLY_IN_TEXT = re.compile(r"yaml-|unknown-key|repeated-key")
_LINES_SEARCHED = 5


class ProblemPlacer:
    """`models` are the form's, and `sources` holds the crew's text and then its collection's."""

    def __init__(self, models: Sequence[dict[str, Any]], sources: Sequence[Source]) -> None:
        self._models, self._crew_file = models, sources[0].name
        self._sources = {source.name: source for source in sources}
        self._roots: dict[str, tuple[Source, Extent]] = {}
        for source in sources:
            with suppress(UnsafeEdit):
                self._roots[source.name] = source, editable("\n".join(source.lines))

    def placed(self, found: Diagnostic) -> dict[str, Any]:
        problem = asdict(found) | page_words(found)
        problem |= {"isBreach": is_breach(found), "paths": [], "who": ""}
        if found.file not in self._roots:
            source = self._sources.get(found.file)
            return problem | {"who": _model_above(source, found.line) if source else ""}
        source, root = self._roots[found.file]
        path, records = _path_of(found, root, source)
        paths = [path] if found.file == self._crew_file else []
        entries = entries_of(root.value)
        if entry := next((each for each in entries if path[:2] == ["models", each.position]), None):
            problem["who"] = entry.name
            if paths:
                users = list(self._models[entries.index(entry) :][:1])
            else:
                name = folded(entry.name)
                users = [model for model in self._models if folded(str(model.get("use"))) == name]
            paths = [["models", model["$id"], *path[2:]] for model in users]
        if _ONLY_IN_TEXT.match(found.code) and not _is_in_a_line(found, path):
            return problem
        return problem | {"paths": paths, "inForm": form_words(found, records)}


def _model_above(source: Source, line: int) -> str:
    """The model that a YAML slip stands in, judged by the sound text above it."""
    if not re.match(r"\s+[^\s-]|\s+- (?!\W*(name|use) *:)", "".join(source.lines[line - 1 : line])):
        return ""  # The line may itself start another model.
    for end in range(line - 1, max(line - 1 - _LINES_SEARCHED, 0), -1):
        with suppress(UnsafeEdit):
            above = editable("\n".join(source.lines[:end])).value
            is_in_models = isinstance(above, dict) and list(above)[-1:] == ["models"]
            return entries[-1].name if is_in_models and (entries := entries_of(above)) else ""
    return ""


def _is_in_a_line(found: Diagnostic, path: list[Step]) -> bool:
    return found.code == "repeated-key" and path[-1:] == [LINE_FIELD]


def _line_at(index: int, extent: Extent, shape: LineList) -> int | None:
    """The number of the action at that place in the text, if the action is a line."""
    items = written_items(extent.value, shape)
    starts = [each.start for each in extent.children]
    if extent.kind == "keys":
        sizes = accumulate((2 * len(each or ()) for each in items[:-1]), initial=0)
        starts = [starts[each] for each in sizes if each < len(starts)]
    place = max(sum(each <= index for each in starts) - 1, 0)
    item = value_at(items, [place])
    return place if spelt_out(item, shape) != item else None


def _path_of(found: Diagnostic, root: Extent, source: Source) -> tuple[list[Step], list[Record]]:
    """The declared keys that lead to a problem, and the records on the way, innermost first."""
    index = sum(len(line) + 1 for line in source.lines[: found.line - 1]) + found.column - 1
    missing = found.key if found.code == "missing-key" else ""
    path: list[Step] = []
    records: list[Record] = []
    extent = root
    shape: Shape | None = DOCUMENT
    while index >= extent.start or extent is root:
        if isinstance(shape, LineList) and (place := _line_at(index, extent, shape)) is not None:
            return [*path, place, missing or LINE_FIELD], [shape.record, *records]
        if isinstance(shape, ListOf) and extent.kind != "items" and extent.value:
            path, shape = [*path, 0], shape.item
        if isinstance(record := shape.long if isinstance(shape, Either) else shape, Record):
            records.insert(0, record)
        if not extent.children:
            path += [key] if (key := short_key(shape)) else []
            break
        if missing and index <= extent.children[0].start and extent.kind == "keys":
            return [*path, missing], records
        step: Step
        if extent.kind == "keys":
            earlier = [pair for pair in extent.pairs() if pair[0].start <= index]
            name, extent = (earlier or extent.pairs()[:1])[-1]
            step = str(name.value)
        else:
            step = max(sum(child.start <= index for child in extent.children) - 1, 0)
            extent = extent.children[step]
        step, shape = inner_shape(shape, step)
        path.append(step)
    return path, records
