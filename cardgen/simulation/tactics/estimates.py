"""What one attack or test can be expected to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.rules.combat import steps_moved
from cardgen.rules.conditions import Condition, Hand
from cardgen.rules.models import Action
from cardgen.rules.odds import fixed_odds, hit_chances
from cardgen.rules.rolls import passes
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.profiles import Stats, Threat


def harm_of(condition: Condition) -> float:
    """Roughly what share of a model's use a level of it takes away. It is negative for a gift."""
    dice = -0.09 * condition.strength - 0.06 * condition.skill + (0.2 if condition.ignore else 0)
    weights = {"move": 0.15, "defence": 0.45, "attack": 0.45, "special": 0.05}
    lasting = 1.6 if condition.ends in ("never", "action") else 1
    return dice * lasting * sum(weights[kind] for kind in condition.pools) + 0.1 * condition.damage


def pass_chances(hand: Hand, action: Action, rules: Ruleset) -> list[float]:
    """The chances of passing a special's test with 1, 2, 3... wins."""
    ways, total = fixed_odds(hand, action.difficulty or 0, rules.test)
    return [
        ways.get(wins, 0) / total if passes(wins, hand.multiplier, action.successes) else 0
        for wins in range(1, hand.strength + 1)
    ]


@dataclass(slots=True)
class Estimate:
    """`damage` is the mean of a hit. `hindrance` is the expected harm that is not damage."""

    hit: float
    damage: float
    hindrance: float
    drained: float  # the body that the attacker can expect to regain, if it is hurt
    again: float  # the chance of a second attack
    riposte: float  # the chance that the defence wins, if that harms the attacker


def estimate(threat: Threat, ours: Stats, theirs: Stats) -> Estimate:
    action, blow, rules = threat.action, threat.blow, threat.by.rules
    chances: Sequence[float] = [1.0]
    riposte = 0.0
    if attack := threat.hand(ours, theirs):
        if threat.defence:
            defence = threat.on.hand(theirs, threat.defence, "defence", ours)
            chances = hit_chances(attack, defence, rules.tie)
            riposte = sum(hit_chances(defence, attack, rules.tie)) if threat.riposte else 0
        else:
            chances = pass_chances(attack, action, rules)
    hit, damage, drained, again = sum(chances), 0.0, 0.0, 0.0
    for wins, chance in enumerate(chances, 1):
        points = blow.damage(wins)
        damage += chance * (steps_moved(points, blow.track) if blow.on_scale else points)
        if threat.has_sequel:
            drained += chance * action.total("drains", wins) if points else 0
            again += chance if action.total("again", wins) else 0
    hindrance = hit * harm_of_gaining(blow.inflicts, theirs) if blow.inflicts else 0
    for extra in blow.extras:
        hindrance += sum(chances[extra.wins - 1 :]) * harm_of_gaining(extra.inflicts, theirs)
    return Estimate(hit, damage / hit if hit else 0, hindrance, drained, again, riposte)


def harm_of_gaining(conditions: Sequence[Condition], stats: Stats) -> float:
    held = stats.state.conditions
    return sum(harm_of(each) for each in conditions if held.count(each.name) < each.levels)
