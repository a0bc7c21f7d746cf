"""A board set by hand, with loaded dice and players who do as they are told."""

from dataclasses import replace
from random import Random

from support import RULES, crew_of

from cardgen.rules.table import Terrain
from cardgen.rules.winning import worths
from cardgen.simulation.board import Board
from cardgen.simulation.chance import chance_of
from cardgen.simulation.game import Game
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.profiles import Profile, introduce
from cardgen.simulation.scoring import ScenarioScoring, Scoring
from cardgen.simulation.tactics.player import Player

BASE = 30 / 25.4
HIGH, LOW = 0.999, 0.0


class LoadedDice(Random):
    """Each die shows its highest or its lowest face, as queued. One that was not queued fails."""

    def __init__(self):
        super().__init__()
        self.queued = []

    def random(self):
        return self.queued.pop(0)


class Obedient(Player):
    def __init__(self, board, side):
        super().__init__(board, side)
        self.plans, self.free_plans, self.further = {}, {}, []

    def plan(self, me):
        return self.plans.pop(me, NOTHING)

    def next_action(self, me):
        return self.further.pop(0) if self.further else NOTHING

    def free_plan(self, me):
        return self.free_plans.pop(me, NOTHING)


class Stage:
    """Each side maps its models' keys to their spots. `models` holds all of them, in that order."""

    def __init__(
        self,
        ours,
        theirs,
        tall=(),
        low=(),
        scoring=Scoring,
        player=Obedient,
        scenario=None,
        abilities=None,
        **rulings,
    ):
        rules, profiles = replace(RULES, **{"luck_cards": 0, **rulings}), []
        for side, placed in enumerate((ours, theirs)):
            models = crew_of(*placed, abilities=abilities).models
            scores = zip(models, worths(models, rules), strict=True)
            profiles += (Profile(model, side, worth, rules) for model, worth in scores)
        introduce(profiles)
        self.board = Board(profiles, rules, Terrain(rules.table, tall, low), [], scenario)
        self.models, self.dice = self.board.fighters, LoadedDice()

        def set_up(board, _):
            for fighter, spot in zip(self.models, [*ours.values(), *theirs.values()], strict=True):
                if spot is not None:
                    board.bring_on(fighter, spot)

        self.players = player(self.board, 0), player(self.board, 1)
        self.scoring = ScenarioScoring(self.board, scenario) if scenario else scoring(self.board)
        chance = chance_of(1, 0)._replace(dice=self.dice)
        self.game = Game(self.board, chance, self.players, set_up, self.scoring)

    def plan(self, me, action=None, target=None, to=None):
        """`action` is the name of one of the model's actions, or any other deed."""
        deed = action
        if isinstance(action, str):
            other = (target or me).profile
            threats = me.profile.threats[other] + me.profile.free_threats[other]
            deeds = {each.action.name: each for each in threats}
            deed = (deeds | {each.name: each for each in me.profile.helps})[action]
        return Plan(0, to, deed, target or me)

    def act(self, me, action=None, target=None, to=None, dice=(), free=None, then=(), runs=False):
        """One activation, which must roll just these dice. `then` has plans for more actions."""
        self.board.round = self.board.round or 1
        self.players[me.side].plans[me] = self.plan(me, action, target, to)._replace(runs=runs)
        self.players[me.side].further = list(then)
        if free:
            self.players[me.side].free_plans[me] = free
        self.dice.queued = list(dice)
        self.game.activate(me)
        assert not self.dice.queued

    def told(self, kind):
        return [event for event in self.board.events if event.kind == kind]


def wins(count, attack=3, defence=3):
    """The dice with which an attack of larger dice scores that many wins, or is defended."""
    return [*[HIGH] * count, *[LOW] * (attack - count), *[LOW if count else HIGH] * defence]
