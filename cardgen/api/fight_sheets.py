"""Printed pages about a fight: the heat map of duels, and the replay of a game."""

from dataclasses import replace
from pathlib import Path

from cardgen.analysis.duels import Duel
from cardgen.analysis.forecast import typical_game
from cardgen.api.fights import Matchup, fight_between
from cardgen.diagnostics import Diagnostic
from cardgen.files.writing import replace_outputs
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import as_crews_problem, check_printable
from cardgen.kit.previews import page_pictures
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.pieces.content import Document
from cardgen.pieces.pages.heat_map import heat_map
from cardgen.pieces.pages.replay import replay
from cardgen.render.pdf import Section, write_pdf

Crews = tuple[LoadedCrew, LoadedCrew]


def matchup_sheet(crews: Crews, result: Matchup) -> Document:
    duels = [
        [None if each.win is None else Duel(each.win, each.lose or 0) for each in row]
        for row in result.duels
    ]
    results = [(each.name, each.damage, each.out) for each in result.models]
    return heat_map(*crews, duels, result.summary, results)


def replay_sheet(crews: Crews, terrain: str, seed: int) -> Document:
    return replay(crews, typical_game(fight_between(*crews, terrain), seed))


def _composer(crews: Crews, options: PrintOptions | None) -> Composer:
    first, second = crews
    check_printable(first, allow_illegal=True)
    return Composer(replace(first, sources=first.sources + second.sources), first.setup(options))


def write_sheet(
    document: Document, crews: Crews, options: PrintOptions, path: Path
) -> tuple[list[Diagnostic], list[str]]:
    """Returns any warnings, and notes for the user."""
    with as_crews_problem(crews[0].place()):
        composer = _composer(crews, options)
        section, language = (
            Section(document.title, composer.pages(document)),
            crews[0].theme.language,
        )
        pdf = write_pdf([section], document.title, composer.picture_cache(()), None, language)
    return list(composer.character_warnings()), replace_outputs({path: pdf})


def sheet_pictures(document: Document, crews: Crews) -> list[bytes]:
    with as_crews_problem(crews[0].place()):
        return page_pictures(_composer(crews, PrintOptions(paper="a4")), document)
