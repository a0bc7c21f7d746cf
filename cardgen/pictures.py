"""A portrait or emblem, as named in a file."""

from dataclasses import dataclass, field

from cardgen.diagnostics import NOWHERE, Place


@dataclass(frozen=True, slots=True)
class Picture:
    """`focus` is the point to keep in view, as shares of the width and height from top left."""

    name: str
    digest: str
    data: bytes = field(compare=False, repr=False)
    focus: tuple[float, float] = (0.5, 0.5)
    place: Place = field(default=NOWHERE, compare=False, repr=False)
