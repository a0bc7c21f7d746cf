"""A conversion keeps a figure's triggers and abilities, and says what is still only a name."""

import csv
from pathlib import Path

import pytest
from support import problems, write

import cardgen
from cardgen.api.saving_as import convert
from cardgen.rules.abilities import OnDefence
from cardgen.rules.effects import Trigger
from cardgen.rules.live import unplayed_rules

CARD = {"Name": "Hexer", "Df": "5", "Wp": "6", "Wd": "8", "Wk": "5", "Attack 1": "Blade"}
CARD |= {"Attack 1 stat": "6", "Attack 1 damage": "2", "Attack 1 range": "1"}
TROOPS = """\
kind: conversion
columns:
  Life: {to: [Body, Mind]}
  Pace: Move
  Guard: {to: [Physical dice, Mental dice]}
  Quality: {to: [Physical die, Mental die, Attack 1 die], by: {1: d6, 3: d8, 5: d10}}
  Blows: Attack 1 dice
  Gun: Attack 2
  Shoot: {to: Attack 2 pool, by: {empty: none, 0: none, 1: 2d6}}
  Reach: {to: Attack 2 range, by: {0: none, 1: same}, usual: 12}
abilities: {Plated: Armour n, Wader: "crosses terrain, cost 2"}
triggers: {Gore: Deep Cut, Trip: {wins: 2, inflicts: Slowed}}
"""
TROOPER = {"Name": "Pike", "Life": "6", "Pace": "2d6", "Guard": "2", "Quality": "3", "Blows": "4"}
TROOPER |= {"Gun": "Musket", "Shoot": "1", "Reach": "18"}


def converted(*rows, conversion="malifaux", to="shelf.csv"):
    with open("cards.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, [*{heading: None for each in rows for heading in each}])
        writer.writeheader()
        writer.writerows(rows)
    Path(to).unlink(missing_ok=True)
    found = convert(Path("cards.csv"), Path(to), conversion)
    return cardgen.load_crew(to).models, found


def model(**cells):
    return converted(CARD | {key.replace("_", " "): text for key, text in cells.items()})[0][0]


def trooper(**cells):
    return converted(TROOPER | cells, conversion=str(write("troops.yaml", TROOPS)))[0][0]


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("Insignificant", "scores", False),
        ("From the Shadows", "sets_up", 6),
        ("Melee Expert", "actions", 1),
        ("Expert Climber", "crosses_terrain", True),
        ("Evasive", "ignores", ("blasts",)),
        ("Bulletproof +1", "armour", 1),
        ("Frozen Heart", "immune", ("Afraid",)),
        ("Laugh Off", "ignores", ("pushes",)),
        ("Manipulative 12", "name", "Evasive"),
        ("Demise (Explosive +2)", "title", "Volatile 2"),
        ("Demise (Eternal)", "on_out", None),
        ("Df (M) Squeel!", "on_defence", OnDefence(steps=3)),
        ("Df Mask: Squeel", "on_defence", OnDefence(steps=3)),
        ("Df/Wp T Smoldering Heart", "on_defence", OnDefence(inflicts=("Burning",))),
        ("Df ♥ Unmade", "on_defence", OnDefence(damage=1)),
        ("Sudden Rush", "bonus", None),
    ],
)
def test_an_ability_becomes_the_rule_that_is_near_its_meaning(name, key, value):
    (ability,) = model(Abilities=name).abilities
    assert getattr(ability, key) == value


def test_triggers_keep_their_names_and_an_unknown_one_is_free():
    cell = "critical strike (Ram); Masks: Drag; Well, Well; Leech; Gore on 3 wins damage 2, Burning"
    hexer = model(Attack_1_triggers=cell)
    assert hexer.attacks[0].triggers == (
        Trigger("Critical Strike", 2, damage=1),
        Trigger("Drag", 2, pull=3),
        Trigger("Well, Well", 0),
        Trigger("Leech", 2, drains=1),
        Trigger("Gore", 3, damage=2, inflicts=("Burning",)),
    )
    assert unplayed_rules(hexer) == ["Blade: Well, Well"]


def test_an_attack_that_does_no_damage_takes_its_triggers_effects():
    cell = "Daze, Knock Back, Drag, Delay, Stagger"
    (attack,) = model(Attack_1_damage="", Attack_1_triggers=cell).attacks
    assert (attack.damage, attack.inflicts, attack.push) == (False, ("Stunned", "Slowed"), 3)
    assert [each.name for each in attack.triggers] == ["Drag"]  # It cannot both push and pull.


