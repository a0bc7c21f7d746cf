"""The picture window: a portrait, or else a medallion with the emblem or an initial."""

from cardgen.layout.frame import Frame, Group, Image, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import circle
from cardgen.pieces.content import Art

LEAST_ART = 34.0
LEAST_PORTRAIT = 48.0


def art_window(art: Art, look: Look, width: float, height: float) -> Frame:
    skin = look.skin
    outline = skin.window(width, height)
    items: list[Item]
    if art.portrait and height >= LEAST_PORTRAIT:
        items = [Image(0, 0, width, height, art.portrait, outline)]
    else:
        radius = min(width, height) / 2 - 4
        backdrop = look.backdrop(
            "vignette", width, height, lambda: skin.vignette(width, height, radius)
        )
        centre = _medallion(art, look, width / 2, height / 2, radius)
        items = [Group(0, 0, backdrop, clip=outline), *centre]
    return Frame(width, height, [*items, Shape(outline, None, *skin.frame_line)])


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
