"""Fits the weights of the rating to simulated games. Paste the result into `analysis/rating.py`."""

from collections.abc import Sequence
from math import exp, log

from benchmarks.crews import random_fights, scores_of
from cardgen.analysis.rating import FITTED, STEEPNESS, Weights, measured_traits, strength
from cardgen.analysis.traits import Traits
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.rules.ruleset import Ruleset

_FIGHTS, _GAMES = 2400, 8
# Summons are not in the random crews, so their weight is set by judgement.
_NOT_FITTED = ("summons",)
# A slight pull towards a middling value settles the weights that the games say little about.
_MIDDLING, _PULL = 0.3, 0.02
_NUDGE, _LONGEST_STEP, _SETTLED = 1e-5, 0.5, 0.002


def fit(
    fights: Sequence[Sequence[Sequence[Traits]]], scores: Sequence[float], rules: Ruleset
) -> tuple[Weights, float]:
    """The weights and the steepness, by Gauss and Newton's method on their logarithms."""

    def leads(values: Sequence[float]) -> list[float]:
        weights = Weights(*values[:-1])
        sums = (
            [sum(strength(each, rules, weights) for each in crew) for crew in crews]
            for crews in fights
        )
        return [values[-1] * log(ours / theirs) for ours, theirs in sums]

    values = [*FITTED, STEEPNESS]
    free = [i for i, name in enumerate([*Weights._fields, "steepness"]) if name not in _NOT_FITTED]
    for _ in range(30):
        now = leads(values)
        chances = [1 / (1 + exp(-each)) for each in now]
        slopes = []
        for i in free:
            nudged = leads([*values[:i], values[i] * exp(_NUDGE), *values[i + 1 :]])
            slopes.append([(new - old) / _NUDGE for new, old in zip(nudged, now, strict=True)])
        misses = [score - chance for score, chance in zip(scores, chances, strict=True)]
        equations = []
        for i, slope in zip(free, slopes, strict=True):
            weighed = [each * p * (1 - p) for each, p in zip(slope, chances, strict=True)]
            row = [_dot(weighed, other) + (_PULL if other is slope else 0) for other in slopes]
            equations.append([*row, _dot(slope, misses) - _PULL * log(values[i] / _MIDDLING)])
        steps = _solved(equations)
        if max(map(abs, steps)) < _SETTLED:
            break
        for i, step in zip(free, steps, strict=True):
            values[i] *= exp(max(-_LONGEST_STEP, min(step, _LONGEST_STEP)))
    *weights, steepness = (float(f"{each:.4g}") for each in values)
    return Weights(*weights), steepness


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))


def _solved(rows: list[list[float]]) -> list[float]:
    """Each row is the factors of a linear equation, and then its right-hand side."""
    for i in range(len(rows)):
        pivot = [each / rows[i][i] for each in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def report() -> None:
    rules = built_in_ruleset("faux-malifaux")
    fights = random_fights(_FIGHTS, 1, rules, ("open", "scattered"))
    traits = [
        [[measured_traits(model, rules) for model in crew] for crew in each[:2]] for each in fights
    ]
    print(*fit(traits, scores_of(fights, _GAMES), rules))
