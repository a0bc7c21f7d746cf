"""`cardgen game`: one pack for two crews."""

import re
from pathlib import Path

import pytest
from support import CREW, CREWS, builder, changed, crew_of, pages, text_of, write

import cardgen
from cardgen.api.starters import scenario_names
from cardgen.colours import are_alike, parse_colour
from cardgen.pieces.sides import side_colours
from cardgen.rules.causes import conditions_caused

DAY = changed(changed(CREW, "Night", "Day"), "Mop", "Torch")
BURNS = f"{DAY}        inflicts: Burning\n"


@pytest.fixture(autouse=True)
def two_crews():
    write("night.yaml", CREW)
    write("day.yaml", DAY)


@pytest.fixture
def game(cli):
    def run(*arguments, crews=("night.yaml", "day.yaml"), games=("--games", 4)):
        written = cli("game", *crews, *arguments, *games, "--format", "json").json["written"]
        return Path(written[0]).read_bytes() if written[0].endswith(".pdf") else b""

    return run


def test_the_command_says_what_it_wrote_and_changed(cli):
    result = cli("game", "night.yaml", "day.yaml", "-o", "out", "--format", "json")
    written = [str(Path(f"out/night-v-day-game.{kind}")) for kind in ("pdf", "html")]
    fields = {"written": written, "crews": ["night.yaml", "day.yaml"], "left_out": []}
    assert result.json == fields | {"scenario": None, "shared": None, "diagnostics": []}
    assert len(pages(written[0])) == 3  # The tokens share the sheet of cards.


def test_a_random_scenario_is_a_stock_one(cli):
    asked = "game", "night.yaml", "day.yaml", "--only", "tokens", "--format", "json"
    drawn = {cli(*asked, "--scenario", "random").json["scenario"] for _ in range(12)}
    assert len(drawn) > 1
    assert {name.lower().replace(" ", "-") for name in drawn} <= set(scenario_names())


def test_six_sheets_are_enough(game):
    for name in ("night.yaml", "day.yaml"):
        write(name, f"{Path(name).read_text()}    count: 7\n")
    examples = CREWS / "drowned-choir.yaml", CREWS / "gallowglass-fair.yaml"
    for crews in (("night.yaml", "day.yaml"), examples):
        assert len(pages(game("--scenario", "lamplighters", crews=crews))) <= 6


def test_damage_cards_come_only_under_the_scale(game):
    card = "Steps"
    assert card not in text_of(game())
    write("scale.yaml", "kind: ruleset\ndamage: scale\n")
    assert text_of(game("--rules", "scale.yaml")).count(card) == 2


def test_a_shared_part_is_printed_once(game):
    alone = cardgen.build("night.yaml", parts="initiative,goals,reference").pdf
    both = game("--only", "initiative", "--with", "goals,reference")
    assert text_of(both) == text_of(alone)


def test_tokens_are_for_what_either_crew_can_cause(game):
    write("day.yaml", BURNS)
    printed = text_of(game("--only", "tokens"))
    assert printed.count("Staggered") == 2 and "Burning" in printed
    assert "Stunned" not in printed and "Entangled" not in printed


@pytest.mark.parametrize(
    ("keys", "caused"),
    [
        ("immune: Burning", []),
        ("specials: {name: Salve, pool: 2d6, cures: Burning, text: Ends Burning.}", []),
        ("specials: {name: Cheer, pool: 2d6, grants: Inspired}", ["Inspired"]),
        ("specials: {name: Net, pool: 2d6, text: The target is Entangled.}", ["Entangled"]),
        ("attacks: {name: A, pool: 2d6, triggers: [{name: T, inflicts: Stunned}]}", ["Stunned"]),
        ("abilities: Terrifying", ["Afraid"]),
    ],
)
def test_what_can_be_caused(keys, caused):
    crew = crew_of(keys)
    assert [each.name for each in conditions_caused([crew], crew.rules)] == ["Staggered", *caused]


def test_different_rules_are_an_error_until_one_is_chosen(cli):
    write("house.yaml", "kind: ruleset\nname: Our House\ndamage: scale\n")
    write("day.yaml", f"rules: house.yaml\n{DAY}")
    told = cli("game", "night.yaml", "day.yaml", code=1).stderr
    assert "Our House" in told and "Faux-Malifaux" in told and "--rules" in told
    assert not Path("output").exists()
    cli("game", "night.yaml", "day.yaml", "--rules", "house.yaml", "--only", "stats")


