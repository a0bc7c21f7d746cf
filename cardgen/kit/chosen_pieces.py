"""All that a player has ever chosen of a kit, made from its file as it is now."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from cardgen.diagnostics import CardgenError, folded
from cardgen.editions.pieces import InHand, KitPiece
from cardgen.editions.records import Selection
from cardgen.kit.printable_kit import pieces_of, selected
from cardgen.loaded import LoadedCrew
from cardgen.parts import GAME_PARTS, MODEL_PARTS
from cardgen.printable import Printable


def chosen_pieces(
    crew: Printable,
    played: list[KitPiece],
    selections: Sequence[Selection],
    held: Collection[str],
    in_hand: InHand,
) -> list[KitPiece]:
    """Those of its last game, then those of the selections, and then any other cards `held`."""
    source = cache(lambda *shelf: pieces_of(crew.narrowed(*shelf), in_hand))
    names = {folded(each.name) for each in crew.models} if isinstance(crew, LoadedCrew) else ()

    def pieces(chosen: Selection) -> Iterator[KitPiece]:
        models = tuple(each for each in chosen.models if folded(each) in names)
        try:
            kit = source(chosen.factions, chosen.keywords)
        except CardgenError:  # Its faction or keyword is gone.
            return
        for part in crew.parts_to_print(chosen.parts, chosen.models):
            if models or not (chosen.models and part in MODEL_PARTS):
                yield from selected(kit, part, chosen._replace(models=models))

    cards = tuple({key.partition("/")[0] for key in held}.intersection(MODEL_PARTS))
    others = (each for each in pieces(Selection(cards)) if each.entry and each.entry.id in held)
    found: list[KitPiece] = []
    for run in (played, *map(pieces, selections), others if cards else ()):
        taken = {each.entry.id for each in found if each.entry}
        found += (each for each in run if each.entry and each.entry.id not in taken)
    return sorted(found, key=lambda each: GAME_PARTS.index(each.part))
