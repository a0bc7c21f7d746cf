"""Rows for headings, paragraphs and actions."""

from collections.abc import Sequence

from cardgen.layout.blocks.dice import DIE, pool_badge
from cardgen.layout.flow import Bond, Row, block, row
from cardgen.layout.frame import Group, Item
from cardgen.layout.look import Look
from cardgen.layout.text.styles import Style, wrap_spans
from cardgen.pieces.content import ActionEntry, Heading, Paragraph


def text_rows(text: str, style: Style, width: float, x: float = 0) -> list[Row]:
    leading = style.leading
    return [row(leading, style.line(line, x, 0)) for line in style.wrap(text, width)]


def heading_rows(heading: Heading, look: Look, width: float) -> list[Row]:
    skin = look.skin
    style = look.heading.but(colour=skin.heading_colour)
    rows = []
    for line in style.wrap(heading.text.upper(), width - 2 * skin.heading_indent):
        height = style.leading + 1
        items = skin.heading(width, height, style.width(line))
        items += style.centred_on(line, skin.heading_indent, height / 2, "left")
        rows.append(row(height, items, shared=True))
    return block(rows, 5.5 * look.space, Bond.FIRM)


def paragraph_rows(paragraph: Paragraph, look: Look, width: float) -> list[Row]:
    style = {
        "text": look.text,
        "flavour": look.flavour,
        "note": look.small,
        "alert": look.bold.but(colour=look.palette.named("body")),
    }[paragraph.tone]
    spans = [(span.text, look.bold if span.bold else style) for span in paragraph.spans]
    gap = 5 if paragraph.tone == "flavour" else 3
    return block([row(style.leading, line) for line in wrap_spans(spans, width)], gap * look.space)


def rows_beside(
    lines: Sequence[tuple[str, Style]], ornament: Sequence[Item], height: float
) -> list[Row]:
    """Lines beside something of the given height. Those past the second get rows of their own."""
    used = sum(style.leading for _, style in lines[:2])
    top = max(height - used, 0) / 2
    items = list(ornament)
    for text, style in lines[:2]:
        items += style.line(text, 0, top)
        top += style.leading
    rest = (row(style.leading, style.line(text, 0, 0)) for text, style in lines[2:])
    return [row(max(height, used), items), *rest]


def action_rows(action: ActionEntry, look: Look, width: float) -> list[Row]:
    if action.dice is None and not action.detail:
        return _run_in_rows(action, look, width)
    badge = action.dice and pool_badge(action.dice, look)
    beside = width - badge.width - 4 if badge else width
    lines = [(line, look.action) for line in look.action.wrap(action.name, beside)]
    lines += [(line, look.detail) for line in look.detail.wrap(action.detail, beside)]
    ornament = [Group(width - badge.width, 0, badge)] if badge else []
    rows = rows_beside(lines, ornament, DIE + 0.6 + bool(action.text) if badge else 0)
    return block(rows + text_rows(action.text, look.text, width), 3.2 * look.space)


def _run_in_rows(action: ActionEntry, look: Look, width: float) -> list[Row]:
    """With nothing to roll, the text follows the name on the same line."""
    name = action.name
    if action.text:
        name += ". " if name[-1].isalnum() else " "
    lines = wrap_spans([(name, look.bold), (action.text, look.text)], width)
    return block([row(look.text.leading, line) for line in lines], 4 * look.space)
