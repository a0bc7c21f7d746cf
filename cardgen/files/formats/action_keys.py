"""The keys of actions, and of the triggers and markers that several kinds of file can hold."""

import re
from typing import Any

from cardgen.diagnostics import NOWHERE, Report, folded
from cardgen.files.lines.shapes import LineList, LineRecord
from cardgen.files.schema.records import Fields, Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf, Shape
from cardgen.files.schema.texts import NAME, TEXT, WORDS, Text, Word
from cardgen.files.schema.values import (
    COLOUR,
    FLAG,
    INCHES,
    POOL,
    RANGE,
    one_of,
    whole,
)
from cardgen.files.syntax.nodes import Node
from cardgen.rules.declarations import Declared, Holder, Holds
from cardgen.rules.effects import EFFECTS
from cardgen.rules.models import MOST_HITS
from cardgen.rules.pools import MOST_DICE

MOST_POINTS = 1_000_000

COST = Key(
    whole(-MOST_POINTS, MOST_POINTS),
    "Points added, or taken off if negative.",
    label="Extra cost",
    usual="±0",
)
DAMAGE_TYPES = ("physical", "mental")
_DAMAGE_TYPE = one_of("type", *DAMAGE_TYPES)


class _SpecialByName(Text):
    def read(self, node: Node, report: Report) -> Any:
        name = super().read(node, report)
        if re.search(r"\b\d*d\d+\b", name, re.IGNORECASE):
            raise SPECIAL.mismatch(node)  # A pool inside a name would not be paid for.
        fields = Fields(node)
        fields.values["name"], fields.places["name"] = name, node
        return fields


class _TriggerByName(Text):
    def read(self, node: Node, report: Report) -> Any:
        return Word(super().read(node, report), node)


OF_A_MODEL = dict.fromkeys(
    ("body", "mind", "minions", "swarm", "move", "defence", "attacks", "specials", "leader"),
    "It belongs to a model: check the indentation here and just above.",
)
SHAPES: dict[Holds, Shape] = {
    "flag": FLAG,
    "amount": whole(0, MOST_HITS),
    "inches": INCHES,
    "conditions": WORDS,
    "track": one_of("track", "body", "mind"),
    "defence": _DAMAGE_TYPE,
    "model": NAME,
}
_OFFERS = {"conditions": "conditions", "model": "summons"}


def declared_key(declared: Declared, shape: Shape) -> Key:
    offers = declared.key if declared.holds == "choices" else _OFFERS.get(declared.holds, "")
    about = declared.description, declared.also, declared.label, declared.usual, offers
    return Key(shape, *about, is_implied=declared.key == "inflicts")


def _effects_on(*holders: Holder) -> dict[str, Key]:
    """The effects that may stand on every one of these."""
    return {
        effect.key: declared_key(effect, SHAPES[effect.holds])
        for effect in EFFECTS
        if set(holders) <= set(effect.on)
    }


def _strays_from(holder: Holder, hint: str) -> dict[str, str]:
    """A hint for each of its effects, given where that effect is written but cannot stand."""
    return dict.fromkeys(map(folded, _effects_on(holder)), hint)


def _trigger_keys(holder: Holder) -> dict[str, Key]:
    return {
        "wins": Key(whole(1, MOST_DICE), "The wins needed, before the multiplier.", usual="1"),
        "damage": Key(whole(0, MOST_HITS), "Extra damage.", label="Extra damage"),
        **_effects_on(holder),
        "text": Key(TEXT, "Rules text.", label="Rules text"),
        "cost": COST,
    }


def _triggers(holder: Holder, strays: dict[str, str]) -> Key:
    trigger = Record(
        "a trigger",
        {"name": Key(NAME, "What the trigger is called, if anything."), **_trigger_keys(holder)},
        example="{name: Gash, wins: 2, damage: 1}",
        strays=strays,
    )
    return Key(
        LineList(Either(_TriggerByName(is_name=True), trigger)),
        "Things that happen when it scores enough wins.",
        ("trigger",),
        offers="triggers",
    )


