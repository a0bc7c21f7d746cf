"""A theme made ready for layout: its colours, type styles and ornament."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from typing import Any, TypeVar

from cardgen.colours import Colour
from cardgen.layout.fonts import Typeface
from cardgen.layout.frame import Frame, Item
from cardgen.layout.palette import Palette
from cardgen.layout.skins import skin_for
from cardgen.layout.text.styles import Style
from cardgen.lengths import MM
from cardgen.theme import SMALLEST_TYPE, Theme

# Shares of the theme's type sizes, tried in turn until everything fits.
DENSITIES = (1.0, 0.94, 0.88, 0.8)
PAGE_DENSITIES = (1.12, 1.06, *DENSITIES)
ROOMY_DENSITIES = (1.36, 1.22, 1.1)  # for a card with room to spare, where dice grow too
_MOST_STEP_DOWN = 1.5  # points
_SAFE_MARGIN = 10.0  # an eighth of an inch, and a little for letters that lean out
_SMALLEST_BOX = 4.2 * MM  # that takes a pen

Made = TypeVar("Made")


class Look:
    def __init__(
        self,
        theme: Theme,
        colour: Colour | None = None,
        low_ink: bool = False,
        seen: dict[str, bool] | None = None,
        smallest_type: float = 0,
        sides: tuple[Colour, Colour] | None = None,
    ) -> None:
        self.theme = theme
        # For larger small print, everything is laid out in less room and then enlarged by this.
        self.magnification = max(theme.sizes["smallest"], smallest_type) / SMALLEST_TYPE
        self.safe_margin = _SAFE_MARGIN / self.magnification
        self.smallest_box = _SMALLEST_BOX / self.magnification
        self.palette = Palette(theme, colour, low_ink, sides)
        self.skin = skin_for(theme.style, self.palette)
        self.unusual_characters: dict[str, bool] = {} if seen is None else seen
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
        self._usual = self
        self.densities = list(map(self._at_density, DENSITIES))
        self.page_densities = list(map(self._at_density, PAGE_DENSITIES))
        roomy = () if theme.has_own_sizes else ROOMY_DENSITIES
        self.roomy_densities = list(map(self._at_density, roomy))

    def in_colour(self, colour: Colour | None) -> "Look":
        """The same look with another accent, such as a faction's."""
        if colour is None or colour == self.palette.accent:
            return self
        low_ink, seen = self.palette.low_ink, self.unusual_characters
        return self.once(("look", colour), lambda: Look(self.theme, colour, low_ink, seen))

    def for_page(self, smallest_type: float, sides: tuple[Colour, Colour] | None) -> "Look":
        """The same look with a page's own smallest type, and its own colours for the two sides."""
        if not (smallest_type or sides):
            return self
        palette, seen = self.palette, self.unusual_characters
        return Look(self.theme, palette.accent, palette.low_ink, seen, smallest_type, sides)

    @property
    def unenlarged(self) -> "Look":
        """For what must keep its size on a roomy card."""
        return self._usual if self.growth > 1 else self

    def _at_density(self, density: float) -> "Look":
        look = copy(self)
        look._set_styles(density)
        return look

    def _set_styles(self, density: float) -> None:
        palette, times = self.palette, self.theme.sizes["smallest"] / SMALLEST_TYPE
        sizes = {name: max(size / times, SMALLEST_TYPE) for name, size in self.theme.sizes.items()}

        def style(face: str, size: str, colour: Colour, extra: float = 0) -> Style:
            least = max(
                sizes[size] - _MOST_STEP_DOWN / times, min(SMALLEST_TYPE + extra, sizes[size])
            )
            return Style(self._faces[face], round(max(sizes[size] * density, least), 2), colour)

        self.density, self.is_tightest = density, density == DENSITIES[-1]
        self.growth = density if density in ROOMY_DENSITIES else 1.0
        # On a crowded card, white space shrinks faster than type does.
        self.space = density ** (4 if density < 1 else 1)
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
