"""Choosing where to stand while acting."""

from cmath import rect
from collections.abc import Sequence
from math import ceil

from cardgen.rules.models import Action
from cardgen.simulation.board import Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.tactics.engaging import ways_out
from cardgen.simulation.tactics.view import View

WELL_WITHIN = 0.02  # inches

_SIDESTEPS = (0, 1, -1, 2, -2)
_PLACES_TRIED = (0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9, 2.5, -2.5, 3.14)  # radians


def spot_near(
    me: Fighter, other: Fighter, action: Action, chances: Sequence[float], view: View
) -> tuple[complex | None, float]:
    """Where to stand to reach the other model (`None` to stay), and the chance of getting there."""
    terrain, away, needs_sight = view.board.terrain, me.at - other.at, action.range
    apart, reach = abs(away), me.reach(action, other) + me.radius + other.radius
    needs_room = me.profile.barred and id(action) in me.profile.barred
    if needs_room and view.board.engaging(me, me.at):
        return _way_out(me, other, action, chances, view)
    if apart <= reach + 1e-6 and not (needs_sight and terrain.blocker(me.at, other.at)):
        return None, 1.0
    distance = min(apart, reach - WELL_WITHIN)
    away *= distance / apart
    turn = min(2.5 / distance, 0.7)
    for step in _SIDESTEPS:
        spot = other.at + (away * rect(1, step * turn) if step else away)
        if (
            0 < abs(spot - me.at) <= len(chances) - 1
            and not (needs_sight and terrain.blocker(spot, other.at))
            and (route := view.board.route(me, spot))
            and route[0] <= len(chances) - 1
            and not (needs_room and view.board.engaging(me, spot))
        ):
            return spot, chances[ceil(route[0])]
    return None, 0.0


def _way_out(
    me: Fighter, target: Fighter, shot: Action, chances: Sequence[float], view: View
) -> tuple[complex | None, float]:
    for spot in ways_out(me, view):
        if can_act_from(spot, me, shot, target, view):
            return spot, chance_to_move(chances, abs(spot - me.at))
    return None, 0.0


def can_act_from(spot: complex, me: Fighter, action: Action, target: Fighter, view: View) -> bool:
    route = view.board.can_reach(me, spot, action, target) and view.board.route(me, spot)
    return bool(route and route[1] is None)  # It must be able to go straight there.


def firing_spot(me: Fighter, action: Action, target: Fighter, view: View) -> complex | None:
    """A shooter that has its target backs away from a charge, or else takes cover."""
    at, sure, reach = me.at, me.stats.pace.sure, me.reach(action, target)
    if not sure:
        return None
    charger, nearest, is_under_fire = None, 0.0, False
    for enemy in view.enemies:
        theirs = view.of[enemy]
        spare = abs(enemy.at - at) - theirs.reach - len(enemy.stats.pace.charges) - 1
        if spare < 0:
            if theirs.shoots_at_cover:
                is_under_fire = True
            if spare < nearest and 0 < theirs.reach < reach:
                charger, nearest = enemy, spare
    if charger and (step := min(sure, reach - me.gap_to(target) - WELL_WITHIN)) >= 1:
        spot = at + (at - charger.at) * (step / abs(at - charger.at))
        if can_act_from(spot, me, action, target, view):
            return spot
    for centre, size in view.board.terrain.low if is_under_fire else ():
        outside = abs(centre - at) - size
        if outside < 0:
            return None
        if outside < sure - WELL_WITHIN:
            spot = centre + (at - centre) * (size - WELL_WITHIN) / (outside + size)
            if can_act_from(spot, me, action, target, view):
                return spot
    return None


def summon_spot(me: Fighter, summoned: Fighter, reach: float, view: View) -> complex | None:
    """As near the nearest enemy as the range allows."""
    if not (enemy := view.nearest_enemy(me)):
        return None
    towards = (enemy.at - me.at) / abs(enemy.at - me.at)
    touching = me.radius + summoned.radius
    spare = max(me.gap_to(enemy) - 2 * summoned.radius - 0.5, 0)
    for distance in (touching + min(reach, spare), touching):
        for turn in _PLACES_TRIED:
            if view.board.has_room(summoned, spot := me.at + towards * rect(distance, turn)):
                return spot
    return None
