"""Itemised points, with each model's measured strength beside them."""

from dataclasses import dataclass

from cardgen.analysis.picking import copies_owned
from cardgen.analysis.rating import rate
from cardgen.kit.loading import Location, as_crew
from cardgen.pieces.wording import charge_label
from cardgen.rules.costs import charges
from cardgen.rules.legality import is_legal
from cardgen.rules.models import Crew, Model


@dataclass(frozen=True, slots=True)
class PricedItem:
    label: str
    pool: str | None
    cost: int


@dataclass(frozen=True, slots=True)
class PricedModel:
    """`cost` is for one. `rating_note` is the verdict on the rating, or why there is none."""

    name: str
    count: int
    cost: int
    rating: int | None
    rating_note: str
    summoned: bool
    legal: bool
    items: tuple[PricedItem, ...]

    @property
    def paid(self) -> int:
        return 0 if self.summoned else self.cost * self.count


@dataclass(frozen=True, slots=True)
class Price:
    file: str
    name: str
    rules: str
    budget: int | None
    total: int
    left: int | None
    models: tuple[PricedModel, ...]


def price(crew: Crew | Location) -> Price:
    """Prices a crew, legal or not. A collection counts each model as often as it is owned."""
    crew = as_crew(crew)
    models = tuple(price_model(model, crew) for model in crew.models)
    total = sum(model.paid for model in models)
    left = None if crew.budget is None else crew.budget - total
    return Price(crew.file, crew.name, crew.rules.name, crew.budget, total, left, models)


def price_model(model: Model, crew: Crew) -> PricedModel:
    items = tuple(
        PricedItem(
            charge_label(charge, crew.theme), str(charge.pool) if charge.pool else None, charge.cost
        )
        for charge in charges(model, crew.rules)
    )
    rating = rate(model, crew.rules)
    return PricedModel(
        name=model.name,
        count=copies_owned(model) if crew.is_collection else model.count,
        cost=sum(item.cost for item in items),
        rating=rating.points,
        rating_note=rating.verdict or rating.reason,
        summoned=model.summoned,
        legal=is_legal(model, crew.rules),
        items=items,
    )
