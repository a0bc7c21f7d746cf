"""The colours of one kit, worked out so that text can be read whatever the crew's colour."""

from cardgen.colours import BLACK, WHITE, Colour
from cardgen.theme import Theme

_COMFORTABLE = 7.0


class Palette:
    def __init__(
        self,
        theme: Theme,
        crew_colour: Colour | None,
        low_ink: bool,
        sides: tuple[Colour, Colour] | None = None,
    ) -> None:
        self._colours, self.low_ink = theme.colours, low_ink
        self._named: dict[str, Colour] = {}
        self.paper = WHITE if low_ink else theme.colours["paper"]
        self.ink = theme.colours["ink"].legible_on(self.paper, 10)
        self.panel = WHITE if low_ink else theme.colours["panel"]
        if self.ink.contrast(self.panel) < _COMFORTABLE:
            self.panel = self.paper.mix(self.ink, 0.08)
        self.accent = crew_colour or theme.colours["accent"]
        self.trim = theme.colours["trim"]
        self.muted = self.legible(theme.colours["muted"])
        self.accent_text = self.legible(self.accent)
        # Unless a page has its own, they are ones that no crew's colour can make alike.
        self.side_fills = sides or (theme.colours["body"], theme.colours["mind"])
        self.hairline = self.paper.mix(self.ink, 0.25)
        self.on_accent = self.accent_text if low_ink else self.text_on(self.accent)
        # A pattern is shaded away from the text's colour, so it never makes text harder to read.
        self.pattern = (
            self.accent.darker(0.2) if self.on_accent == WHITE else self.accent.lighter(0.3)
        )

    def legible(self, colour: Colour) -> Colour:
        return colour.legible_on(self.paper, 5).legible_on(self.panel, 5)

    def named(self, name: str) -> Colour:
        """A theme colour, made fit for text and lines."""
        if name not in self._named:
            self._named[name] = self.legible(self._colours[name])
        return self._named[name]

    @property
    def sides(self) -> tuple[Colour, Colour]:
        """The first side's colour and the second's, made fit for text and lines."""
        first, second = self.side_fills
        return self.legible(first), self.legible(second)

    def die(self, skill: int) -> Colour:
        return self.named(f"d{skill}") if self.low_ink else self._colours[f"d{skill}"]

    def tint(self, colour: Colour, strength: float) -> Colour:
        return self.paper if self.low_ink else self.paper.mix(colour, strength)

    @staticmethod
    def text_on(background: Colour) -> Colour:
        return WHITE if background.contrast(WHITE) >= 4.5 else BLACK
