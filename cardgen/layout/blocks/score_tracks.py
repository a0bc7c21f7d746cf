"""Rows for a score track: a box for each side in each round."""

from collections.abc import Sequence

from cardgen.layout.flow import Row, block, even_chunks, row
from cardgen.layout.frame import Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import rectangle
from cardgen.pieces.content import ScoreTrack

_GAP = 1.6
_WIDEST_BOX = 34.0
_TALLEST_BOX = 20.0
_MOST_FOR_NAMES = 0.3  # of the width


def score_rows(track: ScoreTrack, look: Look, width: float) -> list[Row]:
    style = look.label.but(8)
    names = min(max(map(style.width, (track.label, *track.sides))) + 3, width * _MOST_FOR_NAMES)
    least = look.smallest_box + _GAP
    # The last columns are headed by words, which need more room than numbers do.
    extra = sum(max(style.width(each) + _GAP - least, 0) for each in track.columns)
    lines = even_chunks(range(len(track.columns)), int((width - names - extra) // least))
    pitch = min((width - names - extra) / len(lines[0]), _WIDEST_BOX)
    rows = [_line(track, each, names, pitch, look, width) for each in lines]
    return block([each._replace(gap=2) for each in rows], 4 * look.space)


def _line(
    track: ScoreTrack, columns: Sequence[int], names: float, pitch: float, look: Look, width: float
) -> Row:
    palette, style = look.palette, look.label.but(8)
    height = max(_TALLEST_BOX * look.space, look.smallest_box)
    items: list[Item] = style.line(style.one_line(track.label, names - 1), 0, 0)
    tops = [style.leading + 1 + side * (height + _GAP) for side in range(len(track.sides))]
    for name, top, colour in zip(track.sides, tops, palette.sides, strict=True):
        named = style.but(colour=colour)
        lines = style.abridge(name, names - 1, max(int((height + _GAP) // style.leading), 1))
        for number, text in enumerate(lines):
            middle = top + height / 2 + (number - (len(lines) - 1) / 2) * style.leading
            items += named.centred_on(text, 0, middle, "left")
    widths = [max(pitch, style.width(track.columns[each]) + _GAP) for each in columns]
    stretch = min((width - names) / sum(widths), 1.25)
    left = names + _GAP
    for column, natural in zip(columns, widths, strict=True):
        wide = natural * stretch - _GAP
        is_total = track.ends_in_total and column == len(track.columns) - 1
        items += style.line(track.columns[column], left + wide / 2, 0, "centre")
        for top, colour in zip(tops, palette.sides, strict=True):
            box = rectangle(left - 0.6, top, wide, height, look.skin.corner)
            fill = palette.tint(colour, 0.1) if is_total else palette.paper
            items.append(Shape(box, fill, colour, 1.2 if is_total else 0.5))
        left += wide + _GAP
    return row(tops[-1] + height, items)
