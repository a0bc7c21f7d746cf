"""The kit of one printable thing: a crew, a collection or a scenario."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.pieces import KitPiece, Pieces
from cardgen.editions.records import WHOLE_KIT, Edition, Selection
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import MOST_CARDS, Composer
from cardgen.kit.drawing import ComposedKit, check_printable
from cardgen.layout.frame import Frame
from cardgen.layout.paper.impose import Leaf
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions, Setup
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pieces.sides import SideLook
from cardgen.printable import LoadedScenario, Printable
from cardgen.render.pdf import Section
from cardgen.render.picture_cache import PictureCache

if TYPE_CHECKING:
    from cardgen.editions.differences import Difference


def pieces_of(printable: Printable) -> Pieces:
    if isinstance(printable, LoadedScenario):
        return ScenarioPieces(printable, printable.scenario)
    assert isinstance(printable, LoadedCrew)
    return CrewPieces(printable)


def kit_pieces(source: Pieces, part: str, models: Sequence[str] = ()) -> list[KitPiece]:
    return list(islice(source.of(part, models), MOST_CARDS + 1))  # One too many is refused.


def in_look(piece: KitPiece, look: SideLook) -> KitPiece:
    return piece._replace(colour=look.colour, is_striped=look.is_striped)


class PartsComposer(Composer):
    """Lays out its parts by name, in its own theme."""

    def __init__(self, printable: Printable, setup: Setup) -> None:
        super().__init__(
            printable.theme, setup, printable.place("print"), printable.sources, printable.colour
        )
        self.printable, self.pieces = printable, pieces_of(printable)

    def section(self, part: str) -> Section:
        return self.section_of(part, kit_pieces(self.pieces, part))

    def leaves(self, part: str, with_backs: bool) -> list[Leaf]:
        return self.leaves_of(kit_pieces(self.pieces, part), with_backs)

    def picture_cache(self, frames: Iterable[Frame]) -> PictureCache:
        """Searching the frames is slow, and needless if it has no pictures."""
        return super().picture_cache(frames if self.printable.pictures else ())


class PrintableKit(ComposedKit):
    """A kit and its edition. With `changes`, it is a reprint of only those pieces.

    `look` is one that a game gave to the models' cards, which new ones must match.
    """

    def __init__(
        self,
        printable: Printable,
        selection: Selection = WHOLE_KIT,
        options: PrintOptions | None = None,
        allow_illegal: bool = False,
        changes: "Sequence[Difference] | None" = None,
        look: SideLook | None = None,
    ) -> None:
        report = check_printable(printable, allow_illegal)
        composer = PartsComposer(printable, printable.setup(options))
        self.printable, self._selection, self._source = printable, selection, composer.pieces
        parts = printable.parts_to_print(selection.parts, selection.models)
        if changes is not None:
            parts = tuple(part for part in PARTS if any(each.part == part for each in changes))
        models = selection.models if changes is None else ()
        pieces: list[KitPiece] = []
        for part in parts:
            pieces += or_report(report, partial(kit_pieces, self._source, part, models)) or ()
        if changes is not None:
            ids = {each.id for each in changes}
            pieces = [
                each
                for each in pieces
                if PARTS[each.part].kind in ("deck", "page") or each.piece.id in ids
            ]
        if look:
            pieces = [in_look(each, look) if each.part in MODEL_PARTS else each for each in pieces]
        if not pieces and not report.errors_met:
            report.extend(printable.nothing_to_print(selection.models).diagnostics)
        super().__init__(
            printable.name, pieces, composer, report, "" if changes is None else "reprint"
        )

    @cached_property
    def edition(self) -> Edition:
        return self._source.edition(self._selection)

    def pdf(self, part: str | None = None) -> bytes:
        if not part:
            return self.drawn(self.edition.record)
        alone = self._source.edition(self._selection._replace(parts=(part,)))
        return self.drawn(alone.record, part)
