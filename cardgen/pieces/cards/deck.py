"""The initiative deck."""

from cardgen.pieces.content import DeckCard
from cardgen.rules.initiative import DECK, JOKER, InitiativeCard
from cardgen.theme import Theme


def deck_cards(theme: Theme) -> list[DeckCard]:
    return [_face(card, theme) for card in DECK]


def _face(card: InitiativeCard, theme: Theme) -> DeckCard:
    card_id = f"initiative/{card.rank}-{card.suit}"
    luck = theme.say("luck", luck=card.luck)
    if card.suit == JOKER:
        is_red = card.rank == "red"
        return DeckCard(
            card_id, "", JOKER, is_red, theme.say("joker"), luck, theme.say("joker_text")
        )
    is_red = card.suit in ("hearts", "diamonds")
    return DeckCard(
        card_id, card.rank, card.suit, is_red, theme.say("order", order=card.order), luck
    )
