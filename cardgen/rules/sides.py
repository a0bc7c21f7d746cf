"""The sides of a game, which are numbered from 0."""

SIDES = (0, 1)


def other_side(side: int) -> int:
    """Whatever calls this takes a game to have just two sides."""
    return 1 - side
