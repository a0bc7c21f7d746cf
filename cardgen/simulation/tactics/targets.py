"""Choosing whom to attack, and with what.

Every choice has a value: about the share of a crew that it can be expected to win or save.
"""

from collections.abc import Sequence
from math import ceil

from cardgen.rules.models import Action
from cardgen.rules.odds import hit_chances
from cardgen.rules.table import cover_of
from cardgen.simulation.board import SLACK, Fighter
from cardgen.simulation.paces import chance_to_move
from cardgen.simulation.plans import NOTHING, Plan
from cardgen.simulation.profiles import Threat
from cardgen.simulation.tactics.engaging import worth_of_engaging
from cardgen.simulation.tactics.estimates import harm_of_gaining
from cardgen.simulation.tactics.positions import spot_near
from cardgen.simulation.tactics.view import View

# A charge is risked only if its chance of arriving is better than this. Otherwise the model runs.
_LONGEST_ODDS = 0.22
_FRIENDS_MATTER = 1.5  # times as much as enemies, under a blast
_TARGETS_TRIED = 3
_HOPE_OF_A_SHOVE = 0.25  # of the target's attack, until the shove has been looked at closely
_NEARER_FIRST = 1e-6  # only to choose between equals
STANDING_STILL = (1.0,)


def best_threat(me: Fighter, view: View, may_move: bool = True, is_free: bool = False) -> Plan:
    chances, rules = me.stats.pace.charges if may_move else STANDING_STILL, view.board.rules
    least = _LONGEST_ODDS / me.profile.actions if view.board.round < rules.rounds else 0
    best = NOTHING
    tried: list[tuple[Threat, Fighter]] = []
    while len(tried) < _TARGETS_TRIED:
        gain, runner_up, threat, enemy = _most_hopeful(me, view, chances, least, is_free, tried)
        if not (threat and enemy):
            break
        spot, chance = spot_near(me, enemy, threat.action, chances, view)
        if chance > least:
            if threat.shove:
                gain = _with_shove(gain, threat, me.at if spot is None else spot, me, enemy, view)
            if rules.cover > 1 and threat.meets_cover:  # One die seldom changes the best target.
                gain *= _past_cover(threat, me.at if spot is None else spot, me, enemy, view)
            if gain * chance > best.value:
                best = Plan(gain * chance, spot, threat, enemy)
        if best.value >= runner_up:
            break
        tried.append((threat, enemy))
    return best


def _most_hopeful(
    me: Fighter,
    view: View,
    chances: Sequence[float],
    least: float,
    is_free: bool,
    tried: Sequence[tuple[Threat, Fighter]],
) -> tuple[float, float, Threat | None, Fighter | None]:
    """The best if nothing were in the way, with its gain, and what is hoped of the next best."""
    at, stats, radius, longest = me.at, me.stats, me.radius, len(chances) - 1
    while chances[longest] <= least:
        longest -= 1
    within = me.profile.farthest + longest + 1e-6
    opinion, weights = view.of[me], view.weights
    known = opinion.known.setdefault((stats, is_free), {})
    is_held = not longest and me.profile.barred and view.board.engaging(me, at)
    most = runner_up = its_gain = 0.0
    chosen = target = None
    # Much of a forecast's time is spent in this loop, so it repeats the sum in `View.gain`.
    for enemy in view.enemies:
        gap = abs(enemy.at - at) - enemy.radius - radius
        if gap > within:
            continue
        try:
            prospects = known[enemy.stats]
        except KeyError:
            threats = (me.profile.free_threats if is_free else me.profile.threats)[enemy.profile]
            prospects = known[enemy.stats] = opinion.prospects(threats, stats, enemy.stats)
        for reach, hit, damage, hindrance, track, is_plain, threat in prospects:
            short = gap - reach
            if short > longest and short > 1e-6:
                break
            left = enemy.left[track]
            gain = weights[enemy] * ((hit * damage / left if damage < left else hit) + hindrance)
            if not is_plain:
                if threat.action.uses and not me.can_use(threat.action):
                    continue
                if threat.action.blast:
                    gain += _gain_of_blast(threat, me, enemy, view)
                if threat.has_sequel:
                    gain = _with_sequel(gain, threat, me, enemy, view)
                if threat.engages:
                    gain += worth_of_engaging(me, enemy, view)
                if threat.shove:
                    gain += hit * view.of[enemy].punch * _HOPE_OF_A_SHOVE
            if gain <= runner_up or (tried and (threat, enemy) in tried):
                continue
            if is_held and id(threat.action) in me.profile.barred:
                continue
            chance = chances[ceil(short)] if short > 1e-6 else 1.0
            hoped = gain * chance * (1 - gap * _NEARER_FIRST)
            if hoped > most:
                most, runner_up, its_gain, chosen, target = hoped, most, gain, threat, enemy
            elif hoped > runner_up:
                runner_up = hoped
    return its_gain, runner_up, chosen, target


