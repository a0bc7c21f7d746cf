"""A game's briefing and aid: what they say, and that each is one readable page."""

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


@pytest.mark.parametrize("crews", list(combinations(EXAMPLES, 2)))
def test_the_printed_aid_is_at_most_450_words_of_large_type(crews):
    planned = game(tuple(map(example, crews)), "lamplighters")
    maker = composer(planned.crews[0])
    section = Section("", maker.pages(aid(planned)))
    (page,) = pages(write_pdf([section], "", maker.picture_cache([])))
    assert 300 < len(page.extract_words(x_tolerance=1.5)) <= 450
    assert min(each["size"] for each in page.chars) >= 10.5 - 0.01


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("theme", ["gothic", "comic", "large-print"])
def test_each_is_one_sound_page(theme, paper):
    wanted = [(aid, game(theme=theme, damage="scale"))]
    wanted += [(briefing, game(None, name, theme)) for name in (None, *scenario_names())]
    for make, planned in wanted:
        (frame,) = frames(make, planned, paper=paper)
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
        ({"tie": "surplus"}, "scores 1 win", "here, 2"),
        ({"tie": "none"}, "scores 1 win", "It is a draw"),
        ({"test": "meet"}, "each die above 7", "7 or more"),
        ({"movement": "sum"}, "highest die", "the sum"),
        ({"stacking": "worst"}, "no die counts", "ignore only even"),
        ({"damage": "scale"}, "Cross off boxes", "marker"),
        ({"run": False}, "add two rolls", ""),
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
    for rule in ("Stunned", "Poisoned", "Slowed", "Blast", "Cover", "swarms", "Beat", "mental"):
        assert rule in rich
        assert rule not in bare
    assert "Staggered." in bare
    assert not any(each in rich for each in ("Burning", "Heals", "Flyers", "†", "cost"))


def test_the_aid_has_the_house_rules():
    notes = (Note("Fog", "Nobody sees past 12 inches."),)
    assert "FOG Nobody sees past 12 inches." in words(aid, game(plain(), notes=notes))


def test_every_effect_that_a_card_leaves_unexplained_has_a_line():
    labels = example(CHOIR).theme.labels
    without = {each.key for each in EFFECTS if f"aid_{each.key}" not in labels}
    assert without == {"against", "inflicts", "pull"}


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
