"""Making the most of a whole activation. A plan's value is for each of the model's actions."""

from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.plans import Plan, may_run
from cardgen.simulation.profiles import Threat
from cardgen.simulation.tactics.engaging import worth_of_engaging
from cardgen.simulation.tactics.targets import best_from
from cardgen.simulation.tactics.view import View


def better_turn(usual: Plan, once: Plan, me: Fighter, view: View) -> Plan:
    """`once` is the better first action, but a deed such as healing is seldom needed twice."""
    if (actions := me.profile.actions) == 1:
        return once
    then = best_from(me.at if once.spot is None else once.spot, me, view).value
    value = (once.value + (actions - 1) * min(then, once.value)) / actions
    return once._replace(value=value) if value > usual.value else usual


def with_run(plan: Plan, me: Fighter, board: Board) -> Plan:
    """A model with several actions runs to its deed, if it would then take more of them there."""
    route = (
        plan.deed and plan.spot is not None and may_run(me, board) and board.route(me, plan.spot)
    )
    if not route:
        return plan
    pace = me.stats.pace
    runs = chance_to_move(pace.charges, route[0]) > chance_to_move(pace.chances, route[0])
    return plan._replace(runs=runs)


def run_to_engage(plan: Plan, me: Fighter, view: View) -> Plan | None:
    """A sure run that silences a shooter can be worth more than a doubtful charge at it."""
    value, spot, deed, target, _ = plan
    if not (isinstance(deed, Threat) and deed.engages and target and spot is not None):
        return None
    if me.profile.actions > 1 or not (route := view.board.route(me, spot)):
        return None
    worth = worth_of_engaging(me, target, view) * chance_to_move(
        me.stats.pace.run_chances, route[0]
    )
    return Plan(worth, spot) if worth > value else None
