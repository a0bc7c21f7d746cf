"""Printed pages about a fight: the heat map of duels, and the replay of a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.analysis.duels import Duel
from cardgen.analysis.forecast import typical_game
from cardgen.api.fight_rules import Crews
from cardgen.api.fights import Matchup, fight_between
from cardgen.diagnostics import Diagnostic
from cardgen.files.writing import replace_outputs
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.previews import map_pictures, page_pictures
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.pieces.content import Document, Heading, Paragraph, Rich, RoundMap, unstyled
from cardgen.pieces.pages.heat_map import heat_map
from cardgen.pieces.pages.replay import replay
from cardgen.render.pdf import Section, write_pdf
from cardgen.rules.scenarios import Scenario


class ToldRound(NamedTuple):
    """`picture` is a PNG of the table."""

    title: str
    picture: bytes
    lines: tuple[Rich, ...]


def matchup_sheet(crews: Crews, result: Matchup) -> Document:
    duels = [
        [None if each.win is None else Duel(each.win, each.lose or 0) for each in row]
        for row in result.duels
    ]
    results = [(each.name, each.damage, each.out) for each in result.models]
    return heat_map(*crews, duels, result.summary, results)


def replay_sheet(
    crews: Crews, terrain: str, seed: int, scenario: Scenario | None = None
) -> Document:
    return replay(crews, typical_game(fight_between(*crews, terrain, scenario=scenario), seed))


def sheet_composer(crews: Sequence[LoadedCrew], options: PrintOptions | None) -> Composer:
    first, sources = crews[0], tuple(each for crew in crews for each in crew.sources)
    check_printable(first, allow_illegal=True)
    return Composer(first.theme, first.setup(options), first.place("print"), sources, first.colour)


def sheet_pdf(
    document: Document, crews: Sequence[LoadedCrew], options: PrintOptions
) -> tuple[bytes, list[Diagnostic]]:
    with as_crews_problem(crews[0].place()):
        composer = sheet_composer(crews, options)
        section, language = (
            Section(document.title, composer.pages(document)),
            crews[0].theme.language,
        )
        pdf = write_pdf([section], document.title, composer.picture_cache(()), None, language)
    return pdf, list(composer.character_warnings())


def write_sheet(
    document: Document, crews: Sequence[LoadedCrew], options: PrintOptions, path: Path
) -> tuple[list[Diagnostic], list[str]]:
    """Returns any warnings, and notes for the user."""
    pdf, warnings = sheet_pdf(document, crews, options)
    return warnings, replace_outputs({path: pdf})


def sheet_pictures(document: Document, crews: Crews) -> list[bytes]:
    with as_crews_problem(crews[0].place()):
        return page_pictures(sheet_composer(crews, PrintOptions(paper="a4")), document)


def map_key(replayed: Document) -> str:
    """The note that says how to read a replay's maps."""
    notes = (block for block in replayed.blocks if isinstance(block, Paragraph))
    return "".join(unstyled(note.spans) for note in notes)


def told_rounds(replayed: Document, crews: Crews) -> list[ToldRound]:
    """A replay with its words kept as text, for a screen of any width."""
    titles = [block.text for block in replayed.blocks if isinstance(block, Heading)]
    maps = [block for block in replayed.blocks if isinstance(block, RoundMap)]
    with as_crews_problem(crews[0].place()):
        pictures = map_pictures(sheet_composer(crews, PrintOptions(paper="a4")), maps)
    return list(map(ToldRound, titles, pictures, (each.lines for each in maps)))
