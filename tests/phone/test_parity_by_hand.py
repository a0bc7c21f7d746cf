"""The steps that only players take, so that the simulator cannot vouch for them."""

import pytest
from made_up import PORTER, lineup_of

from cardgen.phone.game_data import game_data

# Each step is a function's name and its arguments. "random" stands for draws that are all 0.
PLAY = """(data, steps, question) => {
  let state = newGame(data, "seed");
  const given = (each) => (each === "random" ? () => 0 : each);
  for (const [name, ...rest] of steps) state = game[name](data, state, ...rest.map(given));
  return question ? game[question[0]](data, state, ...question.slice(1)) : state;
}"""


def game_of(model=(), sides=2, **rulings):
    crew = {"name": "Shift", "models": [PORTER | dict(model)]}
    return game_data(lineup_of(*[crew] * sides, **rulings))


def entered(wins, **plan):
    return {"plan": {"by": 0, "entered": [wins], **plan}, "own": None, "others": [None]}


@pytest.mark.parametrize(
    ("damage", "marks", "conditions"),
    [
        ("hits", [("body", 4), ("body", 3)], []),
        ("hits", [("body", 6), ("body", 4)], ["Staggered"]),
        ("hits", [("mind", 3), ("body", 4), ("body", 0)], ["Staggered"]),
        ("hits", [("body", 8), ("body", 7)], ["Staggered"]),
        ("hits", [("body", 99), ("body", -1)], []),
        ("scale", [("body", 1), ("body", 0)], []),
        ("scale", [("body", 3), ("body", 1)], ["Stunned"]),
        ("scale", [("mind", 1), ("body", 4), ("body", 2)], ["Staggered", "Stunned"]),
    ],
)
def test_a_correction_takes_back_what_the_slip_brought(script, damage, marks, conditions):
    data = game_of({"abilities": ["Volatile"]}, damage=damage)
    state = script(PLAY, data, [["setDamage", 0, *each] for each in marks])
    fighter = state["fighters"][0]
    assert (fighter["conditions"], fighter["out"], state["lastActs"]) == (conditions, False, [])


def marks_after(script, data, steps):
    """Without what only remembers how to correct them."""
    state = script(PLAY, data, steps)
    fighters = [each | {"beforeBoxes": None, "beforeTick": None} for each in state["fighters"]]
    return state | {"fighters": fighters}


def boxes(*values):
    return [["setDamage", 0, "body", each] for each in values]


HURT, HEALED = ["takeDamage", 0, "body", 6], ["healDamage", 0, "body", 4]
BURNING, STUNNED = ["setLevel", 0, "Burning", 2], ["setLevel", 0, "Stunned", 1]
TICK, UNTICK = ["endActivation", 0], ["clearActed", 0]


@pytest.mark.parametrize(
    ("damage", "before", "slip"),
    [
        ("hits", [BURNING, STUNNED], boxes(8, 0)),
        ("hits", [HURT, BURNING], boxes(8, 7, 6)),
        ("hits", [HURT, HEALED], boxes(5, 2)),
        ("hits", [["setLevel", 0, "Staggered", 1]], boxes(4, 0)),
        ("hits", [["pickUp", 0, 0]], boxes(8, 1, 0)),
        ("hits", [HURT, STUNNED], [TICK, UNTICK]),
        ("hits", [HURT, STUNNED, ["pickUp", 0, 0]], [TICK, UNTICK]),
        ("scale", [*boxes(1), ["setLevel", 0, "Stunned", 0]], boxes(2, 1)),
        ("scale", [STUNNED], boxes(1, 0)),
        ("scale", boxes(3), [TICK, UNTICK]),
        ("scale", boxes(1), [TICK, UNTICK]),
    ],
)
def test_a_slip_that_is_put_right_leaves_no_trace(script, damage, before, slip):
    data = game_of({"abilities": ["Regenerates 1"]}, damage=damage, scenario="the-tin-crown")
    was, now = (marks_after(script, data, steps) for steps in (before, before + slip))
    for each in (was, now):  # Regenerating has healed it, if only for a moment.
        each["fighters"][0].pop("staggeredByBoxes")
    assert now == was


@pytest.mark.parametrize(
    ("steps", "body", "conditions"),
    [
        ([HURT, ["healDamage", 0, "body", 2], *boxes(3)], 3, ["Staggered"]),
        ([BURNING, ["takeDamage", 0, "body", 8], *boxes(2)], 2, ["Burning", "Burning"]),
        ([HURT, TICK, UNTICK, TICK], 5, ["Staggered"]),
        ([HURT, ["beginActivation", 0], TICK, UNTICK, TICK], 5, ["Staggered"]),
        ([HURT, STUNNED, ["endRound"]], 5, ["Staggered"]),
    ],
)
def test_a_late_correction_or_a_missing_tick_loses_nothing(script, steps, body, conditions):
    marks = script(PLAY, game_of({"abilities": ["Regenerates 1"]}), steps)["fighters"][0]
    assert (marks["body"], marks["conditions"]) == (body, conditions)


