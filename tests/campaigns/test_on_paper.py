"""The aftermath, the cards that a game changes, and the chronicle."""

import re
from datetime import date
from pathlib import Path

import pytest
from season import BOTH, EXCISE, FEN, HEAD, WINTER, game, season
from support import CREWS, changed, pages, text_of, write

import cardgen
from cardgen.analysis.hindsight import by_band, call_of, tally_of
from cardgen.rules.campaigns import STOCK_ADVANCES, PlayedGame, Side

GAME = "game", *BOTH, "--games", 1
PACK = "output/fen-v-excise-game.pdf"
SHELF = "kind: collection\nname: The Box\n" + FEN.partition("winter.yaml\n")[2].replace(
    "count: 3", "owned: 4"
)


def hiring(name, *entries):
    models = "".join(f"  - {{use: {each}}}\n" for each in entries)
    return f"name: {name}\ncampaign: winter.yaml\ncollection: shelf.yaml\nmodels:\n{models}"


def changes(cli, *files):
    found = cli("reprint", *files, "--format", "json").json["changes"]
    return {(each["part"], each["name"]): each for each in found}


def test_only_a_game_of_one_campaign_has_the_aftermath(cli):
    season("scars: [Wheezing, Limping, Volatile, Limping]\n" + WINTER)
    cli(*GAME, "--only", "briefing")
    briefing, after = (page.extract_text() for page in pages(PACK))
    assert "After the game" in after and "DICE FOR EACH PLAYER" in briefing
    text = text_of(PACK)
    assert all(
        each in after
        for each in ("Spades: Wheezing. −1 die", "Hearts: Limping", "Diamonds: Volatile")
    )
    assert "(included)" not in text
    assert all(each in after for each in (*STOCK_ADVANCES, "2 to 5", "The Long Winter"))
    assert after.count("Healed") == 2
    cli("game", "fen.yaml", "fen.yaml", "--games", 1, "--only", "briefing")
    write("excise.yaml", changed(EXCISE, "campaign: winter.yaml\n", ""))
    cli(*GAME, "--only", "briefing")
    for pack in (PACK, "output/fen-v-fen-game.pdf"):
        assert "After the game" not in text_of(pack)


def test_after_a_game_only_the_marked_cards_are_printed(cli):
    season(HEAD)
    cli(*GAME)
    season()
    changed_now = changes(cli, *BOTH)
    assert set(changed_now) == {
        ("stats", name) for name in ("Peat Hulk", "Weed-Wife 2", "Captain Sluice")
    }
    assert changed_now["stats", "Peat Hulk"]["details"] == [
        "gains the scar Limping",
        "Move 2d8 → 2d6",
    ]
    season(WINTER + game("gains: {Weed-Wife 3: [Wheezing, Riposte]}"))
    cli(*GAME, "--new-only")
    text = text_of(PACK)
    assert len(re.findall(r"Club\b", text)) == 2  # One card names its attack twice.
    assert "Scar: Wheezing" in text
    assert len(pages(PACK)) == 2  # It has the spare room under the aftermath.


def test_a_whole_kit_renews_only_its_roster_beside_the_card(cli):
    season(HEAD, changed(FEN, "count: 3", "count: 3, abilities: Fearless"))
    cli("build", "fen.yaml")
    write("winter.yaml", HEAD + game("gains: {Weed-Wife 2: Die-Hard}"))
    assert set(changes(cli, "fen.yaml")) == {("roster", "Roster"), ("stats", "Weed-Wife 2")}


def test_a_copy_has_one_number_whichever_crew_from_its_box_is_named_first(cli):
    write("shelf.yaml", SHELF)
    season(HEAD, hiring("Fen", "Weed-Wife"), hiring("Excise", "Weed-Wife, count: 3"))
    for first, second in (BOTH, BOTH[::-1]):
        cli("game", first, second, "--only", "stats")
        text = text_of(f"output/{first[:-5]}-v-{second[:-5]}-game.pdf")
        assert sorted(re.findall(r"Weed-Wife (\d)", text)) == list("1123")
    told = cli("record", *BOTH, "--score", "1-0", "--out", "Weed-Wife 1", code=1).stderr
    assert "'fen/Weed-Wife 1' or 'excise/Weed-Wife 1'" in told
    told = cli("record", *BOTH, "--score", "1-0", "--gains", "fen/Weed-Wife: Ward").stdout
    assert "Fen: Weed-Wife 1 gains Ward." in told and cardgen.check("fen.yaml") == ()


def test_a_figures_own_cards_outlast_its_marks(cli):
    write("shelf.yaml", SHELF)
    crews = (
        hiring("Fen", "Peat Hulk", "Weed-Wife, count: 2"),
        hiring("Excise", "Weed-Wife, count: 2"),
    )
    season(HEAD, *crews)
    cli("build", "shelf.yaml", "fen.yaml")
    cli(*GAME, "--new-only")
    cli("record", *BOTH, "--score", "1-0", "--gains", "excise/Weed-Wife 2: Limping")
    cli("record", *BOTH, "--score", "2-0", "--gains", "Peat Hulk: Ward")
    found = changes(cli, *BOTH)
    cards = {
        key: each["old_code"] for key, each in found.items() if key[0] in ("stats", "trackers")
    }
    assert cards == {("stats", "Peat Hulk"): "", ("stats", "Weed-Wife 2"): ""}
    assert "Fen" in text_of("output/fen-reprint.pdf") and changes(cli, "shelf.yaml") == {}
    cli("record", *BOTH, "--score", "3-0", "--loses", "Peat Hulk: Ward")
    cli(*GAME, "--new-only")
    assert not re.search(r"Club\b", text_of(PACK))


