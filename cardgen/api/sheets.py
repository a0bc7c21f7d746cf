"""Pages about fights: the heat map of duels, the replay of a game, and a playtest."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardgen.analysis.duels import Duel
from cardgen.analysis.forecast import typical_game
from cardgen.api.fight_rules import Crews
from cardgen.api.fights import Matchup, fight_between
from cardgen.diagnostics import Diagnostic
from cardgen.files.writing import replace_outputs
from cardgen.kit.sheets import chart_pictures
from cardgen.kit.sheets import sheet_pdf as sheet_pdf
from cardgen.kit.sheets import sheet_pictures as sheet_pictures
from cardgen.kit.sheets import told_rounds as told_rounds
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.pieces.content import Document, Table
from cardgen.pieces.pages.heat_map import heat_map
from cardgen.pieces.pages.playtest import chart_in_words, figures_of
from cardgen.pieces.pages.playtest import findings_of as findings_of
from cardgen.pieces.pages.playtest import method_of as method_of
from cardgen.pieces.pages.playtest import playtest_page as playtest_page
from cardgen.pieces.pages.replay import map_key as map_key
from cardgen.pieces.pages.replay import replay
from cardgen.pieces.playtest import Playtest
from cardgen.rules.scenarios import Scenario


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


def write_sheet(
    document: Document, crews: Sequence[LoadedCrew], options: PrintOptions, path: Path
) -> tuple[list[Diagnostic], list[str]]:
    """Returns any warnings, and notes for the user."""
    pdf, warnings = sheet_pdf(document, crews, options)
    return warnings, replace_outputs({path: pdf})


def figures_for_a_screen(report: Playtest) -> Iterator[dict[str, Any]]:
    """A table has its `header` and `rows`. Charts are `pictures`: each a PNG, and its words."""
    for title, block, note in figures_of(report):
        if isinstance(block, Table):
            yield {"title": title, "note": note, "header": block.header, "rows": block.rows}
        else:
            pictures = chart_pictures(block.charts, report.crews)
            worded = zip(pictures, map(chart_in_words, block.charts), strict=True)
            yield {"title": title, "note": note, "pictures": list(worded)}
