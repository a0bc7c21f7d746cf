"""Whole games, kept as text, so that a change to a rule or a tactic shows as a difference.

After a change that is meant, run with `REWRITE=1`, and read the new games before committing them.
"""

import os
from dataclasses import replace
from pathlib import Path

import pytest
from support import GOTHIC, SUPERS, crew_of
from transcribing import transcript

import cardgen
from cardgen.analysis.forecast import play_out
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.plans import NOTHING
from cardgen.simulation.tactics.player import Player

GAMES = {
    "choir-v-fair": (GOTHIC[0], GOTHIC[1], "scattered", {}),
    "fair-v-sweeps-on-the-scale": (GOTHIC[1], GOTHIC[2], "dense", {"damage": "scale"}),
    "supers": (SUPERS, SUPERS, "open", {"rounds": 3}),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_as_it_was_kept(name):
    *files, terrain, rulings = GAMES[name]
    first, second = map(cardgen.load_crew, files)
    fight = Fight(first.models, second.models, replace(first.rules, **rulings), terrain)
    played = PreparedFight(fight).play(1, 0, [])
    lines = [*transcript(played.board), f"lead {played.lead:.3f}, verdict {played.verdict}"]
    kept = Path(__file__).parent / "transcripts" / f"{name}.txt"
    if os.environ.get("REWRITE"):
        kept.write_text("\n".join(lines) + "\n", "utf-8")
    assert lines == kept.read_text("utf-8").splitlines()


def test_any_two_crews_meet_the_same_terrain_and_luck_cards():
    def dealt(*models):
        crew = crew_of(*models)
        board = PreparedFight(Fight(crew.models, crew.models, crew.rules)).play(4, 2).board
        return board.terrain, board.luck

    terrain, luck = dealt("")
    assert terrain.tall and all(luck)
    assert dealt("count: 9, base: 50") == (terrain, luck)


class Idle(Player):
    def plan(self, me):
        return NOTHING


@pytest.mark.parametrize("idle", [0, 1])
def test_each_crew_has_its_own_tactics_whichever_is_named_first(idle):
    crews = [crew_of(f"body: {body}, attacks: {{name: A, pool: 4d12x2}}") for body in (9, 8)]
    players = (Idle, Player) if idle == 0 else (Player, Idle)
    for first, second in (crews, crews[::-1]):
        fight = Fight(first.models, second.models, first.rules, players=players)
        result = play_out([fight], 20)[0].forecast
        assert (result.win, result.lose)[idle] == 0 < (result.lose, result.win)[idle]
