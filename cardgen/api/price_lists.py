"""Prices as text to take elsewhere: CSV for a spreadsheet, Markdown for a friend."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.api.pricing import Price, PricedModel
from cardgen.files.disk import bundled


class Comparison(NamedTuple):
    """`before` is the price under the crew's own rules, when others are being tried."""

    now: Price
    before: Price | None = None

    def models(self) -> list[tuple[PricedModel, PricedModel | None]]:
        earlier = self.before.models if self.before else [None] * len(self.now.models)
        return list(zip(self.now.models, earlier, strict=True))


def remarks(model: PricedModel, before: PricedModel | None) -> str:
    illegal = "becomes illegal" if before and before.legal else "illegal"
    legal = "becomes legal" if before and not before.legal else ""
    notes = (
        model.rating_note,
        "summoned" if model.summoned else "",
        legal if model.legal else illegal,
        *model.marks,
    )
    return ", ".join(filter(None, notes))


def itemised(model: PricedModel) -> str:
    return "; ".join(
        " ".join(filter(None, (item.label, item.pool, f"= {item.cost}")))
        for item in model.items
        if item.cost
    )


def as_csv(comparisons: Sequence[Comparison]) -> bytes:
    from cardgen.files.spreadsheets.saving import csv_bytes

    has_before = any(each.before for each in comparisons)
    header = ["Crew", "Model", "Count", "Cost", "Total", "Rating", "Notes", "Items"]
    rows: list[list[object]] = [[*header, *(["Cost before"] if has_before else [])]]
    for comparison in comparisons:
        for model, before in comparison.models():
            figures = model.count, model.cost, model.paid, model.rating
            texts = remarks(model, before), itemised(model)
            earlier = [before and before.cost] if has_before else []
            rows.append([comparison.now.name, model.name, *figures, *texts, *earlier])
    return csv_bytes(rows)


def as_markdown(comparisons: Sequence[Comparison]) -> str:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        undefined=StrictUndefined, finalize=markdown_text, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((bundled("templates") / "roster.md.j2").read_text("utf-8"))
    return template.render(comparisons=comparisons, remarks=remarks, itemised=itemised).strip()


def markdown_text(value: object) -> str:
    return "" if value is None else re.sub(r"([\\`*_\[\]<>|~&#$])", r"\\\1", str(value))