def test_the_last_to_fall_bursts_first(script):
    falls = [["takeDamage", number, "body", 8] for number in (0, 1)]
    state = script(PLAY, game_of({"abilities": ["Volatile"]}), falls)
    assert [each["by"] for each in state["lastActs"]] == [1, 0]


def test_holders_wait_until_last_and_luck_replaces_a_card(script):
    data, deal = game_of({"count": 2}), ["dealRound", None, "random"]
    hold, ticks = ["setHolding", 0, True], [["endActivation", each] for each in (1, 2, 3)]
    assert script(PLAY, data, [deal, hold], ["nextUp"]) == 1
    assert script(PLAY, data, [deal, hold, *ticks], ["nextUp"]) == 0
    ours, theirs = script(PLAY, data, [])["luck"]
    assert len({*ours, *theirs}) == 6
    lucky = [deal, ["luckOnInitiative", 0, ours[0]], ["luckOnInitiative", 1, theirs[0]]]
    cards = [each["card"] for each in script(PLAY, data, lucky)["fighters"]]
    assert cards[0] == ours[0] and cards[1] not in theirs
    assert script(PLAY, data, lucky)["luck"] == [ours[1:], theirs]


def test_more_models_than_cards_are_all_dealt_one(script):
    state = script(PLAY, game_of({"count": 30}), [["dealRound", None, "random"]])
    assert [each["card"] for each in state["fighters"]] == [*range(54), *range(6)]


def test_a_condition_marked_in_a_models_own_activation_outlasts_it(script):
    data, tick, mark = game_of(), ["endActivation", 0], ["setLevel", 0, "Inspired", 1]
    question = ["conditionsNow", 0]
    assert script(PLAY, data, [["beginActivation", 0], mark, tick], question) == ["Inspired"]
    assert script(PLAY, data, [mark, tick], question) == []


@pytest.mark.parametrize(("keys", "targets"), [({}, [1]), ({"heals": "body"}, [0, 1])])
def test_a_model_cannot_lead_itself(script, keys, targets):
    data = game_of({"count": 2, "specials": [{"name": "Hurry", "leads": 3, **keys}]})
    assert script(PLAY, data, [], ["targetsOf", 0, 1]) == targets


def test_wins_from_real_dice_are_applied_through_armour(script):
    roll = entered(3, action=0, targets=[{"number": 1}])
    state = script(PLAY, game_of({"abilities": ["Armour 1"]}), [["applyRoll", roll]])
    assert [each["body"] for each in state["fighters"]] == [0, 2]


def test_a_crew_on_its_own_rolls_against_the_dice_that_the_player_names(script):
    trigger = {"name": "Slop", "wins": 2, "damage": 1, "inflicts": "Burning"}
    mop = {"name": "Mop", "pool": "3d10x2", "uses": 1, "triggers": [trigger]}
    outcome = script(
        """(data, plan, draws) => {
          const state = newGame(data, "seed");
          return outcomeOf(data, state, makeRoll(data, state, plan, () => () => draws.shift()));
        }""",
        game_of({"attacks": [mop]}, sides=1),
        {"by": 0, "action": 0, "against": {"faces": [7, 2]}},
        [0.95, 0.65, 0.75],
    )
    (result,) = outcome["results"]
    assert (result["wins"], result["damage"], result["inflicts"]) == (2, 5, ["Burning"])
    assert (result["ownWinning"], result["otherWinning"]) == ([True, False, True], [False, False])
    assert outcome["state"]["fighters"][0]["spent"] == [1]


def test_only_the_side_that_finishes_an_objective_first_scores_it(script):
    steps = [["setWorked", 0, 1, side, wins] for side, wins in ((0, 3), (1, 4), (0, 4))]
    assert script(PLAY, game_of(scenario="cold-boilers"), steps, ["scoreOf"])["points"] == [0, 3]


def test_no_more_models_cross_than_are_left_and_only_in_the_last_round(script):
    data, last = game_of({"count": 3}, scenario="curfew", rounds=2), [["endRound"], *boxes(8)]
    for steps, round, points in (([], 1, 0), (last, 2, 4)):
        scored = [*steps, ["setScored", 0, 0, round, 9]]
        assert script(PLAY, data, scored, ["scoreOf"])["points"][0] == points


def test_seeded_dice_are_fair_and_owe_nothing_to_their_neighbours(script):
    """Each count is of a pair of d6, and a fair one is under 67 but for once in 1,000."""
    counted = script(
        """() => ["one hand", "two rolls", "two hands"].map((pairing, way) => {
          const counts = Array(36).fill(0);
          const die = (draw) => Math.floor(draw() * 6);
          for (let roll = 0; roll < 36000; roll++) {
            const first = drawsFor("seed", 2 * roll, 0);
            const second = way ? drawsFor("seed", 2 * roll + (way % 2), way >> 1) : first;
            counts[die(first) * 6 + die(second)]++;
          }
          return counts;
        })"""
    )
    for counts in counted:
        assert sum((each - 1000) ** 2 / 1000 for each in counts) < 67
