"""What follows a campaign's game: scars, advances and healing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.rules.abilities import Ability
from cardgen.rules.campaigns import Campaign, Outcome
from cardgen.rules.initiative import SUITS, InitiativeCard
from cardgen.rules.live import adds_nothing
from cardgen.rules.models import Model

SCARRING_RANKS = ("2", "3", "4", "5")
MOST_SCARS = 2
MOST_ADVANCES = 3
HEALS: Outcome = "lost"  # The side with this outcome heals one scar.


class MarkedFigure(NamedTuple):
    """One that `is_gone` has since left its crew."""

    name: str
    scars: tuple[str, ...]
    advances: tuple[str, ...]
    is_gone: bool = False


class Membership(NamedTuple):
    """A crew's part in a campaign. `scars` and `advances` are as this crew knows them."""

    campaign: Campaign
    crew: str
    scars: tuple[Ability, ...]
    advances: tuple[Ability, ...]
    figures: tuple[MarkedFigure, ...]


class Prospect(NamedTuple):
    """What one figure has, and what the rules leave open to it. Marks are by name.

    `by_suit` is the scar that each suit would give it, if any would.
    """

    name: str
    scars: tuple[str, ...]
    advances: tuple[str, ...]
    by_suit: tuple[str | None, ...]
    open_advances: tuple[str, ...]

    def scar_from(self, card: InitiativeCard) -> str | None:
        suit = scarring_suit(card)
        return None if suit is None else self.by_suit[suit]


def scarring_suit(card: InitiativeCard) -> int | None:
    """The place of its suit, if a cut of this card scars."""
    return SUITS.index(card.suit) if card.rank in SCARRING_RANKS else None


def prospect_of(model: Model, scars: Sequence[Ability], advances: Sequence[Ability]) -> Prospect:
    held, won = (
        tuple(each.short_title for each in model.marks if each.mark == kind)
        for kind in ("scar", "advance")
    )
    may_scar = model.kind == "character" and not model.summoned and len(held) < MOST_SCARS
    names = (each.short_title for each in scars)
    by_suit = tuple(each if may_scar and each not in held else None for each in names)
    may_advance = not model.summoned and len(won) < MOST_ADVANCES
    offered = tuple(dict.fromkeys(_of_use(advances, model))) if may_advance else ()
    return Prospect(model.name, held, won, by_suit, offered)


def _of_use(advances: Sequence[Ability], model: Model) -> Iterator[str]:
    """Such as not a second Die-Hard, or Regenerates for a team."""

    return (each.short_title for each in advances if not adds_nothing(each, model))
