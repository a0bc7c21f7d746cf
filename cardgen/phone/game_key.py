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
    if met := _times_met(lineup):  # Once their game is recorded, the next one starts afresh.
        meaning.append(met)
    return sha256(json.dumps(meaning).encode()).hexdigest()[:16]


def _times_met(lineup: Lineup) -> int:
    ours, theirs = (each.membership for each in lineup.game.crews)
    if not (ours and theirs and lineup.game.is_in_a_campaign):
        return 0
    return sum(each.crews == {ours.crew, theirs.crew} for each in ours.campaign.games)
