"""The models on the table at one moment: where they stand, and how they are."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardgen.rules.combat import UNHURT, State, with_auras
from cardgen.rules.models import Action
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.profiles import Form, Profile
from cardgen.simulation.terrain import lay_out

_ELBOW_ROOM = 1.5  # inches between bases as a crew sets up


class Fighter:
    """One figure, team or swarm. `left` is what remains of its body and mind."""

    __slots__ = (
        *("at", "auras", "damage_done", "form", "guarded_in", "harmed_by", "is_standing", "left"),
        *("number", "profile", "radius", "side", "spent", "state", "was_out", "weight"),
    )

    def __init__(self, profile: Profile, number: int) -> None:
        self.profile, self.number, self.side = profile, number, profile.side
        self.radius, self.weight = profile.radius, profile.weight
        self.is_standing = self.was_out = False
        self.damage_done = 0

    def enter(self, at: complex) -> None:
        self.at, self.is_standing, self.guarded_in = at, True, 0
        self.auras: tuple[str, ...] = ()
        self.spent: list[Action] = []
        self.harmed_by: Fighter | None = None
        self.become(UNHURT)

    def become(self, state: State) -> None:
        self.state, profile = state, self.profile
        self.left = profile.full[0] - state.body, profile.full[1] - state.mind
        if not state.is_out:
            conditions = with_auras(state.conditions, self.auras)
            self.form: Form = profile.form(profile.model.size and state.body, conditions)

    def can_use(self, action: Action) -> bool:
        return not action.uses or sum(each is action for each in self.spent) < action.uses

    def gap_to(self, other: "Fighter") -> float:
        return abs(other.at - self.at) - self.radius - other.radius


class Event(NamedTuple):
    """One step of a game, for a replay. `who` is a fighter's number."""

    kind: str
    who: int
    facts: dict[str, Any]


class Board:
    def __init__(
        self, profiles: Sequence[Profile], rules: Ruleset, terrain: str, random: Random
    ) -> None:
        self.rules, self.random, self.round = rules, random, 0
        copies = (profile for profile in profiles for _ in range(profile.model.count))
        self.fighters = [Fighter(profile, number) for number, profile in enumerate(copies)]
        self.sides = [
            [
                each
                for each in self.fighters
                if each.side == side and not each.profile.model.summoned
            ]
            for side in (0, 1)
        ]
        for side, line in enumerate(self.sides):
            self._deploy(line, 2 * side - 1)
        self.standing = [*self.sides[0], *self.sides[1]]
        bases = [(each.at, each.radius) for each in self.standing]
        self.terrain = lay_out(terrain, rules.table, bases, random)
        self._aura_sources = [each for each in self.fighters if each.profile.auras]
        self.update_auras()

    def _deploy(self, line: list[Fighter], back: int) -> None:
        """In a random order along the edge of the gap, and in further ranks if need be."""
        table, waiting = self.rules.table, self.random.sample(line, len(line))
        needed = sum(2 * each.radius for each in line)
        space = min(max((table - needed) / max(len(line), 1), 0.05), _ELBOW_ROOM)
        depth = self.rules.gap / 2
        while waiting:
            rank = [waiting.pop()]
            width = 2 * rank[0].radius
            while waiting and width + space + 2 * waiting[-1].radius <= table:
                rank.append(waiting.pop())
                width += space + 2 * rank[-1].radius
            x = (table - width) / 2
            for each in rank:
                each.enter(complex(x + each.radius, table / 2 + back * (depth + each.radius)))
                x += 2 * each.radius + space
            depth += 2 * max(each.radius for each in rank) + 0.05

    def has_room(self, fighter: Fighter, spot: complex) -> bool:
        radius = fighter.radius - 1e-6
        for other in self.standing:
            if abs(other.at - spot) < radius + other.radius and other is not fighter:
                return False
        return self.terrain.has_room(spot, radius)

    def can_go(self, fighter: Fighter, spot: complex, flies: bool) -> bool:
        """Whether it may move there in a straight line, however far that is."""
        return self.has_room(fighter, spot) and (
            flies or not self.terrain.blocker(fighter.at, spot, fighter.radius)
        )

    def last_room(self, fighter: Fighter, goal: complex, flies: bool) -> complex:
        """How far it can get along a straight line. It may pass models, but not stop on one."""
        start, length = fighter.at, abs(goal - fighter.at)
        while length > 0.05:
            if self.can_go(fighter, goal, flies):
                return goal
            shorter = min(length - 0.6, length * 0.9)
            goal, length = start + (goal - start) * (shorter / length), shorter
        return start

    def place(self, fighter: Fighter, spot: complex) -> None:
        fighter.at = spot
        if fighter.profile.auras:
            self.update_auras()
        elif self._aura_sources:
            self._update_auras_on(fighter)

    def bring_on(self, fighter: Fighter, spot: complex) -> None:
        fighter.enter(spot)
        self.standing.append(fighter)
        self.sides[fighter.side].append(fighter)
        self.update_auras()

    def take_off(self, fighter: Fighter) -> None:
        fighter.is_standing, fighter.was_out = False, True
        self.standing.remove(fighter)
        self.sides[fighter.side].remove(fighter)
        self.update_auras()

    def update_auras(self) -> None:
        for each in self.standing if self._aura_sources else ():
            self._update_auras_on(each)

    def _update_auras_on(self, fighter: Fighter) -> None:
        found: tuple[str, ...] = ()
        for source in self._aura_sources:
            for reach, affects, name in source.profile.auras if source.is_standing else ():
                if (
                    (affects == "friends") == (source.side == fighter.side)
                    and abs(fighter.at - source.at) <= reach + source.radius + fighter.radius
                    and source is not fighter
                    and name not in (*fighter.profile.model.immune, *found)
                ):
                    found += (name,)
        if found != fighter.auras:
            fighter.auras = found
            fighter.become(fighter.state)
