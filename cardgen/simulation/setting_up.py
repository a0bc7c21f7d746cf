"""Putting the crews on the table."""

from cmath import rect
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, count
from math import pi
from random import Random

from cardgen.rules.sides import other_side
from cardgen.rules.zones import NO_NEARER, Zone, may_set_up_ahead, zones_of
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.objectives import awards

# Brings on every model that is not summoned.
SetUp = Callable[[Board, Random], None]

_ELBOW_ROOM = 1.5  # inches between bases
_AHEAD_BY = 0.25  # inches between the places tried


def opposite_edges(board: Board, random: Random) -> None:
    """In a random order along the edge of the gap, and in further ranks if need be."""
    table, tall = board.rules.table, board.terrain.tall
    for side in (0, 1):
        crew = board.hired(side)
        radius = max([each.radius for each in crew], default=0)
        spots = _ranks(table, board.rules.gap, radius, len(crew), 2 * side - 1)
        crew.sort(key=lambda _: random.random())
        for fighter in crew:
            for spot in spots:
                for centre, size in tall:
                    if abs(spot - centre) < size + radius:
                        break
                else:
                    board.bring_on(fighter, spot)
                    break
    _go_ahead(board, zones_of("edges", table, board.rules.gap))


def _go_ahead(board: Board, zones: tuple[Zone, Zone]) -> None:
    """Those that may set up beyond their zone do so, if that brings them nearer their work."""
    for me in [each for each in board.standing if each.profile.head_start]:
        own, other = zones[me.side], zones[other_side(me.side)]
        goal, near_enough = _work_of(me, other, board)
        steps = int((abs(goal - me.at) - me.radius - near_enough) / _AHEAD_BY)
        for step in range(steps, 0, -1):
            spot = me.at + (goal - me.at) * (step * _AHEAD_BY / abs(goal - me.at))
            is_allowed = may_set_up_ahead(spot, me.radius, me.profile.head_start, own, other)
            if is_allowed and board.has_room(me, spot):
                board.place(me, spot)
                break


def _work_of(me: Fighter, their_zone: Zone, board: Board) -> tuple[complex, float]:
    """Where it is wanted, and how near it has to be."""
    if me.profile.scores and board.tokens:
        return min((each.at for each in board.tokens), key=lambda at: abs(at - me.at)), 0
    if me.profile.scores and awards(board, me.side, "crossing"):
        return their_zone.way_in(me.at), 0
    # In a plain fight, a model ahead of its friends is overwhelmed. So they all go, or none does.
    is_of_use = all(_gains_by_closing(each, board) for each in board.sides[me.side])
    return their_zone.way_in(me.at) if is_of_use else me.at, me.profile.farthest


def _gains_by_closing(me: Fighter, board: Board) -> bool:
    """Whether it could then attack in the first round, against enemies who can do so anyway."""
    gap, reach, ahead = board.rules.gap, me.profile.farthest, me.profile.head_start
    has_target = max(gap - ahead, NO_NEARER) <= reach + me.stats.pace.likely
    enemies = board.enemies_of(me.side)
    ready = sum([each.profile.farthest + each.stats.pace.likely >= gap for each in enemies])
    return bool(reach and ahead) and has_target and ready > len(enemies) * 2 / 3


def _ranks(table: float, gap: float, radius: float, models: int, back: int) -> Iterator[complex]:
    """Places from the middle of each rank outwards. There is no last rank."""
    width = 2 * radius + 0.05
    pitch = max(min(table / (models + 1), width + _ELBOW_ROOM), width)
    abreast = max(int((table - width) / pitch), 0) + 1
    first = table / 2 - pitch / 2 if abreast % 2 == 0 else table / 2
    for rank in count():
        up = table / 2 + back * (gap / 2 + radius + rank * width)
        for place in range(abreast):
            steps = (place + 1) // 2
            yield complex(first + pitch * (steps if place % 2 else -steps), up)


def in_zones(board: Board, random: Random) -> None:
    """A scenario's: each model takes the free place in its zone that is nearest to an aim."""
    assert board.scenario
    zones, middle = board.scenario.zones(board.rules), complex(1, 1) * board.rules.table / 2
    for side, zone in enumerate(zones):
        aims = [each.at for each in board.tokens] or [middle]
        if zone.near == "rim" and board.scenario.awards(other_side(side), "crossing"):
            aims = [middle + 1j**turn for turn in range(4)]  # It has every edge to watch.
        # Objectives that are as near as each other are taken in a random order.
        aims.sort(key=lambda aim: random.random() - zone.depth(aim))
        crew = board.hired(side)
        crew.sort(key=lambda _: random.random())
        for number, fighter in enumerate(crew):
            board.bring_on(fighter, _place_near(aims[number % len(aims)], fighter, zone, board))
    _go_ahead(board, zones)


def _place_near(aim: complex, fighter: Fighter, zone: Zone, board: Board) -> complex:
    """Wholly in the zone if there is room, else partly, else as near as can be."""
    radius = fighter.radius
    inner = zone._replace(inches=max(zone.inches - radius - 0.01, 0))
    start = aim if inner.depth(aim) >= 0 else inner.way_in(aim)
    for least in (radius, -radius, -board.rules.table):
        for offset in _rings():
            spot = start + offset
            if zone.depth(spot) >= least and board.has_room(fighter, spot):
                return spot
    beyond = (complex(-2 * radius * step, start.imag) for step in count(1))  # The table is full.
    return next(
        spot
        for spot in beyond
        if all(abs(each.at - spot) >= each.radius + radius for each in board.standing)
    )


@cache
def _rings() -> list[complex]:
    """Places about two inches apart, from the middle outwards."""
    rings = (
        [rect(ring * 2.05, pi * turn / (4 * ring)) for turn in range(8 * ring)]
        for ring in range(1, 12)
    )
    return [0j, *chain(*rings)]
