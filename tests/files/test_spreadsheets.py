"""Spreadsheets as people save them."""

import csv
import json
import zipfile
from datetime import date
from io import StringIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import changed, write

import cardgen

SAVED_BY_LIBREOFFICE = Path(__file__).parent / "workbooks"
SHELF = """\
kind: collection
models:
  - name: Zoë Marsh
    faction: Fen
    leader: true
    keywords: [Guide, Poacher]
    body: 10
    mind: 9
    move: 2d8
    defence: {physical: {close: 3d10, ranged: 2d8}, mental: 3d8}
    attacks: [{name: Eel Spear, pool: 3d10x2}, {name: Punt Gun, pool: 2d10, range: 8}]
  - name: Heron
    faction: Fen
    owned: 3
    body: 4
    mind: 4
    move: {walk: 1d4, fly: 2d12}
    defence: {physical: 2d10, mental: 1d6}
    attacks: [{name: Stab, pool: 2d6}]
"""
CSV = """\
Name,Faction,Leader,Keywords,Owned,Body,Mind,Move,Physical,Physical close,Physical ranged,Mental,\
Attack 1,Attack 1 pool,Attack 2,Attack 2 pool,Attack 2 range
Zoë Marsh,Fen,yes,Guide|Poacher,,10,9,2d8,,3d10,2d8,3d8,Eel Spear,3d10x2,Punt Gun,2d10,8
Heron,Fen,,,3,4,4,"walk 1d4, fly 2d12",2d10,,,1d6,Stab,2d6,,,
"""
BY_ATTACK = """\
name,faction,leader,keywords,owned,body,mind,move,physical_defense,physical close,\
physical ranged def,mental defence,attack,pool,range
Zoë Marsh,Fen,TRUE,Guide; Poacher,-,10,9,2d8,n/a,3d10,2d8,3d8,Eel Spear,3d10x2,-
,,FALSE,,,,,,,,,,Punt Gun,2d10,"8\"\"\"
Heron,Fen,FALSE,-,3,4,4,Walk 1D4; Fly 2D12,2d10,-,-,1d6,Stab,2d6,-
"""
HEADINGS, ZOE, HERON = CSV.splitlines(keepends=True)


def rows_of(text=CSV):
    return list(csv.reader(StringIO(text)))


def delimited(delimiter):
    return "".join(delimiter.join(row) + "\r\n" for row in rows_of())


def assert_is_the_shelf(path, *codes):
    shelf = cardgen.load_crew(path)
    assert shelf.models == cardgen.load_crew_text(SHELF).models
    assert [found.code for found in shelf.diagnostics] == list(codes)


def workbook(text=CSV, title="Fen"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows_of(text):
        book.active.append([int(each) if each.isdigit() else each or None for each in row])
    return book


def saved(book):
    book.save("shelf.xlsx")
    return "shelf.xlsx"


def faults(path):
    return [(found.cell, found.code) for found in cardgen.check(path) if found.severity == "error"]


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        BY_ATTACK,
        delimited(";"),
        delimited("\t").encode("utf-16"),
        f"\ufeffsep=:\n{delimited(':')}",
        f"My shelf, in December\n\n{HEADINGS},,,\n# Not yet painted\n{ZOE}\n{HERON}#Toad,Fen,,,1\n",
        "".join(f",{line}" for line in (HEADINGS, ZOE, HERON)),
        f"{HEADINGS}{ZOE}{HEADINGS.upper()}{HERON}",
        changed(changed(CSV, ",10,9,", ',10.0,"9,0",'), "yes", "X"),
        f"{BY_ATTACK}#Toad,Fen,,,1,4,4,2d4,2d4,,,2d4,Lick,2d4\n{',' * 12}Spit,2d4\n",
        changed(BY_ATTACK, ",,FALSE", "# Borrowed, for now\n,,FALSE"),
        changed(CSV, "Guide|Poacher", '"Guide\nPoacher"'),
    ],
)
def test_csv_files_as_people_save_them(content):
    assert_is_the_shelf(write("shelf.csv", content))


def test_columns_of_ones_own_get_one_note():
    text = f"No.,Based,Game,{HEADINGS}#1,yes,Ours,{ZOE}#2,no,,{HERON[:-1]},scribble"
    assert_is_the_shelf(write("shelf.csv", text), "own-columns")
    (note,) = cardgen.check("shelf.csv")
    assert all(words in note.message for words in ("'Based'", "'Game'", "column U"))


@pytest.mark.parametrize(
    ("old", "new", "cell", "code"),
    [
        ("3d10x2", "3d7", "N2", "no-such-die"),
        ("Mind,", "Mnid,", "G1", "unknown-key"),
        ("Attack 2 range", "Attack 2 rnage", "Q1", "unknown-key"),
        ("Attack 2 range", "Attack 2 pool", "Q1", "repeated-key"),
        ("Attack 2 pool", "Notes", "O1", "missing-key"),
        (",10,9,", ",,9,", "F2", "missing-key"),
        ("Stab,2d6", "Stab,", "N3", "missing-key"),
        ("Heron", "", "A3", "missing-key"),
        ("Heron", "Zoë Marsh", "A3", "repeated-name"),
        ("Heron", "#REF!", "A3", "bad-cell"),
        (",10,9,", ",10-Sep,9,", "F2", "bad-cell"),
        ("2d8,,3d10", "2d8,3d8,3d10", "J2", "conflicting-keys"),
        ("Heron", '"Heron', "A3", "bad-sheet"),
        (HEADINGS, "", "A1", "bad-sheet"),
    ],
)
def test_a_problem_names_its_cell(old, new, cell, code):
    assert faults(write("shelf.csv", changed(CSV, old, new)))[0] == (cell, code)


