"""Collections as the page shows them: a grid of cards, and crews proposed from them."""

from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from cardgen.api.listing import listing
from cardgen.api.previews import card_front, is_mistake
from cardgen.api.proposals import hired_in, propose
from cardgen.diagnostics import folded
from cardgen.files.crews import Reading
from cardgen.files.spreadsheets.cells import is_spreadsheet
from cardgen.loaded import LoadedCrew
from cardgen.web.conversions import suggested_conversion
from cardgen.web.wording import in_a_sheet
from cardgen.web.workspace import Workspace


class Shelves:
    """A grid asks for its cards one by one, so each collection is read once for each `stamp`."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lock = workspace, Lock()
        self._read = lru_cache(maxsize=8)(lambda name, _: workspace.read(name, kind="collection"))
        self._suggested = lru_cache()(lambda name, _: suggested_conversion(workspace, name))
        self._card = lru_cache(maxsize=400)(self._draw)

    def reading(self, name: str, stamp: str = "") -> Reading:
        with self._lock:
            return self._read(name, stamp or self._workspace.stamp())

    def usable(self, name: str) -> LoadedCrew:
        return self.reading(name).usable_crew()

    def is_unrelated(self, name: str) -> bool:
        """Whether it is a spreadsheet with no table of models in it."""
        found = self.reading(name).diagnostics
        return any((each.code, each.subject) == ("bad-sheet", "headings") for each in found)

    def conversion_of(self, name: str) -> str | None:
        """The conversion that suits a sheet which cannot be read as it stands."""
        if is_spreadsheet(Path(name)) and any(map(is_mistake, self.reading(name).diagnostics)):
            return self._suggested(name, self._workspace.stamp())
        return None

    def summary(self, name: str) -> dict[str, Any]:
        reading = self.reading(name)
        crew = reading.crew
        return {
            "file": name,
            "name": crew.name if crew else name,
            "models": len(reading.listed),
            "colour": crew and crew.accent.hex,
            "hasMistakes": any(map(is_mistake, reading.diagnostics)),
        }

    def view(self, name: str) -> dict[str, Any]:
        """Its sound models are shown even while others have mistakes."""
        reading, models = self.reading(name), []
        if crew := reading.crew:
            for line, model in zip(listing(crew, (), ()), crew.models, strict=True):
                words = [each.name for each in model.actions] + [
                    each.name for each in model.abilities
                ]
                about = {"words": " ".join(words), "isSummoned": model.summoned, "id": model.id}
                models.append(asdict(line) | about)
        name_of = self._workspace.name_of
        problems = [in_a_sheet(each, name_of(each.file)) for each in reading.diagnostics]
        return {"name": crew.name if crew else name, "models": models, "problems": problems}

    def card(self, name: str, model_id: str) -> bytes | None:
        return self._card(name, model_id, self._workspace.stamp())

    def _draw(self, name: str, model_id: str, stamp: str) -> bytes | None:
        crew = self.reading(name, stamp).crew
        model = next((each for each in crew.models if each.id == model_id), None) if crew else None
        return card_front(crew, model) if crew and model else None

    def proposals(self, name: str, budget: int, faction: str) -> list[dict[str, Any]]:
        shelf = self.usable(name)
        found, _ = propose(shelf, budget, factions=[faction] if folded(faction) else [])
        return [
            {
                "total": each.total,
                "hired": [{"name": m.name, "count": m.count} for m in hired_in(each)],
            }
            for each in found
        ]
