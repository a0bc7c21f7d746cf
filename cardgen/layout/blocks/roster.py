"""Rows for the roster: the budget, and each model with its itemised pools."""

from collections.abc import Sequence

from cardgen.layout.blocks.dice import DIE, multiplier_width, pool_badge
from cardgen.layout.blocks.prose import rich_rows, text_rows
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import rectangle
from cardgen.pieces.content import BudgetBar, Panel, RosterEntry, Stat

_CELL = 125.0
_PAD = 6.0
_MOST_SEGMENTS = 60
_MOST_NAME_LINES = 6


def budget_rows(bar: BudgetBar, look: Look, width: float) -> list[Row]:
    palette, height = look.palette, 7
    spends = [spend for spend in bar.spends if spend > 0]
    whole = max(sum(spends), bar.budget or 0, 1)
    items: list[Item] = [Shape(rectangle(0, 1, width, height), palette.panel)]
    x = 0.0
    for index, spend in enumerate(spends if len(spends) <= _MOST_SEGMENTS else [sum(spends)]):
        fill = palette.tint(palette.accent, 0.7 if index % 2 else 1)
        edge = palette.accent_text if palette.low_ink else None
        items.append(Shape(rectangle(x, 1, width * spend / whole, height), fill, edge))
        x += width * spend / whole
    items.append(Shape(rectangle(0, 1, width, height), stroke=palette.accent_text))
    return block(
        [*text_rows(bar.caption, look.action, width), row(height + 3, items)], 7 * look.space
    )


def entry_rows(entry: RosterEntry, look: Look, width: float) -> list[Row]:
    rows = _name_rows(entry, look, width)
    rows[-1] = row(rows[-1].frame.height + 2.5 * look.space, rows[-1].frame.items)
    per_line = max(int(width // _CELL), 1)
    for start in range(0, len(entry.items), per_line):
        rows.append(_item_row(entry.items[start : start + per_line], look, width / per_line))
    rows += rich_rows(entry.text, look.detail, look, width - 2 * _PAD, _PAD)
    return block(rows, 9 * look.space)


def _name_rows(entry: RosterEntry, look: Look, width: float) -> list[Row]:
    name, cost = look.title.but(15, look.palette.accent_text), look.bold.but(13)
    cost_text = cost.one_line(entry.cost, width * 0.4)
    ratings = look.small.abridge(entry.rating, width * 0.42, 2)
    right = max([cost.width(cost_text), *map(look.small.width, ratings)])
    room = width - right - 3 * _PAD
    names, details = name.wrap(entry.name, room), look.small.wrap(entry.detail, room)
    # A name too long for any one band goes on below it, where it can pass to another page.
    held = names[:_MOST_NAME_LINES]
    shown = details[:2] if held == names else []
    below = len(held) * name.leading + 1
    height = (
        max(
            below + len(shown) * look.small.leading,
            name.leading + 1 + len(ratings) * look.small.leading,
        )
        + 3
    )
    items = look.skin.panel(width, height)
    items += name.lines(held, _PAD, 15 - name.baseline)
    items += cost.on_baseline(cost_text, width - _PAD, 15, "right")
    items += look.small.lines(shown, _PAD, below)
    items += look.small.lines(ratings, width - _PAD, name.leading + 1, "right")
    rest = [(text, name) for text in names[len(held) :]]
    rest += [(text, look.small) for text in details[len(shown) :]]
    return [
        row(height, items),
        *(row(style.leading, style.line(text, _PAD, 0)) for text, style in rest),
    ]


def band_rows(panel: Panel, look: Look, width: float) -> list[Row]:
    """The name on a band of the crew's colour, with the details beside it if they fit."""
    palette, room = look.palette, width - 2 * _PAD
    name, small = look.title.but(13, palette.on_accent), look.small.but(8, palette.on_accent)
    is_beside = name.width(panel.name) + small.width(panel.detail) + _PAD <= room
    lines = [(text, name) for text in name.wrap(panel.name, room)]
    lines += [] if is_beside else [(text, small) for text in small.wrap(panel.detail, room)]
    rows: list[Row] = []
    for text, style in lines:
        height = style.leading + 1
        # Each line's fill overlaps the next, so that no seam shows between them.
        items: list[Item] = [
            Shape(rectangle(0, 0, width, height + 0.3), palette.tint(palette.accent, 1))
        ]
        items += style.centred_on(text, _PAD, height / 2 - 0.3, "left")
        if not rows:
            if is_beside:
                items += small.centred_on(panel.detail, width - _PAD, height / 2, "right")
            items += look.skin.panel(width, height) if palette.low_ink else []
        rows.append(row(height, items))
    return rows


def _item_row(stats: Sequence[Stat], look: Look, cell: float) -> Row:
    items: list[Item] = []
    label, height = look.label.but(colour=look.palette.ink), DIE + 1
    for slot, stat in enumerate(stats):
        x = slot * cell + _PAD
        if stat.dice:
            badge, times = pool_badge(stat.dice, look), multiplier_width(stat.dice, look)
            items.append(Group(x, 0.5, badge))
            x += max(badge.width - times, 32) + times + 3
        room = (slot + 1) * cell - x + (_PAD - 3 if slot + 1 < len(stats) else 0)
        lines, note = label.abridge(stat.label, room, 3), look.small.abridge(stat.note, room, 2)
        used = len(lines) * label.leading + len(note) * look.small.leading
        top = max(DIE + 1 - used, 0) / 2
        items += label.lines(lines, x, top)
        items += look.small.lines(note, x, top + len(lines) * label.leading)
        height = max(height, used)
    return row(height + 2 * look.space, items)
