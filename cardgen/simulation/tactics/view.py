"""The board as one side sees it."""

from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.profiles import Threat
from cardgen.simulation.tactics.estimates import Estimate
from cardgen.simulation.tactics.opinions import opinions_of


class View:
    """`of` has its opinion of each model, and `weights` how much each matters to it just now."""

    def __init__(self, board: Board, side: int) -> None:
        self.board, self.side = board, side
        self.friends, self.enemies = board.sides[side], board.enemies_of(side)
        opinions = opinions_of(board.profiles)
        self.of = {each: opinions[each.profile] for each in board.fighters}
        self.weights = {each: opinion.weight for each, opinion in self.of.items()}

    def estimate(self, threat: Threat, me: Fighter, target: Fighter) -> Estimate:
        return self.of[me].estimate(threat, me.stats, target.stats)

    def gain(self, threat: Threat, me: Fighter, target: Fighter) -> float:
        """A blow is worth the share that it takes of what is left, so the wounded are finished."""
        odds, left = self.estimate(threat, me, target), target.left[threat.track]
        return self.weights[target] * (odds.hit * min(odds.damage / left, 1) + odds.hindrance)

    def nearest_enemy(self, me: Fighter) -> Fighter | None:
        return min(self.enemies, key=me.gap_to, default=None)
