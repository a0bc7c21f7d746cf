"""Putting cards on pages: sheets, duplex, folded or one to a page."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardgen.diagnostics import BadValue
from cardgen.layout.frame import Frame, Group, Item, Page
from cardgen.layout.look import Look
from cardgen.layout.paper.cut_marks import cut_marks, front_marks
from cardgen.layout.paper.grid import Grid, best_grid, both_ways, grid_on
from cardgen.layout.paths import rectangle, with_bleed
from cardgen.options import Setup, Size
from cardgen.pieces.content import Card, DeckCard


class Leaf(NamedTuple):
    """One physical card. It has a back if the layout prints one, or if its rules need one."""

    piece: Card | DeckCard  # a long piece runs over several leaves
    front: Frame
    back: Frame | None
    has_rules_behind: bool = False


Slots = Sequence[Leaf | None]


def impose(leaves: Sequence[Leaf], setup: Setup, look: Look) -> list[Page]:
    """Cards of two sizes share their last sheet, if that saves one."""
    if setup.layout == "single":
        faces = (face for leaf in leaves for face in (leaf.front, leaf.back) if face)
        return [card_page(face, setup.bleed) for face in faces]
    by_size: dict[Size, list[Leaf]] = {}
    for leaf in leaves:
        by_size.setdefault(Size(leaf.front.width, leaf.front.height), []).append(leaf)
    full: list[tuple[Slots, Grid]] = []
    last: list[tuple[Slots, Grid]] = []
    for card, alike in by_size.items():
        grid = _grid_for(card, setup)
        slots = _side_by_side(alike, grid.columns) if setup.layout == "sheet" else alike
        sheets = [(slots[n : n + grid.capacity], grid) for n in range(0, len(slots), grid.capacity)]
        full, last = full + sheets[:-1], last + sheets[-1:]
    # In a single column, a card's two faces may lie on different sheets, and cannot be dealt again.
    may_share = len(last) == 2 and all(
        grid.columns > 1 or setup.layout != "sheet" for _, grid in last
    )
    shared = _shared_sheet(last, setup, look) if may_share else []
    return [
        page
        for slots, grid in full + ([] if shared else last)
        for page in _sides(slots, grid, setup, look, turns_over_sideways(grid.page, setup.flip))
    ] + shared


def _grid_for(card: Size, setup: Setup) -> Grid:
    piece = Size(2 * card.width, card.height) if setup.layout == "fold" else card
    grid = best_grid(piece, setup.paper, setup.bleed, setup.margin)
    if not grid.capacity:
        what = "a folded card" if setup.layout == "fold" else "a card"
        message = f"{what} of {piece} does not fit on {setup.paper} paper with margins and bleed"
        hint = "Use larger paper, a smaller card, less bleed or margin, or the 'single' layout."
        raise BadValue("card-too-large", message, hint)
    return grid


def _shared_sheet(sheets: Sequence[tuple[Slots, Grid]], setup: Setup, look: Look) -> list[Page]:
    """Each size gets a band across the page, laid out as a small sheet with marks of its own."""
    for page in both_ways(setup.paper):
        bands = []
        for slots, usual in sheets:
            grid = grid_on(page, usual.piece, setup.bleed, setup.margin)
            if setup.layout == "sheet":
                firsts = [leaf for leaf in slots if leaf and leaf.front is not leaf.back]
                slots = _side_by_side(firsts, max(grid.columns, 1))
            bands.append((slots, grid._replace(rows=ceil(len(slots) / max(grid.columns, 1)))))
        needed = [grid.rows * grid.cell.height + 2 * setup.margin for _, grid in bands]
        if (spare := page.height - sum(needed)) < 0 or not all(grid.columns for _, grid in bands):
            continue
        sideways = turns_over_sideways(page, setup.flip)
        upper, lower = (
            _sides(
                slots,
                grid._replace(page=Size(page.width, height + spare / 2)),
                setup,
                look,
                sideways,
            )
            for (slots, grid), height in zip(bands, needed, strict=True)
        )
        pages = []
        for is_back, pair in enumerate(zip(upper, lower, strict=True)):
            (top, _), (bottom, _) = pair[::-1] if is_back and not sideways else pair
            pages.append(Page(Frame(*page, [Group(0, 0, top), Group(0, top.height, bottom)])))
        return pages
    return []


def _side_by_side(leaves: Sequence[Leaf], columns: int) -> Slots:
    """A slot for each face. A card's two share a row, and a later card may fill the gap left."""
    slots: list[Leaf | None] = []
    gaps: deque[int] = deque()
    for before, leaf in zip([None, *leaves], leaves, strict=False):
        if leaf.back:
            if columns > 1 and len(slots) % columns == columns - 1:
                gaps.append(len(slots))
                slots.append(None)
            slots += [leaf, leaf._replace(front=leaf.back)]
        elif gaps and not (before and before.piece is leaf.piece):
            slots[gaps.popleft()] = leaf
        else:
            slots.append(leaf)
    return slots


