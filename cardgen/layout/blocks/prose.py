"""Rows for headings, paragraphs and actions."""

from collections.abc import Sequence

from cardgen.layout.blocks.dice import die_icon, pool_badge
from cardgen.layout.flow import Bond, Row, block, row
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import moved, rectangle
from cardgen.layout.symbols import ARROW, SUITS
from cardgen.layout.text.runs import Run, wrap_runs
from cardgen.layout.text.styles import Style
from cardgen.lengths import MM
from cardgen.pieces.content import BULLET, ActionEntry, Heading, Paragraph, Rich, Span
from cardgen.pieces.wording.phrases import with_stop

_USE_BOX = 4 * MM
_TRIGGER_INDENT = 8.0


def runs_of(text: Rich, style: Style, look: Look) -> list[Run]:
    """Inside text that is already italic, emphasis is upright."""
    is_italic, runs = style.face is look.flavour.face, []
    for span in text:
        face = style.face
        if span.bold or span.italic:
            face = (look.bold if span.bold else look.text if is_italic else look.flavour).face
        colour = look.palette.muted if span.is_muted else style.colour
        icon = die_icon(span.die, style.size, look) if span.die else None
        icon = _suit_icon(span.suit, style.size, look) if span.suit else icon
        runs.append(Run(span.text, Style(face, style.size, colour), icon))
    return runs


def _suit_icon(suit: str, size: float, look: Look) -> Frame:
    colour = look.palette.named("red_suit" if suit in ("hearts", "diamonds") else "black_suit")
    outline = moved(SUITS[suit], size * 0.45, size * 0.65, size * 0.42)
    return Frame(size * 1.2, size, [Shape(outline, colour)])


def rich_rows(text: Rich, style: Style, look: Look, width: float, x: float = 0) -> list[Row]:
    lines = wrap_runs(runs_of(text, style, look), width) if text else []
    return [row(style.leading, line.items(x, style.baseline)) for line in lines]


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
        "note": look.small.but(min(look.small.size, look.unenlarged.text.size)),
        "name": look.label,
        "alert": look.bold.but(colour=look.palette.named("body")),
    }[paragraph.tone]
    gap = 5 if paragraph.tone == "flavour" else 3
    return block(rich_rows(paragraph.spans, style, look, width), gap * look.space)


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
    if action.dice is None and not action.detail and not action.uses:
        return _run_in_rows(action, look, width)
    rows = action_head_rows(action, look, width) + action_text_rows(action, look, width)
    return block(rows, 3.2 * look.space)


def action_head_rows(action: ActionEntry, look: Look, width: float) -> list[Row]:
    """The name, details, dice and boxes: all that is rolled or marked."""
    badge = action.dice and pool_badge(action.dice, look, look.growth)
    right = width - badge.width - 4 if badge else width
    ornament: list[Item] = [Group(width - badge.width, 0, badge)] if badge else []
    height = _USE_BOX + 1 if action.uses else 0
    if badge:
        height = badge.height + 0.6 + (1 if action.text else 0)
    pitch, below = _USE_BOX + 2, []
    if action.uses * pitch <= width / 5:
        right -= action.uses * pitch
        ornament += _use_boxes(action.uses, right + 1.5, (height - _USE_BOX - 0.6) / 2, look)
    else:
        per_line = int(width // pitch)
        counts = (min(action.uses - done, per_line) for done in range(0, action.uses, per_line))
        below = [row(pitch, _use_boxes(count, 0.4, 1, look)) for count in counts]
    lines = [(line, look.action) for line in look.action.wrap(action.name, right)]
    lines += [(line, look.detail) for line in look.detail.wrap(action.detail, right)]
    return rows_beside(lines, ornament, height) + below


def _use_boxes(count: int, x: float, y: float, look: Look) -> list[Item]:
    corners = (x + slot * (_USE_BOX + 2) for slot in range(count))
    outlines = (rectangle(left, y, _USE_BOX, _USE_BOX, look.skin.corner / 2) for left in corners)
    return [Shape(outline, look.palette.paper, look.palette.ink, 0.7) for outline in outlines]


def action_text_rows(action: ActionEntry, look: Look, width: float) -> list[Row]:
    style = look.text
    rows = rich_rows(action.text, style, look, width)
    indent = _TRIGGER_INDENT * look.growth
    for trigger in action.triggers:
        first, *rest = rich_rows(trigger, style, look, width - indent, indent)
        outline = moved(ARROW, indent * 0.4, style.size * 0.56, 2.7 * look.growth)
        arrow = Shape(outline, look.palette.accent_text)
        rows += [row(style.leading, [arrow, *first.frame.items]), *rest]
    return rows


def _run_in_rows(action: ActionEntry, look: Look, width: float) -> list[Row]:
    """With nothing to roll, the text follows the name on the same line."""
    name = action.name
    if action.text:
        name = with_stop(name)
        name += "\n" if action.text[0].text.startswith(BULLET) else " "
    text = (Span(name, bold=True), *action.text)
    return block(action_text_rows(action._replace(text=text), look, width), 4 * look.space)
