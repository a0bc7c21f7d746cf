"""A ruleset's notes, and its rules of the turn, on every page that states a rule."""

import re

import pytest
from said import lines
from support import GOTHIC, write

import cardgen
from cardgen.api.games import GamePack
from cardgen.pieces.pages.aid import aid
from cardgen.pieces.pages.briefing import briefing
from cardgen.pieces.pages.play_sheet import play_sheet
from cardgen.pieces.pages.reference import reference
from cardgen.rules.ruleset import TOPICS

# What the usual rule says, on one page or another.
USUAL = {
    "round": "spades, hearts|one action|its action|the action|may hold",
    "rolling": "highest die wins|player’s highest|are equal|Equal highest|Chance to hit",
    "moving": "falls short|To run|walk away|pass through",
    "attacking": "close attack reaches|a melee|close fight|line of sight",
    "cover": "has cover",
    "damage": "Cross off a box|defender.s wins|damage scale",
    "luck": "luck cards? for|Spend one (of your|to)",
    "winning": "(larger|greater) share|lead under",
}


def crews_under(ruleset, **choices):
    rules = write("house.yaml", f"kind: ruleset\n{ruleset}")
    return tuple(cardgen.load_crew(each, rules=rules, **choices) for each in GOTHIC[:2])


def said(page):
    return " ".join(" ".join(lines(page)).split())


def test_every_topic_is_tried():
    assert tuple(USUAL) == TOPICS


@pytest.mark.parametrize("topic", TOPICS)
def test_a_note_stands_in_place_of_its_topic_on_every_page(topic):
    def pages_under(ruleset):
        crews = crews_under(ruleset)
        game = GamePack(crews, only=["aid"]).game
        set_up = briefing(game).blocks[0].right
        others = " ".join(lines(briefing(game)._replace(blocks=set_up))) + said(
            play_sheet(crews[0])
        )
        return said(aid(game)), said(reference(crews[0])), others

    usual = pages_under("name: Usual")
    assert re.search(USUAL[topic], usual[1]) and re.search(USUAL[topic], usual[0] + usual[2])
    changed = pages_under(f"notes: [{{title: Mine, text: Do it **so**., replaces: {topic}}}]")
    assert [each.count("House rule: Mine. Do it so.") for each in changed[:2]] == [1, 1]
    assert re.findall(USUAL[topic], " ".join(changed)) == []
    assert "override" not in " ".join(changed)


def test_any_other_note_comes_first_and_overrides_the_rest():
    crews = crews_under("notes: [{title: Fog, text: Nobody sees past 12 inches.}]")
    for page in (aid(GamePack(crews, only=["aid"]).game), reference(crews[0])):
        heading, note = lines(page._replace(blocks=page.blocks[:2]))
        assert "override the rest" in heading and note == "Fog. Nobody sees past 12 inches."


def test_a_ruling_that_is_played_is_printed_beside_a_note_on_its_topic():
    notes = ", ".join(f"{{title: {n}, text: So., replaces: {n}}}" for n in ("round", "moving"))
    crews = crews_under(f"actions: 2\nengagement: true\nnotes: [{notes}]")
    for page in (aid(GamePack(crews, only=["aid"]).game), reference(crews[0])):
        assert "up to 2 actions" in said(page) and "is engaged" in said(page)


def test_the_phone_has_the_note_and_not_the_usual_rule():
    crews = crews_under("notes: [{title: Mine, text: Stroll <b>., replaces: moving}]")
    page = GamePack(crews, only=["aid"]).html.decode()
    rules = page[page.index('<section id="rules"') : page.index("</main>")]
    assert "House rule: Mine." in rules and "Stroll &lt;b&gt;." in rules
    assert "falls short" not in rules


@pytest.mark.parametrize(
    ("line", "gone", "there"),
    [
        ("actions: 2", "one action", "up to 2 actions"),
        ("engagement: true", "walk away", "free close attack"),
        ("cover: 2", "one more die", "2 more dice"),
        ("cover: 0", "one more die", "no cover"),
    ],
)
def test_the_reference_follows_the_rules_of_the_turn(line, gone, there):
    usual, changed = (said(reference(crews_under(each)[0])) for each in ("name: Usual", line))
    assert gone in usual and there not in usual
    assert there in changed and gone not in changed


def test_a_template_that_knows_nothing_of_them_is_overridden_only_if_they_are_changed():
    write("old.j2", "One action, with {{ cover_dice }} for cover. Move as you like.")
    theme = write("old.yaml", "reference: old.j2")
    assert "engaged" not in said(reference(crews_under("name: Usual", theme=theme)[0]))
    note = "notes: [{title: Mine, text: Stroll., replaces: moving}]"
    crew, _ = crews_under(f"actions: 2\nengagement: true\ncover: 2\n{note}", theme=theme)
    sheet = said(reference(crew))
    assert sheet.startswith("House rules that override the rest Mine. Stroll.")
    assert "up to 2 actions" in sheet and "is engaged" in sheet
    assert "that cover adds" not in sheet and "Say where" not in sheet


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("actions: 0", "out-of-range"),
        ("actions: 4", "out-of-range"),
        ("cover: 4", "out-of-range"),
        ("engagement: 2", "bad-choice"),
        ("notes: [{title: A, text: B, replaces: movement}]", "bad-choice"),
    ],
)
def test_a_bad_value_is_an_error_at_its_line(line, code):
    (found,) = cardgen.check(write("house.yaml", f"kind: ruleset\n{line}\n"))
    assert (found.line, found.code) == (2, code)


def test_forecasts_and_playtests_list_a_replacing_note_as_unplayed(cli):
    crews_under("notes: [{title: Stroll, text: So., replaces: moving}]")
    for command in ("matchup", "playtest"):
        told = cli(command, *GOTHIC[:2], "--rules", "house.yaml", "--games", 4)
        assert "Stroll" in told.stdout


def test_a_matchup_says_that_its_duels_leave_out_extra_actions():
    for line, is_said in (("actions: 2", True), ("name: Usual", False)):
        summary = cardgen.matchup(*crews_under(line), games=2).summary
        assert any("one attack a round" in each for each in summary) == is_said
