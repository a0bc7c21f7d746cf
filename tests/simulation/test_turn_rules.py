"""`actions`, `engagement` and `cover`, as the game referees them on a board set by hand."""

import pytest
from staging import BASE, HIGH, LOW, Stage, wins

from cardgen.simulation.plans import IllegalPlan

SWORD = "attacks: {name: Sword, pool: 3d10}"
GUN = "attacks: [{name: Gun, pool: 3d10, range: 24}, {name: Knife, pool: 3d10}]"
HERE, BESIDE, FAR = 10 + 10j, 10 + BASE + 0.5 + 10j, 20 + 10j


def blows(stage):
    return [(each.who, each.facts["action"].name) for each in stage.told("action")]


@pytest.mark.parametrize(
    ("keys", "actions", "taken"),
    [
        ("", 1, 1),
        ("", 2, 2),
        ("", 3, 3),
        ("abilities: Swift, ", 1, 2),
        ("abilities: Swift, ", 3, 4),
    ],
)
def test_a_model_takes_its_actions_and_no_more(keys, actions, taken):
    stage = Stage({keys + SWORD: HERE}, {"": BESIDE}, actions=actions)
    me, it = stage.models
    stage.act(me, "Sword", it, dice=wins(1) * taken, then=[stage.plan(me, "Sword", it)] * 5)
    assert it.state.body == taken


@pytest.mark.parametrize(
    ("runs", "falls_short", "shots"),
    [(False, False, 3), (True, False, 2), (False, True, 2), (True, True, 1)],
)
def test_running_and_falling_short_each_cost_an_action(runs, falls_short, shots):
    stage = Stage({GUN: HERE}, {"": FAR}, actions=3)
    me, it = stage.models
    move = [LOW if falls_short else HIGH] * (1 + runs)
    more = [stage.plan(me, "Gun", it)] * 5
    stage.act(me, "Gun", it, HERE + 6j, [*move, *wins(1) * shots], then=more, runs=runs)
    assert it.state.body == shots


def test_one_action_cannot_both_run_and_attack_and_no_move_follows_an_action():
    stage = Stage({GUN: HERE}, {"": FAR})
    with pytest.raises(IllegalPlan, match="cannot run"):
        stage.act(stage.models[0], "Gun", stage.models[1], HERE + 1j, runs=True)
    stage = Stage({GUN: HERE}, {"": FAR}, actions=2)
    me, it = stage.models
    with pytest.raises(IllegalPlan, match="before its actions"):
        stage.act(me, "Gun", it, dice=wins(1), then=[stage.plan(me, "Gun", it, HERE + 1j)])


@pytest.mark.parametrize(
    ("theirs", "at", "is_engaged"),
    [
        (SWORD, BESIDE, True),
        (SWORD, BESIDE + 0.6, False),
        ("attacks: {name: Pike, pool: 3d10, reach: 3}", BESIDE + 2, True),
        ("attacks: {name: Bow, pool: 3d10, range: 12}", BESIDE, False),
    ],
)
def test_a_model_in_reach_of_a_close_attack_cannot_shoot(theirs, at, is_engaged):
    stage = Stage({GUN: HERE}, {theirs: at, "name: Far": FAR}, engagement=True)
    me, _, far = stage.models
    if is_engaged:
        with pytest.raises(IllegalPlan, match="engaged"):
            stage.act(me, "Gun", far)
    else:
        stage.act(me, "Gun", far, dice=wins(1))
        assert far.state.body == 1


def test_it_cannot_shoot_from_a_spot_where_it_would_be_engaged():
    stage = Stage({GUN: HERE - 4}, {SWORD: BESIDE}, engagement=True)
    with pytest.raises(IllegalPlan, match="engaged"):
        stage.act(stage.models[0], "Gun", stage.models[1], HERE)


def test_one_enemy_strikes_a_model_that_leaves_and_only_once_a_round():
    ours = {GUN: HERE, f"name: Mate, {GUN}": BESIDE + BASE + 0.5}
    weak = "name: Weak, attacks: {name: Twig, pool: 1d4}"
    stage = Stage(ours, {SWORD: BESIDE, weak: HERE - BASE - 0.5}, engagement=True)
    me, mate, enemy, _ = stage.models
    shot = stage.plan(me, "Gun", enemy)
    stage.act(me, "Gun", enemy, HERE + 5j, [*wins(2), HIGH, *wins(1)], then=[shot])
    assert blows(stage) == [(enemy.number, "Sword"), (me.number, "Gun")]
    assert (me.state.body, me.at, enemy.acted_in) == (2, HERE + 5j, 0)
    start = mate.at
    stage.act(mate, to=start + 0.1j, dice=[HIGH, HIGH])
    assert mate.state.body == 0
    stage.board.round = 2
    stage.act(mate, to=start + 5j, dice=[*wins(1), HIGH, HIGH])
    assert mate.state.body == 1


@pytest.mark.parametrize(("damage", "blow"), [("hits", 3), ("scale", 2)])
def test_a_model_that_the_free_attack_leaves_out_or_down_goes_nowhere(damage, blow):
    axe = "attacks: {name: Axe, pool: 3d10x4}"
    stage = Stage({f"body: 10, {GUN}": HERE}, {axe: BESIDE}, engagement=True, damage=damage)
    me, enemy = stage.models
    stage.act(me, "Gun", enemy, HERE + 5j, wins(blow), then=[stage.plan(me, "Knife", enemy)])
    assert (me.at, me.is_down or not me.is_standing) == (HERE, True)


def test_a_model_that_is_down_engages_nobody():
    stage = Stage({GUN: HERE}, {SWORD: BESIDE}, engagement=True, damage="scale")
    me, enemy = stage.models
    assert stage.board.engaging(me, me.at)
    enemy.become(enemy.state._replace(body=3))
    assert not stage.board.engaging(me, me.at)


def test_a_push_and_a_step_draw_no_attack():
    keys = "attacks: {name: Shove, pool: 3d10, push: 3, steps: 3}"
    stage = Stage({keys: HERE}, {SWORD: BESIDE, f"name: B, {SWORD}": HERE - 1.5}, engagement=True)
    me, enemy, _ = stage.models
    stage.players[0].step_spot = lambda *_: HERE + 3j
    stage.act(me, "Shove", enemy, dice=wins(1))
    assert stage.told("shove") and stage.told("step") and not stage.told("free attack")


@pytest.mark.parametrize("cover", [0, 1, 2, 3])
def test_cover_adds_the_rulesets_dice(cover):
    stage = Stage({GUN: HERE}, {"": FAR}, low=[(FAR, 2)], cover=cover)
    stage.act(*stage.models[:1], "Gun", stage.models[1], dice=wins(1, defence=3 + cover))
    assert stage.told("defence")[0].facts["hand"].strength == 3 + cover
