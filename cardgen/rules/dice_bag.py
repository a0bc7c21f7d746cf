"""The dice that a crew's player has to bring."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from cardgen.rules.combat import bonuses_of, dice_rolled
from cardgen.rules.conditions import Condition
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset


def dice_to_bring(
    models: Iterable[Model], conditions: Sequence[Condition], rules: Ruleset
) -> dict[int, int]:
    """For each die size, the most that one roll can need, whatever conditions do to a pool."""
    needed: dict[int, int] = {}
    rollers = {}  # one model for each different roll
    for model in models:
        changes = [each for each in conditions if each.name not in model.immune]
        bonuses = (each.bonus for each in model.abilities if each.bonus)
        changes += [each.change._replace(levels=1) for each in bonuses if each.needs]
        for use, kind in model.rolls():
            touching = tuple(each for each in changes if each.changes_pools and kind in each.pools)
            rollers[use.pool, kind, touching, bonuses_of(model, ())] = model
    for (pool, kind, touching, _), model in rollers.items():
        for shift, gain in _best_gain_by_size_shift(touching).items():
            change = Condition("", strength=gain, skill=shift)
            hand = dice_rolled(model, pool, kind, rules, more=(change,))
            needed[hand.skill] = max(needed.get(hand.skill, 1), hand.strength)
    return dict(sorted(needed.items()))


@lru_cache(maxsize=256)
def _best_gain_by_size_shift(conditions: tuple[Condition, ...]) -> dict[int, int]:
    gains = {0: 0}
    for condition in conditions:
        for (shift, gain), level in product(list(gains.items()), range(1, condition.levels + 1)):
            new_shift, new_gain = shift + condition.skill * level, gain + condition.strength * level
            gains[new_shift] = max(gains.get(new_shift, new_gain), new_gain)
    return gains
