"""A game's briefing and aid: what they say, and that each is easy to read."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from measuring import assert_sound, composer, text_boxes
from support import CREWS, EXAMPLES, load, pages

import cardgen
from cardgen.analysis.forecast import Forecast
from cardgen.diagnostics import Report
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.pages.aid import aid
from cardgen.pieces.pages.briefing import briefing
from cardgen.render.pdf import Section, write_pdf
from cardgen.rules.effects import EFFECTS
from cardgen.rules.ruleset import Note

CHOIR, FAIR = CREWS / "drowned-choir.yaml", CREWS / "gallowglass-fair.yaml"
PLAIN = """name: Watch
models:
  - name: Constable
    count: {count}
    body: 6
    mind: 6
    move: 2d8
    defence: {{physical: 2d8, mental: 2d8}}
    attacks: [{{name: Club, pool: 3d8}}]
"""
EVERY_KIND = """  - name: Witch
    body: 6
    mind: 8
    move: 2d8
    defence: {physical: 2d8, mental: 3d10}
    attacks: [{name: Hex, pool: 3d8, range: 12, type: mental}, {name: Gun, pool: 2d8x2, range: 8}]
  - name: Mob
    minions: 5
    move: d6
    defence: {physical: d6, mental: d6}
    attacks: [{name: Club, pool: d8}]
