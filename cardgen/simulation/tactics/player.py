"""The player that forecasts use for both sides."""

from collections.abc import Mapping, Sequence

from cardgen.rules.combat import State
from cardgen.rules.conditions import Hand
from cardgen.rules.models import Action
from cardgen.rules.odds import hit_chances
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.profiles import Threat
from cardgen.simulation.tactics import closing, engaging, positions, stepping, turns
from cardgen.simulation.tactics.helping import best_help, shaking_off
from cardgen.simulation.tactics.targets import best_from, best_threat, whole_gain
from cardgen.simulation.tactics.view import View


class Player:
    """Does the best thing in reach, unless closing in is worth more."""

    def __init__(self, board: Board, side: int) -> None:
        self._board, self._view = board, View(board, side)
        self._last_planned: tuple[Fighter, int] | None = None

    def plan(self, me: Fighter) -> Plan:
        plan = self._chosen(me)
        self._last_planned = me, self._board.round
        return turns.with_run(plan, me, self._board) if me.profile.actions > 1 else plan

    def next_action(self, me: Fighter) -> Plan:
        return self._best_deed(me, may_move=False)

    def _chosen(self, me: Fighter) -> Plan:
        view, plan = self._view, self._best_deed(me)
        if self._board.rules.engagement:
            if cost := engaging.cost_of_leaving(me, view):
                # No firing spot is worth a free attack, but a better fight may be.
                approach = closing.approach_of(me, view)
                gain = approach.value_of(me.stats.pace.stride) - cost if approach else 0
                return plan if plan.deed or gain <= 0 else self._or_closing(plan, me)
            if run := turns.run_to_engage(plan, me, view):
                return run
        _, spot, deed, target, _ = plan
        if isinstance(deed, Threat) and target and deed not in view.of[me].sidearms:
            if spot is None and deed.action.range:
                spot = positions.firing_spot(me, deed.action, target, view)
                return plan if spot is None else Plan(plan.value, spot, deed, target)
            return plan
        return self._or_closing(plan, me)

    def _best_deed(self, me: Fighter, may_move: bool = True) -> Plan:
        view = self._view
        plan = best_threat(me, view, may_move)
        if me.profile.helps and (other := best_help(me, view, plan.value, may_move)).deed:
            plan = turns.better_turn(plan, other, me, view) if may_move else other
        if me.state.conditions and (other := shaking_off(me, view)).value > plan.value:
            plan = turns.better_turn(plan, other, me, view) if may_move else other
        if plan.spot is not None and self._board.rules.engagement:
            return self._or_staying(plan, plan.spot, me)
        return plan

    def _or_staying(self, plan: Plan, spot: complex, me: Fighter) -> Plan:
        """An engaged model weighs the free attack against the best that it can do where it is."""
        if not (cost := engaging.cost_of_leaving(me, self._view)):
            return plan
        staying = self._best_deed(me, may_move=False)
        worth = plan.value - cost + engaging.worth_of_distance(me, spot, self._view)
        # With nothing to do here, it would only stand and be struck for the rest of the game.
        is_stuck = not staying.deed and self._board.round < self._board.rules.rounds
        return plan if worth > staying.value or is_stuck else staying

    def _or_closing(self, plan: Plan, me: Fighter) -> Plan:
        """Weighs a lesser deed, done on the walk, against running to where the best one works."""
        view, pace = self._view, me.stats.pace
        if not (approach := closing.approach_of(me, view)):
            return plan
        if plan.deed:
            urgent = closing.less_what_comes(approach, me, view)
            plan = self._on_the_walk(plan, urgent, me)
            end = me.at if plan.spot is None else plan.spot
            gained = abs(approach.goal.at - me.at) - abs(approach.goal.at - end)
            if plan.value + urgent.value_of(gained) >= urgent.value_of(pace.stride):
                return plan
        spot = closing.run_spot(approach, me, view)
        return plan if spot is None else Plan(0.0, spot)

    def _on_the_walk(self, plan: Plan, approach: closing.Approach, me: Fighter) -> Plan:
        """The same deed after a safe step forward, if the step is worth the small risk."""
        value, _, deed, target, _ = plan
        step = min(me.stats.pace.sure, approach.needed)
        if step < 1 or approach.value_of(step) < value * 0.1:
            return plan
        spot = closing.way_to(approach.goal.at, step, me, self._view)
        action = deed.action if isinstance(deed, Threat) else deed
        if spot == me.at or (
            isinstance(action, Action)
            and target
            and not self._board.can_reach(me, spot, action, target)
        ):
            return plan
        return Plan(value, spot, deed, target)

    def free_attack(
        self, mover: Fighter, offered: Sequence[tuple[Fighter, Threat]]
    ) -> tuple[Fighter, Threat] | None:
        """It passes up one that would hurt its own side more, by a blast or by barbs."""
        gains = [whole_gain(threat, me, mover, self._view) for me, threat in offered]
        return offered[gains.index(max(gains))] if max(gains) > 0 else None

    def free_plan(self, me: Fighter) -> Plan:
        plan = NOTHING
        if me.profile.has_free_threat:
            plan = best_threat(me, self._view, may_move=False, is_free=True)
            is_early = self._last_planned != (me, self._board.round)
            if is_early and isinstance(plan.deed, Threat) and plan.deed.action.push:
                return NOTHING  # It would push its own target away, so that comes afterwards.
        other = best_help(me, self._view, plan.value, may_move=False, is_free=True)
        return other if other.deed else plan

    def guard(self, attack: Hand, usual: Hand, offered: Sequence[Hand]) -> int | None:
        """The safest, if it is no worse than the usual dice."""
        tie = self._board.rules.tie
        risks = [sum(hit_chances(attack, each, tie)) for each in (*offered, usual)]
        safest = risks.index(min(risks))
        return safest if safest < len(offered) else None

    def wants_luck(self, me: Fighter, after: State) -> bool:
        """Luck is kept for blows that would put a model Out, until time runs short."""
        board = self._board
        if after.is_out:
            return True
        rounds_left = board.rules.rounds - board.round
        staggers = len(after.conditions) > len(me.state.conditions)
        return staggers and rounds_left > 0 and len(board.luck[self._view.side]) > rounds_left

    def luck_card(self, wins_after: Mapping[int, int]) -> int | None:
        """The lowest that turns the blow aside."""
        return min([card for card, wins in wins_after.items() if wins <= 0], default=None)

    def step_spot(self, mover: Fighter, inches: float) -> complex | None:
        return stepping.step_spot(mover, inches, self._view)

    def next_target(self, me: Fighter, action: Action) -> Plan:
        return best_from(me.at, me, self._view, action)

    def summon_spot(self, me: Fighter, summoned: Fighter, reach: float) -> complex | None:
        return positions.summon_spot(me, summoned, reach, self._view)
