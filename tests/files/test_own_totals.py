"""A price is never doubled by a column of its owner's totals."""

from pathlib import Path

import pytest
from support import CREW, changed, problems, write

import cardgen

ROWS = [f"{name},8,6,2d8,3d8,2d10" for name in ("Wren", "Kite", "Rook")]  # 60 points each


def shelf(heading, *costs):
    rows = (f"{row},{cost}" for row, cost in zip(ROWS, costs, strict=False))
    return write("shelf.csv", "\n".join([f"Name,Body,Mind,Move,Physical,Mental,{heading}", *rows]))


def prices(path):
    return [each.cost for each in cardgen.price(cardgen.load_crew(path)).models]


@pytest.mark.parametrize(
    ("costs", "cells"), [((60, 60, 60), ["G1"]), ((7, 8, 9), ["G1"]), ((65, "", 5), ["G2"])]
)
def test_totals_under_cost_stop_the_shelf_and_its_crews(costs, cells):
    shelf("Cost", *costs)
    crew = write("crew.yaml", "name: A\ncollection: shelf.csv\nmodels: [{use: Wren}]")
    for found in (cardgen.check("shelf.csv"), cardgen.check(crew)):
        assert [(each.cell, each.code, each.severity) for each in found] == [
            (cell, "extra-cost", "error") for cell in cells
        ]
        assert "Points" in found[0].hint and "Extra cost" in found[0].hint


@pytest.mark.parametrize(
    ("heading", "costs", "paid"),
    [
        ("Points", (60, 60, 60), [60, 60, 60]),
        ("Extra cost", (60, 8, -9), [120, 68, 51]),
        ("Extra cost (pts)", (7, 8, 9), [67, 68, 69]),
        ("Cost,Extra cost", ("60,1", "60,2", "60,3"), [61, 62, 63]),
        ("Cost", (7, "", 9), [67, 60, 69]),
        ("Cost", (7, 8), [67, 68]),
    ],
)
def test_what_each_heading_adds(heading, costs, paid):
    assert prices(shelf(heading, *costs)) == paid


@pytest.mark.parametrize("name", ["new.csv", "new.xlsx"])
def test_cardgen_writes_extra_cost_itself(cli, name):
    cli("convert", shelf("Extra cost", 7, 8, 9), "shelf.yaml")
    cli("convert", "shelf.yaml", name)
    assert "cost: 7" in Path("shelf.yaml").read_text()
    assert prices(name) == [67, 68, 69]


def test_a_total_in_yaml_is_questioned():
    assert problems(changed(CREW, "body: 8", "cost: 90\n    body: 8")) == [(4, "extra-cost")]
