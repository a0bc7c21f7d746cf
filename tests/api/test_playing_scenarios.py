import pytest
from support import CREW, changed, text_of, write

import cardgen

# Only the second side can score, and walkers are too slow to contest its gate.
HOME = """\
kind: scenario
name: Home Ground
rounds: 3
objectives: [{name: Gate, at: [50%, 95%]}]
scoring:
  - {for: holding, side: second}
  - {text: Score for the better hat.}
"""
WALKERS = """\
name: {}
models:
  - {{name: Walker, move: d4, defence: {{physical: 3d8, mental: 3d8}}, body: 6, mind: 6}}
"""


@pytest.fixture
def crews():
    write("home.yaml", HOME)
    return [write(f"{name}.yaml", WALKERS.format(name)) for name in ("Ash", "Birch", "Cedar")]


def test_the_crew_named_first_is_the_first_side(crews):
    faster = write("fast.yaml", changed(WALKERS.format("Fast"), "d4", "2d4"))
    for first, second, name in ((crews[0], faster, "Ash"), (faster, crews[0], "Fast")):
        result = cardgen.matchup(first, second, games=10, scenario="home.yaml")
        assert result.forecast.lose == 1
        summary = " ".join(result.summary)
        assert f"Home Ground, with {name} as the first side" in summary
        assert "of 3 rounds" in summary
        assert "could not play 1 rule of the scenario's scoring" in summary
        assert [each.rule for each in result.unplayed] == ["Score for the better hat."]


def test_the_printed_sheets_are_of_the_scenario(cli, crews):
    cli("matchup", *crews[:2], "--scenario", "home.yaml", "--games", 4, "--pdf", "--replay")
    assert "Home Ground" in text_of("output/Ash-v-Birch.pdf")
    replay = text_of("output/Ash-v-Birch-replay.pdf").lower()
    assert "round 3" in replay
    assert "round 4" not in replay


def test_a_league_gives_each_crew_both_sides(cli, crews):
    found = cli("matchup", *crews, "--scenario", "home.yaml", "--games", 10, "--format", "json")
    for fight in found.json["fights"]:
        assert fight["forecast"]["win"] == fight["forecast"]["lose"] == 0.5
        assert fight["forecast"]["games"] == 10


def test_picking_plays_the_scenario(cli, crews):
    shelf = write("shelf.yaml", f"kind: collection\n{WALKERS.format('Shelf')}")
    asked = "pick", shelf, "--budget", 200, "--top", 1, "--scenario", "home.yaml"
    assert "--against" in cli(*asked, code=2).stderr
    (crew,) = cli(*asked, "--against", crews[0], "--format", "json").json["crews"]
    assert crew["forecast"]["lose"] == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [("lamplihters", "lamplighters"), ("gone.yaml", "no file"), ("crew.yaml", "is a crew")],
)
def test_a_wrong_name_is_explained(cli, name, words):
    crew = write("crew.yaml", CREW)
    assert words in cli("matchup", crew, crew, "--scenario", name, code=1).stderr


def test_advice_is_tried_on_the_scenario(cli, crews):
    asked = "matchup", *crews[:2], "--scenario", "home.yaml", "--games", 10, "--advise"
    assert "No legal change was found that clearly helps" in cli(*asked).stdout
    assert "already even" in cli(*asked[:3], *asked[5:]).stdout


def test_a_crew_with_no_leader_to_lose_is_pointed_out(crews):
    hunt = write("hunt.yaml", "kind: scenario\nscoring: {for: leader, side: first}")
    summary = " ".join(cardgen.matchup(*crews[:2], games=1, scenario=hunt).summary)
    assert "Birch has no leader" in summary
    assert "Ash has no leader" not in summary
