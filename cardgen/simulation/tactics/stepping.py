"""Moves that need no roll: where to go, and what one is worth."""

from cardgen.simulation.board import SLACK, Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.tactics import closing
from cardgen.simulation.tactics.positions import WELL_WITHIN
from cardgen.simulation.tactics.view import View


def step_spot(me: Fighter, inches: float, view: View) -> complex | None:
    """Away from an enemy that is yet to strike, or else to where its best attack works."""
    if not (enemy := view.nearest_enemy(me)):
        return None
    gap, reach = me.gap_to(enemy), view.of[me].reach
    if gap > reach > 0:
        # Like a run, it stops a short move from an enemy who might otherwise strike first.
        short = 0 if view.of[enemy].reach > reach + 3 else me.stats.pace.sure * 0.5
        needed = gap - reach - short + WELL_WITHIN
        return toward(enemy.at, min(inches, needed), me, view) if needed > 0 else None
    back = inches
    if reach > view.of[enemy].reach:
        back = min(inches, reach - gap - WELL_WITHIN)  # It keeps its own shot.
    elif reach and not (me.acted_in == view.board.round > enemy.acted_in):
        return None  # It would be the one that has to close the gap again.
    if gap + back <= view.of[enemy].reach or back < 0.5:
        return None
    return toward(2 * me.at - enemy.at, back, me, view)


def toward(goal: complex, inches: float, me: Fighter, view: View) -> complex | None:
    spot = closing.way_to(goal, inches, me, view)
    if (length := abs(spot - me.at)) > inches:
        spot = me.at + (spot - me.at) * (inches / length)
    route = view.board.route(me, spot) if length > WELL_WITHIN else None
    return spot if route and route[0] <= inches + SLACK else None


def value_of_step(me: Fighter, inches: float, view: View, may_act: bool) -> float:
    """What it adds to the chance of an attack this round, or saves of a long walk under fire.

    Any other step would only bring it to the enemy ahead of its friends.
    """
    enemy = view.nearest_enemy(me)
    if (lost := view.of[me].lost_when_engaged) and (held := view.board.engaging(me, me.at)):
        is_enough = all(me.gap_to(each) + inches > threat.reach for each, threat in held)
        return lost if may_act and is_enough else 0.0  # A step draws no free attack.
    if not (enemy and inches) or (short := me.gap_to(enemy) - view.of[me].reach) <= 0:
        return 0.0
    pace, gain = me.stats.pace, 0.0
    if may_act and (chance := chance_to_move(pace.chances, short - inches)) > 0.5:
        gain = chance - chance_to_move(pace.chances, short)
    is_outranged = view.of[enemy].reach > view.of[me].reach + 3 or not pace.stride
    if is_outranged and view.board.round < view.board.rules.rounds:
        gain = max(gain, 0.5 * min(inches, short) / max(pace.stride, inches))
    return view.of[me].punch * gain
