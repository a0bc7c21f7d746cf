"""Building one crew of a batch. This is all that a worker process does; it writes nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics import CardgenError, Diagnostic, whole_file
from cardgen.editions.records import Edition, Selection
from cardgen.files.disk import Disk, digest_of
from cardgen.files.printables import read_printable
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import PARTS
from cardgen.printable import LoadedCampaign, Printable
from cardgen.rules.costs import crew_cost
from cardgen.rules.legality import breaks_rules

if TYPE_CHECKING:
    from cardgen.kit.printable_kit import PrintableKit

_LARGE_KIT = 100_000  # objects


@dataclass(frozen=True)
class BuildSettings:
    """All that decides a kit's bytes, besides its files and cardgen itself."""

    options: PrintOptions = field(default_factory=PrintOptions)
    rules: str | None = None
    theme: str | None = None
    parts: tuple[str, ...] | None = None
    models: tuple[str, ...] = ()
    split: bool = False
    allow_illegal: bool = False
    factions: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()

    @property
    def selection(self) -> Selection:
        return Selection(self.parts or (), self.models, self.factions, self.keywords)


@dataclass
class BuiltFiles:
    """`files` are named relative to the output folder. There are none if there was an error."""

    diagnostics: tuple[Diagnostic, ...]
    inputs: dict[str, str]
    files: dict[str, bytes] = field(default_factory=dict)
    summary: dict[str, Any] = field(default_factory=dict)
    edition: Edition = field(default_factory=Edition)
    shelf: str = ""  # the collection that its figures are from


def preview_name(crew: Path) -> str:
    return f"previews/{crew.stem}.png"


def phone_page_name(crew: Path) -> str:
    """In a folder of its own, since a crew may be called index."""
    return f"phone/{crew.stem}.html"


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nearly all that a kit makes is needed until it is drawn, so a search for garbage is waste.

    A large kit's garbage is set aside until the next kit begins, since there may be no next.
    """
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _LARGE_KIT:
            gc.freeze()
        if was_enabled:
            gc.enable()


@_without_collecting()
def produce(path: Path, settings: BuildSettings, for_gallery: bool) -> BuiltFiles:
    # Imported here, so that a folder that is up to date never loads a PDF library.
    from cardgen.kit.drawing import as_crews_problem, printable
    from cardgen.kit.printable_kit import PrintableKit

    disk, name = Disk(), ""
    try:
        with as_crews_problem(whole_file(path)):
            reading = read_printable(path, disk, settings.rules, settings.theme)
            name = reading.crew.name if reading.crew else ""
            crew = printable(reading).narrowed(settings.factions, settings.keywords)
            del reading  # It holds the whole parsed file, and layout can use that memory.
            kit = PrintableKit(crew, settings.selection, settings.options, settings.allow_illegal)
            if settings.split:
                files = {f"{path.stem}/{part}.pdf": kit.pdf(part) for part in kit.sections}
            else:
                files = {f"{path.stem}.pdf": kit.pdf()}
            if for_gallery:
                files |= _gallery_files(path, crew)
    except CardgenError as error:
        return BuiltFiles(error.diagnostics, disk.digests, summary={"name": name})
    summary = _summary(kit, settings)
    return BuiltFiles(kit.diagnostics, disk.digests, files, summary, kit.edition, crew.collection)


def _gallery_files(path: Path, crew: Printable) -> dict[str, bytes]:
    from cardgen.kit.previews import cover_picture
    from cardgen.phone.lineup import crew_lineup
    from cardgen.phone.page import phone_page

    files = {preview_name(path): cover_picture(crew)}
    if isinstance(crew, LoadedCrew) and not crew.is_collection:
        files[phone_page_name(path)] = phone_page(crew_lineup(crew))
    return files


def _summary(kit: "PrintableKit", settings: BuildSettings) -> dict[str, Any]:
    """What the gallery says of the kit."""
    crew = kit.printable
    is_narrowed = settings.models or settings.factions or settings.keywords
    is_whole = not is_narrowed and set(settings.parts or PARTS) >= set(crew.parts_to_print())
    size: dict[str, Any] = {}
    if isinstance(crew, LoadedCrew):
        total = crew_cost(crew.models, crew.rules)
        size = {"total": total, "budget": crew.budget, "fielded": crew.fielded}
    if isinstance(crew, LoadedCampaign):
        table = [[n.rank, crew.crews[n.crew].name, n.points] for n in crew.campaign.standings()]
        size, is_whole = {"standings": table, "games": len(crew.campaign.games)}, True
    return size | {
        "name": crew.name,
        "text": crew.text,
        "rules": crew.rules.name,
        "colour": crew.accent.hex,
        "parts": [[part, section.title] for part, section in kit.sections.items()],
        "models": [*settings.models, *settings.factions, *settings.keywords],
        "is_whole": is_whole,
        "edition": kit.edition.code,
        "record": digest_of(kit.record),
        "breaks_rules": breaks_rules(crew.diagnostics),
    }
