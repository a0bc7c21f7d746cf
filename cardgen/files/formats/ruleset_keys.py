"""The keys of ruleset files."""

from cardgen.diagnostics import BadValue, Report, folded, quoted
from cardgen.files.formats.ability_keys import ABILITIES, POOLS
from cardgen.files.formats.action_keys import MARKERS, TRIGGERS
from cardgen.files.formats.common import heading_keys
from cardgen.files.formats.theme_keys import THEMES
from cardgen.files.schema.records import Key, Named, Record
from cardgen.files.schema.shapes import Either, ListOf, Schema, Shape, Value
from cardgen.files.schema.texts import NAME, TEXT
from cardgen.files.schema.values import (
    COLOUR,
    FLAG,
    GAP,
    INCHES,
    NONE,
    POINTS,
    one_of,
    or_none,
    parse_whole,
    whole,
)
from cardgen.files.syntax.nodes import Items, Node, Scalar
from cardgen.rules.effects import PRICED
from cardgen.rules.models import MOST_HITS, MOST_MODELS
from cardgen.rules.pools import DICE, LARGEST_MULTIPLIER, MOST_DICE
from cardgen.rules.ruleset import TOPICS


class _TeamSizes(Shape):
    expected = "two numbers, like [4, 8]"

    def read(self, node: Node, report: Report) -> tuple[int, int]:
        parts = node.children if isinstance(node, Items) else [node]
        text = " ".join(NAME.read(part, report) for part in parts)
        for separator in ("to", "-", "–", ","):
            text = text.replace(separator, " ")
        sizes = [parse_whole(word, 1, MOST_DICE) for word in text.split()]
        if len(sizes) not in (1, 2) or sizes[0] > sizes[-1]:
            message = "a team's limits are its fewest figures, then its most"
            raise BadValue("out-of-range", message, "Write it like [4, 8].")
        return sizes[0], sizes[-1]

    def schema(self) -> Schema:
        return {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}


def _largest_die(node: Scalar) -> int:
    return parse_whole(node.text.strip().lower().removeprefix("d"), DICE[0], 100)


def _removal(node: Scalar) -> str:
    if folded(node.text) != NONE:
        hint = "Write it like 'Burning: {skill: -1, text: Ouch.}', with its keys indented under it."
        raise BadValue("wrong-type", f"expected a condition's keys, not {quoted(node.text)}", hint)
    return NONE


