"""Closing with the enemy: what it is worth, and which way to go."""

from cmath import rect
from math import asin
from typing import NamedTuple

from cardgen.simulation.board import Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.tactics.positions import WELL_WITHIN
from cardgen.simulation.tactics.view import View

# What shelter is worth, in rounds of the enemy's fire. `benchmarks/tactics.py` checks these.
_HIDDEN, _IN_COVER = 3.0, 0.8
_LONGEST_ODDS = 0.5  # of running as far as shelter
_WAYS_ROUND = (0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2)  # radians


class Approach(NamedTuple):
    """A model is `needed` inches from where it can use its best attack, and each has a `worth`."""

    goal: Fighter
    needed: float
    worth: float

    def value_of(self, inches: float) -> float:
        return self.worth * min(inches, self.needed)


def approach_of(me: Fighter, view: View) -> Approach | None:
    """Towards the best target for the distance. With no way to do harm, it keeps with friends."""
    mainstays, pace, at = view.of[me].mainstays, me.stats.pace, me.at
    if not pace.stride:
        return None
    goal, best = None, 0.0
    for enemy in view.enemies:
        apart = abs(enemy.at - at) + 1
        appeal = view.weights[enemy] / (apart * apart * apart)
        if appeal > best and view.of[enemy] in mainstays:
            goal, best = enemy, appeal
    if not goal:
        fighters = [each for each in view.friends if view.of[each].reach and each is not me]
        friend = min(fighters, key=me.gap_to, default=None) if me.profile.helps else None
        return Approach(friend, max(me.gap_to(friend) - 1, 0), 0.0) if friend else None
    threat, rounds_left = mainstays[view.of[goal]], view.board.rules.rounds - view.board.round
    # It stops a short step from one that might strike first, but runs right up to a shooter.
    step = 0 if view.of[goal].reach > threat.reach + 3 else pace.sure * 0.5
    needed = max(me.gap_to(goal) - threat.reach - step, 0)
    # A round of running is an attack that it never makes, unless the game ends before it arrives.
    is_in_time = rounds_left and needed < pace.stride * (rounds_left + 0.5)
    return Approach(goal, needed, view.gain(threat, me, goal) / pace.stride if is_in_time else 0.0)


def less_what_comes(approach: Approach, me: Fighter, view: View) -> Approach:
    """Closing on an enemy who is coming anyway would throw shots away."""
    goal = approach.goal
    theirs, pace = view.of[goal].reach, goal.stats.pace
    if not 0 < theirs <= view.of[me].reach:
        return approach
    if not view.of[me].lost_when_engaged and any(
        view.of[n].lost_when_engaged for n in view.friends
    ):
        return approach  # A fighter must meet it before it engages the crew's shooters.
    if any(goal.gap_to(each) < theirs + pace.likely for each in view.friends):
        return approach  # It has somebody to fight where it is.
    return approach._replace(needed=max(approach.needed - pace.stride, 0))


def way_to(goal: complex, length: float, me: Fighter, view: View) -> complex:
    """The end of a straight move of about that length, round any tall piece in the way."""
    at, flies = me.at, me.stats.pace.flies
    heading = (goal - at) / abs(goal - at)
    if view.board.route(me, spot := at + heading * length):
        return spot
    if not flies and (piece := view.board.terrain.blocker(at, spot, me.radius)):
        towards = piece[0] - at
        clear = asin(min((piece[1] + me.radius + 0.1) / abs(towards), 1))
        is_left = (towards / heading).imag > 0
        heading = towards / abs(towards) * rect(1, -clear if is_left else clear)
        length = min(max(length, 3), abs(towards) + piece[1] + me.stats.pace.likely)
    spot = view.board.last_room(me, at + heading * length, flies)
    if abs(spot - at) < 1 < length / 2 and not flies:  # A gap is too narrow, so it goes round.
        for turn in _WAYS_ROUND:
            if view.board.route(me, round_it := at + heading * rect(min(length, 7), turn)):
                return round_it
    return spot


def run_spot(approach: Approach, me: Fighter, view: View) -> complex | None:
    goal, length = approach.goal, approach.needed
    if length <= 1:  # It is close enough already, so something is in the way.
        length = min(me.gap_to(goal), me.stats.pace.likely)
    elif (
        not _can_engage(approach, me, view)
        and (shelter := _shelter(approach, me, view)) is not None
    ):
        return None if abs(shelter - me.at) < 0.1 else shelter
    spot = way_to(goal.at, length, me, view)
    return spot if abs(spot - me.at) > 0.1 else None


def _can_engage(approach: Approach, me: Fighter, view: View) -> bool:
    """The best shelter from a shooter is within reach of it."""
    theirs = view.of[approach.goal]
    mainstay = view.of[me].mainstays.get(theirs)  # A healer's goal is a friend, so it has none.
    return bool(
        theirs.lost_when_engaged
        and mainstay
        and mainstay.engages
        and chance_to_move(me.stats.pace.run_chances, approach.needed) >= _LONGEST_ODDS
    )


def _shelter(approach: Approach, me: Fighter, view: View) -> complex | None:
    """A spot out of sight or in cover, if it saves more than the ground that it gives up."""
    terrain, at, pace = view.board.terrain, me.at, me.stats.pace
    if not (terrain.tall or terrain.low):
        return None
    fire, physical, source = 0.0, 0.0, 0j
    for enemy in view.enemies:
        theirs = view.of[enemy]
        if (
            theirs.reach > view.of[me].reach + 3
            and abs(enemy.at - at) < theirs.reach + pace.stride + 4
        ):
            fire, source = fire + theirs.punch, source + enemy.at * theirs.punch
            if theirs.shoots_at_cover:
                physical += theirs.punch
    if not fire:
        return None
    source, friends, goal = source / fire, len(view.friends), approach.goal.at
    apart, runs, best = abs(goal - at), pace.run_chances, None
    within, spots = pace.stride * 1.1, []
    for centre, size in terrain.tall:
        if abs(centre - at) < within + size and centre != source:
            behind = (centre - source) * (size + me.radius + 0.3) / abs(centre - source)
            spots.append((centre + behind, fire * _HIDDEN))
    for centre, size in terrain.low if physical else ():
        if abs(centre - at) < within + size and centre != goal:
            front = (goal - centre) * (size - WELL_WITHIN) / abs(goal - centre)
            spots.append((centre + front, physical * _IN_COVER * view.board.rules.cover**0.5))
    # Fire is shared among its friends, but the wounded draw more of it.
    left, full = me.left, me.profile.full
    drawn = min(full[0] / left[0], 4) ** 1.5 / friends
    most = approach.value_of(pace.stride)
    for spot, saved in spots:
        hoped = approach.value_of(apart - abs(goal - spot))
        if (
            hoped + saved * drawn > most
            and abs(spot - at) < within
            and (route := view.board.route(me, spot))
        ):
            chance = chance_to_move(runs, route[0])
            if chance >= _LONGEST_ODDS and (value := hoped + chance * saved * drawn) > most:
                best, most = spot, value
    return best
