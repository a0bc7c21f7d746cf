"""Reading a campaign's file, and what its mistakes stop."""

import json
from pathlib import Path

import pytest
import yaml
from season import FEN, HEAD, WINTER, game, marks, season
from support import CREW, changed, write

import cardgen
from cardgen.api.campaigns import load_campaign, standings_of


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        ("2026-01-09", "9/1/2026", 5, "bad-date"),
        ("2026-01-09", "2026-13-45", 5, "bad-date"),
        ("55%", "155%", 7, "bad-number"),
        ("score: 5", "score: 5-3", 9, "bad-number"),
        ("score: 3, ", "", 10, "missing-key"),
        ("score: 3", "score: 3, won: true", 10, "conflicting-keys"),
        ("excise.yaml", "./fen.yaml", 10, "conflicting-keys"),
        ("      - {crew: excise", "  - sides:\n      - {crew: excise", 8, "out-of-range"),
        ("Limping", "Limpng", 9, "unknown-ability"),
        ("gains: {Peat", "gain: {Peat", 9, "unknown-key"),
        ("gains: {Captain Sluice: Evasive}", "gains: [Evasive]", 10, "wrong-type"),
        ("Weed-Wife 2: Ferocious", "Peat Hulk: Ferocious", 9, "repeated-key"),
        ("games:", "scars: [Limping]\ngames:", 4, "out-of-range"),
        ("games:", "advances: [Armour, Wings]\ngames:", 4, "unknown-ability"),
        ("    scenario", "   scenario", 6, "yaml-indent"),
    ],
)
def test_a_mistake_names_its_line_to_the_crew_and_to_check(old, new, line, code):
    season(changed(WINTER, old, new))
    for file in ("fen.yaml", "winter.yaml"):
        first = next(each for each in cardgen.check(file) if each.severity == "error")
        assert (first.file, first.line, first.code) == ("winter.yaml", line, code)


def test_a_mistake_stops_only_the_crews_that_name_the_campaign(cli):
    season(changed(WINTER, "score: 5", "score: five"), folder="club")
    write("club/other.yaml", CREW)
    result = cli("build", "club", "--only", "stats", "--format", "json", code=1).json
    assert result["written"] == ["output/other.pdf"]
    assert [(n["file"], n["line"]) for n in result["diagnostics"]] == [("club/winter.yaml", 9)]


@pytest.mark.parametrize(
    ("name", "code"), [("spring.yaml", "missing-file"), ("excise.yaml", "wrong-kind")]
)
def test_naming_what_is_no_campaign_is_the_crews_mistake(name, code):
    season(fen=changed(FEN, "winter.yaml", name))
    assert [(n.file, n.line, n.code) for n in cardgen.check("fen.yaml")] == [("fen.yaml", 2, code)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2026-01-09", "2026/1/9"),
        ("2026-01-09", "'2026–01–09'"),
        ("2026-01-09", "9th January 2026"),
        ("2026-01-09", "Jan 9, 2026"),
        ("2026-01-09", "2026-01-09T19:30:00"),
        ("55%", "0.55"),
        ("55%", "55"),
        ("55%", "55,0 %"),
        ("kind: campaign\n", ""),
        ("out: [Peat Hulk]", "Out: Peat Hulk"),
        ("fen.yaml", ".\\fen.yaml"),
        ("\n", "\r\n"),
    ],
)
def test_other_ways_of_typing_it_mean_the_same(old, new):
    season()
    clean = load_campaign(Path("winter.yaml")).campaign.games
    season(WINTER.replace(old, new))
    assert load_campaign(Path("winter.yaml")).campaign.games == clean
    assert cardgen.check("winter.yaml") == ()


def test_paths_are_relative_to_the_campaign_and_json_will_do():
    write("crews/fen.yaml", changed(FEN, "winter.yaml", "../seasons/winter.json"))
    text = WINTER.replace("crew: ", "crew: ../crews/")
    write("seasons/winter.json", json.dumps(yaml.safe_load(text), default=str))
    assert marks("crews/fen.yaml") == {"Peat Hulk": ["Limping"], "Weed-Wife 2": ["Ferocious"]}


def test_a_win_is_three_points_a_draw_one_and_level_crews_share_a_place():
    level = game(scores=(2, 2))
    season(HEAD + game() + level + game(excise="won: true", scores=(4, 4)))
    rows = standings_of(load_campaign(Path("winter.yaml")))
    assert [tuple(each.values()) for each in rows] == [
        (name, 1, 3, 1, 1, 1, 4) for name in ("The Fen", "The Excise")
    ]
    season(HEAD + game(scores=(9, 10)) + level)
    rows = standings_of(load_campaign(Path("winter.yaml")))
    assert [(n["rank"], n["crew"], n["points"]) for n in rows] == [
        (1, "The Excise", 4),
        (2, "The Fen", 1),
    ]
