"""Each measure of a playtest, against a game whose answer can be worked out."""

from dataclasses import replace
from random import Random

import pytest
from support import RULES, crew_of

from cardgen.analysis.forecast import Playing
from cardgen.analysis.margins import errors_needed, ratio
from cardgen.analysis.measures import OF_A_GAME
from cardgen.analysis.playtests import Variant, play_variants
from cardgen.simulation.board import Board
from cardgen.simulation.fights import Fight, Played
from cardgen.simulation.scoring import Scores

PLAIN = replace(RULES, luck_cards=0)
# Of the 16 rolls of 1d4 against 1d4, 6 hit.
GUN = "move: none, attacks: {name: Gun, pool: 1d4, range: 60}"
POST = "name: Post, move: none, defence: {physical: 1d4, mental: 1d4}"
HIT = 6 / 16


def fight(ours, theirs, **rules):
    first, second = (crew_of(each).models for each in (ours, theirs))
    return Fight(first, second, replace(PLAIN, **rules), "open")


def played(*fights, games=600, jobs=1):
    variants = [Variant(str(n), [each], [("Us", "Them")]) for n, each in enumerate(fights)]
    return play_variants(variants, games, Playing(1, jobs))


def assert_near(measure, value):
    assert 0 < measure.margin < max(value, 1) / 10
    assert abs(measure.value - value) <= 1.5 * measure.margin


def test_shots_at_a_post_that_one_hit_fells():
    (result,) = played(fight(GUN, f"{POST}, body: 1", rounds=2))
    found, felled = result.measures, 1 - (1 - HIT) ** 2
    assert_near(found["hits"], HIT)
    assert_near(found["out"], felled / 2)
    assert_near(found["draws"], 1 - felled)
    assert_near(found["first_blood"], (HIT + 2 * (1 - HIT) * HIT) / felled)
    assert_near(found["rolls"], 2 * (2 - HIT))
    assert_near(found["lopsided"], felled / 2)
    assert [found[key].value for key in ("one_blow", "wasted", "lead_changes")] == [1, 0, 0]
    assert result.standing == pytest.approx((1, 1 - HIT / 2, 1 - felled / 2), abs=0.03)
    assert result.scores[-1] == pytest.approx((100 * felled, 0), abs=5)
    assert (result.idle, result.unused) == ((("Them", "Post"),), ())


def test_a_post_that_takes_two_hits_is_never_felled_in_one():
    (result,) = played(fight(GUN, f"{POST}, body: 2"), games=50)
    assert result.measures["one_blow"].value == 0


def test_with_nothing_to_count_there_is_no_value():
    (result,) = played(fight(POST, POST), games=5)
    assert {key for key, each in result.measures.items() if each.value is None} == {
        *("hits", "one_blow", "first_blood", "comebacks")
    }


def test_falling_short_wastes_an_activation():
    """It needs 3 inches from 1d4, and the post's activation is not wasted."""
    charge = fight("move: 1d4, attacks: {name: A, pool: 1d4}", POST, rounds=1, gap=3.5)
    assert_near(played(charge)[0].measures["wasted"], 0.5 / 2)


def test_falling_short_wastes_nothing_if_another_action_is_taken():
    attacks = "[{name: A, pool: 4d12x3}, {name: Pea, pool: 1d4, range: 12}]"
    charge = fight(f"move: 1d4, attacks: {attacks}", POST, rounds=1, gap=3.5, actions=2, run=False)
    assert played(charge, games=40)[0].measures["wasted"].value == 0


def test_a_model_with_no_die_that_counts_wastes_its_activation():
    hex_ = "move: none, specials: {name: Hex, range: 60, inflicts: [Stunned, Staggered]}"
    assert_near(played(fight(hex_, POST, rounds=1))[0].measures["wasted"], 0.5 / 2)


@pytest.mark.parametrize(
    ("leads", "verdict", "changes", "comebacks"),
    [
        ((1, 0, -1, -1, 1), 1, 2, (1, 1)),
        ((1, 0, 1, -1, -1), -1, 1, (1, 1)),
        ((-1, -1, 0, 1, 1), 1, 1, (0, 1)),
        ((-1, 1), 1, 1, (0, 1)),
        ((1, 1, 1, 1, 0), 0, 0, (0, 0)),
    ],
)
def test_lead_changes_and_comebacks(leads, verdict, changes, comebacks):
    history = [Scores((0, 0), lead) for lead in leads]
    game = Played(Board([], RULES, None), leads[-1], verdict, history)
    assert OF_A_GAME["lead_changes"](game) == (changes, 1)
    assert OF_A_GAME["comebacks"](game) == comebacks


def test_only_a_real_change_is_reported_and_on_any_number_of_cores():
    usual = fight(GUN, f"{POST}, body: 2")
    same = usual._replace(rules=replace(usual.rules, test="meet"))
    shorter = usual._replace(rules=replace(usual.rules, rounds=2))
    first, second, third = results = played(usual, same, shorter, games=200)
    assert second[1:] == first[1:]
    changed = {key for key, each in third.measures.items() if each.changed}
    assert {"out", "rolls", "draws"} <= changed
    assert "wasted" not in changed
    assert [(each.gain > 0, each.changed) for each in third.models] == [(True, True), (False, True)]
    assert played(usual, same, shorter, games=200, jobs=2) == results


def test_an_attack_that_another_outdoes_is_never_used():
    guns = "[{name: Gun, pool: 3d12, range: 60}, {name: Pea, pool: 1d4, range: 60}]"
    (result,) = played(fight(f"move: none, attacks: {guns}", f"{POST}, body: 20"), games=40)
    assert result.unused == (("Us", "Porter", "Pea"),)


def test_margins_cover_the_truth_and_chance_is_seldom_called_a_change():
    random = Random(3)

    def sample():
        return ratio([(int(random.random() < 0.3), 1) for _ in range(100)])

    pairs = [(sample(), sample()) for _ in range(500)]
    assert 0.92 < sum(abs(a.value - 0.3) <= a.margin for a, _ in pairs) / 500 < 0.98
    assert 0.02 < sum(a.differs_from(b, 1) for a, b in pairs) / 500 < 0.08
    assert sum(a.differs_from(b, 10) for a, b in pairs) / 500 < 0.015
    assert errors_needed(1, 11) == pytest.approx(2.228, abs=0.01)
