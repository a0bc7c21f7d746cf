"""Points: Strength × Skill."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.rules.models import Action, Model
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset


class Charge(NamedTuple):
    """One line of a model's bill. `role` is a pool's role, `hits` or `extra`."""

    role: str
    name: str
    pool: Pool | None
    cost: int


def pool_cost(pool: Pool, rules: Ruleset) -> int:
    return pool.strength * pool.skill * (pool.multiplier if rules.costs.multiplier else 1)


def charges(model: Model, rules: Ruleset) -> list[Charge]:
    bill = []
    for role, name, pool in model.base_pools():
        # Every die has an even number of sides, so half a pool is still whole points.
        share = 2 if role != "move" and name else 1
        bill.append(Charge(role, name, pool, pool_cost(pool, rules) // share))
    bill += [_action_charge("attack", action, rules) for action in model.attacks]
    bill += [_action_charge("special", action, rules) for action in model.specials]
    if hit_point_cost := model.hit_points * rules.costs.hit_point:
        bill.append(Charge("hits", "", None, hit_point_cost))
    if model.cost:
        bill.append(Charge("extra", "", None, model.cost))
    return bill


def _action_charge(role: str, action: Action, rules: Ruleset) -> Charge:
    dice = pool_cost(action.pool, rules) if action.pool else 0
    return Charge(role, action.name, action.pool, dice + action.cost)


def model_cost(model: Model, rules: Ruleset) -> int:
    return sum(charge.cost for charge in charges(model, rules))


def crew_cost(models: Iterable[Model], rules: Ruleset) -> int:
    return sum(model_cost(model, rules) * model.count for model in models if not model.summoned)
