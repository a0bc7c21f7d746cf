"""Each rule of the reference sheet, on a board set by hand."""

import pytest
from staging import BASE, HIGH, LOW, Stage, wins

from cardgen.rules.combat import State
from cardgen.simulation.plans import IllegalPlan

CLUB = "attacks: {name: A, pool: 3d10}"
BOW = "attacks: {name: A, pool: 3d10, range: 10}"
HERE = 10 + 10j


def away(gap):
    return HERE + gap + BASE


def facing(ours=CLUB, theirs="", gap=0.5, **more):
    stage = Stage({ours: HERE}, {theirs: away(gap)}, **more)
    return stage, *stage.models


def attack(keys):
    return f"attacks: {{name: A, pool: 3d10, {keys}}}"


def test_damage_is_wins_times_the_multiplier_and_staggers_and_then_puts_out():
    stage, me, foe = facing("attacks: {name: A, pool: 3d10x2}")
    stage.act(me, "A", foe, dice=wins(1))
    assert foe.state == State(2)
    stage.act(me, "A", foe, dice=wins(0))
    assert (foe.state, me.state) == (State(2), State())
    stage.act(me, "A", foe, dice=wins(1))
    assert foe.state == State(4, 0, ("Staggered",))
    stage.act(me, "A", foe, dice=wins(2))
    assert stage.board.standing == [me]


def test_a_mental_attack_meets_the_mental_defence_and_hurts_the_mind():
    stage, me, foe = facing(attack("type: mental"))
    stage.act(me, "A", foe, dice=wins(2, defence=2))
    assert foe.state == State(0, 2)


def test_a_team_loses_a_figure_and_a_die_for_each_point():
    stage, me, team = facing(theirs="minions: 5")
    stage.act(me, "A", team, dice=wins(3, defence=5))
    stage.act(me, "A", team, dice=wins(1, defence=2))
    assert team.state == State(4)


@pytest.mark.parametrize(
    ("ours", "low", "dice"),
    [
        (BOW, (away(6), 2), 4),
        (BOW, (away(6) - 3.5, 2), 4),
        (BOW, (away(6) - 3.7, 2), 3),
        (BOW, (away(6) + 3, 2), 3),
        (attack("reach: 6"), (away(6), 2), 3),
        (attack("range: 10, type: mental"), (away(6), 2), 2),
    ],
    ids=["in it", "just behind", "too far behind", "in front", "close", "mental"],
)
def test_cover_is_a_die_against_ranged_physical_attacks(ours, low, dice):
    stage, me, foe = facing(ours, gap=6, low=[low])
    stage.act(me, "A", foe, dice=wins(1, defence=dice))
    assert stage.told("defence")[0].facts["hand"].strength == dice


@pytest.mark.parametrize(("ours", "reach"), [(CLUB, 1), (attack("reach: 3"), 3), (BOW, 10)])
def test_reach_is_from_base_to_base(ours, reach):
    stage, me, foe = facing(ours, gap=reach)
    stage.act(me, "A", foe, dice=wins(1))
    assert foe.state.body == 1
    stage, me, foe = facing(ours, gap=reach + 0.1)
    with pytest.raises(IllegalPlan, match="out of reach"):
        stage.act(me, "A", foe)


def test_a_tall_piece_blocks_sight_and_walkers_but_not_flyers():
    wall = {"gap": 9, "tall": [(HERE + 3, 1.5)]}
    stage, me, foe = facing(BOW, **wall)
    with pytest.raises(IllegalPlan, match="out of sight"):
        stage.act(me, "A", foe)
    with pytest.raises(IllegalPlan, match="cannot get"):
        stage.act(me, to=HERE + 3)
    stage.act(me, "A", foe, to=HERE + 7, dice=[HIGH])  # The way round is over 8 inches.
    assert 6 < abs(me.at - HERE) < 7 and foe.state == State()
    stage, me, foe = facing(f"{BOW}, move: {{fly: 2d8}}", **wall)
    stage.act(me, "A", foe, to=HERE + 7, dice=[HIGH, *wins(1)])
    assert (me.at, foe.state.body) == (HERE + 7, 1)


