"""What the page's script knows of a campaign: all that the aftermath leaves open to each figure."""

from cardgen.phone.lineup import Lineup
from cardgen.phone.model_data import Data
from cardgen.pieces.wording.rules_text import advances_in_words
from cardgen.rules.aftermath import SCARRING_RANKS, scarring_suit
from cardgen.rules.initiative import DECK, SUITS


def campaign_data(lineup: Lineup) -> Data | None:
    crews, say = lineup.game.crews, lineup.theme.say
    if not (lineup.game.is_in_a_campaign and (membership := crews[0].membership)):
        return None
    ranks = f"{SCARRING_RANKS[0]}–{SCARRING_RANKS[-1]}"
    return {
        "name": membership.campaign.name,
        "scarringSuits": list(map(scarring_suit, DECK)),
        "cuts": [say(f"phone_round_of_{suit}", rank=ranks) for suit in SUITS],
        "advances": list(map(advances_in_words, crews)),
        # They are in the order of the fighters.
        "prospects": [
            {"name": n.name, "scars": n.scars, "bySuit": n.by_suit, "openAdvances": n.open_advances}
            for crew in crews
            for n in crew.prospects
        ],
    }
