"""Headings, rows and tables, as people lay them out."""

import json
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from support import write

import cardgen

HEAD = "Name,Body,Mind,Move,Physical,Mental"
STATS = "7,5,2d6,3d8,2d8"
NAMES = ("Tinker", "Drover", "Carter", "Pedlar")


def shelf(*lines):
    return cardgen.load_crew(write("shelf.csv", "\n".join(lines) + "\n"))


def problems(*lines):
    return cardgen.check(write("shelf.csv", "\n".join(lines) + "\n"))


def said(found):
    return [(each.cell, each.code, each.severity) for each in found]


def attacks(crew):
    return [[(attack.name, attack.range) for attack in model.attacks] for model in crew.models]


@pytest.mark.parametrize(
    "half", ["#Drover,7,5,,,,Crook,2d6,", "# Drover,,,,,,Crook,,", "#Drover,7"]
)
def test_a_half_written_model_is_left_out_with_its_extra_rows(half):
    lines = f"{HEAD},Attack,Pool,Range", f"Tinker,{STATS},Pan,2d6,"
    assert shelf(*lines, half, ",,,,,,Sling,2d6,9").models == shelf(*lines).models


def test_a_remark_does_not_part_a_model_from_its_extra_rows():
    lines = f"{HEAD},Attack,Pool,Range", f"Tinker,{STATS},Pan,2d6,1"
    crew = shelf(*lines, "# too strong, I think", ",,,,,,Sling,2d6,9")
    assert attacks(crew) == [[("Pan", 1), ("Sling", 9)]]


def test_a_bare_key_belongs_to_the_action_on_its_left():
    head, row = f"{HEAD},Attack 1,Attack 1 pool,Attack 2", f"Tinker,{STATS},Pan,2d6,Sling,2d6,9"
    meant = shelf(f"{head},Attack 2 pool,Attack 2 range", row)
    bare = shelf(f"{head},Pool,Range", row)
    assert (bare.models, said(bare.diagnostics)) == (meant.models, [])


def test_a_bare_key_skips_an_action_that_the_row_lacks():
    crew = shelf(f"{HEAD},Attack 1,Attack 1 pool,Attack 2,Range", f"Tinker,{STATS},Sling,2d6,,9")
    assert (attacks(crew), said(crew.diagnostics)) == ([[("Sling", 9)]], [])


@pytest.mark.parametrize("heading", ["Range (in)", "Attack 1 range [inches]", "Range (″)"])
def test_a_unit_is_no_part_of_a_heading(heading):
    crew = shelf(f"{HEAD},Attack,Pool,{heading}", f"Tinker,{STATS},Sling,2d6,9")
    assert (attacks(crew), said(crew.diagnostics)) == ([[("Sling", 9)]], [])


@pytest.mark.parametrize(
    ("heading", "cell", "code", "words"),
    [
        ("Range (in)", "long", "own-columns", "passed over, because"),
        ("Cost (pts)", "90", "own-columns", "as your own"),
        ("Type", "Henchman", "own-columns", "as your own"),
        ("Qty", "3", "own-columns", "rename it Owned"),
        ("Quantity", "3", "own-columns", "rename it Owned"),
        ("Attack 1 trigger 1 heals", "body", "unknown-key", "no key 'heals'"),
    ],
)
def test_a_column_that_is_passed_over_gets_a_note(heading, cell, code, words):
    head, row = f"{HEAD},Attack,Pool,Attack 1 trigger 1", f"Tinker,{STATS},Pan,2d6,"
    crew = shelf(f"{head},{heading}", f"{row},{cell}")
    (note,) = crew.diagnostics
    assert (note.code, note.severity) == (code, "note")
    assert words in f"{note.message} {note.hint}"
    assert crew.models == shelf(head, row).models


def test_an_odd_cell_under_a_unit_is_a_mistake_and_not_a_close_attack():
    rows = f"Tinker,{STATS},Sling,2d6,9", f"Drover,{STATS},Crook,2d6,long", f"Carter,{STATS},,,1"
    found = problems(f"{HEAD},Attack,Pool,Range (in)", *rows)
    assert said(found) == [("I3", "bad-length", "error")]


def test_one_wrong_type_among_real_ones_is_a_mistake():
    rows = f"Tinker,{STATS},Pan,2d6,mental", f"Drover,{STATS},Crook,2d6,fire"
    assert said(problems(f"{HEAD},Attack,Pool,Type", *rows)) == [("I3", "bad-choice", "error")]


def test_titles_may_stand_between_models_and_above_tables():
    head, rows = f"{HEAD},Abilities", [f"{name},{STATS},Thrift" for name in NAMES[:2]]
    plain = shelf(head, *rows, "Ability,Cost,Text", "Thrift,4,Saves.")
    titled = shelf(
        head, rows[0], "Farm", rows[1], "My abilities", "Name,Cost,Text", "Thrift,4,Saves."
    )
    assert titled.models == plain.models
    assert said(titled.diagnostics) == [("A3", "title-row", "note")]


