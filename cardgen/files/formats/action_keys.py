"""The keys of actions, and of the abilities and markers that several kinds of file can hold."""

import re

from cardgen.diagnostics import NOWHERE, Report
from cardgen.files.schema.records import Fields, Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf
from cardgen.files.schema.texts import NAME, TEXT, WORDS, Choices, Text
from cardgen.files.schema.values import (
    COLOUR,
    FLAG,
    INCHES,
    POOL,
    RANGE,
    one_of,
    or_n,
    whole,
)
from cardgen.files.syntax.nodes import Node
from cardgen.rules.conditions import POOL_KINDS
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
    def read(self, node: Node, report: Report) -> str:
        name = super().read(node, report)
        if re.search(r"\b\d*d\d+\b", name, re.IGNORECASE):
            raise SPECIAL.mismatch(node)  # A pool inside a name would not be paid for.
        return name


OF_A_MODEL = dict.fromkeys(
    ("body", "mind", "minions", "swarm", "move", "defence", "attacks", "specials", "leader"),
    "It belongs to a model: check the indentation here and just above.",
)
_INFLICTS = Key(
    WORDS, "Conditions inflicted, each perhaps with levels: Burning 2.", offers="conditions"
)
_MOVING = {
    "push": Key(INCHES, "Inches that the target is moved straight away."),
    "pull": Key(INCHES, "Inches that the target is moved straight nearer."),
}
_TRIGGER = Record(
    "a trigger",
    {
        "name": Key(NAME, "What the trigger is called."),
        "wins": Key(whole(1, MOST_DICE), "The wins needed, before the multiplier.", usual="1"),
        "damage": Key(whole(0, MOST_HITS), "Extra damage.", label="Extra damage"),
        "inflicts": _INFLICTS,
        **_MOVING,
        "text": Key(TEXT, "Rules text.", label="Rules text"),
        "cost": COST,
    },
    required=("name",),
    example="{name: Deep Cut, wins: 2, damage: 1}",
)
_OF_AN_ATTACK = {
    "blast": Key(INCHES, "Every model within this many inches of the target is attacked too."),
    "pierce": Key(whole(0, MOST_HITS), "Armour or ward that it ignores."),
}
_OF_A_SPECIAL = {
    "against": Key(_DAMAGE_TYPE, "The enemy's defence that opposes it.", usual="no defence"),
    "heals": Key(one_of("track", "body", "mind"), "The track that it restores.", usual="nothing"),
    "cures": Key(WORDS, "Conditions that it removes from a friend.", offers="conditions"),
    "grants": Key(WORDS, "Conditions that it gives to a friend.", offers="conditions"),
    "summons": Key(NAME, "The summoned model that it places.", usual="nobody", offers="summons"),
    "free": Key(FLAG, "It does not take the model's action.", label="Free action"),
}
_ACTION = {
    "name": Key(NAME, "What the action is called."),
    "pool": Key(POOL, "The dice rolled, like 3d10, or 3d10x2 with a multiplier."),
    "text": Key(TEXT, "Rules text.", label="Rules text"),
    "cost": COST,
    "range": Key(RANGE, "Inches, or close (the default).", usual="close"),
    "inflicts": _INFLICTS,
    "uses": Key(whole(1, 12), "How many times a game it can be used.", usual="any"),
    **_MOVING,
    "triggers": Key(
        ListOf(_TRIGGER), "Things that happen when it scores enough wins.", ("trigger",)
    ),
    "fixed": Key(
        FLAG, "On a team or swarm: the pool keeps the Strength written.", label="Fixed Strength"
    ),
}
ATTACK = Record(
    "an attack",
    {
        **_ACTION,
        "type": Key(
            _DAMAGE_TYPE, "physical (the default) hits body; mental hits mind.", usual="physical"
        ),
        "reach": Key(INCHES, "How far a close attack reaches, if not 1 inch.", usual="1"),
        "damage": Key(
            FLAG,
            "false for an attack that only inflicts, or does what its text says.",
            label="Does damage",
            usual=True,
        ),
        **_OF_AN_ATTACK,
    },
    required=("name", "pool"),
    example="{name: Sabre, pool: 3d10}",
    strays=OF_A_MODEL
    | dict.fromkeys(
        _OF_A_SPECIAL, "Only a special can do that. Move this action under 'specials'."
    ),
)
SPECIAL = Record(
    "a special",
    {
        **_ACTION,
        "difficulty": Key(whole(0, 100), "The number to beat.", usual="opposed"),
        "successes": Key(
            whole(1, MOST_DICE), "The wins needed; 1 if left out.", label="Wins needed", usual="1"
        ),
        "defends": Key(_DAMAGE_TYPE, "The base defence that it can stand in for.", usual="no"),
        **_OF_A_SPECIAL,
    },
    required=("name",),
    short_key="name",
    example="{name: Rally, pool: 2d10, text: What it does}",
    strays=OF_A_MODEL
    | dict.fromkeys(_OF_AN_ATTACK, "Only an attack can do that. Move this action under 'attacks'."),
)
SPECIALS = ListOf(Either(_SpecialByName(is_name=True), SPECIAL))