def test_with_none_it_is_kept_for_the_user_to_word_and_is_not_slowed():
    (hexer,), found = converted(CARD | {"Attack 1 damage": "0"})
    assert (hexer.attacks[0].inflicts, unplayed_rules(hexer)) == ((), ["Blade"])
    assert found[-1].message.endswith("1 attack that does no damage")


@pytest.mark.parametrize("to", ["shelf.csv", "a.yaml"])
def test_the_report_ends_with_the_ten_commonest_names(to):
    def card(number):
        knacks = ", ".join(f"Knack {letter}" for letter in "ABCDEFGHIJKL"[11 - number :])
        return CARD | {"Name": f"{number}", "Abilities": f"Flight, {knacks}", "Cost": "3"}

    cards = [card(n) | {"Attack 1 triggers": "Odd" * (n > 1)} for n in range(12)]
    _, found = converted(*cards, to=to)
    _, *lines = found[-1].hint.split("\n")
    assert found[-1].message.endswith("12 abilities and 1 trigger")
    assert (len(lines), lines[0]) == (10, "12 x Knack L (ability)")
    assert "10 x Odd (trigger)" in lines[2:4]
    text = Path(to).read_text("utf-8")
    assert text.rindex("Knack L") < text.rindex("Knack K") < text.rindex("Knack A")


def test_a_line_in_any_cell_is_kept():
    wanted = model(Attack_1="Jet: 4d10x2, range 12; Infect", Attack_1_damage="").attacks
    assert (str(wanted[0].pool), wanted[0].damage, wanted[0].triggers[0].wins) == (
        "4d10x2",
        True,
        2,
    )
    assert model(Attack_1="Jet", Attack_1_stat="4d10x2, range 12; Infect").attacks == wanted
    (hook,) = model(Attack_1="Hook: pull 2", Attack_1_range="3").attacks
    assert (hook.name, str(hook.pool), hook.pull, hook.reach) == ("Hook", "3d10x2", 2, 3)
    coat, armour = model(Abilities="Coat: ignores blasts, cost 6; Armor +2").abilities
    assert (coat.ignores, coat.cost, armour.armour) == (("blasts",), 6, 2)


def test_a_trigger_that_its_dice_cannot_reach_is_never_left_to_warn():
    (hexer,), found = converted(CARD | {"Attack 1 stat": "2", "Attack 1 triggers": "Puncture"})
    assert (hexer.attacks[0].triggers, found[-1].code) == ((), "assumed")
    assert model(Attack_1_stat="5", Attack_1_triggers="Flurry").attacks[0].triggers[0].wins == 2


def test_a_shelf_of_well_armed_figures_has_at_most_24_columns():
    attacks = {
        f"Attack {n}{key}": text
        for n in "1234"
        for key, text in zip(
            ("", " stat", " resist", " damage", " range", " triggers"),
            (f"Blow {n}", "7", "Wp", "4/6b/8", "8", "Puncture, Daze, Odd"),
            strict=True,
        )
    }
    converted(CARD | attacks | {"Station": "Master", "Faction": "Fen", "Abilities": "Rush"})
    assert Path("shelf.csv").read_text("utf-8").partition("\n")[0].count(",") < 24


def test_a_pool_is_made_from_two_columns():
    pike = trooper()
    assert [str(use.pool) for use in pike.pools()] == ["2d6", "2d8", "2d8", "4d8", "2d6"]
    assert str(trooper(Quality="d12").attacks[0].pool) == "4d12"
    with pytest.raises(cardgen.CardgenError) as caught:
        trooper(Blows="many")
    assert [(n.cell, n.code) for n in caught.value.diagnostics] == [("F2", "bad-number")]


@pytest.mark.parametrize(
    ("cells", "left"),
    [
        ({"Shoot": ""}, "Strike"),
        ({"Shoot": "0"}, "Strike"),
        ({"Reach": "0"}, "Strike"),
        ({"Blows": "0"}, "Musket"),
    ],
)
def test_an_attack_is_left_out_when_its_cell_is_empty_or_0(cells, left):
    assert [each.name for each in trooper(**cells).attacks] == [left]


def test_a_conversion_names_its_own_triggers_and_its_slips_are_found():
    pike = trooper(**{"Abilities": "Wader", "Attack 1 triggers": "Gore, Trip"})
    assert [each.name for each in pike.attacks[0].triggers] == ["Deep Cut", "Trip"]
    assert pike.abilities[0].crosses_terrain
    slips = TROOPS.replace("Deep Cut", "Deep Cot").replace("cost 2", "cots 2")
    assert problems(slips, "troops.yaml") == [(11, "bad-phrase"), (12, "unknown-trigger")]
