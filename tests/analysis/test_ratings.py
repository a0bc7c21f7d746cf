from random import Random

import pytest
from support import RULES, crew_of, model

import cardgen
from benchmarks.crews import random_crew, random_fights, scores_of
from benchmarks.ratings import named_winners
from cardgen.analysis.rating import crew_rating, rate
from cardgen.analysis.sparring_partners import everyday_model

SHOT = "attacks: {name: A, pool: 3d10, range: 8}"


def test_the_higher_sum_names_most_winners():
    """A small sample, with room for its noise. The benchmark has the real figure."""
    fights = random_fights(36, 11, RULES, ["open", "scattered"])
    named = named_winners(fights, scores_of(fights, 30, jobs=1))
    assert len(named) > 20
    assert sum(named) / len(named) > 0.75


@pytest.mark.parametrize(
    "better",
    [
        SHOT.replace("8}", "16}"),
        SHOT.replace("8}", "8, inflicts: Stunned}"),
        SHOT.replace("8}", "8, blast: 2}"),
        f"{SHOT}, move: 3d12",
        f"{SHOT}, abilities: Ferocious 2",
        f"{SHOT}, body: 12, mind: 10",
        f"{SHOT}, abilities: Terrifying",
        f"{SHOT}, abilities: [Armour 1, Ward 1]",
        f"{SHOT}, specials: {{name: B, heals: body, free: true}}",
    ],
)
def test_a_rating_counts_range_speed_and_effects(better):
    assert rate(model(better), RULES).points > rate(model(SHOT), RULES).points


def test_a_rating_depends_on_the_model_alone():
    alone, among = crew_of(SHOT), crew_of(f"name: Other, {SHOT}", "minions: 5")
    assert cardgen.price(alone).models[0].rating == cardgen.price(among).models[0].rating


def test_the_labels_are_centred():
    verdicts = [rate(everyday_model(seed, RULES.limits), RULES).verdict for seed in range(200, 400)]
    for verdict in ("bargain", "overpriced"):
        assert 0.1 < verdicts.count(verdict) / len(verdicts) < 0.33


def test_the_measured_ruleset_charges_for_range_and_hit_points():
    usual, measured = (
        cardgen.price(crew_of(SHOT, rules=name)).total for name in (None, "measured")
    )
    assert measured - usual == 8 * 4 + 14 * 3


def test_everyday_crews_rate_near_their_points_and_few_leaders_are_bargains():
    random = Random(3)
    crews = [random_crew(random, RULES, 750, "effects") for _ in range(20)]
    assert 0.85 < sum(crew_rating(crew, RULES) for crew in crews) / (20 * 750) < 1.15
    assert sum(rate(crew[0], RULES).verdict == "bargain" for crew in crews) < 6


def test_a_harmful_gift_does_not_lower_a_rating():
    giver = model(f"{SHOT}, specials: {{name: B, grants: Stunned}}")
    assert rate(giver, RULES).points == rate(model(SHOT), RULES).points
