"""Making scenarios' cards and tokens, each with its code."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cardgen.diagnostics import Report
from cardgen.editions.entries import card_entries, edition_of, page_entry
from cardgen.editions.pieces import KitPiece, Pieces, in_usual_words
from cardgen.editions.records import Edition, Entry, Selection
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.pieces.cards.scenario_card import scenario_pieces
from cardgen.pieces.content import Card, Document
from cardgen.pieces.wording.phrases import joined
from cardgen.printable import Printable
from cardgen.rules.scenarios import Scenario

PART = "scenarios"


class ScenarioPieces(Pieces):
    """One scenario's, or else all the stock ones', under the rules and theme of `owner`."""

    def __init__(self, owner: Printable, scenario: Scenario | None = None) -> None:
        self._owner, self._scenario = owner, scenario

    def _made_for(self, owner: Printable) -> list[Card | Document]:
        return scenario_pieces(self._scenarios, owner.rules, owner.theme)

    @cached_property
    def _scenarios(self) -> list[Scenario]:
        stock = (load_scenario(name, self._owner.rules, Report()) for name in scenario_names())
        return [self._scenario] if self._scenario else list(stock)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {
            each.id: card_entries(PART, [each])[0]
            if isinstance(each, Card)
            else page_entry(PART, each.title, each)
            for each in self._made_for(in_usual_words(self._owner))
        }

    def of(self, part: str, models: Sequence[str] = ()) -> Iterator[KitPiece]:
        for piece in self._made_for(self._owner) if part == PART else ():
            code = self.entries[piece.id].code
            if isinstance(piece, Card):
                piece = piece._replace(code=code)
            else:
                piece = piece._replace(subtitle=joined([piece.subtitle, code]))
            yield KitPiece(PART, piece, self._owner.accent)

    def edition(self, selection: Selection) -> Edition:
        is_chosen = self._owner.parts_to_print(selection.parts)
        return edition_of(self.entries if is_chosen else {}, selection)
