"""The theme as CSS: its colours, its dice, and the crews' pictures."""

from collections.abc import Iterator, Mapping

from cardgen.colours import BLACK, Colour
from cardgen.layout.blocks.dice import OUTLINES, die
from cardgen.layout.blocks.marks import mark_colour
from cardgen.layout.frame import Frame, Image, Shape
from cardgen.layout.look import Look
from cardgen.layout.palette import Palette
from cardgen.layout.paths import moved
from cardgen.layout.symbols import SKULL, SKULL_HOLES
from cardgen.phone.lineup import Lineup
from cardgen.phone.svg import data_url, svg_url
from cardgen.pictures import Picture
from cardgen.render.picture_cache import PictureCache

_DIE_MARGIN = 1.5  # The corners of some dice reach outside their square.
_PICTURE_SIDE = 54  # points, which make 225 pixels
_USUAL_TEXT = 9.5  # points
_MOST_ENLARGED = 1.2


def theme_css(lineup: Lineup, look: Look) -> Iterator[str]:
    palette, theme = look.palette, lineup.theme
    backdrop = palette.ink.mix(BLACK, 0.1) if palette.ink.luminance < 0.2 else BLACK
    colours = {
        "paper": palette.paper,
        "panel": palette.panel,
        "ink": palette.ink,
        "muted": palette.muted,
        "hairline": palette.hairline,
        "trim": palette.trim,
        "on-trim": palette.text_on(palette.trim),
        "body": palette.named("body"),
        "mind": palette.named("mind"),
        "advance": mark_colour("advance", look),
        "red-suit": palette.named("red_suit"),
        "backdrop": backdrop,
        "on-backdrop": palette.panel.legible_on(backdrop, 10),
    }
    size = min(max(theme.sizes["text"] / _USUAL_TEXT, 1), _MOST_ENLARGED)
    yield f":root{{{_variables(colours | _accents(palette))};font-size:{size:.0%}}}"
    for number, side in enumerate(lineup.sides):
        yield f".side-{number}{{{_variables(_accents(Palette(theme, side.colour, False)))}}}"
    for skill in OUTLINES:
        solid, idle = (svg_url(die(skill, "", look, each), _DIE_MARGIN) for each in (True, False))
        ink, colour = palette.text_on(palette.die(skill)), palette.named(f"d{skill}")
        colours = {"on-die": ink, "die-colour": colour}
        yield f".d{skill}{{--die:{solid};--idle-die:{idle};{_variables(colours)}}}"
    for track in ("body", "mind"):
        parts = (SKULL, palette.named(track)), (SKULL_HOLES, palette.paper)
        skull = Frame(20, 20, [Shape(moved(path, 10, 10, 10), fill) for path, fill in parts])
        yield f".{track}{{--skull:{svg_url(skull)}}}"
    yield from _pictures(lineup, palette.panel)


def _accents(palette: Palette) -> dict[str, Colour]:
    return {
        "accent": palette.accent,
        "on-accent": palette.on_accent,
        "accent-text": palette.accent_text,
        "pattern": palette.pattern,
    }


def _variables(colours: Mapping[str, Colour]) -> str:
    return ";".join(f"--{name}:{colour.hex}" for name, colour in colours.items())


def picture_class(picture: Picture) -> str:
    """Copies of a model share one picture. A group photo is cropped anew for each focus."""
    across, down = picture.focus
    return f"picture-{picture.digest[:12]}-{across * 100:.0f}-{down * 100:.0f}"


def _pictures(lineup: Lineup, backdrop: Colour) -> Iterator[str]:
    crews = [side.crew for side in lineup.sides]
    shown = [(crew.emblem, True) for crew in crews]
    shown += [(crews[each.side].portraits.get(each.model.id), False) for each in lineup.fighters]
    images = {
        picture_class(picture): Image(0, 0, _PICTURE_SIDE, _PICTURE_SIDE, picture, (), is_emblem)
        for picture, is_emblem in shown
        if picture
    }
    for name, image in images.items():
        cache = PictureCache([Frame(image.width, image.height, [image])], backdrop)
        _, jpeg, (_, _, width, _) = cache.place(image)
        picture = data_url("image/jpeg", jpeg)
        yield f".{name}{{background-image:{picture};background-size:{width / image.width:.0%}}}"
