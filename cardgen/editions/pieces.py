"""What makes the pieces of a printable thing, each with its code."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from cardgen.colours import Colour
from cardgen.diagnostics import Place
from cardgen.editions.records import Edition, Selection
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.pieces.content import Piece
from cardgen.printable import Printable

Some = TypeVar("Some", bound=Printable)


class KitPiece(NamedTuple):
    """`colour` stands in for the kit's accent, and `place` is where the piece was written."""

    part: str
    piece: Piece
    colour: Colour | None = None
    place: Place | None = None
    is_striped: bool = False


class Pieces(ABC):
    @abstractmethod
    def of(self, part: str, models: Sequence[str] = ()) -> Iterable[KitPiece]:
        """One part, with its own codes and colours, ready to stand in any kit."""

    @abstractmethod
    def edition(self, selection: Selection) -> Edition: ...


def in_usual_words(thing: Some) -> Some:
    """Codes come from the pieces as the usual theme words them, whatever theme is in use."""
    own, usual = thing.theme, built_in_theme(THEMES[0])
    is_usual = (own.labels, own.cards, own.reference) == (
        usual.labels,
        usual.cards,
        usual.reference,
    )
    return thing if is_usual else replace(thing, theme=usual)
