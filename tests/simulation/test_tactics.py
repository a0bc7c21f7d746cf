"""The tactics do what a sensible player would. `benchmarks/tactics.py` measures this at length."""

import pytest
from staging import Stage
from support import GOTHIC, RULES, crew_of

import cardgen
from benchmarks import tactics
from benchmarks.crews import scores_of
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.tactics.player import Player

AXE = "{name: Axe, pool: 4d12x2}"
PISTOL = "{name: Pistol, pool: 2d6, range: 12}"
ARCHER = "attacks: {name: Bow, pool: 3d10, range: 24}"


@pytest.mark.parametrize(
    "option",
    [
        f"attacks: [{AXE}, {PISTOL}]",
        f"attacks: {AXE}, specials: {{name: S, range: 12, inflicts: Slowed}}",
        f"attacks: {AXE}, specials: {{name: S, range: 12, push: 3}}",
    ],
)
def test_a_weak_option_does_not_stop_brutes_closing_on_archers(option):
    archers = crew_of(f"count: 3, {ARCHER}").models
    crews = (crew_of(f"count: 3, {keys}").models for keys in (option, f"attacks: {AXE}"))
    with_it, without = scores_of([Fight(each, archers, RULES) for each in crews], 300, 1)
    assert with_it > without - 0.08 > 0.3


@pytest.mark.parametrize("name", ["a shot", "slowing", "push", "heals", "grants"])
def test_an_option_does_not_weaken_a_random_crew(name):
    fights = [each for seed in (1, 2, 4) for each in tactics.with_and_without(name, seed)]
    scores = scores_of(fights, 50, 1)
    assert (sum(scores[::2]) - sum(scores[1::2])) / 3 > -0.08


def test_a_sidearm_is_fired_at_an_enemy_who_is_coming_anyway():
    for theirs, fires in ((f"attacks: {AXE}", True), (ARCHER, False)):
        stage = Stage({f"attacks: [{AXE}, {PISTOL}]": 5 + 5j}, {theirs: 5 + 18j}, player=Player)
        stage.board.round = 1
        assert bool(stage.players[0].plan(stage.models[0]).deed) == fires


def test_a_model_under_fire_comes_on_out_of_sight():
    ours, theirs = {f"attacks: {AXE}": 18 + 5j}, {ARCHER: 18 + 31j}
    stage = Stage(ours, theirs, tall=[(22 + 15j, 2)], player=Player)
    stage.board.round = 1
    spot = stage.players[0].plan(stage.models[0]).spot
    assert spot.imag > 10 and stage.board.terrain.blocker(18 + 31j, spot)


def test_a_shooter_under_fire_steps_into_cover():
    stage = Stage({ARCHER: 18 + 8j}, {ARCHER: 18 + 28j}, low=[(21 + 8j, 2)], player=Player)
    stage.board.round = 1
    plan = stage.players[0].plan(stage.models[0])
    assert plan.deed and stage.board.terrain.gives_cover(18 + 28j, plan.spot, 0.6)


def test_dense_terrain_blunts_long_range():
    fights = [Fight(tactics.twins(24), tactics.twins(None), RULES, k) for k in ("open", "dense")]
    in_the_open, dense = scores_of(fights, 400, 1)
    assert dense < in_the_open - 0.08


def test_the_ringmaster_uses_smoke_and_mirrors():
    choir, fair = (cardgen.load_crew(each).models for each in GOTHIC[:2])
    fight, events = PreparedFight(Fight(choir, fair, RULES)), []
    for number in range(10):
        fight.play(1, number, events)
    assert "Smoke and Mirrors" in [e.facts["action"].name for e in events if e.kind == "guard"]
