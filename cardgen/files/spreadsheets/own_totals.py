"""A column headed Cost that holds its owner's totals, and so would double every price."""

from collections.abc import Sequence
from typing import Any

from cardgen.diagnostics import Place, Report, quoted
from cardgen.files.spreadsheets.cells import Sheet
from cardgen.files.spreadsheets.headings import EXTRA_COST
from cardgen.files.syntax.nodes import Scalar
from cardgen.rules.costs import cost_before_floor
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

_FEWEST_MODELS = 3
_CLOSE = 0.25  # A total may be out of date, or leave out the effects.
_HINT = (
    "If the column holds your own totals, rename it Points. "
    f"If it is to be added to the price, rename it {EXTRA_COST}."
)


class PlainCost(Scalar):
    """A value under the plain heading Cost, which stands at `heading`."""

    __slots__ = ("heading",)

    def __init__(self, value: Scalar, heading: Place) -> None:
        at = value.line, value.column
        super().__init__(value.source, *at, value.text, False, at)
        self.heading = heading


def refuse_costs_on_all(models: Sequence[dict[Any, Any]], report: Report) -> None:
    """The costs are taken out, so that each row is not reported too."""
    costs = [cost for each in models if isinstance(cost := each.get("cost"), PlainCost)]
    if len(costs) == len(models) >= _FEWEST_MODELS:
        message = "every model has a Cost, which would be added to what its pools cost"
        report.error(costs[0].heading, "extra-cost", message, _HINT)
        for each in models:
            del each["cost"]


def report_doubled_price(model: Model, rules: Ruleset, report: Report) -> None:
    """An extra cost that is close to all the rest was surely meant as the total."""
    if model.cost <= 0:
        return
    at, rest = model.place("cost"), cost_before_floor(model, rules) - model.cost
    message = f"{quoted(model.name)} costs {rest} already, and this would add {model.cost} more"
    if isinstance(at, PlainCost) and abs(model.cost - rest) <= rest * _CLOSE:
        report.error(at, "extra-cost", message, _HINT)
    elif model.cost == rest and not isinstance(at.source, Sheet):
        report.warning(at, "extra-cost", message, "If it is your own total, take it out.")
