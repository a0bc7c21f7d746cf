"""Making a crew's pieces, each with its code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cardgen.diagnostics import folded
from cardgen.editions.entries import card_entries, deck_entry, edition_of, page_entry
from cardgen.editions.model_facts import facts_of
from cardgen.editions.pieces import KitPiece, Pieces, in_usual_words
from cardgen.editions.records import Edition, Entry, Selection
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.loaded import LoadedCrew
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pieces.content import (
    SEPARATOR,
    Block,
    Card,
    Document,
    Heading,
    Paragraph,
    Span,
)
from cardgen.pieces.makers import DECKS, MODEL_CARDS, PAGES
from cardgen.pieces.pages.tokens import every_token
from cardgen.pieces.wording.phrases import joined, unbroken
from cardgen.rules.models import Model


class CrewPieces(Pieces):
    def __init__(self, crew: LoadedCrew) -> None:
        self.crew, self._worded = crew, in_usual_words(crew)
        self._scenarios = ScenarioPieces(crew)
        self._cards: dict[tuple[str, str], list[tuple[Card, Entry]]] = {}
        self._whole_parts: dict[str, Entry] = {}
        self._documents: dict[str, Document] = {}

    def of(self, part: str, models: Sequence[str] = ()) -> Iterator[KitPiece]:
        crew = self.crew
        chosen = crew.models_named(*models) if models else crew.models  # A wrong name raises.
        if part in MODEL_PARTS:
            for model in chosen:
                yield from self.of_model(part, model)
        elif part in DECKS:
            code = self._entry(part).code
            for card in DECKS[part](crew):
                yield KitPiece(part, card._replace(code=code), crew.accent)
        elif part in PAGES:
            yield KitPiece(part, self.document(part), crew.accent)
        else:
            yield from self._scenarios.of(part)

    def of_model(self, part: str, model: Model) -> list[KitPiece]:
        colour, place = self.crew.livery(model).colour or self.crew.accent, model.place()
        return [KitPiece(part, card, colour, place) for card in self.cards(part, model)]

    def _coded(self, part: str, model: Model) -> list[tuple[Card, Entry]]:
        if (part, model.id) not in self._cards:
            make = MODEL_CARDS[part]
            cards = list(make(model, self.crew))
            worded = cards if self._worded is self.crew else list(make(model, self._worded))
            facts = tuple(facts_of(model, self._worded)) if part == "stats" else ()
            self._cards[part, model.id] = [
                (card._replace(code=entry.code), entry)
                for card, entry in zip(cards, card_entries(part, worded, facts), strict=True)
            ]
        return self._cards[part, model.id]

    def cards(self, part: str, model: Model) -> list[Card]:
        return [card for card, _ in self._coded(part, model)]

    def _entry(self, part: str) -> Entry:
        """Of a page or a deck."""
        if part not in self._whole_parts:
            name = self._worded.theme.say(part)
            entry = (
                deck_entry(part, name, DECKS[part](self._worded))
                if part in DECKS
                else page_entry(part, name, self._worded_document(part))
            )
            if part == "tokens":  # Kits that were printed with every token are still up to date.
                entry = replace(entry, code=page_entry(part, name, every_token(self._worded)).code)
            self._whole_parts[part] = entry
        return self._whole_parts[part]

    def _worded_document(self, part: str) -> Document:
        if part not in self._documents:
            self._documents[part] = PAGES[part](self._worded)
        return self._documents[part]

    def document(self, part: str) -> Document:
        crew = self.crew
        page = self._worded_document(part) if self._worded is crew else PAGES[part](crew)
        if not PARTS[part].shows_edition:
            return page
        subtitle = joined([page.subtitle, crew.theme.say("edition", code=self._whole_kit.code)])
        codes = () if page.in_columns else self._codes()  # A play sheet has no cards to check.
        return page._replace(subtitle=subtitle, blocks=(*page.blocks, *codes))

    def _codes(self) -> Iterator[Block]:
        by_figure: dict[str, list[Entry]] = {}
        for key, entry in self._whole_kit.entries.items():
            if PARTS[entry.part].kind != "page":
                by_figure.setdefault(key.partition("/")[2] or key, []).append(entry)
        spans: list[Span] = []
        for entries in by_figure.values():
            first = entries[0]
            name = self.crew.theme.say(first.part) if first.part in DECKS else first.name
            codes = "".join(f"\xa0\xa0{each.code}" for each in entries)
            gap = SEPARATOR if spans else ""
            spans += [Span(gap + unbroken(name)), Span(codes, bold=True)]
        if spans:
            yield from (
                Heading(self.crew.theme.say("card_codes")),
                Paragraph(tuple(spans), "note"),
            )

    def _entries(self, parts: Sequence[str], models: Sequence[Model]) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for part in parts:
            if part in MODEL_PARTS:
                entries |= {
                    card.id: entry for model in models for card, entry in self._coded(part, model)
                }
            elif PARTS[part].kind == "set":
                entries |= self._scenarios.entries
            else:
                entries[part] = self._entry(part)
        return entries

    @cached_property
    def _whole_kit(self) -> Edition:
        return edition_of(self._entries(self.crew.parts_to_print(), self.crew.models))

    def edition(self, selection: Selection) -> Edition:
        """A page that shows an edition stands for the whole kit, whatever is printed with it."""
        parts = self.crew.parts_to_print(selection.parts, selection.models)
        names = set(map(folded, selection.models))
        models = [each for each in self.crew.models if not names or folded(each.name) in names]
        entries = self._entries(parts, models)
        if not any(PARTS[part].shows_edition for part in parts):
            return edition_of(entries, selection)
        return Edition(self._whole_kit.code, selection, {**self._whole_kit.entries, **entries})
