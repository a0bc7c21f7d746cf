"""Dividing a scenario's objectives among a side's models."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from cardgen.rules.scenarios import AIMS, HANDLING_RANGE, HOLDING_RANGE, Award, Scenario
from cardgen.rules.sides import other_side
from cardgen.simulation import objectives
from cardgen.simulation.board import Fighter, Token
from cardgen.simulation.tactics.view import View

_SURE_STRIDE = 0.85  # of its mean run, which is what a model can count on
_NEARER_FIRST = 0.01  # points for each inch
_FIGHTING = ("guarding", "hunting")  # the jobs that are open to a model that cannot score
# How many times its usual weight a model has, for what it is doing.
_AT_AN_OBJECTIVE, _CARRYING, _PRIZED_LEADER = 2, 5, 2.5


class Job(NamedTuple):
    """`aim` is one of the scenario's, or `guarding` or `hunting` to deny the other side its own.

    `points` is what doing it once gains or denies, and `due` the round by which to be there.
    """

    aim: str
    token: Token | None
    points: float
    due: int
    work: tuple[Award, int] | None = None  # what is being worked for, and the wins that it lacks


class JobSheet:
    """Gives out the jobs afresh each round. A model finds another if objectives change hands."""

    def __init__(self, view: View, scenario: Scenario) -> None:
        self._view, self._board = view, view.board
        self._side, self._rival = view.side, other_side(view.side)
        self.ours, self.theirs = (
            {aim: sum([each.points for each in scenario.awards(who, aim)]) for aim in AIMS}
            for who in (view.side, self._rival)
        )
        holding = [each.from_round for each in scenario.scoring if each.aim == "holding"]
        self._first_holding = min(holding, default=0)
        self.their_zone = scenario.zones(view.board.rules)[self._rival]
        self._jobs: dict[Fighter, Job] = {}
        self._round = 0
        self._offers: list[Job] = []
        self._seen: object = None
        self._is_settled = True

    def job_of(self, me: Fighter) -> Job | None:
        board = self._board
        seen = [(each.carrier, each.finished_by) for each in board.tokens]
        if board.round != self._round or seen != self._seen:
            self._seen, self._offers = seen, list(self._on_offer())
            self._weigh(self._view.enemies, self.ours)
            self._weigh(self._view.friends, self.theirs)
            self._is_settled = board.round != self._round
            if self._is_settled:
                self._round, self._jobs = board.round, {}
                self._give_out(self._view.friends, self._offers)
        if not self._is_settled:
            self._jobs.pop(me, None)
            taken = [job[:3] for each, job in self._jobs.items() if each.is_standing and job.token]
            self._give_out([me], [job for job in self._offers if job[:3] not in taken])
        return self._jobs.get(me)

    def is_in_hiding(self, me: Fighter) -> bool:
        """A carrier keeps out of harm's way, and so does a hurt leader with a price on its head."""
        if me.carries:
            return True
        is_prized = self.theirs["leader"] > 0 and me.profile.model.leader
        return is_prized and me.left[0] * 3 <= me.profile.full[0] * 2

    def distance(self, me: Fighter, job: Job, spot: complex) -> float:
        """How far it would still have to go from that spot. This is negative once it is there."""
        if not job.token:
            return -self.their_zone.depth(spot) - me.radius
        gap = abs(job.token.at - spot) - me.radius
        if job.aim == "hunting":
            return gap - self._view.of[me].reach - 0.5
        return gap - (HANDLING_RANGE if job.aim in ("carrying", "working") else HOLDING_RANGE)

    def _on_offer(self) -> Iterator[Job]:
        board, ours, theirs, last = self._board, self.ours, self.theirs, self._board.rules.rounds
        for token in board.tokens:
            if (swing := ours["holding"] + theirs["holding"]) > 0:
                yield Job("holding", token, swing / 2, max(self._first_holding, board.round))
            if token.carrier:
                if token.carrier.side != self._side:
                    yield Job("hunting", token, theirs["carrying"] / 2, last)
            elif ours["carrying"] > 0:
                yield Job("carrying", token, ours["carrying"] + theirs["carrying"], board.round)
            elif theirs["carrying"] > 0:
                yield Job("guarding", token, theirs["carrying"] / 2, board.round)
            if ours["working"] > 0 and (left := objectives.work_left(board, self._side, token)):
                points = ours["working"] + theirs["working"]
                job = Job("working", token, points, board.round, left[0])
                yield from (job, job._replace(points=job.points / 2))  # Two finish sooner.
            elif theirs["working"] > 0 and objectives.work_left(board, self._rival, token):
                yield Job("guarding", token, theirs["working"] / 2, board.round)
        if ours["crossing"] > 0:
            yield Job("crossing", None, ours["crossing"], last)

    def _worth(self, me: Fighter, job: Job) -> float:
        """In points, for the rest of the game. It is 0 for a job that cannot be done in time."""
        board, distance, stride = self._board, self.distance(me, job, me.at), me.stats.pace.stride
        if (distance > 0 and not stride) or not (me.profile.scores or job.aim in _FIGHTING):
            return 0.0
        # The round in which it would arrive.
        arrives = board.round + (me.acted_in == board.round and distance > 0)
        if distance > 0:
            arrives += ceil(distance / (stride * _SURE_STRIDE)) - 1
        if (left := board.rules.rounds - arrives + 1) <= 0:
            return 0.0
        worth = job.points
        if job.aim == "holding":
            worth *= min(left, board.rules.rounds - job.due + 1)
        elif job.work:
            if not (hand := me.stats.mental):
                return 0.0
            award, lacking = job.work
            wins = hand.strength * hand.multiplier * max(1 - award.difficulty / hand.skill, 0)
            wins *= me.profile.actions
            worth *= wins * left / (wins * left + lacking)
        elif job.aim != "crossing":
            worth *= left / (left + 1) if job.aim == "carrying" or self._view.of[me].reach else 0
        return max(worth - max(distance, -1) * _NEARER_FIRST, 1e-6) if worth > 0 else 0.0

    def _give_out(self, models: list[Fighter], jobs: list[Job]) -> None:
        bids = [
            (-worth, me.number, place, me)
            for me in (models if jobs else ())
            if not (me.profile.model.summoned or self.is_in_hiding(me))
            for place, job in enumerate(jobs)
            if (worth := self._worth(me, job))
        ]
        taken = set()
        for _, _, place, me in sorted(bids):
            if place not in taken and me not in self._jobs:
                self._jobs[me] = jobs[place]
                if jobs[place].token:  # Any number can cross.
                    taken.add(place)

    def _weigh(self, models: list[Fighter], scored: dict[str, int]) -> None:
        """A model matters more for what it is doing. `scored` is what its enemies play for."""
        spots = [each.at for each in self._board.tokens if each.finished_by is None]
        for each in models:
            weight = self._view.of[each].weight
            if each.carries:
                weight *= _CARRYING
            elif each.profile.scores or each.profile.model.summoned:
                for spot in spots:
                    if abs(each.at - spot) - each.radius <= HOLDING_RANGE:
                        weight *= _AT_AN_OBJECTIVE
                        break
            if scored["leader"] > 0 and each.profile.model.leader:
                weight *= _PRIZED_LEADER
            self._view.weights[each] = weight
