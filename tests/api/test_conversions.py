"""Converting other games' sheets. The tests of `malifaux` leave its numbers free to be tuned."""

import csv
import re
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter
from support import ROOT, changed, write

import cardgen
from benchmarks.converting import write_cards
from cardgen.api.conversions import card_headings, conversion_for, convert_row
from cardgen.api.saving_as import convert

SKIRMISH = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/converting.md").read_text(), re.S)[1]
TROOPER = {"Trooper": "Pike", "Grit": "3", "Pace": "slow", "Guard": "1", "Fight": "3", "Power": "4"}
CARD = {
    "Name": "Ferryman",
    "Df": "5",
    "Wp": "6",
    "Wd": "8",
    "Wk": "4",
    "Attack 1 stat": "6",
    "Attack 1 resist": "Df",
    "Attack 1 damage": "2",
    "Attack 1 range": "1",
}


def row(cells, conversion="malifaux", rules=None):
    model, _, found = convert_row(cells, conversion, rules)
    assert model, found
    return model


def trooper(conversion=SKIRMISH, **cells):
    return convert_row(TROOPER | cells, str(write("skirmish.yaml", conversion)))


def sheet(*rows, name="cards.csv"):
    with open(name, "w", newline="") as file:
        writer = csv.DictWriter(file, [*{heading: None for each in rows for heading in each}])
        writer.writeheader()
        writer.writerows(rows)
    return Path(name)


def shelf(*rows, conversion="malifaux", to="shelf.csv", rules=None):
    found = convert(sheet(*rows), Path(to), conversion, rules)
    return cardgen.load_crew(to), found


def refused(source, conversion="malifaux"):
    with pytest.raises(cardgen.CardgenError) as caught:
        convert(source, Path("shelf.xlsx"), conversion)
    assert not Path("shelf.xlsx").exists()
    return [each for each in caught.value.diagnostics if each.severity == "error"]


def test_the_manuals_conversion_makes_a_whole_model():
    model, defined, (note,) = trooper(Abilities="Plated +2, Wader, Sings")
    assert model == {
        "name": "Pike",
        "body": "8",
        "mind": "8",
        "move": "2d6",
        "defence": {"physical": "2d6", "mental": "2d6"},
        "attacks": [{"name": "Strike", "pool": "3d8x2"}],
        "abilities": ["Armour 2", "Wader", "Sings"],
    }
    wader = {"crosses_terrain": "true", "cost": "2"}
    assert defined == {"abilities": {"Wader": wader, "Sings": {"text": ""}}}
    assert note.hint.endswith("1 x Sings (ability)")


@pytest.mark.parametrize(
    ("typed", "pool"),
    [("0", "2d6"), ("2", "2d6"), ("3", "3d8"), ("40", "4d10"), ("5D12", "5d12"), ("X", "3d8")],
)
def test_a_number_takes_the_row_at_or_below_it_and_a_pool_is_kept(typed, pool):
    assert trooper(Guard=typed).model["defence"]["physical"] == pool


@pytest.mark.parametrize(("track", "pool"), [("2/5/9", "3d8"), ("3/4b/8bb", "3d8x2")])
def test_a_track_is_weighted(track, pool):
    weighted = changed(SKIRMISH, "{1: 1, 4: 2}", "{1: 1, 4: 2}, weights: [4, 2, 1]")
    assert trooper(weighted, Power=track).model["attacks"][0]["pool"] == pool


@pytest.mark.parametrize(("guard", "mind"), [("1", "2"), ("4", "5"), ("9", "6"), ("4d6", "4")])
def test_a_sum_is_bounded_and_counts_a_pool_as_usual(guard, mind):
    summing = SKIRMISH + "sums: {Mind: {of: [Grit, Guard], plus: -2, least: 2, most: 6}}"
    assert trooper(summing, Guard=guard).model["mind"] == mind


