"""Cut marks, outlines, fold marks and the ruler. All keep out of the edge that printers lose."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.colours import BLACK, WHITE
from cardgen.layout.frame import Frame, Group, Item, Shape, Text
from cardgen.layout.look import Look
from cardgen.layout.paper.grid import Grid
from cardgen.layout.paths import Path, Point, joined, line
from cardgen.lengths import MM

_MARK = 4 * MM
_SHORTEST_MARK = 1.5 * MM
_HALF_A_LINE = 0.3
_CARD_CLEARANCE = 0.7 * MM
_OUTLINE = BLACK.mix(WHITE, 0.55)  # This shows on dark banners and on white paper alike.
_RULER_MILLIMETRES = 50


def _cuts(grid: Grid, corners: Sequence[Point]) -> tuple[list[float], list[float]]:
    width, height = grid.piece
    xs = sorted({round(x + side, 3) for x, _ in corners for side in (0, width)})
    return xs, sorted({round(y + side, 3) for _, y in corners for side in (0, height)})


def _spans(grid: Grid, axis: int, nudge: float = 0) -> Iterator[tuple[float, float]]:
    """Where a mark lies in each of the two margins along an axis, if there is room for one."""
    inner, page = grid.margins[axis] - _CARD_CLEARANCE, grid.page[axis]
    near, far = (
        max(inner - _MARK, grid.unprinted + _HALF_A_LINE + shift) for shift in (-nudge, nudge)
    )
    if inner - near >= _SHORTEST_MARK:
        yield near, inner
    if inner - far >= _SHORTEST_MARK:
        yield page - inner, page - far


def cut_marks(grid: Grid, corners: Sequence[Point], nudge: Point = (0, 0)) -> Shape:
    """`nudge` is how far the marks will be moved, which must not take them to the paper's edge."""
    xs, ys = _cuts(grid, corners)
    marks = [line(x, start, x, end) for x in xs for start, end in _spans(grid, 1, nudge[1])]
    marks += [line(start, y, end, y) for y in ys for start, end in _spans(grid, 0, nudge[0])]
    return Shape(joined(marks), stroke=BLACK, weight=0.4)


def front_marks(grid: Grid, corners: Sequence[Point], look: Look, is_folded: bool) -> list[Item]:
    """With bleed, a card is outlined only on the sides that no mark in the margin can show."""
    (width, height), items = grid.piece, list[Item]()
    across, down = list(_spans(grid, 0)), list(_spans(grid, 1))
    edges = set()
    for x, y in corners:
        if not (grid.bleed and down):
            edges |= {line(x + side, y, x + side, y + height) for side in (0, width)}
        if not (grid.bleed and across):
            edges |= {line(x, y + side, x + width, y + side) for side in (0, height)}
        if is_folded and not down:
            edges.add(_dashed(x + width / 2, y, y + height, 41))
    items += [Shape(joined(sorted(edges)), None, _OUTLINE, 0.35), cut_marks(grid, corners)]
    if is_folded:
        folds = sorted({x + width / 2 for x, _ in corners})
        dashes = joined(_dashed(x, *span, 5) for x in folds for span in down)
        items.append(Shape(dashes, stroke=BLACK, weight=0.4))
    return items + _ruler(grid, corners, look, is_folded)


def _dashed(x: float, start: float, end: float, steps: int) -> Path:
    step = (end - start) / steps
    return joined(
        line(x, start + n * step, x, start + (n + 0.8) * step) for n in range(0, steps, 2)
    )


def _ruler(grid: Grid, corners: Sequence[Point], look: Look, is_folded: bool) -> list[Item]:
    """In the bottom margin or else the left: beyond the cut marks, or between two of them."""
    size, (xs, ys) = 8 * look.magnification, _cuts(grid, corners)
    edge = grid.unprinted + _HALF_A_LINE
    for is_sideways in (False, True):
        margin, along = grid.margins[not is_sideways], grid.page[is_sideways]
        if margin - edge < size + 0.5:
            continue
        beyond_marks = margin - _CARD_CLEARANCE - _MARK - 2 - size
        start = (along - ys[1] if is_sideways else xs[0]) + 4
        between = grid.piece.height if is_sideways else grid.piece.width / (1 + is_folded)
        room = along - edge - start if beyond_marks >= edge else between - 8
        from_edge = max(beyond_marks, edge)
        frame = look.once(
            ("ruler", room, is_sideways), partial(_draw, room, size, look, is_sideways)
        )
        if is_sideways:
            return [Group(from_edge, along - start, frame)]
        return [Group(start, grid.page.height - from_edge - size, frame)]
    return []


def _draw(room: float, size: float, look: Look, is_sideways: bool) -> Frame:
    def stroke(start: float, top: float, end: float, foot: float) -> Path:
        return line(top, -start, foot, -end) if is_sideways else line(start, top, end, foot)

    style, foot = look.small.but(size, BLACK), size - 1
    millimetres = min(_RULER_MILLIMETRES, int((room - size * 3.75) / MM) // 10 * 10)
    length = millimetres * MM
    ticks = [
        stroke(mm * MM, foot - (6 if mm % 10 == 0 else 4 if mm % 5 == 0 else 2), mm * MM, foot)
        for mm in range(millimetres + 1)
    ]
    items: list[Item] = [Shape(joined([stroke(0, foot, length, foot), *ticks]), None, BLACK, 0.35)]
    caption = look.theme.say("ruler", length=f"{millimetres} mm")
    if style.width(caption) > room - length - 4:
        caption = f"{millimetres} mm"
    for text in style.on_baseline(caption, length + 4, size * (0.77 if is_sideways else 0.72)):
        if is_sideways and isinstance(text, Text):
            text = text._replace(x=text.y, y=-text.x, is_sideways=True)
        items.append(text)
    return Frame(0, 0, items, shared=True)
