"""Abilities that bend a rule: scoring, setting up, cover, blasts, pushes and defending."""

from dataclasses import replace

import pytest
from staging import BASE, HIGH, LOW, Obedient, Stage, wins
from support import RULES, crew_of, problems

import cardgen
from cardgen.analysis.duels import duel
from cardgen.analysis.forecast import play_out
from cardgen.analysis.rating import rate
from cardgen.rules.combat import UNHURT, State
from cardgen.rules.scenarios import Award, Objective, Scenario
from cardgen.rules.zones import NO_NEARER, SETUPS
from cardgen.simulation import objectives
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.plans import IllegalPlan

HERE = 10 + 10j
LAMP = Scenario("", objectives=(Objective("Lamp", 0.5, 0.5),), scoring=(Award("holding"),))
OWN = {
    "Smoulder": {"on_defence": {"damage": 1, "inflicts": "Slowed"}},
    "Slayer": {"bonus": {"strength": 2, "pools": "attack", "against": "un-dead"}},
    "Far Ahead": {"sets_up": 30},
}
SHOT = "attacks: {name: A, pool: 3d10, range: 12}"
DRAW = [LOW] * 6


def facing(ours, theirs, keys="", gap=0.5, **more):
    attack = f"abilities: [{ours}], attacks: {{name: A, pool: 3d10, {keys}}}"
    stage = Stage({attack: HERE}, {theirs: HERE + gap + BASE}, abilities=OWN, **more)
    return stage, *stage.models


def set_up(ours, theirs, scenario=None, **rulings):
    """The first crew's models, and where each stood as the game began."""
    crews = (crew_of(*each, abilities=OWN).models for each in (ours, theirs))
    events = []
    fight = Fight(*crews, replace(RULES, **rulings), "open", scenario=scenario)
    board = PreparedFight(fight).play(1, 0, events).board
    zones = (scenario or Scenario("")).zones(board.rules)
    stood = ((board.fighters[n], at) for n, (at, _) in events[0].facts["standing"].items())
    return [
        (zones[it.side].depth(at) - it.radius, -zones[1 - it.side].depth(at) - it.radius)
        for it, at in stood
        if it.profile.model.abilities
    ]


def test_a_winning_defence_hurts_the_attacker_at_any_range_and_past_armour():
    stage, me, foe = facing("Armour 2", "abilities: Riposte 2", "range: 12", gap=9)
    stage.act(me, "A", foe, dice=wins(1))
    stage.act(me, "A", foe, dice=DRAW)
    assert me.state == UNHURT
    stage.act(me, "A", foe, dice=wins(0))
    assert me.state == State(body=2)


def test_it_sets_off_nothing_in_return_and_its_conditions_outlast_the_attackers_turn():
    stage, me, foe = facing("Barbed, Riposte", "abilities: [Smoulder, Riposte]")
    stage.act(me, "A", foe, dice=wins(0))
    assert (me.state, foe.state) == (State(2, 0, ("Slowed",)), UNHURT)
    stage.act(me)
    assert me.state == State(2)


def test_it_can_put_the_attacker_out_before_its_second_action():
    stage, me, foe = facing("Swift", "abilities: Riposte 8")
    stage.act(me, "A", foe, dice=wins(0), then=[stage.plan(me, "A", foe)])
    assert me.was_out
    assert len(stage.told("action")) == 1


def test_a_winning_defence_may_step_out_of_reach():
    class Stepping(Obedient):
        def step_spot(self, mover, inches):
            return mover.at + inches

    stage, me, foe = facing("", "abilities: Slippery", player=Stepping)
    start = foe.at
    stage.act(me, "A", foe, dice=DRAW)
    assert foe.at == start
    stage.act(me, "A", foe, dice=wins(0))
    assert foe.at == start + 3


def test_a_model_near_death_does_not_risk_a_riposte():
    stage, me, foe = facing("", "abilities: Riposte 3, defence: {physical: 6d12, mental: 2d8}")
    choose = super(Obedient, stage.players[0]).next_action
    assert choose(me).target is foe
    me.become(State(body=6))
    assert choose(me).deed is None


@pytest.mark.parametrize(("ability", "dice"), [("", 4), ("Dead-Eye", 3)])
def test_the_targets_of_a_dead_eye_get_no_cover(ability, dice):
    stage, me, foe = facing(ability, "", "range: 12", gap=9, low=[(HERE + 9 + BASE, 2)])
    stage.act(me, "A", foe, dice=wins(1, defence=dice))
    assert stage.told("defence")[0].facts["hand"].strength == dice


def test_a_blast_touches_the_blastproof_only_if_it_is_the_target():
    theirs = {"name: Open": HERE + 6, "abilities: Blastproof": HERE + 8}
    stage = Stage({"attacks: {name: A, pool: 3d10, range: 12, blast: 2}": HERE}, theirs)
    me, bare, proof = stage.models
    stage.act(me, "A", bare, dice=wins(1))
    assert (bare.state.body, proof.state.body) == (1, 0)
    stage.act(me, "A", proof, dice=[*wins(1), *[LOW] * 3])
    assert (bare.state.body, proof.state.body) == (2, 1)


@pytest.mark.parametrize("keys", ["push: 3", "range: 9, triggers: {name: T, pull: 2}"])
def test_the_rooted_are_hurt_but_not_moved(keys):
    stage, me, foe = facing("", "abilities: Rooted", keys)
    start = foe.at
    stage.act(me, "A", foe, dice=wins(1))
    assert (foe.at, foe.state.body) == (start, 1)


