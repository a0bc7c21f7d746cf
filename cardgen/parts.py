"""The parts of a kit, each declared once, in the order that they are printed."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, Literal, NamedTuple

from cardgen.diagnostics import choose


class BlockSlot(NamedTuple):
    """A block that a theme can place on a card, and what happens if its list leaves the block out.

    A block added after the first release must keep the usual answer, so that older themes, which
    cannot list it, still print it.
    """

    name: str
    if_unlisted: Literal["usual place", "hidden", "error"] = "usual place"


class Part(NamedTuple):
    """`maker` names a function in `cardgen.pieces`, which is imported only when it is needed.

    | `kind`  | The maker is given  | and returns     | The backs are     |
    | `model` | a model and a crew  | its `Card`s     | each card's own   |
    | `deck`  | a crew              | `DeckCard`s     | all alike         |
    | `page`  | a crew              | one `Document`  | blank             |
    """

    name: str
    kind: Literal["model", "deck", "page"]
    maker: str
    card_size: str = ""
    blocks: tuple[BlockSlot, ...] = ()
    is_usual: bool = True  # in a crew's kit
    shows_edition: bool = False

    def make(self, *subjects: object) -> Any:
        module, _, name = self.maker.rpartition(".")
        maker: Callable[..., Any] = getattr(import_module(f"cardgen.pieces.{module}"), name)
        return maker(*subjects)


def _required(*names: str) -> tuple[BlockSlot, ...]:
    return tuple(BlockSlot(name, "error") for name in names)


_STAT_BLOCKS = (
    *_required("stats", "traits"),
    BlockSlot("abilities"),
    *_required("attacks", "specials"),
    *(BlockSlot(name, "hidden") for name in ("text", "portrait", "odds")),
    *_required("tracks"),
)

PARTS = {
    part.name: part
    for part in (
        Part("roster", "page", "pages.roster.roster", shows_edition=True),
        Part("catalogue", "page", "pages.catalogue.catalogue", is_usual=False, shows_edition=True),
        Part("play", "page", "pages.play_sheet.play_sheet", is_usual=False, shows_edition=True),
        Part("stats", "model", "cards.stat_card.stat_cards", "tarot", _STAT_BLOCKS),
        Part(
            "trackers",
            "model",
            "cards.tracker.trackers",
            "poker",
            _required("conditions", "levels"),
        ),
        Part(
            "damage",
            "model",
            "cards.damage_scale.damage_cards",
            "poker",
            _required("steps", "thresholds"),
        ),
        Part("initiative", "deck", "cards.deck.deck_cards", "poker"),
        Part("reference", "page", "pages.reference.reference"),
        Part("glossary", "page", "pages.glossary.glossary"),
        Part("tokens", "page", "pages.tokens.tokens"),
    )
}
MODEL_PARTS = tuple(name for name, part in PARTS.items() if part.kind == "model")
CARD_PARTS = tuple(name for name, part in PARTS.items() if part.kind != "page")


def parse_parts(text: str, offered: Iterable[str] = PARTS) -> tuple[str, ...]:
    wanted = {choose(word.strip(), offered, "part") for word in text.strip(", ").split(",")}
    return tuple(part for part in PARTS if part in wanted)
