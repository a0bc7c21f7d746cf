"""`cardgen record`, by flags and by answers."""

import json
import os
import subprocess
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from season import BOTH, EXCISE, FEN, FIRST, HEAD, WINTER, game, games, marks, season
from support import changed, command, text_of, write

from cardgen import CardgenError
from cardgen.api import recording
from cardgen.api.campaigns import load_campaign
from cardgen.cli import cardgen as commands
from cardgen.rules.initiative import DECK

RECORD = "record", *BOTH, "--score"
TODAY = date.today()


@pytest.fixture(autouse=True)
def few_games(one_core, monkeypatch):
    monkeypatch.setattr("cardgen.analysis.forecast._FEWEST_ROUGH_GAMES", 10)
    monkeypatch.setattr("cardgen.analysis.forecast._MOST_ROUGH_WORK", 1)
    season()


@pytest.fixture
def answering(monkeypatch):
    monkeypatch.setattr("cardgen.cli.recording.is_at_a_terminal", lambda: True)

    def run(answers, *flags, code=0):
        typed = "".join(f"{each}\n" for each in answers)
        result = CliRunner().invoke(commands, ["record", *BOTH, *flags], typed)
        assert result.exit_code == code, result.output
        return result.output

    return run


def test_flags_add_a_game_and_leave_every_other_byte(cli):
    old = write("winter.yaml", (WINTER + "# The end\n").replace("\n", "\r\n")).read_bytes()
    flags = "--out", "tide waiter", "--gains", "Tide Waiter: stiff arm, armour 2"
    flags += "--loses", "Peat Hulk: limping", "--scenario", "The Tin Crown"
    result = cli(*RECORD, "2–4", *flags, "--format", "json").json
    assert result["written"] == ["winter.yaml"]
    assert result["standings"][0] == {
        "crew": "The Fen",
        "played": 2,
        "won": 1,
        "drawn": 0,
        "lost": 1,
        "points": 3,
    }
    new = Path("winter.yaml").read_bytes()
    assert new.startswith(old.removesuffix(b"# The end\r\n")) and new.endswith(b"# The end\r\n")
    assert new.count(b"\n") == new.count(b"\r\n")
    added = games()[1]
    assert (added["date"], added["scenario"]) == (str(TODAY), "the-tin-crown")
    assert marks() == {"Weed-Wife 2": ["Ferocious"]}
    assert marks("excise.yaml")["Tide Waiter"] == ["Stiff Arm", "Armour 2"]


def test_the_forecast_is_the_first_sides_from_before_the_game(cli):
    forecast = cli("matchup", *BOTH[::-1], "--games", 10, "--format", "json").json["forecast"]
    cli("record", *BOTH[::-1], "--score", "9-0", "--gains", "Tide Waiter: Swift 9, Armour 9")
    assert games()[1]["forecast"] == f"{round(100 * forecast['win'] + 50 * forecast['draw'])}%"
    assert forecast["win"] < 0.5
    write("excise.yaml", EXCISE + "rules: supers\n")
    write("fen.yaml", FEN + "rules: scale.yaml\n")
    write("scale.yaml", "kind: ruleset\ndamage: scale\n")
    cli(*RECORD, "1-0")
    assert "forecast" not in games()[2]


def test_a_scenario_may_be_a_file_or_any_name(cli):
    write("own/bridge.yaml", "kind: scenario\nname: The Bridge\nscoring: [{for: out}]\n")
    for name in ("own/bridge.yaml", "Pub brawl"):
        cli(*RECORD, "1-0", "--scenario", name)
        assert games()[-1]["scenario"] == name
    assert ["forecast" in each for each in games()[1:]] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "kind: campaign",
        "kind: campaign\ngames:\n",
        "kind: campaign\ngames: []  # none yet\nadvances: [Ward]\n",
        "kind: campaign\ngames:\n-\n" + game().lstrip() + "-\n",
        "kind: campaign\ngames:\n  " + game().lstrip(" -"),
        "{kind: campaign, games: [{" + game().lstrip(" -") + "}]}",
    ],
)
def test_any_shape_of_list_takes_a_game(cli, text):
    season(text)
    before = load_campaign(Path("winter.yaml")).campaign.games
    cli(*RECORD, "5-3", "--gains", "Eels: Ward")
    *kept, added = load_campaign(Path("winter.yaml")).campaign.games
    assert tuple(kept) == before and added.sides[0].score == 5
    assert marks() == {"Eels": ["Ward"]}