def test_nobody_wastes_a_push_on_the_rooted():
    def pushes(abilities):
        pushers = crew_of(f"count: 3, {SHOT}, specials: {{name: P, range: 6, push: 4, free: true}}")
        rivals = crew_of(f"count: 3, abilities: [{abilities}], attacks: {{name: B, pool: 3d10}}")
        events = []
        PreparedFight(Fight(pushers.models, rivals.models, RULES)).play(1, 0, events)
        return sum(each.kind == "action" and each.facts["action"].name == "P" for each in events)

    assert pushes("") > 0 == pushes("Rooted")


@pytest.mark.parametrize(("keywords", "dice"), [("Living", 3), ("[Beast, Undead]", 5)])
def test_a_bonus_may_be_against_a_keyword_in_any_spelling(keywords, dice):
    stage, me, foe = facing("Slayer", f"keywords: {keywords}")
    stage.act(me, "A", foe, dice=[HIGH] * dice + [LOW] * 3)
    assert foe.state.body == dice


def test_duels_count_a_keyword_too():
    slayer, living, undead = crew_of(
        f"abilities: Slayer, {SHOT}", SHOT, f"keywords: Undead, {SHOT}", abilities=OWN
    ).models
    assert duel(slayer, living, RULES).win == pytest.approx(0.5)
    assert duel(slayer, undead, RULES).win > 0.7


def test_a_misspelt_condition_is_not_taken_for_a_keyword_in_silence():
    text = "kind: ruleset\nabilities:\n  Cruel: {bonus: {strength: 1, against: %s}}"
    assert problems(text % "Undead") == []
    (found,) = problems(text % "Stagered") and cardgen.check("crew.yaml")
    assert (found.severity, found.hint) == ("warning", "Did you mean 'Staggered'?")


def test_a_model_beneath_notice_neither_holds_nor_contests_nor_picks_up():
    scenario = replace(LAMP, scoring=(Award("holding"), Award("carrying")))
    stage = Stage({"abilities: Beneath Notice": 17 + 18j}, {"": 30 + 18j}, scenario=scenario)
    (me, foe), lamp = stage.models, stage.board.tokens[0]
    assert objectives.holder(stage.board, lamp) is None
    with pytest.raises(IllegalPlan, match="cannot score"):
        stage.act(me, objectives.Handling("carrying", lamp))
    stage.board.place(foe, 19 + 18j)
    assert objectives.holder(stage.board, lamp) == 1
    assert me.profile.worth.share == 100


def test_the_lamp_is_given_to_a_slow_model_that_scores_and_not_to_a_quick_one_that_cannot():
    ours = crew_of("abilities: Beneath Notice, move: 3d12", "name: Slow, move: 2d8").models
    prepared = PreparedFight(
        Fight(ours, crew_of("move: none").models, RULES, "open", scenario=LAMP)
    )
    for number in range(5):
        board, lead, *_ = prepared.play(1, number)
        near = [each for each in board.sides[0] if board.tokens[0].gap_to(each) < 4]
        assert [each.profile.model.name for each in near] == ["Slow"]
        assert lead > 0


@pytest.mark.parametrize("setup", SETUPS)
def test_a_scout_sets_up_ahead_but_never_near_the_other_zone(setup):
    scenario = replace(LAMP, setup=setup, objectives=(Objective("", 0.5, 0.78),))
    for depth, clear in set_up(["count: 3, abilities: Scout"], [""], scenario):
        assert -6 - 1e-6 <= depth < 0
        assert clear >= NO_NEARER
    for _, clear in set_up(["count: 3, abilities: Far Ahead"], [""], scenario):
        assert clear >= NO_NEARER


def test_with_no_scenario_scouts_go_ahead_together_to_answer_the_enemys_first_shots():
    pistol, rifle = SHOT.replace("12", "14"), SHOT.replace("12", "24")
    scout = [f"abilities: Scout, {pistol}"]
    assert set_up(scout, [rifle])[0][0] == pytest.approx(-6, abs=0.3)
    assert set_up(scout, [pistol])[0][0] == pytest.approx(0)
    assert set_up([*scout, pistol], [rifle])[0][0] == pytest.approx(0)
    sword = ["abilities: Scout, move: 4d10, attacks: {name: A, pool: 3d10}"]
    assert set_up(sword, [rifle], gap=8)[0][1] == pytest.approx(NO_NEARER, abs=0.3)
    assert set_up(sword, [rifle], gap=4)[0][0] == pytest.approx(0)


def test_scouts_win_a_race_to_the_lamp():
    def score(abilities):
        ours, theirs = (f"count: 3, move: 2d6, abilities: [{n}], {SHOT}" for n in (abilities, ""))
        fight = Fight(crew_of(ours).models, crew_of(theirs).models, RULES, scenario=LAMP)
        return play_out([fight], 60)[0].forecast.score

    assert score("Scout") > score("") + 0.1


@pytest.mark.parametrize(
    "name", ["Scout", "Dead-Eye", "Blastproof", "Rooted", "Riposte", "Slippery", "Slayer"]
)
def test_each_adds_to_a_rating(name):
    keys = "body: 14, attacks: {name: A, pool: 5d12x2, range: 12}"
    plain, gifted, idle = crew_of(
        keys, f"{keys}, abilities: {name}", f"{keys}, abilities: Beneath Notice", abilities=OWN
    ).models
    assert rate(gifted, RULES).points > rate(plain, RULES).points > rate(idle, RULES).points
