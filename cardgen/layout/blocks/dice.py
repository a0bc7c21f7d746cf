"""Dice. Each size has its own shape, so that it can be told apart without colour."""

from itertools import pairwise

from cardgen.layout.frame import Frame, Group, Item, Shape, enlarged
from cardgen.layout.look import Look
from cardgen.layout.paths import Point, polar, polygon
from cardgen.pieces.content import Dice
from cardgen.theme import SMALLEST_TYPE

DIE = 22.0
_RADIUS = DIE / 2
_FACE = 0.8  # the flat face's share of the die; the rest is bevel
_BESIDE_FIGURES = 0.6  # of the radius, above and below the middle
_CLEAR = 3.2  # between a die's widest point and its Strength


def _regular(sides: int, radius: float, turn: float = 0, drop: float = 0) -> list[Point]:
    return [polar(0, drop, radius, turn + 360 * corner / sides) for corner in range(sides)]


OUTLINES: dict[int, list[Point]] = {
    4: [(0, -1), (1.08, 0.9), (-1.08, 0.9)],
    6: _regular(4, 1.17, 45),
    8: _regular(4, 1.04),
    10: [(0, -0.92), (1.04, -0.22), (1.04, 0.22), (0, 0.92), (-1.04, 0.22), (-1.04, -0.22)],
    12: _regular(5, 1.07, drop=0.08),
    16: _regular(8, 1.02, 22.5),
    20: _regular(6, 1.04),
}
_CENTRE_DROP = {4: 0.32, 12: 0.08}


def die(
    skill: int, label: str, look: Look, solid: bool = True, size: float = SMALLEST_TYPE
) -> Frame:
    return look.once(
        ("die", skill, label, solid, size), lambda: _draw_die(skill, label, look, solid, size)
    )


def _draw_die(skill: int, label: str, look: Look, solid: bool, size: float) -> Frame:
    palette, colour = look.palette, look.palette.die(skill)
    middle = _RADIUS * (1 + _CENTRE_DROP.get(skill, 0))
    corners = [(_RADIUS * (1 + x), _RADIUS * (1 + y)) for x, y in OUTLINES[skill]]
    items: list[Item]
    if solid and not palette.low_ink:
        items = [Shape(polygon(corners), colour)]
        face = [
            (_RADIUS + (x - _RADIUS) * _FACE, middle + (y - middle) * _FACE) for x, y in corners
        ]
        edges = zip(pairwise([*corners, corners[0]]), pairwise([*face, face[0]]), strict=True)
        for (start, end), (inner_start, inner_end) in edges:
            # Lit from the top left.
            light = (DIE + 2 * middle - start[0] - end[0] - start[1] - end[1]) / (2 * DIE)
            shade = colour.lighter(light * 0.45) if light > 0 else colour.darker(-light * 0.6)
            items.append(Shape(polygon([start, end, inner_end, inner_start]), shade))
        items.append(Shape(polygon(corners), None, *look.skin.edge(colour)))
        ink = palette.text_on(colour)
    else:
        ink = palette.legible(colour) if solid else palette.muted
        items = [Shape(polygon(corners), palette.paper, ink, 0.9 if solid else 0.4)]
    items += look.bold.but(size, ink).centred_on(label, _RADIUS, middle)
    return Frame(DIE, DIE, items, shared=True)


def die_icon(skill: int, size: float, look: Look) -> Frame:
    """A small die with no number, as tall as the capitals of type of this size."""

    def draw() -> Frame:
        points = OUTLINES[skill]
        left, right = min(x for x, _ in points), max(x for x, _ in points)
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        height = size * 0.74
        scale, colour = height / (bottom - top), look.palette.named(f"d{skill}")
        outline = polygon(((x - left) * scale + 0.4, (y - top) * scale) for x, y in points)
        shape = (
            Shape(outline, None, colour, 0.6) if look.palette.low_ink else Shape(outline, colour)
        )
        return Frame((right - left) * scale + size * 0.2, height, [shape], shared=True)

    return look.once(("die icon", skill, size), draw)


def pool_badge(dice: Dice, look: Look, times: float = 1) -> Frame:
    """The Strength, the die and any multiplier, side by side."""
    return enlarged(look.once(("pool", dice), lambda: _draw_pool(dice, look)), times)


def multiplier_width(dice: Dice, look: Look) -> float:
    if dice.multiplier == 1:
        return 0
    return look.bold.but(10).width(f"×{dice.multiplier}") + _clearance(dice.skill) - 1


def _clearance(skill: int) -> float:
    """The space between a die's square and the figures beside it. A wide die needs more."""
    reach = max((x for x, y in OUTLINES[skill] if abs(y) < _BESIDE_FIGURES), default=0)
    return max(_CLEAR + (reach - 1) * _RADIUS, 2)


def _draw_pool(dice: Dice, look: Look) -> Frame:
    style = look.bold.but(14).shrunk_to(dice.number, 24, SMALLEST_TYPE)
    number = style.one_line(dice.number, 24.1)
    x = style.width(number) + _clearance(dice.skill) if number else 0
    items = style.centred_on(number, 0, _RADIUS + 0.4, "left")
    items.append(Group(x, 0, die(dice.skill, f"d{dice.skill}", look)))
    if dice.multiplier > 1:
        times = look.bold.but(10, look.palette.accent_text)
        left = x + DIE + _clearance(dice.skill) - 1
        items += times.centred_on(f"×{dice.multiplier}", left, _RADIUS + 0.4, "left")
    return Frame(x + DIE + multiplier_width(dice, look), DIE, items, shared=True)