def test_a_json_campaign_stays_json(cli):
    season(fen=FEN.replace(".yaml", ".json"), excise=EXCISE.replace(".yaml", ".json"))
    write("winter.json", json.dumps(yaml.safe_load(WINTER), default=str))
    cli(*RECORD, "3-3", "--won", "The Excise")
    sides = json.loads(Path("winter.json").read_text())["games"][1]["sides"]
    assert sides[1] == {"crew": "excise.yaml", "score": 3, "won": True}


@pytest.mark.parametrize("name", ["No", "x-23", "A, B: #1", "{{ 7*7 }}", "Żółć's “Eel”", "007"])
def test_a_name_stays_text(cli, name):
    write("fen.yaml", changed(FEN, "name: Eels", f"name: {json.dumps(name, ensure_ascii=False)}"))
    cli(*RECORD, "1-0", "--out", name, "--gains", f"{name}: Ward")
    assert marks()[name] == ["Ward"] and games()[1]["sides"][0]["out"] == [name]
    cli("build", "winter.yaml")
    assert f"{name} gains Ward" in text_of("output/winter.pdf")


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        (["5-3", "--out", "Peat Hulck"], 1, "Did you mean 'Peat Hulk'?"),
        (["5-3", "--out", "Weed-Wife"], 1, "'Weed-Wife 1', 'Weed-Wife 2' or 'Weed-Wife 3'"),
        (["5-3", "--gains", "Eels: Armor"], 1, "Did you mean 'Armour'?"),
        (["5-3", "--gains", "Eels: Armour 500"], 1, "runs from 1 to 100"),
        (["5-3", "--gains", "Eels Armour"], 2, "Peat Hulk: Limping"),
        (["5-3", "--loses", "Eels: Limping"], 1, "has no 'Limping' to lose"),
        (["5-3", "--scenario", "lamplighter"], 1, "Did you mean 'lamplighters'?"),
        (["5-3", "--won", "excise"], 2, "only if the scores are level"),
        (["3-3", "--won", "nobody"], 2, "one of the two crews"),
        (["5"], 2, "like 5-3"),
    ],
)
def test_a_slip_is_named_and_writes_nothing(cli, flags, code, words):
    assert words in cli(*RECORD, *flags, code=code).stderr
    assert Path("winter.yaml").read_text() == WINTER


def test_crews_that_cannot_meet_and_a_missing_score(cli):
    assert "--score 5-3" in cli("record", *BOTH, code=2).stderr
    assert "itself" in cli("record", "fen.yaml", "./fen.yaml", "--score", "1-0", code=2).stderr
    write("excise.yaml", changed(EXCISE, "campaign: winter.yaml\n", ""))
    assert "'campaign: winter.yaml'" in cli(*RECORD, "1-0", code=1).stderr
    write("spring.yaml", HEAD)
    write("excise.yaml", changed(EXCISE, "winter", "spring"))
    assert "different campaigns" in cli(*RECORD, "1-0", code=1).stderr


def test_a_name_that_both_crews_have_needs_its_crew(cli):
    write("excise.yaml", changed(EXCISE, "Tide Waiter", "Eels"))
    assert "'fen/Eels' or 'excise/Eels'" in cli(*RECORD, "1-0", "--out", "Eels", code=1).stderr
    cli(*RECORD, "1-0", "--gains", "excise/Eels: Ward")
    assert "Eels" in marks("excise.yaml") and "Eels" not in marks()


def test_the_same_game_twice_is_caught_either_way_round(cli):
    cli(*RECORD, "4-1", "--out", "Eels", "--scenario", "curfew")
    for call in ((*RECORD, "4-1"), ("record", *BOTH[::-1], "--score", "1-4", "--out", "Eels")):
        assert "winter.yaml:11:5: error[recorded-already]" in cli(*call, code=1).stderr
    assert len(games()) == 2
    cli(*RECORD, "4-1", "--out", "Peat Hulk")
    cli(*RECORD, "4-1", "--again")
    for days, code in ((6, 1), (7, 0)):
        season(changed(WINTER, "2026-01-09", str(TODAY - timedelta(days))))
        cli(*RECORD, "5-3", code=code)


