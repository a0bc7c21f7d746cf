"""Full pages: the roster, the reference sheet, tokens and the matchup."""

from collections.abc import Sequence
from itertools import chain, product, repeat
from math import ceil

from cardgen.colours import WHITE
from cardgen.diagnostics import BadValue
from cardgen.layout.blocks.rows import rows_of
from cardgen.layout.faces.banner import banner
from cardgen.layout.flow import Row, height_of, into_columns, stack
from cardgen.layout.frame import Frame, Group, Item, Page, Shape, enlarged
from cardgen.layout.look import Look
from cardgen.layout.paths import rectangle
from cardgen.lengths import MM
from cardgen.options import Size
from cardgen.pieces.content import Document, Panel, paragraph

SMALLEST_PAGE = Size(95 * MM, 95 * MM)

_MARGIN = 11 * MM
_COLUMN = 165.0
_GUTTER = 12.0
_BELOW_BANNER = 9.0
_MOST_SPREAD = 3.5
# Beyond a few pages, smaller type saves too little to be worth setting everything again.
_MOST_PAGES_TO_SQUEEZE = 3


def document_pages(document: Document, look: Look, paper: Size, least_margin: float) -> list[Page]:
    times = look.magnification
    margin = max(_MARGIN, least_margin + 2)
    smallest = Size(*((side - 2 * _MARGIN) * times + 2 * margin for side in SMALLEST_PAGE))
    if paper.width < smallest.width - 1e-6 or paper.height < smallest.height - 1e-6:
        message = f"paper of {paper} is too small for full pages, which need {smallest}"
        raise BadValue("paper-too-small", message, "Use larger paper, or print only cards.")
    frames = _frames(
        document, look, Size(paper.width / times, paper.height / times), margin / times
    )
    return [Page(enlarged(frame, times)) for frame in frames]


def _frames(document: Document, look: Look, paper: Size, margin: float) -> list[Frame]:
    width = paper.width - 2 * margin
    head = banner(document.title, document.subtitle, look, width, cost=document.cost, scale=1.35)
    top = margin + head.frame.height + _BELOW_BANNER
    first_room, room = paper.height - margin - top, paper.height - 2 * margin
    blocks = [*map(paragraph, head.overflow), *document.blocks]
    most = max(int((width + _GUTTER) // (_COLUMN + _GUTTER)), 1) if document.in_columns else 1
    # Panels are kept whole, so fewer and wider columns may waste less.
    has_panels = document.in_columns and any(isinstance(each, Panel) for each in blocks)
    counts = range(max(most - has_panels, 1), most + 1)
    plans: list[tuple[int, int, list[list[Row]]]] = []
    for denser, count in product(look.page_densities, counts):
        rows = rows_of(blocks, denser, (width + _GUTTER) / count - _GUTTER)
        columns = into_columns(rows, chain([first_room] * count, repeat(room)), has_panels)
        plans.append((ceil(len(columns) / count), count, columns))
        if plans[-1][0] == 1 or (plans[-1][0] > _MOST_PAGES_TO_SQUEEZE and denser.density <= 1):
            break
    _, count, columns = min(plans, key=lambda plan: plan[0])
    if 1 < count >= len(columns):
        rows = [row for each in columns for row in each]
        columns = _balanced(rows, count, first_room, has_panels) or columns
    column = (width + _GUTTER) / count - _GUTTER
    pages = []
    for start in range(0, len(columns), count):
        items: list[Item] = []
        if not start:
            outline = rectangle(-1, -1, width + 2, head.frame.height + 3)
            items.append(Group(margin, margin, head.frame, clip=outline))
        for slot, rows in enumerate(columns[start : start + count]):
            spread = _spread(rows, room if start else first_room)
            items += stack(
                rows, margin + slot * (column + _GUTTER), margin if start else top, spread
            )
        sheet = [] if look.palette.paper == WHITE else [_sheet(look, paper, margin)]
        pages.append(Frame(*paper, sheet + items))
    return pages


def _balanced(
    rows: Sequence[Row], count: int, room: float, keep_whole: bool
) -> list[list[Row]] | None:
    """Columns of about one height, if that can be had."""
    for height in range(int(height_of(rows) / count), int(room), 8):
        if len(columns := into_columns(rows, repeat(height), keep_whole)) <= count:
            return columns
    return None


def _spread(rows: Sequence[Row], room: float) -> float:
    gaps = sum(bool(row.gap) for row in rows[1:])
    return min(max(room - height_of(rows), 0) / max(gaps, 1), _MOST_SPREAD)


def _sheet(look: Look, paper: Size, margin: float) -> Item:
    inset = margin * 0.6
    outline = rectangle(inset, inset, paper.width - 2 * inset, paper.height - 2 * inset)
    return Shape(outline, look.palette.paper)
