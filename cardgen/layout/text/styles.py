"""Setting type: wrapping, fitting and placing lines."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.colours import Colour
from cardgen.layout.fonts import Typeface
from cardgen.layout.frame import Item, Text
from cardgen.layout.right_to_left import has_right_to_left, in_drawing_order
from cardgen.layout.text.breaking import words_of

Align = Literal["left", "centre", "right"]

ELLIPSIS = "…"
CAP_HEIGHT = 0.69
_SHORT = 48  # characters that are worth trying on one line first
_LEADING = 1.18
_BASELINE = 0.9
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Style(NamedTuple):
    face: Typeface
    size: float
    colour: Colour

    @property
    def leading(self) -> float:
        return self.size * _LEADING

    @property
    def baseline(self) -> float:
        """How far it is below the top of a line."""
        return self.size * _BASELINE

    def width(self, text: str) -> float:
        return self.face.width(text) * self.size

    def but(self, size: float | None = None, colour: Colour | None = None) -> "Style":
        return Style(self.face, size or self.size, colour or self.colour)

    def on_baseline(self, text: str, x: float, y: float, align: Align = "left") -> list[Item]:
        if align != "left":
            x -= self.width(text) * _SHIFT[align]
        if has_right_to_left(text):
            text = "".join(piece for _, piece in in_drawing_order([text]))
        return self.as_given(text, x, y)

    def as_given(self, text: str, x: float, y: float) -> list[Item]:
        """Its letters from left to right, whatever their script."""
        items: list[Item] = []
        # Once lines are broken, a plain space lets a search of the PDF find the words.
        runs = self.face.runs(text.replace("\xa0", " ")) if text else []
        for font, run in runs:
            items.append(Text(x, y, run, font, self.size, self.colour))
            if len(runs) > 1:
                x += font.width(run) * self.size
        return items

    def line(self, text: str, x: float, top: float, align: Align = "left") -> list[Item]:
        return self.on_baseline(text, x, top + self.size * _BASELINE, align)

    def lines(
        self, lines: Iterable[str], x: float, top: float, align: Align = "left"
    ) -> list[Item]:
        return [
            item
            for index, text in enumerate(lines)
            for item in self.line(text, x, top + index * self.leading, align)
        ]

    def centred_on(self, text: str, x: float, y: float, align: Align = "centre") -> list[Item]:
        """With its capitals and digits centred on y."""
        return self.on_baseline(text, x, y + self.size * CAP_HEIGHT / 2, align)

    def wrap(self, text: str, width: float) -> list[str]:
        measure, limit = self.face.width, width / self.size + 1e-9
        if 0 < len(text) < _SHORT and "\n" not in text and measure(text) <= limit:
            return [text.rstrip(" ")]
        lines: list[str] = []
        for part in text.split("\n") if text else ():
            line, used = "", 0.0
            for word in words_of(part):
                needed = measure(word)
                if used + needed > limit and used + (inked := measure(word.rstrip(" "))) > limit:
                    if line:
                        lines.append(line.rstrip(" "))
                    line, used = "", 0.0
                    if inked > limit:
                        *full, word = self._broken(word, limit)
                        lines += full
                        needed = measure(word)
                line += word
                used += needed
            lines.append(line.rstrip(" "))
        return lines

    def _broken(self, word: str, limit: float) -> list[str]:
        """A word wider than the line, in pieces, broken after a hyphen or space if it has one."""
        pieces, start, used = [], 0, 0.0
        for index, character in enumerate(word.rstrip(" ")):
            needed = self.face.width(character)
            if used + needed > limit and index > start:
                end = max(word.rfind(each, start + 1, index) for each in "-\xa0 ") + 1 or index
                pieces.append(word[start:end])
                start, used = end, self.face.width(word[end:index])
            used += needed
        return [*pieces, word[start:]]

    def ink_above(self, text: str) -> float:
        """How far its tallest letter or accent rises above the baseline."""
        return self.size * max([0, *[each.above for each in self.face.overhangs(text)]])

    def ink_before(self, text: str) -> float:
        """How far its first letter leans out to the left."""
        return self.size * max([0, *[each.left for each in self.face.overhangs(text[:1])]])

    def abridge(self, text: str, width: float, most_lines: int = 1) -> list[str]:
        """Cuts long text short with an ellipsis. Use it only for text printed whole elsewhere."""
        lines = self.wrap(text[: most_lines * 400], width)
        if len(lines) <= most_lines:
            return lines
        last = lines[most_lines - 1]
        while last and self.width(last + ELLIPSIS) > width:
            last = last[:-1]
        return [*lines[: most_lines - 1], last.rstrip(" ,·\xa0") + ELLIPSIS]

    def one_line(self, text: str, width: float) -> str:
        return "".join(self.abridge(text, width))

    def shrunk_to(self, text: str, width: float, smallest: float) -> "Style":
        natural = self.width(text)
        return self if natural <= width else self.but(max(self.size * width / natural, smallest))
