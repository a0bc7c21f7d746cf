"""A figure has one card, in its collection's kit and in any crew's or game's."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from shelves import figure, save_crew, save_shelf
from support import picture, rendered, text_of, write

import cardgen
from cardgen.colours import are_alike
from cardgen.editions.crew_pieces import CrewPieces

FACTIONS = "Guild", "Resurrectionists", "Arcanists", "Neverborn", "Outcasts", "Bayou", "Thunders"
CALL = {"name": "Call", "summons": "Imp", "text": "It may be Slowed."}
TORCH = [{"name": "Torch", "pool": "2d8", "inflicts": "Burning"}]
PARTS = "stats,trackers,damage"


@pytest.fixture(autouse=True)
def shelf():
    picture("badge.png", (400, 400))
    save_shelf(
        figure("Hag", faction="Fen", leader=True, specials=[CALL], abilities=["Hex"]),
        figure("Imp", faction="Fen", owned=3),
        figure("Stray", attacks=TORCH),
        factions={"Fen": {"emblem": "badge.png"}},
        abilities={"Hex": {"text": "Ill luck."}},
    )


def faces(pdf):
    return [each.tobytes() for each in rendered(Path(pdf).read_bytes(), 40)]


def stat_card(*models, **keys):
    crew = cardgen.load_crew(save_crew("a.yaml", *models, **keys), rules=None)
    return CrewPieces(crew).of_model("stats", crew.models[0])[0]


def test_its_cards_are_the_same_to_the_pixel(cli):
    flags = "--only", PARTS, "--layout", "single"
    save_crew("a.yaml", "Hag", "Imp", budget=1)  # It hires one Imp, and summons two.
    save_crew("b.yaml", "Stray")
    cli("build", "shelf.yaml", "a.yaml", "b.yaml", *flags, "--allow-illegal")
    cli("game", "b.yaml", "a.yaml", *flags, "--allow-illegal")
    shelved = sorted(faces("output/shelf.pdf"))
    assert sorted(faces("output/a.pdf") + faces("output/b.pdf")) == shelved
    assert sorted(faces("output/b-v-a-game.pdf")) == shelved


def test_two_crews_take_different_copies_and_the_briefing_has_their_codes(cli):
    cli("build", "shelf.yaml")
    save_crew("a.yaml", "Imp")
    save_crew("b.yaml", {"use": "Imp", "count": 2})
    cli("game", "a.yaml", "b.yaml", "--new-only", "--only", "briefing,stats", "--games", 1)
    code, briefing = stat_card("Imp").piece.code, text_of("output/a-v-b-game.pdf")
    assert re.findall(rf"Imp (\d) {code}", briefing) == ["1", "2", "3"] and "Mop" not in briefing


def test_the_briefing_says_that_a_crew_is_house_ruled(cli):
    crews = save_crew("a.yaml", "Imp", budget=1), save_crew("b.yaml", "Stray")
    cli("game", *crews, "--only", "briefing", "--games", 1, "--allow-illegal")
    assert "over its budget of 1" in text_of("output/a-v-b-game.pdf")


@pytest.mark.parametrize(
    ("entry", "keys", "footer"),
    [
        ({"use": "Hag", "leader": True}, {}, "The Box"),
        ({"use": "Hag", "leader": False}, {}, "Ours"),
        ({"use": "Hag", "upgrades": ["Flight"]}, {}, "Ours"),
        ({"use": "Hag"}, {"abilities": {"Hex": {"text": "Worse luck."}}}, "Ours"),
        (figure("Porter"), {}, "Ours"),
    ],
)
def test_only_a_model_that_is_the_crews_own_names_the_crew(entry, keys, footer):
    assert stat_card(entry, name="Ours", **keys).piece.footer == footer


def test_a_crews_colour_and_name_change_no_code():
    plain, teal = stat_card("Hag"), stat_card("Hag", colour="teal", name="Ours")
    assert teal.colour.hex == "#008080" != plain.colour.hex and teal.piece.code == plain.piece.code


def test_a_figure_that_leaves_a_crew_is_not_thrown_away(cli):
    cli("build", save_crew("a.yaml", "Imp", "Stray"), "--only", "roster,stats")
    told = cli("reprint", save_crew("a.yaml", "Imp")).stdout
    assert "the old roster" in told and "Stray" not in told.partition("Throw away")[2]


def test_a_shelf_reprints_just_the_figures_that_games_have_printed(cli):
    cli("game", save_crew("a.yaml", "Imp"), save_crew("b.yaml", "Stray"), "--only", "stats")
    write("shelf.yaml", Path("shelf.yaml").read_text().replace("Mop", "Pail"))
    changes = cli("reprint", "shelf.yaml", "--format", "json").json["changes"]
    assert [(each["name"], each["change"]) for each in changes] == [("Imp 1", "changed")]


@pytest.mark.parametrize(
    ("keys", "said"), [({"base": "30mm"}, ""), ({"base": "40mm"}, "40"), ({"base": "50mm"}, "50")]
)
def test_only_an_unusual_base_is_printed(keys, said):
    assert re.sub(r"\D", "", stat_card(figure("Porter", **keys)).piece.subtitle) == said


def colours_of(path):
    shelf = cardgen.load_crew(path)
    return {each.faction: shelf.livery(each).colour for each in shelf.models}


def test_the_factions_of_a_collection_differ_at_a_glance():
    colours = colours_of(save_shelf(*(figure(each, faction=each) for each in FACTIONS)))
    assert len(colours) == 7 and not any(
        are_alike(*two) for two in combinations(colours.values(), 2)
    )


def test_a_converted_shelf_keeps_its_colours_when_it_gains_factions(cli):
    rows = [f"{each},{each},Brawler" for each in FACTIONS]
    cli(
        "convert",
        write("few.csv", "\n".join(["Name,Faction,Role", *rows[4:]])),
        "out.csv",
        "--from",
        "roles",
    )
    before, lines = colours_of("out.csv"), Path("out.csv").read_text("utf-8").splitlines()
    lines[1:1] = (lines[1].replace("Outcasts", each) for each in FACTIONS[:4])
    after = colours_of(write("out.csv", "\n".join(lines)))
    assert len(after) == 7 and before.items() <= after.items()
    assert all(each.hex in "".join(lines) for each in before.values())
