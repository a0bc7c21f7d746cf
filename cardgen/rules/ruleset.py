"""A ruleset: every switchable ruling, limit and condition."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.diagnostics import choose
from cardgen.rules.conditions import Condition, Hand, hand_of
from cardgen.rules.pools import Pool

ROUNDS = 5
LEADER_WORTH = 2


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
    hit_point: int


@dataclass(frozen=True, slots=True)
class Ruleset:
    name: str
    tie: str
    test: str
    movement: str
    stacking: str
    damage: str
    luck_cards: int
    theme: str
    costs: Costs
    limits: Limits
    conditions: tuple[Condition, ...]

    def condition(self, name: str) -> Condition:
        for condition in self.conditions:
            if condition.name == name:
                return condition
        by_name = {condition.name: condition for condition in self.conditions}
        return by_name[choose(name, by_name, "condition", "unknown-condition")]

    def hand(self, pool: Pool, conditions: Iterable[str] = ()) -> Hand:
        return hand_of(pool, map(self.condition, conditions), self.stacking)
