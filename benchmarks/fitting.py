"""Fits the weights of the rating to simulated games. Paste the result into `analysis/rating.py`."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import exp, log
from typing import Any

from benchmarks.crews import random_fights, scores_of
from cardgen.analysis.rating import FITTED, STEEPNESS, Weights, measured_traits, strength
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.simulation.fights import Fight

_FIGHTS, _GAMES, _TERRAINS = 2400, 8, ("open", "scattered")
# Summons are not in the random crews, so their weight is set by judgement.
_NOT_FITTED = ("summons",)
# These count only under a house rule, so each is fitted by itself, to fewer games under that rule.
_OF_THE_TURN: dict[str, dict[str, Any]] = {"engaged": {"engagement": True}, "covered": {"cover": 3}}
_TURN_FIGHTS, _TURN_GAMES = 450, 10
# A slight pull towards a middling value settles the weights that the games say little about.
_MIDDLING, _PULL = 0.3, 0.02
_NUDGE, _LONGEST_STEP, _SETTLED = 1e-5, 0.5, 0.002


def fit(
    played: Sequence[Fight], scores: Sequence[float], names: Collection[str]
) -> tuple[Weights, float]:
    """The named weights and the steepness, by Gauss and Newton's method on their logarithms."""
    rules = played[0].rules
    fights = [[[measured_traits(n, rules) for n in crew] for crew in each[:2]] for each in played]

    def leads(values: Sequence[float]) -> list[float]:
        weights = Weights(*values[:-1])
        sums = (
            [sum(strength(each, rules, weights) for each in crew) for crew in crews]
            for crews in fights
        )
        return [values[-1] * log(ours / theirs) for ours, theirs in sums]

    values = [*FITTED, STEEPNESS]
    free = [*(i for i, name in enumerate(Weights._fields) if name in names), len(FITTED)]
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
    fights = random_fights(_FIGHTS, 1, rules, _TERRAINS)
    usual = {*Weights._fields} - {*_NOT_FITTED, *_OF_THE_TURN}
    print(*fit(fights, scores_of(fights, _GAMES), usual))
    for name, switches in _OF_THE_TURN.items():
        fights = random_fights(_TURN_FIGHTS, 2, replace(rules, **switches), _TERRAINS)
        weights, _ = fit(fights, scores_of(fights, _TURN_GAMES), [name])
        print(f"{name}={getattr(weights, name)}")
