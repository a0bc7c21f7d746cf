"""Chances as they are printed."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0 or 100 unless it is exactly that."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1"
    return ">99" if rounded == 100 and chance < 1 else str(rounded)


def whole_percentages(*shares: float, step: int = 1) -> list[int]:
    """Shares of a whole, rounded to a multiple of `step` so that they still add up to 100."""
    exact = [round(share * 100 / step, 9) for share in shares]
    whole = [int(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: whole[index] - exact[index])
    for index in by_remainder[: 100 // step - sum(whole)]:
        whole[index] += 1
    return [each * step for each in whole]
