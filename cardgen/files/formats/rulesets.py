"""Ruleset files: reading them, and laying one over another."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics import Place, Report, folded, nearest, quoted, suggestion
from cardgen.files.disk import Disk, beside, bundled, path_from
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.common import built_in_named, named_from, open_document
from cardgen.files.formats.definitions import Definitions, definitions_in
from cardgen.files.formats.kinds import read_chain
from cardgen.files.formats.ruleset_keys import RULESET, RULINGS
from cardgen.files.schema.records import Fields
from cardgen.files.schema.values import (
    NONE,
)
from cardgen.files.syntax.nodes import Scalar, is_empty
from cardgen.rules.conditions import STAGGERED, STUNNED, Condition
from cardgen.rules.effects import PRICED
from cardgen.rules.game_length import warn_if_too_long
from cardgen.rules.ruleset import Costs, Goal, Limits, Marker, Note, Ruleset

RULESETS = ("faux-malifaux", "supers", "measured")
MOST_CONDITIONS = 100
_NEARLY_THE_SAME = 0.85
_USUAL_MARKERS = 6
_GOAL_POINTS = 2  # about a quarter of a winning score
# A condition with one of these names is a key indented too far. Keys added since the first
# release are not here, since a released file may have a condition called Run or Notes.
_NOT_CONDITIONS = frozenset(
    {"kind", "format", "name", "extends", "tie", "test", "movement", "stacking", "damage"}
    | {"luckcards", "theme", "costs", "limits", "conditions"}
)


class RulesetFile(NamedTuple):
    rules: Ruleset
    abilities: Definitions
    triggers: Definitions


def ruleset_named_at(node: Place | None) -> str | None:
    """What a file's `rules` names, if anything: a built-in, or a path that holds from here."""
    if not isinstance(node, Scalar) or is_empty(node):
        return None
    return built_in_named(node.text, RULESETS) or str(beside(node, node.text))


def ruleset_to_write(folder: Path, chosen: str | None, node: Place | None) -> str | None:
    """The chosen ruleset, or else the one that `node` names, as a file in `folder` names it."""
    if chosen:
        return built_in_named(chosen, RULESETS) or path_from(folder, Path(chosen))
    return named_from(folder, node, RULESETS)


def read_ruleset(
    name: str, named_at: Place | None, disk: Disk, report: Report, change: Fields | None = None
) -> RulesetFile | None:
    """A built-in by name, or a file, with any `change` laid over it. `None` if it has mistakes."""
    errors_before = report.errors_met
    base, layers = read_chain(name, named_at, "ruleset", RULESETS, disk, report)
    layers += [change] if change else []
    rules, abilities, triggers = built_in_ruleset(base), Definitions(), Definitions()
    for layer in layers:
        rules = _laid_over(rules, layer, report)
        abilities |= definitions_in(layer)
        triggers |= definitions_in(layer, "triggers")
    Abilities(abilities, rules, report, triggers).check(abilities, triggers)
    if rules.gap >= rules.table:
        layer = next(each for each in reversed(layers) if each.values.keys() & {"gap", "table"})
        message = f"a gap of {rules.gap:g} inches leaves no room on a table of {rules.table:g}"
        place = layer.place("gap" if "gap" in layer.values else "table")
        report.error(place, "conflicting-keys", message, "Make 'gap' smaller than 'table'.")
    if with_rounds := [each for each in layers if "rounds" in each.values]:
        warn_if_too_long(rules.rounds, with_rounds[-1].place("rounds"), report)
    return RulesetFile(rules, abilities, triggers) if report.errors_met == errors_before else None


def with_own_conditions(rules: Ruleset, layers: Iterable[Fields], report: Report) -> Ruleset:
    """With a collection's and a crew's. Like stock ones, new ones are in play only if named."""
    conditions = rules.conditions
    for layer in layers:
        conditions = _conditions(conditions, layer, report)
    ruled = {each.name for each in rules.conditions}
    taken = {folded(each.name) for each in conditions}
    return replace(
        rules,
        conditions=tuple(each for each in conditions if each.name in ruled),
        stock_conditions=(
            *(each for each in rules.stock_conditions if folded(each.name) not in taken),
            *(each for each in conditions if each.name not in ruled),
        ),
    )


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
def stock_goals() -> tuple[Goal, ...]:
    report = Report()
    goals = _goals(_bundled_layer("stock", "goals", report))
    report.raise_errors()
    return goals


def _goals(layer: Fields) -> tuple[Goal, ...]:
    return tuple(
        Goal(each.get("name", ""), each.get("text", ""), each.get("points", _GOAL_POINTS))
        for each in layer.get("goals", ())
    )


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

    conditions = _conditions(base.conditions if base else (), layer, report)
    taken = {folded(condition.name) for condition in conditions}
    notes = [Note(*(each.get(key, "") for key in Note._fields)) for each in layer.get("notes", ())]
    # A note or marker replaces an inherited one of the same name.
    by_title = {folded(each.title): each for each in (*(base.notes if base else ()), *notes)}
    markers = (*(base.markers if base else ()), *markers_in(layer))
    return Ruleset(
        name=layer.get("name", Path(layer.at.source.name).stem),
        costs=_costs(base.costs if base else None, own("costs")),
        limits=Limits(**((asdict(base.limits) if base else {}) | own("limits"))),
        conditions=conditions,
        stock_conditions=tuple(
            each for each in stock_conditions() if folded(each.name) not in taken
        ),
        notes=tuple(by_title.values()),
        markers=tuple({folded(each.name): each for each in markers}.values()),
        goals=_goals(layer) or (base.goals if base else stock_goals()),
        **{key: layer.get(key, getattr(base, key, None)) for key in RULINGS},
    )


def _costs(base: Costs | None, given: dict[str, Any]) -> Costs:
    dice = dict(base.dice if base else ())
    if "dice" in given:
        dice |= {int(size): points for size, points in given["dice"].values.items()}
    if base:
        inherited = {"multiplier": base.multiplier, "hit_point": base.hit_point}
        given = inherited | dict(base.prices) | given
    return Costs(
        given["multiplier"],
        given["hit_point"],
        tuple((key, given[key]) for key in PRICED),
        tuple(sorted((size, points) for size, points in dice.items() if points != size)),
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
            report.error(place, "unknown-condition", message, suggestion(name, known), subject=name)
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
