"""The strip of move and defence pools across a stat card."""

import re
from collections.abc import Sequence
from functools import partial
from math import ceil

from cardgen.layout.blocks.dice import DIE, pool_badge
from cardgen.layout.blocks.prose import paragraph_rows
from cardgen.layout.blocks.stat_grid import StatGrid
from cardgen.layout.flow import Row, block, even_chunks, row
from cardgen.layout.frame import Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import Paragraph, Stat, StatStrip

_LONGEST_WHOLE_WORD = 60.0
_ABOVE_WORDS = 2.5  # The strip touches the banner, but words in its place must not.
_TIGHT_PAD = 1.0


def strip_rows(strip: StatStrip, look: Look, width: float) -> list[Row]:
    stats = [stat for group in strip.groups for stat in group]
    most = min(int(width // (max(_least_width(stat, look.unenlarged) for stat in stats) + 3)), 4)
    lines: list[Sequence[Stat]] = [stats]
    if len(stats) > most:
        lines = [chunk for group in strip.groups for chunk in even_chunks(group, most)]
    if len(lines) > ceil(len(stats) / max(most, 1)):
        lines = even_chunks(stats, most)
    cell = width / max(map(len, lines))
    label, times = _grown(stats, look, cell - 6) if look.growth > 1 else (look.label, 1)
    return block([_strip_row(each, look, width, label, times) for each in lines], 5)


def tight_rows(strip: StatStrip, look: Look, width: float) -> list[Row]:
    """The same dice in the least height, with labels in lower case so that fewer of them break."""
    stats = [stat for group in strip.groups for stat in group]
    style = look.small.but(look.label.size)
    grids = (
        StatGrid(stats, look, style, width, columns, is_inline)
        for columns in (4, 3, 2)
        for is_inline in (False, True)
    )
    fitting = [(needed, grid) for grid in grids if (needed := grid.height())]
    if not fitting:
        return strip_rows(strip, look, width)
    needed, grid = min(fitting, key=lambda pair: pair[0])
    height = needed + 2 * _TIGHT_PAD
    return block([row(height, [*look.skin.strip(width, height), *grid.items(height)])], 5)


def run_in_rows(strip: StatStrip, look: Look, width: float, with_dice: bool = True) -> list[Row]:
    """As running text, with labels that may break, so that the lines are full."""
    spans = (
        each._replace(
            text=re.sub(r"(?<=\w|\.)\xa0(?=[^\W\d])", " ", each.text),
            die=each.die if with_dice else 0,
        )
        for each in strip.run_in().spans
    )
    first, *rest = paragraph_rows(Paragraph(tuple(spans)), look, width)
    return [row(_ABOVE_WORDS, []), first._replace(gap=0), *rest]


def _grown(stats: Sequence[Stat], look: Look, room: float) -> tuple[Style, float]:
    """The labels' style and the dice's scale, as large as the cells allow."""
    longest = max((stat.label.upper() for stat in stats), key=look.label.width)
    widest = max((pool_badge(stat.dice, look).width for stat in stats if stat.dice), default=DIE)
    label = look.label.shrunk_to(longest, room, look.unenlarged.label.size)
    return label, max(min(look.growth, (room - 3) / widest), 1)


def _least_width(stat: Stat, look: Look) -> float:
    word = max(map(look.label.width, stat.label.upper().split(" ")))
    content = pool_badge(stat.dice, look).width if stat.dice else look.flavour.width(stat.note)
    return max(min(word, _LONGEST_WHOLE_WORD), content)


def _strip_row(stats: Sequence[Stat], look: Look, width: float, style: Style, times: float) -> Row:
    cell, pad = width / len(stats), 1.5 + 2 * look.space
    labels = [
        look.once(
            ("label", stat.label, cell, style.size),
            partial(style.abridge, stat.label.upper(), cell - 3, 3),
        )
        for stat in stats
    ]
    top = pad + max(map(len, labels)) * style.leading
    height = top + DIE * times + pad + 0.5
    backdrop = look.backdrop(
        ("strip", len(stats)), width, height, lambda: _cells(look, width, height, len(stats))
    )

    def draw(stat: Stat, label: list[str], middle: float) -> list[Item]:
        items = style.lines(label, middle, top - len(label) * style.leading, "centre")
        if stat.dice:
            badge = pool_badge(stat.dice, look, times)
            return [*items, Group(middle - badge.width / 2, top, badge)]
        italic = look.flavour.shrunk_to(stat.note, cell - 6, look.unenlarged.flavour.size)
        note = italic.one_line(stat.note, cell - 3)
        return items + italic.centred_on(note, middle, top + DIE * times / 2)

    items: list[Item] = [Group(0, 0, backdrop)]
    for index, (stat, label) in enumerate(zip(stats, labels, strict=True)):
        key = "stat", stat, cell, index, top, look.density, style.size, times
        items += look.once(key, partial(draw, stat, label, cell * (index + 0.5)))
    return row(height, items)


def _cells(look: Look, width: float, height: float, cells: int) -> list[Item]:
    items = look.skin.strip(width, height)
    colour = look.skin.divider
    for index in range(1, cells):
        x = width * index / cells
        items.append(Shape(line(x, 5, x, height - 5), stroke=colour))
    return items
