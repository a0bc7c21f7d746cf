"""A portrait or emblem, as named in a file."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen.diagnostics import NOWHERE, Place


@dataclass(frozen=True, slots=True)
class Picture:
    """`focus` is the point to keep in view, as shares of the width and height from top left.

    A picture on disk is read again each time that it is needed, so that few are held at once.
    """

    name: str
    digest: str
    stored: Path | bytes = field(compare=False, repr=False)
    focus: tuple[float, float] = (0.5, 0.5)
    place: Place = field(default=NOWHERE, compare=False, repr=False)