def test_a_collection_is_refused(cli):
    assert "is a collection" in cli("game", "night.yaml", CREWS / "shelf.csv", code=1).stderr


@pytest.mark.parametrize("name", ["maroon", "navy", "black", "white", "#1c5a9e", "green", "gold"])
def test_alike_colours_are_parted(name):
    colour = parse_colour(name)
    first, second = side_colours(colour, colour.darker(0.1))
    assert first == colour and not are_alike(first, second)


def test_cards_keep_their_codes_and_reprint_knows_them(game, cli):
    printed = text_of(game("--only", "stats"))
    for name in ("night.yaml", "day.yaml"):
        own = text_of(cardgen.build(name, parts="stats").pdf)
        (code,) = re.findall(r"\b[3479CDFHJKNPRTX]{4}\b", own)
        assert code in printed
    write("day.yaml", changed(DAY, "3d10", "3d12"))
    changes = cli("reprint", "night.yaml", "day.yaml", "--format", "json").json["changes"]
    assert [(each["file"], each["old_code"]) for each in changes] == [("day.yaml", code)]


def test_the_next_game_needs_only_what_is_new(game):
    game("--with", "goals")
    assert len(pages(game("--new-only", "--with", "goals"))) == 1
    write("day.yaml", BURNS)
    printed = text_of(game("--new-only", "--only", "stats,tokens"))
    assert "Torch" in printed and "Burning 1" in printed
    assert "Mop" not in printed and "Hold" not in printed
    assert game("--new-only", "--only", "stats,tokens") == b""


def test_tokens_that_are_written_out_again_count_once(game):
    game("--only", "tokens")
    game("--only", "tokens")
    write("day.yaml", f"{DAY}    count: 2\n")
    assert text_of(game("--new-only", "--only", "tokens")).count("Staggered") == 1


def test_the_pack_lasts_as_long_as_its_scenario(game):
    write("short.yaml", "kind: scenario\nname: Short\nrounds: 3\nscoring: [{for: out}]")
    printed = text_of(game("--scenario", "short.yaml", "--only", "briefing,aid"))
    assert "3 rounds" in printed and "5 rounds" not in printed


def test_what_a_build_printed_is_not_new(game, cli):
    cli("build", "day.yaml", "--only", "stats,goals,tokens")
    printed = game("--new-only", "--only", "stats,goals,tokens")
    assert len(pages(printed)) == 1
    assert "Mop" in text_of(printed) and "Torch" not in text_of(printed)


def test_a_copy_needs_a_second_set_of_cards_once(game):
    asked, mirror = ("--only", "stats", "--new-only"), ["night.yaml"] * 2
    game(*asked)
    assert text_of(game(*asked, crews=mirror)).count("Night Shift") == 1
    assert game(*asked, crews=mirror) == b""


def test_a_crews_own_tokens_are_reprinted_when_it_can_cause_more(cli):
    cli("build", "night.yaml", "--only", "tokens")
    write("night.yaml", f"{CREW}        inflicts: Stunned\n")
    (change,) = cli("reprint", "night.yaml", "--format", "json").json["changes"]
    assert change["details"] == ["gains Stunned ×6"]


def test_the_builder_prints_the_same_bytes(game):
    client = builder(port=8650)
    asked = {"file": "day.yaml", "text": DAY, "rival": "night.yaml", "side": "second"}
    asked |= {"scenario": "lamplighters", "print": {"paper": "letter", "theme": "comic"}}
    response = client.post("/api/game", base_url="http://127.0.0.1:8650", json=asked)
    assert game("--new-only", "--only", "stats") == b""
    same = game("--scenario", "lamplighters", "--paper", "letter", "--theme", "comic", games=())
    assert response.data == same
    page = client.post("/api/game-page", base_url="http://127.0.0.1:8650", json=asked)
    assert page.data == Path("output/night-v-day-game.html").read_bytes()


