"""Composing a kit, checking that it can be printed, and drawing it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from cardgen.diagnostics import (
    BadValue,
    CardgenError,
    Diagnostic,
    Place,
    Report,
    refusal,
)
from cardgen.editions.pieces import KitPiece
from cardgen.files.crews import Reading
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import Composer
from cardgen.kit.loading import load_theme
from cardgen.kit.sharing_pages import with_pages_shared
from cardgen.layout.fonts import load_font
from cardgen.layout.look import Look
from cardgen.layout.paper.calibration import calibration_pages
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import CARD_PARTS
from cardgen.pictures import Picture
from cardgen.printable import Printable
from cardgen.render.pdf import Section, write_pdf
from cardgen.render.picture_cache import PictureCache
from cardgen.render.picture_files import upright_size
from cardgen.rules.legality import BREACHES, is_mistake


def picture_faults(pictures: Iterable[Picture | None]) -> Iterable[Diagnostic]:
    for picture in filter(None, pictures):
        try:
            upright_size(picture)
        except BadValue as bad:
            yield Diagnostic.at(picture.place, bad.code, bad.message, bad.hint)


def printable(reading: Reading) -> Printable:
    return reading.other or printable_crew(reading)


def printable_crew(reading: Reading) -> LoadedCrew:
    """The crew, or else an error with all its problems, those of its pictures included."""
    try:
        return reading.usable_crew()
    except CardgenError as error:
        found = [*error.diagnostics, *picture_faults(reading.pictures)]
        raise CardgenError(Report(found).diagnostics) from None


def check_printable(crew: Printable, allow_illegal: bool) -> Report:
    """The crew's diagnostics. Raises if its pictures or fonts cannot be used."""
    report = Report(
        replace(found, severity="warning") if allow_illegal and found.code in BREACHES else found
        for found in crew.diagnostics
    )
    report.extend(picture_faults(crew.pictures))
    for font in (*crew.theme.fonts.values(), *crew.theme.fallbacks):
        if not font.is_bundled:
            or_report(report, partial(load_font, font))
    if any(map(is_mistake, report.diagnostics)):
        report.raise_errors()
    return report


@contextmanager
def as_crews_problem(place: Place) -> Iterator[None]:
    """Whatever goes wrong with one crew is its diagnostic, so that other crews can go on."""
    try:
        yield
    except CardgenError:
        raise
    except BadValue as bad:
        raise refusal(place, bad.code, bad.message, bad.hint) from None
    except Exception as error:
        message = f"cardgen could not draw this crew: {error!r}"
        hint = "This is a fault in cardgen. Please report it, with the crew's files."
        if isinstance(error, MemoryError):
            message, hint = "there is not enough memory to draw this crew", "Use smaller pictures."
        raise CardgenError([Diagnostic.at(place, "cannot-draw", message, hint)]) from error


class ComposedKit:
    """Pieces from any source, laid out and checked, but not yet drawn.

    Each part is a section, where its first piece stands. With `cards_under`, all the cards share
    one last section of that label, and a few cards or tokens fill spare room.
    `report` has any problems that were found earlier.
    """

    def __init__(
        self,
        title: str,
        pieces: Iterable[KitPiece],
        composer: Composer,
        report: Report | None = None,
        cards_under: str = "",
    ) -> None:
        self.title, self.composer, report = title, composer, report or Report()
        by_label: dict[str, list[KitPiece]] = {}
        for each in pieces:
            label = cards_under if cards_under and each.part in CARD_PARTS else each.part
            by_label.setdefault(label, []).append(each)
        self.sections: dict[str, Section] = {}
        for label in sorted(by_label, key=lambda each: each == cards_under):
            if section := or_report(report, partial(composer.section_of, label, by_label[label])):
                self.sections[label] = section
        self._picture_cache = composer.picture_cache(
            page.frame for each in self.sections.values() for page in each.pages
        )
        report.extend([*composer.character_warnings(), *self._picture_cache.warnings()])
        report.raise_errors()
        self.diagnostics = report.diagnostics
        self.in_one_file = with_pages_shared(self.sections, by_label, composer, cards_under)

    def drawn(self, record: bytes = b"", part: str | None = None) -> bytes:
        """The PDF of the whole kit or of one part, which carries the record of an edition."""
        sections = [self.sections[part]] if part else self.in_one_file
        title = f"{self.title}: {sections[0].title}" if part else self.title
        setup, language = self.composer.setup, self.composer.look.theme.language
        flip = setup.flip if setup.layout == "duplex" else None
        return write_pdf(sections, title, self._picture_cache, flip, language, record)


def calibration_sheet(options: PrintOptions, landscape: bool) -> bytes:
    setup, look = options.resolve(), Look(load_theme("gothic"))
    section = Section("Duplex calibration", calibration_pages(setup, look, landscape))
    return write_pdf([section], section.title, PictureCache((), look.palette.panel), setup.flip)
