"""What a campaign's games do to its crews' models."""

from dataclasses import replace
from pathlib import Path

import pytest
from season import BOTH, EXCISE, FEN, HEAD, WINTER, game, marks, season
from support import changed, text_of, write

import cardgen
from cardgen.rules.aftermath import scarring_suit
from cardgen.rules.initiative import DECK


def codes(file):
    return [(each.line, each.severity, each.code) for each in cardgen.check(file)]


def test_marks_follow_from_the_games_and_a_correction_reaches_all_that_follows():
    healed = game("gains: {Peat Hulk: [Armour 2, Wheezing]}, loses: {peat-hulk: limping}")
    season(WINTER + healed)
    assert marks() == {"Peat Hulk": ["Armour 2", "Wheezing"], "Weed-Wife 2": ["Ferocious"]}
    assert marks("excise.yaml") == {"Captain Sluice": ["Evasive"]}
    season(HEAD + healed)
    assert marks() == {"Peat Hulk": ["Armour 2", "Wheezing"]}
    assert codes("fen.yaml") == [(5, "note", "no-effect")]


def test_a_scar_can_be_healed_in_the_game_that_gave_it_and_one_loss_takes_one_mark():
    season(
        HEAD
        + game("gains: {Peat Hulk: [Limping, Ward, Ward 1]}, loses: {Peat Hulk: [Limping, Ward]}")
    )
    assert marks() == {"Peat Hulk": ["Ward"]}


def test_marks_change_no_price_share_or_legality_but_count_in_ratings_and_forecasts():
    cannon = "abilities: {Cannon: {cost: 50, attacks: {Shell: '9d20x3, range 12'}}}\n"
    season(HEAD, fen=FEN + cannon)
    plain = cardgen.price("fen.yaml")
    before = cardgen.matchup(*BOTH, games=40)
    fen = f"{FEN}{cannon}budget: {plain.total}\n"
    season(HEAD + game("gains: {Peat Hulk: [Cannon, Beneath Notice], Eels: Healer}"), fen=fen)
    crew = cardgen.load_crew("fen.yaml")
    marked = cardgen.price(crew)
    assert crew.diagnostics == () and marked.left == 0
    for was, now in zip(plain.models, marked.models, strict=True):
        assert (now.cost, now.share, now.items, now.legal) == (was.cost, was.share, was.items, True)
    assert [each.share for each in marked.models] == [32, 16, 21]
    assert marked.models[0].rating > plain.models[0].rating
    assert [each.name for each in crew.models[0].attacks] == ["Club", "Shell"]
    after = cardgen.matchup(*BOTH, games=40)
    assert after.models[0].damage > 2 * before.models[0].damage


def test_a_marked_copy_keeps_its_number_and_its_place(cli):
    season()
    models = cli("cost", "fen.yaml", "--format", "json").json["crews"][0]["models"]
    assert [(each["name"], each["count"], each["marks"]) for each in models] == [
        ("Peat Hulk", 1, ["Limping"]),
        ("Weed-Wife 1", 1, []),
        ("Weed-Wife 2", 1, ["Ferocious"]),
        ("Weed-Wife 3", 1, []),
        ("Eels", 1, []),
    ]
    text = text_of(cardgen.build("fen.yaml", parts=["stats"]).pdf)
    first, second, third = (text.index(f"Weed-Wife {n}") for n in (1, 2, 3))
    assert first < text.index("Advance: Ferocious 1") < second < third  # A title is drawn last.
    assert text.count("Advance:") == text.count("Scar: Limping") == 1


def test_namesakes_keep_their_numbers_when_one_is_marked():
    rats = "".join(
        f"  - {{name: Rat, body: 3, mind: none, move: {move}, defence: {{physical: 1d6}}}}\n"
        for move in ("1d6", "1d8")
    )
    for number, skill in ((1, 6), (2, 8)):
        season(HEAD + game(f"gains: {{Rat {number}: Ward}}"), fen=FEN + rats)
        crew = cardgen.load_crew("fen.yaml")
        (rat,) = (each for each in crew.models if each.marks)
        assert (rat.moves[0].pool.skill, crew.copy_names(rat)) == (skill, [f"Rat {number}"])


