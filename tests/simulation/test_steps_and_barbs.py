"""Steps, leads, drains, again, stealth and retaliates, on a board set by hand."""

import pytest
from staging import BASE, HIGH, Obedient, Stage, wins

from cardgen.rules.combat import State
from cardgen.simulation.plans import IllegalPlan

HERE = 10 + 10j


def away(gap):
    return HERE + gap + BASE


def facing(keys, theirs="", gap=0.5, ours="", **more):
    attack = f"{ours}attacks: {{name: A, pool: 3d10, {keys}}}"
    stage = Stage({attack: HERE}, {theirs: away(gap)}, **more)
    return stage, *stage.models


def stepping(by):
    class Stepping(Obedient):
        def step_spot(self, mover, inches):
            return mover.at + by

    return Stepping


def test_a_step_follows_only_a_success_and_adds_its_triggers():
    keys = "range: 9, steps: 2, triggers: {name: T, wins: 2, steps: 1}"
    stage, me, foe = facing(keys, player=stepping(-3))
    stage.act(me, "A", foe, dice=wins(0))
    assert me.at == HERE
    stage.act(me, "A", foe, dice=wins(2))
    assert me.at == HERE - 3
    with pytest.raises(IllegalPlan, match="cannot step"):
        stage.act(me, "A", foe, dice=wins(1))


def test_a_step_cannot_end_in_a_tall_piece():
    stage, me, foe = facing("steps: 3", player=stepping(-3), tall=[(HERE - 4, 1)])
    with pytest.raises(IllegalPlan, match="cannot step"):
        stage.act(me, "A", foe, dice=wins(1))


def test_a_shooter_steps_back_but_keeps_its_shot():
    stage, me, foe = facing("range: 6, steps: 5", "attacks: {name: B, pool: 3d8}", gap=3)
    stage.act(me, "A", foe, dice=wins(1))
    assert 5.9 < me.gap_to(foe) <= 6


def test_a_defence_that_turns_the_blow_steps():
    dodge = "specials: {name: Dodge, pool: 3d12, defends: physical, steps: 2}"
    stage, me, foe = facing("cost: 0", dodge, player=stepping(2))
    stage.act(me, "A", foe, dice=wins(0))
    assert foe.at == away(2.5)


def test_leading_moves_the_friend_and_never_the_leader():
    ours = {"specials: {name: Beckon, leads: 3, range: 6}": HERE, "name: Led": away(2)}
    stage = Stage(ours, {"": 30 + 30j}, player=stepping(3j))
    me, friend, _ = stage.models
    stage.act(me, "Beckon", friend)
    stage.act(me, "Beckon", me)
    assert (me.at, friend.at) == (HERE, away(2) + 3j)


def test_draining_needs_damage_and_stops_at_a_full_track():
    stage, me, foe = facing("drains: 2")
    me.become(State(3))
    for scored, wounds in ((0, 3), (1, 1), (1, 0)):
        stage.act(me, "A", foe, dice=wins(scored))
        assert me.state.body == wounds
    stage, me, foe = facing("drains: 2, damage: false, inflicts: Slowed")
    me.become(State(3))
    stage.act(me, "A", foe, dice=wins(1))
    assert me.state.body == 3


def test_the_second_attack_brings_no_third():
    stage, me, foe = facing("triggers: {name: T, wins: 2, again: true}", "body: 20")
    stage.act(me, "A", foe, dice=wins(1))
    stage.act(me, "A", foe, dice=[*wins(2), *wins(3)])
    assert foe.state.body == 6


def test_the_second_attack_may_go_to_another_target():
    ours = "attacks: {name: A, pool: 3d10, triggers: {name: T, again: true}}"
    stage = Stage({ours: HERE}, {"body: 2": away(0.5), "name: Next": HERE - 0.5 - BASE})
    me, first, second = stage.models
    stage.act(me, "A", first, dice=[*wins(2), *wins(1)])
    assert (first.is_standing, second.state.body) == (False, 1)


def test_stealth_stops_a_far_shot_but_not_a_blast():
    stage, me, foe = facing("range: 12", "abilities: Stealthy", gap=6)
    stage.act(me, "A", foe, dice=wins(1))
    stage, me, foe = facing("range: 12", "abilities: Stealthy", gap=6.1)
    with pytest.raises(IllegalPlan, match="out of reach"):
        stage.act(me, "A", foe)
    theirs = {"": away(8), "name: Sneak, abilities: Stealthy": away(10)}
    stage = Stage({"attacks: {name: A, pool: 3d10, range: 12, blast: 2}": HERE}, theirs)
    me, foe, sneak = stage.models
    stage.act(me, "A", foe, dice=[HIGH, 0, 0, *[0] * 6])
    assert sneak.state.body == 1


def test_a_burst_waits_until_the_attacker_has_drained():
    stage, me, foe = facing("drains: 2", "abilities: Volatile 2, body: 1")
    stage.act(me, "A", foe, dice=wins(1))
    assert (foe.is_standing, me.state.body) == (False, 2)


def test_retaliation_answers_close_damage_past_armour_and_sets_off_no_more():
    barbed = "abilities: [Barbed 2, Armour 3], "
    stage, me, foe = facing("cost: 0", "abilities: Barbed 2", ours=barbed)
    stage.act(me, "A", foe, dice=wins(0))
    stage.act(me, "A", foe, dice=wins(1))
    assert (me.state.body, foe.state.body) == (2, 1)
    stage, me, foe = facing("range: 6", "abilities: Barbed 2")
    stage.act(me, "A", foe, dice=wins(1))
    assert me.state == State()
