"""What it is worth to hold a shooter in a fight, and what it costs to walk out of one.

`benchmarks/turns.py` plays these guesses against players who always stay, and who always leave.
"""

from cmath import rect
from collections.abc import Iterator

from cardgen.simulation.board import Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.tactics.view import View

_SHOTS_DENIED = 0.5  # of a shooter's activation, since it may leave or use a knife
_CLEAR = 0.1  # inches beyond an enemy's reach
_TURNS = (0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9)  # radians


def worth_of_engaging(me: Fighter, enemy: Fighter, view: View) -> float:
    """For each of the model's actions. It is nothing if a friend has the enemy engaged already."""
    if not (lost := view.of[enemy].lost_when_engaged) or not acts_again(enemy, view):
        return 0.0
    if any(each is not me for each, _ in view.board.engaging(enemy, enemy.at)):
        return 0.0
    return _SHOTS_DENIED * lost * enemy.profile.actions / me.profile.actions


def acts_again(fighter: Fighter, view: View) -> bool:
    return view.board.round < view.board.rules.rounds or fighter.acted_in < view.board.round


def cost_of_leaving(me: Fighter, view: View) -> float:
    """For each of its actions: the free attack that a move would draw."""
    offered = view.board.free_attacks_on(me)
    worst = max((view.gain(threat, enemy, me) for enemy, threat in offered), default=0.0)
    return worst / me.profile.actions


def worth_of_distance(me: Fighter, spot: complex, view: View) -> float:
    """For each of its actions: the attacks that those who engage it would lose by following."""
    dangers: dict[Fighter, float] = {}
    for enemy, threat in view.board.engaging(me, me.at):
        if acts_again(enemy, view):
            short = abs(enemy.at - spot) - enemy.radius - me.radius - threat.reach
            lost = 1 - chance_to_move(enemy.stats.pace.charges, short)
            saved = lost * enemy.profile.actions * view.gain(threat, enemy, me)
            dangers[enemy] = max(dangers.get(enemy, 0.0), saved)
    return sum(dangers.values()) / me.profile.actions


def ways_out(me: Fighter, view: View) -> Iterator[complex]:
    """Spots away from those who engage it: as far as it is sure to get, or else just clear."""
    engaging = view.board.engaging(me, me.at)
    away = sum([(me.at - each.at) / abs(me.at - each.at) for each, _ in engaging]) or 1
    least = max([threat.reach - me.gap_to(each) for each, threat in engaging]) + _CLEAR
    for inches in (max(me.stats.pace.sure - _CLEAR, least), least + 1):
        for turn in _TURNS:
            yield me.at + away * rect(inches / abs(away), turn)
