"""Composing one crew's kit, checking that it can be printed, and drawing it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING

from cardgen.diagnostics import BadValue, CardgenError, Diagnostic, Place, Report, refusal
from cardgen.editions.records import WHOLE_KIT, Edition, Selection
from cardgen.files.crews import Reading
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import Composer
from cardgen.kit.loading import load_theme
from cardgen.layout.fonts import load_font
from cardgen.layout.look import Look
from cardgen.layout.paper.calibration import calibration_pages
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.parts import CARD_PARTS, PARTS
from cardgen.pictures import Picture
from cardgen.render.pdf import Section, write_pdf
from cardgen.render.picture_cache import PictureCache
from cardgen.render.picture_files import upright_size
from cardgen.rules.hiring import by_faction, copies_owned
from cardgen.rules.legality import BREACHES, is_mistake

if TYPE_CHECKING:
    from cardgen.editions.differences import Change


def picture_faults(pictures: Iterable[Picture | None]) -> Iterable[Diagnostic]:
    for picture in filter(None, pictures):
        try:
            upright_size(picture)
        except BadValue as bad:
            yield Diagnostic.at(picture.place, bad.code, bad.message, bad.hint)


def printable(reading: Reading) -> LoadedCrew:
    """The crew, or else an error with all its problems, those of its pictures included."""
    try:
        return reading.usable_crew()
    except CardgenError as error:
        found = [*error.diagnostics, *picture_faults(reading.pictures)]
        raise CardgenError(Report(found).diagnostics) from None


def to_print(
    crew: LoadedCrew, factions: Sequence[str] = (), keywords: Sequence[str] = ()
) -> LoadedCrew:
    """The chosen models. A collection has a card for each figure owned, in order of faction."""
    models = crew.models_in(factions, keywords)
    if not models:
        message, hint = "no model has both that faction and that keyword", "Ask for less."
        raise refusal(crew.place("models"), "nothing-to-print", message, hint)
    if not crew.is_collection:
        if len(models) < len(crew.models):
            message = "only a collection is printed by faction or keyword"
            raise refusal(
                crew.place(), "wrong-kind", message, "Choose a crew's models with --model."
            )
        return crew
    owned = (replace(model, count=copies_owned(model)) for model in models)
    return replace(crew, models=tuple(model for group in by_faction(owned) for model in group))


def nothing_to_print(crew: LoadedCrew, names: Sequence[str] = ()) -> CardgenError:
    cause, hint = "only characters have damage-scale cards", "Choose another part."
    if not any(model.count for model in (crew.models_named(*names) if names else crew.models)):
        cause, hint = "you own none of these models", "Raise 'owned'."
    return refusal(
        crew.place("models"), "nothing-to-print", f"there is nothing to print: {cause}", hint
    )


def check_printable(crew: LoadedCrew, allow_illegal: bool) -> Report:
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
    """A kit that is laid out and checked, but not yet drawn.

    With `changes`, it is a reprint of only those pieces.
    """

    def __init__(
        self,
        crew: LoadedCrew,
        selection: Selection = WHOLE_KIT,
        options: PrintOptions | None = None,
        allow_illegal: bool = False,
        changes: "Sequence[Change] | None" = None,
    ) -> None:
        report = check_printable(crew, allow_illegal)
        self.crew, self._selection = crew, selection
        self.composer = composer = Composer(crew, crew.setup(options))
        self.sections: dict[str, Section] = {}
        for part, compose in self._plan(changes).items():
            if (section := or_report(report, compose)) and section.pages:
                self.sections[part] = section
        if not self.sections and not report.errors_met:
            report.extend(nothing_to_print(crew, selection.models).diagnostics)
        self._picture_cache = composer.picture_cache(
            page.frame for each in self.sections.values() for page in each.pages
        )
        report.extend([*composer.character_warnings(), *self._picture_cache.warnings()])
        self._warn_if_one_offset_cannot_serve(report)
        report.raise_errors()
        self.diagnostics = report.diagnostics

    def _plan(self, changes: "Sequence[Change] | None") -> dict[str, Callable[[], Section]]:
        crew, composer, (parts, names, _, _) = self.crew, self.composer, self._selection
        if changes is None:
            models = crew.models_named(*names) if names else None
            chosen = crew.parts_to_print(parts, bool(names))
            return {part: partial(composer.section, part, models) for part in chosen}
        ids = {each.id for each in changes}
        parts = tuple(part for part in PARTS if any(each.part == part for each in changes))

        def cards() -> Section:
            leaves = (
                composer.leaves(part, composer.setup.layout != "sheet", ids=ids)
                for part in parts
                if part in CARD_PARTS
            )
            return composer.sheets("reprint", list(chain.from_iterable(leaves)))

        pages = {part: partial(composer.section, part) for part in parts if part not in CARD_PARTS}
        return {**pages, "reprint": cards}

    @cached_property
    def edition(self) -> Edition:
        return self.composer.pieces.edition(self._selection)

    @cached_property
    def record(self) -> bytes:
        return self.edition.as_record()

    def _warn_if_one_offset_cannot_serve(self, report: Report) -> None:
        setup = self.composer.setup
        first_pages = {
            part: each.pages[0].frame for part, each in self.sections.items() if part in CARD_PARTS
        }
        sideways = [part for part, page in first_pages.items() if page.width > page.height]
        if (
            setup.layout == "duplex"
            and any(setup.back_offset)
            and 0 < len(sideways) < len(first_pages)
        ):
            message = (
                "some sheets are upright and some sideways, and one back offset suits only one"
            )
            hint = (
                f"Build --only {','.join(sideways)} apart, after 'cardgen calibrate --landscape'."
            )
            report.warning(self.crew.place("print"), "mixed-orientation", message, hint)

    def pdf(self, part: str | None = None) -> bytes:
        sections = [self.sections[part]] if part else list(self.sections.values())
        title = f"{self.crew.name}: {sections[0].title}" if part else self.crew.name
        setup = self.composer.setup
        flip = setup.flip if setup.layout == "duplex" else None
        language, alone = self.crew.theme.language, self._selection._replace(parts=(part or "",))
        record = self.composer.pieces.edition(alone).as_record() if part else self.record
        return write_pdf(sections, title, self._picture_cache, flip, language, record)


def calibration_sheet(options: PrintOptions, landscape: bool) -> bytes:
    setup, look = options.resolve(), Look(load_theme("gothic"))
    section = Section("Duplex calibration", calibration_pages(setup, look, landscape))
    return write_pdf([section], section.title, PictureCache((), look.palette.panel), setup.flip)
