"""Conditions, and what they do to a pool."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.rules.pools import DICE, MOST_DICE, Pool

STAGGERED = "Staggered"
STUNNED = "Stunned"
POOL_KINDS = ("move", "defence", "attack", "special")


class Condition(NamedTuple):
    """`strength` is dice gained per level and `skill` die sizes; both are usually negative.

    `damage` is taken for each level at the end of every round. `pools` are those that it touches.
    """

    name: str
    ignore: str | None = None
    strength: int = 0
    skill: int = 0
    levels: int = 1
    ends: str = "never"
    text: str = ""
    damage: int = 0
    track: str = "body"
    pools: tuple[str, ...] = POOL_KINDS
    colour: Colour | None = None

    @property
    def changes_pools(self) -> bool:
        return bool(self.strength or self.skill)


class Hand(NamedTuple):
    """The dice that are really rolled, after conditions have changed the pool."""

    strength: int
    skill: int
    multiplier: int = 1
    ignores_odd: bool = False
    ignores_even: bool = False

    def counts(self, face: int) -> bool:
        return not (self.ignores_odd if face % 2 else self.ignores_even)

    @property
    def pool(self) -> Pool:
        return Pool(self.strength, self.skill, self.multiplier)


def hand_of(pool: Pool, conditions: Iterable[Condition] = (), stacking: str = "all") -> Hand:
    """A condition given again is a further level of it, up to its last."""
    plain = Hand(pool.strength, pool.skill, pool.multiplier)
    return changed_hand(plain, (*conditions,), stacking) if conditions else plain


@lru_cache(maxsize=16384)
def changed_hand(plain: Hand, conditions: tuple[Condition, ...], stacking: str) -> Hand:
    strength, size = plain.strength, DICE.index(plain.skill)
    ignored = set()
    for condition, times in Counter(conditions).items():
        level = min(times, condition.levels)
        strength += condition.strength * level
        size += condition.skill * level
        ignored.add(condition.ignore)
    if stacking == "worst" and "even" in ignored:
        ignored.discard("odd")
    return Hand(
        min(max(strength, 1), MOST_DICE),
        DICE[min(max(size, 0), len(DICE) - 1)],
        plain.multiplier,
        "odd" in ignored,
        "even" in ignored,
    )
