"""Duels on the damage scale. A model that is Down gets up again, so a state can come back."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from cardgen.analysis.duels import ChosenAttack, Duel, best_plan, duel
from cardgen.rules import combat
from cardgen.rules.combat import UNHURT, State
from cardgen.rules.models import Model
from cardgen.rules.odds import hit_chances
from cardgen.rules.ruleset import Ruleset

_Both = tuple[State, State]
_Chances = dict[_Both, float]
_Activation = Callable[[State, State], list[tuple[State, State, float]]]


def duel_on_the_scale(first: Model, second: Model, rules: Ruleset) -> Duel:
    ours, theirs = best_plan(first, second, rules, True), best_plan(second, first, rules, True)
    if not (ours and theirs and (first.tracks or second.tracks)):
        return duel(first, second, rules)  # Nobody has a marker, or one cannot hurt the other.
    we_act = _activation(first, ours, second, rules)
    they_act = _activation(second, theirs, first, rules)

    def after_a_round(us: State, them: State) -> _Chances:
        ends = [
            *_in_turn(we_act, they_act, us, them),
            *((a, b, chance) for b, a, chance in _in_turn(they_act, we_act, them, us)),
        ]
        chances: _Chances = defaultdict(float)
        for a, b, chance in ends:
            if not (a.is_out or b.is_out):
                a, b = round_ends(a, True), round_ends(b, False)
            chances[a, b] += chance / 2
        return chances

    @cache
    def round_ends(state: State, is_ours: bool) -> State:
        return combat.after_round(state, first if is_ours else second, rules, on_scale=True)

    endings = _endings(after_a_round).items()
    return Duel(
        min(sum((chance for (us, _), chance in endings if not us.is_out), 0.0), 1.0),
        min(sum((chance for (_, them), chance in endings if not them.is_out), 0.0), 1.0),
    )


def _activation(model: Model, plan: ChosenAttack, enemy: Model, rules: Ruleset) -> _Activation:
    """From the states of the model and its enemy, to those that follow, with their chances."""
    extras = tuple(each._replace(inflicts=()) for each in plan.blow.extras)
    blow = plan.blow._replace(inflicts=(), extras=extras)

    @cache
    def activate(me: State, foe: State) -> list[tuple[State, State, float]]:
        if combat.is_down(me, model, on_scale=True):
            return [(combat.after_activation(combat.stood_up(me), rules), foe, 1.0)]
        ours, theirs = me.conditions + model.keyword_tags, foe.conditions + enemy.keyword_tags
        attack = combat.dice_rolled(model, plan.pool, "attack", rules, me, theirs)
        defence = combat.dice_rolled(enemy, plan.defence, "defence", rules, foe, ours)
        hits = hit_chances(attack, defence, rules.tie)
        results = defaultdict(float, {foe: max(1 - sum(hits), 0)})
        for wins, chance in enumerate(hits, 1):
            results[combat.struck(foe, blow, wins)] += chance
        after = combat.after_activation(me, rules)
        return [(after, each, chance) for each, chance in results.items() if chance]

    return activate


def _in_turn(
    leads: _Activation, follows: _Activation, leader: State, follower: State
) -> Iterator[tuple[State, State, float]]:
    for a, b, chance in leads(leader, follower):
        for b_then, a_then, then in [(b, a, 1.0)] if b.is_out else follows(b, a):
            yield a_then, b_then, chance * then


def _endings(after_a_round: Callable[[State, State], _Chances]) -> _Chances:
    """The chance of each way to end. States are taken out one by one, and their ways joined up."""
    start = UNHURT, UNHURT
    ways: dict[_Both, _Chances] = {}
    waiting = [start]
    while waiting:
        if (both := waiting.pop()) not in ways and not any(each.is_out for each in both):
            ways[both] = after_a_round(*both)
            waiting += ways[both]
    for both in sorted(ways, reverse=True):  # The start comes last.
        onward = ways.pop(both)
        onward.pop(both, None)
        whole = sum(onward.values())
        onward = {each: chance / whole for each, chance in onward.items()}
        for others in ways.values():
            if arriving := others.pop(both, 0):
                for each, chance in onward.items():
                    others[each] += arriving * chance
    return {both: chance for both, chance in onward.items() if any(n.is_out for n in both)}
