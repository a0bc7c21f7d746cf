"""A campaign. Its list of games is the only record, and marks and standings follow from that."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.diagnostics import NOWHERE, Place, folded
from cardgen.rules.sides import SIDES, other_side

Outcome = Literal["won", "drawn", "lost"]

POINTS: dict[Outcome, int] = {"won": 3, "drawn": 1, "lost": 0}
STOCK_SCARS = ("Limping", "Flinching", "Stiff Arm", "Wheezing")  # in the order of the suits
STOCK_ADVANCES = (
    "Armour",
    "Barbed",
    "Die-Hard",
    "Evasive",
    "Regenerates",
    "Riposte",
    "Stealthy",
    "Ward",
)
_DAYS_TO_RECORD_A_GAME = 6  # A week later, the same score is more likely another game.


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A model's or a mark's name, without the differences that typing brings."""
    return folded(name.replace("’", "'"))


@lru_cache(maxsize=1024)
def mark_key(name: str) -> str:
    """Armour and Armour 1 are one mark."""
    return name_key(re.sub(r" 1$", "", name))


@dataclass(frozen=True, slots=True)
class Named:
    """A name, and where it was written."""

    text: str
    at: Place = field(default=NOWHERE, compare=False, repr=False)


class MarkChange(NamedTuple):
    model: Named
    mark: Named


def marks_by_model(changes: Iterable[MarkChange]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for model, mark in changes:
        found.setdefault(model.text, []).append(mark.text)
    return found


@dataclass(frozen=True, slots=True)
class Side:
    """`crew` is the real path of the crew's file."""

    crew: str
    score: int
    won: bool = False
    out: tuple[Named, ...] = ()
    gains: tuple[MarkChange, ...] = ()
    loses: tuple[MarkChange, ...] = ()

    @property
    def models(self) -> Iterator[Named]:
        yield from self.out
        yield from (each.model for each in (*self.gains, *self.loses))


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """`forecast` is the first side's expected score, from 0 to 1."""

    sides: tuple[Side, ...]
    date: datetime.date | None = None
    scenario: str = ""
    forecast: float | None = None
    at: Place = field(default=NOWHERE, compare=False, repr=False)

    @property
    def crews(self) -> set[str]:
        return {each.crew for each in self.sides}

    def outcome(self, side: int) -> Outcome:
        ours, theirs = ((n.score, n.won) for n in (self.sides[side], self.sides[other_side(side)]))
        return "won" if ours > theirs else "drawn" if ours == theirs else "lost"

    def with_winner(self, side: int) -> "PlayedGame":
        sides = (replace(each, won=place == side) for place, each in enumerate(self.sides))
        return replace(self, sides=tuple(sides))

    def with_added(
        self,
        side: int,
        out: Iterable[Named] = (),
        gains: Iterable[MarkChange] = (),
        loses: Iterable[MarkChange] = (),
    ) -> "PlayedGame":
        sides, old = list(self.sides), self.sides[side]
        sides[side] = replace(
            old, out=(*old.out, *out), gains=(*old.gains, *gains), loses=(*old.loses, *loses)
        )
        return replace(self, sides=tuple(sides))

    def may_be(self, other: "PlayedGame") -> bool:
        """Whether the two could be records of one game. What either leaves unsaid is no help."""
        theirs = {each.crew: each for each in other.sides}
        if self.crews != theirs.keys() or not (self.date and other.date):
            return False
        facts: list[tuple[object, object]] = [(folded(self.scenario), folded(other.scenario))]
        for side in self.sides:
            if side.score != theirs[side.crew].score:
                return False
            facts += zip(_facts(side), _facts(theirs[side.crew]), strict=True)
        is_near = abs((self.date - other.date).days) <= _DAYS_TO_RECORD_A_GAME
        return is_near and all(a == b or not (a and b) for a, b in facts)


def _facts(side: Side) -> tuple[object, ...]:
    gains = {(name_key(model.text), mark_key(mark.text)) for model, mark in side.gains}
    return {name_key(each.text) for each in side.out}, gains


class Standing(NamedTuple):
    """Crews that are level on points share a `rank`."""

    crew: str
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    points: int


class Roll(NamedTuple):
    """Each model's marks, oldest first, and the losses that found nothing to take away."""

    held: Mapping[str, Sequence[MarkChange]]
    idle_losses: Sequence[MarkChange]


@dataclass(frozen=True)
class Campaign:
    """`crews` has the path of each crew that has played, as it was first written, by real path."""

    name: str = ""
    file: str = ""
    real_path: str = ""
    games: tuple[PlayedGame, ...] = ()
    scars: tuple[Named, ...] = tuple(map(Named, STOCK_SCARS))
    advances: tuple[Named, ...] = tuple(map(Named, STOCK_ADVANCES))
    crews: Mapping[str, Named] = field(default_factory=dict, compare=False, repr=False)
    at: Place = field(default=NOWHERE, compare=False, repr=False)

    def sides_of(self, crew: str) -> Iterator[Side]:
        return (side for game in self.games for side in game.sides if side.crew == crew)

    def is_scar(self, name: str, cost: int = 0) -> bool:
        """Any ability can be given. One in neither list is a scar if it costs below 0."""
        key = mark_key(name)
        if any(key == mark_key(each.text) for each in self.scars):
            return True
        if any(key == mark_key(each.text) for each in self.advances):
            return False
        return key in map(mark_key, STOCK_SCARS) or cost < 0

    def roll_of(self, crew: str, model_of: Callable[[str], str] = name_key) -> Roll:
        """`model_of` gives one key for all the ways of naming a model."""
        held, idle = defaultdict[str, list[MarkChange]](list), []
        for side in self.sides_of(crew):
            for each in side.gains:
                held[model_of(each.model.text)].append(each)
            for each in side.loses:  # These come second, so a fresh scar can be healed.
                marks = held[model_of(each.model.text)]
                keys = [mark_key(mark.text) for _, mark in marks]
                if (lost := mark_key(each.mark.text)) in keys:
                    del marks[keys.index(lost)]
                else:
                    idle.append(each)
        return Roll({model: marks for model, marks in held.items() if marks}, idle)

    def standings(self) -> list[Standing]:
        """Of crews that are level, the one that needed fewer games comes first."""
        tallies = defaultdict[str, Counter[Outcome]](Counter)
        for game in self.games:
            for side in SIDES:
                tallies[game.sides[side].crew][game.outcome(side)] += 1
        points = {
            crew: sum(POINTS[outcome] * times for outcome, times in tally.items())
            for crew, tally in tallies.items()
        }
        order = sorted(tallies, key=lambda crew: (-points[crew], tallies[crew].total()))
        totals = [points[crew] for crew in order]
        return [
            Standing(
                crew,
                totals.index(total) + 1,
                tallies[crew].total(),
                tallies[crew]["won"],
                tallies[crew]["drawn"],
                tallies[crew]["lost"],
                total,
            )
            for crew, total in zip(order, totals, strict=True)
        ]
