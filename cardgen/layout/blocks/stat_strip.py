"""The strip of move and defence pools across a stat card."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from cardgen.layout.blocks.dice import DIE, pool_badge
from cardgen.layout.flow import Row, block, even_chunks, row
from cardgen.layout.frame import Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line
from cardgen.pieces.content import Stat, StatStrip

_LONGEST_WHOLE_WORD = 60.0


def strip_rows(strip: StatStrip, look: Look, width: float) -> list[Row]:
    stats = [stat for group in strip.groups for stat in group]
    most = min(int(width // (max(_least_width(stat, look) for stat in stats) + 3)), 4)
    lines: list[Sequence[Stat]] = [stats]
    if len(stats) > most:
        lines = [chunk for group in strip.groups for chunk in even_chunks(group, most)]
    if len(lines) > ceil(len(stats) / max(most, 1)):
        lines = even_chunks(stats, most)
    return block([_strip_row(each, look, width) for each in lines], 5)


def _least_width(stat: Stat, look: Look) -> float:
    word = max(map(look.label.width, stat.label.upper().split(" ")))
    content = pool_badge(stat.dice, look).width if stat.dice else look.flavour.width(stat.note)
    return max(min(word, _LONGEST_WHOLE_WORD), content)


def _strip_row(stats: Sequence[Stat], look: Look, width: float) -> Row:
    cell, pad = width / len(stats), 1.5 + 2 * look.space
    labels = [
        look.once(
            ("label", stat.label, cell, look.density),
            partial(look.label.abridge, stat.label.upper(), cell - 3, 3),
        )
        for stat in stats
    ]
    label_height = max(map(len, labels)) * look.label.leading
    height = label_height + DIE + 2 * pad + 0.5
    backdrop = look.backdrop(
        ("strip", len(stats)), width, height, lambda: _cells(look, width, height, len(stats))
    )
    items: list[Item] = [Group(0, 0, backdrop)]
    for index, (stat, label) in enumerate(zip(stats, labels, strict=True)):
        key = "stat", stat, cell, index, label_height, look.density
        items += look.once(key, partial(_stat, stat, label, cell, index, pad + label_height, look))
    return row(height, items)


def _stat(
    stat: Stat, label: list[str], cell: float, index: int, top: float, look: Look
) -> list[Item]:
    """`top` is that of its dice."""
    middle = cell * (index + 0.5)
    items = look.label.lines(label, middle, top - len(label) * look.label.leading, "centre")
    if stat.dice:
        badge = pool_badge(stat.dice, look)
        return [*items, Group(middle - badge.width / 2, top, badge)]
    note = look.flavour.one_line(stat.note, cell - 3)
    return items + look.flavour.centred_on(note, middle, top + DIE / 2)


def _cells(look: Look, width: float, height: float, cells: int) -> list[Item]:
    items = look.skin.strip(width, height)
    colour = look.skin.divider
    for index in range(1, cells):
        x = width * index / cells
        items.append(Shape(line(x, 5, x, height - 5), stroke=colour))
    return items
