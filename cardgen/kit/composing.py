"""Laying a crew out: its pieces as cards and pages, and what that turns up."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from cardgen.diagnostics import (
    BadValue,
    Diagnostic,
    Place,
    refusal,
)
from cardgen.layout.faces.backs import deck_back, flavour_setting, model_back
from cardgen.layout.faces.cards import card_fronts
from cardgen.layout.faces.deck import deck_face
from cardgen.layout.faces.pages import document_pages
from cardgen.layout.frame import Frame, Group, Page
from cardgen.layout.look import Look
from cardgen.layout.sheets.impose import Leaf, impose, pad_for_duplex
from cardgen.options import CARD_PARTS, CARD_SIZES, Setup, Size, usual_size
from cardgen.pieces.content import Card, Document
from cardgen.pieces.damage_scale import damage_cards
from cardgen.pieces.deck import deck_cards
from cardgen.pieces.roster import roster
from cardgen.pieces.stat_card import stat_cards
from cardgen.pieces.tokens import tokens
from cardgen.pieces.tracker import trackers
from cardgen.render.pdf import Section
from cardgen.render.picture_cache import PictureCache
from cardgen.rules.models import Crew, Model

MOST_CARDS = 50_000
_LARGE_TYPE = 1.25
_MOST_CHARACTERS_NAMED = 20

Result = TypeVar("Result")


class Composer:
    def __init__(self, crew: Crew, setup: Setup) -> None:
        self.crew, self.setup = crew, setup
        self.look = Look(crew.theme, crew.colour, setup.low_ink)

    def section(self, part: str, models: Sequence[Model] | None = None) -> Section:
        if part in CARD_PARTS:
            leaves = self.leaves(part, self.setup.layout != "sheet", models)
            pages = self._on_paper(lambda: impose(leaves, self.setup, self.look))
        else:
            pages = pad_for_duplex(self.pages(self._document(part)), self.setup)
        return Section(self.crew.theme.say(part), pages)

    def pages(self, document: Document) -> list[Page]:
        return self._on_paper(lambda: document_pages(document, self.look, self.setup.paper))

    def _on_paper(self, lay_out: Callable[[], Result]) -> Result:
        try:
            return lay_out()
        except BadValue as bad:
            raise refusal(self.crew.place("print"), bad.code, bad.message, bad.hint) from None

    def _document(self, part: str) -> Document:
        if part == "reference":
            from cardgen.pieces.reference import reference  # brings in Jinja

            return reference(self.crew)
        return roster(self.crew) if part == "roster" else tokens(self.crew)

    def leaves(
        self, part: str, with_backs: bool, models: Sequence[Model] | None = None
    ) -> list[Leaf]:
        """A card larger than usual is laid out smaller and enlarged, so that its type grows too."""
        true_size, usual = self.setup.size_of(part), usual_size(part)
        scale = max(min(true_size.width / usual.width, true_size.height / usual.height), 1)
        if true_size == CARD_SIZES["large"]:
            scale = max(scale, _LARGE_TYPE)
        size = Size(true_size.width / scale, true_size.height / scale)

        def enlarged(frame: Frame) -> Frame:
            return frame if scale == 1 else Frame(*true_size, [Group(0, 0, frame, scale)])

        look, bleed = self.look, self.setup.bleed / scale
        leaves: list[Leaf] = []
        if part == "initiative":
            back = enlarged(deck_back(look, size, bleed)) if with_backs else None
            for face in deck_cards(self.crew.theme):
                name = f"{face.rank} of {face.suit}" if face.rank else face.headline
                leaves.append(Leaf(name, enlarged(deck_face(face, look, size, bleed)), back))
            return leaves
        for model in self.crew.models if models is None else models:
            for card in self._cards(part, model, with_backs, size):
                back = enlarged(model_back(card.back, look, size, bleed)) if with_backs else None
                fronts = card_fronts(card, look, size, bleed)
                leaves += [Leaf(card.title, enlarged(front), back) for front in fronts]
                if len(leaves) > MOST_CARDS:
                    message = f"the crew comes to over {MOST_CARDS:,} cards of one kind"
                    raise refusal(model.place(), "too-large", message, "Split the crew.")
        return leaves

    def _cards(self, part: str, model: Model, with_backs: bool, size: Size) -> Iterator[Card]:
        if part == "stats":
            is_on_back = with_backs and flavour_setting(model.text, self.look, size) is not None
            return stat_cards(model, self.crew, is_on_back)
        return (trackers if part == "trackers" else damage_cards)(model, self.crew)

    def picture_cache(self, frames: Iterable[Frame]) -> PictureCache:
        crew, palette = self.crew, self.look.palette
        has_pictures = crew.emblem or any(model.portrait for model in crew.models)
        return PictureCache(frames if has_pictures else (), palette.panel, palette.low_ink)

    def character_warnings(self) -> Iterator[Diagnostic]:
        """For all that has been laid out so far."""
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
        for start in self.crew.sources:
            for number, line in enumerate(start.source.lines, 1):
                if character in line:
                    return Place(start.source, number, line.index(character) + 1)
        return self.crew.place()
