"""Full pages: the roster, the reference sheet, tokens and the matchup."""

from collections.abc import Sequence
from itertools import chain, repeat
from math import ceil

from cardgen.colours import WHITE
from cardgen.diagnostics import BadValue
from cardgen.layout.blocks.rows import rows_of
from cardgen.layout.faces.banner import banner
from cardgen.layout.flow import Row, height_of, into_columns, stack
from cardgen.layout.frame import Frame, Group, Item, Page, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import rectangle
from cardgen.lengths import MM
from cardgen.options import Size
from cardgen.pieces.content import Document, paragraph

SMALLEST_PAGE = Size(95 * MM, 95 * MM)

_MARGIN = 11 * MM
_COLUMN = 165.0
_GUTTER = 12.0
_BELOW_BANNER = 9.0
_MOST_SPREAD = 3.5
# Beyond a few pages, smaller type saves too little to be worth setting everything again.
_MOST_PAGES_TO_SQUEEZE = 3


def document_pages(document: Document, look: Look, paper: Size) -> list[Page]:
    if paper.width < SMALLEST_PAGE.width or paper.height < SMALLEST_PAGE.height:
        message = f"paper of {paper} is too small for full pages, which need {SMALLEST_PAGE}"
        raise BadValue("paper-too-small", message, "Use larger paper, or print only cards.")
    width = paper.width - 2 * _MARGIN
    head = banner(document.title, document.subtitle, look, width, cost=document.cost, scale=1.35)
    count = max(int((width + _GUTTER) // (_COLUMN + _GUTTER)), 1) if document.in_columns else 1
    column = (width - _GUTTER * (count - 1)) / count
    top = _MARGIN + head.frame.height + _BELOW_BANNER
    first_room, room = paper.height - _MARGIN - top, paper.height - 2 * _MARGIN
    blocks = [*map(paragraph, head.overflow), *document.blocks]
    plans: list[list[list[Row]]] = []
    for denser in look.page_densities:
        heights = chain([first_room] * count, repeat(room))
        plans.append(into_columns(rows_of(blocks, denser, column), heights))
        if not count < len(plans[-1]) <= count * _MOST_PAGES_TO_SQUEEZE:
            break
    columns = min(plans, key=lambda plan: ceil(len(plan) / count))
    if 1 < count >= len(columns):
        columns = _balanced([row for rows in columns for row in rows], count, first_room) or columns
    pages = []
    for start in range(0, len(columns), count):
        items: list[Item] = []
        if not start:
            outline = rectangle(-1, -1, width + 2, head.frame.height + 3)
            items.append(Group(_MARGIN, _MARGIN, head.frame, clip=outline))
        for slot, rows in enumerate(columns[start : start + count]):
            spread = _spread(rows, room if start else first_room)
            items += stack(
                rows, _MARGIN + slot * (column + _GUTTER), _MARGIN if start else top, spread
            )
        sheet = [] if look.palette.paper == WHITE else [_sheet(look, paper)]
        pages.append(Page(Frame(*paper, sheet + items)))
    return pages


def _balanced(rows: Sequence[Row], count: int, room: float) -> list[list[Row]] | None:
    """Columns of about one height, if that can be had."""
    for height in range(int(height_of(rows) / count), int(room), 8):
        if len(columns := into_columns(rows, repeat(height))) <= count:
            return columns
    return None


def _spread(rows: Sequence[Row], room: float) -> float:
    gaps = sum(bool(row.gap) for row in rows[1:])
    return min(max(room - height_of(rows), 0) / max(gaps, 1), _MOST_SPREAD)


def _sheet(look: Look, paper: Size) -> Item:
    inset = _MARGIN * 0.6
    outline = rectangle(inset, inset, paper.width - 2 * inset, paper.height - 2 * inset)
    return Shape(outline, look.palette.paper)
