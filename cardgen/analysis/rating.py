"""A model's strength on the table, on the same scale as points.

It is a formula of the harm that the model can do, how soon it can start, and how long it lasts.
The weights are fitted to the results of simulated games, by `benchmarks/fitting.py`.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import exp
from statistics import median
from typing import NamedTuple

from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.sparring_partners import everyday_model
from cardgen.analysis.traits import Traits, traits_of
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.profiles import Profile

VERDICT_RATIO = 1.5
# The odds of winning go as this power of the ratio of two crews' ratings.
STEEPNESS = 4.4

_PARTNERS = range(8)
_YARDSTICKS = range(100, 125)  # The middle one of these is rated at just what it costs.


class Weights(NamedTuple):
    offence: float
    toughness: float
    least_offence: float
    least_taken: float
    mental_share: float
    weakest_link: float
    one_track: float
    hindrance: float
    range: float
    delay: float
    approach: float
    flight: float
    blast: float
    second_attack: float
    regained: float
    healing: float
    influence: float
    last_act: float
    leader: float
    leader_toughness: float
    summons: float


FITTED = Weights(
    offence=0.685,
    toughness=0.811,
    least_offence=0.0379,
    least_taken=0.185,
    mental_share=0.251,
    weakest_link=0.254,
    one_track=1.54,
    hindrance=0.78,
    range=0.068,
    delay=1.38,
    approach=0.227,
    flight=0.912,
    blast=0.115,
    second_attack=0.436,
    regained=0.792,
    healing=0.0275,
    influence=0.497,
    last_act=0.00242,
    leader=0.605,
    leader_toughness=0.714,
    summons=0.0013,
)


class Rating(NamedTuple):
    """`verdict` is `bargain`, `overpriced` or empty. Without `points`, `reason` says why."""

    points: int | None
    verdict: str = ""
    reason: str = ""


def rate(model: Model, rules: Ruleset) -> Rating:
    if reason := why_unsolvable(model):
        return Rating(None, reason=reason)
    points, cost = (
        round(_strength_of(model, rules) * _points_per_strength(rules)),
        model_cost(model, rules),
    )
    if points > cost * VERDICT_RATIO:
        return Rating(points, "bargain")
    # A rating cannot see free text, so what that costs is not held against the model.
    unseen = sum(max(each.cost, 0) for each in model.abilities if each.text) + max(model.cost, 0)
    unseen += model_cost(
        Model("", specials=tuple(each for each in model.specials if each.text)), rules
    )
    return Rating(points, "overpriced" if points * VERDICT_RATIO < cost - unseen else "")


def crew_rating(models: Iterable[Model], rules: Ruleset) -> int:
    return sum(
        _points(replace(each, count=1), rules) * each.count for each in models if not each.summoned
    )


@lru_cache(maxsize=1024)
def _points(model: Model, rules: Ruleset) -> int:
    return rate(model, rules).points or 0


def measured_traits(model: Model, rules: Ruleset) -> Traits:
    partners = _partners(rules)
    return traits_of(model, partners, partners[0].rules)


def _strength_of(model: Model, rules: Ruleset) -> float:
    return strength(measured_traits(model, rules), rules, FITTED)


@lru_cache(maxsize=16)
def _partners(rules: Ruleset) -> list[Profile]:
    by_hits = replace(rules, damage="hits")
    return [Profile(everyday_model(seed, rules.limits), 1, 0, by_hits) for seed in _PARTNERS]


@lru_cache(maxsize=16)
def _points_per_strength(rules: Ruleset) -> float:
    models = (everyday_model(seed, rules.limits) for seed in _YARDSTICKS)
    return median(model_cost(each, rules) / _strength_of(each, rules) for each in models)


def strength(traits: Traits, rules: Ruleset, by: Weights) -> float:
    speed, gains, free = traits.speed + by.flight * traits.flies, [0.0], 0.0
    for harm, hindrance, reach, blast, uses, is_free in traits.strikes:
        # The enemy closes in too. The share of the game spent getting into range is lost.
        rounds_lost = max(rules.gap - reach, 0) / (speed * (1 + rules.run) + by.approach)
        in_reach = exp(-by.delay * rounds_lost / min(rules.rounds, 8))
        gain = harm + by.hindrance * hindrance
        gain *= (
            in_reach * (1 + by.range * min(reach, rules.gap + 6)) * (1 + by.blast * min(blast, 5))
        )
        gain *= min((uses or 3) / 3, 1) ** 0.7
        if is_free:
            free = max(free, gain)
        else:
            gains.append(gain)
    *_, second, first = 0.0, *sorted(gains)
    offence = first + by.second_attack * second + free + by.least_offence
    offence += (
        by.healing * traits.healing
        + by.influence * traits.influence
        + by.last_act * traits.last_act
    )
    physical, mental = traits.physical, traits.mental
    taken = (
        (1 - by.mental_share) * physical
        + by.mental_share * mental
        + by.weakest_link * max(physical, mental)
    )
    taken = (taken * (by.one_track if traits.is_one_track else 1) + by.least_taken) / (
        1 + by.regained * traits.regained
    )
    # A leader counts double when it goes Out, so its toughness matters more.
    leading = by.leader / taken**by.leader_toughness if traits.is_leader else 1
    fighting = max(offence, 1e-4) ** by.offence / taken**by.toughness * leading
    return float(fighting + by.summons * traits.summons)
