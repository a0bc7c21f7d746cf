"""Actions and their triggers, and the effects that they can have, each declared once.

An effect is a row of `EFFECTS`, and a field of the same name on whatever may hold it. How it is
read, converted, offered by the builder, priced and worded all follow from the row. What it does
to a model is in `combat`; what it does on the table is in `simulation`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.diagnostics import Place
from cardgen.rules.declarations import Effect, Holder
from cardgen.rules.pools import Pool

CLOSE_REACH = 1.0
ONLY_A_NAME = 0  # the wins of a named trigger whose rule is yet to be written


class Trigger(NamedTuple):
    """Applies when its action's roll scores at least `wins`, counted before the multiplier."""

    name: str
    wins: int = 1
    damage: int = 0
    inflicts: tuple[str, ...] = ()
    push: float = 0
    pull: float = 0
    text: str = ""
    cost: int = 0
    steps: float = 0
    drains: int = 0
    again: bool = False

    @property
    def title(self) -> str:
        """For bills and reports, where it needs one even if it has no name."""
        return self.name or f"on {self.wins} win{'' if self.wins == 1 else 's'}"


@dataclass(frozen=True, slots=True)
class Action:
    """An attack or a special. A `range` of `None` is close.

    Lists of conditions name each once for every level. `summons_cost` is the summoned model's.
    """

    name: str
    pool: Pool | None = None
    text: str = ""
    cost: int = 0
    range: float | None = None
    inflicts: tuple[str, ...] = ()
    type: str = "physical"
    reach: float | None = None
    damage: bool = True
    difficulty: int | None = None
    successes: int = 1
    defends: str | None = None
    uses: int | None = None
    blast: float = 0
    pierce: int = 0
    push: float = 0
    pull: float = 0
    triggers: tuple[Trigger, ...] = ()
    against: str | None = None
    heals: str | None = None
    cures: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()
    summons: str | None = None
    summons_cost: int = 0
    free: bool = False
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    steps: float = 0
    leads: float = 0
    drains: int = 0
    is_from_a_mark: bool = field(default=False, repr=False)

    @property
    def farthest(self) -> float:
        """How far it reaches, in inches between bases."""
        return self.range or self.reach or CLOSE_REACH

    def total(self, key: str, wins: int) -> float:
        """How much of an effect a success has: the action's own, and that of its triggers."""
        own: float = getattr(self, key, 0)
        return own + sum([getattr(each, key) for each in self.triggers if wins >= each.wins])

    def has(self, key: str) -> bool:
        """Whether it, or any of its triggers, has the effect."""
        return any(getattr(source, key, None) for source in (self, *self.triggers))

    @property
    def conditions(self) -> Iterator[str]:
        """All that it and its triggers name."""
        for source in (self, *self.triggers):
            for key in CONDITION_KEYS:
                yield from getattr(source, key, ())


ANYWHERE: tuple[Holder, ...] = ("attack", "special", "attack's trigger", "special's trigger")

# Cards, bills and the glossary list effects in this order.
EFFECTS = (
    Effect(
        "against",
        "defence",
        "The enemy's defence that opposes it.",
        on=("special",),
        unit="special that an enemy's defence opposes",
        usual="no defence",
    ),
    Effect(
        "blast",
        "inches",
        "Every model within this many inches of the target is attacked too.",
        on=("attack",),
        unit="inch of blast",
        is_often_misplaced=True,
    ),
    Effect(
        "pierce",
        "amount",
        "Armour or ward that it ignores.",
        on=("attack",),
        unit="point of pierce",
        is_often_misplaced=True,
    ),
    Effect(
        "inflicts",
        "conditions",
        "Conditions inflicted, each perhaps with levels: Burning 2.",
        on=ANYWHERE,
        unit="level of a condition inflicted",
        is_often_misplaced=True,
    ),
    Effect(
        "push",
        "inches",
        "Inches that the target is moved straight away.",
        on=ANYWHERE,
        unit="inch pushed or pulled",
    ),
    Effect(
        "pull",
        "inches",
        "Inches that the target is moved straight nearer.",
        on=ANYWHERE,
        unit="inch pushed or pulled",
        priced_as="push",
    ),
    Effect(
        "heals",
        "track",
        "The track that it restores.",
        on=("special",),
        unit="special that heals",
        usual="nothing",
        is_often_misplaced=True,
    ),
    Effect(
        "cures",
        "conditions",
        "Conditions that it removes from a friend.",
        on=("special",),
        unit="condition cured",
        units=lambda action: len(set(action.cures)),
    ),
    Effect(
        "grants",
        "conditions",
        "Conditions that it gives to a friend.",
        on=("special",),
        unit="level of a condition granted",
    ),
    Effect(
        "summons",
        "model",
        "The summoned model that it places.",
        on=("special",),
        unit="point that the summoned model costs",
        units=lambda action: max(action.summons_cost, 0),
        usual="nobody",
        is_often_misplaced=True,
    ),
    Effect(
        "leads",
        "inches",
        "Inches that a friend in range may move, with no roll.",
        on=("special",),
        unit="inch that a friend is led",
    ),
    Effect(
        "drains",
        "amount",
        "Body that the attacker regains, if the blow does damage.",
        on=("attack", "attack's trigger"),
        unit="point of body drained",
    ),
    Effect(
        "steps",
        "inches",
        "Inches that the model may move after it succeeds, with no roll.",
        on=ANYWHERE,
        unit="inch stepped",
        worded_as="steps_inches",
    ),
    Effect(
        "again",
        "flag",
        "The model makes the attack once more, at any target that it can reach.",
        on=("attack's trigger",),
        unit="attack made again",
        label="Attack again",
    ),
    Effect(
        "free",
        "flag",
        "It does not take the model's action.",
        on=("special",),
        unit="special that does not take the action",
        label="Free action",
    ),
)
CONDITION_KEYS = tuple(effect.key for effect in EFFECTS if effect.holds == "conditions")
# Every price that a ruleset can set for an action, and what it is paid for.
PRICED = {
    "range": "inch of range",
    **{effect.price_key: effect.unit for effect in EFFECTS},
    "trigger": "trigger, divided by the wins that it needs",
    "trigger_damage": "point of a trigger's damage, divided likewise",
}


def effects_of(source: Action | Trigger) -> Iterator[tuple[Effect, Any]]:
    """The effects that an action or a trigger has, each with its value."""
    for effect in EFFECTS:
        if value := getattr(source, effect.key, None):
            yield effect, value
