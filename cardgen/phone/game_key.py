"""What makes two pages the same game, so that one opens the other's marks."""

import json
from hashlib import sha256

from cardgen.phone.lineup import Lineup


def game_key(lineup: Lineup) -> str:
    """Only what gives a mark its meaning counts. A mended pool or a new release keeps the game.

    Whatever is added here loses every saved game, so a test pins the key.
    """
    scenario, rules = lineup.scenario, lineup.rules
    fighters = [
        [
            side,
            model.name,
            model.summoned,
            model.size,
            [track.hits for track in model.tracks.values()],
            [action.name for action in model.actions],
        ]
        for _, side, model, _ in lineup.fighters
    ]
    goal = scenario and [
        scenario.name,
        len(scenario.objectives),
        [award.aim for award in scenario.scoring],
    ]
    meaning = [[side.name for side in lineup.sides], fighters, goal, rules.damage, rules.rounds]
    return sha256(json.dumps(meaning).encode()).hexdigest()[:16]
