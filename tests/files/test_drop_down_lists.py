"""A workbook's drop-down lists offer each name whole."""

import openpyxl
from support import CREW, changed, write

import cardgen

FACTIONS = ['Ash, Oak and "Thorn"', "Harbour"]


def offered(book, column):
    sheet = book["Models"]
    letter = next(cell.column_letter for cell in sheet[1] if cell.value == column)
    (rule,) = (each for each in sheet.data_validations.dataValidation if f"{letter}2" in each)
    if rule.formula1.startswith('"'):
        return rule.formula1[1:-1].split(",")
    title, cells = rule.formula1.split("!")
    return [cell.value for (cell,) in book[title.strip("'")][cells]]


def test_a_name_with_a_comma_or_a_quote_is_one_choice(cli):
    _, model = CREW.split("models:\n")
    keys = "faction: '{}'\n    leader: true\n    immune: ['Cold, Wet']\n    body"
    models = (changed(changed(model, "body", keys.format(n)), "Porter", n[:3]) for n in FACTIONS)
    top = "kind: collection\nconditions: {'Cold, Wet': {strength: -1}}\nmodels:\n"
    cli("convert", write("shelf.yaml", top + "".join(models)), "shelf.xlsx")
    book = openpyxl.load_workbook("shelf.xlsx")
    assert offered(book, "Faction") == FACTIONS
    assert '"Cold, Wet"' in offered(book, "Immune")
    assert offered(book, "Leader") == ["yes", "no"]
    shelf = cardgen.load_crew("shelf.xlsx")
    assert (shelf.models, shelf.diagnostics) == (cardgen.load_crew("shelf.yaml").models, ())
