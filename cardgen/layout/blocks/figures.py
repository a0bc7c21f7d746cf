"""Rows for the drawings on full pages: rolled dice, racks of dice, and tokens."""

from cardgen.layout.blocks.dice import DIE, die, pool_badge
from cardgen.layout.flow import Bond, Row, block, even_chunks, row
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import circle, moved
from cardgen.layout.symbols import TOKENS
from cardgen.lengths import MM
from cardgen.pieces.content import DiceRack, RollExample, Token, TokenTray
from cardgen.theme import SMALLEST_TYPE

TOKEN = 25 * MM
_TOKEN_GAP = 1.2 * MM
_RING = 4.5


def example_rows(example: RollExample, look: Look, width: float) -> list[Row]:
    height, pitch = DIE + look.label.leading + 7, DIE + 3
    items = look.skin.panel(width, height)
    for roll, middle in ((example.attack, width * 0.28), (example.defence, width * 0.76)):
        label = look.label.abridge(roll.label, width * 0.44)
        items += look.label.lines(label, middle, 2.5, "centre")
        left = middle - (len(roll.faces) * pitch - 3) / 2
        for slot, (face, scores) in enumerate(zip(roll.faces, roll.scoring, strict=True)):
            drawn = die(roll.skill, str(face), look, scores, 11)
            items.append(Group(left + slot * pitch, height - DIE - 3.5, drawn))
    return block([row(height, items)], 4 * look.space, Bond.FIRM)


def rack_rows(rack: DiceRack, look: Look, width: float) -> list[Row]:
    badges = [pool_badge(dice, look) for dice in rack.dice]
    widest = max((badge.width for badge in badges), default=DIE)
    rows = []
    for line in even_chunks(badges, int(width // (widest + 1.5))):
        pitch = min(width / len(line), widest + 16)
        items = [
            Group(slot * pitch + (pitch - badge.width) / 2, 1, badge)
            for slot, badge in enumerate(line)
        ]
        rows.append(row(DIE + 2, items))
    return block(rows, 3 * look.space)


def tray_rows(tray: TokenTray, look: Look, width: float) -> list[Row]:
    pitch = TOKEN + _TOKEN_GAP
    per_line = int((width + _TOKEN_GAP) // pitch)
    left = (width - per_line * pitch + _TOKEN_GAP) / 2
    drawn = [frame for token in tray.tokens for frame in [_token(token, look)] * token.copies]
    lines = (drawn[start : start + per_line] for start in range(0, len(drawn), per_line))
    return [
        row(pitch, [Group(left + slot * pitch, 0, frame) for slot, frame in enumerate(line)])
        for line in lines
    ]


def _token(token: Token, look: Look) -> Frame:
    palette, radius = look.palette, TOKEN / 2
    colour = palette.die(token.colour) if isinstance(token.colour, int) else token.colour
    colour = palette.legible(colour) if palette.low_ink else colour
    ink = colour if palette.low_ink else palette.text_on(colour)
    items = look.skin.token(radius, colour)
    if token.letter:
        # An objective is a pale disc in a heavy ring, so that no condition can be taken for it.
        ink = palette.legible(colour)
        face = None if palette.low_ink else palette.panel
        items = [Shape(circle(radius, radius, radius - _RING / 2), face, colour, _RING)]
    style = look.bold.but(10.5, ink).shrunk_to(token.name, 50, SMALLEST_TYPE)
    lines = style.abridge(token.name, 50.1, 2)
    top = radius + (1 if token.level or len(lines) > 1 else 6) - (3 if len(lines) > 1 else 0)
    items += style.lines(lines, radius, top, "centre")
    below = top + len(lines) * style.leading
    items += look.bold.but(13 if len(lines) == 1 else 9, ink).line(
        token.level, radius, below - 0.5, "centre"
    )
    middle = radius, top - 13.5
    initial = token.letter or token.name[:1].upper()[:1]
    drawing: list[Item] = look.title.but(22, ink).centred_on(initial, *middle)
    if symbol := TOKENS.get(token.symbol):
        outline = moved(symbol, *middle, 11.5)
        drawing = [Shape(outline, stroke=ink) if palette.low_ink else Shape(outline, ink)]
    return Frame(TOKEN, TOKEN, items + drawing, shared=True)