def card_page(face: Frame, bleed: float) -> Page:
    size = face.width + 2 * bleed, face.height + 2 * bleed
    return Page(Frame(*size, [_placed(face, bleed, bleed, bleed)]), bleed)


def pad_for_duplex(pages: list[Page], setup: Setup) -> list[Page]:
    """In duplex, pad one-sided pages so that whatever follows starts on a fresh sheet."""
    if setup.layout != "duplex" or len(pages) % 2 == 0:
        return pages
    return [*pages, Page(pages[-1].frame._replace(items=[]))]


def turns_over_sideways(page: Size, flip: str) -> bool:
    """Whether the sheet turns like a book, reversing columns, or like a calendar."""
    return (page.width <= page.height) == (flip == "long")


def _placed(face: Frame, x: float, y: float, bleed: float, turned: bool = False) -> Group:
    clip = with_bleed(face.width, face.height, bleed)
    return Group(x, y, face, turned=turned, clip=clip)


def _sides(slots: Slots, grid: Grid, setup: Setup, look: Look, sideways: bool) -> Iterator[Page]:
    leaves = [leaf for leaf in slots if leaf]
    corners = [grid.corner(slot) for slot, leaf in enumerate(slots) if leaf]
    is_folded = setup.layout == "fold"
    items: list[Item] = []
    for leaf, (x, y) in zip(leaves, corners, strict=True):
        items += (
            _folded(leaf, x, y, grid.bleed)
            if is_folded
            else [_placed(leaf.front, x, y, grid.bleed)]
        )
    marks = look.backdrop(
        ("marks", grid, *corners), *grid.page, lambda: front_marks(grid, corners, look, is_folded)
    )
    yield Page(Frame(*grid.page, [*items, Group(0, 0, marks)]))
    if setup.layout != "duplex":
        return
    spare_width, spare_height = (
        grid.page.width - grid.piece.width,
        grid.page.height - grid.piece.height,
    )
    behind = [(spare_width - x, y) if sideways else (x, spare_height - y) for x, y in corners]
    items = [
        _placed(leaf.back, x, y, grid.bleed, turned=not sideways)
        for leaf, (x, y) in zip(leaves, behind, strict=True)
        if leaf.back
    ]
    backs = Frame(*grid.page, [*items, cut_marks(grid, behind, nudge=setup.back_offset)])
    yield Page(Frame(*grid.page, [Group(*setup.back_offset, backs)]))


def _folded(leaf: Leaf, x: float, y: float, bleed: float) -> list[Group]:
    """Front and back meet at the fold, so neither bleeds across it."""
    width, height = leaf.front.width, leaf.front.height + 2 * bleed
    halves = [Group(x, y, leaf.front, clip=rectangle(-bleed, -bleed, width + bleed, height))]
    if leaf.back:
        halves.append(
            Group(x + width, y, leaf.back, clip=rectangle(0, -bleed, width + bleed, height))
        )
    return halves
