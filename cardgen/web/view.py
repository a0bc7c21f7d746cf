"""All that the page shows of a crew after an edit."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any

from cardgen.api.previews import preview
from cardgen.api.pricing import price_model, total_of
from cardgen.diagnostics import folded
from cardgen.files.editing.edits import editable
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.crews import Reading
from cardgen.options import PrintOptions
from cardgen.web.form import field_of, shelf_models, tidied
from cardgen.web.workspace import Workspace


def crew_view(
    workspace: Workspace,
    name: str,
    text: str,
    reading: Reading,
    options: PrintOptions,
    selected: int,
    face: str,
) -> dict[str, Any]:
    root, why_no_form = None, "It is JSON, and the form writes YAML."
    if not name.lower().endswith(".json"):
        try:
            root, why_no_form = editable(text), ""
        except UnsafeEdit as unsafe:
            why_no_form = str(unsafe)
    pictures, diagnostics = preview(reading, options, selected, face)
    problems = []
    for found in diagnostics:
        file = workspace.name_of(found.file)
        path = field_of(found, root, text) if root and file == name else None
        problems.append(asdict(found) | {"file": file, "path": path})
    data, shelf, crew = root and tidied(root.value), shelf_models(reading.shelf), reading.crew
    by_name = {folded(model["name"]): model for model in shelf}
    uses = [
        model.get("use") if isinstance(model, dict) else None
        for model in (data or {}).get("models", [])
    ]
    total = total_of(crew) if crew else None
    return {
        "text": text,
        "data": data,
        "whyNoForm": why_no_form,
        "problems": problems,
        "shelf": [model["name"] for model in shelf],
        "inherited": [by_name.get(folded(use)) if isinstance(use, str) else None for use in uses],
        "prices": [model and crew and asdict(price_model(model, crew)) for model in reading.listed],
        "total": total,
        "budget": crew and crew.budget,
        "left": crew.budget - total
        if crew and crew.budget is not None and total is not None
        else None,
        "colour": crew and crew.accent.hex,
        "conditions": [condition.name for condition in crew.rules.conditions] if crew else [],
        "cards": [f"data:image/png;base64,{b64encode(each).decode()}" for each in pictures],
    }
