"""What a crew is told of the mistakes in its collection."""

from pathlib import Path

import pytest
from support import write

import cardgen

STATS = "body: 6, mind: 6, move: 2d6, defence: {physical: 2d8, mental: 2d8}"
HEADINGS = "Name,Body,Mind,Move,Physical,Mental,Requires\n"
GULL, ROOK = (f"{name},7,6,2d8,3d8,2d8,\n" for name in ("Gull", "Rook"))


def severities(path):
    return {each.severity for each in cardgen.check(path)}


def crew(model, shelf, more=""):
    return write("crew.yaml", f"name: A\ncollection: {shelf}\n{more}\nmodels: [{{use: {model}}}]")


def in_yaml(rook):
    return f"kind: collection\nmodels:\n- {{name: Gull, {STATS}}}\n- {{name: Rook, {rook}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("shelf.csv", HEADINGS + GULL + ROOK.replace("2d8", "2d7")),
        ("shelf.csv", HEADINGS + ROOK.replace("7", "#REF!") + GULL),
        ("shelf.csv", HEADINGS + GULL + ROOK + ROOK),
        ("shelf.csv", HEADINGS + GULL + ROOK.replace(",\n", ",Nobody\n")),
        ("shelf.csv", HEADINGS + GULL + ROOK + ",7,6\n,5,5\n"),
        ("shelf.yaml", in_yaml(f"{STATS}, atacks: [3]}}")),
        ("shelf.yaml", in_yaml(f"{STATS}}}\n- 12")),
        ("shelf.yaml", in_yaml(f"{STATS}}}\n- {{name: Beak, pool: 3d8}}")),
    ],
)
def test_a_bad_model_stops_only_those_who_use_it(cli, name, text):
    write(name, text)
    assert "error" in severities(name)
    assert "error" in severities(crew("Rook", name))
    assert severities(crew("Gull", name)) == {"note"}
    cli("convert", "crew.yaml", "alone.yaml")
    assert [each.name for each in cardgen.load_crew("alone.yaml").models] == ["Gull"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("shelf.csv", HEADINGS + ROOK + HEADINGS.replace("Requires", "Body") + GULL),
        ("shelf.csv", HEADINGS.replace("Requires", "Body,Attack 1") + GULL + ROOK[:-1] + ",Peck"),
        ("shelf.yaml", "colour: nope\n" + in_yaml(f"{STATS}}}")),
        (
            "shelf.yaml",
            in_yaml(f"{STATS}, cost: x}}").replace(
                "Gull,", "Gull, specials: [{name: Call, pool: 3d8, summons: Rook}],"
            ),
        ),
    ],
)
def test_a_mistake_that_reaches_the_crew_is_still_an_error(name, text):
    write(name, text)
    assert "error" in severities(crew("Gull", name))


@pytest.mark.parametrize("keys", ["immune: [soaked]", "abilities: [Oily 2]"])
def test_a_crew_is_told_to_name_its_collections_rules(keys):
    write("box/house.yaml", "conditions: {Soaked: {skill: -1}}\nabilities: {Oily: {armour: n}}")
    write("box/shelf.yaml", "rules: house.yaml\n" + in_yaml(f"{STATS}, {keys}}}"))
    (found,) = cardgen.check(crew("Rook", "box/shelf.yaml"))
    assert "'rules: box/house.yaml' at the top of crew.yaml" in found.hint
    assert not cardgen.check(crew("Rook", "box/shelf.yaml", "rules: box/house.yaml"))
    Path("box/house.yaml").write_text("name: Dry")
    (found,) = cardgen.check(crew("Rook", "box/shelf.yaml"))
    assert "rules:" not in found.hint
