"""Fonts, measuring, and falling back from one font to the next for each character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from io import BytesIO
from itertools import groupby
from struct import unpack_from
from threading import Lock
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from reportlab.pdfbase.ttfonts import TTFont

from cardgen.diagnostics import quoted, refusal
from cardgen.layout.right_to_left import joined
from cardgen.theme import FontFile

STAND_IN = "�"

_UNEMBEDDABLE = {
    b"OTTO": "it is OpenType with PostScript outlines",
    b"wOFF": "it is a web font",
    b"wOF2": "it is a web font",
}


class Overhang(NamedTuple):
    """How far ink reaches before the start, past the end, and above and below the baseline."""

    left: float
    right: float
    above: float
    below: float


class Font:
    def __init__(self, file: FontFile) -> None:
        self.truetype = TTFont(file.digest, BytesIO(file.data), asciiReadable=False)
        face: Any = self.truetype.face
        self._widths = {
            chr(code): face.charWidths.get(code, face.defaultWidth) / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph
        }
        if not file.is_bundled:
            # A PDF tells fonts apart by this name, and a user's font may share it with another.
            face.name = b"F" + file.digest[:8].encode() + b"-" + re.sub(rb"\W", b"", face.name)
            face.makeSubset([code for code in range(32, 127) if code in face.charToGlyph])
        self._widths.setdefault(" ", 0.25)
        self._widths["\xa0"] = self._widths[" "]
        self._has_ascii = all(chr(code) in self._widths for code in range(32, 127))
        self._outlines, self._overhangs = face.get_table("glyf"), dict[str, Overhang]()

    def overhang(self, character: str) -> Overhang:
        """At a size of one point, from the box that the font records for each outline."""
        if (known := self._overhangs.get(character)) is None:
            face, box = self.truetype.face, [0.0] * 4
            glyph = face.charToGlyph.get(ord(character), 0)
            if glyph and (start := face.glyphPos[glyph]) < face.glyphPos[glyph + 1]:
                box = [n / face.unitsPerEm for n in unpack_from(">4h", self._outlines, start + 2)]
            left, bottom, right, top = box
            known = Overhang(-left, right - self.width(character), top, -bottom)
            self._overhangs[character] = known
        return known

    def has(self, character: str) -> bool:
        return character in self._widths

    def has_all(self, text: str) -> bool:
        is_plain = self._has_ascii and text.isascii() and text.isprintable()
        return is_plain or self._widths.keys() >= set(text)

    def width(self, text: str) -> float:
        """At a size of one point. Raises `KeyError` for a character that the font lacks."""
        return float(sum(map(self._widths.__getitem__, text)))


_LOADING = Lock()
_IN_USE: WeakValueDictionary[FontFile, Font] = WeakValueDictionary()


@lru_cache(maxsize=32)
def load_font(file: FontFile) -> Font:
    """Always the same object for one file, since two copies of a font clash inside a PDF."""
    with _LOADING:
        font = _IN_USE[file] = _IN_USE.get(file) or _read_font(file)
        return font


def _read_font(file: FontFile) -> Font:
    try:
        return Font(file)
    except Exception as error:  # reportlab raises many kinds of error on a damaged font
        is_locked = "does not allow" in str(error)
        cause = "its licence forbids embedding" if is_locked else "it is not a sound TrueType font"
        message = f"cannot use {quoted(file.name)}: {_UNEMBEDDABLE.get(file.data[:4], cause)}"
        raise refusal(file.place, "bad-font", message, "Use a static .ttf file.") from None


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


class Typeface:
    """A font and its fallbacks, each loaded only if it is needed."""

    def __init__(self, files: Sequence[FontFile], unusual: dict[str, bool]) -> None:
        """`unusual` gathers the characters beyond ASCII, and whether any font has each."""
        self._files, self._unusual = files, unusual
        # The same words are measured again and again.
        self.width, self.runs = cache(self._width), cache(self._runs)

    @cached_property
    def primary(self) -> Font:
        return load_font(self._files[0])

    def _width(self, text: str) -> float:
        if text.isascii() and self.primary.has_all(text):
            return self.primary.width(text)
        return sum(font.width(run) for font, run in self.runs(joined(text)))

    def overhangs(self, text: str) -> list[Overhang]:
        """One for each different character."""
        return [font.overhang(each) for font, run in self.runs(text) for each in set(run)]

    def _runs(self, text: str) -> list[tuple[Font, str]]:
        if text.isascii() and self.primary.has_all(text):
            return [(self.primary, text)]
        runs = groupby(self._glyphs(text), key=lambda glyph: glyph[0])
        return [(font, "".join(each for _, each in run)) for font, run in runs]

    def _glyphs(self, text: str) -> Iterator[tuple[Font, str]]:
        for character in text:
            if _is_invisible(character):
                continue
            font = self._font_with(character)
            if not character.isascii():
                self._unusual[character] = font is not None
            yield (
                (font, character) if font else (self._font_with(STAND_IN) or self.primary, STAND_IN)
            )

    def _font_with(self, character: str) -> Font | None:
        return next((font for font in map(load_font, self._files) if font.has(character)), None)
