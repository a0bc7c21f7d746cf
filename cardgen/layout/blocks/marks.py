"""Rows for a campaign's marks: on a card, in a crew's roll, and as a line to write one on."""

from collections.abc import Iterator

from cardgen.colours import Colour
from cardgen.layout.blocks.prose import runs_of
from cardgen.layout.flow import Row, block, row
from cardgen.layout.frame import Frame, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import line, moved, rectangle
from cardgen.layout.symbols import MARKS
from cardgen.layout.text.runs import Run, wrap_runs
from cardgen.lengths import MM
from cardgen.pieces.content import ActionEntry, MarkedModel, Span, WriteIn
from cardgen.pieces.wording.phrases import unbroken, with_stop

_BAR, _INDENT, _PAD = 2.2, 5.5, 1.2
_LINE_TO_WRITE_ON = 7.5 * MM
_NAME_SHARE = 0.48


def mark_colour(kind: str, look: Look) -> Colour:
    return look.palette.named("body" if kind == "scar" else "d6")


def _with_symbol(text: str, kind: str, look: Look) -> Run:
    """The symbols differ, so that the two kinds can be told apart without colour."""
    style = look.bold.but(colour=mark_colour(kind, look))
    size = style.size * 0.8
    shape = Shape(moved(MARKS[kind], size / 2, size * 0.56, size / 2), style.colour)
    return Run(text, style, Frame(size + 2, size, [shape]))


def mark_rows(mark: ActionEntry, look: Look, width: float) -> list[Row]:
    """An ability on a tinted band, with its kind before its name."""
    style, colour = look.text, mark_colour(mark.mark, look)
    label = _with_symbol(f"{look.theme.say(mark.mark)}: ", mark.mark, look)
    name = Span(f"{with_stop(mark.name)} " if mark.text else mark.name, bold=True)
    lines = wrap_runs([label, *runs_of((name, *mark.text), style, look)], width - _INDENT - _PAD)
    rows = []
    for number, text in enumerate(lines):
        top = _PAD if number == 0 else 0
        height = top + style.leading + (_PAD if number == len(lines) - 1 else 0)
        # Each line's fill starts a little above it, so that no seam shows between them.
        start = -0.2 if number else 0
        items: list[Item] = [Shape(rectangle(0, start, _BAR, height - start), colour)]
        if not look.palette.low_ink:
            band = rectangle(_BAR, 0, width - _BAR, height + 0.2)
            items.append(Shape(band, look.palette.tint(colour, 0.11)))
        rows.append(row(height, items + text.items(_INDENT, top + style.baseline)))
    return block(rows, 1.5 + 2 * look.space)


def marked_model_rows(model: MarkedModel, look: Look, width: float) -> list[Row]:
    def runs() -> Iterator[Run]:
        for kind, marks in (("advance", model.advances), ("scar", model.scars)):
            for each in marks:
                yield from (_with_symbol(unbroken(each), kind, look), Run("  ", look.text))

    style, left = look.text, width * _NAME_SHARE
    names, marks = style.wrap(model.name, left - 1.5 * _INDENT), wrap_runs([*runs()], width - left)
    rows = []
    for number in range(max(len(names), len(marks))):
        top = 2 * _PAD if number == 0 else 0
        items = style.lines(names[number : number + 1], _INDENT, top)
        for each in marks[number : number + 1]:
            items += each.items(left, top + style.baseline)
        rows.append(row(top + style.leading, items))
    rule = Shape(line(0, _PAD, width, _PAD), None, look.palette.hairline, 0.4)
    return block([*rows, row(_PAD + 0.2, [rule])], 0)


def write_in_rows(blank: WriteIn, look: Look, width: float) -> list[Row]:
    height, style = _LINE_TO_WRITE_ON / look.magnification, look.label
    label = style.one_line(blank.label, width / 2)
    start = style.width(label) + 4 if label else 0
    rule = Shape(line(start, height - 1, width, height - 1), None, look.palette.muted, 0.4)
    return [row(height, [*style.on_baseline(label, 0, height - 2), rule])]