def test_the_chronicle_has_standings_marks_forecasts_and_every_game(cli):
    write("bridge.yaml", "kind: scenario\nname: The Toll Bridge\nscoring: [{for: out}]\n")
    upset = "  - {scenario: bridge.yaml, forecast: 80%, " + game(scores=(1, 7))[4:-1] + "}\n"
    tie = (
        "  - {scenario: Pub brawl, " + game("loses: {Peat Hulk: Limping}", "won: yes", (2, 2))[4:-1]
    )
    season(WINTER + upset + tie + "}\n")
    assert "1 campaign: 1 built" in cli("build", "winter.yaml").stderr
    text = text_of("output/winter.pdf")
    for words in (
        "Chronicle · 3 games · 9 January 2026",
        "The Excise 3 2 0 1 6 2 The Fen 3 1 0 2 3",
        "Weed-Wife 2 Ferocious",
        "expected to score 68%",
        "scored 50%",
        "judge",
        "75–100% 1 80% 0%",
        "Game 1 · 9 January 2026 · Lamplighters Forecast 55–45 The Fen 5 3 The Excise",
        "Game 2 · The Toll Bridge An upset",
        "Game 3 · Pub brawl Won on the tie-break",
        "Peat Hulk loses Limping.",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("forecast", "wins", "word"), [(70, 8, "alone"), (90, 4, "sure"), (55, 12, "cautious")]
)
def test_the_verdict_on_the_forecasts_allows_for_luck(cli, forecast, wins, word):
    each_game = (game(scores=(int(n < wins), int(n >= wins))) for n in range(12))
    season(HEAD + "".join(f"{each}    forecast: {forecast}%\n" for each in each_game))
    cli("build", "winter.yaml")
    assert word in text_of("output/winter.pdf")


def test_forecasts_are_judged_from_the_favourites_side():
    def played(forecast, *scores):
        return PlayedGame(tuple(map(Side, "ab", scores)), date.today(), "", forecast)

    calls = list(map(call_of, [played(0.2, 0, 1), played(0.3, 1, 1), played(0.9, 0, 1)]))
    assert [(each.outcome, each.is_upset) for each in calls] == [
        ("won", False),
        ("drawn", False),
        ("lost", True),
    ]
    assert tally_of(calls) == pytest.approx((3, 0.8, 0.5, 1.96 * (0.16 + 0.21 + 0.09) ** 0.5 / 3))
    assert [(band, each.games) for band, each in by_band(calls)] == [((60, 74), 1), ((75, 100), 2)]


@pytest.mark.parametrize("theme", ["comic", "large-print"])
def test_the_chronicle_follows_its_first_crew_and_long_names_stay_on_the_page(cli, theme):
    name = "The Most Ancient and Honourable Company of " + "Wherrymen" * 12
    fen = changed(FEN, "The Fen", name) + f"theme: {theme}\nprint: {{paper: letter}}\n"
    season(WINTER + game("out: [Peat Hulk, Eels]", scores=(1000000, 0)) * 30, fen)
    cli("build", "winter.yaml")
    cli("build", "winter.yaml", "--theme", theme, "--paper", "letter", "-o", "chosen")
    assert Path("output/winter.pdf").read_bytes() == Path("chosen/winter.pdf").read_bytes()
    assert "Game 31" in text_of("output/winter.pdf")
    for page in pages("output/winter.pdf"):
        assert (page.width, page.height) == (612, 792)
        assert all(each["x0"] > 28 and each["x1"] < 584 for each in page.chars)


def test_a_club_is_rebuilt_when_its_campaign_changes_and_its_gallery_shows_it(cli):
    def built():
        result = cli("build", "club", "--only", "stats", "--format", "json").json
        return sorted(Path(each).stem for each in result["written"])

    season(changed(WINTER, "The Long Winter", "<b>Winter</b>"), folder="club")
    write("club/other.yaml", changed(FEN, "campaign: winter.yaml\n", ""))
    assert built() == ["excise", "fen", "other", "winter"] and built() == []
    page = Path("output/index.html").read_text()
    assert "<h2>&lt;b&gt;Winter&lt;/b&gt;</h2>" in page and 'href="winter.pdf"' in page
    assert "<td>The Fen</td><td><b>3</b></td>" in page and "of 3 ready" in page
    assert Path("output/previews/winter.png").stat().st_size > 10_000
    write("club/winter.yaml", WINTER + game())
    assert built() == ["excise", "fen", "winter"]
    write("club/excise.yaml", changed(EXCISE, "The Excise", "The Customs"))
    assert built() == ["excise", "winter"]


def test_a_chronicle_never_takes_the_place_of_a_crews_kit(cli):
    season(folder="club")
    write("club/old/winter.yaml", changed(FEN, "campaign: winter.yaml\n", ""))
    for command in ("check", "build"):
        assert "would both write winter.pdf" in cli(command, "club", code=1).stderr


def test_a_campaign_has_no_cards_and_is_no_crew(cli):
    season(HEAD)
    cli("build", "winter.yaml")
    assert "No game has been played yet" in text_of("output/winter.pdf")
    for call in (["reprint"], ["export", "--to", "png"], ["export", "--to", "phone"]):
        assert "only its chronicle" in cli(*call, "winter.yaml", code=1).stderr
    assert "is a campaign, not a crew" in cli("cost", "winter.yaml", code=1).stderr


def test_the_example_marks_only_the_copies_of_its_crews(cli):
    assert not any(n.marks for n in cardgen.load_crew(CREWS / "drowned-choir.yaml").models)
    write("club/drowned-choir.yaml", "mine")
    cli("new", "--example", "long-winter", "club/ours")
    assert Path("club/drowned-choir.yaml").read_text() == "mine"
    assert cardgen.check("club/ours.yaml") == ()
    assert any(each.marks for each in cardgen.load_crew("club/drowned-choir-2.yaml").models)
