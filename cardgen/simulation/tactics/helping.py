"""What healing, gifts, summoning and shaking off a condition are worth."""

from cardgen.rules.models import Action
from cardgen.rules.rolls import effect_of
from cardgen.simulation.board import Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.tactics.engaging import acts_again
from cardgen.simulation.tactics.estimates import harm_of
from cardgen.simulation.tactics.positions import spot_near
from cardgen.simulation.tactics.stepping import value_of_step
from cardgen.simulation.tactics.targets import STANDING_STILL
from cardgen.simulation.tactics.view import View


def shaking_off(me: Fighter, view: View) -> Plan:
    best, rules = NOTHING, view.board.rules
    for name in me.state.conditions:
        if (condition := me.profile.conditions[name]).ends == "action":
            to_come = condition.damage * (rules.rounds - view.board.round + 1)
            hindrance = harm_of(condition) if view.board.round < rules.rounds else 0
            value = view.weights[me] * 0.5 * (hindrance + min(to_come / me.left[0], 1) ** 2)
            if value > best.value:
                best = Plan(value, None, condition)
    return best


def best_help(
    me: Fighter, view: View, to_beat: float = 0, may_move: bool = True, is_free: bool = False
) -> Plan:
    """`NOTHING` if none is worth more than `to_beat`."""
    best, at = NOTHING, me.at
    chances = me.stats.pace.charges if may_move else STANDING_STILL
    for special in me.profile.helps:
        if special.free != is_free or (special.uses and not me.can_use(special)):
            continue
        only_mends = not (
            special.grants or special.summons or special.leads or special.has("steps")
        )
        within = special.farthest + len(chances) + me.radius
        for friend in [me] if special.summons else view.friends:
            state = friend.state
            if only_mends and not (state.body or state.mind or state.conditions):
                continue
            if abs(friend.at - at) - friend.radius > within:
                continue
            if (value := _value_of_help(special, me, friend, view)) > to_beat:
                spot, chance = (
                    (None, 1.0) if friend is me else spot_near(me, friend, special, chances, view)
                )
                if value * chance > to_beat:
                    best = Plan(to_beat := value * chance, spot, special, friend)
    return best


def _value_of_help(special: Action, me: Fighter, friend: Fighter, view: View) -> float:
    rules, state, value = view.board.rules, friend.state, 0.0
    if special.summons and (summoned := view.board.waiting_summons(special, me)):
        value += view.weights[summoned] * 1.2 * (rules.rounds - view.board.round) / rules.rounds
    for name in state.conditions if special.cures else ():
        if name in special.cures:
            value += view.weights[friend] * harm_of(me.profile.conditions[name])
    if special.grants:
        value += _value_of_gifts(special, me, friend, view)
    if special.leads and friend is not me:
        value += value_of_step(friend, special.leads, view, friend.acted_in < view.board.round)
    if special.has("steps") and (friend is me or value):
        value += value_of_step(me, special.total("steps", 1), view, special.free)
    track, wounds = 0, 0
    if special.heals and not friend.profile.model.size:
        track, wounds = (1, state.mind) if special.heals == "mind" else (0, state.body)
    if not (value or wounds):
        return 0.0
    passing = view.of[me].passing(special, me.stats, friend.stats)
    if not wounds:
        return value * sum(passing)
    multiplier = special.pool.multiplier if special.pool else 1
    regained = sum(
        [each * min(effect_of(wins, multiplier), wounds) for wins, each in enumerate(passing, 1)]
    )
    return value * sum(passing) + 0.5 * view.weights[friend] * regained / (
        friend.left[track] + regained
    )


def _value_of_gifts(special: Action, me: Fighter, friend: Fighter, view: View) -> float:
    """A gift is for a friend who is about to fight, and is worth what it adds to that."""
    if not acts_again(friend, view) and not (friend is me and special.free):
        return 0.0
    worth = view.of[friend].worth_of_gifts(friend.stats, special.grants)
    if worth <= 0:
        return 0.0
    at, gap = friend.at, 1e9
    for enemy in view.enemies:
        if (apart := abs(enemy.at - at) - enemy.radius) < gap:
            gap = apart
    short = gap - friend.radius - view.of[friend].reach
    # The enemy may come a little nearer first.
    return worth * chance_to_move(friend.stats.pace.charges, short - 2)
