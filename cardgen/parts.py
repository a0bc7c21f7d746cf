"""The parts of a kit, each declared once, in the order that they are printed."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.diagnostics import choose


class BlockSlot(NamedTuple):
    """A block that a theme can place on a card, and what happens if its list leaves the block out.

    A block added after the first release must keep the usual answer, so that older themes, which
    cannot list it, still print it.
    """

    name: str
    if_unlisted: Literal["usual place", "hidden", "error"] = "usual place"


class Part(NamedTuple):
    """`kind` is cards for each model, a deck whose backs are all alike, pages, or a set of
    cards and pages that have a code each.

    `cardgen.pieces.makers` has the function that makes it.
    """

    name: str
    kind: Literal["model", "deck", "set", "page"]
    card_size: str = ""
    blocks: tuple[BlockSlot, ...] = ()
    is_usual: bool = True  # in a crew's kit
    shows_edition: bool = False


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
        Part("roster", "page", shows_edition=True),
        Part("catalogue", "page", is_usual=False, shows_edition=True),
        Part("play", "page", is_usual=False, shows_edition=True),
        Part("stats", "model", "tarot", _STAT_BLOCKS),
        Part("trackers", "model", "poker", _required("conditions", "levels")),
        Part("damage", "model", "poker", _required("steps", "thresholds")),
        Part("initiative", "deck", "poker"),
        Part("scenarios", "set", "tarot", is_usual=False),
        Part("goals", "deck", "poker", is_usual=False),
        Part("reference", "page"),
        Part("glossary", "page"),
        Part("tokens", "page"),
    )
}
MODEL_PARTS = tuple(name for name, part in PARTS.items() if part.kind == "model")
CARD_PARTS = tuple(name for name, part in PARTS.items() if part.kind != "page")
# A game's pack has two pages that are about both crews, and so are in no crew's kit.
GAME_PAGES = ("briefing", "aid")
GAME_PARTS = (*GAME_PAGES, *PARTS)
CHRONICLE = "chronicle"  # It is all that a campaign prints, and is never chosen or left out.


def parse_parts(text: str, offered: Iterable[str] = PARTS) -> tuple[str, ...]:
    wanted = {choose(word.strip(), offered, "part") for word in text.strip(", ").split(",")}
    return tuple(part for part in GAME_PARTS if part in wanted)
