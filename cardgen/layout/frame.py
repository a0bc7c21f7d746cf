"""Placed things. Lengths are in points, from the top left, with y growing downwards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.colours import Colour
from cardgen.layout.fonts import Font
from cardgen.layout.paths import Path
from cardgen.pictures import Picture


class Text(NamedTuple):
    """One run in one font. `y` is the baseline. Sideways, it reads upwards and `x` is."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour
    is_sideways: bool = False


class Shape(NamedTuple):
    path: Path
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 0.5


class Image(NamedTuple):
    """A picture cropped to fill the box, and cut to `outline`, which lies within it.

    An emblem with a transparent surround is instead fitted whole into the box's circle.
    """

    x: float
    y: float
    width: float
    height: float
    picture: Picture
    outline: Path
    is_emblem: bool = False


class Group(NamedTuple):
    """`clip` is in the frame's own coordinates. `x` and `y` are its top left once it is turned."""

    x: float
    y: float
    frame: "Frame"
    scale: float = 1.0
    turns: int = 0  # quarter turns clockwise, from 0 to 3
    clip: Path | None = None

    def transform(self) -> tuple[float, float, complex]:
        """Where the frame's own top left lands, and its scale, times 1j for each quarter turn."""
        x, y, (width, height, _, _), scale, turns, _ = self
        if not turns:
            return x, y, scale
        across, down, turn = ((height, 0, 1j), (width, height, -1), (0, width, -1j))[turns - 1]
        return x + across * scale, y + down * scale, scale * turn


Item = Text | Shape | Image | Group


class Frame(NamedTuple):
    """A `shared` frame is stored once in a file, however often it is placed."""

    width: float
    height: float
    items: Sequence[Item]
    shared: bool = False


def enlarged(frame: Frame, times: float) -> Frame:
    if times == 1:
        return frame
    return Frame(frame.width * times, frame.height * times, [Group(0, 0, frame, times)])


class Page(NamedTuple):
    """`bleed` is given only when the page is one card, trimmed that far inside its edges.

    On a sheet of cards, all is blank below `foot`.
    """

    frame: Frame
    bleed: float | None = None
    foot: float | None = None


class Placed(NamedTuple):
    """An item with the transform that puts it on the page. See `Group.transform`."""

    item: Text | Shape | Image
    x: float
    y: float
    scale: complex


def flatten(frame: Frame, x: float = 0, y: float = 0, scale: complex = 1) -> Iterator[Placed]:
    for item in frame.items:
        if isinstance(item, Group):
            left, top, inner = item.transform()
            corner = complex(left, top) * scale
            yield from flatten(item.frame, x + corner.real, y + corner.imag, scale * inner)
        else:
            yield Placed(item, x, y, scale)