TRIGGER = LineRecord("a trigger", _trigger_keys("attack's trigger"), example="on 2 wins Burning")
TRIGGERS = Key(
    Named(NAME, TRIGGER, "triggers by name, like Scorch: on 2 wins Burning", Fields(NOWHERE)),
    "Triggers of your own, which actions can then name.",
    label="Your own triggers",
)
INFLICTS = _effects_on("attack")["inflicts"]
_OF_AN_ATTACKS_TRIGGER = _strays_from(
    "attack's trigger", "Only a trigger of an attack can do that."
)
_OF_A_SPECIALS_TRIGGER = _strays_from(
    "special's trigger", "Only a trigger of a special can do that."
)


def _action_keys(triggers: Key) -> dict[str, Key]:
    return {
        "name": Key(NAME, "What the action is called."),
        "pool": Key(
            POOL, "The dice rolled, like 3d10, or 3d10x2 with a multiplier.", is_implied=True
        ),
        "text": Key(TEXT, "Rules text.", label="Rules text"),
        "cost": COST,
        "range": Key(RANGE, "Inches, or close (the default).", usual="close", is_implied=True),
        "inflicts": INFLICTS,
        "uses": Key(whole(1, 12), "How many times a game it can be used.", usual="any"),
        **_effects_on("attack", "special"),
        "triggers": triggers,
        "fixed": Key(
            FLAG, "On a team or swarm: the pool keeps the Strength written.", label="Fixed Strength"
        ),
    }


ATTACK = Record(
    "an attack",
    {
        **_action_keys(_triggers("attack's trigger", _OF_A_SPECIALS_TRIGGER)),
        "type": Key(
            _DAMAGE_TYPE,
            "physical (the default) hits body; mental hits mind.",
            usual="physical",
            is_implied=True,
        ),
        "reach": Key(INCHES, "How far a close attack reaches, if not 1 inch.", usual="1"),
        "damage": Key(
            FLAG,
            "false for an attack that only inflicts, or does what its text says.",
            label="Does damage",
            usual=True,
        ),
        **_effects_on("attack"),
    },
    required=("name", "pool"),
    example="{name: Sabre, pool: 3d10}",
    strays=OF_A_MODEL
    | _OF_A_SPECIALS_TRIGGER
    | _OF_AN_ATTACKS_TRIGGER
    | _strays_from("special", "Only a special can do that. Move this action under 'specials'."),
)
SPECIAL = Record(
    "a special",
    {
        **_action_keys(_triggers("special's trigger", _OF_AN_ATTACKS_TRIGGER)),
        "difficulty": Key(whole(0, 100), "The number to beat.", usual="opposed"),
        "successes": Key(
            whole(1, MOST_DICE), "The wins needed; 1 if left out.", label="Wins needed", usual="1"
        ),
        "defends": Key(_DAMAGE_TYPE, "The base defence that it can stand in for.", usual="no"),
        **_effects_on("special"),
    },
    required=("name",),
    short_key="name",
    example="{name: Rally, pool: 2d10, text: What it does}",
    strays=OF_A_MODEL
    | _OF_AN_ATTACKS_TRIGGER
    | _OF_A_SPECIALS_TRIGGER
    | _strays_from("attack", "Only an attack can do that. Move this action under 'attacks'."),
)
ATTACKS = LineList(ATTACK)
SPECIALS = LineList(Either(_SpecialByName(is_name=True), SPECIAL))

_MARKER = Record(
    "a marker",
    {
        "name": Key(NAME, "What the token says."),
        "count": Key(whole(1, 100), "How many tokens to print.", usual="6"),
        "colour": Key(COLOUR, "The token's colour."),
    },
    required=("name",),
    example="{name: Brazier, count: 3, colour: darkorange}",
    short_key="name",
)
MARKERS = Key(ListOf(Either(NAME, _MARKER)), "More tokens to print.")
