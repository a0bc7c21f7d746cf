"""Families of ornament. A skin draws the decoration; the theme gives it its colours."""

from cardgen.layout.palette import Palette
from cardgen.layout.skins.comic import Comic
from cardgen.layout.skins.gothic import Gothic
from cardgen.layout.skins.outline import Skin


def skin_for(style: str, palette: Palette) -> Skin:
    skin = Skin if palette.low_ink else {"gothic": Gothic, "comic": Comic}[style]
    return skin(palette)
