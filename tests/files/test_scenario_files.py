import re
from pathlib import Path

import pytest
from support import CREW, changed, write

import cardgen
from cardgen.diagnostics import Report
from cardgen.files.formats.rulesets import RULESETS, built_in_ruleset
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.rules.scenarios import Award, Objective, Scenario

RULES = built_in_ruleset(RULESETS[0])
WELLS = """\
kind: scenario
name: Wells
rounds: 4
setup: corners
objectives:
  - {name: Well, at: [25%, 75%]}
scoring:
  - {for: holding, from_round: 3}
  - {for: out, each: 50%, points: 2, side: second}
"""


def read(text):
    return load_scenario(write("wells.yaml", text), RULES, Report())


def test_every_key_is_read():
    more = "  - {for: working, difficulty: 7, wins: 2, side: first}\n  - {text: Sing., points: 3}\n"
    scoring = (
        Award("holding", from_round=3),
        Award("out", 2, 1, each=0.5),
        Award("working", side=0, difficulty=7, wins=2),
        Award(points=3, text="Sing."),
    )
    objectives = (Objective("Well", 0.25, 0.75),)
    assert read(f"{WELLS}{more}text: Dry.") == Scenario(
        "Wells", "Dry.", 4, "corners", objectives, scoring
    )


@pytest.mark.parametrize("at", ["[25, 75]", "[25 %, 75.0%]", "25% 75%", "'25%, 75%'", "'25,75'"])
def test_a_place_may_be_typed_in_several_ways(at):
    assert read(changed(WELLS, "[25%, 75%]", at)) == read(WELLS)


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("75%", "101%", 6, "out-of-range", "off the table"),
        ("25%", "-5%", 6, "out-of-range", "off the table"),
        ("25%", "0.25", 6, "bad-number", "percentage"),
        ("25%", "9in", 6, "bad-number", "percentage"),
        ("25%, ", "", 6, "wrong-type", "two percentages"),
        (", at: [25%, 75%]", "", 6, "missing-key", "'at'"),
        ("  - {name: Well, at: [25%, 75%]}", "", 8, "missing-key", "needs objectives"),
        ("objectives", "objectivs", 5, "unknown-key", "objectivs"),
        ("from_round: 3", "wins: 3", 8, "conflicting-keys", "for: working"),
        ("from_round: 3", "from_round: 5", 8, "conflicting-keys", "ends with round 4"),
        ("from_round: 3", "text: Sing.", 8, "conflicting-keys", "not both"),
        ("for: holding", "text: Sing.", 8, "conflicting-keys", "for: holding"),
        ("for: holding, from_round: 3", "points: 3", 8, "missing-key", "'for'"),
        ("holding", "holdin", 8, "bad-choice", "holdin"),
        ("50%", "0%", 9, "out-of-range", "share"),
        ("second", "third", 9, "bad-choice", "third"),
        (WELLS[WELLS.index("scoring") :], "scoring: []", 7, "missing-key", "no way to score"),
    ],
)
def test_a_mistake_is_named_once_by_its_line(old, new, line, code, words):
    (found,) = cardgen.check(write("wells.yaml", changed(WELLS, old, new)))
    assert (found.line, found.severity, found.code) == (line, "error", code)
    assert words in found.message


@pytest.mark.parametrize(("table", "lines"), [(14, [4]), (18, [])])
def test_the_set_up_must_fit_the_table(table, lines):
    rules = write("small.yaml", f"kind: ruleset\ntable: {table}\ngap: 6")
    path = write("wells.yaml", changed(WELLS, "corners", "surrounded"))
    assert [each.line for each in cardgen.check(path, rules=rules)] == lines


def test_the_stock_scenarios_are_listed_and_can_be_copied(cli):
    listed = cli("new", "--list")
    assert "Play lamplighters first" in listed.stderr
    assert set(scenario_names()) <= set(listed.stdout.split())
    for name in scenario_names():
        cli("new", f"copy-of-{name}", "--scenario", name)
        for rules in map(built_in_ruleset, RULESETS):
            copy = load_scenario(f"copy-of-{name}.yaml", rules, report := Report())
            assert (copy, report.diagnostics) == (load_scenario(name, rules, report), ())


def test_a_folders_scenarios_are_checked_but_not_taken_for_crews(cli):
    write("club/wells.yaml", CREW)
    write("club/games/wells.yaml", WELLS)
    assert "Checked 2 files: 0 errors" in cli("check", "club", "--strict").stderr
    write("club/games/wells.yaml", changed(WELLS, "75%", "175%"))
    assert "off the table" in cli("check", "club", code=1).stderr
    assert "it is a scenario" in cli("cost", "club").stderr


def test_the_manuals_example_is_sound():
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
    assert len(read(re.search(r"(?s)```yaml\n(kind: scenario.*?)```", manual)[1]).scoring) == 3


MIDDLE, HOME, AWAY = "[50%, 50%]", "[50%, 5%]", "[50%, 95%]"


@pytest.mark.parametrize(
    ("spots", "scoring", "rules", "found"),
    [
        ([MIDDLE, MIDDLE, HOME], "for: holding", "", [(4, "odd-scenario"), (5, "odd-scenario")]),
        ([MIDDLE, MIDDLE], "for: carrying", "", []),
        ([HOME, AWAY], "for: holding", "", []),
        ([AWAY], "for: holding, side: first", "", []),
        ([MIDDLE], "for: working, difficulty: 25", "", [(4, "hopeless-test")]),
        ([MIDDLE], "for: working, difficulty: 12", "", [(4, "hopeless-test")]),
        ([MIDDLE], "for: working, difficulty: 12", "test: meet", []),
        ([MIDDLE], "for: leader", "limits: {leaders: 0}", [(4, "odd-scenario")]),
    ],
)
def test_check_warns_of_what_cannot_have_been_meant(spots, scoring, rules, found):
    objectives = "".join(f"  - {{name: Well, at: {each}}}\n" for each in spots)
    path = write("odd.yaml", f"kind: scenario\nobjectives:\n{objectives}scoring: [{{{scoring}}}]")
    said = cardgen.check(path, rules=write("rules.yaml", f"kind: ruleset\n{rules}"))
    assert [(each.line, each.code) for each in said if each.severity == "warning"] == found