@pytest.mark.parametrize(
    ("scoring", "said"),
    [
        ("{text: Score if you sing.}", "None of the scenario's scoring was played"),
        ("{for: leader}", "Day Shift has no leader"),
        ("{for: working, difficulty: 11}", "No model of Day Shift can pass the test"),
    ],
)
def test_a_game_gives_every_caveat_that_a_matchup_does(cli, scoring, said):
    well = "objectives: [{name: Well, at: [50%, 50%]}]"
    write("odd.yaml", f"kind: scenario\nname: Odd\n{well}\nscoring: [{scoring}]")
    worded = "notes: [{title: Mud, text: Move less.}]\nconditions: {Staggered: {text: It sways.}}"
    write("house.yaml", f"kind: ruleset\nrounds: 2\n{worded}")
    call = "night.yaml", "day.yaml", "--scenario", "odd.yaml", "--rules", "house.yaml"
    call += "--games", 4, "--terrain", "dense"
    result = cli("matchup", *call, "--format", "json").json
    forecast, _, *caveats = result["summary"]
    caveats.append(forecast.partition(". ")[2])
    assert all(
        each in " ".join(caveats) for each in (said, "2 rules of the ruleset", "dense terrain")
    )
    told = cli("game", *call, "--only", "briefing").stdout
    printed = text_of("output/night-v-day-game.pdf")
    for each in caveats:
        assert each in told and each in printed
    page = Path("output/night-v-day-game.html").read_text("utf-8")
    assert "about 7 tall and 7 low" in printed and "Lay about 7 tall and 7 low terrain" in page
    assert result["unplayed"] and all(each["rule"] in told for each in result["unplayed"])


@pytest.mark.parametrize(
    "call",
    [
        "playtest night.yaml day.yaml --games 2",
        "matchup night.yaml day.yaml day.yaml --games 2",
        "pick night.yaml --budget 100 --top 1 --against day.yaml",
    ],
)
@pytest.mark.parametrize(
    ("scoring", "said"), [("text: Sing.", "None of the scen"), ("for: leader", "has no leader")]
)
def test_every_other_forecast_says_what_could_not_score(cli, call, scoring, said):
    write("odd.yaml", f"kind: scenario\nscoring: [{{{scoring}}}]")
    assert said in cli(*call.split(), "--scenario", "odd.yaml").stdout


def test_a_briefing_plays_as_many_games_as_its_rounded_forecast_needs(cli):
    def forecast(*arguments):
        told = cli("game", "night.yaml", *arguments, "--only", "briefing").stdout
        shares = [int(each) for each in re.findall(r"about (\d+)%", told)]
        assert f"about {shares[0]}% of games" in text_of(told.split()[-3]) and sum(shares) == 100
        margin, games = re.search(r"within ([\d.]+)%.* from ([\d,]+) simulated", told).groups()
        return [each % 5 for each in shares], float(margin), games

    write("mob.yaml", f"{DAY}    count: 6\n")
    assert forecast("day.yaml") == ([0, 0, 0], pytest.approx(5, abs=0.1), "380")
    assert forecast("mob.yaml") == ([0, 0, 0], pytest.approx(3, abs=1), "100")
    assert any(forecast("day.yaml", "--games", 1600)[0])
    write("night.yaml", f"{CREW}    count: 25\n")
    assert forecast("night.yaml", "--rules", write("r.yaml", "rounds: 1"))[2] == "200"


@pytest.mark.parametrize(
    "call",
    [
        "game night.yaml day.yaml",
        "matchup night.yaml day.yaml",
        "playtest night.yaml day.yaml",
        "playtest night.yaml --budget 200",
    ],
)
@pytest.mark.parametrize(("flag", "kind"), [("--rules", "ruleset"), ("--scenario", "scenario")])
def test_a_game_of_too_many_rounds_still_opens_but_is_not_simulated(cli, call, flag, kind):
    scoring = "scoring: [{for: out}]" * (kind == "scenario")
    write("long.yaml", f"kind: {kind}\nrounds: 101\n{scoring}")
    assert "long.yaml:2:9: warning[too-many-rounds]" in cli("check", "long.yaml").stderr
    refused = cli(*call.split(), flag, "long.yaml", code=1).stderr
    assert "long.yaml:2:9: error[too-many-rounds]" in refused
    write("long.yaml", f"kind: {kind}\nrounds: 100\n{scoring}")
    cli(*call.split(), flag, "long.yaml", "--games", 1)


def test_a_briefing_says_why_it_has_no_forecast(cli):
    write("day.yaml", f"{DAY}    count: 60\n")
    cli("game", "night.yaml", "day.yaml", "--only", "briefing")
    assert "more than one initiative deck" in text_of("output/night-v-day-game.pdf")