def test_records_made_at_once_lose_no_game():
    write("fen.yaml", changed(FEN, "count: 3", "count: 60"))  # That is too many to forecast.
    write("winter.yaml", WINTER + game() * 300)  # A long file leaves time for a race.
    running = [
        subprocess.Popen(command(*RECORD, f"{n}-9"), stdout=subprocess.DEVNULL) for n in range(4)
    ]
    assert [each.wait(120) for each in running] == [0] * 4
    assert sorted(each["sides"][0]["score"] for each in games()[301:]) == list("0123")


def test_a_write_that_fails_leaves_the_file_whole(cli, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "the disk is full" in cli(*RECORD, "1-0", code=1).stderr
    assert Path("winter.yaml").read_text() == WINTER and not list(Path().glob(".cardgen*"))


def test_a_correction_changes_only_what_differs():
    text = changed(WINTER, "    sides:", "    x-host: Ann\n    sides:") + game()
    season(text)
    campaign = load_campaign(Path("winter.yaml")).campaign
    old = campaign.games[0]
    new = replace(old, sides=(replace(old.sides[0], score=2, out=()), old.sides[1]))
    recording.record(campaign, new, None, corrects=0)
    assert Path("winter.yaml").read_text() == changed(text, "5, out: [Peat Hulk]", "2")
    with pytest.raises(CardgenError, match="changed elsewhere"):
        recording.remove_game(campaign, 0, None)
    recording.remove_game(campaign, 1, None)
    assert len(games()) == 1


def test_it_asks_for_all_that_is_not_given(answering, monkeypatch):
    cut = next(each for each in DECK if each.name == "4 of diamonds")
    monkeypatch.setattr("cardgen.api.campaigns.cut_the_deck", lambda: cut)
    told = answering(
        [
            *("two", "2 2", "excise", "curfw", "curfew"),
            *("1 2 3 5", "tide"),  # who went Out
            *("2 of spades", "", "king", "3", "3♣"),  # the cuts; the Eels need none
            *("weed", "weed-wife 3", "ripo", "2", "captain", "1"),
        ]
    )
    assert "The 2 of spades. No scar." in told  # Peat Hulk has that one.
    assert "The 4 of diamonds. Weed-Wife 1 gains Stiff Arm." in told
    fen, excise = games()[1]["sides"]
    assert fen["out"] == ["Peat Hulk", "Weed-Wife 1", "Weed-Wife 2", "Eels"]
    assert fen["gains"] == {"Weed-Wife 1": "Stiff Arm", "Weed-Wife 3": "Riposte"}
    assert fen["loses"] == {"Weed-Wife 1": "Stiff Arm"}
    assert excise["gains"] == {"Tide Waiter": "Wheezing", "Captain Sluice": "Armour"}
    assert excise["won"] == "true" and "loses" not in excise


def test_it_asks_nothing_twice_and_offers_the_scenario_that_was_printed(cli, answering):
    cli("game", *BOTH, "--scenario", "curfew", "--only", "aid")
    gains = "--gains", "Eels: Ward", "--gains", "Tide Waiter: Limping, Ward"
    told = answering(["", "none"], "--score", "5-3", "--out", "Tide Waiter", *gains)
    assert "[curfew]" in told and "Cut for" not in told and "advance" not in told
    assert games()[1]["scenario"] == "curfew" and "Limping" in marks("excise.yaml")["Tide Waiter"]


def test_a_narrow_plain_game_can_be_a_draw_and_stopping_writes_nothing(answering):
    answering(["42%-40%", "none", "y", "", "", "", ""])
    assert [each["score"] for each in games()[1]["sides"]] == ["42", "42"]
    assert "looks like game 2" in answering(["42-42", "", "", "", "", "n"], code=1)
    answering(["9-1", "none"], code=130)
    assert len(games()) == 2 and FIRST in Path("winter.yaml").read_text()
