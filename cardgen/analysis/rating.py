"""A model's measured strength, on the same scale as points.

The model duels a fixed panel. Its rating is the price at which it would be expected to win
as many of those duels as it really does, if price alone decided them.
"""

from functools import lru_cache
from typing import NamedTuple

from cardgen.analysis.duels import duel, why_unsolvable
from cardgen.analysis.sparring_partners import sparring_partners
from cardgen.rules.costs import charges, model_cost
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

# Odds of winning go as the ratio of prices to this power. See docs/lists.md for the fit.
STEEPNESS = 4
VERDICT_RATIO = 1.4


class Rating(NamedTuple):
    """`verdict` is `bargain`, `overpriced` or empty. Without `points`, `reason` says why."""

    points: int | None
    verdict: str = ""
    reason: str = ""


def rate(model: Model, rules: Ruleset) -> Rating:
    if reason := why_unsolvable(model):
        return Rating(None, reason=reason)
    rivals, prices = _priced_partners(rules)
    points = _price_that_wins(sum(duel(model, rival, rules).win for rival in rivals), prices)
    bill = charges(model, rules)
    # A duel cannot see specials, so what they cost is not held against the model.
    fighting_cost = sum(charge.cost for charge in bill if charge.role not in ("special", "extra"))
    cost = sum(charge.cost for charge in bill)
    if points > cost * VERDICT_RATIO:
        return Rating(points, "bargain")
    return Rating(points, "overpriced" if points * VERDICT_RATIO < min(cost, fighting_cost) else "")


@lru_cache(maxsize=16)
def _priced_partners(rules: Ruleset) -> tuple[list[Model], list[int]]:
    rivals = sparring_partners(rules.limits)
    return rivals, [model_cost(rival, rules) for rival in rivals]


def _price_that_wins(wins: float, prices: list[int]) -> int:
    weights = [price**STEEPNESS for price in prices]
    low, high = 0, 4 * max(prices)
    while low < high:
        middle = (low + high) // 2
        weight = (middle + 0.5) ** STEEPNESS
        if sum(weight / (weight + rival) for rival in weights) < wins:
            low = middle + 1
        else:
            high = middle
    return low
