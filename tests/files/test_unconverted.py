"""A sheet of another game's cards, given where a collection is wanted."""

import pytest
from support import write

CARDS = "Name,Df,Wp,Wd,Wk,Attack 1,Attack 1 stat\nEel Wife,5,6,7,5,Gaff,Ml 6\n"


@pytest.mark.parametrize("command", ["check", "list", "build"])
@pytest.mark.parametrize("text", [CARDS, "My cards\nName,DEFENSE,Willpower\nEel Wife,5,6\n"])
def test_the_only_message_says_how_to_convert(cli, command, text):
    write("my cards.csv", text)
    told = cli(command, "my cards.csv", code=1).output
    assert told.count("error[") == 1
    assert 'cardgen convert "my cards.csv" "my cards-shelf.xlsx" --from malifaux' in told


def test_a_crew_that_names_the_sheet_is_told_too(cli):
    write("cards.csv", CARDS)
    write("crew.yaml", "name: Eels\ncollection: cards.csv\nmodels: [{use: Eel Wife}]\n")
    assert "cardgen convert cards.csv" in cli("check", "crew.yaml", code=1).output


def test_a_shelf_that_also_keeps_the_old_numbers_is_still_clean(cli):
    write("shelf.csv", "Name,Df,Wp,Body,Mind,Move,Physical,Mental\nEel Wife,5,6,7,7,2d6,3d8,3d8\n")
    assert "note[not-converted]" in cli("check", "shelf.csv", "--strict").output
