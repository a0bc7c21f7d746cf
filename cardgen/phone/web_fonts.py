"""The theme's fonts, cut down to the characters that a page can show."""

import logging
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from cardgen.layout.fonts import load_font
from cardgen.phone.svg import data_url
from cardgen.theme import FontFile, Theme

# Every page gets these, so that most crews in a folder can share one cutting.
_USUAL = frozenset([*map(chr, range(32, 127)), *map(chr, range(160, 256)), *"–—‘’“”†•…′″‹›−"])
# The page's own names for them, so that no name from a user's font reaches the style sheet.
_FACES = {
    "title": "font-family:card-title;font-weight:100 900",
    "heading": "font-family:card-heading;font-weight:100 900",
    "text": "font-family:card-text",
    "bold": "font-family:card-text;font-weight:700",
    "italic": "font-family:card-text;font-style:italic",
}
# Print uses no kerning or ligatures either, and they take most of the time.
_UNUSED_TABLES = ["GSUB", "GPOS", "GDEF"]


def font_faces(theme: Theme, text: str) -> Iterator[str]:
    """CSS rules. What the theme's fonts lack is left to the phone's."""
    wanted = _USUAL.union(text)
    for role, face in _FACES.items():
        file = theme.fonts[role]
        characters = frozenset(filter(load_font(file).has, wanted))
        if woff := _subset(file, characters):
            yield f"@font-face{{{face};src:{data_url('font/woff', woff)}}}"


@lru_cache(maxsize=32)
def _subset(file: FontFile, characters: frozenset[str]) -> bytes | None:
    from fontTools import subset

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on each odd table.
    options = subset.Options(hinting=False, notdef_outline=True)
    options.name_IDs = [*options.name_IDs, 13, 14]  # its licence
    subsetter, woff = subset.Subsetter(options), BytesIO()
    subsetter.populate(unicodes=map(ord, characters))
    try:
        font = subset.load_font(BytesIO(file.data), options, dontLoadGlyphNames=True)
        for table in filter(font.has_key, _UNUSED_TABLES):
            del font[table]  # The subsetter would read these before it dropped them.
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(woff)
    except Exception:  # A damaged font that still prints can raise anything. The phone's will do.
        return None
    return woff.getvalue()