def best_from(spot: complex, me: Fighter, view: View, only: Action | None = None) -> Plan:
    """The best attack that could be made from that spot, with no further move."""
    best, radius, within = NOTHING, me.radius, me.profile.farthest + SLACK
    for enemy in view.enemies:
        if (gap := abs(enemy.at - spot) - enemy.radius - radius) > within:
            continue
        for threat in me.profile.threats[enemy.profile]:
            action = threat.action
            if gap > threat.reach + SLACK or (only and action is not only):
                continue
            gain = whole_gain(threat, me, enemy, view)
            if (
                gain > best.value
                and me.can_use(action)
                and view.board.can_reach(me, spot, action, enemy)
            ):
                best = Plan(gain, None if spot == me.at else spot, threat, enemy)
    return best


def whole_gain(threat: Threat, me: Fighter, target: Fighter, view: View) -> float:
    """With whoever else its blast would catch, and whatever would follow the blow."""
    gain = view.gain(threat, me, target)
    if threat.action.blast:
        gain += _gain_of_blast(threat, me, target, view)
    return _with_sequel(gain, threat, me, target, view) if threat.has_sequel else gain


def _past_cover(threat: Threat, spot: complex, me: Fighter, target: Fighter, view: View) -> float:
    """The share of its hits that a shot from that spot keeps."""
    board, hand = view.board, threat.hand(me.stats, target.stats)
    if not (hand and threat.defence and board.terrain.gives_cover(spot, target.at, target.radius)):
        return 1.0
    covered = threat.on.hand(
        target.stats, threat.defence, "defence", me.stats, cover_of(board.rules)
    )
    hit = view.estimate(threat, me, target).hit
    return sum(hit_chances(hand, covered, board.rules.tie)) / hit if hit else 1.0


def _with_sequel(gain: float, threat: Threat, me: Fighter, target: Fighter, view: View) -> float:
    """A blow that costs its maker more than it gains is still made, unless it would be its last."""
    odds, body = view.estimate(threat, me, target), me.left[0]
    gain *= 1 + odds.again
    if odds.drained and me.state.body and not me.profile.model.size:
        gain += 0.5 * view.weights[me] * min(odds.drained, me.state.body) / (body + odds.drained)
    if threat.retaliation and odds.damage:
        loss = view.weights[me] * odds.hit * min(threat.retaliation / body, 1)
        gain = _less(gain, loss, is_fatal=threat.retaliation >= body)
    if blow := threat.riposte:
        share = min(blow.multiplier / body, 1) + harm_of_gaining(blow.inflicts, me.stats)
        gain = _less(gain, view.weights[me] * odds.riposte * share, blow.multiplier >= body)
    return gain


def _less(gain: float, loss: float, is_fatal: bool) -> float:
    return gain - loss if is_fatal else max(gain - loss / 2, gain / 10)


def _gain_of_blast(threat: Threat, me: Fighter, target: Fighter, view: View) -> float:
    return sum(
        [
            view.gain(same, me, other) * (-_FRIENDS_MATTER if other.side == me.side else 1)
            for same, other in view.board.caught_in_blast(threat, me, target)
        ]
    )


def _with_shove(
    hoped: float, threat: Threat, start: complex, me: Fighter, target: Fighter, view: View
) -> float:
    """The gain, with what the shove would really do in place of what was hoped of it."""
    hit = view.estimate(threat, me, target).hit
    gain = hoped - hit * view.of[target].punch * _HOPE_OF_A_SHOVE
    shove = _gain_of_shove(threat.shove, start, me, target, view)
    return max(gain + hit * shove, gain / 10)  # A blow with an awkward push beats no blow.


def _gain_of_shove(
    inches: float, start: complex, me: Fighter, target: Fighter, view: View
) -> float:
    """What the target loses by being out of reach, less what the shover's friends do."""
    at = target.at
    apart = abs(at - start)
    landing = at + (at - start) / apart * max(inches, me.radius + target.radius - apart)
    gain, nearest_now, nearest_then = 0.0, 1e9, 1e9
    for friend in view.friends:
        bases, spot = friend.radius + target.radius, start if friend is me else friend.at
        now, then = abs(at - spot) - bases, abs(landing - spot) - bases
        if now < nearest_now:
            nearest_now = now
        if then < nearest_then:
            nearest_then = then
        # It may well have other targets, and all the more if it has acted already.
        gain += _change_in_use(friend, now, then, view) * (
            0.2 if friend.acted_in == view.board.round else 0.5
        )
    spoilt = -_change_in_use(target, nearest_now, nearest_then, view)
    return gain + spoilt * (0.5 if target.acted_in == view.board.round else 1)


def _change_in_use(fighter: Fighter, gap_now: float, gap_then: float, view: View) -> float:
    chances, reach = fighter.stats.pace.charges, view.of[fighter].reach
    if max(gap_now, gap_then) <= reach or min(gap_now, gap_then) > reach + len(chances):
        return 0.0
    change = chance_to_move(chances, gap_then - reach) - chance_to_move(chances, gap_now - reach)
    return change * view.of[fighter].punch
