"""A crew's text, with a steady id for each of its models."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics import folded
from cardgen.files.editing.plain_data import as_list, value_at
from cardgen.files.editing.positions import Data
from cardgen.files.formats.as_data import AsData
from cardgen.files.formats.crew_keys import COLLECTION
from cardgen.files.syntax.nodes import Keys
from cardgen.web.form import tidied
from cardgen.web.formats import MODEL

# The ids last seen, in order, each with its model's name.
Ids = list[tuple[str, str]]


class ModelEntry(NamedTuple):
    position: int  # in the file's list, where a stray dash also counts
    keys: dict[str, Data]

    @property
    def name(self) -> str:
        return str(value_at(self.keys, ["name"]) or value_at(self.keys, ["use"]) or "")


def entries_of(data: Data) -> list[ModelEntry]:
    items = enumerate(as_list(value_at(data, ["models"])))
    return [ModelEntry(position, item) for position, item in items if isinstance(item, dict)]


def matched_ids(known: Ids, entries: Sequence[ModelEntry]) -> Ids:
    """The text may have been retyped since. A model keeps its id by its name, or else its place."""
    left = dict(known)
    ids: list[str | None] = []
    for entry in entries:
        ids.append(next((key for key, name in left.items() if name == entry.name), None))
        left.pop(ids[-1] or "", None)
    for place, (key, _) in enumerate(known):
        if len(known) == len(ids) and ids[place] is None and key in left:
            ids[place] = key
    return [
        (key or os.urandom(4).hex(), entry.name) for key, entry in zip(ids, entries, strict=True)
    ]


def shelf_models(shelf: Keys | None, crew: Path) -> dict[str, dict[str, Any]]:
    """A collection's models by folded name, as they would be written in the crew's file."""
    listed = AsData(crew.parent).of(shelf, COLLECTION).get("models") if shelf else None
    models = (tidied(each, MODEL) for each in listed or () if isinstance(each, dict))
    return {
        folded(str(model.get("name") or "")): {
            key: value for key, value in model.items() if key != "owned" and value is not None
        }
        for model in models
    }
