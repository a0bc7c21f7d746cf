"""The folder's crews, as the front page lists them."""

from typing import Any

from cardgen.api.previews import is_mistake
from cardgen.api.pricing import total_of
from cardgen.files.formats.campaigns import campaign_named_in
from cardgen.web.workspace import Workspace


def crew_summary(workspace: Workspace, name: str) -> dict[str, Any]:
    reading = workspace.read(name)
    crew = reading.crew
    errors = [found for found in reading.diagnostics if found.severity == "error"]
    has_mistakes = any(map(is_mistake, errors))
    return {
        "file": name,
        "name": crew.name if crew else name,
        "total": total_of(crew) if crew and not has_mistakes else None,
        "budget": crew and crew.budget,
        "colour": crew and crew.accent.hex,
        "campaign": (path := campaign_named_in(reading.root)) and workspace.name_of(path),
        "state": "unfinished" if has_mistakes else "illegal" if errors else "legal",
    }
