"""The page's script against the simulator, step by step through made-up games."""

from collections import Counter
from random import Random

import pytest
from made_up import SWITCHES, made_up_lineup
from recording import RecordedGame

from cardgen.files.formats.scenarios import scenario_names
from cardgen.phone.game_data import game_data

SCENARIOS = [*scenario_names(), *[None] * 6]


def rulings_of(number):
    """Every value of every switch has its turn, in different company."""
    rulings = {}
    for name, values in SWITCHES.items():
        turns = [values[each % len(values)] for each in range(len(SCENARIOS))]
        Random(name).shuffle(turns)
        rulings[name] = turns[number]
    return rulings


@pytest.mark.parametrize("number", range(len(SCENARIOS)))
def test_the_script_plays_a_game_as_the_simulator_does(script, number):
    lineup = made_up_lineup(Random(number), rulings_of(number), SCENARIOS[number])
    data, calls = game_data(lineup), Counter()
    for seed in range(1, 5):
        game = RecordedGame(lineup, 100 * number + seed)
        game.play()
        for step, found in zip(game.steps, script("replayed", data, game.steps), strict=True):
            expected = {key: step[key] for key in ("answer", "state") if key in step}
            assert found == expected, (seed, step["call"], step["arguments"])
        calls.update(step["call"] for step in game.steps)
    assert calls["harm"] >= 20
    assert bool(calls["freeAttacksOn"]) == lineup.rules.engagement
