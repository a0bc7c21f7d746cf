"""The vocabulary in which `effects` and `abilities` declare their keys."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

# A `group` has keys of its own, and so needs its own reader and its own sentence.
Holds = Literal[
    "flag", "amount", "inches", "conditions", "choices", "track", "defence", "model", "group"
]
Holder = Literal["attack", "special", "attack's trigger", "special's trigger"]


@dataclass(frozen=True, slots=True)
class Declared:
    """A key in a file, which is also the name of its field."""

    key: str
    holds: Holds
    description: str  # for the schema and the builder
    also: tuple[str, ...] = ()  # other spellings
    label: str = ""  # in the builder, if the key will not do
    usual: str | bool = ""  # what leaving it out means
    worded_as: str = ""  # its label in a theme, if the key is already the name of another label

    @property
    def theme_label(self) -> str:
        return self.worded_as or self.key


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect(Declared):
    """The ruleset's price is paid for each `unit`. The label `<key>_rule` explains it."""

    on: tuple[Holder, ...]
    unit: str
    priced_as: str = ""  # another effect, whose price it shares
    units: Callable[[Any], int] | None = None  # counts an action's units, if its value does not
    is_often_misplaced: bool = False  # If so, a model that has it is told to indent it.

    @property
    def price_key(self) -> str:
        return self.priced_as or self.key


@dataclass(frozen=True, slots=True, kw_only=True)
class AbilityKey(Declared):
    """It has no price of its own: each ability that uses it has a `cost`."""

    instead: str = ""  # the stock ability to suggest to a model that is given this key itself
    choices: tuple[str, ...] = ()  # Each has its own sentence, under the label `<key>_<choice>`.
