"""The initiative deck, and what its cards are worth as luck."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

SUITS = ("spades", "hearts", "diamonds", "clubs")
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
JOKER = "joker"


class InitiativeCard(NamedTuple):
    """A joker has `order` 0: it acts whenever it likes."""

    order: int
    rank: str
    suit: str
    luck: int

    @property
    def name(self) -> str:
        return f"{self.rank} of {self.suit}" if self.order else f"{self.rank} {self.suit}"

    @property
    def sign(self) -> str:
        return SUIT_SIGNS.get(self.suit, "")


DECK = (
    *(
        InitiativeCard(4 * rank_index + suit_index + 1, rank, suit, 14 - rank_index)
        for rank_index, rank in enumerate(RANKS)
        for suit_index, suit in enumerate(SUITS)
    ),
    InitiativeCard(0, "red", JOKER, 20),
    InitiativeCard(0, "black", JOKER, 20),
)


class Dealer:
    """Deals round after round, reshuffling after a joker or when the deck runs short."""

    def __init__(self, random: Random, set_aside: Collection[InitiativeCard] = ()) -> None:
        """`set_aside` holds the cards that were drawn as luck."""
        self._random = random
        self._deck = list(DECK)
        for card in set_aside:
            self._deck.remove(card)
        self._cards: list[InitiativeCard] = []

    def deal(self, count: int) -> list[InitiativeCard]:
        if len(self._cards) < count:
            self._cards = list(self._deck if count <= len(self._deck) else DECK)
        cards, random = self._cards, self._random.random
        dealt = [cards.pop(int(random() * len(cards))) for _ in range(count)]
        if JOKER in [card.suit for card in dealt]:
            self._cards = []
        return dealt
