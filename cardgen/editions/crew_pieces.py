"""Making a crew's pieces, each with its code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cardgen.diagnostics import folded
from cardgen.editions.facts import facts_of
from cardgen.editions.records import EDITION_CODE, WHOLE_KIT, Edition, Entry, Selection, code_of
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
from cardgen.pieces.wording.phrases import joined, unbroken
from cardgen.rules.models import Model
from cardgen.theme import Theme


class Pieces:
    """Codes come from the pieces as `usual` words them, so that no theme can change a code."""

    def __init__(self, crew: LoadedCrew, usual: Theme) -> None:
        self._crew = self._worded = crew
        theme = crew.theme
        if (theme.labels, theme.cards, theme.reference) != (
            usual.labels,
            usual.cards,
            usual.reference,
        ):
            self._worded = replace(crew, theme=usual)
        self._cards: dict[tuple[str, str], list[tuple[Card, Entry]]] = {}
        self._whole_parts: dict[str, Entry] = {}
        self._documents: dict[str, Document] = {}

    def _coded(self, part: str, model: Model) -> list[tuple[Card, Entry]]:
        if (part, model.id) not in self._cards:
            make = PARTS[part].make
            cards = list(make(model, self._crew))
            worded = cards if self._worded is self._crew else list(make(model, self._worded))
            facts = facts_of(worded[0]) if worded else {}  # Copies differ only in their titles.
            entries = (
                Entry(part, each.title, code_of([part, each.title, facts]), facts)
                for each in worded
            )
            self._cards[part, model.id] = [
                (card._replace(code=entry.code), entry)
                for card, entry in zip(cards, entries, strict=True)
            ]
        return self._cards[part, model.id]

    def cards(self, part: str, model: Model) -> list[Card]:
        return [card for card, _ in self._coded(part, model)]

    def _entry(self, part: str) -> Entry:
        """Of a page or a deck. A deck's cards share a code, since they are replaced together."""
        if part not in self._whole_parts:
            if PARTS[part].kind == "deck":
                cards = PARTS[part].make(self._worded)
                facts = steady = {each.id: [each.headline, each.luck, each.text] for each in cards}
            else:
                page = self._worded_document(part)
                facts = {"title": [page.title]} | facts_of(page)
                # Namesakes share a label, and their order must not matter.
                steady = {label: sorted(phrases) for label, phrases in facts.items()}
            name = self._worded.theme.say(part)
            self._whole_parts[part] = Entry(part, name, code_of([part, steady]), facts)
        return self._whole_parts[part]

    def deck(self, part: str) -> list[DeckCard]:
        code = self._entry(part).code
        return [card._replace(code=code) for card in PARTS[part].make(self._crew)]

    def _worded_document(self, part: str) -> Document:
        if part not in self._documents:
            self._documents[part] = PARTS[part].make(self._worded)
        return self._documents[part]

    def document(self, part: str) -> Document:
        crew = self._crew
        page: Document = (
            self._worded_document(part) if self._worded is crew else PARTS[part].make(crew)
        )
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
            name = first.name if first.part in MODEL_PARTS else self._crew.theme.say(first.part)
            codes = "".join(f"\xa0\xa0{each.code}" for each in entries)
            spans += [Span(SEPARATOR * bool(spans) + unbroken(name)), Span(codes, bold=True)]
        if spans:
            yield from (
                Heading(self._crew.theme.say("card_codes")),
                Paragraph(tuple(spans), "note"),
            )

    def _entries(self, parts: Sequence[str], models: Sequence[Model]) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for part in parts:
            if part in MODEL_PARTS:
                entries |= {
                    card.id: entry for model in models for card, entry in self._coded(part, model)
                }
            else:
                entries[part] = self._entry(part)
        return entries

    @cached_property
    def _whole_kit(self) -> Edition:
        return _edition_of(self._entries(self._crew.usual_parts, self._crew.models), WHOLE_KIT)

    def edition(self, selection: Selection) -> Edition:
        """A page that shows an edition stands for the whole kit, whatever is printed with it."""
        parts = self._crew.parts_to_print(selection.parts, bool(selection.models))
        names = set(map(folded, selection.models))
        models = [each for each in self._crew.models if not names or folded(each.name) in names]
        entries = self._entries(parts, models)
        if not any(PARTS[part].shows_edition for part in parts):
            return _edition_of(entries, selection)
        return Edition(self._whole_kit.code, selection, {**self._whole_kit.entries, **entries})


def _edition_of(entries: dict[str, Entry], selection: Selection) -> Edition:
    return Edition(
        code_of(sorted(each.code for each in entries.values()), EDITION_CODE), selection, entries
    )
