"""The dice that a crew's player has to bring."""

from collections.abc import Iterable, Sequence
from itertools import product

from cardgen.rules.conditions import Condition
from cardgen.rules.models import Model
from cardgen.rules.pools import DICE, MOST_DICE


def dice_to_bring(models: Iterable[Model], conditions: Sequence[Condition]) -> dict[int, int]:
    """For each die size, the most that one roll can need, whatever conditions do to a pool."""
    needed: dict[int, int] = {}
    by_changes: dict[tuple[Condition, ...], set[tuple[int, int]]] = {}
    for model in models:
        changes = [each for each in conditions if each.name not in model.immune]
        changes += [each.bonus.change._replace(levels=1) for each in model.abilities if each.bonus]
        for use in model.pools():
            touching = tuple(
                each for each in changes if each.changes_pools and use.kind in each.pools
            )
            pools = by_changes.setdefault(touching, set())
            pools.add((use.pool.strength, DICE.index(use.pool.skill)))
    for touching, pools in by_changes.items():
        shifts = _best_gain_by_size_shift(touching).items()
        for (strength, size), (shift, gain) in product(pools, shifts):
            die = DICE[min(max(size + shift, 0), len(DICE) - 1)]
            needed[die] = max(needed.get(die, 1), min(strength + gain, MOST_DICE))
    return dict(sorted(needed.items()))


def _best_gain_by_size_shift(conditions: Iterable[Condition]) -> dict[int, int]:
    gains = {0: 0}
    for condition in conditions:
        for (shift, gain), level in product(list(gains.items()), range(1, condition.levels + 1)):
            new_shift, new_gain = shift + condition.skill * level, gain + condition.strength * level
            gains[new_shift] = max(gains.get(new_shift, new_gain), new_gain)
    return gains
