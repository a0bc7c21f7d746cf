"""The sparring partners that every rating is measured against, scaled to a ruleset's limits."""

from random import Random

from cardgen.rules.models import Action, Defence, Model, Move, Track, usual_track
from cardgen.rules.pools import DICE, Pool
from cardgen.rules.ruleset import Limits

# Of the rivals drawn from seeds 0 to 239, the set that best ranked a sample of random models.
_SEEDS = (
    *(4, 7, 8, 9, 11, 15, 17, 22, 25, 26, 27, 28, 29, 30, 33, 34),
    *(36, 37, 40, 58, 84, 93, 102, 117, 120, 127, 135, 139, 190, 208, 220, 230),
)

_MOST_DICE = 20
_MOST_HITS = 30


def sparring_partners(limits: Limits) -> list[Model]:
    return [rival(seed, limits) for seed in _SEEDS]


def rival(seed: int, limits: Limits) -> Model:
    draw = Random(seed).random  # Only this method is the same in every Python version.
    dice = [die for die in DICE if die <= limits.skill]

    def between(low: int, high: int) -> int:
        return low + int(draw() * (max(high, low) - low + 1))

    size = between(4, 8) * (draw() < 0.3)

    def pool(multiplier: int = 1) -> Pool:
        strength = between(1, min(limits.strength, _MOST_DICE))
        return Pool(size or strength, dice[between(0, len(dice) - 1)], multiplier)

    def track() -> Track | None:
        hits = between(3, min(limits.hits * 3 // 4, _MOST_HITS))
        return None if size else usual_track(hits)

    def attack(is_mental: bool) -> Action:
        multiplier = min(2 if draw() < 0.3 else 1, limits.multiplier)
        distance = 12 if draw() < 0.4 else None
        return Action(
            "", pool(multiplier), type="mental" if is_mental else "physical", range=distance
        )

    physical, mental, leads_with_mind = pool(), pool(), draw() < 0.4
    attacks = attack(leads_with_mind), attack(not leads_with_mind)
    return Model(
        name="",
        kind="minions" if size else "character",
        body=track(),
        mind=track(),
        size=size,
        moves=(Move("", Pool(size or 2, 6 if size else 8)),),
        physical=Defence(physical, physical),
        mental=Defence(mental, mental),
        attacks=attacks[: between(1, 2)],
    )