def test_a_problem_in_json_and_in_words(cli):
    path = saved(workbook(changed(CSV, ",10,9,", ",,9,"), "Guild"))
    (found,) = cli("check", path, "--format", "json", code=1).json["diagnostics"]
    assert (found["line"], found["column"], found["cell"]) == (2, 6, "Guild!F2")
    told = cli("check", path, code=1).stderr
    assert "shelf.xlsx:Guild!F2: error[missing-key]" in told and "Add 8 under Body" in told


def test_several_sheets_with_abilities_and_ones_own():
    book = workbook(HEADINGS + ZOE)
    more, paints, abilities = (book.create_sheet(each) for each in ("Birds", "Paints", "Abilities"))
    for row in rows_of(f"Abilities,{HEADINGS}Still 2,{HERON}"):
        more.append(row)
    paints.append(["Name", "Type", "Cost"])
    paints.append(["Bog Green", "Wash", 3])
    abilities.append(["Name", "Cost", "Armour", "Aura range", "Aura affects", "Aura condition"])
    abilities.append(["Still", 5, "n", 3, "enemies", "Slowed"])
    shelf = cardgen.load_crew(saved(book))
    (still,) = shelf.models[1].abilities
    assert (len(shelf.models), still.cost, still.armour, still.aura.range) == (2, 10, 2, 3)
    assert [found.cell for found in shelf.diagnostics] == ["Paints!A1"]


def test_merged_cells():
    sheet = (book := workbook(f"The Fen\n{BY_ATTACK}Toads\n")).active
    for block in ("A1:O1", "A3:A4", "B3:B5", "F3:F4", "F5:G5", "A6:O6"):
        sheet.merge_cells(block)
    assert_is_the_shelf(saved(book))


@pytest.mark.parametrize("is_name_merged", [False, True])
def test_headings_in_two_rows(is_name_merged):
    second = changed(HEADINGS, "Attack 2,Attack 2 pool,Attack 2 range", "Name,Pool,Range")
    sheet = (book := workbook(f"{',' * 14}Attack 2\n{second}{ZOE}{HERON}")).active
    sheet.merge_cells("O1:Q1")
    if is_name_merged:
        sheet["A1"] = "Name"
        sheet.merge_cells("A1:A2")
    assert_is_the_shelf(saved(book))


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (date(2024, 3, 4), "into a date"),
        ("#DIV/0!", "spreadsheet error"),
        ("=5*2", "no stored value"),
    ],
)
def test_a_cell_with_no_true_value(value, words):
    book = workbook()
    book.active["F2"] = book.active["Z2"] = value
    (found,) = (each for each in cardgen.check(saved(book)) if each.severity == "error")
    assert (found.cell, found.code, words in found.message) == ("Fen!F2", "bad-cell", True)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_workbooks_saved_by_libreoffice(suffix):
    """They have a title, merged cells, a comment, and formulas for a number, a text and a blank."""
    assert_is_the_shelf(SAVED_BY_LIBREOFFICE / f"sound.{suffix}")
    assert faults(SAVED_BY_LIBREOFFICE / f"spoilt.{suffix}") == [
        ("Fen!F2", "bad-cell"),
        ("Fen!G3", "bad-cell"),
    ]


def with_more_rows(rows):
    with (
        zipfile.ZipFile(saved(workbook())) as old,
        zipfile.ZipFile("big.xlsx", "w", 8, True, 1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return "big.xlsx"


def test_a_sheet_formatted_to_the_last_row():
    row = b'<row r="%d" s="0" customFormat="1"><c r="A%d" s="0"/></row>'
    assert_is_the_shelf(with_more_rows(b"".join(row % (n, n) for n in range(4, 1_048_577))))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: write("shelf.csv", CSV + "a\n" * 20_000), "20,000 filled rows"),
        (lambda: write("shelf.csv", CSV + "," * 1000 + "a"), "1,000 columns"),
        (lambda: with_more_rows(b" " * 40_000_000), "30 MB"),
    ],
)
def test_the_limits(make, words):
    (found,) = cardgen.check(make())
    assert (found.code, words in found.message) == ("too-large", True)


@given(st.integers(0, 10**6), st.binary(max_size=3), st.sampled_from(["xlsx", "ods"]))
def test_a_damaged_workbook_is_never_a_fault_in_cardgen(place, noise, suffix):
    with (
        zipfile.ZipFile(SAVED_BY_LIBREOFFICE / f"sound.{suffix}") as old,
        zipfile.ZipFile(f"a.{suffix}", "w") as new,
    ):
        for name in old.namelist():
            data = old.read(name)
            if name.endswith(("sheet1.xml", "content.xml")):
                data = data[: place % len(data)] + noise + data[place % len(data) + 1 :]
            new.writestr(name, data)
    assert "cannot-draw" not in [code for _, code in faults(f"a.{suffix}")]


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", CSV.encode()])
def test_a_file_that_is_no_workbook(content):
    assert faults(write("shelf.xlsx", content)) == [(None, "bad-sheet")]


def test_a_crew_follows_its_sheet(cli):
    write(
        "crew.json",
        json.dumps({"name": "A", "collection": saved(workbook()), "models": [{"use": "heron"}]}),
    )
    built = [
        cli("build", "crew.json", "--only", "stats", "--format", "json").json for _ in range(2)
    ]
    saved(workbook(changed(CSV, "Stab,2d6", "Stab,3d6")))
    built.append(cli("build", "crew.json", "--only", "stats", "--format", "json").json)
    assert [len(each["written"]) for each in built] == [1, 0, 1]
    assert str(cardgen.load_crew("crew.json").models[0].attacks[0].pool) == "3d6"
