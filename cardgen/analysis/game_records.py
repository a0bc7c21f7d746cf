"""What a playtest keeps of each game that it plays."""

from collections import Counter
from typing import NamedTuple

from cardgen.analysis.measures import OF_A_GAME, Count, score
from cardgen.simulation.fights import Played, PreparedFight
from cardgen.simulation.profiles import Profile

_DEEDS = ("action", "guard", "pick up", "work")


class ModelRecord(NamedTuple):
    """One copy of a model. `harm` is the damage that it did, in whole tracks.

    `uses` has every action that a game can play, and `deeds` counts all that it did.
    """

    side: int
    name: str
    damage: int
    harm: float
    was_out: bool
    activations: int
    deeds: int
    uses: dict[str, int]


class GameRecord(NamedTuple):
    """`standing` and `scores` are from the start of the game, and then after each round."""

    counts: dict[str, Count]
    score: Count
    standing: list[float]
    scores: list[tuple[float, ...]]
    models: list[ModelRecord]


def record_games(prepared: PreparedFight, seed: int, numbers: range) -> list[GameRecord]:
    return [_record(prepared.play(seed, number, []), prepared) for number in numbers]


def _record(game: Played, prepared: PreparedFight) -> GameRecord:
    board, events = game.board, game.board.events or ()
    hired = {each.number for side in (0, 1) for each in board.hired(side)}
    standing = [
        len(hired & facts["standing"].keys()) / max(len(hired), 1)
        for kind, _, facts in events
        if kind == "round"
    ]
    scores = [(0.0, 0.0), *(each.by_side for each in game.history)]
    unplayed = board.rules.rounds + 1 - len(scores)
    done = Counter((kind, who) for kind, who, _ in events)
    used = Counter((who, facts["action"].name) for _, who, facts in events if "action" in facts)
    # In a scenario, merely going somewhere can score.
    deeds = (*_DEEDS, "move") if board.scenario else _DEEDS
    models = [
        ModelRecord(
            prepared.places[each.profile][0],
            each.profile.model.name,
            each.damage_done,
            each.harm_done,
            each.was_out,
            done["card", each.number],
            sum(done[kind, each.number] for kind in deeds),
            {name: used[each.number, name] for name in _playable(each.profile)},
        )
        for each in board.fighters
    ]
    return GameRecord(
        {key: count(game) for key, count in OF_A_GAME.items()},
        score(game),
        standing + standing[-1:] * unplayed,
        scores + scores[-1:] * unplayed,
        models,
    )


def _playable(profile: Profile) -> list[str]:
    hostile = [action for action, _ in profile.hostile_actions]
    return [each.name for each in (*hostile, *profile.helps, *profile.guards)]
