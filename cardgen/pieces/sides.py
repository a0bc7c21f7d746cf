"""The colours of the two sides, on the briefing and on a phone. No card takes them."""

from cardgen.colours import DISTINCT_COLOURS, Colour, apart, are_alike


def side_colours(first: Colour, second: Colour) -> tuple[Colour, Colour]:
    """Each side has its crew's colour, unless they are alike. Then the second gives way."""
    if are_alike(first, second):
        second = max(DISTINCT_COLOURS[:3], key=lambda each: apart(each, first))
    return first, second
