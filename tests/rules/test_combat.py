from dataclasses import replace

import pytest
from support import RULES, model

from cardgen.rules.combat import (
    UNHURT,
    State,
    after_activation,
    after_round,
    blow_of,
    bonuses_of,
    hand_in,
    healed,
    steps_moved,
    struck,
)
from cardgen.rules.conditions import Hand
from cardgen.rules.models import Track, usual_track
from cardgen.rules.pools import Pool

MINDLESS = "mind: none, defence: {physical: 3d8}"
TEAM = "minions: 5"
STAGGERED = ("Staggered",)
ENTANGLED = ("Entangled",)


@pytest.mark.parametrize(
    ("attack", "target", "before", "wins", "after"),
    [
        ("pool: 3d10", "", UNHURT, 0, UNHURT),
        ("pool: 3d10, inflicts: Stunned", "", UNHURT, 0, UNHURT),
        ("pool: 3d10, inflicts: Stunned", "", UNHURT, -2, UNHURT),
        ("pool: 3d10", "", UNHURT, 1, State(body=1)),
        ("pool: 3d10", "", UNHURT, 3, State(body=3)),
        ("pool: 3d10x2", "", UNHURT, 2, State(4, 0, STAGGERED)),
        ("pool: 3d10", "", State(3, 1), 1, State(4, 1, STAGGERED)),
        ("pool: 3d10", "", State(4, 0, STAGGERED), 3, State(7, 0, STAGGERED)),
        ("pool: 3d10", "", State(7, 2, STAGGERED), 1, State(8, 2, is_out=True)),
        ("pool: 3d10x3", "", UNHURT, 3, State(8, 0, is_out=True)),
        ("pool: 3d10, type: mental", "", State(body=1), 2, State(1, 2)),
        ("pool: 3d10, type: mental", "", UNHURT, 3, State(0, 3, STAGGERED)),
        ("pool: 3d10x2, type: mental", "", UNHURT, 3, State(0, 6, is_out=True)),
        ("pool: 3d10x2", "immune: Staggered", UNHURT, 3, State(body=6)),
        ("pool: 3d10x2", "body: {hits: 8, staggered_at: 7}", UNHURT, 3, State(body=6)),
        ("pool: 3d10", "abilities: Armour 2", UNHURT, 3, State(body=1)),
        ("pool: 3d10", "abilities: Armour 2", UNHURT, 1, State(body=1)),
        ("pool: 3d10, pierce: 1", "abilities: [Armour 1, Incorporeal]", UNHURT, 3, State(body=2)),
        ("pool: 3d10, pierce: 5", "abilities: Armour 2", UNHURT, 3, State(body=3)),
        ("pool: 3d10", "abilities: Ward 2", UNHURT, 3, State(body=3)),
        ("pool: 3d10, type: mental", "abilities: [Ward 1, Armour 2]", UNHURT, 3, State(mind=2)),
        ("pool: 3d10, damage: no", "abilities: Armour 2", UNHURT, 3, UNHURT),
        ("pool: 3d10x3", "abilities: Die-Hard", State(6, 0, STAGGERED), 3, State(7, 0, STAGGERED)),
        ("pool: 3d10", "abilities: Die-Hard", State(7, 0, STAGGERED), 1, State(8, is_out=True)),
        ("pool: 3d10x2, triggers: {name: T, wins: 2, damage: 1}", "", UNHURT, 1, State(body=2)),
        (
            "pool: 3d10, triggers: {name: T, wins: 2, damage: 2, inflicts: Burning 2}",
            "abilities: Armour 1",
            UNHURT,
            2,
            State(3, 0, ("Burning",) * 2),
        ),
        ("pool: 3d10, inflicts: Burning", "abilities: Fireproof", UNHURT, 1, State(body=1)),
        ("pool: 3d10x2", TEAM, UNHURT, 2, State(body=4)),
        ("pool: 3d10, type: mental", TEAM, State(body=1), 2, State(body=3)),
        ("pool: 3d10", TEAM, State(body=4), 1, State(body=5, is_out=True)),
        ("pool: 3d10, inflicts: Stunned", "", UNHURT, 1, State(1, 0, ("Stunned",))),
        ("pool: 3d10, inflicts: Stunned", "immune: Stunned", UNHURT, 1, State(body=1)),
        ("pool: 3d10, inflicts: Staggered", TEAM, UNHURT, 1, State(1, 0, STAGGERED)),
        ("pool: 3d10, inflicts: Entangled, damage: no", "", UNHURT, 3, State(0, 0, ENTANGLED)),
        (
            "pool: 3d10, inflicts: [Stunned, Entangled, Entangled]",
            "",
            State(0, 0, ENTANGLED * 2),
            1,
            State(1, 0, (*ENTANGLED * 3, "Stunned")),
        ),
    ],
)
def test_what_a_scored_roll_does(attack, target, before, wins, after):
    (action,) = model(f"attacks: {{name: Hit, {attack}}}").attacks
    assert struck(before, blow_of(action, model(target), RULES), wins) == after


