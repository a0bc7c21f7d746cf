"""All that the page shows of a crew after an edit."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any, NamedTuple

from cardgen.api.previews import in_force, offers, preview
from cardgen.api.pricing import price_model, rating_of, total_of
from cardgen.diagnostics import Source, folded
from cardgen.files.crews import Reading
from cardgen.files.editing.edits import editable
from cardgen.files.editing.in_lines import written_items
from cardgen.files.editing.plain_data import value_at
from cardgen.files.editing.positions import Data
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.action_keys import ATTACKS, SPECIALS
from cardgen.options import PrintOptions
from cardgen.web.document import Ids, entries_of, matched_ids, shelf_models
from cardgen.web.fitting import fitted
from cardgen.web.form import tidied
from cardgen.web.formats import DOCUMENT, MODEL
from cardgen.web.kinds import kind_of
from cardgen.web.line_edits import LINE_FIELD, line_of
from cardgen.web.problems import ProblemPlacer
from cardgen.web.workspace import Workspace


class Shown(NamedTuple):
    """What the page has asked to see."""

    model_id: str
    face: str
    options: PrintOptions
    defaults: PrintOptions


def as_address(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def _with_lines(model: dict[str, Any], written: Data) -> dict[str, Any]:
    """Each action has its line under `$line`."""
    for key, shape in (("attacks", ATTACKS), ("specials", SPECIALS)):
        items = written_items(value_at(written, [key]) or model.get(key), shape)
        for action, item in zip(model.get(key) or (), items, strict=False):
            if isinstance(action, dict):
                action[LINE_FIELD] = line_of(item, shape)
    return model


def crew_view(
    workspace: Workspace, name: str, text: str, ids: Ids, reading: Reading, shown: Shown
) -> dict[str, Any]:
    path, crew = workspace.path_of(name), reading.crew
    shelf = shelf_models(reading.shelf, path)
    shelf_file = reading.shelf and reading.shelf.source
    data, models, why_no_form = None, [], "It is JSON, and the form writes YAML."
    try:
        root = editable(text).value
        entries = entries_of(root)
        ids = matched_ids(ids, entries)
        for (key, _), entry in zip(ids, entries, strict=True):
            own = tidied(entry.keys, MODEL)
            model = shelf.get(folded(str(own.get("use") or "")), {}) | own
            model = fitted(model, MODEL)
            about = {"$id": key, "$own": list(own), "$kind": kind_of(model)}
            models.append(_with_lines(model, entry.keys) | about)
        if path.suffix.lower() != ".json":
            data, why_no_form = fitted(tidied(root, DOCUMENT), DOCUMENT) | {"models": models}, ""
    except UnsafeEdit as unsafe:
        why_no_form = str(unsafe)
    keys = [key for key, _ in ids]
    selected = keys.index(shown.model_id) if shown.model_id in keys else 0
    pictures, diagnostics = preview(reading, shown.options, selected, shown.face)
    placer = ProblemPlacer(models, [Source(str(path), text), *([shelf_file] if shelf_file else [])])
    prices = [model and crew and asdict(price_model(model, crew)) for model in reading.listed]
    choices, shelved = offers(reading), [str(model.get("name")) for model in shelf.values()]
    return {
        "text": text,
        "ids": ids,
        "data": data,
        "whyNoForm": why_no_form,
        "problems": [
            placer.placed(found) | {"file": workspace.name_of(found.file)} for found in diagnostics
        ],
        "prices": dict(zip(keys, prices, strict=False)),
        "total": reading.whole_total or (crew and total_of(crew)),
        "isTotalKnown": None not in prices or reading.whole_total is not None,
        "rating": rating_of(crew) if crew and None not in prices else None,
        "budget": crew and crew.budget,
        "colour": crew and crew.accent.hex,
        "offers": choices | {"shelf": shelved, "summons": sorted({*choices["summons"], *shelved})},
        "inForce": in_force(crew, shown.defaults) if crew else {},
        "shelfFile": shelf_file and workspace.name_of(shelf_file.name),
        "cardOf": keys[selected] if keys else None,
        "cards": list(map(as_address, pictures)),
    }
