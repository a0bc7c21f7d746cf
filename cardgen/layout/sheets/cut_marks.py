"""Cut marks, fold marks and the ruler. All stay in the margins, off the cards."""

from collections.abc import Iterator, Sequence

from cardgen.colours import BLACK
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import Path, Point, joined, line
from cardgen.layout.sheets.grid import Grid
from cardgen.lengths import MM

EDGE_CLEARANCE = 3 * MM + 0.3  # and half a line's thickness
_MARK = 4 * MM
_CARD_CLEARANCE = 0.7 * MM
_RULER_HEIGHT = 8.0
_RULER_MILLIMETRES = 50


def cut_marks(
    grid: Grid,
    corners: Sequence[Point],
    look: Look,
    with_folds: bool = False,
    with_ruler: bool = False,
    nudge: Point = (0, 0),
) -> list[Item]:
    """`nudge` is how far the marks will be moved, which must not take them to the paper's edge."""
    (width, height), (margin_x, margin_y) = grid.piece, grid.margins
    lefts, tops = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    xs = sorted({round(x + side, 3) for x in lefts for side in (0, width)})
    ys = sorted({round(y + side, 3) for y in tops for side in (0, height)})
    across = list(_mark_spans(margin_x, grid.page.width, nudge[0]))
    down = list(_mark_spans(margin_y, grid.page.height, nudge[1]))
    marks = [line(x, start, x, end) for x in xs for start, end in down]
    marks += [line(start, y, end, y) for y in ys for start, end in across]
    if with_folds:
        marks += [_dashed(x + width / 2, *span) for x in lefts for span in down]
    items: list[Item] = [Shape(joined(marks), stroke=BLACK, weight=0.4)]
    if with_ruler:
        items.append(_ruler(grid, xs[0], width / 2 if with_folds else width, look))
    return items


def _mark_spans(margin: float, page: float, nudge: float) -> Iterator[tuple[float, float]]:
    inner = margin - _CARD_CLEARANCE
    near = max(inner - _MARK, EDGE_CLEARANCE - nudge)
    far = max(inner - _MARK, EDGE_CLEARANCE + nudge)
    if near < inner:
        yield near, inner
    if far < inner:
        yield page - inner, page - far


def _dashed(x: float, start: float, end: float) -> Path:
    step = (end - start) / 5
    return joined(line(x, start + n * step, x, start + (n + 0.8) * step) for n in (0, 2, 4))


def _ruler(grid: Grid, first_cut: float, between_cuts: float, look: Look) -> Group:
    """Below the cut marks if there is room, and else between the first two of them."""
    margin = grid.margins.height
    beyond_marks = margin - _CARD_CLEARANCE - _MARK - 2 - _RULER_HEIGHT
    is_roomy = beyond_marks >= EDGE_CLEARANCE
    room = grid.page.width - first_cut - 3 * EDGE_CLEARANCE if is_roomy else between_cuts - 8
    from_edge = max(beyond_marks, EDGE_CLEARANCE)
    frame = look.once(("ruler", room), lambda: _draw_ruler(room, look))
    return Group(first_cut + 4, grid.page.height - from_edge - _RULER_HEIGHT, frame)


def _draw_ruler(room: float, look: Look) -> Frame:
    style = look.small.but(8, BLACK)
    millimetres = min(_RULER_MILLIMETRES, int((room - 30) / MM) // 10 * 10)
    length, foot = millimetres * MM, _RULER_HEIGHT - 1
    ticks = [
        line(mm * MM, foot, mm * MM, foot - (6 if mm % 10 == 0 else 4 if mm % 5 == 0 else 2))
        for mm in range(millimetres + 1)
    ]
    items: list[Item] = [Shape(joined([line(0, foot, length, foot), *ticks]), None, BLACK, 0.35)]
    caption = look.theme.say("ruler", length=f"{millimetres} mm")
    if style.width(caption) > room - length - 4:
        caption = f"{millimetres} mm"
    items += style.on_baseline(caption, length + 4, 5.8)
    return Frame(room, _RULER_HEIGHT, items, shared=True)
