"""The keys of abilities, which a crew, a collection or a ruleset can define."""

from cardgen.diagnostics import NOWHERE
from cardgen.files.formats.action_keys import (
    ATTACKS,
    COST,
    INFLICTS,
    SHAPES,
    SPECIALS,
    declared_key,
)
from cardgen.files.lines.shapes import LineRecord
from cardgen.files.schema.records import Fields, Key, Named, Record
from cardgen.files.schema.shapes import Shape
from cardgen.files.schema.texts import NAME, TEXT, Choices
from cardgen.files.schema.values import (
    INCHES,
    one_of,
    or_n,
    whole,
)
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.conditions import POOL_KINDS
from cardgen.rules.models import MOST_HITS
from cardgen.rules.pools import MOST_DICE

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
            NAME, "A condition or a keyword that the other model must have.", usual="anyone"
        ),
    },
    example="{strength: 1, pools: attack}",
)
_AURA = Record(
    "an aura",
    {
        "range": Key(or_n(INCHES), "How far it reaches, in inches."),
        "affects": Key(
            one_of("side", "friends", "enemies"), "Either friends or enemies.", is_implied=True
        ),
        "condition": Key(
            NAME,
            "The condition that they have while in range.",
            offers="conditions",
            is_implied=True,
        ),
    },
    required=("range", "affects", "condition"),
    example="{range: 3, affects: enemies, condition: Afraid}",
)
_ON_OUT = Record(
    "'on_out'",
    {
        "range": Key(or_n(INCHES), "How far it reaches, in inches.", usual="1"),
        "damage": Key(_AMOUNT, "Damage to every model in range, past any armour."),
        "inflicts": INFLICTS,
    },
    example="{range: 2, damage: 1}",
)
_ON_DEFENCE = Record(
    "'on_defence'",
    {
        "damage": Key(_AMOUNT, "Damage to the attacker's body, past any armour."),
        "inflicts": INFLICTS,
        "steps": Key(or_n(INCHES), "Inches that the defender may move, with no roll."),
    },
    example="{damage: 1, steps: 2}",
)
_OWN_SHAPES: dict[str, Shape] = {
    "bonus": _BONUS,
    "aura": _AURA,
    "on_out": _ON_OUT,
    "on_defence": _ON_DEFENCE,
    **{each.key: Choices("choice", each.choices, ()) for each in ABILITY_KEYS if each.choices},
}
_ABILITY_SHAPES = SHAPES | {"amount": _AMOUNT, "inches": or_n(INCHES)}
ABILITY = LineRecord(
    "an ability",
    {
        "text": Key(TEXT, "Rules text. {n} stands for the ability's number.", label="Rules text"),
        "cost": Key(COST.shape, "Points, times the ability's number."),
        **{
            each.key: declared_key(each, _OWN_SHAPES.get(each.key) or _ABILITY_SHAPES[each.holds])
            for each in ABILITY_KEYS
        },
        "attacks": Key(ATTACKS, "Attacks that it brings."),
        "specials": Key(SPECIALS, "Specials that it brings."),
    },
    example="{armour: n, cost: 12}",
)
ABILITIES = Key(
    Named(NAME, ABILITY, "abilities by name, like Riveted: armour 1, cost 12", Fields(NOWHERE)),
    "Abilities of your own, which models can then name.",
    label="Your own abilities",
)
