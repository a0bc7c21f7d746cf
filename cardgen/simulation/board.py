"""The models on the table at one moment: where they stand, and how they are."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.rules.abilities import OnOut
from cardgen.rules.combat import UNHURT, State, is_down, reach_against, with_auras
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Action
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.rules.sides import other_side
from cardgen.rules.table import Terrain
from cardgen.simulation.profiles import Profile, Stats, Threat

SLACK = 1e-5  # inches, for rounding

Route = tuple[float, complex | None]  # its length, and where it bends


class Fighter:
    """One figure, team or swarm. `left` is what remains of its body and mind."""

    __slots__ = (
        *("acted_in", "at", "auras", "damage_done", "stats", "guarded_in", "harmed_by"),
        *("just_gained", "left", "number", "profile", "radius", "side", "spent", "state"),
        *("is_standing", "open_to", "reaches", "was_out", "carries", "harm_done", "free_attack_in"),
    )

    def __init__(self, profile: Profile, number: int) -> None:
        self.profile, self.number, self.side = profile, number, profile.side
        self.radius = profile.radius
        self.is_standing = self.was_out = False
        self.damage_done = 0
        self.harm_done = 0.0  # in whole tracks, which mean the same by either way of keeping damage
        self.carries: Token | None = None
        # The auras that can touch it, each with its source and reach, and those that its own can.
        self.open_to: list[tuple[Fighter, float, str]] = []
        self.reaches: list[Fighter] = []

    def enter(self, at: complex) -> None:
        self.at, self.is_standing = at, True
        self.acted_in = self.guarded_in = self.free_attack_in = 0  # rounds
        self.auras: tuple[str, ...] = ()
        self.spent: list[Action] = []
        self.just_gained: tuple[str, ...] = ()  # These outlast the activation that gave them.
        self.harmed_by: Fighter | None = None
        self.become(UNHURT)

    def become(self, state: State) -> None:
        self.state, profile = state, self.profile
        body, mind, conditions, is_out = state
        self.left = profile.full[0] - body, profile.full[1] - mind
        if not is_out:
            if self.auras:
                conditions = with_auras(conditions, self.auras)
            lost = body if profile.model.size else 0
            self.stats: Stats = profile.stats(lost, conditions, self.carries is not None)

    @property
    def is_down(self) -> bool:
        return is_down(self.state, self.profile.model, self.profile.on_scale)

    def can_use(self, action: Action) -> bool:
        return not action.uses or [*map(id, self.spent)].count(id(action)) < action.uses

    def reach(self, action: Action, target: "Fighter") -> float:
        if target.profile.is_stealthy and target.side != self.side:
            return reach_against(action, target.profile.model)
        return action.farthest

    def gap_to(self, other: "Fighter") -> float:
        return abs(other.at - self.at) - self.radius - other.radius


class Token:
    """An objective on the table. `work` has each side's wins there, by the award's place."""

    __slots__ = ("at", "carrier", "finished_by", "number", "work")

    def __init__(self, number: int, at: complex) -> None:
        self.number, self.at = number, at
        self.carrier: Fighter | None = None
        self.work: tuple[dict[int, int], dict[int, int]] = {}, {}
        self.finished_by: int | None = None

    def gap_to(self, fighter: Fighter) -> float:
        return abs(fighter.at - self.at) - fighter.radius


class Event(NamedTuple):
    """One step of a game, for a replay. `who` is a fighter's number."""

    kind: str
    who: int
    facts: dict[str, Any]


