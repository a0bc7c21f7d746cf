"""What the page's script is told, and the key under which it stores a game."""

import json
from random import Random

import pytest
from made_up import HOUSE, PORTER, SUMMONED, SWITCHES, lineup_of, made_up_lineup, value_of

from cardgen.phone.game_data import game_data
from cardgen.phone.page import phone_page
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.effects import EFFECTS

# The page knows no distances, so these are left to the players, and a theme is only a look.
NOT_PLAYED = {"stealth", "crosses_terrain", "sets_up", "table", "gap", "theme"}


def data_of(model=(), crew=(), **more):
    """The rival is armoured, so that `pierce` has something to do."""
    models = [PORTER | dict(model), PORTER | {"name": SUMMONED, "summoned": True}]
    ours = {"name": "Night Shift", "models": models, **dict(crew)}
    theirs = {"name": "Day Shift", "models": [PORTER | {"abilities": ["Armour 3"]}]}
    conditions = {name: {"strength": 1} for name in HOUSE}
    return game_data(lineup_of(ours, theirs, conditions=conditions, **more))


def key_of(*changes, **more):
    return data_of(*changes, **more)["key"]


def played(*changes, **more):
    """The data as text, without its words."""

    def bare(found):
        return {
            key: found[key] for key in found.keys() - {"text", "words", "key", "firstFormatKey"}
        }

    data = json.loads(json.dumps(data_of(*changes, **more)), object_hook=bare)
    return json.dumps(data, sort_keys=True)


def with_effect(holder, keys):
    action = {"name": "Mop", "pool": "3d10"}
    action |= {"triggers": [{"name": "Slop", **keys}]} if "trigger" in holder else keys
    return {"attacks" if holder.startswith("attack") else "specials": [action]}


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda each: each.key)
def test_every_effect_reaches_the_script(effect):
    keys = {effect.key: value_of(effect, Random(1))}
    for holder in effect.on:
        assert played(with_effect(holder, keys)) != played(with_effect(holder, {})), holder


@pytest.mark.parametrize("declared", ABILITY_KEYS, ids=lambda each: each.key)
def test_every_key_of_an_ability_reaches_the_script(declared):
    def played_with(keys):
        return played({"abilities": ["Knack"]}, {"abilities": {"Knack": {"text": "Odd.", **keys}}})

    is_same = played_with({declared.key: value_of(declared, Random(1))}) == played_with({})
    assert is_same == (declared.key in NOT_PLAYED)


@pytest.mark.parametrize("switch", sorted(SWITCHES.keys() - NOT_PLAYED))
def test_every_switch_reaches_the_script(switch):
    assert len({played(**{switch: each}) for each in SWITCHES[switch]}) == len(SWITCHES[switch])


def test_a_changed_crew_or_another_game_has_a_key_of_its_own():
    keys = [
        key_of(),
        key_of({"body": 9}),
        key_of({"count": 2}),
        key_of({"name": "Janitor"}),
        key_of(crew={"name": "Late Shift"}),
        key_of(scenario="curfew"),
        key_of(scenario="lamplighters"),
        game_data(lineup_of({"name": "Night Shift", "models": [PORTER]}))["key"],
    ]
    assert len(set(keys)) == len(keys)


def test_looks_pools_and_most_rulings_leave_the_key_alone():
    mop = {"name": "Mop", "pool": "4d8", "text": "It drips.", "push": 2}
    looks = {"colour": "teal", "text": "They work late.", "theme": "comic"}
    dressed = data_of({"abilities": ["Armour 1"], "attacks": [mop]}, looks, actions=2)
    assert dressed["key"] == key_of() == "c1de3f0a72dc1179"
    assert dressed["sides"] != data_of()["sides"]


def test_the_keys_of_the_first_format_are_still_known():
    def first_key(*changes, **more):
        return data_of(*changes, **more)["firstFormatKey"]

    assert first_key({"count": 2}) == "dc3929245e44fc30bb41ef59f046a031"
    assert first_key({"count": 2}, winning="points") == "f44a07e62e7bec96d4e58e63149da777"
    assert (
        first_key({"leader": True}, scenario="the-tin-crown") == "254f0ac4e1fc2a1bafed475389702ee6"
    )


def test_forty_crowded_and_unlike_models_are_under_a_megabyte():
    lineup = made_up_lineup(Random(1), {}, "curfew", size=19)
    assert len(game_data(lineup)["models"]) == 40
    assert len(phone_page(lineup)) < 1_000_000