CONDITION = Record(
    "a condition",
    {
        "ignore": Key(or_none(one_of("kind of die", "odd", "even")), "Dice that do not count."),
        "strength": Key(whole(-MOST_DICE, MOST_DICE), "Dice gained per level; -1 is one fewer."),
        "skill": Key(whole(-6, 6), "Die sizes gained per level; -1 is one size down."),
        "levels": Key(whole(1, 12), "How many times a model can have it."),
        "ends": Key(one_of("ending", "activation", "action", "round", "never"), "What ends it."),
        "damage": Key(whole(0, MOST_HITS), "Damage for each level, at the end of each round."),
        "track": Key(one_of("track", "body", "mind"), "Where that damage goes."),
        "pools": POOLS,
        "colour": Key(COLOUR, "The colour of its tokens."),
        "text": Key(TEXT, "Anything more that it does, in words."),
    },
)
CONDITIONS = Key(
    Named(
        NAME,
        Either(Value(_removal, "keys or none", {"const": NONE}), CONDITION),
        "conditions by name",
        "",
    ),
    "Conditions to add or change, by name. 'none' removes one.",
)
_DIE_PRICES = Record(
    "'dice'",
    {
        str(die): Key(POINTS, f"The price of one d{die}.", (f"d{die}",), f"One d{die}")
        for die in DICE
    },
    example="{12: 18}",
)
_COSTS = Record(
    "'costs'",
    {
        "multiplier": Key(FLAG, "Whether a multiplier multiplies a pool's cost."),
        "dice": Key(_DIE_PRICES, "The price of one die of each size, in place of its Skill."),
        "hit_point": Key(POINTS, "The cost of each point of body and mind.", ("hit_points",)),
        **{key: Key(POINTS, f"The cost of each {unit}.") for key, unit in PRICED.items()},
    },
)
_LIMITS = Record(
    "'limits'",
    {
        "strength": Key(whole(1, MOST_DICE), "Most dice in a character's pool, move aside."),
        "skill": Key(Value(_largest_die, "a die", {"type": "integer"}), "Largest die, move aside."),
        "multiplier": Key(whole(1, LARGEST_MULTIPLIER), "Largest multiplier."),
        "hits": Key(whole(1, MOST_HITS), "Most hit points in body, and in mind."),
        "usual_hits": Key(whole(1, 2 * MOST_HITS), "Body plus mind over this is a warning."),
        "minions": Key(_TeamSizes(), "Fewest and most figures in a team."),
        "swarm": Key(whole(1, MOST_DICE), "Most Strength points in a swarm."),
        "leaders": Key(whole(0, MOST_MODELS), "Most leaders in a crew."),
    },
)
RULINGS = {
    "tie": Key(one_of("tie ruling", "one", "surplus", "none"), "What a tie-break scores."),
    "test": Key(one_of("test ruling", "above", "meet"), "Whether meeting a difficulty is enough."),
    "movement": Key(one_of("movement ruling", "highest", "sum"), "How dice become inches."),
    "stacking": Key(one_of("stacking ruling", "all", "worst"), "Staggered and Stunned together."),
    "damage": Key(one_of("damage method", "hits", "scale"), "Hit points, or the damage scale."),
    "luck_cards": Key(whole(0, 20), "Luck cards that each side draws."),
    "table": Key(INCHES, "The side of the square table, in inches."),
    "gap": Key(GAP, "How far apart the crews set up, in inches."),
    "rounds": Key(whole(1, 1000), "How many rounds a game lasts."),
    "winning": Key(one_of("way of winning", "share", "points"), "What putting a model Out scores."),
    "run": Key(FLAG, "Whether a model may give up an action to move twice."),
    "actions": Key(whole(1, 3), "How many actions a model takes after its move."),
    "engagement": Key(
        FLAG, "Whether a model in an enemy's reach cannot shoot, and is attacked if it moves."
    ),
    "cover": Key(whole(0, 3), "The dice that cover adds to a defence."),
    "theme": Key(one_of("built-in theme", *THEMES), "The theme of crews that name none."),
}
_NOTE = Record(
    "a note",
    {
        "title": Key(NAME, "Its heading.", ("name",)),
        "text": Key(TEXT, "The house rule, in words."),
        "replaces": Key(one_of("topic", *TOPICS), "The printed rule that it takes the place of."),
    },
    required=("title", "text"),
    example="{title: Falling, text: A fall does 2 damage.}",
)
_GOAL = Record(
    "a goal",
    {
        "name": Key(NAME, "Its title.", ("title",)),
        "text": Key(TEXT, "When it scores, in words."),
        "points": Key(whole(1, 99), "What it scores; 2 unless given."),
    },
    required=("name", "text"),
    example="{name: First Blood, text: Score if you do the first damage., points: 2}",
)
RULESET = Record(
    "a ruleset",
    {
        **heading_keys("ruleset"),
        "name": Key(NAME, "Printed on the roster and the reference sheet."),
        "extends": Key(NAME, "faux-malifaux (the default), supers, or the path of a ruleset."),
        **RULINGS,
        "costs": Key(_COSTS, "How things are priced."),
        "limits": Key(_LIMITS, "What a legal crew keeps to."),
        "conditions": CONDITIONS,
        "abilities": ABILITIES,
        "triggers": TRIGGERS,
        "notes": Key(ListOf(_NOTE), "House rules in words, for the reference and the game aid."),
        "markers": MARKERS,
        "goals": Key(ListOf(_GOAL), "Secret goals, in place of the stock ones."),
    },
)