def test_cardgens_own_columns_beat_converted_ones():
    model = trooper(Mind="2", Faction="Marsh", Cost="9", **{"Attack 1 pool": "2d4"}).model
    assert (model["mind"], model["faction"], model["attacks"][0]["pool"]) == ("2", "Marsh", "2d4")
    assert "cost" not in model


def test_a_table_is_held_to_the_limits_of_the_rules_in_force():
    huge = changed(changed(SKIRMISH, "3: 3d8", "3: 9d20"), "3: 8}", "3: 30}")
    model, _, (note,) = trooper(huge)
    assert (model["body"], model["mind"], model["attacks"][0]["pool"]) == ("14", "14", "6d12x2")
    assert note.message == "30 would break the limits of Faux-Malifaux, so it is 14"
    assert row(TROOPER, "skirmish.yaml", "supers")["attacks"][0]["pool"] == "9d20x2"


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("by: dice, usual", "by: dise, usual", 9, "there is no table 'dise'"),
        ("to: Move", "to: Mvoe", 8, "cardgen has no heading 'Mvoe'"),
        ("5: 4d10", "5: 4d11", 4, "there is no d11"),
        ("Armour n", "Armor n", 13, "there is no ability 'Armor'"),
        ("Power: {to:", "Power: {also: Grit, to:", 11, "'Grit' is already a heading of 'Grit'"),
        ("{1: 4, 3: 8}", "{}", 7, "this table has no rows"),
    ],
)
def test_check_names_the_line_of_a_conversions_mistake(old, new, line, said):
    assert cardgen.check(write("sound.yaml", SKIRMISH)) == ()
    (found,) = cardgen.check(write("skirmish.yaml", changed(SKIRMISH, old, new)))
    assert (found.line, found.message) == (line, said)


@pytest.mark.parametrize(
    ("heading", "spelling", "typed"),
    [
        ("Df", "Defense", "5"),
        ("Wp", "WILLPOWER", "6"),
        ("Wd", "Health", "8"),
        ("Wk", "Sp", '4"'),
        ("Wk", "Wk", "4/6"),
        ("Attack 1 stat", "Attack stat", "Ml 6"),
        ("Attack 1 resist", "Attack 1 resist", "Df/Wp"),
        ("Attack 1 damage", "Attack 1 Dmg", "2/2/2"),
        ("Attack 1 range", "Attack 1 range", ""),
    ],
)
def test_every_editions_spelling_gives_the_same_model(heading, spelling, typed):
    respelt = {key: text for key, text in CARD.items() if key != heading} | {spelling: typed}
    assert row(respelt) == row(CARD)


def test_malifaux_tells_reach_from_range_and_mind_from_body():
    def attack(**cells):
        return row(CARD | {f"Attack 1 {key}": text for key, text in cells.items()})["attacks"][0]

    assert (attack(range="3")["reach"], attack(range='12"')["range"]) == ("3", "12")
    assert "range" in attack(stat="Sh 5", range="")
    assert "range" not in attack(stat="Sh 5", range="2")
    assert (attack(resist="Wp")["type"], attack(damage="")["damage"]) == ("mental", "false")


def test_abilities_keep_only_numbers_that_mean_the_same():
    typed = "Armor +1, Armor (+2), Terrifying (Living) 13, Last Words (Loud, Long)"
    crew, _ = shelf(CARD | {"Abilities": typed}, CARD | {"Name": "Mate", "Abilities": typed})
    titles = [each.title for each in crew.models[1].abilities]
    assert titles == ["Armour 2", "Terrifying", "Last Words (Loud, Long)"]


def test_cells_replace_what_a_role_gives():
    plain = row({"Name": "Ferryman", "Role": "brute"}, "roles")
    assert plain == row({"Name": "Ferryman", "Role": "Brute", "Station": "Minion", "Df": ""})
    defence = plain["defence"] | {"physical": "6d4"}
    assert row({"Name": "Ferryman", "Role": "Brute", "Df": "6d4"}) == plain | {"defence": defence}
    team = row({"Name": "Crowd", "Role": "Mob", "Df": "8", "Wd": "5"})
    assert team["defence"]["physical"].startswith("d") and "body" not in team


