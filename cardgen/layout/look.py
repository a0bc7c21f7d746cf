"""A theme made ready for layout: its colours, type styles and ornament."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from typing import Any, TypeVar

from cardgen.colours import Colour
from cardgen.layout.frame import Frame, Item
from cardgen.layout.palette import Palette
from cardgen.layout.skins import skin_for
from cardgen.layout.text.fonts import Typeface
from cardgen.layout.text.styles import Style
from cardgen.theme import SMALLEST_TYPE, Theme

# Shares of the theme's type sizes, tried in turn until everything fits. 0 is the smallest type.
DENSITIES = (1.0, 0.94, 0.88, 0.0)
PAGE_DENSITIES = (1.12, 1.06, *DENSITIES)

Made = TypeVar("Made")


class Look:
    def __init__(self, theme: Theme, colour: Colour | None = None, low_ink: bool = False) -> None:
        self.theme = theme
        self.palette = Palette(theme, colour, low_ink)
        self.skin = skin_for(theme.style, self.palette)
        self.unusual_characters: dict[str, bool] = {}
        fonts = theme.fonts
        self._faces = {
            role: Typeface(
                [file, fonts["bold" if role in ("title", "heading") else "text"], *theme.fallbacks],
                self.unusual_characters,
            )
            for role, file in fonts.items()
        }
        self._made: dict[Hashable, Any] = {}
        self._set_styles(1.0)
        self.densities = list(map(self._at_density, DENSITIES))
        self.page_densities = list(map(self._at_density, PAGE_DENSITIES))

    def _at_density(self, density: float) -> "Look":
        look = copy(self)
        look._set_styles(density)
        return look

    def _set_styles(self, density: float) -> None:
        palette, sizes = self.palette, self.theme.sizes

        def style(face: str, size: str, colour: Colour, extra: float = 0) -> Style:
            points = max(sizes[size] * density, min(SMALLEST_TYPE + extra, sizes[size]))
            return Style(self._faces[face], round(points, 1), colour)

        self.density = density
        # On a crowded card, white space shrinks faster than type does.
        self.space = max(density, 0.8) ** (4 if density < 1 else 1)
        self.title = Style(self._faces["title"], sizes["title"], palette.on_accent)
        self.heading = style("heading", "heading", palette.accent_text, 1.5)
        self.action = style("bold", "action", palette.ink, 1)
        self.text = style("text", "text", palette.ink)
        self.bold = style("bold", "text", palette.ink)
        self.flavour = style("italic", "text", palette.muted)
        self.small = style("text", "small", palette.muted)
        self.detail = style("italic", "small", palette.muted)
        self.label = Style(
            self._faces["bold"], max(self.small.size - 0.5, SMALLEST_TYPE), palette.muted
        )

    def backdrop(
        self, key: Hashable, width: float, height: float, draw: Callable[[], Sequence[Item]]
    ) -> Frame:
        """Ornament that is drawn, and stored in the PDF, once for each key and size."""
        return self.once((key, width, height), lambda: Frame(width, height, draw(), shared=True))

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What `make` returns, made once for each key in a kit."""
        made: Made | None = self._made.get(key)
        if made is None:
            made = self._made[key] = make()
        return made
