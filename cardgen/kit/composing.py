"""Laying out the pieces of any kit, and warning of unprintable characters."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby, zip_longest
from typing import TypeVar

from cardgen.colours import Colour
from cardgen.diagnostics import (
    BadValue,
    Diagnostic,
    Place,
    quoted,
    refusal,
)
from cardgen.editions.pieces import KitPiece
from cardgen.layout.faces.backs import deck_back, model_back
from cardgen.layout.faces.cards import card_faces
from cardgen.layout.faces.deck import deck_face
from cardgen.layout.faces.map_cards import MapCardLayout
from cardgen.layout.faces.pages import document_pages
from cardgen.layout.frame import Frame, Page, enlarged
from cardgen.layout.look import Look
from cardgen.layout.paper.impose import Leaf, impose, pad_for_duplex
from cardgen.options import CARD_SIZES, Setup, Size
from cardgen.parts import PARTS
from cardgen.pieces.content import Card, DeckCard, Document
from cardgen.render.pdf import Section
from cardgen.render.picture_cache import PictureCache
from cardgen.theme import Theme

MOST_CARDS = 50_000
_LARGE_TYPE = 1.25
_LEAST_ROOM = Size(115, 165)  # that a card can be laid out in
_MOST_CHARACTERS_NAMED = 20

Result = TypeVar("Result")


class Composer:
    """A paper or card that will not do is reported at `place`, and a character in `sources`."""

    def __init__(
        self,
        theme: Theme,
        setup: Setup,
        place: Place,
        sources: Sequence[Place] = (),
        colour: Colour | None = None,
    ) -> None:
        self.setup, self.place, self._sources = setup, place, sources
        self.look = Look(theme, colour, setup.low_ink)

    def section_of(self, label: str, pieces: Sequence[KitPiece]) -> Section:
        """Each document starts a sheet. The cards share theirs, where the first of them stands."""
        pages: list[Page] = []
        leaves = self.leaves_of(pieces, self.setup.layout != "sheet")
        for each in pieces:
            if isinstance(each.piece, Document):
                pages += pad_for_duplex(self.pages(each.piece, each.colour), self.setup)
            elif leaves:
                pages += self._on_paper(partial(impose, leaves, self.setup, self.look))
                leaves = []
        return Section(self.look.theme.say(label), pages)

    def pages(self, document: Document, colour: Colour | None = None) -> list[Page]:
        look, setup = self.look.in_colour(colour), self.setup
        return self._on_paper(partial(document_pages, document, look, setup.paper, setup.margin))

    def _on_paper(self, lay_out: Callable[[], Result]) -> Result:
        try:
            return lay_out()
        except BadValue as bad:
            raise refusal(self.place, bad.code, bad.message, bad.hint) from None

    def _scale(self, true_size: Size, usual: Size) -> float:
        """A card larger than usual is laid out smaller and enlarged, so that its type grows too."""
        scale = min(true_size.width / usual.width, true_size.height / usual.height)
        least = _LARGE_TYPE if true_size == CARD_SIZES["large"] else 1
        scale = max(scale, least, self.look.magnification)
        if any(side / scale < room for side, room in zip(true_size, _LEAST_ROOM, strict=True)):
            message = f"a card of {true_size} is too small for this theme's smallest type"
            raise refusal(self.place, "bad-size", message, "Use a larger card.")
        return scale

    def leaves_of(self, pieces: Iterable[KitPiece], with_backs: bool) -> list[Leaf]:
        """Without `with_backs`, only a card whose rules run on to its back has one."""
        cards = (each for each in pieces if not isinstance(each.piece, Document))
        return [
            leaf
            for part, run in groupby(cards, lambda each: each.part)
            for leaf in self._leaves_of_part(part, run, with_backs)
        ]

    def _leaves_of_part(self, part: str, cards: Iterable[KitPiece], with_backs: bool) -> list[Leaf]:
        usual = CARD_SIZES[PARTS[part].card_size]
        true_size = self.setup.card_size or usual
        scale = self._scale(true_size, usual)
        size = Size(true_size.width / scale, true_size.height / scale)
        bleed = self.setup.bleed / scale

        @cache
        def shared_back(look: Look) -> Frame | None:
            return enlarged(deck_back(look, size, bleed), scale) if with_backs else None

        leaves: list[Leaf] = []
        for _, card, colour, place, _ in cards:
            look = self.look.in_colour(colour)
            if isinstance(card, DeckCard):
                front = enlarged(deck_face(card, look, size, bleed), scale)
                leaves.append(Leaf(card, front, shared_back(look)))
            elif isinstance(card, Card):
                if card.back.blocks:
                    faces = MapCardLayout(card, look, size, bleed, with_backs).faces()
                else:
                    faces = card_faces(card, look, size, bleed, with_backs)
                with_rules = len(faces)
                if with_rules > 1 and PARTS[part].kind == "deck":
                    message = f"{quoted(card.title)} does not fit on one side of its card"
                    hint = "Its back must look like the others. Shorten it, or use a larger card."
                    raise refusal(place or self.place, "bad-size", message, hint)
                if with_backs and with_rules % 2:
                    faces.append(model_back(card.back, look, size, bleed))
                faces = [enlarged(face, scale) for face in faces]
                for number, (front, back) in enumerate(zip_longest(faces[::2], faces[1::2]), 1):
                    leaves.append(Leaf(card, front, back, 2 * number <= with_rules))
            if len(leaves) > MOST_CARDS:
                message = f"the crew comes to over {MOST_CARDS:,} cards of one kind"
                raise refusal(place or self.place, "too-large", message, "Split the crew.")
        return leaves

    def picture_cache(self, frames: Iterable[Frame]) -> PictureCache:
        return PictureCache(frames, self.look.palette.panel, self.look.palette.low_ink)

    def character_warnings(self) -> Iterator[Diagnostic]:
        """Covers the parts that have been laid out so far."""
        seen = self.look.unusual_characters
        missing = [character for character, is_drawn in seen.items() if not is_drawn]
        for index, character in enumerate(missing[:_MOST_CHARACTERS_NAMED], 1):
            name = unicodedata.name(character, "unnamed")
            message = f"no font has '{character}' (U+{ord(character):04X} {name})"
            if index == _MOST_CHARACTERS_NAMED < len(missing):
                message += f", nor these: {''.join(missing[index:])[:200]}"
            hint = (
                "It prints as a placeholder. Add a font that has it to a theme's 'fonts: fallback'."
            )
            yield Diagnostic.at(
                self._first_use(character), "missing-glyph", message, hint, "warning"
            )

    def _first_use(self, character: str) -> Place:
        found = (start.source.find(character) for start in self._sources)
        return next(filter(None, found), self.place)