def test_only_a_master_leads_and_a_minion_is_one_figure():
    assert row(CARD | {"Station": "Master"}) == row(CARD) | {"leader": "true"}
    assert row(CARD | {"Station": "Minion (3)"}) == row(CARD)


def test_every_bad_cell_is_named_once():
    bad = [{"Df": "five"}, {"Attack 1 damage": "02/03/2005"}, {"Wk": "04-Jun"}, {"Role": "Brut"}]
    found = refused(sheet(*(CARD | each | {"Name": f"M{n}"} for n, each in enumerate(bad))))
    codes = {"B2": "bad-number", "H3": "bad-cell", "E4": "bad-cell", "J5": "bad-choice"}
    assert [(each.cell, each.code) for each in found] == [*codes.items()]


def test_a_workbooks_date_says_what_happened():
    with xlsxwriter.Workbook("cards.xlsx") as book:
        cards = book.add_worksheet("Cards")
        cards.write_row(0, 0, CARD)
        cards.write_row(1, 0, CARD.values())
        cards.write_datetime("H2", date(2005, 2, 3), book.add_format({"num_format": "m/d/y"}))
    (found,) = refused(Path("cards.xlsx"))
    assert found.cell == "Cards!H2" and "into a date" in found.message


def test_the_users_columns_stay_and_the_other_games_cost_is_not_paid():
    crew, _ = shelf(CARD | {"Cost": "7", "Box": "=top"}, CARD)
    first, second = csv.DictReader(Path("shelf.csv").read_text("utf-8-sig").splitlines())
    assert (first["x-Cost"], first["Box"], second["Name"]) == ("7", "'=top", "Ferryman (2)")
    assert crew.models[0].cost == 0


def test_titles_totals_extra_rows_and_other_tables_are_read_as_in_any_sheet():
    text = (
        "My figures\n\nName;Df;Wp;Wd;Wk;Abilities;Attack 1;Attack 1 stat\n# To do\n"
        "Ferryman;5;6;8;4;Toll;Pole;6\n;;;;;;Lantern;4\nTotal;5;6;8\n\n"
        "Ability;Text\nToll;Pay him.\n"
    )
    convert(write("cards.csv", text), Path("shelf.yaml"), "malifaux")
    (model,) = cardgen.load_crew("shelf.yaml").models
    assert [each.name for each in model.attacks] == ["Pole", "Lantern"]
    assert model.abilities[0].text == "Pay him."


def test_the_shelf_names_the_rules_that_it_was_made_for():
    write("house.yaml", "kind: ruleset\nname: House\nlimits: {strength: 2}")
    crew, _ = shelf(CARD, to="out/shelf.xlsx", rules="house.yaml")
    assert (crew.rules.name, crew.models[0].attacks[0].pool.strength) == ("House", 2)
    assert crew.diagnostics == ()


def test_a_long_sheet_is_legal_and_its_report_is_short(cli):
    before = write_cards(Path("cards.csv"), 150).read_bytes()
    result = cli("convert", "cards.csv", "shelf.xlsx", "--from", "malifaux")
    crew = cardgen.load_crew("shelf.xlsx")
    assert len(result.output.splitlines()) < 30 and "more rows" in result.output
    assert (len(crew.models), [each.code for each in crew.diagnostics]) == (150, ["no-effect"])
    assert Path("cards.csv").read_bytes() == before


@pytest.mark.parametrize("name", ["malifaux", "roles"])
def test_a_built_ins_example_converts_and_its_sheet_is_recognised(name):
    example = {each.heading: each.example for each in card_headings(name)}
    assert convert_row(example, name).diagnostics == ()
    assert conversion_for(sheet(example)) == name
    assert conversion_for(ROOT / "crews/shelf.csv") is None
