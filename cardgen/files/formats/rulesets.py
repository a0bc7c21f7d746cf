"""Ruleset files: their format, and laying one over another."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics import BadValue, Place, Report, folded, nearest, quoted, suggestion
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.abilities import Abilities, Definitions, definitions_in
from cardgen.files.formats.action_keys import ABILITIES, MARKERS, POOLS
from cardgen.files.formats.common import heading_keys, open_document, read_chain
from cardgen.files.formats.themes import THEMES
from cardgen.files.schema.records import Fields, Key, Named, Record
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
from cardgen.rules.conditions import STAGGERED, STUNNED, Condition
from cardgen.rules.effects import PRICED
from cardgen.rules.models import MOST_HITS, MOST_MODELS
from cardgen.rules.pools import DICE, LARGEST_MULTIPLIER, MOST_DICE
from cardgen.rules.ruleset import Costs, Limits, Marker, Note, Ruleset

RULESETS = ("faux-malifaux", "supers", "measured")
MOST_CONDITIONS = 100
_NEARLY_THE_SAME = 0.85
_USUAL_MARKERS = 6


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


_CONDITION = Record(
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
_COSTS = Record(
    "'costs'",
    {
        "multiplier": Key(FLAG, "Whether a multiplier multiplies a pool's cost."),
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
_RULINGS = {
    "tie": Key(one_of("tie ruling", "one", "surplus", "none"), "What a tie-break scores."),
    "test": Key(one_of("test ruling", "above", "meet"), "Whether meeting a difficulty is enough."),
    "movement": Key(one_of("movement ruling", "highest", "sum"), "How dice become inches."),
    "stacking": Key(one_of("stacking ruling", "all", "worst"), "Staggered and Stunned together."),
    "damage": Key(one_of("damage method", "hits", "scale"), "What the reference sheet leads with."),
    "luck_cards": Key(whole(0, 20), "Luck cards that each side draws."),
    "table": Key(INCHES, "The side of the square table, in inches."),
    "gap": Key(GAP, "How far apart the crews set up, in inches."),
    "rounds": Key(whole(1, 1000), "How many rounds a game lasts."),
    "winning": Key(one_of("way of winning", "share", "points"), "What putting a model Out scores."),
    "run": Key(FLAG, "Whether a model may give up its action to move twice."),
    "theme": Key(one_of("built-in theme", *THEMES), "The theme of crews that name none."),
}
_NOTE = Record(
    "a note",
    {"title": Key(NAME, "Its heading.", ("name",)), "text": Key(TEXT, "The house rule, in words.")},
    required=("title", "text"),
    example="{title: Falling, text: A fall does 2 damage.}",
)
# A condition with one of these names is a key indented too far. Keys added since the first
# release are not here, since a released file may have a condition called Run or Notes.
_NOT_CONDITIONS = frozenset(
    {"kind", "format", "name", "extends", "tie", "test", "movement", "stacking", "damage"}
    | {"luckcards", "theme", "costs", "limits", "conditions"}
)
RULESET = Record(
    "a ruleset",
    {
        **heading_keys("ruleset"),
        "name": Key(NAME, "Printed on the roster and the reference sheet."),
        "extends": Key(NAME, "faux-malifaux (the default), supers, or the path of a ruleset."),
        **_RULINGS,
        "costs": Key(_COSTS, "How things are priced."),
        "limits": Key(_LIMITS, "What a legal crew keeps to."),
        "conditions": Key(
            Named(
                NAME,
                Either(Value(_removal, "keys or none", {"const": NONE}), _CONDITION),
                "conditions by name",
                "",
            ),
            "Conditions to add or change, by name. 'none' removes one.",
        ),
        "abilities": ABILITIES,
        "notes": Key(ListOf(_NOTE), "House rules in words, for the reference sheet."),
        "markers": MARKERS,
    },
)


class RulesetFile(NamedTuple):
    rules: Ruleset
    abilities: Definitions


def read_ruleset(
    name: str, named_at: Place | None, disk: Disk, report: Report
) -> RulesetFile | None:
    """A built-in by name, or a file. `None` if it has mistakes."""
    errors_before = report.errors_met
    base, layers = read_chain(name, named_at, "ruleset", RULESET, RULESETS, disk, report)
    rules, abilities = built_in_ruleset(base), Definitions()
    for layer in layers:
        rules = _laid_over(rules, layer, report)
        abilities |= definitions_in(layer)
    Abilities(abilities, rules, report).check(abilities)
    if rules.gap >= rules.table:
        layer = next(each for each in reversed(layers) if each.values.keys() & {"gap", "table"})
        message = f"a gap of {rules.gap:g} inches leaves no room on a table of {rules.table:g}"
        place = layer.place("gap" if "gap" in layer.values else "table")
        report.error(place, "conflicting-keys", message, "Make 'gap' smaller than 'table'.")
    return RulesetFile(rules, abilities) if report.errors_met == errors_before else None


def markers_in(fields: Fields) -> tuple[Marker, ...]:
    return tuple(
        Marker(each, _USUAL_MARKERS, None)
        if isinstance(each, str)
        else Marker(each.get("name", ""), each.get("count", _USUAL_MARKERS), each.get("colour"))
        for each in fields.get("markers", ())
    )


def _bundled_layer(folder: str, name: str, report: Report) -> Fields:
    source = Disk().source(bundled("templates") / folder / f"{name}.yaml")
    return RULESET.read(open_document(source, report), report)


@cache
def stock_conditions() -> tuple[Condition, ...]:
    report = Report()
    conditions = _conditions((), _bundled_layer("stock", "conditions", report), report)
    report.raise_errors()
    return conditions


@cache
def built_in_ruleset(name: str) -> Ruleset:
    report = Report()
    layer = _bundled_layer("rulesets", name, report)
    base = built_in_ruleset(layer.get("extends")) if layer.given("extends") else None
    rules = _laid_over(base, layer, report)
    report.raise_errors()
    return rules


def _laid_over(base: Ruleset | None, layer: Fields, report: Report) -> Ruleset:
    def own(key: str) -> dict[str, Any]:
        return layer.values[key].values if key in layer.values else {}

    costs = own("costs")
    if base:
        inherited = {"multiplier": base.costs.multiplier, "hit_point": base.costs.hit_point}
        costs = inherited | dict(base.costs.prices) | costs
    conditions = _conditions(base.conditions if base else (), layer, report)
    taken = {folded(condition.name) for condition in conditions}
    notes = [Note(each.get("title", ""), each.get("text", "")) for each in layer.get("notes", ())]
    # A note or marker replaces an inherited one of the same name.
    by_title = {folded(each.title): each for each in (*(base.notes if base else ()), *notes)}
    markers = (*(base.markers if base else ()), *markers_in(layer))
    return Ruleset(
        name=layer.get("name", Path(layer.at.source.name).stem),
        costs=Costs(
            costs["multiplier"], costs["hit_point"], tuple((key, costs[key]) for key in PRICED)
        ),
        limits=Limits(**((asdict(base.limits) if base else {}) | own("limits"))),
        conditions=conditions,
        stock_conditions=tuple(
            each for each in stock_conditions() if folded(each.name) not in taken
        ),
        notes=tuple(by_title.values()),
        markers=tuple({folded(each.name): each for each in markers}.values()),
        **{key: layer.get(key, getattr(base, key, None)) for key in _RULINGS},
    )


def _conditions(
    inherited: tuple[Condition, ...], layer: Fields, report: Report
) -> tuple[Condition, ...]:
    conditions = {folded(condition.name): condition for condition in inherited}
    for name, changes, place in layer.get("conditions", ()):
        current = conditions.get(folded(name), Condition(name))
        is_new, known = folded(name) not in conditions, [each.name for each in inherited]
        if folded(name) in _NOT_CONDITIONS:
            message = f"{quoted(name)} is a key of the ruleset, not a condition"
            report.error(place, "unknown-key", message, "Take away its indentation.")
        elif is_new and changes == NONE:
            message = f"there is no condition {quoted(name)} to remove"
            report.error(place, "unknown-condition", message, suggestion(name, known))
        elif changes != NONE:
            if is_new and (match := nearest(name, known, _NEARLY_THE_SAME)):
                message = f"this adds a new condition, {quoted(name)}"
                report.warning(place, "unknown-condition", message, f"Did you mean '{match}'?")
            values = changes.values if changes else {}
            if values.get("ignore") == NONE:
                values = values | {"ignore": None}
            conditions[folded(name)] = current._replace(**values)
        elif current.name in (STAGGERED, STUNNED):
            message = f"{quoted(name)} cannot be removed, because damage causes it"
            report.error(place, "conflicting-keys", message, "Change its keys instead.")
        else:
            del conditions[folded(name)]
    if len(conditions) > MOST_CONDITIONS:
        message = f"{len(conditions)} conditions are over the limit of {MOST_CONDITIONS}"
        report.error(layer.place("conditions"), "too-large", message, "Remove some.")
    return tuple(conditions.values())
