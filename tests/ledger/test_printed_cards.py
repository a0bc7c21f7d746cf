"""What the ledger counts as printed is in a PDF that it can name."""

import shutil
import subprocess
from pathlib import Path

import pytest
from shelves import figure, pdfs, save_crew, save_shelf
from support import CREWS, changed, command, pages, text_of, write

from cardgen.batch.folders import Batch, build_all
from cardgen.batch.jobs import BuildSettings

LEDGER = Path("output/.cardgen-editions/ledger.db")


@pytest.fixture(autouse=True)
def two_crews():
    save_crew("a.yaml", figure("Porter"))
    save_crew("b.yaml", figure("Cook", "Ladle"))


@pytest.fixture
def game(cli):
    def run(*flags, crews=("a.yaml", "b.yaml")):
        return cli("game", *crews, "--games", 2, *flags, "--format", "json")

    return run


def reprint(cli, *arguments):
    return cli("reprint", *arguments, "--format", "json")


def left_out(result, part="stats"):
    return {each["name"]: each["in"] for each in result.json["left_out"] if each["part"] == part}


def test_a_pack_with_no_cards_does_not_replace_the_one_that_has_them(game):
    game("--scenario", "lamplighters")
    result, kept = game("--scenario", "curfew", "--new-only"), "output/a-v-b-game-earlier.pdf"
    assert left_out(result) == {"Porter": kept, "Cook": kept} and "Ladle" in text_of(kept)
    assert f"kept as {kept}" in result.stderr and "Left out: 2 cards" in result.stderr


def test_a_reprint_names_the_game_that_has_a_changed_card(cli, game):
    cli("build", "a.yaml", "--only", "stats")
    (old,) = (each["code"] for each in reprint(cli, "a.yaml").json["left_out"])
    save_crew("a.yaml", figure("Porter", "Pail"))
    game("--only", "stats")
    told = cli("reprint", "a.yaml").stdout
    assert f"Throw away:\n  Porter, code {old}\n" in told and "Wrote" not in told
    assert "Printed already:\n  Porter, in output/a-v-b-game.pdf" in told
    assert "nothing has changed" in cli("reprint", "a.yaml").stdout


def test_games_of_one_name_keep_each_players_cards(game):
    for player in ("Ann", "Bob", "Cy"):
        save_crew(f"{player}/crew.yaml", figure(player))
    game("--only", "stats", crews=("Ann/crew.yaml", "Bob/crew.yaml"))
    game("--only", "stats", crews=("Ann/crew.yaml", "Cy/crew.yaml"))
    found = left_out(game("--only", "stats", "--new-only", crews=("Bob/crew.yaml", "Cy/crew.yaml")))
    assert len(found) == 2 and all(name in text_of(pdf) for name, pdf in found.items())


def test_after_a_change_of_rules_either_crew_gets_the_new_aid(cli, game):
    game("--scenario", "lamplighters")
    house = write("house.yaml", "kind: ruleset\ndamage: scale\nluck_cards: 5")
    printed = text_of(reprint(cli, "b.yaml", "--rules", house).json["written"][0])
    assert (
        all(each in printed for each in ("Game aid", "Steps", "Stunned")) and "Lamp" not in printed
    )
    second = reprint(cli, "a.yaml", "--rules", house)
    assert left_out(second, "aid") == {"Game aid": "output/b-reprint.pdf"}
    assert ("aid", "changed") in [(each["part"], each["change"]) for each in second.json["changes"]]


def test_the_aid_follows_one_crews_rules_and_does_without_a_rival_that_is_gone(cli, game):
    game("--only", "aid,stats")
    write("house.yaml", "kind: ruleset\nnotes: [{title: Mud, text: Move less.}]")
    save_crew("a.yaml", figure("Porter"), rules="house.yaml")
    assert "Move less." in text_of(reprint(cli, "a.yaml").json["written"][0])
    Path("b.yaml").unlink()
    result = reprint(cli, save_crew("a.yaml", figure("Porter", "Pail"), rules="house.yaml"))
    assert [each["name"] for each in result.json["changes"]] == ["Porter"]
    assert "aid is not compared" in result.stderr


def test_a_part_does_not_replace_the_whole_kit(cli):
    for flags in ([], ["--only", "reference"]) * 2:
        cli("build", "a.yaml", *flags)
    assert pdfs() == ["a-earlier.pdf", "a.pdf"]
    assert left_out(reprint(cli, "a.yaml")) == {"Porter": "output/a-earlier.pdf"}


def test_a_pdf_that_is_out_of_date_is_simply_replaced(cli, game):
    save_crew("b.yaml", figure("Cook"))
    for attack in ("Mop", "Pail"):
        save_shelf(figure("Imp", attack))
        save_crew("a.yaml", "Imp", figure(attack, attack, abilities=["Flight"] * (attack == "Mop")))
        cli("build", "shelf.yaml", "a.yaml")
        game("--only", "aid,stats")
    assert pdfs() == ["a-v-b-game.pdf", "a.pdf", "shelf.pdf"]


