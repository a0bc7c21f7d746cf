"""Halftones, bursts and heavy ink."""

from math import ceil, hypot

from cardgen.colours import BLACK, Colour
from cardgen.layout.frame import Item, Shape
from cardgen.layout.palette import Palette
from cardgen.layout.paths import (
    Path,
    circle,
    joined,
    line,
    polar,
    polygon,
    rectangle,
    star,
    with_bleed,
)
from cardgen.layout.skins.outline import FOOT_BAND, OVERHANG, Skin, hatching, patterned

_DOT_PITCH = 5.0
_BURST_RHYTHM = (1.0, 0.86, 0.95, 0.84, 1.0, 0.9, 0.82)


def _burst(x: float, y: float, across: float, down: float, depth: float = 0.72) -> Path:
    """Its uneven spikes repeat after a half turn."""
    reaches = [reach for spike in _BURST_RHYTHM * 2 for reach in (spike, depth)]
    points = (polar(0, 0, reach, 360 * n / len(reaches)) for n, reach in enumerate(reaches))
    return polygon((x + u * across, y + v * down) for u, v in points)


def _rays(x: float, y: float, length: float, count: int = 16) -> Path:
    step = 360 / count
    return joined(
        polygon(
            [(x, y), polar(x, y, length, step * (n - 0.25)), polar(x, y, length, step * (n + 0.25))]
        )
        for n in range(count)
    )


def _halftone(left: float, top: float, right: float, bottom: float, colour: Colour) -> list[Item]:
    """Dots that swell towards the right. Each is a line too short to be more than its round cap."""
    columns = ceil((right - left) / _DOT_PITCH * 2) + 1
    rows = range(ceil((bottom - top) / _DOT_PITCH) + 1)
    items: list[Item] = []
    for column in range(columns):
        x, y = left + column * _DOT_PITCH / 2, top + column % 2 * _DOT_PITCH / 2
        dots = joined(line(x, y + row * _DOT_PITCH, x + 0.02, y + row * _DOT_PITCH) for row in rows)
        items.append(Shape(dots, None, colour, 0.5 + 2.7 * column / columns))
    return items


