"""The opposed roll as an icepool evaluator: a yardstick for speed, and a check on results."""

from fractions import Fraction
from typing import Any

import icepool

from cardgen.rules.conditions import Hand

# Counting down from the highest face: who has shown a die so far, how many, and if it is settled.
_State = tuple[int, bool]


class _Opposed(icepool.MultisetEvaluator[int, int]):  # type: ignore[misc]
    def initial_state(self, order: Any, *_: Any, **__: Any) -> _State:
        if order > 0:
            raise icepool.UnsupportedOrder
        return 0, False

    def next_state(self, state: Any, order: Any, outcome: int, *counts: int) -> _State:
        (wins, is_settled), (ours, theirs) = state, counts
        if is_settled:
            return wins, True
        if wins > 0:
            return (wins, True) if theirs else (wins + ours, False)
        if wins < 0:
            return (wins, True) if ours else (wins - theirs, False)
        if ours and theirs:
            return (ours > theirs) - (ours < theirs), True
        return ours - theirs, False

    def final_outcome(self, final_state: Any, *_: Any, **__: Any) -> int:
        return int(final_state[0])

    @property
    def next_state_key(self) -> type:
        return type(self)  # lets icepool keep its work from one roll to the next


_OPPOSED = _Opposed()


def icepool_odds(attack: Hand, defence: Hand) -> dict[int, Fraction]:
    """For plain pools, with the default tie ruling."""
    die = _OPPOSED.evaluate(
        *(icepool.d(hand.skill).pool(hand.strength) for hand in (attack, defence))
    )
    return {wins: Fraction(ways, die.denominator()) for wins, ways in die.items() if ways}
