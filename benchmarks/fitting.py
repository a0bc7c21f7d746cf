"""Fits the weights of the rating to simulated games. Paste the result into `analysis/rating.py`."""

from collections.abc import Sequence
from math import exp, log

from benchmarks.crews import random_fights, scores_of
from cardgen.analysis.forecast import Fight
from cardgen.analysis.rating import FITTED, STEEPNESS, Weights, measured_traits, strength
from cardgen.files.formats.rulesets import built_in_ruleset

_FIGHTS, _GAMES = 5400, 20
_SHARES = ("mental_share",)
# Summons are not in the random crews. Their weight rates one at about half its cost.
_NOT_FITTED = ("summons",)


def fit(fights: Sequence[Fight], scores: Sequence[float]) -> tuple[Weights, float]:
    """The weights, and how steeply the odds of winning follow the ratio of two crews' ratings."""
    traits = [
        [[measured_traits(model, each.rules) for model in crew] for crew in each[:2]]
        for each in fights
    ]

    def loss(values: Sequence[float]) -> float:
        weights, total = Weights(*values[:-1]), 0.0
        for fight, crews, score in zip(fights, traits, scores, strict=True):
            ours, theirs = (
                sum(strength(each, fight.rules, weights) for each in crew) for crew in crews
            )
            lead = values[-1] * log(ours / theirs)
            total += log(1 + exp(lead)) - score * lead
        return total

    values, names = [*FITTED, STEEPNESS], [*Weights._fields, "steepness"]
    best = loss(values)
    for step in (1.6, 1.6, 1.3, 1.3, 1.15, 1.07):
        for index, name in enumerate(names):
            for factor in () if name in _NOT_FITTED else (step, 1 / step):
                for _ in range(3):
                    trial = [*values[:index], values[index] * factor, *values[index + 1 :]]
                    if (name in _SHARES and trial[index] > 1) or (new := loss(trial)) > best - 0.02:
                        break
                    values, best = trial, new
    return Weights(*(float(f"{each:.3g}") for each in values[:-1])), values[-1]


def report() -> None:
    fights = random_fights(_FIGHTS, 1, built_in_ruleset("faux-malifaux"), ("open", "scattered"))
    print(*fit(fights, scores_of(fights, _GAMES)))
