"""Full pages: the roster, the reference sheet, tokens and the matchup."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, product, repeat
from math import ceil

from cardgen.colours import WHITE
from cardgen.diagnostics import BadValue
from cardgen.layout.blocks.rows import block_rows
from cardgen.layout.faces.banner import banner
from cardgen.layout.flow import Bond, Row, height_of, into_columns, stack, tallest_unbroken
from cardgen.layout.frame import Frame, Group, Item, Page, Shape, enlarged
from cardgen.layout.look import Look
from cardgen.layout.paths import rectangle
from cardgen.lengths import MM
from cardgen.options import Size
from cardgen.pieces.content import Block, Document, Heading, Panel, Paragraph, paragraph

SMALLEST_PAGE = Size(95 * MM, 95 * MM)

_MARGIN = 11 * MM
_LIFT = 2 * MM  # Common inkjets lose 12.7 mm at the foot, and far less at the head.
_COLUMN = 165.0
_GUTTER = 12.0
_BELOW_BANNER = 9.0
_ABOVE_BAND, _BELOW_BAND = 10.0, 5.0
_MOST_SPREAD = 3.5
_LINES_UNDER_HEADING = 3
# Beyond a few pages, smaller type saves too little to be worth setting everything again.
_MOST_PAGES_TO_SQUEEZE = 3


def document_pages(document: Document, look: Look, paper: Size, least_margin: float) -> list[Page]:
    look = look.for_page(document.smallest_type, document.side_colours)
    times = look.magnification
    margin = _margin(least_margin)
    smallest = Size(*((side - 2 * _MARGIN) * times + 2 * margin for side in SMALLEST_PAGE))
    if paper.width < smallest.width - 1e-6 or paper.height < smallest.height - 1e-6:
        message = f"paper of {paper} is too small for full pages, which need {smallest}"
        raise BadValue("paper-too-small", message, "Use larger paper, or print only cards.")
    size = Size(paper.width / times, paper.height / times)
    frames = _frames(document, look, size, margin / times, _lift(least_margin) / times)
    return [Page(enlarged(frame, times)) for frame in frames]


def with_room_below(
    document: Document, look: Look, paper: Size, least_margin: float, room: float
) -> Page | None:
    """The document on one page, set closer so that this much of its foot is left blank."""
    with suppress(BadValue):
        shorter = paper._replace(height=paper.height - room + _margin(least_margin))
        if len(pages := document_pages(document, look, shorter, least_margin)) == 1:
            return Page(pages[0].frame._replace(height=paper.height), foot=paper.height - room)
    return None


def added_below(page: Page, document: Document, look: Look, least_margin: float) -> Page | None:
    """The page with a short document in the room at its foot, if it fits in type of full size."""
    times = look.magnification
    margin = _margin(least_margin) / times
    width = page.frame.width / times - 2 * margin
    band = block_rows(Panel(document.title, document.subtitle, ()), look, width)
    top = height_of(band) + _BELOW_BAND
    bottom = page.frame.height - _lift(least_margin)
    room = (bottom - (page.foot or _foot(page.frame))) / times - margin - _ABOVE_BAND - top
    count = _most_columns(document, width)
    column = (width + _GUTTER) / count - _GUTTER
    for denser in (each for each in look.page_densities if each.density >= 1):
        if columns := _balanced(
            _rows(document, document.blocks, denser, column), count, room, False
        ):
            items: list[Item] = [*stack(band, 0, 0)]
            for slot, rows in enumerate(columns):
                items += stack(rows, slot * (column + _GUTTER), top)
            # It stands at the very foot, so that one cut parts it from the rest.
            height = top + max(map(height_of, columns))
            y = bottom - (margin + height) * times
            added = Group(margin * times, y, Frame(width, height, items), times)
            return Page(page.frame._replace(items=[*page.frame.items, added]))
    return None


def _foot(frame: Frame) -> float:
    """Where a page's lowest row ends. In large print, the rows are inside one enlarged group."""
    groups = (each for each in frame.items if isinstance(each, Group))
    return max(
        each.y + (each.frame.height if each.scale == 1 else _foot(each.frame) * each.scale)
        for each in groups
    )


def _margin(least: float) -> float:
    return max(_MARGIN, least + 2)


def _lift(least_margin: float) -> float:
    """How far the whole page is moved up. A wide margin is kept at the head too."""
    return min(_LIFT, _margin(least_margin) - least_margin - 2)


def _most_columns(document: Document, width: float) -> int:
    return max(int((width + _GUTTER) // (_COLUMN + _GUTTER)), 1) if document.in_columns else 1


def _rows(document: Document, blocks: Sequence[Block], look: Look, width: float) -> list[Row]:
    """Each heading holds on to a few lines, so that it is not left at the foot of a column."""
    rows: list[Row] = []
    owed = 0.0
    for block in blocks:
        own = block_rows(block, look, width)
        if isinstance(block, Heading) or (isinstance(block, Panel) and not block.blocks):
            rows += own
            owed = (_LINES_UNDER_HEADING - 0.5) * look.text.leading
            continue
        # A long paragraph may run on, with two lines or more on each side of the break.
        may_run_on = isinstance(block, Paragraph) and not document.keeps_paragraphs
        may_end_column = range(1, len(own) - 2) if may_run_on else range(0)
        for index, row in enumerate(own):
            owed -= row.frame.height
            bond = Bond.HELD if owed > 0 else Bond.NONE if index in may_end_column else row.bond
            rows.append(row._replace(bond=bond))
    return rows


def _frames(document: Document, look: Look, paper: Size, margin: float, lift: float) -> list[Frame]:
    width = paper.width - 2 * margin
    head = banner(document.title, document.subtitle, look, width, cost=document.cost, scale=1.35)
    top = margin + head.frame.height + _BELOW_BANNER
    first_room, room = paper.height - margin - top, paper.height - 2 * margin
    blocks = [*map(paragraph, head.overflow), *document.blocks]
    most = _most_columns(document, width)
    # Panels are kept whole, so fewer and wider columns may waste less.
    has_panels = document.in_columns and any(isinstance(each, Panel) for each in blocks)
    counts = range(max(most - 1 if has_panels else most, 1), most + 1)
    plans: list[tuple[int, int, list[list[Row]]]] = []
    for denser, count in product(look.page_densities, counts):
        rows = _rows(document, blocks, denser, (width + _GUTTER) / count - _GUTTER)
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
            items.append(Group(margin, margin - lift, head.frame, clip=outline))
        for slot, rows in enumerate(columns[start : start + count]):
            spread = _spread(rows, room if start else first_room)
            x, y = margin + slot * (column + _GUTTER), (margin if start else top) - lift
            items += stack(rows, x, y, spread)
        sheet = [] if look.palette.paper == WHITE else [_sheet(look, paper, margin)]
        pages.append(Frame(*paper, sheet + items))
    return pages


def _balanced(
    rows: Sequence[Row], count: int, room: float, keep_whole: bool
) -> list[list[Row]] | None:
    """Columns of about one height, if that can be had."""
    least = max(height_of(rows) / count, tallest_unbroken(rows))
    for height in range(ceil(least), int(room), 8):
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
