"""What makes the pieces of a printable thing, each with its code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, TypeVar

from cardgen.colours import Colour
from cardgen.diagnostics import Place
from cardgen.editions.records import Entry
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.pieces.content import Piece
from cardgen.printable import Printable

Some = TypeVar("Some", bound=Printable)
# It gives the entry of the card that the player holds, if that says the same under another code.
InHand = Callable[[Entry], Entry]


class KitPiece(NamedTuple):
    """`colour` stands in for the kit's accent, and `place` is where the piece was written.

    A piece with no `entry` is not recorded, and so is printed every time.
    """

    part: str
    piece: Piece
    colour: Colour | None = None
    place: Place | None = None
    entry: Entry | None = None


class Pieces(Protocol):
    def of(self, part: str, models: Sequence[str] = ()) -> Iterable[KitPiece]:
        """One part, with its own codes and colours, ready to stand in any kit."""


def as_new(entry: Entry) -> Entry:
    return entry


def in_usual_words(thing: Some) -> Some:
    """Codes come from the pieces as the usual theme words them, whatever theme is in use."""
    own, usual = thing.theme, built_in_theme(THEMES[0])
    is_usual = all(getattr(own, n) == getattr(usual, n) for n in ("labels", "cards", "reference"))
    return thing if is_usual else replace(thing, theme=usual)
