"""Making a crew's pieces, each with its code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from cardgen.diagnostics import folded
from cardgen.editions.entries import card_entry, deck_entry, edition_of, page_entry, showing_edition
from cardgen.editions.model_facts import facts_of
from cardgen.editions.pieces import InHand, KitPiece, as_new, in_usual_words
from cardgen.editions.records import KEY, Edition, Entry, code_of
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.loaded import LoadedCrew
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pieces.content import Card, Document
from cardgen.pieces.makers import DECKS, MODEL_CARDS, PAGES
from cardgen.pieces.pages.roster import card_codes
from cardgen.pieces.wording.phrases import copies, joined
from cardgen.rules.hiring import copies_owned
from cardgen.rules.models import Model


class CrewPieces:
    def __init__(self, crew: LoadedCrew, in_hand: InHand = as_new) -> None:
        self.crew, self._worded, self._in_hand = crew, in_usual_words(crew), in_hand
        self._cards: dict[tuple[str, str], list[tuple[Card, Entry]]] = {}
        self._page = cache(self._plain_page)

    def of(self, part: str, models: Sequence[str] = ()) -> Iterator[KitPiece]:
        crew, name = self.crew, self._worded.theme.say(part)
        chosen = crew.models_named(*models) if models else crew.models  # A wrong name raises.
        if part in MODEL_PARTS:
            for model in chosen:
                yield from self.of_model(part, model)
        elif part in DECKS:
            entry = self._in_hand(deck_entry(part, name, DECKS[part](self._worded)))
            for card in DECKS[part](crew):
                yield KitPiece(part, card._replace(code=entry.code), crew.accent, entry=entry)
        elif part in PAGES:
            page, entry = self._page(part)
            if PARTS[part].shows_edition:
                page, entry = self._titled(page), showing_edition(entry, self._whole_kit.code)
            yield KitPiece(part, page, crew.accent, entry=entry)
        else:
            yield from ScenarioPieces(crew, None, self._in_hand).of(part)

    def of_model(self, part: str, model: Model) -> list[KitPiece]:
        colour, place = self.crew.livery(model).colour, model.place()
        return [KitPiece(part, card, colour, place, entry) for card, entry in self._of(part, model)]

    def cards(self, part: str, model: Model) -> list[Card]:
        return [card for card, _ in self._of(part, model)]

    def _of(self, part: str, model: Model) -> list[tuple[Card, Entry]]:
        if (part, model.id) not in self._cards:
            self._cards[part, model.id] = list(self._copies(part, model))
        return self._cards[part, model.id]

    def _copies(self, part: str, model: Model) -> Iterator[tuple[Card, Entry]]:
        """They differ only in their titles. Neither those nor the footer is in their code."""
        crew, make, shown = self.crew, MODEL_CARDS[part], self._as_shown(part, model)
        if not (card := next(iter(make(*(owner := crew.card_owner(shown)))), None)):
            return
        usual = owner if self._worded is crew else self._worded.card_owner(shown)
        worded = card if usual is owner else next(iter(make(*usual)))
        entry = card_entry(part, worded._replace(title=model.name, footer=""))._replace(
            facts=tuple(facts_of(*usual)) if part == "stats" else ()
        )
        # A card that names its crew will not do for another crew, though it has the same code.
        whose = "" if shown.as_shelved else f" of {code_of(folded(crew.name), KEY)}"
        names = copies(model, part, crew), crew.card_numbers(model)
        for (card_id, title), number in zip(*names, strict=True):
            entry_id = f"{part}/{model.name.casefold()}/{number or 1}"
            items = (f"{entry.key}/{number or 1}{whose}",)
            if shown.as_shelved and not crew.is_collection:
                entry = entry._replace(owner="shelf" if number <= copies_owned(model) else "game")
            held = self._in_hand(entry._replace(id=entry_id, name=title, items=items))
            back = card.back._replace(title=title)
            yield card._replace(id=card_id, title=title, back=back, code=held.code), held

    def _as_shown(self, part: str, model: Model) -> Model:
        """Marks belong to the crew, so a card that they change is no longer the figure's."""
        if not (model.marks and model.as_shelved):
            return model
        marked, plain = (
            [*MODEL_CARDS[part](*self.crew.card_owner(each))] for each in (model, model.unmarked)
        )
        return model.unmarked if marked == plain else replace(model, as_shelved=None)

    def _plain_page(self, part: str) -> tuple[Document, Entry]:
        page = PAGES[part](self.crew)
        worded = page if self._worded is self.crew else PAGES[part](self._worded)
        entry = page_entry(part, self._worded.theme.say(part), worded)
        return page, self._in_hand(entry._replace(id=part))

    def _titled(self, page: Document) -> Document:
        theme, kit = self.crew.theme, self._whole_kit
        named = (
            (
                each.id.partition("/")[2],
                theme.say(each.part) if each.part in DECKS else each.name,
                each.code,
            )
            for each in kit.entries.values()
            if PARTS[each.part].kind != "page" and not page.in_columns  # A play sheet has none.
        )
        subtitle = joined([page.subtitle, theme.say("edition", code=kit.code)])
        return page._replace(subtitle=subtitle, blocks=(*page.blocks, *card_codes(named, theme)))

    @cached_property
    def _whole_kit(self) -> Edition:
        return edition_of(
            entry
            for part in self.crew.parts_to_print()
            for entry in (
                [self._page(part)[1]] if part in PAGES else (n.entry for n in self.of(part))
            )
        )