"""


@cache
def example(path, theme=None):
    return cardgen.load_crew(path, theme=theme)


def plain(count=7):
    return (load(PLAIN.format(count=count)),) * 2


def game(crews=None, scenario=None, theme=None, **switches):
    crews = crews or (example(CHOIR, theme), example(FAIR, theme))
    rules = replace(crews[0].rules, **switches)
    scenario = scenario and load_scenario(scenario, rules, Report())
    rules = scenario.applied_to(rules) if scenario else rules
    colours = tuple(crew.accent for crew in crews)
    return PlannedGame(crews, rules, scenario, colours, Forecast(0.6, 0.1, 0.3, 0.01, 100, 1))


def frames(make, planned, **options):
    return [page.frame for page in composer(planned.crews[0], **options).pages(make(planned))]


def words(make, planned, **options):
    boxes = (box for frame in frames(make, planned, **options) for box in text_boxes(frame))
    return " ".join(" ".join(box[5] for box in boxes).split())


def printed_aid(planned, **options):
    maker = composer(planned.crews[0], **options)
    section = Section("", maker.pages(aid(planned)))
    printed = pages(write_pdf([section], "", maker.picture_cache([])))
    assert min(each["size"] for page in printed for each in page.chars) >= 10.5 - 0.01
    return printed


@pytest.mark.parametrize("crews", list(combinations(EXAMPLES, 2)))
def test_the_aid_for_any_example_crews_is_at_most_two_pages_of_large_type(crews):
    planned = game(tuple(map(example, crews)), "lamplighters", actions=2, engagement=True)
    assert len(printed_aid(planned, paper="letter")) <= 2


@pytest.mark.parametrize("switches", [{}, {"damage": "scale"}, {"actions": 2, "engagement": True}])
def test_the_aid_for_plain_crews_of_every_kind_is_one_page(switches):
    crews = (load(PLAIN.format(count=1) + EVERY_KIND),) * 2
    assert len(printed_aid(game(crews, "lamplighters", **switches), paper="letter")) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("theme", ["gothic", "comic", "large-print"])
def test_the_pages_are_sound_and_the_briefing_is_one(theme, paper):
    for frame in frames(aid, game(theme=theme, damage="scale"), paper=paper):
        assert_sound(frame)
    for name in (None, *scenario_names()):
        (frame,) = frames(briefing, game(None, name, theme), paper=paper)
        assert_sound(frame)


def test_twelve_a_side_fit_on_one_page():
    assert len(frames(briefing, game(plain(12), "lamplighters"), paper="letter")) == 1


@pytest.mark.parametrize("paper", ["a4", "120x170mm"])
def test_huge_crews_run_on_with_every_model(paper):
    planned = game(plain(60), "cold-boilers")
    laid_out = frames(briefing, planned, paper=paper)
    assert len(laid_out) > 1
    for frame in laid_out:
        assert_sound(frame)
    names = [box[5] for frame in laid_out for box in text_boxes(frame)]
    assert all(names.count(f"Constable {number}") == 2 for number in range(1, 61))


@pytest.mark.parametrize(
    ("switch", "usual", "changed"),
    [
        ({"tie": "surplus"}, "scores 1 win", "here makes 2"),
        ({"tie": "none"}, "scores 1 win", "whoever has more of them"),
        ({"test": "meet"}, "Each die above that", "7 or more"),
        ({"movement": "sum"}, "as its highest die", "the sum"),
        ({"stacking": "worst"}, "no dice that count", "only the even ones"),
        ({"damage": "scale"}, "Cross off a box", "marker"),
        ({"run": False}, "add the two distances", ""),
        ({"actions": 2}, "one action", "up to 2 actions"),
        ({"actions": 3}, "loses its action", "loses an action"),
        ({"engagement": True}, "may walk away", "free attack"),
        ({"engagement": True}, "from, or into, a close", "cannot make a ranged attack"),
        ({"cover": 2}, "1 more die", "2 more dice"),
        ({"cover": 0}, "has cover", ""),
        ({"luck_cards": 0}, "LUCK", ""),
    ],
)
def test_the_aid_follows_each_switch(switch, usual, changed):
    before, after = words(aid, game()), words(aid, game(**switch))
    assert usual in before
    assert usual not in after
    assert not changed or (changed in after and changed not in before)


def test_the_aid_holds_only_what_these_crews_can_cause():
    rich, bare = words(aid, game()), words(aid, game(plain()))
    for rule in ("Stunned", "Poisoned", "Slowed", "Blast", "cover", "swarm", "Beat", "mental"):
        assert rule in rich
        assert rule not in bare
    assert "Staggered." in bare
    assert not any(each in rich for each in ("Burning", "Heals", "flies", "engaged", "†", "Points"))


def with_abilities(names):
    return (load(f"{PLAIN.format(count=1)}    abilities: [{names}]\n"),) * 2


def test_the_aid_says_what_armour_does_not_stop():
    said = words(aid, game(with_abilities("Armour 1, Volatile 1, Barbed 1")))
    assert "not stop the damage from Barbed, Burning or the burst of Volatile." in said
    assert "not stop the damage" not in words(aid, game(with_abilities("Armour 1")))


def test_a_swift_model_is_not_told_that_it_has_only_one_action_to_lose():
    said = words(aid, game(with_abilities("Swift")))
    assert "A model with Swift takes more" in said and "loses its action" not in said


def test_the_aid_says_how_a_team_stands_but_not_for_a_swarm():
    team = PLAIN.format(count=1) + EVERY_KIND.replace("range: 8", "range: 8, blast: 2")
    said, of_a_swarm = (
        words(aid, game((load(each),) * 2)) for each in (team, team.replace("minions", "swarm"))
    )
    for phrase in ('within 2" of another', "nearest figure", "owner chooses", "only once"):
        assert phrase in said and phrase not in of_a_swarm


def test_every_effect_has_a_line():
    labels = example(CHOIR).theme.labels
    without = {each.key for each in EFFECTS if f"aid_{each.key}" not in labels}
    assert without == {"pull"}


def test_a_game_can_be_set_up_and_scored_from_the_briefing():
    said = words(briefing, game(scenario="lamplighters"))
    for phrase in (
        'The Gallowglass Fair · 5 rounds · 36" table',
        'within 3" of it',
        "each full 25%",
        "Precentor Ysolde Marrow 212 38%",
        "Weed-Wife 2 126 11%",
        "Font Eel Summoned – –",
        "60% of games go to The Drowned Choir, 30% to The Gallowglass Fair; 10% are drawn",
        "7 d10",  # six fleas in cover
        "6 d6",  # and their minds, which have none
        "any pack of cards",
    ):
        assert phrase in said
    assert "Down" not in said


def test_the_briefing_follows_the_rules():
    said = words(briefing, game(winning="points", table=48, gap=30, rounds=3, luck_cards=2))
    for phrase in ('3 rounds · 48" table', 'within 9"', "2 luck", "greater worth", "Marrow 424"):
        assert phrase in said
    assert "draw." not in said


@pytest.mark.parametrize(
    ("scenario", "worth"), [(None, "counts as 5% of"), ("curfew", "Add its points")]
)
def test_the_briefing_explains_secret_goals_only_if_they_are_in_the_pack(cli, scenario, worth):
    flags = ["--only", "briefing", "--games", 1, *(["--scenario", scenario] if scenario else [])]
    for more in ([], ["--with", "goals"]):
        (pdf, _) = cli("game", CHOIR, FAIR, *flags, *more, "--format", "json").json["written"]
        first, *_ = pages(pdf)
        said = " ".join(first.extract_text().split())
        assert ("draws two goal cards" in said, worth in said) == (bool(more),) * 2


def test_a_note_that_is_longer_than_a_column_is_printed_whole():
    text = " ".join(f"word{number}" for number in range(900))
    assert text in words(aid, game(plain(), notes=(Note("Long", text),)))