class Comic(Skin):
    corner = 0.0
    banner_foot = 6.0
    heading_indent = 6.0

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._ink = palette.ink if palette.ink.luminance < 0.1 else BLACK
        on_trim = self._ink.legible_on(palette.trim)
        self.heading_colour = self.badge_colour = self.medallion_colour = on_trim
        self.divider = palette.ink
        self.frame_line = self._ink, 1.5

    def edge(self, fill: Colour) -> tuple[Colour, float]:
        return self._ink, 1.0

    def banner(self, width: float, height: float, bleed: float) -> list[Item]:
        palette, span = self.palette, width + 2 * bleed
        outline = rectangle(-bleed, -bleed, span, height + bleed)
        dots = _halftone(width * 0.25, -bleed, width + bleed, height, palette.pattern)
        left, right = -bleed, width + bleed
        flash = polygon(
            [(left, height - 2.5), (right, height - 6), (right, height), (left, height)]
        )
        return [
            patterned(outline, palette.accent, dots),
            Shape(flash, palette.trim),
            Shape(rectangle(-bleed, height - 2, span, 2), self._ink),
        ]

    def footer(self, width: float, height: float, bleed: float) -> list[Item]:
        span, band = width + 2 * bleed, height - FOOT_BAND
        return [
            Shape(rectangle(-bleed, 0, span, height), self.palette.panel),
            Shape(rectangle(-bleed, band, span, FOOT_BAND + bleed), self.palette.accent),
            Shape(rectangle(-bleed, band, span, 1.5), self._ink),
        ]

    def badge(self, width: float, height: float) -> list[Item]:
        x, y, across, down = width / 2, height / 2 + 0.5, width / 2 + 4.5, height / 2 + 4
        return [Shape(_burst(x, y, across, down, 0.74), self.palette.trim, self._ink, 1.1)]

    def strip(self, width: float, height: float) -> list[Item]:
        span = width + 2 * OVERHANG
        return [
            Shape(rectangle(-OVERHANG, 0, span, height), self.palette.panel),
            Shape(rectangle(-OVERHANG, height - 1.1, span, 1.1), self._ink),
        ]

    def heading(self, width: float, height: float, text_width: float) -> list[Item]:
        end = min(text_width + 2 * self.heading_indent + 2, width)
        tab = polygon([(3, 0.4), (end, 0.4), (end - 3, height - 0.4), (0, height - 0.4)])
        return [
            Shape(line(end - 3, height / 2, width, height / 2), None, self.palette.ink, 1.1),
            Shape(tab, self.palette.trim, self._ink, 0.9),
        ]

    def panel(self, width: float, height: float) -> list[Item]:
        return [
            Shape(rectangle(1.5, 1.5, width - 1, height - 0.5), self._ink),
            Shape(rectangle(0, 0, width - 1, height - 0.5), self.palette.panel, self._ink, 0.9),
        ]

    def plaque(self, width: float, height: float) -> list[Item]:
        return [
            Shape(rectangle(2.5, 2.5, width, height), self._ink),
            *super().plaque(width, height),
        ]

    def _sunburst(
        self, width: float, height: float, ground: Colour, ray: Colour, bleed: float = 0
    ) -> list[Item]:
        outline = with_bleed(width, height, bleed)
        rays = Shape(_rays(width / 2, height / 2, hypot(width, height) + 2 * bleed), ray)
        return [patterned(outline, ground, [rays])]

    def vignette(self, width: float, height: float, radius: float) -> list[Item]:
        palette, x, y = self.palette, width / 2, height / 2
        tints = palette.tint(palette.accent, 0.16), palette.tint(palette.accent, 0.38)
        burst = _burst(x, y, min(radius * 1.5, x - 3), radius * 1.04, 0.66)
        return [*self._sunburst(width, height, *tints), Shape(burst, palette.paper, self._ink, 1.2)]

    def medallion(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius), self.palette.trim, self._ink, 1.3)]

    def back(self, width: float, height: float, bleed: float) -> list[Item]:
        palette, border = self.palette, rectangle(10.5, 10.5, width - 21, height - 21)
        return [
            *self._sunburst(width, height, palette.accent, palette.pattern, bleed),
            Shape(border, None, self._ink, 4.5),
            Shape(border, None, palette.trim, 1.8),
        ]

    def rosette(self, x: float, y: float, radius: float) -> list[Item]:
        palette = self.palette
        return [
            Shape(_burst(x, y, radius * 1.15, radius * 1.4, 0.66), palette.trim, self._ink, 2),
            Shape(circle(x, y, radius * 0.6), palette.accent, self._ink, 2),
            Shape(star(x, y, radius * 0.5, radius * 0.18, 4), palette.paper, self._ink, 1.2),
        ]

    def deck_window(self, width: float, height: float, colour: Colour) -> list[Item]:
        ray = self.palette.panel.mix(self.palette.trim, 0.55)
        frame = Shape(self.window(width, height), None, *self.frame_line)
        return [*self._sunburst(width, height, self.palette.panel, ray), frame]

    def halo(self, x: float, y: float, radius: float) -> list[Item]:
        return [
            Shape(_burst(x, y, radius, radius * 1.25, 0.74), self.palette.paper, self._ink, 1.2)
        ]

    def token(self, radius: float, colour: Colour) -> list[Item]:
        ray = colour.darker(0.16) if self.palette.text_on(colour) != BLACK else colour.lighter(0.2)
        ring = circle(radius, radius, radius - 1)
        rays = Shape(_rays(radius, radius, 2 * radius, 12), ray)
        return [patterned(ring, colour, [rays]), Shape(ring, None, self._ink, 2)]

    def map_ground(self, size: float) -> list[Item]:
        palette = self.palette
        return self._sunburst(size, size, palette.panel, palette.panel.mix(palette.trim, 0.25))

    def map_zone(self, outline: Path, size: float, side: int) -> list[Item]:
        """Dots for one side and stripes for the other, so that they differ without colour."""
        colour = self.palette.sides[side]
        wash, steps = self.palette.tint(colour, 0.25), range(ceil(size / _DOT_PITCH * 2) + 1)
        if side:
            pattern = Shape(hatching(size, _DOT_PITCH, side), None, wash.mix(colour, 0.35), 1.2)
        else:
            half = _DOT_PITCH / 2
            spots = ((u * half, v * half) for u in steps for v in steps[u % 2 :: 2])
            dots = joined(line(x, y, x + 0.02, y) for x, y in spots)
            pattern = Shape(dots, None, wash.mix(colour, 0.5), 1.7)
        return [patterned(outline, wash, [pattern]), Shape(outline, None, self._ink, 1.1)]

    def map_reach(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius), self.palette.paper, self._ink, 0.6)]

    def map_border(self, size: float, step: float) -> list[Item]:
        shadow = rectangle(2.5, size, size, 2.5) + rectangle(size, 2.5, 2.5, size)
        return [Shape(shadow, self._ink), Shape(rectangle(0, 0, size, size), None, self._ink, 1.6)]

    def map_label(self, width: float, height: float, colour: Colour) -> list[Item]:
        outline = polygon([(2, 0), (width, 0), (width - 2, height), (0, height)])
        return [Shape(outline, colour, self._ink, 0.9)]

    def map_label_colour(self, colour: Colour) -> Colour:
        return self.palette.text_on(colour)

    def map_pin(self, x: float, y: float, radius: float) -> list[Item]:
        burst = star(x, y, radius * 1.35, radius * 0.92, 10)
        return [Shape(burst, self.palette.trim, self._ink, 0.8)]
