"""Every declared effect and ability key is read, priced, worded and converted."""

from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from support import load, problems, write

import cardgen
from cardgen.api.saving_as import convert
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.formats.definitions import stock_definitions
from cardgen.pieces.cards.stat_card import actions
from cardgen.pieces.content import ActionEntry
from cardgen.pieces.pages.glossary import glossary
from cardgen.pieces.wording.rules_text import ability_text
from cardgen.rules.abilities import ABILITY_KEYS, Ability
from cardgen.rules.costs import model_cost
from cardgen.rules.effects import ANYWHERE, EFFECTS, Action, Trigger

# For each kind of value: as it is written, as it is read, and a part of its words.
SAMPLES = {
    "flag": (True, True, ""),
    "amount": (7, 7, "7"),
    "inches": ("7.5in", 7.5, "7.5"),
    "conditions": (["burning"], ("Burning",), "Burning"),
    "track": ("Mind", "mind", "mind"),
    "defence": ("Mental", "mental", "mental"),
    "model": ("Imp", "Imp", "Imp"),
}
GROUPS = {
    "bonus": {"strength": 7, "pools": "attack"},
    "aura": {"range": 7, "affects": "enemies", "condition": "Burning"},
    "on_out": {"range": 2, "damage": 7},
    "on_defence": {"damage": 7, "inflicts": "Burning", "steps": 2},
}
UNUSUAL = {"scores": (False, False, "neither"), "ignores": (["Push"], ("pushes",), "pushed")}
STATS = {"body": 8, "mind": 6, "move": "2d8", "defence": {"physical": "3d8", "mental": "2d8"}}
IMP = {"name": "Imp", "summoned": True, **STATS}
PLACED = [pytest.param(each, on, id=f"{each.key} on {on}") for each in EFFECTS for on in each.on]
each_ability_key = pytest.mark.parametrize("declared", ABILITY_KEYS, ids=lambda each: each.key)


def model_with(holder, keys, name="Porter"):
    kind, _, trigger = holder.partition("'s ")
    own = {"triggers": [{"name": "Flourish", **keys}]} if trigger else keys
    return {"name": name, **STATS, f"{kind}s": [{"name": "Deed", "pool": "3d8", **own}]}


def written(declared):
    return {declared.key: sample(declared)[0]}


def sample(declared):
    if declared.holds == "group":
        return GROUPS[declared.key], None, "7"
    return UNUSUAL.get(declared.key) or SAMPLES[declared.holds]


def text_with(holder, keys):
    return yaml.safe_dump({"name": "Shift", "models": [model_with(holder, keys), IMP]})


def crew_with_ability(keys):
    models = [{"name": "Porter", **STATS, "abilities": ["Knack"]}]
    return load(yaml.safe_dump({"name": "Shift", "abilities": {"Knack": keys}, "models": models}))


def test_every_field_is_declared_and_every_declaration_has_a_field():
    worked_out = {"places", "summons_cost", "is_from_a_mark"}
    of_actions = {each.name for each in fields(Action)} - worked_out
    assert of_actions == {*ATTACK.keys, *SPECIAL.keys} - {"fixed"}
    triggers = [record.keys["triggers"].shape.record for record in (ATTACK, SPECIAL)]
    assert set(Trigger._fields) == {key for record in triggers for key in record.keys}
    assert set(Ability._fields) - {"name", "title", "text", "cost", "brings", "mark"} == {
        each.key for each in ABILITY_KEYS
    }


def test_no_key_gets_into_a_file_without_a_declaration():
    """One that was added straight to a record would be read, but neither priced nor worded."""
    effects = {effect.key for effect in EFFECTS}
    of_any_action = {"name", "pool", "text", "cost", "range", "uses", "triggers", "fixed"}
    assert ATTACK.keys.keys() - effects == of_any_action | {"type", "reach", "damage"}
    assert SPECIAL.keys.keys() - effects == of_any_action | {"difficulty", "successes", "defends"}
    assert set(Trigger._fields) - effects == {"name", "wins", "damage", "text", "cost"}
    declared = {each.key for each in ABILITY_KEYS}
    assert ABILITY.keys.keys() - declared == {"text", "cost", "attacks", "specials"}


@pytest.mark.parametrize(("effect", "holder"), PLACED)
def test_an_effect_is_read_priced_and_worded(effect, holder):
    _, value, words = SAMPLES[effect.holds]
    crew = load(text_with(holder, written(effect)))
    model = crew.models[0]
    source = model.actions[0].triggers[0] if "trigger" in holder else model.actions[0]
    assert getattr(source, effect.key) == value

    def cost_at(price):
        rules = write("rules.yaml", f"costs: {{{effect.price_key}: {price}}}")
        priced = cardgen.load_crew("crew.yaml", rules=str(rules))
        return model_cost(priced.models[0], priced.rules)

    assert cost_at(10) > cost_at(0)
    label = crew.theme.labels[effect.theme_label]
    phrase = label.format(value=words, conditions=words)
    _, entry = actions("attacks" if model.attacks else "specials", model.actions, model, crew)
    printed = entry.detail + "".join(span.text for line in entry.triggers for span in line)
    assert words in phrase
    assert phrase in printed.replace("\xa0", " ")
    entries = [each for each in glossary(crew).blocks if isinstance(each, ActionEntry)]
    explained = [f"{each.name}: {''.join(span.text for span in each.text)}" for each in entries]
    assert crew.theme.labels[f"{effect.key}_rule"] in explained


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda each: each.key)
def test_an_effect_is_refused_where_it_may_not_stand(effect):
    for holder in ANYWHERE:
        codes = {code for _, code in problems(text_with(holder, written(effect)))}
        assert ("unknown-key" in codes) == (holder not in effect.on)


@each_ability_key
def test_an_ability_key_is_read_and_worded(declared):
    _, value, words = sample(declared)
    crew = crew_with_ability(written(declared))
    ability = crew.models[0].abilities[0]
    assert ability.has(declared.key)
    assert declared.holds == "group" or getattr(ability, declared.key) == value
    printed = "".join(span.text for span in ability_text(ability, crew))
    assert printed
    assert words in printed


@each_ability_key
def test_an_ability_key_has_a_stock_ability_with_a_price(declared):
    stock = (each.fields for each in stock_definitions().values())
    assert any(keys.given(declared.key) and keys.get("cost") for keys in stock)


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx"])
def test_convert_carries_every_key(suffix):
    models = [
        model_with(holder, written(effect), f"{effect.key} on {holder}")
        for effect in EFFECTS
        for holder in effect.on
    ]
    shelf = {"kind": "collection", "models": [*models, IMP]}
    if suffix != "csv":  # A CSV file is one table, so it holds only models.
        shelf["abilities"] = {f"Knack of {each.key}": written(each) for each in ABILITY_KEYS}
        shelf["models"].append({"name": "Adept", **STATS, "abilities": list(shelf["abilities"])})
    source = write("shelf.yaml", yaml.safe_dump(shelf))
    convert(source, Path(f"there.{suffix}"))
    convert(Path(f"there.{suffix}"), Path("back.yaml"))
    before = cardgen.load_crew(source).models
    assert len(before) == len(shelf["models"])
    assert cardgen.load_crew(f"there.{suffix}").models == before
    assert cardgen.load_crew("back.yaml").models == before
