"""The plainest tactics that play a fair game, kept as a sparring partner for those in use.

Every choice is given a value: about the share of a crew that it can be expected to win or save.
"""

from cmath import rect
from collections.abc import Sequence
from math import asin, ceil

from cardgen.rules.combat import State
from cardgen.rules.conditions import Hand
from cardgen.rules.models import Action
from cardgen.rules.odds import hit_chances
from cardgen.rules.rolls import effect_of
from cardgen.simulation.board import Fighter
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.profiles import Threat
from cardgen.simulation.tactics.estimates import harm_of
from cardgen.simulation.tactics.player import Player
from cardgen.simulation.tactics.targets import gain_of_blast
from cardgen.simulation.tactics.view import View

# A charge is risked only if its chance of arriving is better than this. Otherwise the model runs.
_LONGEST_ODDS = 0.22
_FIGHT_IS_NEAR = 14.0  # inches; gifts are saved until an enemy is this close
_SIDESTEPS = (0, 1, -1, 2, -2)
_TARGETS_TRIED = 3
_WELL_WITHIN = 0.02


class FirstTactics(Player):
    """Does the best thing in reach, and runs at the enemy if there is none."""

    def plan(self, me: Fighter) -> Plan:
        view = self._view
        plan = _best_threat(me, view, is_free=False)
        if me.profile.helps or me.state.conditions:
            other = max(_best_help(me, view, is_free=False), _shaking_off(me, view), key=_value)
            if other.value > plan.value and (
                plan.deed or other.value > _value_of_closing(me, view)
            ):
                return other
        return plan if plan.deed else _advance(me, view)

    def free_plan(self, me: Fighter) -> Plan:
        view = self._view
        return max(
            _best_threat(me, view, is_free=True), _best_help(me, view, is_free=True), key=_value
        )

    def guard(self, attack: Hand, usual: Hand, offered: Sequence[Hand]) -> int | None:
        tie = self._board.rules.tie
        risks = [sum(hit_chances(attack, each, tie)) for each in (usual, *offered)]
        safest = risks.index(min(risks))
        return safest - 1 if safest else None

    def wants_luck(self, me: Fighter, after: State) -> bool:
        """Luck is kept for blows that would put a model Out, until time runs short."""
        view = self._view
        rounds_left = view.board.rules.rounds - view.board.round
        staggers = len(after.conditions) > len(me.state.conditions)
        has_spare = len(view.board.luck[view.side]) > rounds_left
        return after.is_out or not rounds_left or (staggers and has_spare)

    def step_spot(self, mover: Fighter, inches: float) -> complex | None:
        return None

    def next_target(self, me: Fighter, action: Action) -> Plan:
        return NOTHING


def _value(plan: Plan) -> float:
    return plan.value


def _value_of_closing(me: Fighter, view: View) -> float:
    can_close = (
        me.stats.pace.likely and view.of[me].reach and view.board.round < view.board.rules.rounds
    )
    return view.weights[me] * 0.08 if can_close else 0


def _best_threat(me: Fighter, view: View, is_free: bool) -> Plan:
    profile, at, stats, radius = me.profile, me.at, me.stats, me.radius
    chances = (1.0,) if is_free else stats.pace.chances
    longest = len(chances) - 1
    within = profile.farthest + longest
    least = _LONGEST_ODDS if view.board.round < view.board.rules.rounds else 0
    options: list[tuple[float, float, int, float, Threat, Fighter]] = []
    known = view.of[me].known.setdefault((stats, is_free), {})
    threats = profile.free_threats if is_free else profile.threats
    for enemy in view.enemies:
        if (gap := abs(enemy.at - at) - enemy.radius - radius) > within:
            continue
        if enemy.stats not in known:
            known[enemy.stats] = view.of[me].prospects(threats[enemy.profile], stats, enemy.stats)
        for reach, hit, damage, hindrance, track, is_plain, threat in known[enemy.stats]:
            if (short := gap - reach) > longest:
                break
            if (chance := 1.0 if short <= 1e-6 else chances[ceil(short)]) <= least:
                break
            left = enemy.left[track]
            gain = view.weights[enemy] * (hit * (damage / left if damage < left else 1) + hindrance)
            if not is_plain:
                if not me.can_use(threat.action):
                    continue
                if threat.action.blast:
                    gain += gain_of_blast(threat, me, enemy, view)
            options.append((gain * chance, -gap, len(options), gain, threat, enemy))
    if not options:
        return NOTHING
    options.sort(reverse=True)
    best = NOTHING
    for hoped, _, _, gain, threat, enemy in options[:_TARGETS_TRIED]:
        if hoped <= best.value:
            break
        spot, chance = _spot_near(me, enemy, threat.reach, bool(threat.action.range), chances, view)
        if chance > least and gain * chance > best.value:
            if spot is None and threat.action.range and not is_free:
                spot = _step_back(me, enemy, threat.reach, view)
            best = Plan(gain * chance, spot, threat, enemy)
    return best


def _spot_near(
    me: Fighter,
    other: Fighter,
    reach: float,
    needs_sight: bool,
    chances: Sequence[float],
    view: View,
) -> tuple[complex | None, float]:
    """Where to stand to reach the other model (`None` to stay), and the chance of getting there."""
    terrain, away = view.board.terrain, me.at - other.at
    apart, reach = abs(away), reach + me.radius + other.radius
    if apart <= reach + 1e-6 and not (needs_sight and terrain.blocker(me.at, other.at)):
        return None, 1.0
    distance = min(apart, reach - _WELL_WITHIN)
    away *= distance / apart
    turn = min(2.5 / distance, 0.7)
    for step in _SIDESTEPS:
        spot = other.at + (away * rect(1, step * turn) if step else away)
        inches = ceil(abs(spot - me.at))
        if (
            0 < inches < len(chances)
            and view.board.can_go(me, spot, me.stats.pace.flies)
            and not (needs_sight and terrain.blocker(spot, other.at))
        ):
            return spot, chances[inches]
    return None, 0.0


