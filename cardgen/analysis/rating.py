"""A model's strength on the table, on the same scale as points.

It is a formula of the harm that the model can do, how soon it can start, and how long it lasts.
The weights are fitted to the results of simulated games, by `benchmarks/fitting.py`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp
from typing import NamedTuple

from cardgen.analysis.duels import why_unsolvable
from cardgen.analysis.sparring_partners import everyday_model
from cardgen.analysis.traits import Traits, traits_of
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.winning import Worth
from cardgen.rules.zones import NO_NEARER
from cardgen.simulation.profiles import Profile

VERDICT_RATIO = 1.5
# The odds of winning go as this power of the ratio of two crews' ratings.
STEEPNESS = 4.293

_PARTNERS = range(8)
# Ten plain crews set the scale. They rate a little under their cost, as real crews have effects.
_YARDSTICKS, _CREW_SIZE, _PLAIN_SHARE = range(100, 160), 6, 0.88
# These are set so that each effect adds about its price, as `benchmarks/prices.py` measures it.
_STEPS, _LEADS, _UNSEEN, _BARBS = 0.18, 0.0014, 0.12, 0.105
_IGNORING = {"cover": 0.008, "blasts": 0.025, "pushes": 0.008}  # shares of the whole rating
_KEYWORD = 0.035  # for each die, since about one enemy in four will have the keyword
_HEAD_START, _CANNOT_SCORE = 0.0106, 0.19  # These count for about half of the games.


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
    summons: float
    engaged: float  # what a shot keeps of its worth, if models can be engaged
    covered: float  # and for each die of cover beyond the usual one


FITTED = Weights(
    offence=0.7203,
    toughness=0.6983,
    least_offence=0.03648,
    least_taken=0.08546,
    mental_share=0.1693,
    weakest_link=0.3549,
    one_track=1.329,
    hindrance=0.634,
    range=0.06204,
    delay=1.18,
    approach=0.1305,
    flight=0.5314,
    blast=0.07587,
    second_attack=0.5825,
    regained=0.1303,
    healing=0.02981,
    influence=0.4744,
    last_act=0.01538,
    leader=0.9845,
    summons=0.0013,
    engaged=0.7316,
    covered=0.9569,
)


class Rating(NamedTuple):
    """`verdict` is `bargain`, `overpriced` or empty. Without `points`, `reason` says why."""

    points: int | None
    verdict: str = ""
    reason: str = ""


def rate(model: Model, rules: Ruleset) -> Rating:
    if reason := why_unsolvable(model):
        return Rating(None, reason=reason)
    points, cost = _points(replace(model, count=1), rules), model_cost(model, rules)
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


def whole_rating(models: Sequence[Model], rules: Ruleset) -> int | None:
    """The sum to show a player, which is `None` if a hired model has no rating."""
    is_known = not any(why_unsolvable(each) for each in models if not each.summoned)
    return crew_rating(models, rules) if is_known else None


@lru_cache(maxsize=1024)
def _points(model: Model, rules: Ruleset) -> int:
    if why_unsolvable(model):
        return 0
    return round(_strength_of(model, rules) * _points_per_strength(rules))


def measured_traits(model: Model, rules: Ruleset) -> Traits:
    partners = _partners(rules)
    return traits_of(model, partners, partners[0].rules)


def _strength_of(model: Model, rules: Ruleset) -> float:
    return strength(measured_traits(model, rules), rules, FITTED)


@lru_cache(maxsize=16)
def _partners(rules: Ruleset) -> list[Profile]:
    by_hits = replace(rules, damage="hits")
    return [Profile(everyday_model(seed, rules.limits), 1, Worth(), by_hits) for seed in _PARTNERS]


@lru_cache(maxsize=16)
def _points_per_strength(rules: Ruleset) -> float:
    models = [
        replace(everyday_model(seed, rules.limits), leader=seed % _CREW_SIZE == 0)
        for seed in _YARDSTICKS
    ]
    cost = sum(model_cost(each, rules) for each in models)
    return _PLAIN_SHARE * cost / sum(_strength_of(each, rules) for each in models)


def strength(traits: Traits, rules: Ruleset, by: Weights) -> float:
    speed = max((inches + (by.flight if flies else 0) for inches, flies in traits.moves), default=0)
    speed += _STEPS * traits.steps
    gains, free = [0.0, 0.0], 0.0
    for harm, hindrance, reach, blast, uses, is_free, is_barred, is_shot in traits.strikes:
        # The enemy closes in too. The share of the game spent getting into range is lost.
        rounds_lost = max(rules.gap - reach, 0) / (speed * (2 if rules.run else 1) + by.approach)
        in_reach = exp(-by.delay * rounds_lost / min(rules.rounds, 8))
        gain = harm + by.hindrance * hindrance
        gain *= (
            in_reach * (1 + by.range * min(reach, rules.gap + 6)) * (1 + by.blast * min(blast, 5))
        )
        times = 1 if is_free else traits.actions
        gain *= min(uses / (3 * times), 1) ** 0.7 if uses else 1
        # The scale is that of everyday models, which have the ruleset's actions.
        gain *= times / rules.actions
        gain *= by.engaged if is_barred else 1
        gain *= by.covered ** (rules.cover - 1) if is_shot else 1
        if is_free:
            free = max(free, gain)
        else:
            gains.append(gain)
    *_, second, first = sorted(gains)
    offence = first + by.second_attack * second + free + by.least_offence
    offence += (
        by.healing * traits.healing
        + by.influence * traits.influence
        + by.last_act * traits.last_act
        + _LEADS * traits.leads
        + _BARBS * traits.barbs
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
    taken *= 1 - _UNSEEN * traits.unseen
    fighting = max(offence, 1e-4) ** by.offence / taken**by.toughness
    if traits.is_leader:
        # A leader counts double when it goes Out, so a frail one is a liability.
        fighting = max(fighting - by.leader * (taken - by.least_taken), fighting / 4)
    fighting *= 1 + sum(_IGNORING[each] for each in sorted(traits.ignores))
    fighting *= (1 + _KEYWORD) ** traits.against_keywords
    fighting += _HEAD_START * min(traits.head_start, max(rules.gap - NO_NEARER, 0))
    if traits.cannot_score:
        fighting = max(fighting - _CANNOT_SCORE, fighting / 2)
    return float(fighting + by.summons * traits.summons)
