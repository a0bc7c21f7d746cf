"""Keeping the score of one game."""

from typing import Any, NamedTuple

from cardgen.rules.scenarios import AIMS, Award, Scenario
from cardgen.rules.sides import SIDES, other_side
from cardgen.rules.winning import Worth, verdict, worth_out
from cardgen.simulation import objectives
from cardgen.simulation.board import SLACK, Board, Token


class Scores(NamedTuple):
    """`lead` is the first side's, with any tie settled."""

    by_side: tuple[float, ...]
    lead: float


class Scoring:
    """The plain game's: each side scores for what it puts Out."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.history: list[Scores] = []  # after each round, if the board keeps its events

    def can_change(self) -> bool:
        """Whether there is anything left to play for."""
        return all(self._board.sides)

    def end_round(self) -> None:
        """Nothing is scored by the round."""

    def facts(self) -> dict[str, Any]:
        """What a replay shows of it, between rounds."""
        return {}

    def worth_taken(self, side: int) -> Worth:
        """Of the enemies that have been put Out."""
        hired = self._board.hired(other_side(side))
        return worth_out([each.profile.worth for each in hired if each.was_out], len(hired))

    def scores(self) -> Scores:
        taken = tuple(self.worth_taken(side).under(self._board.rules) for side in SIDES)
        return Scores(taken, taken[0] - taken[1])

    def verdict(self) -> int:
        """1 if the first side has won, -1 if the second has, and 0 for a draw."""
        return verdict(self.scores().lead, self._board.rules)


class ScenarioScoring(Scoring):
    """Points for a scenario's awards. The plain game's score settles a tie, and then damage."""

    def __init__(self, board: Board, scenario: Scenario) -> None:
        super().__init__(board)
        self._scenario, self._zones = scenario, scenario.zones(board.rules)
        self.points = [0, 0]
        self._holders: list[int | None] = []
        self._paid: dict[tuple[int, str, int], int] = {}

    def can_change(self) -> bool:
        """If a crew is wiped out, the other plays the remaining rounds alone."""
        return bool(self._board.standing)

    def end_round(self) -> None:
        board, scenario = self._board, self._scenario
        is_held = any(each.aim == "holding" for each in scenario.scoring)
        self._holders = [objectives.holder(board, each) for each in board.tokens if is_held]
        for side in SIDES:
            for aim in AIMS:
                for place, award in enumerate(self._scenario.awards(side, aim)):
                    times = self._times(award, place, side)
                    if aim != "holding":  # The others are totals for the whole game.
                        paid = self._paid.get((side, aim, place), 0)
                        self._paid[side, aim, place], times = times, times - paid
                    if times:
                        self.points[side] += times * award.points
                        self._board.log(
                            "score", None, side=side, aim=aim, points=times * award.points
                        )

    def _times(self, award: Award, place: int, side: int) -> int:
        board, aim, rival = self._board, award.aim, other_side(side)
        if aim == "holding":
            return self._holders.count(side) if board.round >= award.from_round else 0
        if aim == "working":
            return sum([each.work[side].get(place, 0) >= award.wins for each in board.tokens])
        if aim == "out":
            return award.steps_in(self.worth_taken(side).share)
        if aim == "leader":
            return any(each.was_out and each.profile.model.leader for each in board.hired(rival))
        ours = filter(objectives.counts, board.sides[side])
        if board.round < board.rules.rounds:
            return 0
        if aim == "carrying":
            return sum([each.carries is not None for each in ours])
        return sum([self._zones[rival].depth(each.at) >= -each.radius - SLACK for each in ours])

    def facts(self) -> dict[str, Any]:
        tokens = [
            (each.at, each.carrier.number if each.carrier else None, self._owner(each))
            for each in self._board.tokens
        ]
        return {"objectives": tokens, "score": tuple(self.points)}

    def _owner(self, token: Token) -> int | None:
        if token.carrier:
            return token.carrier.side
        side = objectives.holder(self._board, token)
        is_held = side is not None and self._scenario.awards(side, "holding")
        return side if is_held else token.finished_by

    def scores(self) -> Scores:
        """A tie that is settled is worth half a point."""
        first, second = self.points
        lead = first - second or verdict(super().scores().lead, self._board.rules) / 2
        return Scores((first, second), lead)

    def verdict(self) -> int:
        """Tough crews often end level with nobody Out, so damage has the last word."""
        first, second = (
            sum([each.state.body + each.state.mind for each in self._board.hired(side)])
            for side in SIDES
        )
        lead = self.scores().lead or second - first
        return 0 if not lead else 1 if lead > 0 else -1
