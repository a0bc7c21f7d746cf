"""A collection at a glance: one line for each model."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from cardgen.api.price_lists import markdown_text, remarks
from cardgen.api.pricing import price_model
from cardgen.loaded import LoadedCrew

HEADINGS = ("Name", "Faction", "Kind", "Owned", "Cost", "Rating", "Notes", "Keywords")


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    faction: str | None
    kind: str
    owned: int
    cost: int
    rating: int | None
    notes: str
    keywords: tuple[str, ...]

    @property
    def cells(self) -> list[object]:
        return [*astuple(self)[:-1], ", ".join(self.keywords)]


_ORDERS: dict[str, Callable[[Listed], Any]] = {
    "name": lambda each: each.name.casefold(),
    "faction": lambda each: (not each.faction, (each.faction or "").casefold()),
    "kind": lambda each: each.kind,
    "owned": lambda each: each.owned,
    "cost": lambda each: each.cost,
    "rating": lambda each: each.rating or 0,
    "value": lambda each: (each.rating or 0) / max(each.cost, 1),
}


def listing(
    shelf: LoadedCrew, factions: Sequence[str], keywords: Sequence[str], order: str | None = None
) -> list[Listed]:
    lines = []
    for model in shelf.models_in(factions, keywords):
        price, kind = price_model(model, shelf), "leader" if model.leader else model.kind
        figures = price.count, price.cost, price.rating
        lines.append(
            Listed(
                model.name,
                model.faction or None,
                kind,
                *figures,
                remarks(price, None),
                model.keywords,
            )
        )
    return sorted(lines, key=_ORDERS[order]) if order else lines


def as_csv(lines: Sequence[Listed]) -> bytes:
    from cardgen.files.spreadsheets.saving import csv_bytes

    return csv_bytes([HEADINGS, *(each.cells for each in lines)])


def as_markdown(lines: Sequence[Listed]) -> str:
    rule = ["---"] * 3 + ["--:"] * 3 + ["---"] * 2
    rows = [HEADINGS, rule, *(map(markdown_text, each.cells) for each in lines)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
