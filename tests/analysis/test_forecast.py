from dataclasses import replace
from itertools import combinations

import pytest
from support import GOTHIC, RULES, crew_of

import cardgen
from cardgen.analysis.duels import duel
from cardgen.analysis.forecast import play_out
from cardgen.simulation.fights import Fight

BLADE = "{name: Blade, pool: 3d10x2}"
BOW = "{name: Bow, pool: 3d10, range: 10}"
SHOOTER, BRUTE = f"attacks: [{BOW}]", f"attacks: [{BLADE}]"
SNIPER = SHOOTER.replace("10}", "36}")


def forecast(first, second, games=300, rules=RULES, terrain="scattered", seed=1, jobs=1):
    fight = Fight(first.models, second.models, rules, terrain)
    return play_out([fight], games, seed, jobs)[0].forecast


def test_the_order_of_crews_models_and_actions_makes_no_difference():
    models = [f"attacks: [{BLADE}, {BOW}]", f"name: B, {SHOOTER}, body: 5", "minions: 4"]
    crew, rival = crew_of(*models), crew_of(BRUTE, SHOOTER)
    shuffled = crew_of(*models[:0:-1], f"attacks: [{BOW}, {BLADE}]")
    usual = forecast(crew, rival, 100)
    assert 0 < usual.win < 1
    assert forecast(shuffled, rival, 100) == usual
    assert forecast(rival, crew, 100) == replace(
        usual, win=usual.lose, lose=usual.win, margin=pytest.approx(usual.margin)
    )


@pytest.mark.parametrize("terrain", ["open", "scattered", "dense"])
def test_a_mirror_match_is_even(terrain):
    crew = crew_of(BRUTE, SHOOTER, "minions: 4, attacks: {name: A, pool: d8}")
    result = forecast(crew, crew, 500, terrain=terrain)
    assert result.draw < 0.5
    assert result.score == pytest.approx(0.5, abs=1.3 * result.margin)


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    crews = crew_of(BRUTE, SHOOTER), crew_of(SHOOTER, SHOOTER)
    one, three, other = (forecast(*crews, 90, seed=s, jobs=j) for s, j in ((1, 1), (1, 3), (2, 1)))
    assert one == three
    assert (one.win, one.lose) != (other.win, other.lose)


@pytest.mark.parametrize(
    "pair",
    [
        ("body: 8, attacks: {name: A, pool: 2d12}", "body: 6, attacks: {name: A, pool: 3d8x2}"),
        ("minions: 5, attacks: {name: A, pool: d8}", "body: 7, attacks: {name: A, pool: 3d10}"),
        (f"{BRUTE}, abilities: [Armour 1]", f"{BRUTE}, abilities: [Die-Hard]"),
    ],
)
def test_two_lone_models_in_reach_match_their_exact_duel(pair):
    rules = replace(RULES, gap=0, luck_cards=0, rounds=1000)
    first, second = map(crew_of, pair)
    exact = duel(first.models[0], second.models[0], rules).win
    result = forecast(first, second, 1500, rules, "open")
    assert 0.1 < exact < 0.9
    assert result.win == pytest.approx(exact, abs=1.3 * result.margin)


def bow(keys):
    return f"attacks: [{BOW[:-1]}, {keys}}}]"


def special(keys):
    return f"{SHOOTER}, specials: {{name: S, {keys}}}"


