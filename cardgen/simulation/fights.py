"""Two crews, made ready to play any number of games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.rules.initiative import DECK
from cardgen.rules.models import Action, Model, count_fielded
from cardgen.rules.ruleset import Costs, Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.rules.winning import Worth, worths
from cardgen.simulation.board import Board, Event
from cardgen.simulation.chance import chance_of
from cardgen.simulation.game import Game
from cardgen.simulation.plans import Tactics
from cardgen.simulation.profiles import Profile, introduce
from cardgen.simulation.scoring import ScenarioScoring, Scores, Scoring
from cardgen.simulation.setting_up import in_zones, opposite_edges
from cardgen.simulation.tactics.scenario_player import player_for
from cardgen.simulation.terrain import USUAL_TERRAIN, kept_clear_by, lay_out

MakeTactics = Callable[[Board, int], Tactics]


class Fight(NamedTuple):
    """`players` makes the tactics of the first crew and of the second.

    In a scenario, the first crew is the first side. `prices` are each crew's, if not the rules'.
    """

    first: tuple[Model, ...]
    second: tuple[Model, ...]
    rules: Ruleset
    terrain: str = USUAL_TERRAIN
    players: tuple[MakeTactics, MakeTactics] = (player_for, player_for)
    scenario: Scenario | None = None
    prices: tuple[Costs, Costs] | None = None

    @property
    def fielded(self) -> int:
        return count_fielded((*self.first, *self.second))

    def with_sides_changed(self) -> "Fight":
        prices = self.prices and self.prices[::-1]
        return self._replace(first=self.second, second=self.first, prices=prices)


def _tidied(model: Model) -> tuple[str, Model]:
    """The model with its lists in a fixed order, and a key that names play no part in."""

    def key(action: Action) -> str:
        return repr(replace(action, name="", text="", summons=None))

    attacks, specials = (tuple(sorted(each, key=key)) for each in (model.attacks, model.specials))
    count = min(model.count, len(DECK))
    tidy = replace(
        model,
        attacks=attacks,
        specials=specials,
        count=count,
        abilities=tuple(sorted(model.abilities, key=repr)),
    )
    bare = replace(
        tidy,
        name="",
        text="",
        keywords=(),
        id="",
        faction="",
        requires="",
        shelf_name="",
        attacks=(),
        specials=(),
        moves=(),
    )
    return repr((bare, sorted(map(repr, model.moves)), [*map(key, tidy.actions)])), tidy


class Played(NamedTuple):
    """A finished game. `lead` and `verdict` are the first crew's, which is first in `history`."""

    board: Board
    lead: float
    verdict: int
    history: Sequence[Scores]


class PreparedFight:
    """A fight made ready to play, whatever the order of its crews, models and actions."""

    def __init__(self, fight: Fight) -> None:
        scenario = fight.scenario
        rules = scenario.applied_to(fight.rules) if scenario else fight.rules
        self.fight = fight._replace(rules=rules)
        self._kept_clear = kept_clear_by(scenario, rules) if scenario else []
        prices = fight.prices or (rules.costs, rules.costs)
        crews = [
            self._ordered(models, replace(rules, costs=costs))
            for models, costs in zip((fight.first, fight.second), prices, strict=True)
        ]
        first, second = ([(key, worth) for key, _, _, worth in crew] for crew in crews)
        self.is_swapped = first > second and not scenario
        self.profiles: list[Profile] = []
        self.places: dict[Profile, tuple[int, int]] = {}
        for side, crew in enumerate(crews[::-1] if self.is_swapped else crews):
            for _, model, place, worth in crew:
                self.profiles.append(Profile(model, side, worth, rules))
                self.places[self.profiles[-1]] = side ^ self.is_swapped, place
        introduce(self.profiles)

    @staticmethod
    def _ordered(models: Sequence[Model], rules: Ruleset) -> list[tuple[str, Model, int, Worth]]:
        scores = worths(models, rules)
        keyed = ((*_tidied(model), place, scores[place]) for place, model in enumerate(models))
        return sorted(keyed, key=lambda each: (each[0], each[1].name))

    def play(self, seed: int, number: int, events: list[Event] | None = None) -> Played:
        """One game. Each has luck of its own, whatever the crews and the rules."""
        fight, chance = self.fight, chance_of(seed, number)
        terrain = lay_out(fight.terrain, fight.rules.table, chance.terrain, self._kept_clear)
        board = Board(self.profiles, fight.rules, terrain, events, fight.scenario)
        first, second = fight.players[::-1] if self.is_swapped else fight.players
        scoring = ScenarioScoring(board, fight.scenario) if fight.scenario else Scoring(board)
        set_up = in_zones if fight.scenario else opposite_edges
        Game(board, chance, (first(board, 0), second(board, 1)), set_up, scoring).play()
        sign = -1 if self.is_swapped else 1
        history = [
            Scores(each.by_side[::-1], -each.lead) if self.is_swapped else each
            for each in scoring.history
        ]
        return Played(board, sign * scoring.scores().lead, sign * scoring.verdict(), history)


prepare = lru_cache(maxsize=2)(PreparedFight)
