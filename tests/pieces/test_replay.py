"""The replay of a scenario."""

from support import CREW, changed, text_of, write

import cardgen
from cardgen.api.fights import scenario_for
from cardgen.api.sheets import map_key, replay_sheet
from cardgen.pieces.content import RoundMap

# The crews are too far apart to fight, and the first starts beside the objective.
RULES = "table: 200\ngap: 180"
SCENARIO = """kind: scenario
name: Errand
rounds: 3
objectives: [{name: Pump, at: [50%, 4%]}]
scoring: [{for: AIM, points: 2, side: first}]
"""


def replayed(aim):
    rules = write("rules.yaml", RULES)
    crews = tuple(
        cardgen.load_crew(write(f"{name}.yaml", changed(CREW, "Night Shift", name)), rules=rules)
        for name in ("Near", "Far")
    )
    scenario = aim and scenario_for(crews[0], write("s.yaml", changed(SCENARIO, "AIM", aim)))[0]
    sheet = replay_sheet(crews, "open", 1, scenario)
    return sheet, [block for block in sheet.blocks if isinstance(block, RoundMap)]


def told(*maps):
    lines = ("".join(span.text for span in line) for each in maps for line in each.lines)
    return "\n".join(lines).replace("\xa0", " ")


def test_the_score_runs_from_round_to_round():
    sheet, (_, *rounds) = replayed("holding")
    assert [told(each).split("\n")[-2:] for each in rounds] == [
        [f"Near: {points} (has A)", "Far: 0"] for points in (0, 2, 4)
    ]
    assert "Near +2 for holding" in told(rounds[1])
    assert sheet.subtitle.startswith("Errand") and sheet.subtitle.endswith("4–0")
    assert "lozenge" in map_key(sheet)


def test_the_first_sides_edge_is_at_the_bottom():
    _, (start, *_) = replayed("holding")
    assert start.objectives[0].at == 100 + 192j and start.zones[0].anchor.imag == 200
    assert all(start.zones[each.side].depth(each.path[0]) > 0 for each in start.counters)


def test_a_carried_objective_goes_with_its_carrier():
    _, maps = replayed("carrying")
    carrier = next(each for each in maps[-1].counters if each.side == 0)
    assert "picks up Pump A" in told(*maps) and maps[-1].objectives[0].at == carrier.path[-1]


def test_work_is_told():
    assert "finishes Pump A" in told(*replayed("working, difficulty: 1, wins: 1")[1])


def test_without_a_scenario_there_is_no_score():
    sheet, maps = replayed(None)
    assert "Score" not in told(*maps) and "zone" not in map_key(sheet)
    assert not any(each.zones or each.objectives for each in maps)


def test_it_is_printed(cli):
    crew = write("crew.yaml", CREW)
    cli("matchup", crew, crew, "--games", "1", "--scenario", "the-net-closes", "--replay", "r.pdf")
    assert "Objectives" in text_of("r.pdf") and "Night Shift (open): " in text_of("r.pdf")
