"""The backs of cards."""

from cardgen.layout.blocks.prose import runs_of
from cardgen.layout.faces.art import art_window
from cardgen.layout.faces.banner import fit_title, title_height, title_lines
from cardgen.layout.frame import Frame, Group, Item
from cardgen.layout.look import Look
from cardgen.layout.text.runs import Line, wrap_runs
from cardgen.layout.text.styles import Style
from cardgen.options import Size
from cardgen.pieces.content import Back, Rich

_INSET = 17.0
_PAD = 6.0
_MOST_TEXT_SHARE = 0.55


def _pattern(look: Look, size: Size, bleed: float) -> Group:
    frame = look.backdrop(("back", bleed), *size, lambda: look.skin.back(*size, bleed))
    return Group(0, 0, frame)


def deck_back(look: Look, size: Size, bleed: float) -> Frame:
    """The same for every card and either way up, so that players cannot tell cards apart."""
    centre = look.skin.rosette(size.width / 2, size.height / 2, min(size) * 0.3)
    return Frame(*size, [_pattern(look, size, bleed), *centre], shared=True)


def flavour_setting(text: Rich, look: Look, size: Size) -> tuple[Style, list[Line]] | None:
    """How the text is set on a back, or `None` if it is too long for one."""
    for denser in look.densities:
        style = denser.flavour.but(colour=look.palette.ink)
        lines = wrap_runs(runs_of(text, style, denser), size.width - 2 * (_INSET + _PAD))
        if len(lines) * style.leading <= size.height * _MOST_TEXT_SHARE - 62:
            return style, lines
    return None


def model_back(back: Back, look: Look, size: Size, bleed: float) -> Frame:
    width = size.width - 2 * _INSET
    room, middle = width - 2 * _PAD, width / 2
    wanted = look.title.but(min(look.title.size, size.height / 12), look.palette.accent_text)
    title, names, _ = fit_title(back.title, wanted, room, size.height / 8)
    texts = title_lines(title, names, middle, _PAD + 1, centred=True)
    height = _PAD + 2 + title_height(title, names)
    captions = look.label.abridge(back.caption.upper(), room, 2)
    texts += look.label.lines(captions, middle, height, "centre")
    height += len(captions) * look.label.leading
    if back.text and (setting := flavour_setting(back.text, look, size)):
        style, lines = setting
        for index, line in enumerate(lines):
            texts += line.items(
                middle, height + 4 + index * style.leading + style.baseline, "centre"
            )
        height += 4 + len(lines) * style.leading
    height += _PAD
    plaque = Frame(width, height, [*look.skin.plaque(width, height), *texts])
    window = art_window(back.art, look, width, (size.height - 2 * _INSET - height - 5) // 2 * 2)
    items: list[Item] = [_pattern(look, size, bleed), Group(_INSET, _INSET, window)]
    return Frame(*size, [*items, Group(_INSET, size.height - _INSET - height, plaque)])
