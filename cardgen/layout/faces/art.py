"""The picture window: a portrait, or else a medallion with the emblem or an initial."""

from cardgen.layout.frame import Frame, Group, Image, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import circle
from cardgen.lengths import MM
from cardgen.pictures import Picture
from cardgen.pieces.content import Art

LEAST_ART = 34.0
LEAST_PORTRAIT = 15.5 * MM  # as printed, so that 15 mm of it shows inside its frame
UPRIGHT = 0.75  # This shape holds a whole figure, from a square photograph or an upright one.
_WIDEST = 0.8  # Any wider, and the figure loses its head or its base.


def portrait_window(picture: Picture, look: Look, width: float, height: float) -> Frame:
    outline = look.skin.window(width, height)
    edge = Shape(outline, None, *look.skin.frame_line)
    return Frame(width, height, [Image(0, 0, width, height, picture, outline), edge])


def art_window(art: Art, look: Look, width: float, height: float) -> Frame:
    """A portrait stays upright, in the middle of a space that is too wide for it."""
    if art.portrait:
        across = width if width <= height * _WIDEST else height * UPRIGHT
        window = portrait_window(art.portrait, look, across, height)
        return Frame(width, height, [Group((width - across) / 2, 0, window)])
    skin, radius = look.skin, min(width, height) / 2 - 4
    outline = skin.window(width, height)
    backdrop = look.backdrop(
        "vignette", width, height, lambda: skin.vignette(width, height, radius)
    )
    centre = _medallion(art, look, width / 2, height / 2, radius)
    edge = Shape(outline, None, *skin.frame_line)
    return Frame(width, height, [Group(0, 0, backdrop, clip=outline), *centre, edge])


def _medallion(art: Art, look: Look, x: float, y: float, radius: float) -> list[Item]:
    is_small = radius < 24
    if art.emblem:
        radius *= 1 if is_small else 0.68
        ring = circle(x, y, radius)
        picture = Image(
            x - radius, y - radius, 2 * radius, 2 * radius, art.emblem, ring, is_emblem=True
        )
        return [Shape(ring, look.palette.panel), picture, Shape(ring, None, *look.skin.frame_line)]
    radius *= 1 if is_small else 0.44
    style = look.title.but(max(radius * 1.3, 8), look.skin.medallion_colour)
    initial = style.shrunk_to(art.initial, radius * 1.45, 8).centred_on(art.initial, x, y)
    return [*look.skin.medallion(x, y, radius), *initial]
