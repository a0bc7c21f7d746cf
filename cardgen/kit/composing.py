"""Laying out the parts of one crew's kit, and warning of characters that cannot be printed."""

import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import TypeVar

from cardgen.diagnostics import (
    BadValue,
    Diagnostic,
    Place,
    refusal,
)
from cardgen.editions.crew_pieces import Pieces
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.layout.faces.backs import deck_back, model_back
from cardgen.layout.faces.cards import card_faces
from cardgen.layout.faces.deck import deck_face
from cardgen.layout.faces.pages import document_pages
from cardgen.layout.frame import Frame, Page, enlarged
from cardgen.layout.look import Look
from cardgen.layout.paper.impose import Leaf, impose, pad_for_duplex
from cardgen.loaded import LoadedCrew
from cardgen.options import CARD_SIZES, Setup, Size
from cardgen.parts import PARTS
from cardgen.pieces.content import Document
from cardgen.render.pdf import Section
from cardgen.render.picture_cache import PictureCache
from cardgen.rules.models import Model

MOST_CARDS = 50_000
_LARGE_TYPE = 1.25
_LEAST_ROOM = Size(115, 165)  # that a card can be laid out in
_MOST_CHARACTERS_NAMED = 20

Result = TypeVar("Result")


class Composer:
    def __init__(self, crew: LoadedCrew, setup: Setup) -> None:
        self.crew, self.setup = crew, setup
        self.look = Look(crew.theme, crew.colour, setup.low_ink)
        self.pieces = Pieces(crew, built_in_theme(THEMES[0]))

    def section(self, part: str, models: Sequence[Model] | None = None) -> Section:
        if PARTS[part].kind != "page":
            return self.sheets(part, self.leaves(part, self.setup.layout != "sheet", models))
        pages = pad_for_duplex(self.pages(self.pieces.document(part)), self.setup)
        return Section(self.crew.theme.say(part), pages)

    def sheets(self, label: str, leaves: Sequence[Leaf]) -> Section:
        pages = self._on_paper(lambda: impose(leaves, self.setup, self.look))
        return Section(self.crew.theme.say(label), pages)

    def pages(self, document: Document) -> list[Page]:
        return self._on_paper(
            partial(document_pages, document, self.look, self.setup.paper, self.setup.margin)
        )

    def _on_paper(self, lay_out: Callable[[], Result]) -> Result:
        try:
            return lay_out()
        except BadValue as bad:
            raise refusal(self.crew.place("print"), bad.code, bad.message, bad.hint) from None

    def _scale(self, true_size: Size, usual: Size) -> float:
        """A card larger than usual is laid out smaller and enlarged, so that its type grows too."""
        scale = min(true_size.width / usual.width, true_size.height / usual.height)
        least = _LARGE_TYPE if true_size == CARD_SIZES["large"] else 1
        scale = max(scale, least, self.look.magnification)
        if any(side / scale < room for side, room in zip(true_size, _LEAST_ROOM, strict=True)):
            message = f"a card of {true_size} is too small for this theme's smallest type"
            raise refusal(self.crew.place("print"), "bad-size", message, "Use a larger card.")
        return scale

    def leaves(
        self,
        part: str,
        with_backs: bool,
        models: Sequence[Model] | None = None,
        ids: Container[str] | None = None,
    ) -> list[Leaf]:
        """Without `with_backs`, only a card whose rules run on to its back has one."""
        declared = PARTS[part]
        usual = CARD_SIZES[declared.card_size]
        true_size = self.setup.card_size or usual
        scale = self._scale(true_size, usual)
        size = Size(true_size.width / scale, true_size.height / scale)
        look, bleed = self.look, self.setup.bleed / scale
        leaves: list[Leaf] = []
        if declared.kind == "deck":
            back = enlarged(deck_back(look, size, bleed), scale) if with_backs else None
            for face in self.pieces.deck(part):
                leaves.append(Leaf(face, enlarged(deck_face(face, look, size, bleed), scale), back))
            return leaves
        for model in self.crew.models if models is None else models:
            look = self.look.in_colour(self.crew.livery(model).colour)
            for card in self.pieces.cards(part, model):
                if ids is not None and card.id not in ids:
                    continue
                faces = card_faces(card, look, size, bleed, with_backs)
                with_rules = len(faces)
                if with_backs and with_rules % 2:
                    faces.append(model_back(card.back, look, size, bleed))
                faces = [enlarged(face, scale) for face in faces]
                for number, (front, back) in enumerate(zip_longest(faces[::2], faces[1::2]), 1):
                    leaves.append(Leaf(card, front, back, 2 * number <= with_rules))
                if len(leaves) > MOST_CARDS:
                    message = f"the crew comes to over {MOST_CARDS:,} cards of one kind"
                    raise refusal(model.place(), "too-large", message, "Split the crew.")
        return leaves

    def picture_cache(self, frames: Iterable[Frame]) -> PictureCache:
        palette = self.look.palette
        return PictureCache(frames if self.crew.pictures else (), palette.panel, palette.low_ink)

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
        if backwards := [each for each in seen if unicodedata.bidirectional(each) in ("R", "AL")]:
            message = "right-to-left text is not supported, and prints backwards"
            place, hint = self._first_use(backwards[0]), "Transliterate it."
            yield Diagnostic.at(place, "right-to-left", message, hint, "warning")

    def _first_use(self, character: str) -> Place:
        found = (start.source.find(character) for start in self.crew.sources)
        return next(filter(None, found), self.crew.place())
