"""The seeded everyday models, scaled to a ruleset's limits, that ratings are measured on."""

from random import Random

from cardgen.rules.models import Action, Defence, Model, Move, Track, usual_track
from cardgen.rules.pools import DICE, Pool
from cardgen.rules.ruleset import Limits

_MOST_DICE = 20
_MOST_HITS = 40


def everyday_model(seed: int, limits: Limits) -> Model:
    """Like those that players write: in the gothic game, two to four d8 or d10, more or less."""
    draw = Random(seed).random  # Only this method is the same in every Python version.

    def between(low: int, high: int) -> int:
        return low + int(draw() * (max(high, low) - low + 1))

    def one_of(*choices: int) -> int:
        return choices[between(0, len(choices) - 1)]

    # The size is drawn for a character too, so that both take as many draws.
    team_size = between(4, 7)
    size = team_size if draw() < 0.2 else 0
    most_dice, most_hits = min(limits.strength, _MOST_DICE), min(limits.hits, _MOST_HITS)

    def pool(multiplier: int = 1) -> Pool:
        skill = (
            one_of(6, 6, 8, 8) if size else one_of(6, 8, 8, 8, 10, 10, 10, 12, DICE[between(4, 6)])
        )
        strength = between(max(most_dice // 3, 1), most_dice * 2 // 3)
        allowed = max(die for die in DICE if die <= min(skill, limits.skill))
        return Pool(size or strength, allowed, min(multiplier, limits.multiplier))

    def track() -> Track | None:
        hits = between(max(most_hits // 4, 1), most_hits * 3 // 5)
        return None if size else usual_track(hits)

    def attack(is_first: bool) -> Action:
        is_mental = draw() < (0.2 if is_first else 0.5)
        distance = (
            one_of(6, 8, 10, 12) if draw() < (0.7 if is_mental or not is_first else 0.3) else None
        )
        dice = pool(2 if not size and not distance and draw() < 0.4 else 1)
        return Action("Attack", dice, type="mental" if is_mental else "physical", range=distance)

    physical, mental = pool(), pool()
    return Model(
        name=f"Model {seed}",
        kind="minions" if size else "character",
        body=track(),
        mind=track(),
        size=size,
        moves=(Move("", Pool(size or 2, 6 if size else one_of(6, 8, 8, 10))),),
        physical=Defence(physical, physical),
        mental=Defence(mental, mental),
        attacks=(attack(True), attack(False))[: 1 if size else between(1, 2)],
    )
