"""The steps that only players take, so that the simulator cannot vouch for them."""

import pytest
from made_up import PORTER, lineup_of

from cardgen.phone.game_data import game_data

# Each step is a function's name and its arguments. "random" stands for draws that are all 0.
PLAY = """(data, steps, question) => {
  let state = newGame(data, () => 0.5);
  const given = (each) => (each === "random" ? () => 0 : each);
  for (const [name, ...rest] of steps) state = game[name](data, state, ...rest.map(given));
  return question ? game[question[0]](data, state, ...question.slice(1)) : state;
}"""


def game_of(model=(), sides=2, **rulings):
    crew = {"name": "Shift", "models": [PORTER | dict(model)]}
    return game_data(lineup_of(*[crew] * sides, **rulings))


def entered(wins, **plan):
    return {"plan": {"by": 0, **plan}, "own": None, "others": [None], "entered": [wins]}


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


def test_holders_wait_until_last_and_luck_replaces_a_card(script):
    data, deal = game_of({"count": 2}), ["dealRound", "random"]
    hold, ticks = ["setHolding", 0, True], [["endActivation", each] for each in (1, 2, 3)]
    assert script(PLAY, data, [deal, hold], ["nextUp"]) == 1
    assert script(PLAY, data, [deal, hold, *ticks], ["nextUp"]) == 0
    ours, theirs = script(PLAY, data, [])["luck"]
    assert len({*ours, *theirs}) == 6
    lucky = [deal, ["luckOnInitiative", 0, ours[0]], ["luckOnInitiative", 1, theirs[0]]]
    assert script(PLAY, data, lucky, ["turnOrder"]) == [1, 2, 3, 0]
    assert script(PLAY, data, lucky)["luck"] == [ours[1:], theirs]


def test_more_models_than_cards_are_all_dealt_one(script):
    state = script(PLAY, game_of({"count": 30}), [["dealRound", "random"]])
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
          const state = newGame(data, Math.random);
          return outcomeOf(data, state, makeRoll(data, state, plan, () => draws.shift()));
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


def test_carrying_scores_only_in_the_last_round(script):
    data = game_of(scenario="the-tin-crown", rounds=3)
    assert [n for n in (1, 2, 3) if script(PLAY, data, [], ["canScore", 0, 0, n])] == [3]


def test_a_spoiled_state_is_refused(script):
    data = game_of()
    state = script(PLAY, data, [])
    fighter = state["fighters"][0]
    spoiled = [None, 3, [], {}, *(state | {key: "x"} for key in state), state | {"fighters": []}]
    spoiled += [state | {"fighters": [fighter | {key: [None]}] * 2} for key in fighter]
    spoiled += [state | {"lastActs": [{"by": 0, "act": 0}]}, state | {"round": 0}]
    judged = script(
        "(data, all) => all.map((it) => isGameState(data, it))", data, [state, *spoiled]
    )
    assert judged == [True] + [False] * len(spoiled)
