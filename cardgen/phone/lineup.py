"""Who is on a phone page: one crew, or the two of a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Card
from cardgen.pieces.game import PlannedGame
from cardgen.rules.conditions import Condition
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.simulation.terrain import USUAL_TERRAIN
from cardgen.theme import Theme


class Side(NamedTuple):
    name: str
    crew: LoadedCrew
    colour: Colour


class Fighter(NamedTuple):
    """One copy of a model. The page and its script both know it by `number`."""

    number: int
    side: int
    model: Model
    card: Card


@dataclass(frozen=True)
class Lineup:
    sides: tuple[Side, ...]
    rules: Ruleset
    scenario: Scenario | None = None
    terrain: str = USUAL_TERRAIN

    @property
    def theme(self) -> Theme:
        return self.sides[0].crew.theme

    @cached_property
    def game(self) -> PlannedGame:
        """What the briefing and the aid are made from. A crew on its own plays itself."""
        first, last = self.sides[0], self.sides[-1]
        crews, colours = (first.crew, last.crew), (first.colour, last.colour)
        return PlannedGame(crews, self.rules, self.scenario, colours, None, (), self.terrain)

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """Those that have boxes on the cards: all on a tracker, or that anybody can cause."""
        tracked = (each for side in self.sides for each in side.crew.conditions)
        names = {each.name for each in (*tracked, *self.game.conditions)}
        known = {each.name: each for each in self.rules.known_conditions}
        return tuple(each for name, each in known.items() if name in names)

    @cached_property
    def fighters(self) -> tuple[Fighter, ...]:
        copies = (
            (side, model, card)
            for side, pieces in enumerate(CrewPieces(each.crew) for each in self.sides)
            for model in pieces.crew.models
            for card in pieces.cards("stats", model)
        )
        return tuple(Fighter(number, *each) for number, each in enumerate(copies))


def crew_lineup(crew: LoadedCrew) -> Lineup:
    return Lineup((Side(crew.name, crew, crew.accent),), crew.rules)


def game_lineup(game: PlannedGame) -> Lineup:
    sides = tuple(map(Side, game.sides, game.crews, game.colours))
    return Lineup(sides, game.rules, game.scenario, game.terrain)
