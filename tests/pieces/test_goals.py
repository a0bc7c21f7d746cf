"""The secret goals."""

import pytest
from said import said
from support import CREW, crew_of, text_of, write

import cardgen
from cardgen.kit.printable_kit import PartsComposer
from cardgen.layout.frame import Text, flatten
from cardgen.pieces.makers import DECKS

OWN = """kind: ruleset
goals:
  - {name: First Blood, text: Do the **first** damage., points: 1}
  - {name: Stay Home, text: Never move.}
"""


def test_twelve_different_goals_share_one_back():
    goals = DECKS["goals"](crew_of(""))
    assert len({each.title for each in goals}) == len({each.blocks for each in goals}) == 12
    assert {each.subtitle for each in goals} == {"Secret goal · 2 points"}
    assert len({each.back for each in goals}) == 1


def test_they_are_not_in_the_usual_kit_even_if_the_ruleset_has_its_own():
    assert "goals" not in crew_of("", rules=write("rules.yaml", OWN)).parts_to_print()


def test_a_rulesets_goals_replace_them_and_are_inherited():
    write("rules.yaml", OWN)
    first, second = DECKS["goals"](crew_of("", rules=write("more.yaml", "extends: rules.yaml")))
    assert (first.title, first.subtitle) == ("First Blood", "Secret goal · 1 point")
    assert said(first.blocks[0]).startswith("Do the first damage.")
    assert second.subtitle == "Secret goal · 2 points"


@pytest.mark.parametrize("theme", ["gothic", "comic", "large-print"])
def test_each_front_says_how_it_is_used_and_no_back_gives_it_away(theme):
    crew = crew_of("", theme=theme)
    leaves = PartsComposer(crew, crew.setup(None)).leaves("goals", with_backs=True)
    assert len(leaves) == 12 and all(each.back == leaves[0].back for each in leaves)
    for leaf in leaves:
        words = (each.item.text for each in flatten(leaf.front) if isinstance(each.item, Text))
        assert "Draw two" in " ".join(words)


def test_a_goal_too_long_for_one_side_is_refused():
    rules = write("rules.yaml", OWN.replace("Never move.", "Never move. " * 150))
    (found,) = cardgen.check(rules)
    assert "'Stay Home' does not fit on one side" in found.message


@pytest.mark.parametrize("goal", ["{name: A}", "{name: A, text: B, points: lots}", "Win"])
def test_a_bad_goal_is_reported_on_its_line(goal):
    (found,) = cardgen.check(write("rules.yaml", f"{OWN}  - {goal}"))
    assert (found.severity, found.line) == ("error", 5)


def test_a_changed_goal_is_reprinted(cli):
    flags = "--only", "goals", "--rules", write("rules.yaml", OWN)
    cli("build", write("crew.yaml", CREW), *flags)
    write("rules.yaml", OWN.replace("Never move", "Never run"))
    result = cli("reprint", "crew.yaml", *flags, "--format", "json").json
    assert "Stay Home" in result["changes"][0]["details"][0]
    assert "Never run" in text_of(result["written"][0])
