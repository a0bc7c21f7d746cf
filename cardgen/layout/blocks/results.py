"""Rows for a chronicle's standings and games."""

from itertools import zip_longest

from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Frame, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line, moved, rectangle
from cardgen.layout.symbols import COURTS
from cardgen.layout.text.styles import Align
from cardgen.pieces.content import GameResult, StandingLine, Standings
from cardgen.theme import SMALLEST_TYPE

_PAD = 5.0
_RANK = 24.0
_FEW_CREWS = 6
_SCORE_HEIGHT = 19.0


def standings_rows(table: Standings, look: Look, width: float) -> list[Row]:
    """Each crew has a bar in its colour, as long as its points."""
    label, palette = look.label, look.palette
    height = 27.0 if len(table.lines) <= _FEW_CREWS else 21.0
    figure, total = look.text.but(12), look.bold.but(height * 0.64)
    widest = total.width(str(max(each.figures[-1] for each in table.lines)))
    cell = min(max(widest, *map(label.width, table.header)) + 2 * _PAD, width * 0.11)
    middles = [width - cell * (n + 0.5) for n in reversed(range(len(table.header)))]
    room = width - cell * len(middles) - _RANK - 2 * _PAD
    most = max(each.figures[-1] for each in table.lines) or 1
    has_leader = any(each.rank > 1 for each in table.lines)

    def body(each: StandingLine) -> Frame:
        colour, is_leader = palette.legible(each.colour), has_leader and each.rank == 1
        items: list[Item] = look.skin.panel(width, height) if is_leader else []
        if is_leader:
            crown = moved(COURTS["K"], _RANK / 2 + 2, height / 2, height * 0.3)
            items.append(Shape(crown, palette.tint(palette.trim, 1), palette.ink, 0.6))
        else:
            rank = look.bold.but(13, palette.muted)
            items += rank.centred_on(str(each.rank), _RANK / 2 + 2, height / 2)
        name = look.title.but(height * 0.62, colour).shrunk_to(each.name, room, 11)
        items += name.on_baseline(name.one_line(each.name, room + 0.1), _RANK + _PAD, height * 0.62)
        bar = rectangle(_RANK + _PAD, height - 5.5, max(room * each.figures[-1] / most, 2), 3)
        items.append(Shape(bar, palette.tint(each.colour, 1), colour, 0.4))
        for x, number in zip(middles, each.figures, strict=True):
            style = total.but(colour=colour) if x == middles[-1] else figure
            style = style.shrunk_to(str(number), cell - 2, SMALLEST_TYPE)
            items += style.centred_on(str(number), x, height / 2)
        return Frame(0, height + 1.5, items)

    heads = (
        item
        for x, text in zip(middles, table.header, strict=True)
        for item in label.line(label.one_line(text, cell - 1), x, 0, "centre")
    )
    header = row(label.leading + 2, list(heads))
    return block([header, *(Row(body(n), header=header) for n in table.lines)], 3 * look.space)


def result_rows(game: GameResult, look: Look, width: float) -> list[Row]:
    """The score stands between the two crews, on the winner's colour."""
    palette, small, figure = look.palette, look.small, look.bold.but(14)
    box = max(22, *(figure.width(each.score) + 2 * _PAD for each in game.sides))
    room, middle = width / 2 - box - 2 * _PAD, width / 2
    remarks = look.detail.one_line(game.remarks, width / 2)
    titles = look.label.wrap(game.about, width - look.detail.width(remarks) - _PAD)
    top: list[Item] = [Shape(line(0, 0, width, 0), None, palette.hairline, 0.4)]
    top += [*look.label.line(titles[0], 0, 2.5), *look.detail.line(remarks, width, 2.5, "right")]
    rows = [row(look.label.leading + 3.5, top)]
    rows += (row(look.label.leading, look.label.line(each, 0, 0)) for each in titles[1:])
    ways: tuple[tuple[int, Align], ...] = (-1, "right"), (1, "left")
    items: list[Item] = []
    for side, (way, align) in zip(game.sides, ways, strict=True):
        colour, centre = palette.legible(side.colour), middle + way * (box / 2 + 1)
        fill = palette.tint(side.colour, 1) if side.is_winner else palette.paper
        outline = rectangle(centre - box / 2, 1, box, _SCORE_HEIGHT - 2, look.skin.corner)
        items.append(Shape(outline, fill, colour, 1.6 if side.is_winner else 0.5))
        ink = colour if fill == palette.paper else palette.text_on(fill)
        items += figure.but(colour=ink).centred_on(side.score, centre, _SCORE_HEIGHT / 2)
        name = look.title.but(14, colour).shrunk_to(side.name, room, 10)
        x = middle + way * (box + _PAD + 1)
        items += name.centred_on(name.one_line(side.name, room + 0.1), x, _SCORE_HEIGHT / 2, align)
    rows.append(row(_SCORE_HEIGHT + 1, items))
    told = (small.wrap(each.told, middle - _PAD) for each in game.sides)
    for first, second in zip_longest(*told, fillvalue=""):
        both = small.line(first, middle - _PAD, 0, "right") + small.line(second, middle + _PAD, 0)
        rows.append(row(small.leading, both))
    return block(rows, 2 + 3 * look.space)
