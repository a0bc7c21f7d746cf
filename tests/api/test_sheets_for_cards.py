"""The empty sheet that cards are typed into, and a conversion to copy."""

from pathlib import Path

import openpyxl
import pytest
from support import write

import cardgen

OWN_GAME = """\
kind: conversion
name: Tin Soldiers
columns:
  Trooper: Name
  Grit: {to: [Body, Mind], by: {1: 4, 3: 8}}
  Pace: {to: Move, by: {4: 2d6, 6: 2d8}}
  Guard: {to: [Physical, Mental], by: {1: 2d6, 3: 3d8}}
  Fight: {to: Attack 1 pool, by: {1: 2d6, 3: 3d8}}
"""


@pytest.mark.parametrize("sheet", ["cards.xlsx", "cards.csv"])
@pytest.mark.parametrize("game", ["malifaux", "roles", "tin.yaml"])
def test_the_example_row_converts_by_the_command_that_is_offered(cli, game, sheet):
    write("tin.yaml", OWN_GAME)
    told = cli("new", sheet, "--from", game).stderr
    cli(*told.split("then: cardgen ")[1].split())
    cli("check", "shelf.xlsx", "--strict")
    first, *others = cardgen.load_crew("shelf.xlsx").models
    assert (first.name, len(others)) == ("Lamplighter", 7 if game == "roles" else 0)
    assert ("date" in told) == (sheet == "cards.csv")


def test_the_sheet_is_narrow_offers_lists_and_makes_no_dates(cli):
    cli("new", "--from", "malifaux")
    sheet = openpyxl.load_workbook("cards.xlsx").active
    assert sheet.freeze_panes == "B2" and sheet.max_row == 2 and sheet.max_column <= 24
    columns = sheet.column_dimensions.values()
    texts = {
        n for each in columns if each.number_format == "@" for n in range(each.min, each.max + 1)
    }
    assert texts == set(range(1, sheet.max_column + 1))
    lists = " ".join(str(each.formula1) for each in sheet.data_validations.dataValidation)
    assert all(word in lists for word in ("Henchman", "Sniper", "Df,Wp"))


def test_a_copied_conversion_works_as_the_built_in_one(cli):
    assert {"shelf", "malifaux", "roles"} <= set(cli("new", "--list").stdout.split())
    cli("new", "--conversion", "malifaux")
    cli("new", "--from", "my-conversion.yaml")
    cli("convert", "cards.xlsx", "a.csv", "--from", "my-conversion.yaml")
    cli("convert", "cards.xlsx", "b.csv", "--from", "malifaux")
    assert Path("a.csv").read_bytes() == Path("b.csv").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("--from", "malifax"), 1, "malifaux"),
        (("--conversion", "malifax"), 2, "malifaux"),
        (("cards.yaml", "--from", "roles"), 2, ".xlsx"),
    ],
)
def test_a_mistake_writes_nothing(cli, arguments, code, words):
    assert words in cli("new", *arguments, code=code).stderr
    assert not list(Path().iterdir())


def test_a_written_shelf_is_easy_to_tune(cli):
    headings = "Name,Df,Wp,Wd,Wk,Attack 1,Attack 1 stat,Attack 1 damage,Attack 1 range"
    write("cards.csv", f"{headings}\nThe Eel Wife of Sallow Reach,5,6,7,5,Shove,6,0,2\n")
    cli("convert", "cards.csv", "shelf.xlsx", "--from", "malifaux")
    sheet = openpyxl.load_workbook("shelf.xlsx").active
    cells = dict(zip(*sheet.values, strict=True))
    assert [*cells] == ["Name", "Body", "Mind", "Move", "Physical", "Mental", "Attack 1"]
    assert cells["Attack 1"] == "Shove: 3d10, reach 2, no damage"
    widths = sheet.column_dimensions
    assert (
        sheet.freeze_panes == "B2"
        and widths["A"].width > len(cells["Name"]) > 3 * widths["B"].width
    )
