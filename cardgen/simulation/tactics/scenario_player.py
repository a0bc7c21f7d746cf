"""The player that plays for a scenario's points, and fights when that is worth more."""

from cmath import rect
from math import pi

from cardgen.rules.scenarios import Scenario
from cardgen.simulation import objectives
from cardgen.simulation.board import SLACK, Board, Fighter
from cardgen.simulation.objectives import Handling
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.tactics import closing, stepping
from cardgen.simulation.tactics.jobs import Job, JobSheet
from cardgen.simulation.tactics.player import Player
from cardgen.simulation.tactics.targets import best_from

_WELL_INSIDE = 0.3  # inches
_SURE_STRIDE = 0.75  # of its mean run
_TURNS = (0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.3, -2.3, pi)  # radians
_HIDDEN = 6  # Being out of sight is as good as this many more inches.


def player_for(board: Board, side: int) -> Player:
    return ScenarioPlayer(board, side, board.scenario) if board.scenario else Player(board, side)


class ScenarioPlayer(Player):
    """A model with no job fights, as in the plain game."""

    def __init__(self, board: Board, side: int, scenario: Scenario) -> None:
        super().__init__(board, side)
        self._job_sheet = JobSheet(self._view, scenario)
        # The points that putting the whole of the other crew Out would score.
        self._for_out = sum([each.points / each.each for each in scenario.awards(side, "out")])

    def _chosen(self, me: Fighter) -> Plan:
        job = self._job_sheet.job_of(me)
        if self._job_sheet.is_in_hiding(me):
            return self._hiding(me)
        if not job:
            return super()._chosen(me)
        if job.token and job.aim in ("carrying", "working"):
            return self._handling(me, job, Handling(job.aim, job.token))
        return self._keeping(me, job)

    def next_action(self, me: Fighter) -> Plan:
        job = self._job_sheet.job_of(me)
        if job and job.token and job.aim in ("carrying", "working"):
            deed = Handling(job.aim, job.token)
            if not objectives.fault_in_handling(deed, me, me.at, self._board):
                return Plan(job.points, None, deed)
        return super().next_action(me)

    def _handling(self, me: Fighter, job: Job, deed: Handling) -> Plan:
        board, pace = self._board, me.stats.pace
        if self._job_sheet.distance(me, job, me.at) <= SLACK:
            return Plan(job.points, None, deed)
        if not (post := self._post(me, job)):
            return self._travel(me, job, None)
        is_last = board.round == board.rules.rounds
        if chance_to_move(pace.charges, post[1]) > (0 if is_last else 0.4):
            return Plan(job.points, post[0], deed)
        return super()._chosen(me) if is_last else Plan(0.0, post[0])

    def _keeping(self, me: Fighter, job: Job) -> Plan:
        """Gets to an objective or a zone, or stays there, fighting as far as that allows."""
        job_sheet, pace = self._job_sheet, me.stats.pace
        plan, distance = self._best_deed(me), job_sheet.distance(me, job, me.at)
        if plan.deed:
            end = me.at if plan.spot is None else plan.spot
            if job.aim == "hunting" and plan.target and plan.target.carries:
                return plan
            left = job_sheet.distance(me, job, end)
            if left <= 0 and (distance <= 0 or chance_to_move(pace.chances, distance) > 0.6):
                return plan
            if self._can_wait(me, job, left) or self._is_fight_worth_more(me, job, plan):
                return plan
        if job.aim in ("guarding", "hunting") and distance <= 0:
            return super()._chosen(me) if job.aim == "hunting" or plan.deed else NOTHING
        if distance <= 0:
            return best_from(me.at, me, self._view)
        return self._travel(me, job, self._post(me, job))

    def _can_wait(self, me: Fighter, job: Job, distance: float) -> bool:
        """Whether it would still be in time, if it ended this activation so far away."""
        rounds = job.due - self._board.round
        return rounds > 0 and distance <= rounds * me.stats.pace.stride * _SURE_STRIDE

    def _is_fight_worth_more(self, me: Fighter, job: Job, plan: Plan) -> bool:
        if job.aim in ("guarding", "hunting"):
            return job.aim == "guarding"  # Only fighting can stop the other side.
        board, token = self._board, job.token
        if token and any(
            each is not me and each.acted_in == board.round and objectives.is_at(each, token)
            for each in self._view.friends
        ):
            return True  # A friend is there already.
        return plan.value * self._for_out > job.points

    def _travel(self, me: Fighter, job: Job, post: tuple[complex, float] | None) -> Plan:
        """It walks and attacks if that costs no points, and otherwise runs."""
        job_sheet, pace = self._job_sheet, me.stats.pace
        goal = post[0] if post else self._centre(me, job)
        if not pace.stride or goal == me.at:
            return best_from(me.at, me, self._view)
        if post and chance_to_move(pace.chances, post[1]) >= 0.85:
            plan = best_from(goal, me, self._view)
            return plan if plan.deed else Plan(0.0, goal)
        if job.due > self._board.round and pace.sure:
            spot = stepping.toward(goal, pace.sure, me, self._view)
            is_in_time = spot is not None and self._can_wait(
                me, job, job_sheet.distance(me, job, spot)
            )
            if spot is not None and is_in_time and (plan := best_from(spot, me, self._view)).deed:
                return plan
        if not post:
            goal = closing.way_to(goal, min(abs(goal - me.at), pace.stride * 1.3), me, self._view)
        return NOTHING if goal == me.at else Plan(0.0, goal)

    def _centre(self, me: Fighter, job: Job) -> complex:
        return job.token.at if job.token else self._job_sheet.their_zone.way_in(me.at)

    def _post(self, me: Fighter, job: Job) -> tuple[complex, float] | None:
        """The nearest free spot from which to do the job, and how far that is."""
        job_sheet, centre = self._job_sheet, self._centre(me, job)
        if not (apart := abs(me.at - centre)):
            return None
        outward = (me.at - centre) / apart
        inside = apart - job_sheet.distance(me, job, me.at) - _WELL_INSIDE
        for turn in _TURNS:
            if job.token:
                spot = centre + outward * rect(inside, turn)
            else:
                spot = centre + outward * complex(-_WELL_INSIDE - abs(turn), turn * 3)
            if job_sheet.distance(me, job, spot) <= 0 and (route := self._board.route(me, spot)):
                return spot, route[0]
        return None

    def _hiding(self, me: Fighter) -> Plan:
        """It backs away, and shoots if a safe move leaves it a target."""
        is_held = self._board.free_attacks_on(me)
        if is_held or (spot := self._refuge(me, me.stats.pace.likely)) is None:
            return best_from(me.at, me, self._view)
        plan = best_from(spot, me, self._view)
        return plan if plan.deed else Plan(0.0, spot)

    def _refuge(self, me: Fighter, inches: float) -> complex | None:
        """`None` if it is as safe where it is."""
        board, of = self._board, self._view.of
        threats = [
            (each.at, reach, of[each].reach > 3)
            for each in self._view.enemies
            if of[each].reach
            and me.gap_to(each) < 6 + (reach := of[each].reach + each.stats.pace.likely)
        ]
        if not (threats and inches):
            return None

        def safety(spot: complex) -> float:
            return min(
                [
                    abs(at - spot)
                    - reach
                    + (_HIDDEN if shoots and board.terrain.blocker(at, spot) else 0)
                    for at, reach, shoots in threats
                ]
            )

        away = sum([(me.at - at) / abs(me.at - at) ** 2 for at, _, _ in threats]) or 1
        best, most = None, safety(me.at) + 1
        for turn in _TURNS[:7]:
            spot = me.at + away * rect(inches / abs(away), turn)
            if (value := safety(spot)) > most and board.can_go(me, spot, me.stats.pace.flies):
                best, most = spot, value
                if not turn:
                    break
        return best

    def free_plan(self, me: Fighter) -> Plan:
        """A free step is worth taking on the way to any job."""
        plan = super().free_plan(me)
        for special in () if plan.deed else me.profile.helps:
            if special.free and special.steps and not special.uses:
                job = self._job_sheet.job_of(me)
                if job and self._job_sheet.distance(me, job, me.at) > 0:
                    return Plan(0.0, None, special, me)
        return plan

    def step_spot(self, mover: Fighter, inches: float) -> complex | None:
        if self._job_sheet.is_in_hiding(mover):
            return self._refuge(mover, inches)
        if not (job := self._job_sheet.job_of(mover)):
            return super().step_spot(mover, inches)
        distance, centre = self._job_sheet.distance(mover, job, mover.at), self._centre(mover, job)
        if distance <= 0 or centre == mover.at:
            return None
        return stepping.toward(centre, min(inches, distance + _WELL_INSIDE), mover, self._view)
