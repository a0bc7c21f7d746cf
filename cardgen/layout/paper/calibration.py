"""A two-sided sheet from which to read a printer's back offset."""

from cardgen.colours import BLACK
from cardgen.diagnostics import BadValue
from cardgen.layout.frame import Frame, Group, Item, Page, Shape
from cardgen.layout.look import Look
from cardgen.layout.paper.impose import turns_over_sideways
from cardgen.layout.paths import circle, joined, line
from cardgen.lengths import MM
from cardgen.options import Setup, Size

_SMALLEST_PAPER = Size(140 * MM, 200 * MM)
_REACH = 8  # millimetres each way
_SCALES_FROM_CENTRE = 22 * MM

_FRONT_TEXT = (
    "Print both pages on one sheet, at 100%, flipping on the {flip} edge. Then turn to the back."
)
_BACK_TEXT = (
    "Hold this side towards you, against a bright light, with this text upright. The long cross on "
    "the front shows through. Read where it crosses each scale, in millimetres: across first, then "
    "down. If it crosses at 1.5 and at −1, build with --back-offset 1.5,-1.\n"
    "To check, give the same offset to cardgen calibrate: both readings should then be 0."
)


def calibration_pages(setup: Setup, look: Look, landscape: bool) -> list[Page]:
    paper = Size(*sorted(setup.paper))
    if paper.width < _SMALLEST_PAPER.width or paper.height < _SMALLEST_PAPER.height:
        message = f"paper of {paper} is too small for this sheet, which needs {_SMALLEST_PAPER}"
        raise BadValue("paper-too-small", message, "Use larger paper.")
    if landscape:
        paper = Size(paper.height, paper.width)
    x, y, arm = paper.width / 2, paper.height / 2, 45 * MM
    cross = Shape(line(x - arm, y, x + arm, y) + line(x, y - arm, x, y + arm), None, BLACK, 0.8)
    front = [cross, *_words("Front", _FRONT_TEXT.format(flip=setup.flip), look, paper)]
    scales = Frame(*paper, [Shape(circle(x, y, 2 * MM), stroke=BLACK), *_scales(x, y, look)])
    back = [Group(*setup.back_offset, scales), *_words("Back", _BACK_TEXT, look, paper)]
    if not turns_over_sideways(paper, setup.flip):
        note = "This side is upside down behind the front, as it should be with this flip."
        back += look.text.line(note, x, paper.height - 25 * MM, "centre")
    return [Page(Frame(*paper, front)), Page(Frame(*paper, back))]


def _words(title: str, text: str, look: Look, paper: Size) -> list[Item]:
    margin, style = 15 * MM, look.text.but(11)
    items = look.bold.but(18).line(f"Duplex calibration: {title.lower()}", margin, margin)
    return items + style.lines(style.wrap(text, paper.width - 2 * margin), margin, margin + 28)


def _scales(x: float, y: float, look: Look) -> list[Item]:
    style, ticks = look.small.but(8, BLACK), []
    level, upright = y - _SCALES_FROM_CENTRE, x + _SCALES_FROM_CENTRE
    items = look.bold.line("Across", x - (_REACH + 4) * MM, level - 5, "right")
    items += look.bold.line("Down", upright, y + (_REACH + 4) * MM, "centre")
    for half in range(-2 * _REACH, 2 * _REACH + 1):
        along, length = half * MM / 2, 9 if half % 8 == 0 else 5.5 if half % 2 == 0 else 2.5
        ticks.append(line(x + along, level - length, x + along, level + length))
        ticks.append(line(upright - length, y + along, upright + length, y + along))
        if half % 8 == 0:
            number = str(half // 2).replace("-", "−")
            items += style.on_baseline(number, x + along, level - 12, "centre")
            items += style.centred_on(number, upright + 22, y + along, "right")
    return [Shape(joined(ticks), None, BLACK, 0.25), *items]
