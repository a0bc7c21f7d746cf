"""Rows for a crew on the briefing: a band with its name, and a line and a box for each model."""

from cardgen.layout.blocks.roster import band_rows
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line, rectangle
from cardgen.layout.text.styles import Style
from cardgen.pieces.content import CrewLine, CrewList, Panel
from cardgen.theme import SMALLEST_TYPE

_PAD = 3.0


def crew_rows(crew: CrewList, look: Look, width: float) -> list[Row]:
    palette, label, box = look.palette, look.label, look.smallest_box
    colour = palette.sides[crew.side]
    lines = (crew.header, *crew.lines)
    cell = max(label.width(text) for each in lines for text in (each.points, each.share)) + 2 * _PAD
    last = max(label.width(crew.out), box) + 3 * _PAD
    coded = max(look.small.width(each.code) for each in lines)
    coded += 1.5 * _PAD if coded else 0
    middle = width - _PAD - (last - 3 * _PAD) / 2

    def words(entry: CrewLine, style: Style, height: float) -> list[Item]:
        room = width - last - 2 * cell - _PAD - coded
        named = style.shrunk_to(entry.name, room, min(style.size, SMALLEST_TYPE))
        name = named.one_line(entry.name, room + 1e-6)
        items = named.centred_on(name, _PAD, height / 2, "left")
        # A note gives way to the name, since the dashes beside it say as much.
        if (used := named.width(name) + _PAD) + look.detail.width(entry.note) <= room:
            items += look.detail.centred_on(entry.note, _PAD + used, height / 2, "left")
        small = label if entry is crew.header else look.small
        items += small.centred_on(entry.code, room + 2.5 * _PAD, height / 2, "left")
        items += style.centred_on(entry.points, width - last - cell, height / 2, "right")
        return items + style.centred_on(entry.share, width - last, height / 2, "right")

    # The name is kept to one line, so that two crews side by side stay in step.
    title = look.title.but(13).one_line(crew.name, width - 8 * _PAD)
    rows = band_rows(Panel(title, "", ()), look.in_colour(palette.side_fills[crew.side]), width)
    height = label.leading + 3
    heads = words(crew.header, label, height) + label.centred_on(crew.out, middle, height / 2)
    rows.append(row(height, heads))
    height = max(box + 1.5 + 2.5 * look.space, look.text.leading)
    outline = rectangle(middle - box / 2, (height - box) / 2, box, box, look.skin.corner / 2)
    for each in crew.lines:
        items: list[Item] = [Shape(line(0, 0, width, 0), None, palette.hairline, 0.4)]
        items.append(Shape(outline, palette.paper, colour, 0.7))
        rows.append(
            row(height, items + words(each, look.bold if each.is_leader else look.text, height))
        )
    return block(rows, 9 * look.space)
