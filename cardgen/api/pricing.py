"""Itemised points, with each model's measured strength beside them."""

from dataclasses import dataclass, replace

from cardgen.analysis.rating import rate, whole_rating
from cardgen.api.loading import as_crew
from cardgen.kit.loading import Location, load_rules
from cardgen.loaded import LoadedCrew
from cardgen.pieces.wording.phrases import charge_label
from cardgen.rules.costs import charges, crew_cost, pool_cost
from cardgen.rules.hiring import copies_owned
from cardgen.rules.legality import is_legal
from cardgen.rules.models import Model
from cardgen.rules.pools import parse_pool
from cardgen.rules.winning import worths


@dataclass(frozen=True, slots=True)
class PricedItem:
    label: str
    pool: str | None
    cost: int


@dataclass(frozen=True, slots=True)
class PricedModel:
    """`cost` and `share` are for one. `rating_note` is a verdict, or why there is no rating."""

    name: str
    count: int
    cost: int
    rating: int | None
    rating_note: str
    summoned: bool
    legal: bool
    items: tuple[PricedItem, ...]
    marks: tuple[str, ...] = ()
    share: int = 0

    @property
    def paid(self) -> int:
        return 0 if self.summoned else self.cost * self.count


@dataclass(frozen=True, slots=True)
class Price:
    """`rating` is the sum of the hired models' ratings, or `None` if one of them has none."""

    file: str
    name: str
    rules: str
    budget: int | None
    total: int
    left: int | None
    models: tuple[PricedModel, ...]
    rating: int | None


def price(crew: LoadedCrew | Location) -> Price:
    """Prices a crew, legal or not. A collection counts each model as often as it is owned."""
    crew = as_crew(crew)
    models = tuple(price_model(model, crew) for model in crew.models)
    if not crew.is_collection:
        shares = zip(models, worths(crew.models, crew.rules), strict=True)
        models = tuple(replace(model, share=worth.share) for model, worth in shares)
    total = sum(model.paid for model in models)
    left = None if crew.budget is None else crew.budget - total
    counted = [
        replace(model, count=each.count) for model, each in zip(crew.models, models, strict=True)
    ]
    rating = whole_rating(counted, crew.rules)
    return Price(crew.file, crew.name, crew.rules.name, crew.budget, total, left, models, rating)


def total_of(crew: LoadedCrew) -> int:
    return crew_cost(crew.models, crew.rules)


def rating_of(crew: LoadedCrew) -> int | None:
    return whole_rating(crew.models, crew.rules)


def price_pool(text: str, rules: Location | None) -> int:
    return pool_cost(parse_pool(text), load_rules(rules))


def tidy_pool(text: str) -> str:
    return str(parse_pool(text))


def price_model(model: Model, crew: LoadedCrew) -> PricedModel:
    items = tuple(
        PricedItem(
            charge_label(charge, crew.theme), str(charge.pool) if charge.pool else None, charge.cost
        )
        for charge in charges(model, crew.rules)
    )
    rating = rate(model, crew.rules)
    return PricedModel(
        name=model.title,
        count=copies_owned(model) if crew.is_collection else model.count,
        cost=sum(item.cost for item in items),
        rating=rating.points,
        rating_note=rating.verdict or rating.reason,
        summoned=model.summoned,
        legal=is_legal(model, crew.rules),
        items=items,
        marks=tuple(each.short_title for each in model.marks),
    )
