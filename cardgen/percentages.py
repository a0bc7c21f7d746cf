"""Chances as they are printed."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0 or 100 unless it is exactly that."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1"
    return ">99" if rounded == 100 and chance < 1 else str(rounded)