def test_a_move_that_falls_short_stops_there_and_loses_the_action():
    stage, me, foe = facing(gap=6)
    stage.act(me, "A", foe, to=HERE + 5.5, dice=[LOW])
    assert (me.at, foe.state) == (HERE + 1, State())


@pytest.mark.parametrize(("run", "inches"), [(True, 16), (False, 8)])
def test_a_run_rolls_the_move_twice(run, inches):
    stage, me, _ = facing(run=run)
    stage.act(me, to=HERE + 20j, dice=[HIGH] * (inches // 8))
    assert me.at == pytest.approx(HERE + inches * 1j)


def test_a_model_may_pass_through_another_but_not_stop_on_it():
    stage, me, foe = facing()
    with pytest.raises(IllegalPlan, match="stop there"):
        stage.act(me, to=foe.at + 0.5)
    stage.act(me, to=foe.at + 2, dice=[HIGH, HIGH])
    assert me.at == foe.at + 2


def test_stunned_ends_with_the_next_activation():
    stage, me, foe = facing(attack("inflicts: Stunned"))
    stage.act(me, "A", foe, dice=wins(1))
    stage.act(me)
    assert foe.state.conditions == ("Stunned",)
    stage.act(foe)
    assert foe.state.conditions == ()


def test_an_action_removes_one_level_of_entangled_and_nothing_removes_staggered():
    stage, me, foe = facing(attack("inflicts: [Entangled 2, Staggered]"))
    stage.act(me, "A", foe, dice=wins(1))
    stage.act(foe, stage.board.rules.condition("Entangled"))
    assert foe.state.conditions == ("Entangled", "Staggered")
    with pytest.raises(IllegalPlan, match="shake"):
        stage.act(foe, stage.board.rules.condition("Staggered"))


def test_burning_hurts_as_each_round_ends_and_then_fades():
    stage, me, foe = facing(attack("damage: false, inflicts: Burning 2"))
    stage.act(me, "A", foe, dice=wins(1))
    stage.game.play_round()
    assert foe.state == State(2, 0, ("Burning",))
    stage.game.play_round()
    assert foe.state == State(3)


def test_a_down_model_spends_its_activation_getting_up():
    stage, me, foe = facing(theirs=CLUB, damage="scale")
    foe.become(State(3, 0, ("Staggered",)))
    stage.act(foe, "A", me)
    assert (foe.state.body, me.state) == (2, State())


def test_a_special_that_defends_is_rolled_once_a_round():
    stage, me, foe = facing(theirs="specials: {name: Parry, pool: 5d12, defends: physical}")
    stage.act(me, "A", foe, dice=wins(0, defence=5))
    stage.act(me, "A", foe, dice=wins(0, defence=3))
    stage.game.play_round()
    stage.act(me, "A", foe, dice=wins(0, defence=5))
    assert len(stage.told("guard")) == 2


def test_a_luck_card_replaces_a_die_once_and_shows_at_most_its_size():
    stage, me, foe = facing("attacks: {name: A, pool: 3d6}", "body: 1")
    stage.board.luck[1][:] = [14]
    stage.act(me, "A", foe, dice=wins(1))
    assert (foe.is_standing, stage.board.luck[1]) == (True, [])
    stage, me, foe = facing(theirs="body: 1")
    stage.board.luck[1][:] = [14]
    stage.act(me, "A", foe, dice=wins(1))
    assert (foe.is_standing, stage.board.luck[1]) == (False, [14])


def test_each_side_draws_its_luck_and_each_model_a_card_a_round_lowest_first():
    stage = Stage({"name: A": 2 + 2j, "name: B": 5 + 2j}, {"": 20 + 20j}, luck_cards=3, rounds=4)
    stage.game.play()
    assert [len(cards) for cards in stage.board.luck] == [3, 3]
    cards = stage.told("card")
    assert len(cards) == 12
    for dealt in (cards[start : start + 3] for start in range(0, 12, 3)):
        assert {each.who for each in dealt} == {0, 1, 2}
        orders = [each.facts["order"] for each in dealt]
        assert orders == sorted(orders)


def test_uses_run_out():
    stage, me, foe = facing(attack("uses: 1"))
    stage.act(me, "A", foe, dice=wins(0))
    with pytest.raises(IllegalPlan, match="no uses"):
        stage.act(me, "A", foe)


def test_a_free_special_leaves_the_action_and_no_other_does():
    gift = "{name: Gift, grants: Inspired, free: true}, {name: Slow, grants: Inspired}"
    stage, me, foe = facing(f"{CLUB}, specials: [{gift}]")
    stage.act(me, "A", foe, free=stage.plan(me, "Gift"), dice=wins(4, attack=4))
    assert (foe.state.body, me.state.conditions) == (4, ("Inspired",))
    with pytest.raises(IllegalPlan, match="takes its action"):
        stage.act(me, free=stage.plan(me, "Slow"))


def test_a_blast_catches_friends_but_not_its_maker():
    ours = {attack("range: 10, blast: 2"): HERE, "name: Friend": away(0.5) + 2j}
    stage = Stage(ours, {"": away(0.5), "name: Far": away(0.5) + 2.1 + BASE})
    me, _, foe, _ = stage.models
    stage.act(me, "A", foe, dice=[*wins(1), LOW, LOW, LOW])
    assert [each.state.body for each in stage.models] == [0, 1, 1, 0]


@pytest.mark.parametrize(("keys", "gap"), [("push: 3", 7), ("pull: 3", 1), ("pull: 9", 0)])
def test_pushes_and_pulls_are_straight(keys, gap):
    stage, me, foe = facing(attack(f"range: 10, {keys}"), gap=4)
    stage.act(me, "A", foe, dice=wins(1))
    assert foe.at == pytest.approx(away(gap), abs=0.01)


def test_a_summoned_model_acts_from_the_next_round_and_is_no_share():
    ours = {"specials: {name: Call, summons: Imp}": HERE, "name: Imp, summoned: true": None}
    stage = Stage(ours, {CLUB: away(2)})
    me, imp, _ = stage.models
    stage.players[0].plans[me] = stage.plan(me, "Call")
    for cards in (2, 5):
        stage.game.play_round()
        assert len(stage.told("card")) == cards
    stage.board.take_off(imp)
    assert stage.scoring.scores().lead == 0


def test_an_aura_holds_only_in_range():
    stage, me, foe = facing("abilities: Terrifying", gap=3)
    assert (foe.stats.state.conditions, me.stats.state.conditions) == (("Afraid",), ())
    stage.act(me, to=HERE - 0.2, dice=[LOW, LOW])
    assert foe.stats.state.conditions == ()


@pytest.mark.parametrize(("cost", "verdict"), [(-20, 0), (-10, 1), (0, 1)])
def test_a_lead_of_under_five_in_a_hundred_is_a_draw(cost, verdict):
    """The model that goes Out is 40, 50 or 60 points of its crew's 1,000."""
    rest = f"name: Rest, cost: {880 - cost}"
    stage = Stage({"": HERE}, {f"cost: {cost}": away(3), rest: away(9)})
    stage.board.take_off(stage.models[1])
    assert stage.scoring.verdict() == verdict


def test_a_leader_counts_double():
    stage = Stage({"": HERE}, {"leader: true": away(3), "name: B, count: 1": away(9)})
    stage.board.take_off(stage.models[1])
    assert stage.scoring.scores().lead == 67


def test_a_model_cannot_attack_a_friend_or_use_anothers_attack():
    stage = Stage({CLUB: HERE, "name: Friend": HERE + 2j}, {"": away(0.5)})
    me, friend, foe = stage.models
    with pytest.raises(IllegalPlan, match="no enemy"):
        stage.act(me, "A", friend)
    with pytest.raises(IllegalPlan, match="not its action"):
        stage.act(friend, stage.plan(me, "A", foe).deed, foe)
