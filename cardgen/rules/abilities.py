"""Abilities as they stand on one model, with their number filled in, and their keys.

A key is a row of `ABILITY_KEYS`, and a field of the same name on `Ability`. How it is read,
converted, offered by the builder and worded all follow from the row.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Literal, NamedTuple

from cardgen.diagnostics import folded
from cardgen.rules.conditions import Condition
from cardgen.rules.declarations import AbilityKey


class Bonus(NamedTuple):
    """`change` acts on pools as a condition would.

    It may need the other model to have a condition, which is `against`, or else a `keyword`.
    """

    change: Condition
    against: str | None = None
    keyword: str | None = None

    @property
    def needs(self) -> str | None:
        """What must be among the other model's conditions and `keyword_tags`."""
        return keyword_tag(self.keyword) if self.keyword else self.against


def keyword_tag(keyword: str) -> str:
    """A keyword in any spelling, marked so that it is never taken for a condition."""
    return f"#{folded(keyword)}"


class Aura(NamedTuple):
    range: float
    affects: str  # friends or enemies
    condition: str


class OnOut(NamedTuple):
    range: float
    damage: int = 0
    inflicts: tuple[str, ...] = ()


class OnDefence(NamedTuple):
    damage: int = 0
    inflicts: tuple[str, ...] = ()
    steps: float = 0


class Ability(NamedTuple):
    """`title` is the name with its number, if it has one. `brings` names its actions.

    One that came from a campaign's game is a `mark`, and is not paid for.
    """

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
    stealth: float = 0
    retaliates: int = 0
    actions: int = 0
    scores: bool = True
    sets_up: float = 0
    ignores: tuple[str, ...] = ()
    on_defence: OnDefence | None = None
    mark: Literal["", "scar", "advance"] = ""

    def has(self, key: str) -> bool:
        """Whether it makes a model any different, by that key."""
        return bool(getattr(self, key) != self._field_defaults[key])

    @property
    def inflicts(self) -> tuple[str, ...]:
        return tuple(chain(*(each.inflicts for each in (self.on_out, self.on_defence) if each)))

    @property
    def number(self) -> int:
        """0 if its title has none."""
        return int(self.title.removeprefix(self.name) or 0)

    @property
    def short_title(self) -> str:
        """As a player would write it, without a number of 1."""
        return self.title if self.number > 1 else self.name

    @property
    def conditions(self) -> tuple[str, ...]:
        """All that it names."""
        named = self.bonus and self.bonus.against, self.aura and self.aura.condition
        lists = (getattr(self, each.key) for each in ABILITY_KEYS if each.holds == "conditions")
        return (*chain(*lists), *filter(None, named), *self.inflicts)


def added_up(abilities: Iterable[Ability]) -> tuple[Ability, ...]:
    """Armour 1 and Armour 2 are Armour 3. Those whose numbers do not simply add stay apart."""
    found: list[Ability] = []
    for ability in abilities:
        for index, earlier in enumerate(found):
            if both := _sum_of(earlier, ability):
                found[index] = both
                break
        else:
            found.append(ability)
    return tuple(found)


def _sum_of(first: Ability, second: Ability) -> Ability | None:
    if not (first.number and second.number) or first.aura or first.on_out or first.brings:
        return None
    if _renumbered(first, second.number) != second:
        return None
    return _renumbered(first, first.number + second.number)


def _renumbered(ability: Ability, number: int) -> Ability:
    """As it would be if all its amounts went by its number."""

    def scaled(amount: int) -> int:
        return amount * number // ability.number

    bonus = ability.bonus
    if bonus:
        strength, skill = scaled(bonus.change.strength), scaled(bonus.change.skill)
        bonus = bonus._replace(change=bonus.change._replace(strength=strength, skill=skill))
    answer = ability.on_defence
    return ability._replace(
        on_defence=answer and answer._replace(damage=scaled(answer.damage)),
        title=f"{ability.name} {number}",
        cost=scaled(ability.cost),
        armour=scaled(ability.armour),
        ward=scaled(ability.ward),
        regenerates=scaled(ability.regenerates),
        retaliates=scaled(ability.retaliates),
        actions=scaled(ability.actions),
        bonus=bonus,
    )


ABILITY_KEYS = (
    AbilityKey(
        "armour",
        "amount",
        "Physical damage is this much less, but at least 1.",
        also=("armor",),
        instead="Armour 1",
    ),
    AbilityKey(
        "ward", "amount", "Mental damage is this much less, but at least 1.", instead="Ward 1"
    ),
    AbilityKey(
        "die_hard",
        "flag",
        "A blow leaves a track that had 2 or more with at least 1.",
        instead="Die-Hard",
    ),
    AbilityKey(
        "regenerates", "amount", "Body regained as its activation starts.", instead="Regenerates 1"
    ),
    AbilityKey(
        "stealth",
        "inches",
        "An enemy further away than this cannot target it.",
        instead="Stealthy",
    ),
    AbilityKey(
        "retaliates",
        "amount",
        "Damage to a model that damages it with a close attack.",
        instead="Barbed 1",
    ),
    AbilityKey(
        "actions",
        "amount",
        "Actions that it takes in each activation, beyond the usual ones.",
        label="Extra actions",
        worded_as="extra_actions",
    ),
    AbilityKey("immune", "conditions", "Conditions that it never takes.", label="Immune to"),
    AbilityKey("bonus", "group", "Dice or die sizes gained on some pools."),
    AbilityKey("aura", "group", "A condition that models near it have."),
    AbilityKey("on_out", "group", "What happens near it when it goes Out.", label="When Out"),
    AbilityKey("crosses_terrain", "flag", "It moves as a flyer does."),
    AbilityKey(
        "scores",
        "flag",
        "false for a model that neither scores nor contests an objective.",
        also=("score",),
        usual=True,
        worded_as="does_not_score",
        instead="Beneath Notice",
    ),
    AbilityKey("sets_up", "inches", "How far beyond its zone it may set up.", instead="Scout"),
    AbilityKey(
        "ignores",
        "choices",
        "Any of its targets' cover, blasts aimed at others, and pushes and pulls.",
        choices=("cover", "blasts", "pushes"),
    ),
    AbilityKey("on_defence", "group", "What happens when its defence wins the roll."),
)
