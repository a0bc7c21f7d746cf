"""Conditions that a collection or a crew defines."""

from pathlib import Path

import pytest

import cardgen
from cardgen.api.fight_rules import agree_rules
from cardgen.diagnostics import Report
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk

STATS = "body: 6, mind: 6, move: 2d6, defence: {physical: 2d8, mental: 2d8}"
SHELF = f"""kind: collection
conditions:
  Soaked: {{strength: -1, levels: 2, text: Wet through.}}
  Cursed: {{skill: -1}}
models:
  - {{name: Eel, {STATS}, attacks: [{{name: Splash, pool: 3d8, inflicts: Soaked}}]}}
  - {{name: Hag, {STATS}, attacks: [{{name: Hex, pool: 3d8, inflicts: Cursed}}]}}
  - {{name: Imp, {STATS}, attacks: [{{name: Torch, pool: 3d8, inflicts: Burning}}]}}
"""


def read(name):
    return read_crew(Path(name), Disk())


def crew(model, more="", shelf=SHELF):
    Path("shelf.yaml").write_text(shelf)
    text = f"name: {model}s\ncollection: shelf.yaml\n{more}\nmodels: [{{use: {model}}}]\n"
    Path("crew.yaml").write_text(text)
    return read("crew.yaml").usable_crew()


def test_a_condition_follows_only_the_models_that_name_it():
    eels = crew("Eel")
    assert [each.name for each in eels.conditions if each not in eels.rules.conditions] == [
        "Soaked"
    ]
    assert eels.rules.condition("Soaked").strength == -1


@pytest.mark.parametrize("name", ["alone.yaml", "alone.json"])
def test_a_crew_changes_its_collections_condition_and_convert_keeps_it(cli, name):
    eels = crew("Eel", "conditions: {soaked: {levels: 3}}")
    soaked = eels.conditions[-1]
    assert (soaked.name, soaked.strength, soaked.levels) == ("Soaked", -1, 3)
    cli("convert", "crew.yaml", name)
    assert read(name).usable_crew().conditions == eels.conditions
    assert "Cursed" not in Path(name).read_text()


def test_crews_with_conditions_of_their_own_play_the_same_rules():
    hags = crew("Hag", shelf=SHELF.replace("Soaked", "Damp"))
    result = cardgen.matchup(crew("Eel"), hags, games=4)
    assert result.forecast and not result.diagnostics


def test_a_definition_that_no_model_names_gives_way():
    eels, report = crew("Eel", "conditions: {Burning: {damage: 5}}"), Report()
    imps = crew("Imp")
    assert agree_rules(eels, imps, report)[1].condition("Burning") == imps.conditions[-1]
    assert not report.diagnostics


def test_one_name_defined_in_two_ways_is_reported():
    first, second = crew("Eel"), crew("Eel", "conditions: {Soaked: {strength: -2}}")
    with pytest.raises(cardgen.CardgenError) as caught:
        agree_rules(first, second, Report())
    (found,) = caught.value.diagnostics
    assert (found.code, found.file, found.line) == ("different-rules", "crew.yaml", 3)
    assert "'Soaked' differently" in found.message
