"""Every ornament that a skin draws, here as bare outlines: the low-ink skin."""

from cardgen.colours import Colour
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.palette import Palette
from cardgen.layout.paths import Path, circle, joined, line, rectangle, star, with_bleed

FOOT_BAND = 6.5  # the solid band along a card's bottom edge, which holds no text
_LARGEST = 6000.0
OVERHANG = 72.0  # far enough to run off any card and its bleed, where it is clipped


def patterned(outline: Path, ground: Colour, pattern: list[Item]) -> Group:
    """Ground and pattern are cut by one clip, or some viewers show a ragged edge between them."""
    everywhere = rectangle(-OVERHANG, -OVERHANG, _LARGEST, _LARGEST)
    return Group(0, 0, Frame(0, 0, [Shape(everywhere, ground), *pattern]), clip=outline)


def hatching(size: float, pitch: float, side: int) -> Path:
    """Across a square. It leans one way for each side, so that they differ without colour."""
    lean = -size if side else size
    starts = (pitch * n - size for n in range(int(3 * size / pitch)))
    return joined(line(x, size, x + lean, 0) for x in starts)


class Skin:
    """Each drawing has its origin at the top left of the box that it fills."""

    corner = 1.8
    banner_foot = 4.0
    heading_indent = 0.0
    deck_centre = 0.5

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.heading_colour = self.badge_colour = self.medallion_colour = palette.accent_text
        self.divider = palette.hairline
        self.map_pin_colour = palette.ink
        self.frame_line = palette.hairline, 0.4

    def edge(self, fill: Colour) -> tuple[Colour, float]:
        """The outline of a filled die or token."""
        return fill.darker(0.35), 0.5

    def _rule(self, left: float, right: float, y: float) -> list[Item]:
        return [Shape(line(left, y, right, y), None, self.palette.hairline, 0.4)]

    def banner(self, width: float, height: float, bleed: float) -> list[Item]:
        return [
            Shape(line(-bleed, height, width + bleed, height), None, self.palette.accent_text, 0.6)
        ]

    def footer(self, width: float, height: float, bleed: float) -> list[Item]:
        return []

    def badge(self, width: float, height: float) -> list[Item]:
        return [Shape(rectangle(1, 1, width - 2, height - 2, 8), None, *self.frame_line)]

    def strip(self, width: float, height: float) -> list[Item]:
        return self._rule(0, width, height)

    def heading(self, width: float, height: float, text_width: float) -> list[Item]:
        return self._rule(min(text_width + 4, width), width, height / 2)

    def panel(self, width: float, height: float) -> list[Item]:
        return self._rule(0, width, 0)

    def plaque(self, width: float, height: float) -> list[Item]:
        return [Shape(rectangle(0, 0, width, height), self.palette.panel, *self.frame_line)]

    def window(self, width: float, height: float) -> Path:
        return rectangle(0, 0, width, height)

    def vignette(self, width: float, height: float, radius: float) -> list[Item]:
        """Fills a window that has no portrait, around a medallion of this radius."""
        points = star(width / 2, height / 2, radius, radius * 0.76, 12)
        return [Shape(points, None, *self.frame_line)]

    def medallion(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius), None, *self.frame_line)]

    def back(self, width: float, height: float, bleed: float) -> list[Item]:
        """Must look the same after a half turn, as must the rosette."""
        ground = with_bleed(width, height, bleed)
        border = rectangle(10, 10, width - 20, height - 20, 4)
        return [Shape(ground, self.palette.paper), Shape(border, None, *self.frame_line)]

    def rosette(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(star(x, y, radius, radius * 0.5, 8), None, self.palette.accent_text, 0.5)]

    def deck_window(self, width: float, height: float, colour: Colour) -> list[Item]:
        return []

    def halo(self, x: float, y: float, radius: float) -> list[Item]:
        """Behind the single pip of an Ace or a joker."""
        return []

    def token(self, radius: float, colour: Colour) -> list[Item]:
        return [Shape(circle(radius, radius, radius), None, colour, 0.5)]

    def map_ground(self, size: float) -> list[Item]:
        """A map's table is a square of this size, and is clipped to it."""
        return []

    def map_zone(self, outline: Path, size: float, side: int) -> list[Item]:
        colour = self.palette.sides[side]
        lines = Shape(hatching(size, 7, side), None, colour.lighter(0.45), 0.3)
        return [Group(0, 0, Frame(0, 0, [lines]), clip=outline), Shape(outline, None, colour, 0.6)]

    def map_reach(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius), None, self.palette.muted, 0.35)]

    def map_border(self, size: float, step: float) -> list[Item]:
        """It reaches at most 3 points outside the table. `step` is half a square of the grid."""
        return [Shape(rectangle(0, 0, size, size), None, self.palette.ink, 0.7)]

    def map_label(self, width: float, height: float, colour: Colour) -> list[Item]:
        return [Shape(rectangle(0, 0, width, height, 2), self.palette.paper, colour, 0.4)]

    def map_label_colour(self, colour: Colour) -> Colour:
        return colour

    def map_pin(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius - 0.4), self.palette.paper, self.palette.ink, 0.8)]
