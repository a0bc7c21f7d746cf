"""Making a campaign's one piece. It has no code, since it is out of date after every game."""

from collections.abc import Iterator, Sequence

from cardgen.editions.pieces import KitPiece
from cardgen.parts import CHRONICLE
from cardgen.pieces.pages.chronicle import chronicle
from cardgen.printable import LoadedCampaign


class CampaignPieces:
    def __init__(self, campaign: LoadedCampaign) -> None:
        self._campaign = campaign

    def of(self, part: str, models: Sequence[str] = ()) -> Iterator[KitPiece]:
        if part == CHRONICLE:
            yield KitPiece(part, chronicle(self._campaign), self._campaign.accent)
