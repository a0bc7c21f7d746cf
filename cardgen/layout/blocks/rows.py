"""Any block, as rows of a given width."""

from collections.abc import Callable, Iterable
from typing import Any

from cardgen.layout.blocks import figures, maps, prose, roster, stat_strip, tables, tracks
from cardgen.layout.flow import Row
from cardgen.layout.look import Look
from cardgen.pieces import content

_BUILDERS: dict[type, Callable[[Any, Look, float], list[Row]]] = {
    content.Heading: prose.heading_rows,
    content.Paragraph: prose.paragraph_rows,
    content.ActionEntry: prose.action_rows,
    content.StatStrip: stat_strip.strip_rows,
    content.HitTrack: tracks.hit_track_rows,
    content.StrengthTrack: tracks.strength_track_rows,
    content.ConditionEntry: tracks.condition_rows,
    content.ScaleStep: tracks.scale_step_rows,
    content.Table: tables.table_rows,
    content.RollExample: figures.example_rows,
    content.DiceRack: figures.rack_rows,
    content.TokenTray: figures.tray_rows,
    content.RoundMap: maps.map_rows,
    content.BudgetBar: roster.budget_rows,
    content.RosterEntry: roster.entry_rows,
}


def rows_of(blocks: Iterable[content.Block], look: Look, width: float) -> list[Row]:
    return [row for block in blocks for row in block_rows(block, look, width)]


def block_rows(block: content.Block, look: Look, width: float) -> list[Row]:
    kind: type = type(block)
    return look.once(
        (kind, block, look.density, width), lambda: _BUILDERS[kind](block, look, width)
    )
