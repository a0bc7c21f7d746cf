"""A ruleset: every switchable ruling, limit and condition."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.diagnostics import choose
from cardgen.rules.conditions import Condition, Hand, hand_of
from cardgen.rules.pools import Pool


@dataclass(frozen=True, slots=True)
class Limits:
    strength: int
    skill: int
    multiplier: int
    hits: int
    usual_hits: int
    minions: tuple[int, int]
    swarm: int
    leaders: int


@dataclass(frozen=True, slots=True)
class Costs:
    multiplier: bool
    hit_point: Fraction
    prices: tuple[tuple[str, Fraction], ...]  # for the keys of `effects.PRICED`
    dice: tuple[tuple[int, Fraction], ...] = ()  # the sizes that have a price of their own

    def die(self, skill: int) -> Fraction | int:
        """The price of one die."""
        for size, points in self.dice:
            if size == skill:
                return points
        return skill

    def price(self, key: str) -> Fraction:
        return next(points for name, points in self.prices if name == key)


# The printed rules that a note can take the place of.
TOPICS = ("round", "rolling", "moving", "attacking", "cover", "damage", "luck", "winning")


class Note(NamedTuple):
    title: str
    text: str
    replaces: str = ""  # one of `TOPICS`


class Goal(NamedTuple):
    name: str
    text: str
    points: int


class Marker(NamedTuple):
    name: str
    tokens: int
    colour: Colour | None


@dataclass(frozen=True, slots=True)
class Ruleset:
    """`stock_conditions`, which include a crew's own, are in play only if a model names them."""

    name: str
    tie: str
    test: str
    movement: str
    stacking: str
    damage: str
    luck_cards: int
    table: float
    gap: float
    rounds: int
    winning: str
    run: bool
    actions: int
    engagement: bool
    cover: int
    theme: str
    costs: Costs
    limits: Limits
    conditions: tuple[Condition, ...]
    stock_conditions: tuple[Condition, ...] = ()
    notes: tuple[Note, ...] = ()
    markers: tuple[Marker, ...] = ()
    goals: tuple[Goal, ...] = ()

    @property
    def known_conditions(self) -> tuple[Condition, ...]:
        return self.conditions + self.stock_conditions

    def notes_on(self, topic: str) -> tuple[Note, ...]:
        """Those that take the place of that topic's printed rule."""
        return tuple(each for each in self.notes if each.replaces == topic)

    def condition(self, name: str) -> Condition:
        known = self.known_conditions
        for condition in known:
            if condition.name == name:
                return condition
        by_name = {condition.name: condition for condition in known}
        return by_name[choose(name, by_name, "condition", "unknown-condition")]

    def hand(self, pool: Pool, conditions: Iterable[str] = (), kind: str = "attack") -> Hand:
        """`kind` is the kind of pool, since some conditions touch only some kinds."""
        touching = (each for each in map(self.condition, conditions) if kind in each.pools)
        return hand_of(pool, touching, self.stacking)
