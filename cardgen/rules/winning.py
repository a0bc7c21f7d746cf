"""Who has won a game."""

from collections.abc import Sequence

from cardgen.rules.costs import model_cost
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

LEADER_WORTH = 2
LEAST_WINNING_LEAD = 0.05


def worths(models: Sequence[Model], rules: Ruleset) -> list[float]:
    """What the other side scores for putting out one of each model: a share, or else points."""
    points = [
        0
        if model.summoned
        else max(model_cost(model, rules), 0) * (LEADER_WORTH if model.leader else 1)
        for model in models
    ]
    whole = sum(each * model.count for each, model in zip(points, models, strict=True))
    return [each / whole if rules.winning == "share" and whole else each for each in points]


def least_lead(rules: Ruleset) -> float:
    """Any smaller lead is a draw. It allows for rounding."""
    return (LEAST_WINNING_LEAD if rules.winning == "share" else 1) - 1e-9


def verdict(lead: float, rules: Ruleset) -> int:
    """1, 0 or -1, for a side whose score is `lead` more than the other's."""
    return 0 if abs(lead) < least_lead(rules) else 1 if lead > 0 else -1
