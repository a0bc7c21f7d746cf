from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import write

import cardgen
from benchmarks.second_opinion import icepool_odds
from cardgen.rules import rolls
from cardgen.rules.conditions import Hand
from cardgen.rules.odds import fixed_odds, movement_odds, opposed_odds

small_hands = st.builds(
    Hand,
    st.integers(1, 3),
    st.sampled_from([4, 6]),
    st.integers(1, 3),
    st.booleans(),
    st.booleans(),
)


def every_roll(hand):
    return [
        rolls.counted(hand, faces)
        for faces in product(range(1, hand.skill + 1), repeat=hand.strength)
    ]


@given(small_hands, small_hands, st.sampled_from(["one", "surplus", "none"]))
def test_opposed_odds_match_every_roll_played_out(attack, defence, tie):
    played = Counter(
        rolls.opposed_wins(*pair, tie) for pair in product(every_roll(attack), every_roll(defence))
    )
    assert opposed_odds(attack, defence, tie).ways == played


@given(small_hands, st.integers(0, 7), st.sampled_from(["above", "meet"]))
def test_fixed_odds_match_every_roll(hand, difficulty, test):
    played = Counter(rolls.fixed_wins(faces, difficulty, test) for faces in every_roll(hand))
    assert fixed_odds(hand, difficulty, test).ways == played


@given(small_hands, st.sampled_from(["highest", "sum"]))
def test_movement_odds_match_every_roll(hand, movement):
    played = Counter(rolls.inches_moved(faces, hand, movement) for faces in every_roll(hand))
    assert movement_odds(hand, movement).ways == played


@pytest.mark.parametrize("pools", [(10, 8, 8, 10), (2, 16, 2, 20), (6, 12, 5, 12), (12, 20, 1, 4)])
def test_icepool_agrees_on_large_pools(pools):
    attack, defence = Hand(*pools[:2]), Hand(*pools[2:])
    assert opposed_odds(attack, defence, "one").chances() == icepool_odds(attack, defence)


def test_known_figures():
    handbag = cardgen.odds("1d4", "10d8")
    assert handbag.win == handbag.wins[1] == Fraction(30037, 2147483648)
    assert round(float(1 - cardgen.odds("8d10", "6d6").win), 4) == 0.0087
    even_points = cardgen.odds("2d12", "3d8")
    assert (even_points.draw, even_points.wins[2]) == (Fraction(133, 2048), Fraction(703, 3072))
    assert cardgen.difficulty_odds("4d12", 8).success == Fraction(65, 81)
    assert cardgen.difficulty_odds(
        "3d8", 4, successes=2, conditions=["staggered"]
    ).success == Fraction(5, 32)
    assert cardgen.difficulty_odds("2d10x2", 5, successes=3).success == Fraction(1, 4)
    assert cardgen.move_odds("2d8").reliable == 5
    assert cardgen.move_odds("2d8x2").reliable == 10


@pytest.mark.parametrize(
    ("attack", "defence", "tie", "wins"),
    [
        ([9, 8, 3], [6, 5], "one", 2),
        ([6, 2], [7, 7, 6], "one", -2),
        ([6, 6, 6], [6, 2], "one", 1),
        ([6, 6, 6], [6, 2], "surplus", 2),
        ([6, 6, 6], [6, 2], "none", 0),
        ([6, 5], [6, 1], "surplus", 0),
        ([], [], "one", 0),
        ([1, 1], [], "one", 2),
    ],
)
def test_given_dice(attack, defence, tie, wins):
    assert rolls.opposed_wins(attack, defence, tie) == wins


def test_only_an_attackers_wins_do_damage():
    assert [rolls.effect_of(wins, 2) for wins in (-2, 0, 3)] == [0, 0, 6]


def test_a_luck_card_is_capped_by_the_die_and_ignores_conditions():
    assert rolls.counted(Hand(4, 8, ignores_even=True), [3, 4], lucky=[14, 2]) == [3, 8, 2]


def test_stacking():
    both = ["Staggered", "Stunned"]
    assert cardgen.odds("3d8", "2d6", defender_is=both).wins == {3: 1}
    worst = write("worst.yaml", "stacking: worst")
    assert cardgen.odds("3d8", "2d6", defender_is=both, rules=worst) == cardgen.odds(
        "3d8", "2d6", defender_is=["Stunned"]
    )


@pytest.mark.parametrize(
    ("pool", "levels", "becomes"),
    [("4d20", 1, "3d16"), ("4d12", 2, "2d8"), ("6d20", 5, "3d10"), ("2d6", 3, "1d4")],
)
def test_entangled(pool, levels, becomes):
    assert cardgen.odds(pool, "2d8", attacker_is=["Entangled"] * levels) == cardgen.odds(
        becomes, "2d8"
    )


def test_the_odds_command(cli):
    opposed = cli("odds", "3d10", "2d8", "--format", "json").json
    assert (opposed["wins"]["-2"], opposed["draw"]) == ("301/8000", "1197/16000")
    assert (
        cli("odds", "2d10", "--difficulty", 6, "--successes", 2, "--format", "json").json["success"]
        == "4/25"
    )
    assert cli("odds", "2d4", "--difficulty", 0, "--format", "json").json["success"] == "1/1"
    assert "about 1 in 71,000" in cli("odds", "1d4", "10d8").stdout
    assert "Expected damage 2.54" in cli("odds", "3d10x2", "2d8").stdout
    assert 'reaches 11"' in cli("odds", "2d20", "--move").stdout
    assert "Hit" in cli("odds", "100d20", "100d20").stdout
    summed = write("sum.yaml", "movement: sum")
    assert "results drawn" in cli("odds", "20d20", "--move", "--rules", summed).stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["3d7", "2d8"],
        ["3d8"],
        ["3d8", "2d8", "--move"],
        ["3d8", "2d8", "--attacker-is", "Stuned"],
        ["3d8", "2d8", "--successes", "2"],
    ],
)
def test_a_wrong_call_exits_2(cli, arguments):
    assert "Error" in cli("odds", *arguments, code=2).stderr