POOLS = Key(
    Choices("kind of pool", POOL_KINDS),
    "Any of move, defence, attack and special; all if left out.",
    ("pool",),
    offers="pools",
)
_AMOUNT = or_n(whole(0, MOST_HITS))
_BONUS = Record(
    "a bonus",
    {
        "strength": Key(or_n(whole(-MOST_DICE, MOST_DICE)), "Dice gained.", label="Dice"),
        "skill": Key(or_n(whole(-6, 6)), "Die sizes gained.", label="Die sizes"),
        "pools": POOLS,
        "against": Key(
            NAME, "A condition that the other model must have.", usual="anyone", offers="conditions"
        ),
    },
    example="{strength: 1, pools: attack}",
)
_AURA = Record(
    "an aura",
    {
        "range": Key(or_n(INCHES), "How far it reaches, in inches."),
        "affects": Key(one_of("side", "friends", "enemies"), "Either friends or enemies."),
        "condition": Key(NAME, "The condition that they have while in range.", offers="conditions"),
    },
    required=("range", "affects", "condition"),
    example="{range: 3, affects: enemies, condition: Afraid}",
)
_ON_OUT = Record(
    "'on_out'",
    {
        "range": Key(or_n(INCHES), "How far it reaches, in inches.", usual="1"),
        "damage": Key(_AMOUNT, "Damage to every model in range, past any armour."),
        "inflicts": _INFLICTS,
    },
    example="{range: 2, damage: 1}",
)
ABILITY = Record(
    "an ability",
    {
        "text": Key(TEXT, "Rules text. {n} stands for the ability's number.", label="Rules text"),
        "cost": Key(COST.shape, "Points, times the ability's number."),
        "armour": Key(_AMOUNT, "Physical damage is this much less, but at least 1.", ("armor",)),
        "ward": Key(_AMOUNT, "Mental damage is this much less, but at least 1."),
        "die_hard": Key(FLAG, "A blow leaves a track that had 2 or more with at least 1."),
        "regenerates": Key(_AMOUNT, "Body regained as its activation starts."),
        "immune": Key(
            WORDS, "Conditions that it never takes.", label="Immune to", offers="conditions"
        ),
        "bonus": Key(_BONUS, "Dice or die sizes gained on some pools."),
        "aura": Key(_AURA, "A condition that models near it have."),
        "on_out": Key(_ON_OUT, "What happens near it when it goes Out.", label="When Out"),
        "crosses_terrain": Key(FLAG, "It moves as a flyer does."),
        "attacks": Key(ListOf(ATTACK), "Attacks that it brings."),
        "specials": Key(SPECIALS, "Specials that it brings."),
    },
    example="{armour: n, cost: 12}",
)
ABILITIES = Key(
    Named(NAME, ABILITY, "abilities by name, like Riveted: {armour: 1, cost: 12}", Fields(NOWHERE)),
    "Abilities of your own, which models can then name.",
    label="Your own abilities",
)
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
