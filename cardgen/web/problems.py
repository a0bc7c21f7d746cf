"""A crew's problems as the form shows them: beside the right field, and in the form's words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from cardgen.api.previews import is_breach
from cardgen.diagnostics import YAML_TALK, Diagnostic, Source
from cardgen.files.editing.edits import editable
from cardgen.files.editing.positions import Extent, Step
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.schema.records import Record
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.web.document import entries_of
from cardgen.web.form import inner_shape, label_of, short_key
from cardgen.web.formats import DOCUMENT

# The form has no field for these, so they are shown on their line in the YAML tab.
_ONLY_IN_TEXT = re.compile(r"yaml-|unknown-key|repeated-key")


class ProblemPlacer:
    """`models` are the form's, and `sources` holds the crew's text and then its collection's."""

    def __init__(self, models: Sequence[dict[str, Any]], sources: Sequence[Source]) -> None:
        self._models, self._crew_file = models, sources[0].name
        self._roots: dict[str, tuple[Source, Extent]] = {}
        for source in sources:
            with suppress(UnsafeEdit):
                self._roots[source.name] = source, editable("\n".join(source.lines))

    def placed(self, found: Diagnostic) -> dict[str, Any]:
        problem = asdict(found) | {"isBreach": is_breach(found), "paths": [], "who": ""}
        if found.file not in self._roots:
            return problem
        source, root = self._roots[found.file]
        path, records = _path_of(found, root, source)
        paths = [path] if found.file == self._crew_file else []
        entries = entries_of(root.value)
        if entry := next((each for each in entries if path[:2] == ["models", each.position]), None):
            problem["who"] = entry.name
            if paths:
                users = [self._models[entries.index(entry)]]
            else:
                users = [model for model in self._models if model.get("use") == entry.name]
            paths = [["models", model["$id"], *path[2:]] for model in users]
        if _ONLY_IN_TEXT.match(found.code):
            return problem
        return problem | {"paths": paths, "inForm": _in_the_forms_words(found, path, records)}


def _path_of(found: Diagnostic, root: Extent, source: Source) -> tuple[list[Step], list[Record]]:
    """The declared keys that lead to a problem, and the records on the way, innermost first."""
    index = sum(len(line) + 1 for line in source.lines[: found.line - 1]) + found.column - 1
    missing = re.search(r"needs '(\w+)'", found.message) if found.code == "missing-key" else None
    path: list[Step] = []
    records: list[Record] = []
    extent = root
    shape: Shape | None = DOCUMENT
    while index >= extent.start or extent is root:
        if isinstance(shape, ListOf) and extent.kind != "items" and extent.value:
            path, shape = [*path, 0], shape.item
        if isinstance(record := shape.long if isinstance(shape, Either) else shape, Record):
            records.insert(0, record)
        if not extent.children:
            path += [key] if (key := short_key(shape)) else []
            break
        if missing and index <= extent.children[0].start and extent.kind == "keys":
            return [*path, missing[1]], records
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


def _in_the_forms_words(
    found: Diagnostic, path: list[Step], records: list[Record]
) -> dict[str, str]:
    if path == ["models"] and found.code == "missing-key":
        return {"message": "this crew has no models yet", "hint": "Press “Add model” to start."}

    def field_name(quoted: re.Match[str]) -> str:
        labels = (label_of(each, quoted[1]) for each in records if quoted[1] in each.keys)
        return next((f"“{label}”" for label in labels), quoted[0])

    message, hint = (re.sub(r"'(\w+)'", field_name, text) for text in (found.message, found.hint))
    return {"message": message, "hint": "" if YAML_TALK.search(hint) else hint}
