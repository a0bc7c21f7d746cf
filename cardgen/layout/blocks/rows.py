"""Any block, as rows of a given width."""

from collections.abc import Callable, Iterable
from typing import Any

from cardgen.layout.blocks import (
    beside,
    charts,
    crew_lists,
    figures,
    maps,
    marks,
    plots,
    prose,
    results,
    roster,
    score_tracks,
    setup_maps,
    stat_strip,
    tables,
    tracks,
)
from cardgen.layout.flow import Bond, Row, block
from cardgen.layout.look import Look
from cardgen.pieces import content

_BUILDERS: dict[type, Callable[[Any, Look, float], list[Row]]] = {
    content.Heading: prose.heading_rows,
    content.Paragraph: prose.paragraph_rows,
    content.ActionEntry: lambda it, *rest: (marks.mark_rows if it.mark else prose.action_rows)(
        it, *rest
    ),
    content.StatStrip: stat_strip.strip_rows,
    content.HitTrack: tracks.hit_track_rows,
    content.StrengthTrack: tracks.strength_track_rows,
    content.ConditionEntry: tracks.condition_rows,
    content.ConditionBoxes: tracks.condition_box_rows,
    content.ScaleStep: tracks.scale_step_rows,
    content.Table: tables.table_rows,
    content.RollExample: figures.example_rows,
    content.DiceRack: figures.rack_rows,
    content.TokenTray: figures.tray_rows,
    content.RoundMap: maps.map_rows,
    content.SetupMap: setup_maps.setup_map_rows,
    content.ScoreTrack: score_tracks.score_rows,
    content.Plot: plots.plot_rows,
    content.Charts: charts.chart_rows,
    content.BudgetBar: roster.budget_rows,
    content.RosterEntry: roster.entry_rows,
    content.CrewList: crew_lists.crew_rows,
    content.WriteIn: marks.write_in_rows,
    content.MarkedModel: marks.marked_model_rows,
    content.Standings: results.standings_rows,
    content.GameResult: results.result_rows,
    content.Beside: lambda *given: _beside_rows(*given),
    content.Panel: lambda *given: _panel_rows(*given),
}


def _panel_rows(panel: content.Panel, look: Look, width: float) -> list[Row]:
    inner = rows_of(panel.blocks, look, width)
    band = roster.band_rows(panel, look.in_colour(panel.colour), width)
    return block([*band, *inner], 8 * look.space, Bond.NONE if inner else Bond.FIRM)


def _beside_rows(pair: content.Beside, look: Look, width: float) -> list[Row]:
    if width < beside.LEAST_WIDTH:
        return rows_of((*pair.left, *pair.right), look, width)
    left, right = (rows_of(blocks, look, (width - beside.GUTTER) / 2) for blocks in pair)
    return beside.side_by_side(left, right, width)


def rows_of(blocks: Iterable[content.Block], look: Look, width: float) -> list[Row]:
    return [row for each in blocks for row in block_rows(each, look, width)]


def block_rows(thing: content.Block, look: Look, width: float) -> list[Row]:
    kind: type = type(thing)
    return look.once(
        (kind, thing, look.density, width), lambda: _BUILDERS[kind](thing, look, width)
    )
