"""What a scenario scores, on a board set by hand."""

import pytest
from staging import BASE, HIGH, LOW, Stage, wins

from cardgen.rules.combat import DOWN, State
from cardgen.rules.scenarios import Award, Objective, Scenario
from cardgen.simulation import harm
from cardgen.simulation.objectives import Handling
from cardgen.simulation.plans import IllegalPlan

MIDDLE = 18 + 18j
FAR = 33 + 33j
CLUB = "attacks: {name: A, pool: 3d10}"


def near(gap, way=1):
    return MIDDLE + (gap + BASE / 2) * way


def staged(ours, theirs, *awards, **more):
    scenario = Scenario("Test", objectives=(Objective("Lamp", 0.5, 0.5),), scoring=awards)
    return Stage(ours, theirs, scenario=scenario, **more)


def points_after(stage, *rounds):
    for stage.board.round in rounds:
        stage.scoring.end_round()
    return stage.scoring.points


def handle(stage, aim):
    return Handling(aim, stage.board.tokens[0])


def put_out(stage, fighter):
    harm.change(stage.board, fighter, State(8, 0, (), True))


@pytest.mark.parametrize(
    ("ours", "theirs", "points"), [(3, 3.1, [4, 0]), (3.1, 3.1, [0, 0]), (0, 3, [0, 0])]
)
def test_holding_needs_a_base_within_three_inches_and_no_enemy(ours, theirs, points):
    stage = staged({"": near(ours)}, {"": near(theirs, -1)}, Award("holding", 2))
    assert points_after(stage, 1, 2, 3) == points


def test_the_summoned_and_the_down_neither_hold_nor_contest():
    theirs = {"": near(1, -1), "name: Imp, summoned: true": near(1, 1j)}
    stage = staged({"": near(1)}, theirs, Award("holding"), damage="scale")
    stage.models[1].become(State(DOWN))
    assert points_after(stage, 2) == [1, 0]


def test_an_award_may_be_one_sides():
    stage = staged({"": near(1)}, {"": FAR}, Award("holding", side=1))
    assert points_after(stage, 2) == [0, 0]


def test_a_carrier_cannot_run_or_fly_and_scores_only_at_the_end():
    stage = staged({"move: {fly: 2d8}": near(1)}, {"": FAR}, Award("carrying", 3))
    me = stage.models[0]
    stage.act(me, handle(stage, "carrying"))
    assert not me.stats.pace.flies
    stage.act(me, to=me.at - 12j, dice=[HIGH])
    assert stage.board.tokens[0].at == me.at == pytest.approx(near(1) - 8j)
    assert points_after(stage, 4) == [0, 0]
    assert points_after(stage, 5) == [3, 0]


def test_damage_makes_a_carrier_drop_it():
    stage = staged({"": near(1)}, {CLUB: near(1.5 + BASE)}, Award("carrying"))
    me, foe = stage.models
    stage.act(me, handle(stage, "carrying"))
    with pytest.raises(IllegalPlan, match="taken"):
        stage.act(foe, handle(stage, "carrying"), to=me.at + (BASE + 0.1) * 1j)
    stage.act(foe, "A", me, dice=wins(0))
    assert me.carries
    stage.act(foe, "A", me, dice=wins(1))
    assert points_after(stage, 5) == [0, 0]


def test_handling_needs_a_base_within_an_inch():
    stage = staged({"": near(1.1)}, {"": FAR}, Award("carrying"))
    with pytest.raises(IllegalPlan, match="out of reach"):
        stage.act(stage.models[0], handle(stage, "carrying"))


def test_work_adds_up_and_only_the_first_to_finish_scores():
    ours = {"": near(1), "name: Mate": near(1, 1j)}
    stage = staged(ours, {"": near(1, -1)}, Award("working", 2))
    me, mate, foe = stage.models
    stage.act(foe, handle(stage, "working"), dice=[HIGH, HIGH])
    stage.act(me, handle(stage, "working"), dice=[HIGH, HIGH])
    stage.act(mate, handle(stage, "working"), dice=[0.45, LOW])  # A 5 does not beat 5.
    assert points_after(stage, 1) == [0, 0]
    stage.act(mate, handle(stage, "working"), dice=[0.55, LOW])
    with pytest.raises(IllegalPlan, match="cannot work"):
        stage.act(foe, handle(stage, "working"))
    assert points_after(stage, 2, 3) == [2, 0]


def test_the_mindless_cannot_work():
    stage = staged({"mind: none, defence: {physical: 3d8}": near(1)}, {"": FAR}, Award("working"))
    with pytest.raises(IllegalPlan, match="cannot work"):
        stage.act(stage.models[0], handle(stage, "working"))


def test_crossing_counts_each_model_in_the_other_zone_at_the_end():
    ours = {"": 5 + 31j, "name: B": 9 + 29.6j, "name: C": 13 + 29j}
    stage = staged(ours, {"": FAR}, Award("crossing"))
    assert points_after(stage, 4) == [0, 0]
    assert points_after(stage, 5) == [2, 0]


def test_the_summoned_and_the_down_do_not_score_for_crossing():
    ours = {"": 5 + 31j, "name: B": 9 + 31j, "name: Imp, summoned: true": 13 + 31j}
    stage = staged(ours, {"": FAR}, Award("crossing"), damage="scale")
    stage.models[1].become(State(DOWN))
    assert points_after(stage, 5) == [1, 0]


def test_out_counts_full_shares_and_a_leader_double():
    theirs = {"leader: true": FAR, "name: B": FAR - 3, "name: C": FAR - 6}
    stage = staged({"": near(1)}, theirs, Award("out", each=0.2), Award("leader", 10))
    put_out(stage, stage.models[2])
    assert points_after(stage, 1, 2) == [1, 0]
    put_out(stage, stage.models[1])
    assert points_after(stage, 3) == [13, 0]


def test_share_settles_a_tie_and_the_survivors_play_on():
    stage = staged({"": near(1)}, {"": FAR}, Award("holding"))
    assert stage.scoring.verdict() == 0
    put_out(stage, stage.models[1])
    assert stage.scoring.verdict() == 1
    stage.game.play()
    assert stage.scoring.points == [4, 0]


@pytest.mark.parametrize(
    ("more", "tall", "stops_at"),
    [
        ({}, [(20 + 10j, 2)], 18 - BASE / 2),
        ({"name: B": 16 + 10j}, [], 16 - BASE),
        ({}, [], 36 - BASE / 2),
    ],
)
def test_a_push_stops_at_a_tall_piece_a_base_or_the_edge(more, tall, stops_at):
    ours = {"attacks: {name: A, pool: 3d10, push: 30}": 10 + 10j}
    stage = Stage(ours, {"": 11.5 + 10j, **more}, tall=tall)
    stage.act(stage.models[0], "A", stage.models[1], dice=wins(1))
    assert stage.models[1].at == pytest.approx(stops_at + 10j)
