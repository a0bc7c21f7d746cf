"""A document that is in no kit, such as a replay, as a PDF or as pictures."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.previews import card_images
from cardgen.layout.blocks.charts import lone_chart
from cardgen.layout.blocks.maps import lone_map
from cardgen.layout.frame import Frame
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.pieces.content import Chart, Document, Heading, Rich, RoundMap
from cardgen.render.pdf import Section, write_pdf
from cardgen.render.raster import png

_PAGE_DPI, _MAP_DPI, _CHART_DPI = 120, 240, 260
_MOST_PAGES = 8
_ON_A_SCREEN = PrintOptions(paper="a4")


class ToldRound(NamedTuple):
    """`picture` is a PNG of the table."""

    title: str
    picture: bytes
    lines: tuple[Rich, ...]


def _composer(crews: Sequence[LoadedCrew], options: PrintOptions = _ON_A_SCREEN) -> Composer:
    first, sources = crews[0], tuple(each for crew in crews for each in crew.sources)
    check_printable(first, allow_illegal=True)
    return Composer(first.theme, first.setup(options), first.place("print"), sources, first.accent)


def sheet_pdf(
    document: Document, crews: Sequence[LoadedCrew], options: PrintOptions
) -> tuple[bytes, list[Diagnostic]]:
    with as_crews_problem(crews[0].place()):
        composer = _composer(crews, options)
        section = Section(document.title, composer.pages(document))
        language = crews[0].theme.language
        pdf = write_pdf([section], document.title, composer.picture_cache(()), None, language)
    return pdf, list(composer.character_warnings())


def _pictures(composer: Composer, frames: Sequence[Frame], dpi: float) -> list[bytes]:
    """Frames of one size share a PDF, so that its fonts are embedded once."""
    cache = composer.picture_cache(frames)
    return [
        png(image, effort=1)
        for _, alike in groupby(frames, lambda each: (each.width, each.height))
        for image in card_images(list(alike), cache, dpi)
    ]


def sheet_pictures(document: Document, crews: Sequence[LoadedCrew]) -> list[bytes]:
    with as_crews_problem(crews[0].place()):
        pages = (composer := _composer(crews)).pages(document)[:_MOST_PAGES]
        return _pictures(composer, [page.frame for page in pages], _PAGE_DPI)


def chart_pictures(charts: Sequence[Chart], crews: Sequence[LoadedCrew]) -> list[bytes]:
    with as_crews_problem(crews[0].place()):
        composer = _composer(crews)
        return _pictures(composer, [lone_chart(each, composer.look) for each in charts], _CHART_DPI)


def told_rounds(replayed: Document, crews: Sequence[LoadedCrew]) -> list[ToldRound]:
    """A replay with its words kept as text, for a screen of any width."""
    titles = [block.text for block in replayed.blocks if isinstance(block, Heading)]
    maps = [block for block in replayed.blocks if isinstance(block, RoundMap)]
    with as_crews_problem(crews[0].place()):
        composer = _composer(crews)
        pictures = _pictures(composer, [lone_map(each, composer.look) for each in maps], _MAP_DPI)
    return list(map(ToldRound, titles, pictures, (each.lines for each in maps)))
