"""The function that makes each of a crew's parts, in a table for each kind of part.

They stand apart from `cardgen.parts`, so that a command that prints nothing never imports them.
"""

from collections.abc import Callable, Iterable, Sequence

from cardgen.loaded import LoadedCrew
from cardgen.pieces.cards.damage_scale import damage_cards
from cardgen.pieces.cards.deck import deck_cards
from cardgen.pieces.cards.goals import goal_cards
from cardgen.pieces.cards.stat_card import stat_cards
from cardgen.pieces.cards.tracker import trackers
from cardgen.pieces.content import Card, DeckCard, Document
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.pages.aid import aid
from cardgen.pieces.pages.catalogue import catalogue
from cardgen.pieces.pages.glossary import printed_glossary
from cardgen.pieces.pages.play_sheet import play_sheet
from cardgen.pieces.pages.reference import reference
from cardgen.pieces.pages.roster import roster
from cardgen.pieces.pages.tokens import game_tokens, tokens
from cardgen.rules.models import Model

MODEL_CARDS: dict[str, Callable[[Model, LoadedCrew], Iterable[Card]]] = {
    "stats": stat_cards,
    "trackers": trackers,
    "damage": damage_cards,
}
DECKS: dict[str, Callable[[LoadedCrew], Sequence[Card | DeckCard]]] = {
    "initiative": lambda crew: deck_cards(crew.theme),
    "goals": goal_cards,
}
PAGES: dict[str, Callable[[LoadedCrew], Document]] = {
    "roster": roster,
    "catalogue": catalogue,
    "play": play_sheet,
    "reference": reference,
    "glossary": printed_glossary,
    "tokens": tokens,
}
PAGES_OF_A_GAME: dict[str, Callable[[PlannedGame], Document]] = {
    "aid": aid,
    "tokens": game_tokens,
}
