"""How far a measured figure can be trusted, and whether two differ by more than chance."""

from collections.abc import Sequence
from math import expm1, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

_FALSE_ALARMS = 0.05  # the share of reports that may hold one, however many figures they have
_ROUNDING = 1e-9


class Estimate(NamedTuple):
    """`pulls` is how far each sample moves the value. Their squares add up to its variance."""

    value: float | None
    pulls: Sequence[float]

    @property
    def margin(self) -> float:
        """At 95%. One sample alone gives no margin, and this is 0."""
        if len(self.pulls) < 2:
            return 0.0
        return errors_needed(1, len(self.pulls)) * _error(self.pulls)

    def differs_from(self, other: "Estimate", comparisons: int) -> bool:
        """The two have met the same luck, sample by sample, so most of that luck cancels."""
        if self.value is None or other.value is None or len(self.pulls) < 2:
            return False
        pulls = [ours - theirs for ours, theirs in zip(self.pulls, other.pulls, strict=True)]
        least = errors_needed(comparisons, len(pulls)) * _error(pulls)
        return abs(self.value - other.value) > least + _ROUNDING


def ratio(counts: Sequence[tuple[float, float]]) -> Estimate:
    """All the first counts over all the second, if there are any."""
    if not (whole := sum(out_of for _, out_of in counts)):
        return Estimate(None, [0.0] * len(counts))
    value = sum(count for count, _ in counts) / whole
    return Estimate(value, [(count - value * out_of) / whole for count, out_of in counts])


def _error(pulls: Sequence[float]) -> float:
    return sqrt(sum(each * each for each in pulls) * len(pulls) / (len(pulls) - 1))


def errors_needed(comparisons: int, samples: int) -> float:
    """Student's t by Wallace's approximation, with the false alarms shared as Bonferroni's are."""
    if (freedom := samples - 1) < 1:
        return inf
    normal = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / max(comparisons, 1))
    scaled = normal * (8 * freedom + 3) / (8 * freedom + 1)
    return sqrt(freedom * expm1(scaled * scaled / freedom))
