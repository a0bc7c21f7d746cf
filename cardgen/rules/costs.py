"""Points: Strength × Skill, and the ruleset's prices for dice and effects."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from cardgen.rules.declarations import Effect
from cardgen.rules.effects import ONLY_A_NAME, effects_of
from cardgen.rules.models import Action, Model, Trigger
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset


class Charge(NamedTuple):
    """One line of a model's bill, in whole points.

    `role` is a pool's role, `ability`, `hits`, `extra` or `floor`. The lines for an action's
    effects and triggers follow its own, with the role `effect` or `trigger`, and say which in
    `detail`.
    """

    role: str
    name: str
    pool: Pool | None
    cost: int
    detail: str = ""


def exact(amount: float) -> Fraction:
    return Fraction(str(amount))


def pool_cost(pool: Pool, rules: Ruleset) -> int:
    times = pool.multiplier if rules.costs.multiplier else 1
    return ceil(pool.strength * rules.costs.die(pool.skill) * times)


def charges(model: Model, rules: Ruleset) -> list[Charge]:
    """No model costs less than 0, or it would pay for others."""
    bill = _own_charges(model, rules)
    total = sum(charge.cost for charge in bill)
    return [*bill, Charge("floor", "", None, -total)] if total < 0 else bill


def cost_before_floor(model: Model, rules: Ruleset) -> int:
    return sum(charge.cost for charge in _own_charges(model, rules))


def _own_charges(model: Model, rules: Ruleset) -> list[Charge]:
    bill, model = [], model.unmarked
    for role, name, pool in model.base_pools():
        share = 2 if role != "move" and name else 1
        bill.append(Charge(role, name, pool, ceil(pool_cost(pool, rules) / share)))
    for role, actions in (("attack", model.attacks), ("special", model.specials)):
        bill += [charge for action in actions for charge in _action_charges(role, action, rules)]
    bill += [Charge("ability", ability.title, None, ability.cost) for ability in model.abilities]
    if rules.costs.hit_point and model.hit_points:
        bill.append(Charge("hits", "", None, ceil(model.hit_points * rules.costs.hit_point)))
    if model.cost:
        bill.append(Charge("extra", "", None, model.cost))
    return bill


def _action_charges(role: str, action: Action, rules: Ruleset) -> Iterator[Charge]:
    dice = pool_cost(action.pool, rules) if action.pool else 0
    dice = ceil(dice / 2) if action.uses == 1 else dice
    yield Charge(role, action.name, action.pool, dice + action.cost)
    if action.range and (per_inch := rules.costs.price("range")):
        yield Charge("effect", action.name, None, ceil(exact(action.range) * per_inch), "range")
    for key, points in _effect_prices(action, rules):
        if points:
            yield Charge("effect", action.name, None, ceil(points), key)
    for trigger in action.triggers:
        points = rules.costs.price("trigger") + trigger.damage * rules.costs.price("trigger_damage")
        points += sum(each for _, each in _effect_prices(trigger, rules))
        cost = 0 if trigger.wins == ONLY_A_NAME else ceil(points / trigger.wins) + trigger.cost
        yield Charge("trigger", action.name, None, cost, trigger.title)


def _effect_prices(source: Action | Trigger, rules: Ruleset) -> Iterator[tuple[str, Fraction]]:
    for effect, value in effects_of(source):
        yield effect.key, _units(effect, value, source) * rules.costs.price(effect.price_key)


def _units(effect: Effect, value: Any, source: Action | Trigger) -> Fraction | int:
    """How many times an effect's price is paid."""
    if effect.units:
        return effect.units(source)
    if effect.holds in ("inches", "amount"):
        return exact(value)
    return len(value) if effect.holds == "conditions" else 1


def model_cost(model: Model, rules: Ruleset) -> int:
    return sum(charge.cost for charge in charges(model, rules))


def crew_cost(models: Iterable[Model], rules: Ruleset) -> int:
    return sum(model_cost(model, rules) * model.count for model in models if not model.summoned)
