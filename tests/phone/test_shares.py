"""Paper, the simulator and the phone all add up the same whole shares."""

import pytest
from made_up import PORTER, lineup_of
from support import text_of, write
from test_parity_by_hand import PLAY

import cardgen
from cardgen.phone.game_data import game_data
from cardgen.pieces.pages.briefing import briefing
from cardgen.rules.costs import model_cost
from cardgen.rules.table import Terrain
from cardgen.rules.winning import worths
from cardgen.simulation.board import Board
from cardgen.simulation.profiles import Profile
from cardgen.simulation.scoring import ScenarioScoring

QUARTERS = "kind: scenario\nname: Quarters\nscoring: [{for: out, each: 25%}]\n"


def priced_at(*prices, **more):
    """A game of two like crews, whose models cost so much."""
    plain = lineup_of({"name": "Shift", "models": [PORTER]})
    usual = model_cost(plain.sides[0].crew.models[0], plain.rules)
    models = [PORTER | {"name": f"M{n}", "cost": each - usual} for n, each in enumerate(prices)]
    crew = {"name": "Shift", "models": models}
    return lineup_of(crew, crew, scenario=write("quarters.yaml", QUARTERS), **more)


@pytest.mark.parametrize(
    ("prices", "out", "printed", "share", "points"),
    [
        ((139, 110, 751), 2, [14, 11, 75], 25, 1),  # 24.9% before rounding
        ((124, 124, 4, 748), 3, [12, 12, 1, 75], 25, 1),
        ((84, 84, 84, 748), 3, [8, 8, 8, 75], 24, 0),  # 25.2% before rounding
        ((100, 100, 100), 3, [33, 33, 33], 100, 4),
        ((495, 505, 0), 2, [50, 51, 1], 100, 4),
    ],
)
@pytest.mark.parametrize("winning", ["share", "points"])
def test_all_score_what_the_briefing_prints(script, winning, prices, out, printed, share, points):
    lineup = priced_at(*prices, winning=winning)
    listed = [each for each in briefing(lineup.game).blocks if hasattr(each, "left")][1].left[0]
    assert [line[3] for line in listed.lines] == [f"{each}%" for each in printed]

    profiles = [
        Profile(model, side, worth, lineup.rules)
        for side, (_, crew, _) in enumerate(lineup.sides)
        for model, worth in zip(crew.models, worths(crew.models, crew.rules), strict=True)
    ]
    board = Board(profiles, lineup.rules, Terrain(36, (), ()), [], lineup.scenario)
    scoring = ScenarioScoring(board, lineup.scenario)
    for each in board.hired(0)[:out]:
        each.was_out = True
    scoring.end_round()
    lost = share if winning == "share" else sum(prices[:out])
    assert (scoring.points, scoring.worth_taken(1).under(lineup.rules)) == ([0, points], lost)

    steps = [["setDamage", number, "body", 99] for number in range(out)]
    score = script(PLAY, game_data(lineup), steps, ["scoreOf"])
    assert (score["points"], score["putOut"]) == ([0, points], [0, lost])


@pytest.mark.parametrize("part", ["roster", "play", "briefing"])
@pytest.mark.parametrize(("prices", "is_said"), [((90, 90, 90), True), ((90, 90), False)])
def test_paper_says_what_a_whole_crew_counts_if_its_shares_do_not(part, prices, is_said):
    lineup = priced_at(*prices)
    if part == "briefing":
        said = repr(briefing(lineup.game))
    else:
        said = text_of(cardgen.build(lineup.sides[0].crew, parts=[part]).pdf)
    assert ("counts 100%" in said) == is_said
