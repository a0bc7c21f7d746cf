"""The roles: legal under any limits, even at each station, and each unlike the others."""

import json
import re
from itertools import pairwise
from pathlib import Path
from statistics import median

import pytest
from support import crew_of, write

import cardgen
from cardgen.analysis.rating import rate
from cardgen.converting.roles import STATIONS, role_description, role_model, role_names
from cardgen.diagnostics import BadValue
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.rulesets import built_in_ruleset

GOTHIC = built_in_ruleset("faux-malifaux")
BUILT_IN = ["faux-malifaux", "supers"]
SMALL_GAME = """\
kind: ruleset
name: Small
extends: faux-malifaux
limits: {strength: 3, skill: 8, multiplier: 1, hits: 9, usual_hits: 10, minions: [5, 6], swarm: 5}
conditions: {Entangled: none}
"""


def shelf_of(rules_name, rules, stations=STATIONS):
    models = [
        {"name": f"{role} {station}", **role_model(role, station, rules)}
        for station in stations
        for role in role_names()
    ]
    shelf = {"kind": "collection", "rules": rules_name, "models": models}
    return write("shelf.yaml", json.dumps(shelf))


def models_at(station, rules_name):
    path = shelf_of(rules_name, built_in_ruleset(rules_name), [station])
    return read_crew(path, Disk()).usable_crew().models


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_role_is_clean_at_every_station(name):
    assert list(cardgen.check(shelf_of(name, built_in_ruleset(name)))) == []


def test_roles_keep_to_the_limits_and_conditions_of_house_rules():
    write("small.yaml", SMALL_GAME)
    rules = crew_of("", rules="small.yaml").rules
    assert list(cardgen.check(shelf_of("small.yaml", rules))) == []
    triggers = role_model("Beast", "Master", rules)["attacks"][0]["triggers"]
    assert [each["name"] for each in triggers] == ["Blood Frenzy"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_ratings_are_even_at_a_station_and_rise_with_it(name):
    rules, medians = built_in_ruleset(name), []
    for station in STATIONS:
        ratings = {each.name: rate(each, rules).points for each in models_at(station, name)}
        middle = median(ratings.values())
        uneven = {role: each for role, each in ratings.items() if abs(each / middle - 1) > 0.2}
        assert uneven == {}, f"the median is {middle}"
        medians.append(middle)
    assert all(higher >= lower * 1.15 for lower, higher in pairwise(medians))


@pytest.mark.parametrize("station", STATIONS)
def test_no_two_roles_differ_only_in_their_numbers(station):
    def shape(data):
        if isinstance(data, list):
            return [shape(each) for each in data]
        if isinstance(data, dict):
            return {key: shape(data[key]) for key in sorted(data.keys() - {"name", "base"})}
        return re.sub(r"[\dx]", "", str(data))

    shapes = {repr(shape(role_model(role, station, GOTHIC))) for role in role_names()}
    assert len(shapes) == len(role_names()) >= 16


def test_a_super_master_rolls_eight_or_ten_dice():
    for model in models_at("Master", "supers"):
        assert model.leader
        if model.kind == "character":
            assert model.attacks[0].pool.strength in (8, 10)


def test_a_role_gains_rules_with_its_station():
    def abilities(station):
        return role_model("Horror", station, GOTHIC)["abilities"]

    assert abilities("Peon") == ["Regenerates 1"]
    assert abilities("Enforcer") == ["Terrifying", "Regenerates 1"]
    assert abilities("Master") == ["Terrifying", "Regenerates 2"]


def test_changing_a_model_leaves_its_role_alone():
    role_model("brawler", "MINION", GOTHIC)["attacks"].clear()
    assert role_model("Brawler", "Minion", GOTHIC)["attacks"]


def test_a_misspelt_role_is_refused():
    with pytest.raises(BadValue, match="there is no role 'Snipper'"):
        role_model("Snipper", "Minion", GOTHIC)


def test_the_manual_describes_every_role():
    manual = (Path(__file__).parents[2] / "docs" / "roles.md").read_text(encoding="utf-8")
    for role in role_names():
        assert f"| {role} | {role_description(role)} |" in manual
