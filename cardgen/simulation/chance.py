"""The luck of one game."""

from random import Random
from typing import NamedTuple


class Chance(NamedTuple):
    """Each has its own stream, so that a change to a crew or a rule disturbs the others least."""

    terrain: Random
    set_up: Random
    cards: Random
    dice: Random


def chance_of(seed: int, game: int) -> Chance:
    return Chance._make([Random(f"{seed} {game} {name}") for name in Chance._fields])
