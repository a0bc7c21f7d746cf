from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from support import CREW, RULES, changed, load, model

import cardgen
from benchmarks.crews import random_model
from cardgen.analysis.duels import best_plan, duel, why_unsolvable
from cardgen.analysis.forecast import play_out
from cardgen.rules import rolls
from cardgen.simulation.fights import Fight

MENTAL = changed(CREW, "3d10", "3d10\n        type: mental")
MINDLESS = changed(changed(CREW, "mind: 6", "mind: none"), ", mental: 2d10", "")
UNARMED = CREW.partition("    attacks")[0]


def fighter(size, attack, defence):
    return load(
        f"name: A\nmodels: {{name: A, {size}, move: none, "
        f"defence: {{physical: {defence}, mental: {defence}}}, "
        f"attacks: {{name: B, pool: {attack}}}}}"
    ).models[0]


@pytest.mark.parametrize(
    ("a", "b", "win"),
    [
        (("body: 8, mind: 8", "2d12", "2d12"), ("body: 8, mind: 8", "3d8", "3d8"), 0.866389),
        (("body: 8, mind: 8", "3d8", "3d8"), ("minions: 6", "d6", "d6"), 0.924435),
        (("body: 6, mind: 8", "3d10x2", "2d8"), ("body: 10, mind: 8", "3d8", "3d10"), 0.391971),
    ],
)
def test_known_duels(a, b, win):
    assert duel(fighter(*a), fighter(*b), RULES) == pytest.approx((win, 1 - win), abs=1e-6)


def first_wins_with_real_dice(models, random):
    plans = [best_plan(models[0], models[1], RULES), best_plan(models[1], models[0], RULES)]
    damage = [0, 0]

    def roll(side, pool):
        fighter, track = models[side], plans[1 - side].blow.track
        conditions = ["Staggered"] * (
            fighter.kind == "character" and damage[side] >= track.staggered_at
        )
        hand = RULES.hand(
            replace(pool, strength=pool.strength - damage[side] * fighter.shrinks(pool)), conditions
        )
        return rolls.counted(hand, [random.randint(1, hand.skill) for _ in range(hand.strength)])

    while True:
        for side in random.sample([0, 1], 2):
            wins = rolls.opposed_wins(
                roll(side, plans[side].pool), roll(1 - side, plans[side].defence), RULES.tie
            )
            damage[1 - side] += max(wins, 0) * plans[side].pool.multiplier
            if damage[1 - side] >= plans[side].blow.track.hits:
                return side == 0


def test_solved_duels_match_dice_played_out():
    random = Random(9)
    models = [random_model(random, replace(RULES.limits, hits=8, swarm=6)) for _ in range(14)]
    close = [pair for pair in combinations(models, 2) if 0.2 < duel(*pair, RULES).win < 0.8][:6]
    assert {each.kind for pair in close for each in pair} == {"character", "minions", "swarm"}
    for pair in close:
        played = sum(first_wins_with_real_dice(pair, random) for _ in range(1500)) / 1500
        assert played == pytest.approx(duel(*pair, RULES).win, abs=0.04)


def against_plain(keys, rival="attacks: {name: A, pool: 3d8}"):
    return duel(model(keys), model(rival), RULES).win


def test_a_ranged_attack_meets_the_ranged_defence():
    shooter = "attacks: {name: A, pool: 3d8, range: 8}"
    armed = "attacks: {name: A, pool: 3d8}, defence: {mental: 2d8, physical: %s}"
    split = against_plain(shooter, armed % "{close: 6d12, ranged: 3d8}")
    assert split == pytest.approx(0.5)
    assert against_plain(shooter, armed % "{close: 3d8, ranged: 6d12}") < 0.05


def test_immunity_to_staggered_counts_in_a_duel():
    armed = "attacks: {name: A, pool: 3d8}"
    immune = against_plain(f"{armed}, immune: Staggered")
    assert immune == against_plain(f"{armed}, body: {{hits: 8, staggered_at: 8}}")
    assert immune > 0.6


def test_a_duel_leaves_out_what_is_inflicted_and_keeps_fixed_pools():
    assert against_plain("attacks: {name: A, pool: 3d8, inflicts: Stunned}") == pytest.approx(0.5)
    fixed, shrinking = (
        against_plain(f"minions: 4, attacks: {{name: A, pool: {pool}}}")
        for pool in ("4d8 fixed", "d8")
    )
    assert fixed > shrinking


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("body: 120, move: 41d6, specials: {name: A, pool: 41d6}", None),
        ("attacks: {name: A, pool: 40d6}", None),
        ("mind: 121", "over 120 hit points on one track"),
        ("attacks: {name: A, pool: 41d6}", "over 40 dice in one pool"),
        ("swarm: 41", "over 40 dice in one pool"),
    ],
)
def test_the_limits_of_a_duel(keys, reason):
    assert why_unsolvable(model(keys)) == reason


def test_a_model_that_cannot_hurt_never_wins():
    mental, mindless, unarmed = (load(text).models[0] for text in (MENTAL, MINDLESS, UNARMED))
    harmless = load(changed(CREW, "3d10", "3d10\n        damage: false")).models[0]
    assert duel(mental, mindless, RULES) == (0, 1)
    assert duel(harmless, unarmed, RULES) == (0, 0)


def test_the_attack_used_is_the_largest_share_of_its_track():
    both = load(
        f"{CREW}      - {{name: Glare, pool: 3d10, type: mental}}\n"
        "      - {name: Twin, pool: 3d10}"
    ).models[0]
    for mind, name in ((2, "Glare"), (20, "Mop")):
        assert (
            best_plan(
                both, load(changed(CREW, "mind: 6", f"mind: {mind}")).models[0], RULES
            ).attack.name
            == name
        )


def test_models_too_large_are_left_blank_with_the_reason():
    giant = load(changed(CREW, "body: 8", "body: 121"))
    (priced,) = cardgen.price(giant).models
    assert (priced.rating, priced.rating_note) == (None, "over 120 hit points on one track")
    result = cardgen.matchup(giant, load())
    assert (result.duels[0][0].win, result.forecast) == (None, None)
    assert "over 120" in result.summary[0]


@pytest.mark.parametrize(
    "keys",
    [
        "attacks: {name: A, pool: 2d8}, abilities: Ferocious 2",
        "attacks: {name: A, pool: 3d8}, abilities: [Merciless, Evasive]",
        "attacks: {name: A, pool: 4d10, damage: false, triggers: {name: T, wins: 2, damage: 3}}",
    ],
)
def test_bonuses_and_triggers_count_as_in_a_game(keys):
    rules = replace(RULES, gap=0, luck_cards=0, rounds=1000)
    first, second = model(keys), model("attacks: {name: A, pool: 3d8}")
    ((played, _, _),) = play_out([Fight((first,), (second,), rules, "open")], 600)
    assert played.win == pytest.approx(duel(first, second, rules).win, abs=1.3 * played.margin)


def test_a_team_can_grow_too_thin_for_its_trigger():
    net = "{name: A, pool: d8, damage: false, triggers: {name: T, wins: 4, damage: 1}}"
    team = model(f"minions: 4, attacks: {net}")
    assert duel(team, team, RULES) == pytest.approx((0.5, 0.5))
