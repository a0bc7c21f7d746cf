"""Tracery, lancets and rose windows."""

from math import ceil

from cardgen.colours import Colour
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.palette import Palette
from cardgen.layout.paths import (
    Path,
    circle,
    joined,
    line,
    moved,
    pointed_arch,
    polar,
    polygon,
    rectangle,
    traced,
    with_bleed,
)
from cardgen.layout.skins.outline import FOOT_BAND, OVERHANG, Skin, hatching, patterned
from cardgen.layout.symbols import LOZENGE, QUATREFOIL

_PETAL = traced(
    "M -9.5 -43; L -16.5 -72; C -18 -82 -8 -89 0 -94; C 8 -89 18 -82 16.5 -72; L 9.5 -43; Z"
)
_PETALS = 12
_TILE = 18.0


class Gothic(Skin):
    banner_foot = 5.5
    deck_centre = 0.56

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._deep = palette.accent.darker(0.45) if palette.accent.luminance < 0.3 else palette.ink
        self.medallion_colour = palette.on_accent
        self.divider = palette.trim
        self.map_pin_colour = palette.paper
        self.frame_line = palette.trim, 1.0
        self._rose = Frame(0, 0, self._draw_rose(), shared=True)
        tile = moved(QUATREFOIL, 0, 0, _TILE * 0.41), moved(LOZENGE, _TILE / 2, _TILE / 2, 2.2)
        shapes = [Shape(tile[0], None, palette.pattern, 1.1), Shape(tile[1], palette.pattern)]
        self._tile = Frame(0, 0, shapes, shared=True)

    def _diaper(self, width: float, height: float, bleed: float) -> list[Item]:
        """The accent colour under a lattice of quatrefoils, centred on the box."""
        outline = with_bleed(width, height, bleed)
        across, down = (ceil((side / 2 + bleed) / _TILE) + 1 for side in (width, height))
        tiles = [Group(column * _TILE, 0, self._tile) for column in range(-across, across + 1)]
        course = Frame(0, 0, tiles, shared=True)
        rows: list[Item] = [
            Group(width / 2, height / 2 + row * _TILE, course) for row in range(-down, down + 1)
        ]
        return [patterned(outline, self.palette.accent, rows)]

    def banner(self, width: float, height: float, bleed: float) -> list[Item]:
        span = width + 2 * bleed
        field = Frame(0, 0, self._diaper(width, height, bleed))
        return [
            Group(0, 0, field, clip=rectangle(-bleed, -bleed, span, height + bleed - 1)),
            Shape(rectangle(-bleed, height - 3, span, 2), self._deep),
            Shape(rectangle(-bleed, height - 1.4, span, 1.4), self.palette.trim),
        ]

    def footer(self, width: float, height: float, bleed: float) -> list[Item]:
        span, band = width + 2 * bleed, height - FOOT_BAND
        return [
            Shape(rectangle(-bleed, 0, span, height), self.palette.panel),
            Shape(rectangle(-bleed, band, span, FOOT_BAND + bleed), self._deep),
            Shape(rectangle(-bleed, band, span, 1), self.palette.trim),
        ]

    def badge(self, width: float, height: float) -> list[Item]:
        def shield(inset: float) -> Path:
            left, right, top, tip = inset, width - inset, inset, height + 3 - inset * 1.3
            return (
                ("M", (left, top + 1.5)),
                ("C", (width * 0.3, top + 2, width * 0.42, top + 1, width / 2, top - 1)),
                ("C", (width * 0.58, top + 1, width * 0.7, top + 2, right, top + 1.5)),
                ("L", (right, height * 0.55)),
                ("C", (right, height * 0.85, width * 0.68, tip - 2.5, width / 2, tip)),
                ("C", (width * 0.32, tip - 2.5, left, height * 0.85, left, height * 0.55)),
                ("Z", ()),
            )

        return [Shape(shield(1), self.palette.panel, self.palette.trim, 1.5)]

    def strip(self, width: float, height: float) -> list[Item]:
        span = width + 2 * OVERHANG
        return [
            Shape(rectangle(-OVERHANG, 0, span, height), self.palette.panel),
            Shape(rectangle(-OVERHANG, height - 0.5, span, 0.5), self.palette.trim),
        ]

    def heading(self, width: float, height: float, text_width: float) -> list[Item]:
        start, y, trim = text_width + 6.5, height / 2, self.palette.trim
        if start > width - 6:
            return []
        return [
            Shape(line(start, y, width, y), None, trim, 0.6),
            Shape(moved(LOZENGE, start, y, 2.2), trim),
        ]

    def panel(self, width: float, height: float) -> list[Item]:
        return [
            Shape(rectangle(0, 0, width, height), self.palette.panel),
            Shape(rectangle(0, 0, width, 0.7), self.palette.trim),
        ]

    def window(self, width: float, height: float) -> Path:
        if height > width * 0.95:
            return pointed_arch(0, 0, width, height, width * 0.42)
        r, k = 6, 3.3  # corners scooped out, like a bookplate's
        return (
            ("M", (r, 0)),
            ("L", (width - r, 0)),
            ("C", (width - r, k, width - k, r, width, r)),
            ("L", (width, height - r)),
            ("C", (width - k, height - r, width - r, height - k, width - r, height)),
            ("L", (r, height)),
            ("C", (r, height - k, k, height - r, 0, height - r)),
            ("L", (0, r)),
            ("C", (k, r, r, k, r, 0)),
            ("Z", ()),
        )

    def _glass(self, colour: Colour, strength: float) -> Colour:
        return self.palette.panel.mix(colour, strength)

    def _draw_rose(self) -> list[Item]:
        """Of radius 100, about the origin."""
        palette, step = self.palette, 360 / _PETALS
        items: list[Item] = [
            Shape(circle(0, 0, 99), self._glass(palette.trim, 0.3), palette.trim, 2.5)
        ]
        for first, strength in ((0, 0.75), (1, 0.4)):
            petals = joined(moved(_PETAL, 0, 0, 1, step * n) for n in range(first, _PETALS, 2))
            items.append(Shape(petals, self._glass(palette.accent, strength), palette.trim, 1.6))
        turns = [step * n for n in range(_PETALS)]
        eyes = joined(moved(QUATREFOIL, *polar(0, 0, 75, turn), 8, turn) for turn in turns)
        leads = joined(line(*polar(0, 0, 43, turn), *polar(0, 0, 67, turn)) for turn in turns)
        beads = joined(circle(*polar(0, 0, 90, turn + step / 2), 4.6) for turn in turns)
        return [
            *items,
            Shape(leads, None, palette.panel, 1.3),
            Shape(eyes, palette.panel),
            Shape(beads, palette.panel, palette.trim, 1.3),
        ]

    def _lancets(self, lefts: list[float], top: float, width: float, height: float) -> list[Item]:
        palette = self.palette
        arches = joined(
            pointed_arch(x, top, width, height, min(width, height * 0.6)) for x in lefts
        )
        items: list[Item] = [Shape(arches, self._glass(palette.accent, 0.14), palette.trim, 0.7)]
        if height > width * 1.5:
            eye = top + width * 0.8
            bars = joined(line(x + width / 2, eye, x + width / 2, top + height) for x in lefts)
            eyes = joined(moved(QUATREFOIL, x + width / 2, eye, width * 0.26) for x in lefts)
            items += [Shape(bars, None, palette.trim), Shape(eyes, palette.panel, palette.trim)]
        return items

    def vignette(self, width: float, height: float, radius: float) -> list[Item]:
        items: list[Item] = [Shape(rectangle(0, 0, width, height), self.palette.panel)]
        side, below = width / 2 - radius - 9, height / 2 - radius - 6
        if count := int(side // 17) if side > 0 else 0:
            pitch = side / count
            lefts = [7 + n * pitch for n in range(count)]
            lefts += [width - left - (pitch - 3.5) for left in lefts]
            items += self._lancets(lefts, 7, pitch - 3.5, height - 14)
        elif below > 16:
            count = int(width // 19)
            pitch = (width - 8) / count
            lefts = [5.5 + n * pitch for n in range(count)]
            items += self._lancets(lefts, height - below, pitch - 3, below - 4)
        return [*items, Group(width / 2, height / 2, self._rose, radius / 100)]

    def medallion(self, x: float, y: float, radius: float) -> list[Item]:
        return [Shape(circle(x, y, radius), self.palette.accent, self.palette.trim, 1.2)]

    def back(self, width: float, height: float, bleed: float) -> list[Item]:
        trim = self.palette.trim
        corners = [(x, y) for x in (10.5, width - 10.5) for y in (10.5, height - 10.5)]
        return [
            *self._diaper(width, height, bleed),
            Shape(rectangle(10.5, 10.5, width - 21, height - 21), None, self._deep, 5),
            Shape(rectangle(10.5, 10.5, width - 21, height - 21), None, trim, 1),
            Shape(joined(moved(QUATREFOIL, x, y, 4.5) for x, y in corners), trim, self._deep, 0.8),
        ]

    def rosette(self, x: float, y: float, radius: float) -> list[Item]:
        return [
            Shape(circle(x, y, radius + 4), self._deep),
            Group(x, y, self._rose, radius / 100),
            *self.medallion(x, y, radius * 0.44),
            Shape(moved(QUATREFOIL, x, y, radius * 0.28), self.palette.trim),
        ]

    def deck_window(self, width: float, height: float, colour: Colour) -> list[Item]:
        palette, rise = self.palette, min(width * 0.5, height * 0.3)
        return [
            Shape(pointed_arch(0, 0, width, height, rise), palette.panel, palette.trim, 1),
            Shape(pointed_arch(3, 3.6, width - 6, height - 6.6, rise - 3), None, palette.trim, 0.4),
            Shape(moved(QUATREFOIL, width / 2, rise * 0.33, rise * 0.1), palette.trim),
        ]

    def halo(self, x: float, y: float, radius: float) -> list[Item]:
        palette = self.palette
        rays = joined(
            line(
                *polar(x, y, radius * 0.76, 7.5 * n),
                *polar(x, y, radius * (0.88 if n % 2 else 0.98), 7.5 * n),
            )
            for n in range(48)
        )
        return [
            Shape(circle(x, y, radius * 0.7), palette.paper, palette.trim),
            Shape(rays, None, palette.trim, 0.7),
        ]

    def token(self, radius: float, colour: Colour) -> list[Item]:
        return [
            Shape(circle(radius, radius, radius), colour),
            Shape(circle(radius, radius, radius - 3), None, self.palette.trim.lighter(0.3), 0.9),
        ]

    def map_ground(self, size: float) -> list[Item]:
        """Parchment that darkens towards its edges, over a faint compass rose."""
        palette, middle = self.palette, size / 2
        items: list[Item] = []
        for step in range(9):
            inset, shade = step * 1.5, palette.panel.mix(palette.trim, 0.3 * (1 - step / 8) ** 2)
            inner = size - 2 * inset
            items.append(Shape(rectangle(inset, inset, inner, inner, inset), shade))
        faint = palette.panel.mix(palette.trim, 0.26)
        rings = circle(middle, middle, size * 0.2) + circle(middle, middle, size * 0.215)
        items.append(Shape(rings, None, faint, 0.5))
        for turn in (45, 135, 225, 315, 0, 90, 180, 270):
            tip = polar(middle, middle, size * (0.2 if turn % 90 else 0.3), turn)
            for way, fill in ((-45, faint), (45, palette.panel)):
                half = polygon(
                    [(middle, middle), tip, polar(middle, middle, size * 0.05, turn + way)]
                )
                items.append(Shape(half, fill, faint, 0.4))
        return items

    def map_zone(self, outline: Path, size: float, side: int) -> list[Item]:
        panel, colour = self.palette.panel, self.palette.sides[side]
        wash = panel.lighter(0.4).mix(colour, 0.2)
        engraving: list[Item] = [
            Shape(hatching(size, 3, side), None, wash.mix(colour, 0.3), 0.35),
            Shape(outline, None, wash.mix(colour, 0.25), 4),
        ]
        return [patterned(outline, wash, engraving), Shape(outline, None, colour, 0.8)]

    def map_reach(self, x: float, y: float, radius: float) -> list[Item]:
        palette = self.palette
        glow = palette.panel.mix(palette.trim, 0.42)
        return [Shape(circle(x, y, radius), glow, palette.trim.darker(0.25), 0.5)]

    def map_border(self, size: float, step: float) -> list[Item]:
        """A chequered scale, as on an old chart."""
        palette, band = self.palette, 2.4
        marks = [(step * n, min(step, size - step * n)) for n in range(0, ceil(size / step), 2)]
        chequers = joined(
            rectangle(start, edge, length, band)
            + rectangle(edge, size - start - length, band, length)
            for start, length in marks
            for edge in (-band, size)
        )
        outer = rectangle(-band, -band, size + 2 * band, size + 2 * band)
        corners = (-band / 2, size + band / 2)
        bosses = joined(moved(QUATREFOIL, x, y, 3) for x in corners for y in corners)
        middle = rectangle(-band / 2, -band / 2, size + band, size + band)
        return [
            Shape(middle, None, palette.trim.lighter(0.45), band),
            Shape(chequers, palette.ink),
            Shape(outer + rectangle(0, 0, size, size), None, palette.ink, 0.5),
            Shape(bosses, palette.trim, palette.ink, 0.5),
        ]

    def map_label(self, width: float, height: float, colour: Colour) -> list[Item]:
        point, middle = 3.5, height / 2
        top = [(0, middle), (point, 0), (width - point, 0)]
        outline = polygon([*top, *((width - x, height - y) for x, y in top)])
        return [Shape(outline, colour, self.palette.trim.lighter(0.3), 0.6)]

    def map_label_colour(self, colour: Colour) -> Colour:
        return self.palette.text_on(colour)

    def map_pin(self, x: float, y: float, radius: float) -> list[Item]:
        palette = self.palette
        return [
            Shape(moved(LOZENGE, x, y, radius * 1.32), palette.trim, palette.ink, 0.4),
            Shape(circle(x, y, radius), palette.ink),
            Shape(circle(x, y, radius - 0.9), None, palette.trim.lighter(0.3), 0.5),
        ]
