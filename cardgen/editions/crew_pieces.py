"""Making a crew's pieces, each with its code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from cardgen.diagnostics import Report, folded
from cardgen.editions.entries import card_entries, deck_entry, edition_of, page_entry
from cardgen.editions.model_facts import facts_of
from cardgen.editions.records import Edition, Entry, Selection
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.files.formats.themes import THEMES, built_in_theme
from cardgen.loaded import LoadedCrew
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pieces.content import (
    SEPARATOR,
    Block,
    Card,
    DeckCard,
    Document,
    Heading,
    Paragraph,
    Span,
)
from cardgen.pieces.makers import DECKS, MODEL_CARDS, PAGES, SETS
from cardgen.pieces.pages.tokens import every_token
from cardgen.pieces.wording.phrases import joined, unbroken
from cardgen.rules.models import Model
from cardgen.rules.scenarios import Scenario


def _with_code(
    part: str, piece: Card | Document, worded: Card | Document
) -> tuple[Card | Document, Entry]:
    if isinstance(worded, Card):
        (entry,) = card_entries(part, [worded])
    else:
        entry = page_entry(part, worded.title, worded)
    if isinstance(piece, Card):
        return piece._replace(code=entry.code), entry
    return piece._replace(subtitle=joined([piece.subtitle, entry.code])), entry


class CrewPieces:
    """Codes come from the pieces as the usual theme words them, whatever theme is in use."""

    def __init__(self, crew: LoadedCrew) -> None:
        self.crew = self._worded = crew
        theme, usual = crew.theme, built_in_theme(THEMES[0])
        if (theme.labels, theme.cards, theme.reference) != (
            usual.labels,
            usual.cards,
            usual.reference,
        ):
            self._worded = replace(crew, theme=usual)
        self._cards: dict[tuple[str, str], list[tuple[Card, Entry]]] = {}
        self._whole_parts: dict[str, Entry] = {}
        self._documents: dict[str, Document] = {}
        self._sets: dict[str, list[tuple[Card | Document, Entry]]] = {}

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

    def _scenarios(self) -> list[Scenario]:
        """The file's own, or else the stock ones."""
        if self.crew.scenario:
            return [self.crew.scenario]
        return [load_scenario(name, self.crew.rules, Report()) for name in scenario_names()]

    def _coded_set(self, part: str) -> list[tuple[Card | Document, Entry]]:
        if part not in self._sets:
            make = partial(SETS[part], self._scenarios())
            pieces = make(self.crew)
            worded = pieces if self._worded is self.crew else make(self._worded)
            self._sets[part] = [
                _with_code(part, *pair) for pair in zip(pieces, worded, strict=True)
            ]
        return self._sets[part]

    def set_of(self, part: str) -> list[Card | Document]:
        return [piece for piece, _ in self._coded_set(part)]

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

    def deck(self, part: str) -> list[Card | DeckCard]:
        code = self._entry(part).code
        return [card._replace(code=code) for card in DECKS[part](self.crew)]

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
            elif part in SETS:
                entries |= {piece.id: entry for piece, entry in self._coded_set(part)}
            else:
                entries[part] = self._entry(part)
        return entries

    @cached_property
    def _whole_kit(self) -> Edition:
        return edition_of(self._entries(self.crew.usual_parts, self.crew.models))

    def edition(self, selection: Selection) -> Edition:
        """A page that shows an edition stands for the whole kit, whatever is printed with it."""
        parts = self.crew.parts_to_print(selection.parts, bool(selection.models))
        names = set(map(folded, selection.models))
        models = [each for each in self.crew.models if not names or folded(each.name) in names]
        entries = self._entries(parts, models)
        if not any(PARTS[part].shows_edition for part in parts):
            return edition_of(entries, selection)
        return Edition(self._whole_kit.code, selection, {**self._whole_kit.entries, **entries})