def _step_back(me: Fighter, target: Fighter, reach: float, view: View) -> complex | None:
    """A shooter backs away from a shorter-ranged enemy, as far as it surely can and still shoot."""
    step = min(me.stats.pace.sure, reach - me.gap_to(target) - _WELL_WITHIN)
    if step < 1:
        return None
    danger, nearest = None, 1e9
    for enemy in view.enemies:
        theirs = view.of[enemy].reach
        if 0 < theirs < reach:
            spare = abs(enemy.at - me.at) - theirs - len(enemy.stats.pace.chances) - 1
            if spare < 0 and spare < nearest:
                danger, nearest = enemy, spare
    if not danger:
        return None
    spot = me.at + (me.at - danger.at) * (step / abs(me.at - danger.at))
    is_clear = view.board.can_go(me, spot, me.stats.pace.flies)
    return spot if is_clear and not view.board.terrain.blocker(spot, target.at) else None


def _advance(me: Fighter, view: View) -> Plan:
    """Runs at the best target for the distance, but stops where it can strike from next round."""
    profile, pace, at = me.profile, me.stats.pace, me.at
    if len(pace.chances) < 2:
        return NOTHING
    goal, best = None, 0.0
    for enemy in view.enemies:
        if profile.threats[enemy.profile]:
            appeal = view.weights[enemy] / (abs(enemy.at - at) + 1) ** 3
            if appeal > best:
                goal, best = enemy, appeal
    stop = view.of[me].reach + pace.sure * 0.5
    if not goal:  # With no way to do harm, it keeps near its friends.
        friends = (each for each in view.friends if view.of[each].reach)
        goal, stop = min(friends, key=me.gap_to, default=None), 1.0
        if not goal or goal is me or not profile.helps:
            return NOTHING
    gap = me.gap_to(goal)
    # If it is that close already, something is in the way, so it goes on.
    length = gap - stop if gap > stop + 1 else min(gap, pace.likely)
    heading = (goal.at - at) / abs(goal.at - at)
    if not pace.flies and (
        piece := view.board.terrain.blocker(at, at + heading * length, me.radius)
    ):
        towards = piece[0] - at
        clear = asin(min((piece[1] + me.radius + 0.1) / abs(towards), 1))
        is_left = (towards / heading).imag > 0
        heading = towards / abs(towards) * rect(1, -clear if is_left else clear)
        length = max(length, 3)
    spot = view.board.last_room(me, at + heading * length, pace.flies)
    return Plan(0.0, spot) if abs(spot - at) > 0.1 else NOTHING


def _shaking_off(me: Fighter, view: View) -> Plan:
    best, rules = NOTHING, view.board.rules
    for condition in map(rules.condition, me.state.conditions):
        if condition.ends == "action":
            to_come = condition.damage * (rules.rounds - view.board.round + 1)
            value = (
                view.weights[me] * 0.5 * (harm_of(condition) + min(to_come / me.left[0], 1) ** 2)
            )
            best = max(best, Plan(value, None, condition), key=_value)
    return best


def _best_help(me: Fighter, view: View, is_free: bool) -> Plan:
    best = NOTHING
    chances = (1.0,) if is_free else me.stats.pace.chances
    for special in me.profile.helps:
        if special.free != is_free or not me.can_use(special):
            continue
        for friend in [me] if special.summons else view.friends:
            if (
                (
                    special.grants
                    or special.summons
                    or friend.state.body
                    or friend.state.mind
                    or friend.state.conditions
                )
                and me.gap_to(friend) < special.farthest + len(chances)
                and (value := _value_of_help(special, me, friend, view)) > best.value
            ):
                spot, chance = None, 1.0
                if friend is not me:
                    spot, chance = _spot_near(
                        me, friend, special.farthest, bool(special.range), chances, view
                    )
                best = max(best, Plan(value * chance, spot, special, friend), key=_value)
    return best


def _value_of_help(special: Action, me: Fighter, friend: Fighter, view: View) -> float:
    rules, state, value = view.board.rules, friend.state, 0.0
    rounds_left = (rules.rounds - view.board.round) / rules.rounds
    if summoned := view.board.waiting_summons(special, me):
        value += view.weights[summoned] * 1.2 * rounds_left
    if special.cures:
        value += view.weights[friend] * sum(
            harm_of(rules.condition(name)) for name in state.conditions if name in special.cures
        )
    if special.grants and any(friend.gap_to(each) < _FIGHT_IS_NEAR for each in view.enemies):
        new = {*special.grants} - {*friend.stats.state.conditions, *friend.profile.model.immune}
        value -= view.weights[friend] * sum(harm_of(rules.condition(name)) for name in sorted(new))
    track = int(special.heals == "mind")
    wounds = (
        (state.mind if track else state.body)
        if special.heals and not friend.profile.model.size
        else 0
    )
    if not (value or wounds):
        return 0.0
    passing = view.of[me].passing(special, me.stats, friend.stats)
    multiplier = special.pool.multiplier if special.pool else 1
    regained = sum(
        chance * min(effect_of(wins, multiplier), wounds) for wins, chance in enumerate(passing, 1)
    )
    return value * sum(passing) + 0.5 * view.weights[friend] * regained / (
        friend.left[track] + regained + 1e-9
    )
