"""Making scenarios' cards and tokens, each with its code."""

from collections.abc import Iterator, Sequence

from cardgen.diagnostics import Report
from cardgen.editions.entries import card_entry, page_entry
from cardgen.editions.pieces import InHand, KitPiece, as_new, in_usual_words
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.pieces.cards.scenario_card import scenario_pieces
from cardgen.pieces.content import Card
from cardgen.pieces.wording.phrases import joined
from cardgen.printable import Printable
from cardgen.rules.scenarios import Scenario

PART = "scenarios"


class ScenarioPieces:
    """One scenario's, or else all the stock ones', under the rules and theme of `owner`."""

    def __init__(
        self, owner: Printable, scenario: Scenario | None, in_hand: InHand = as_new
    ) -> None:
        self._owner, self._scenario, self._in_hand = owner, scenario, in_hand

    def of(self, part: str, models: Sequence[str] = ()) -> Iterator[KitPiece]:
        owner = self._owner
        stock = (load_scenario(name, owner.rules, Report()) for name in scenario_names())
        scenarios = [self._scenario] if self._scenario else list(stock)
        both = (
            scenario_pieces(scenarios, n.rules, n.theme) for n in (owner, in_usual_words(owner))
        )
        for piece, worded in zip(*both, strict=True) if part == PART else ():
            if isinstance(worded, Card):
                entry = self._in_hand(card_entry(PART, worded))
                piece = piece._replace(code=entry.code)
            else:
                entry = self._in_hand(page_entry(PART, worded.title, worded))
                piece = piece._replace(subtitle=joined([piece.subtitle, entry.code]))
            yield KitPiece(PART, piece, owner.accent, entry=entry)