@pytest.mark.parametrize(
    ("keys", "name", "kind"),
    [
        ("", "Limping", "Scar"),
        ("", "Fearless", "Advance"),
        ("", "Beneath Notice", "Scar"),
        ("scars: [Volatile, Limping, Limping, Limping]\n", "Volatile", "Scar"),
        ("advances: [Beneath Notice]\n", "Beneath Notice", "Advance"),
    ],
)
def test_which_marks_are_scars(keys, name, kind):
    season(keys + HEAD + game(f"gains: {{Peat Hulk: {name}}}"))
    for part in ("stats", "roster", "play"):
        assert f"{kind}: {name}" in text_of(cardgen.build("fen.yaml", parts=[part]).pdf)


def test_what_the_rules_leave_open_to_each_figure():
    gains = (
        "gains: {Peat Hulk: [Limping, Wheezing], Weed-Wife 1: [Flinching, Die-Hard, Armour],"
        " Weed-Wife 2: [Ward, Ward, Ward]}"
    )
    season(HEAD + game(gains))
    hulk, first, second, _, eels = cardgen.load_crew("fen.yaml").prospects
    assert not any(hulk.by_suit) and not any(eels.by_suit)
    assert first.by_suit == ("Limping", None, "Stiff Arm", "Wheezing")
    assert {"Armour", "Die-Hard"}.intersection(first.open_advances) == {"Armour"}
    assert second.open_advances == () and len(hulk.open_advances) == 8
    assert "Regenerates" not in eels.open_advances
    cuts = {each.name: second.scar_from(each) for each in DECK if scarring_suit(each) is not None}
    assert {name[0] for name in cuts} == set("2345") and len(cuts) == 16
    assert (cuts["2 of spades"], cuts["5 of clubs"]) == ("Limping", "Wheezing")


def test_a_model_or_crew_that_is_gone_is_a_note_and_its_games_stay(cli):
    season(fen=changed(FEN, "Peat Hulk", "Bog Hulk"))
    assert codes("fen.yaml") == [(9, "note", "not-in-campaign")]
    assert marks() == {"Weed-Wife 2": ["Ferocious"]}
    write("moved.yaml", EXCISE)
    Path("excise.yaml").unlink()
    assert codes("moved.yaml") == [(10, "note", "not-in-campaign")]
    cli("build", "winter.yaml", "--strict")
    text = text_of("output/winter.pdf")
    assert "Peat Hulk (has left) Limping" in text and "Captain Sluice Evasive" in text
    assert "The Fen 5 3 excise" in text


def test_more_or_fewer_copies_keep_the_first_ones_marks():
    season(HEAD + game("gains: {Peat Hulk: Ward, Weed-Wife 1: Armour}"))
    write("fen.yaml", changed(changed(FEN, "count: 3", "count: 1"), "leader: true", "count: 2"))
    assert marks() == {"Peat Hulk 1": ["Ward"], "Weed-Wife": ["Armour"]}
    assert codes("fen.yaml") == [(5, "note", "not-in-campaign")]


def test_a_copy_of_a_crew_is_checked_afresh_with_its_marks():
    season()
    crew = replace(cardgen.load_crew("fen.yaml"), budget=1)
    assert [each.code for each in crew.diagnostics] == ["over-budget"]


def test_converting_a_crew_writes_no_mark_into_it(cli):
    season()
    told = cli("convert", "fen.yaml", "sub/fen.json").stderr
    assert "leaves out the marks" in told and "warning" not in told
    assert marks("sub/fen.json") == {}
    assert cardgen.load_crew("sub/fen.json").membership.campaign.name == "The Long Winter"
    cli("convert", "fen.yaml", "fen.csv")
    assert len(cardgen.load_crew("fen.csv").models) == 3


def test_a_mark_that_adds_to_the_models_own_says_so():
    fen = changed(FEN, "leader: true", "abilities: Armour")
    season(HEAD + game("gains: {Peat Hulk: Armour, Eels: Armour}"), fen)
    text = text_of(cardgen.build("fen.yaml", parts=["stats"]).pdf)
    assert (text.count("Armour 1."), text.count("It adds to")) == (3, 1)


def test_an_ability_that_one_crew_lacks_names_that_crew():
    season("advances: [Lucky]\n" + WINTER, FEN + "abilities: {Lucky: ward 1}\n")
    (found,) = cardgen.check("winter.yaml")
    assert found.message == "'The Excise' knows no ability 'Lucky'" and codes("fen.yaml") == []
