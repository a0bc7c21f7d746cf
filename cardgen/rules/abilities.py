"""Abilities, as they stand on one model: with their number filled in."""

from typing import NamedTuple

from cardgen.rules.conditions import Condition


class Bonus(NamedTuple):
    """`change` acts on pools as a condition would. `against` is a condition of the other model."""

    change: Condition
    against: str | None = None


class Aura(NamedTuple):
    range: float
    affects: str  # friends or enemies
    condition: str


class OnOut(NamedTuple):
    range: float
    damage: int = 0
    inflicts: tuple[str, ...] = ()


class Ability(NamedTuple):
    """`title` is the name with its number, if it has one. `brings` names its actions."""

    name: str
    title: str
    text: str = ""
    cost: int = 0
    armour: int = 0
    ward: int = 0
    die_hard: bool = False
    regenerates: int = 0
    immune: tuple[str, ...] = ()
    bonus: Bonus | None = None
    aura: Aura | None = None
    on_out: OnOut | None = None
    crosses_terrain: bool = False
    brings: tuple[str, ...] = ()

    @property
    def conditions(self) -> tuple[str, ...]:
        """All that it names."""
        named = self.bonus and self.bonus.against, self.aura and self.aura.condition
        return (*self.immune, *filter(None, named), *(self.on_out.inflicts if self.on_out else ()))
