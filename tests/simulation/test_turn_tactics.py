"""The tactics use the rules of the turn. `benchmarks/turns.py` measures this at length."""

from dataclasses import replace

import pytest
from staging import BASE, Stage
from support import RULES

from benchmarks import tactics, turns
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.tactics.player import Player

SWORD = "attacks: {name: Sword, pool: 3d10}"
GUN = "{name: Gun, pool: 3d10, range: 24}"
HERE, BESIDE = 18 + 18j, 18 + BASE + 0.5 + 18j


def first_plan(ours, theirs, **rulings):
    stage = Stage(ours, theirs, player=Player, **rulings)
    stage.board.round = 1
    return stage.players[0].plan(stage.models[0]), stage


def test_a_model_in_range_takes_all_its_actions():
    guns = tactics.twins(36)
    PreparedFight(Fight(guns, guns, replace(RULES, actions=2), "open")).play(1, 0, events := [])
    kinds = [each.kind for each in events]
    first_round = kinds[: kinds.index("end")]
    assert first_round.count("action") == 2 * first_round.count("card") - first_round.count(
        "lost action"
    )


@pytest.mark.parametrize(("inches", "runs"), [(3, False), (10, True)])
def test_a_model_with_two_actions_runs_to_attack_only_what_it_cannot_walk_to(inches, runs):
    plan, _ = first_plan({SWORD: HERE}, {SWORD: BESIDE + inches}, actions=2)
    assert plan.deed and plan.runs == runs


@pytest.mark.parametrize("engagement", [False, True])
def test_a_fighter_goes_for_the_shooter_that_no_friend_has_engaged(engagement):
    ours = {SWORD: HERE, f"name: Mate, {SWORD}": HERE + 4 + BASE}
    theirs = {f"name: Held, attacks: {GUN}": HERE + 3.5, f"name: Free, attacks: {GUN}": HERE - 4}
    plan, _ = first_plan(ours, theirs, engagement=engagement)
    assert plan.target.profile.model.name == ("Free" if engagement else "Held")


def test_a_fighter_runs_to_engage_a_shooter_in_place_of_a_doubtful_charge():
    theirs = {"attacks: {name: Gun, pool: 5d12x2, range: 24}": BESIDE + 8}
    assert first_plan({SWORD: HERE}, theirs)[0].deed
    plan, stage = first_plan({SWORD: HERE}, theirs, engagement=True)
    assert not plan.deed and abs(plan.spot - stage.models[1].at) <= BASE + 1


@pytest.mark.parametrize(
    ("knife", "enemy", "stays"),
    [("2d6", "1d4", False), ("3d8", "4d12x3", True), ("3d10", "3d10", True)],
)
def test_an_engaged_shooter_weighs_the_free_attack_against_its_knife(knife, enemy, stays):
    ours = {f"attacks: [{GUN}, {{name: Knife, pool: {knife}}}]": HERE}
    theirs = {f"move: 4d12, attacks: {{name: Claw, pool: {enemy}}}": BESIDE}
    plan, stage = first_plan(ours, theirs, engagement=True)
    assert (plan.deed.action.name, plan.spot is None) == ("Knife" if stays else "Gun", stays)
    assert stays or not stage.board.engaging(stage.models[0], plan.spot)


def test_an_engaged_shooter_takes_a_free_step_to_get_clear():
    ours = {f"attacks: {GUN}, specials: {{name: Slip, steps: 3, free: true}}": HERE}
    _, stage = first_plan(ours, {SWORD: BESIDE}, engagement=True)
    stage.dice.queued = [0.5] * 30
    stage.game.activate(stage.models[0])
    assert [each.facts["action"].name for each in stage.told("action")] == ["Slip", "Gun"]


@pytest.mark.parametrize(("cover", "steps_in"), [(0, False), (2, True)])
def test_a_shooter_takes_cover_only_if_it_helps(cover, steps_in):
    archer = f"attacks: {GUN}"
    plan, _ = first_plan({archer: 18 + 8j}, {archer: 18 + 28j}, low=[(21 + 8j, 2)], cover=cover)
    assert (plan.spot is not None) == steps_in


def test_a_shooter_prefers_the_target_that_is_not_in_heavy_cover():
    theirs = {"name: Near": 18 + 20j, "name: Open": 24 + 24j}
    plan, _ = first_plan({f"attacks: {GUN}": 18 + 8j}, theirs, low=[(18 + 20j, 2)], cover=3)
    assert plan.target.profile.model.name == "Open"


@pytest.mark.parametrize(
    ("switches", "known"),
    [({"engagement": True}, (0.17, 0.61, 0.74)), ({"actions": 2}, (0.45, 0.97, 0.97))],
)
def test_plain_play_gives_what_an_independent_simulator_found(switches, known):
    assert turns.like_models(switches, is_plain=True, games=200) == pytest.approx(known, abs=0.1)


def test_an_unarmed_healer_follows_a_shooter_that_could_be_engaged():
    ours = {"attacks: [], specials: {name: Mend, heals: body}": HERE, f"attacks: {GUN}": HERE + 9}
    plan, _ = first_plan(ours, {SWORD: 2 + 2j}, engagement=True)
    assert plan.spot.real > HERE.real


def test_a_model_with_no_move_weighs_a_step_that_only_a_trigger_gives():
    hop = "{name: Hop, pool: 3d8, difficulty: 4, triggers: {name: Leap, wins: 2, steps: 3}}"
    plan, _ = first_plan({f"move: none, {SWORD}, specials: {hop}": HERE}, {SWORD: 2 + 2j})
    assert plan.spot is None
