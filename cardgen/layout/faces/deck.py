"""The faces of the initiative deck."""

from cardgen.colours import Colour
from cardgen.layout.faces.cards import blank
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Path, Point, moved, rectangle
from cardgen.layout.symbols import COURTS, SUITS
from cardgen.options import Size
from cardgen.pieces.content import DeckCard
from cardgen.theme import SMALLEST_TYPE

_INDEX = 22.0


def _sides(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-1, 1)]


_PIPS: dict[str, list[Point]] = {
    "2": [(0, -0.8), (0, 0.8)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _sides(-0.8, 0.8),
    "5": [*_sides(-1, 1), (0, 0)],
    "6": _sides(-1, 0, 1),
    "7": [*_sides(-1, 0, 1), (0, -0.5)],
    "8": [*_sides(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_sides(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "10": [*_sides(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def deck_face(card: DeckCard, look: Look, size: Size, bleed: float) -> Frame:
    colour = look.palette.named("red_suit" if card.is_red else "black_suit")
    margin = look.safe_margin
    inset = margin + _INDEX + 2
    width = size.width - 2 * inset
    plate = _plate(card, look, width, colour)
    top = margin + 4
    height = size.height - 2 * top - plate.height
    index = _index(card, look, colour)
    backdrop = look.backdrop(
        ("deck", colour), width, height, lambda: look.skin.deck_window(width, height, colour)
    )
    corner = size.width - margin - index.width, size.height - margin - index.height
    items: list[Item] = [
        blank(size, look, bleed),
        Group(inset, top, backdrop),
        Group(inset, top, Frame(width, height, _pips(card, look, width, height, colour))),
        Group(inset, top + height, plate),
        Group(margin, margin, index),
        Group(*corner, index, turns=2),
        *look.label.but(8).on_baseline(card.code, margin, size.height - margin - 2),
    ]
    return Frame(*size, items)


def _index(card: DeckCard, look: Look, colour: Colour) -> Frame:
    rank = look.bold.but(21, colour).shrunk_to(card.rank, _INDEX - 1, SMALLEST_TYPE)
    items = rank.on_baseline(card.rank, _INDEX / 2, 19.5, "centre")
    items.append(Shape(moved(SUITS[card.suit], _INDEX / 2, 32 if card.rank else 13, 7.5), colour))
    return Frame(_INDEX, 40, items)


def _plate(card: DeckCard, look: Look, width: float, colour: Colour) -> Frame:
    palette, room = look.palette, width - 10
    ink = colour if palette.low_ink else palette.text_on(colour)
    headline = look.heading.but(23, ink).shrunk_to(card.headline, room, SMALLEST_TYPE)
    texts = headline.centred_on(headline.one_line(card.headline, room + 0.1), width / 2, 17)
    luck, note = look.bold.but(11, ink).shrunk_to(card.luck, room, 8), look.small.but(8.5, ink)
    height = 31.0
    for style, text, most in ((luck, card.luck, 1), (note, card.text, 4)):
        lines = style.abridge(text, room + 0.1, most)
        texts += style.lines(lines, width / 2, height, "centre")
        height += len(lines) * style.leading
    outline = rectangle(0, 0, width, height + 6)
    edge = look.skin.frame_line
    return Frame(width, height + 6, [Shape(outline, palette.tint(colour, 1), *edge), *texts])


def _pips(card: DeckCard, look: Look, width: float, height: float, colour: Colour) -> list[Item]:
    def drawn(path: Path, x: float, y: float, scale: float, fill: Colour = colour) -> Shape:
        outline = moved(path, x, y, scale)
        if look.palette.low_ink:
            return Shape(outline, stroke=colour, weight=0.7)
        return Shape(outline, fill, None if fill == colour else colour, 1)

    suit, x, y = SUITS[card.suit], width / 2, height * look.skin.deck_centre
    unit = min(width, height * 0.68)
    if card.rank in _PIPS:
        radius = unit * 0.115
        pip = look.once(
            ("pip", card.suit, radius),
            lambda: Frame(0, 0, [drawn(suit, 0, 0, radius)], shared=True),
        )
        return [Group(x + u * unit * 0.26, y + v * unit * 0.42, pip) for u, v in _PIPS[card.rank]]
    if card.rank in COURTS:
        band = rectangle(-0.8, 0.7, 1.6, 0.2)
        crown = drawn(COURTS[card.rank] + band, x, y - unit * 0.3, unit * 0.27, look.palette.trim)
        return [crown, drawn(suit, x, y + unit * 0.27, unit * 0.26)]
    return [*look.skin.halo(x, y, unit * 0.46), drawn(suit, x, y, unit * 0.25)]
