"""The effects that an action can have, each declared once.

An effect's key is also its field on `Action`, its price in a ruleset's `costs`, its label in a
theme, and (with `_rule` after it) the label that explains it in the glossary. What it does to a
model is in `combat`; what it does on the table is in `analysis.table`.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from cardgen.rules.models import Action, Trigger


def exact(amount: float) -> Fraction:
    return Fraction(str(amount))


class Effect(NamedTuple):
    """`units` is how many times its price is paid, given its value or that of `priced_by`."""

    key: str
    priced_as: str
    unit: str
    units: Callable[[Any], Fraction | int] = lambda _: 1
    priced_by: str = ""


EFFECTS = (
    Effect("against", "against", "special that an enemy's defence opposes"),
    Effect("blast", "blast", "inch of blast", exact),
    Effect("pierce", "pierce", "point of pierce", int),
    Effect("inflicts", "inflicts", "level of a condition inflicted", len),
    Effect("push", "push", "inch pushed or pulled", exact),
    Effect("pull", "push", "inch pushed or pulled", exact),
    Effect("heals", "heals", "special that heals"),
    Effect("cures", "cures", "condition cured", lambda names: len(set(names))),
    Effect("grants", "grants", "level of a condition granted", len),
    Effect(
        "summons",
        "summons",
        "point that the summoned model costs",
        lambda cost: max(cost, 0),
        "summons_cost",
    ),
    Effect("free", "free", "special that does not take the action"),
)
# Every price that a ruleset can set for an action, and what it is paid for.
PRICED = {
    "range": "inch of range",
    **{effect.priced_as: effect.unit for effect in EFFECTS},
    "trigger": "trigger, divided by the wins that it needs",
    "trigger_damage": "point of a trigger's damage, divided likewise",
}


def effects_of(source: Action | Trigger) -> Iterator[tuple[Effect, Any]]:
    """The effects that an action or a trigger has, each with its value."""
    for effect in EFFECTS:
        if value := getattr(source, effect.key, None):
            yield effect, value
