"""What healing, gifts, summoning and shaking off a condition are worth."""

from cardgen.rules.models import Action
from cardgen.rules.rolls import effect_of
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.profiles import harm_of
from cardgen.simulation.tactics.positions import spot_near
from cardgen.simulation.tactics.stepping import value_of_step
from cardgen.simulation.tactics.targets import chance_to_move


def shaking_off(me: Fighter, board: Board) -> Plan:
    best, rules = NOTHING, board.rules
    for name in me.state.conditions:
        if (condition := me.profile.conditions[name]).ends == "action":
            to_come = condition.damage * (rules.rounds - board.round + 1)
            hindrance = harm_of(condition) if board.round < rules.rounds else 0
            value = me.weight * 0.5 * (hindrance + min(to_come / me.left[0], 1) ** 2)
            if value > best.value:
                best = Plan(value, None, condition)
    return best


def best_help(me: Fighter, board: Board, to_beat: float = 0, is_free: bool = False) -> Plan:
    """`NOTHING` if none is worth more than `to_beat`."""
    best, at = NOTHING, me.at
    chances = (1.0,) if is_free else me.stats.pace.chances
    for special in me.profile.helps:
        if special.free != is_free or (special.uses and not me.can_use(special)):
            continue
        only_mends = not (
            special.grants or special.summons or special.leads or special.has("steps")
        )
        within = special.farthest + len(chances) + me.radius
        for friend in [me] if special.summons else board.sides[me.side]:
            state = friend.state
            if only_mends and not (state.body or state.mind or state.conditions):
                continue
            if abs(friend.at - at) - friend.radius > within:
                continue
            if (value := _value_of_help(special, me, friend, board)) > to_beat:
                spot, chance = (
                    (None, 1.0) if friend is me else spot_near(me, friend, special, chances, board)
                )
                if value * chance > to_beat:
                    best = Plan(to_beat := value * chance, spot, special, friend)
    return best


def _value_of_help(special: Action, me: Fighter, friend: Fighter, board: Board) -> float:
    rules, state, value = board.rules, friend.state, 0.0
    if special.summons and (summoned := board.waiting_summons(special, me)):
        value += summoned.weight * 1.2 * (rules.rounds - board.round) / rules.rounds
    for name in state.conditions if special.cures else ():
        if name in special.cures:
            value += friend.weight * harm_of(me.profile.conditions[name])
    if special.grants:
        value += _value_of_gifts(special, me, friend, board)
    if special.leads and friend is not me:
        value += value_of_step(friend, special.leads, board, friend.acted_in < board.round)
    if special.has("steps") and (friend is me or value):
        value += value_of_step(me, special.total("steps", 1), board, special.free)
    track, wounds = 0, 0
    if special.heals and not friend.profile.model.size:
        track, wounds = (1, state.mind) if special.heals == "mind" else (0, state.body)
    if not (value or wounds):
        return 0.0
    passing = me.profile.passing(special, me.stats, friend.stats)
    if not wounds:
        return value * sum(passing)
    multiplier = special.pool.multiplier if special.pool else 1
    regained = sum(
        [each * min(effect_of(wins, multiplier), wounds) for wins, each in enumerate(passing, 1)]
    )
    return value * sum(passing) + 0.5 * friend.weight * regained / (friend.left[track] + regained)


def _value_of_gifts(special: Action, me: Fighter, friend: Fighter, board: Board) -> float:
    """A gift is for a friend who is about to fight, and is worth what it adds to that."""
    acts_again = board.round < board.rules.rounds or friend.acted_in < board.round
    if not acts_again and not (friend is me and special.free):
        return 0.0
    worth = friend.profile.worth_of_gifts(friend.stats, special.grants)
    if worth <= 0:
        return 0.0
    at, gap = friend.at, 1e9
    for enemy in board.sides[1 - me.side]:
        if (apart := abs(enemy.at - at) - enemy.radius) < gap:
            gap = apart
    short = gap - friend.radius - friend.profile.reach
    # The enemy may come a little nearer first.
    return worth * chance_to_move(friend.stats.pace.chances, short - 2)
