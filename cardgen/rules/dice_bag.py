"""The dice that a crew's player has to bring."""

from collections.abc import Iterable
from itertools import product

from cardgen.rules.models import Model
from cardgen.rules.pools import DICE, MOST_DICE
from cardgen.rules.ruleset import Ruleset


def dice_to_bring(models: Iterable[Model], rules: Ruleset) -> dict[int, int]:
    """For each die size, the most that one roll can need, whatever conditions do to a pool."""
    needed: dict[int, int] = {}
    by_immunity: dict[tuple[str, ...], set[tuple[int, int]]] = {}
    for model in models:
        pools = by_immunity.setdefault(model.immune, set())
        pools.update((use.pool.strength, DICE.index(use.pool.skill)) for use in model.pools())
    for immune, pools in by_immunity.items():
        shifts = _best_gain_by_size_shift(rules, immune).items()
        for (strength, size), (shift, gain) in product(pools, shifts):
            die = DICE[min(max(size + shift, 0), len(DICE) - 1)]
            needed[die] = max(needed.get(die, 1), min(strength + gain, MOST_DICE))
    return dict(sorted(needed.items()))


def _best_gain_by_size_shift(rules: Ruleset, immune: tuple[str, ...]) -> dict[int, int]:
    gains = {0: 0}
    for condition in rules.conditions:
        if condition.name in immune or not condition.changes_pools:
            continue
        for (shift, gain), level in product(list(gains.items()), range(1, condition.levels + 1)):
            new_shift, new_gain = shift + condition.skill * level, gain + condition.strength * level
            gains[new_shift] = max(gains.get(new_shift, new_gain), new_gain)
    return gains
