"""The sparring partners that every rating is measured against."""

from cardgen.rules.duels import MOST_DUEL_DICE
from cardgen.rules.models import Action, Defence, Model, Move, usual_track
from cardgen.rules.pools import DICE, Pool
from cardgen.rules.ruleset import Limits

PANEL_SIZE = 32

# Each trait steps through its range by the square root of its own prime. That spreads the
# panel more evenly than chance would, and needs no random generator to stay the same.
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43)
_MOST_PANEL_HITS = 30


def panel(limits: Limits) -> list[Model]:
    return [_rival(index, limits) for index in range(PANEL_SIZE)]


def _rival(index: int, limits: Limits) -> Model:
    class_share = (index + 0.5) / PANEL_SIZE
    traits = iter(((index + 1) * prime**0.5) % 1 for prime in _PRIMES)
    dice = [die for die in DICE if die <= limits.skill]

    def between(low: int, high: int) -> int:
        share = 0.35 * class_share + 0.65 * next(traits)
        return low + int(share * (max(high, low) - low + 1))

    size = between(4, 8) if index % 8 in (2, 5) else 0

    def pool(multiplier: int = 1) -> Pool:
        strength = size or between(1, min(limits.strength, MOST_DUEL_DICE // 2))
        return Pool(strength, dice[between(0, len(dice) - 1)], min(multiplier, limits.multiplier))

    physical, mental = pool(), pool()
    first, second = ("mental", "physical") if index % 5 in (1, 3) else ("physical", "mental")
    attacks = [Action("", pool(2 if index % 3 == 1 else 1), type=first, range=_range(index))]
    if index % 4 in (0, 3):
        attacks.append(Action("", pool(), type=second, range=_range(index + 1)))
    most_hits = min(limits.hits * 3 // 4, _MOST_PANEL_HITS)
    return Model(
        name="",
        kind="minions" if size else "character",
        body=None if size else usual_track(between(3, most_hits)),
        mind=None if size else usual_track(between(3, most_hits)),
        size=size,
        moves=(Move("", Pool(size or 2, 6 if size else 8)),),
        physical=Defence(physical, physical),
        mental=Defence(mental, mental),
        attacks=tuple(attacks),
    )


def _range(index: int) -> float | None:
    return 12 if index % 7 in (1, 3, 4) else None