@pytest.mark.parametrize("table", [("Setting,Value", "name,Fair"), ("Condition,Skill", "Muddy,-1")])
def test_a_title_is_no_row_of_the_table_above(table):
    lines = HEAD, f"Tinker,{STATS}", *table, "", "House rules", "Ability,Cost", "Thrift,4"
    assert said(problems(*lines)) == [("A6", "title-row", "note")]


def test_a_row_of_totals_is_no_model_unless_it_has_dice():
    found = shelf(HEAD, f"Total,{STATS}", "Grand total:,7,5,0,0,0")
    assert [model.name for model in found.models] == ["Total"]
    assert said(found.diagnostics) == [("A3", "title-row", "note")]


def test_notes_above_the_models_are_not_read_as_a_table():
    assert not problems("Abilities", "Name,Cost", "Thrift,lots", HEAD, f"Tinker,{STATS}")


def test_a_row_left_out_under_what_may_be_a_remark_gets_a_note():
    rows = f"Tinker,{STATS},Pan,2d6", "# Drover,,,,,,Crook", ",,,,,,Sling,2d6"
    assert said(problems(f"{HEAD},Attack,Pool", *rows)) == [("G4", "left-out-row", "note")]


def test_an_extra_row_does_not_reach_over_a_title():
    found = problems(f"{HEAD},Attack,Pool", f"Tinker,{STATS},Pan,2d6", "Drover", ",,,,,,Crook,2d6")
    assert ("A4", "missing-key", "error") in said(found)


@pytest.mark.parametrize(
    ("used", "defined"),
    [("Tinker’s Luck", "Tinker's Luck"), ("Tinker's Luck", "Tinker’s Luck"), ("Up, Away",) * 2],
)
def test_an_ability_is_found_whatever_its_punctuation(used, defined):
    row = f'Tinker,{STATS},"Flight, {used}, Armour 1"'
    (model,) = shelf(f"{HEAD},Abilities", row, "Ability,Cost,Text", f'"{defined}",4,Runs.').models
    assert [each.name for each in model.abilities] == ["Flight", defined, "Armour"]


def test_abilities_may_have_a_column_each():
    apart = shelf(f"{HEAD},Ability 1,Ability 2,Ability 3", f"Tinker,{STATS},Flight,,Armour 1")
    assert apart.models == shelf(f"{HEAD},Abilities", f"Tinker,{STATS},Flight|Armour 1").models


def test_a_whole_number_may_be_in_scientific_form():
    written = shelf(HEAD, "Tinker,1.2E+01,5E+00,2d6,3d8,2d8")
    assert written.models == shelf(HEAD, "Tinker,12,5,2d6,3d8,2d8").models


@pytest.mark.parametrize(
    ("head", "stats", "cell"),
    [
        (HEAD, "7,5,2d6,tough,2d8", "E2"),
        (HEAD, "7,,2d6,3d8,2d8", "C1"),
        ("Name,Body,Move,Physical,Mental", "7,2d6,3d8,2d8", "A1"),
    ],
)
def test_a_whole_columns_problem_is_said_once(head, stats, cell):
    (error,) = problems(head, *(f"{name},{stats}" for name in NAMES))
    assert (error.cell, error.severity) == (cell, "error")


def test_unusable_headings_get_advice():
    (error,) = problems("My army", "Model,Faction,Wounds,Move", "Tinker,Road,7,5")
    assert (error.cell, error.code) == ("A2", "bad-sheet")
    assert "'Faction' and 'Move'" in error.message
    assert (
        error.hint == "Rename 'Model' to Name and 'Wounds' to Body. Add Mind, Physical and Mental."
    )


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_conditions_and_an_emblems_focus_survive_a_sheet(cli, suffix):
    Image.new("RGB", (600, 600)).save("wheel.png")
    text = """\
kind: collection
emblem: {file: wheel.png, focus: top}
factions: {Road: {emblem: {file: wheel.png, focus: left}}}
conditions: {Muddy: {strength: -1, levels: 2, pools: [move], text: Wet.}, Entangled: none}
models:
  - {name: Tinker, faction: Road, body: 7, mind: 5, move: 2d6,
     defence: {physical: 3d8, mental: 2d8}, attacks: [{name: Clod, pool: 2d6, inflicts: Muddy}]}
"""
    first, sheet = str(write("first.yaml", text)), f"shelf.{suffix}"
    for source, target in ((first, "direct.json"), (first, sheet), (sheet, "back.json")):
        cli("convert", source, target)
    direct, back = (json.loads(Path(f"{name}.json").read_text()) for name in ("direct", "back"))
    assert back["conditions"]["Muddy"]["strength"] == -1
    for key in ("conditions", "emblem", "factions", "models"):
        assert back[key] == direct[key]


def test_a_sheet_of_reminders_about_conditions_still_opens():
    book = openpyxl.Workbook()
    for line in (HEAD, f"Tinker,{STATS}"):
        book.active.append(line.split(","))
    crib = book.create_sheet("Crib")
    for line in ("Condition,Ends", "Muddy,when it is dry"):
        crib.append(line.split(","))
    book.save("shelf.xlsx")
    assert {each.severity for each in cardgen.check("shelf.xlsx")} == {"note"}