def test_a_mental_attack_cannot_touch_the_mindless():
    (glare,) = model("attacks: {name: Glare, pool: 3d10, type: mental}").attacks
    assert blow_of(glare, model(MINDLESS), RULES) is None


@pytest.mark.parametrize(
    ("attack", "pool"),
    [
        ("", "4d10"),
        ("reach: 3", "4d10"),
        ("range: 8", "1d6"),
        ("type: mental", "2d12"),
        ("type: mental, range: 8", "3d4"),
    ],
)
def test_the_defence_that_an_attack_meets(attack, pool):
    target = model(
        "defence: {physical: {close: 4d10, ranged: 1d6}, mental: {close: 2d12, ranged: 3d4}}"
    )
    (action,) = model(f"attacks: {{name: Hit, pool: 3d8, {attack}}}").attacks
    assert str(target.defence_against(action)) == pool


@pytest.mark.parametrize(
    ("state", "shrinks", "stacking", "hand"),
    [
        (State(body=3), False, "all", Hand(5, 8, 2)),
        (State(body=3), True, "all", Hand(2, 8, 2)),
        (State(0, 0, STAGGERED), False, "all", Hand(5, 8, 2, ignores_odd=True)),
        (State(0, 0, (*STAGGERED, "Stunned")), False, "all", Hand(5, 8, 2, True, True)),
        (State(0, 0, (*STAGGERED, "Stunned")), False, "worst", Hand(5, 8, 2, False, True)),
        (State(0, 0, STAGGERED), False, "worst", Hand(5, 8, 2, True, False)),
        (State(1, 0, ENTANGLED), True, "all", Hand(3, 6, 2)),
        (State(3, 0, ENTANGLED * 3), True, "all", Hand(1, 4, 2)),
    ],
)
def test_the_dice_that_a_model_rolls(state, shrinks, stacking, hand):
    assert hand_in(state, Pool(5, 8, 2), shrinks, replace(RULES, stacking=stacking)) == hand


def test_only_stunned_passes_with_an_activation():
    state = State(4, 1, ("Entangled", "Staggered", "Stunned"))
    assert after_activation(state, RULES) == State(4, 1, ("Entangled", "Staggered"))


@pytest.mark.parametrize(
    ("track", "steps"),
    [
        (usual_track(10), "011112223344"),
        (usual_track(7), "011122344"),
        (Track(12, 9), "01111111122344"),
        (usual_track(1), "044"),
    ],
)
def test_the_damage_scale(track, steps):
    assert "".join(str(steps_moved(damage, track)) for damage in range(len(steps))) == steps


@pytest.mark.parametrize(
    ("before", "wins", "after"),
    [
        (UNHURT, 3, State(1, 0, ("Stunned",))),
        (State(1, 0, ("Stunned",)), 1, State(2, 0, STAGGERED)),
        (UNHURT, 6, State(3, 0, STAGGERED)),
        (State(3, 0, STAGGERED), 1, State(4, 0, is_out=True)),
    ],
)
def test_a_blow_on_the_damage_scale(before, wins, after):
    target = model("attacks: {name: Hit, pool: 6d10}")
    assert struck(before, blow_of(target.attacks[0], target, RULES, on_scale=True), wins) == after


def test_conditions_burn_past_armour_and_then_fade():
    state = State(1, 0, ("Burning", "Burning", "Poisoned"))
    after = after_round(state, model("abilities: Armour 3"), RULES)
    assert after == State(4, 0, ("Burning", "Poisoned", "Staggered"))


def test_a_marker_that_is_healed_off_the_first_step_takes_stunned_with_it():
    stunned = ("Stunned",)
    assert healed(State(1, 0, stunned), model(), "body", 1, on_scale=True) == State()
    assert healed(State(1, 1, stunned), model(), "body", 1, on_scale=True) == State(0, 1, stunned)
    assert healed(State(1, 0, stunned), model(), "body", 1) == State(0, 0, stunned)


def test_healing_stops_at_full_leaves_staggered_and_passes_teams_by():
    hurt = State(4, 2, STAGGERED)
    assert healed(hurt, model(), "body", 9) == State(0, 2, STAGGERED)
    assert healed(hurt, model(), "mind", 1) == State(4, 1, STAGGERED)
    assert healed(hurt, model(TEAM), "body", 2) == hurt


@pytest.mark.parametrize(
    ("kind", "theirs", "dice"),
    [("attack", (), 4), ("attack", STAGGERED, 6), ("defence", STAGGERED, 3)],
)
def test_bonuses_and_conditions_keep_to_their_pools(kind, theirs, dice):
    bonuses = bonuses_of(model("abilities: [Ferocious, Ferocious, Merciless]"), theirs)
    hand = hand_in(State(0, 0, ("Afraid", "Slowed")), Pool(3, 8), False, RULES, kind, bonuses)
    assert hand == Hand(dice, 8)
