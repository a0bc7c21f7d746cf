"""Scenarios: where a game starts, and what it is played for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.zones import Zone, zones_of

HOLDING_RANGE = 3.0  # inches from an objective to a base that holds or contests it
HANDLING_RANGE = 1.0  # and to one that picks it up or works at it
AT_OBJECTIVES = ("holding", "carrying", "working")
AIMS = (*AT_OBJECTIVES, "crossing", "out", "leader")


class Objective(NamedTuple):
    """`across` and `up` are shares of the table, seen from the first side's edge."""

    name: str
    across: float
    up: float

    def spot(self, table: float) -> complex:
        return complex(self.across, self.up) * table


class Award(NamedTuple):
    """One way to score. `aim` is one of `AIMS`, or empty if there is only `text`.

    `side` is 0 for the first side, 1 for the second, and `None` for both.
    """

    aim: str = ""
    points: int = 1
    side: int | None = None
    from_round: int = 2
    difficulty: int = 5
    wins: int = 3
    each: float = 0.2
    text: str = ""

    def steps_in(self, share_out: int) -> int:
        """How many times `out` scores, with so many per cent of the other crew Out."""
        return int(share_out / 100 / self.each + 1e-9)


@dataclass(frozen=True)
class Scenario:
    name: str
    text: str = ""
    rounds: int | None = None
    setup: str = "edges"
    objectives: tuple[Objective, ...] = ()
    scoring: tuple[Award, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    def applied_to(self, rules: Ruleset) -> Ruleset:
        return replace(rules, rounds=self.rounds) if self.rounds else rules

    def zones(self, rules: Ruleset) -> tuple[Zone, Zone]:
        return zones_of(self.setup, rules.table, rules.gap)

    def awards(self, side: int, aim: str) -> list[Award]:
        """A side may carry or work at objectives only if it has such an award."""
        return self._awards.get((side, aim), [])

    @cached_property
    def _awards(self) -> dict[tuple[int, str], list[Award]]:
        found: dict[tuple[int, str], list[Award]] = {}
        for each in self.scoring:
            for side in (0, 1) if each.side is None else (each.side,):
                found.setdefault((side, each.aim), []).append(each)
        return found
