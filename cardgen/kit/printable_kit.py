"""The kit of one printable thing: a crew, a collection, a scenario or a campaign."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from itertools import islice

from cardgen.editions.campaign_pieces import CampaignPieces
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.entries import edition_of
from cardgen.editions.pieces import InHand, KitPiece, Pieces, as_new
from cardgen.editions.records import WHOLE_KIT, Selection
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import MOST_CARDS, Composer
from cardgen.kit.drawing import ComposedKit, check_printable
from cardgen.layout.frame import Frame
from cardgen.layout.paper.impose import Leaf
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions, Setup
from cardgen.printable import LoadedCampaign, LoadedScenario, Printable
from cardgen.render.pdf import Section
from cardgen.render.picture_cache import PictureCache


def pieces_of(printable: Printable, in_hand: InHand = as_new) -> Pieces:
    if isinstance(printable, LoadedScenario):
        return ScenarioPieces(printable, printable.scenario, in_hand)
    if isinstance(printable, LoadedCampaign):
        return CampaignPieces(printable)
    assert isinstance(printable, LoadedCrew)
    return CrewPieces(printable, in_hand)


def kit_pieces(source: Pieces, part: str, models: Sequence[str] = ()) -> list[KitPiece]:
    return list(islice(source.of(part, models), MOST_CARDS + 1))  # One too many is refused.


class PartsComposer(Composer):
    """Lays out its parts by name, in its own theme."""

    def __init__(self, printable: Printable, setup: Setup) -> None:
        super().__init__(
            printable.theme, setup, printable.place("print"), printable.sources, printable.accent
        )
        self.printable, self.pieces = printable, pieces_of(printable)

    def section(self, part: str) -> Section:
        return self.section_of(part, kit_pieces(self.pieces, part))

    def leaves(self, part: str, with_backs: bool) -> list[Leaf]:
        return self.leaves_of(kit_pieces(self.pieces, part), with_backs)

    def picture_cache(self, frames: Iterable[Frame]) -> PictureCache:
        """Searching the frames is slow, and needless if it has no pictures."""
        return super().picture_cache(frames if self.printable.pictures else ())


def selected(source: Pieces, part: str, selection: Selection) -> list[KitPiece]:
    pieces = kit_pieces(source, part, selection.models)
    if part == "catalogue" and (entry := pieces[0].entry):
        return [pieces[0]._replace(entry=entry._replace(id=selection.id_of(part)))]
    return pieces


class PrintableKit(ComposedKit):
    """A kit and its edition."""

    def __init__(
        self,
        printable: Printable,
        selection: Selection = WHOLE_KIT,
        options: PrintOptions | None = None,
        allow_illegal: bool = False,
    ) -> None:
        report = check_printable(printable, allow_illegal)
        composer = PartsComposer(printable, printable.setup(options))
        self.printable, self._pieces = printable, list[KitPiece]()
        for part in printable.parts_to_print(selection.parts, selection.models):
            self._pieces += (
                or_report(report, partial(selected, composer.pieces, part, selection)) or ()
            )
        if not self._pieces and not report.errors_met:
            report.extend(printable.nothing_to_print(selection.models).diagnostics)
        self.edition = edition_of((each.entry for each in self._pieces), selection)
        super().__init__(printable.name, self._pieces, composer, report)

    @cached_property
    def record(self) -> bytes:
        return self.edition.record

    def pdf(self, part: str | None = None) -> bytes:
        if not part:
            return self.drawn(self.record)
        entries = (each.entry for each in self._pieces if each.part == part)
        alone = edition_of(entries, self.edition.selections[0]._replace(parts=(part,)))
        return self.drawn(alone.record, part)