def test_watching_keeps_the_printed_kit_once(cli):
    cli("build", "a.yaml", "--only", "stats")
    watching = Batch(Path("output"), BuildSettings(parts=("stats",)), is_watching=True)
    for attack in ("Mop", "Pail", "Broom"):
        list(build_all([save_crew("a.yaml", figure("Porter", attack))], watching, False))
    assert pdfs() == ["a-earlier.pdf", "a.pdf"] and "Mop" in text_of("output/a-earlier.pdf")


def test_the_stock_of_tokens_outlives_the_pack_that_it_came_in(game):
    for scenario in ("lamplighters", "curfew", "curfew"):
        game("--scenario", scenario, "--only", "briefing,tokens", "--new-only")
    found = left_out(game("--scenario", "lamplighters", "--new-only"), "tokens")
    assert "Lamp" in text_of(found["Lamp A"])


def test_a_whole_pack_says_how_many_of_its_cards_exist(cli, game):
    cli("build", "a.yaml", "--only", "stats")
    result = game("--only", "stats")
    assert "printed 1 of these cards before" in result.stderr and result.json["left_out"] == []
    assert "Mop" in text_of(result.json["written"][0])


def test_a_card_that_was_thrown_away_is_printed_again(cli, game):
    cli("build", "a.yaml", "--only", "stats")
    cli("reprint", save_crew("a.yaml", figure("Porter", "Pail")))
    save_crew("a.yaml", figure("Porter"))
    assert left_out(game("--only", "stats", "--new-only")) == {}


def test_another_crews_card_is_not_this_ones(cli, game):
    cli("build", "a.yaml", "--only", "stats")
    save_crew("c.yaml", figure("Porter"))
    assert left_out(game("--only", "stats", "--new-only", crews=("c.yaml", "b.yaml"))) == {}


def test_a_crew_keeps_its_cards_under_a_new_name(cli):
    cli("build", "a.yaml", "--only", "stats")
    assert reprint(cli, save_crew("a.yaml", figure("Porter"), name="New")).json["changes"] == []


@pytest.mark.parametrize("layout", ["sheet", "duplex"])
def test_one_more_figure_is_two_sheets(game, layout):
    game("--layout", layout)
    save_crew("a.yaml", figure("Porter"), figure("Maid", "Duster"))
    (pdf, _) = game("--new-only", "--layout", layout).json["written"]
    assert len(pages(pdf)) <= (4 if layout == "duplex" else 2)
    assert "Duster" in text_of(pdf) and "Glue to card" in text_of(pdf)


def test_new_tokens_share_the_sheet_of_a_new_card(game):
    crews = "soot.yaml", CREWS / "gallowglass-fair.yaml"
    sweeps = changed((CREWS / "soot-street-sweeps.yaml").read_text("utf-8"), "budget: 900\n", "")
    shutil.copy(CREWS / "shelf.csv", ".")
    write("soot.yaml", sweeps)
    game("--scenario", "lamplighters", crews=crews)
    write("soot.yaml", f"{sweeps}  - use: Pie Seller\n")
    (pdf, _) = game("--scenario", "lamplighters", "--new-only", crews=crews).json["written"]
    *_, last = pages(pdf)
    assert len(pages(pdf)) == 2 and {"Pie", "Staggered"} <= set(last.extract_text().split())


def test_so_is_one_that_brings_a_new_aid(game):
    game()
    torch = [{"name": "Torch", "pool": "2d8", "inflicts": "Burning"}]
    save_crew("a.yaml", figure("Porter"), figure("Maid", attacks=torch))
    (pdf, _) = game("--new-only").json["written"]
    assert len(pages(pdf)) == 2
    assert all(each in text_of(pdf) for each in ("Torch", "Game aid", "Glue to card"))


def test_two_commands_at_once_lose_no_entry(cli):
    crews = [save_crew(f"crew{n}.yaml", figure(f"Rat{n}")) for n in range(4)]
    running = [subprocess.Popen(command("build", each, "--only", "stats")) for each in crews]
    assert [each.wait() for each in running] == [0] * 4
    assert len(left_out(reprint(cli, *crews))) == 4


@pytest.mark.parametrize(
    "spoil", [lambda old: b"not a ledger" * 99, lambda old: old[: len(old) // 2]]
)
def test_a_damaged_ledger_is_reported_and_kept_aside(game, spoil):
    game("--only", "stats")
    write(LEDGER, damaged := spoil(LEDGER.read_bytes()))
    result = game("--only", "stats", "--new-only")
    assert [each["code"] for each in result.json["diagnostics"]] == ["damaged-ledger"]
    assert LEDGER.with_stem("ledger-damaged").read_bytes() == damaged and not left_out(result)
    assert len(left_out(game("--only", "stats", "--new-only"))) == 2


def test_damage_inside_an_entry_is_no_traceback(cli):
    cli("build", "a.yaml", "--only", "stats")
    write(LEDGER, LEDGER.read_bytes().replace(b"x\x01", b"xx"))  # It starts every packed record.
    assert "damaged-ledger" in cli("reprint", "a.yaml", code=1).stderr
    cli("build", "a.yaml", "--only", "stats")
    assert "nothing has changed" in cli("reprint", "a.yaml").stdout