BURNING = bow("inflicts: Burning 3")
# What the better crew's models have, what the plainer crew's have, and what their enemy's have.
GAINS = {
    "range": (SHOOTER.replace("10}", "20}"), SHOOTER, SHOOTER),
    "move": (f"{BRUTE}, move: 3d12", BRUTE, SHOOTER),
    "hit points": (f"{SHOOTER}, body: 12", SHOOTER, SHOOTER),
    "armour": (f"{SHOOTER}, abilities: Armour 2", SHOOTER, BRUTE),
    "ward": (f"{SHOOTER}, abilities: Ward 2", SHOOTER, bow("type: mental")),
    "die hard": (f"{BRUTE}, abilities: Die-Hard", BRUTE, BRUTE),
    "regenerates": (f"{SHOOTER}, abilities: Regenerates 2", SHOOTER, SHOOTER),
    "immune": (f"{SHOOTER}, immune: Burning", SHOOTER, BURNING),
    "bonus": (f"{SHOOTER}, abilities: Ferocious 2", SHOOTER, SHOOTER),
    "aura": (f"{BRUTE}, abilities: Terrifying", BRUTE, BRUTE),
    "on out": (f"{BRUTE}, abilities: Volatile 3", BRUTE, f"{BRUTE}, body: 9"),
    "blast": (bow("blast: 2"), SHOOTER, SHOOTER),
    "pierce": (bow("pierce: 2"), SHOOTER, f"{SHOOTER}, abilities: Armour 2"),
    "inflicts": (bow("inflicts: Burning"), SHOOTER, SHOOTER),
    # With a short range, a push also puts the target out of reach of the pusher's friends.
    "push": (SNIPER.replace("36}", "36, push: 6}"), SNIPER, BRUTE),
    "pull": (
        f"attacks: [{BLADE}], specials: {{name: S, range: 12, pull: 12, free: true}}",
        BRUTE,
        SHOOTER,
    ),
    "triggers": (bow("triggers: {name: T, damage: 2}"), SHOOTER, SHOOTER),
    "uses": (f"attacks: [{BOW}, {{name: U, pool: 5d12, range: 10, uses: 1}}]", SHOOTER, SHOOTER),
    "against": (
        special("pool: 4d12, against: mental, range: 12, inflicts: Stunned, free: true"),
        SHOOTER,
        SHOOTER,
    ),
    "heals": (special("pool: 3d10, heals: body, range: 6, free: true"), SHOOTER, SHOOTER),
    "cures": (special("cures: Burning, range: 6, free: true"), SHOOTER, BURNING),
    "grants": (special("grants: Inspired, range: 6, free: true"), SHOOTER, SHOOTER),
    "summons": (special("summons: Imp, range: 6"), SHOOTER, SHOOTER),
    "defends": (special("pool: 4d12, defends: physical"), SHOOTER, SHOOTER),
}
SLIGHT_GAINS = {"regenerates", "push", "uses", "grants"}


@pytest.mark.parametrize("name", GAINS)
def test_each_gain_helps_the_crew_that_has_it(name):
    imp = f"name: Imp, summoned: true, count: 3, {SHOOTER}"
    better, plain, enemy = (crew_of(f"count: 3, {keys}", imp) for keys in GAINS[name])
    games = 400 if name in SLIGHT_GAINS else 100
    with_it, without = (forecast(crew, enemy, games) for crew in (better, plain))
    assert with_it.score > without.score + 0.03


def test_flying_helps_in_dense_terrain():
    walkers, flyers = (
        crew_of(f"count: 3, {BRUTE}, move: {{{name}: 2d8}}") for name in ("walk", "fly")
    )
    enemy = crew_of(f"count: 3, {SHOOTER}")
    with_it, without = (forecast(crew, enemy, 1200, terrain="dense") for crew in (flyers, walkers))
    assert with_it.score > without.score


def test_terrain_shelters_a_crew_from_long_range():
    snipers, brutes = (
        crew_of(f"count: 2, move: none, {SNIPER}"),
        crew_of(f"count: 2, {BRUTE}, move: 1d6"),
    )
    in_the_open, hidden = (
        forecast(snipers, brutes, 600, replace(RULES, gap=24), each) for each in ("open", "dense")
    )
    assert in_the_open.score > hidden.score + 0.05


def test_the_damage_scale_is_played_when_the_rules_choose_it():
    """By hit points a giant shrugs off small blows. On the scale, any four put it Out."""
    giant, gnats = crew_of(f"body: 20, {BRUTE}"), crew_of(f"count: 2, body: 4, {SHOOTER}")
    hits, scale = (
        forecast(giant, gnats, rules=replace(RULES, damage=each)) for each in ("hits", "scale")
    )
    assert hits.lose < 0.05 < 0.2 < scale.lose


def test_a_crew_that_cannot_attack_never_wins():
    assert forecast(crew_of(""), crew_of(BRUTE), 50).win == 0
    assert forecast(crew_of("move: none"), crew_of("move: none"), 5).draw == 1


@pytest.mark.parametrize(
    "pair", list(combinations(GOTHIC, 2)), ids=lambda pair: f"{pair[0].stem}-{pair[1].stem}"
)
def test_the_examples_are_evenly_matched(pair):
    assert 0.4 < cardgen.matchup(*pair, games=400).forecast.score < 0.6
