"""The stripes that mark one side's cards in a game."""

from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import joined, polygon, rectangle
from cardgen.layout.skins.outline import FOOT_BAND

_PITCH = 16


def striped(face: Frame, look: Look, bleed: float) -> Frame:
    """Along the foot, and in low ink along the top too, since there is no banner to tell by."""
    width, height, palette = face.width, face.height, look.palette
    depth = FOOT_BAND + bleed

    def band(top: float) -> Item:
        foot, half = top + depth, _PITCH / 2
        bars = joined(
            polygon([(x, foot), (x + depth, top), (x + depth + half, top), (x + half, foot)])
            for x in range(-round(depth + bleed + _PITCH), round(width + bleed), _PITCH)
        )
        outline = rectangle(-bleed, top, width + 2 * bleed, depth)
        shapes = [Shape(outline, palette.paper), Shape(bars, palette.accent_text)]
        return Group(0, 0, Frame(0, 0, shapes), clip=outline)

    tops = [height - FOOT_BAND, *([-bleed] if palette.low_ink else [])]
    stripes = look.backdrop(("stripes", bleed), width, height, lambda: list(map(band, tops)))
    return Frame(width, height, [Group(0, 0, face), Group(0, 0, stripes)])