class Board:
    """It starts empty. `sides` holds the models that are standing, and `luck` each side's cards."""

    def __init__(
        self,
        profiles: Sequence[Profile],
        rules: Ruleset,
        terrain: Terrain,
        events: list[Event] | None = None,
        scenario: Scenario | None = None,
    ) -> None:
        """With `events`, everything that happens is added to that list."""
        self.rules, self.terrain, self.events, self.round = rules, terrain, events, 0
        self.profiles = tuple(profiles)
        copies = [profile for profile in profiles for _ in range(profile.model.count)]
        self.fighters = [Fighter(profile, number) for number, profile in enumerate(copies)]
        self.scenario, objectives = scenario, scenario.objectives if scenario else ()
        self.tokens = [Token(n, each.spot(rules.table)) for n, each in enumerate(objectives)]
        self.standing: list[Fighter] = []
        self.sides: tuple[list[Fighter], list[Fighter]] = [], []
        self.luck: tuple[list[int], list[int]] = [], []
        self.last_acts: list[tuple[Fighter, OnOut]] = []  # those that have yet to be settled
        self._last_mover: Fighter | None = None
        self._last_spot = 0j
        self._last_route: Route | None = None
        for source in self.fighters:
            for reach, affects, name in source.profile.auras:
                for each in self.fighters:
                    is_affected = (affects == "friends") == (source.side == each.side)
                    if is_affected and each is not source and name not in each.profile.model.immune:
                        each.open_to.append((source, reach + source.radius + each.radius, name))
                        source.reaches.append(each)

    def log(self, kind: str, who: Fighter | None, **facts: Any) -> None:
        if self.events is not None:
            self.events.append(Event(kind, who.number if who else -1, facts))

    def enemies_of(self, side: int) -> list[Fighter]:
        """Those that are standing. The list keeps up with the game."""
        return self.sides[other_side(side)]

    def hired(self, side: int) -> list[Fighter]:
        return [
            each for each in self.fighters if each.side == side and not each.profile.model.summoned
        ]

    def waiting_summons(self, special: Action, me: Fighter) -> Fighter | None:
        """The model that the special would bring on, if there is one and a card to deal it."""
        if special.summons and len(self.standing) < len(DECK):
            for each in self.fighters:
                if not each.is_standing and each.side == me.side:
                    model = each.profile.model
                    if model.summoned and model.name == special.summons:
                        return each
        return None

    def caught_in_blast(
        self, threat: Threat, me: Fighter, target: Fighter
    ) -> list[tuple[Threat, Fighter]]:
        """The other models that it would catch, each with the threat as it meets that model."""
        at, reach = target.at, threat.action.blast + target.radius
        return [
            (same, other)
            for other in self.standing
            if abs(other.at - at) <= reach + other.radius
            and other is not me
            and other is not target
            and not other.profile.ignores_blasts
            for same in me.profile.threats[other.profile]
            if same.action is threat.action
        ]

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

    def route(self, fighter: Fighter, spot: complex) -> Route | None:
        """Its way there: straight, or round one tall piece. `None` if it cannot stop there."""
        if spot is self._last_spot and fighter is self._last_mover:
            return self._last_route  # The game asks again about the spot that the tactics chose.
        if not self.has_room(fighter, spot):
            return None
        at, radius = fighter.at, fighter.radius
        if fighter.stats.pace.flies or not (piece := self.terrain.blocker(at, spot, radius)):
            route: Route = abs(spot - at), None
        elif (bend := self.terrain.bend(at, spot, radius, piece)) is not None:
            route = abs(bend - at) + abs(spot - bend), bend
        else:
            return None
        self._last_mover, self._last_spot, self._last_route = fighter, spot, route
        return route

    def can_reach(self, fighter: Fighter, spot: complex, action: Action, target: Fighter) -> bool:
        """Whether from that spot it would have the range, and any sight or room that it needs."""
        if target is fighter:
            return True
        if self.is_barred(fighter, spot, action):
            return False
        gap = abs(target.at - spot) - fighter.radius - target.radius
        return gap <= fighter.reach(action, target) + SLACK and not (
            action.range and self.terrain.blocker(spot, target.at)
        )

    def engaging(self, fighter: Fighter, spot: complex) -> list[tuple[Fighter, Threat]]:
        """The enemies' close attacks that could be made on it there, if those engage it."""
        if not self.rules.engagement:
            return []
        return [
            (enemy, threat)
            for enemy in self.enemies_of(fighter.side)
            if (gap := abs(enemy.at - spot) - enemy.radius - fighter.radius - SLACK)
            <= enemy.profile.farthest
            for threat in enemy.profile.threats[fighter.profile]
            if threat.engages
            and gap <= threat.reach
            and enemy.can_use(threat.action)
            and not enemy.is_down
        ]

    def is_barred(self, fighter: Fighter, spot: complex, action: Action) -> bool:
        """Whether it is a ranged attack, and the model would be engaged there."""
        return id(action) in fighter.profile.barred and bool(self.engaging(fighter, spot))

    def free_attacks_on(self, mover: Fighter) -> list[tuple[Fighter, Threat]]:
        """Those that a move would draw, of which the other side makes one. Each has one a round."""
        engaging = self.engaging(mover, mover.at)
        return [each for each in engaging if each[0].free_attack_in != self.round]

    def last_room(self, fighter: Fighter, goal: complex, flies: bool) -> complex:
        """How far it can get along a straight line. It may pass models, but not stop on one."""
        start, length = fighter.at, abs(goal - fighter.at)
        while length > 0.05:
            if self.can_go(fighter, goal, flies):
                return goal
            shorter = min(length - 0.6, length * 0.9)
            goal, length = start + (goal - start) * (shorter / length), shorter
        return start

    def pushed_to(self, fighter: Fighter, goal: complex) -> complex:
        """A push or pull stops at a tall piece or the table's edge, and short of any base."""
        start, radius = fighter.at, fighter.radius
        bases = [(each.at, each.radius) for each in self.standing if each is not fighter]
        return start + (goal - start) * self.terrain.clear_share(start, goal, radius, bases)

    def place(self, fighter: Fighter, spot: complex) -> None:
        fighter.at = spot
        if fighter.carries:
            fighter.carries.at = spot
        self._after_moving(fighter)

    def bring_on(self, fighter: Fighter, spot: complex) -> None:
        fighter.enter(spot)
        self.standing.append(fighter)
        self.sides[fighter.side].append(fighter)
        self._after_moving(fighter)

    def take_off(self, fighter: Fighter) -> None:
        fighter.is_standing, fighter.was_out = False, True
        self.standing.remove(fighter)
        self.sides[fighter.side].remove(fighter)
        self._after_moving(fighter)

    def _after_moving(self, mover: Fighter) -> None:
        self._last_mover = None
        for fighter in (mover, *mover.reaches):
            if fighter.open_to and fighter.is_standing:
                found: tuple[str, ...] = ()
                for source, reach, name in fighter.open_to:
                    if source.is_standing and abs(fighter.at - source.at) <= reach:
                        found = found if name in found else (*found, name)
                if found != fighter.auras:
                    fighter.auras = found
                    fighter.become(fighter.state)
