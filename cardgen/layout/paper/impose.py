"""Putting cards on pages: sheets, duplex, folded or one to a page."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardgen.diagnostics import BadValue
from cardgen.layout.frame import Frame, Group, Item, Page
from cardgen.layout.look import Look
from cardgen.layout.paper.cut_marks import back_marks, front_marks
from cardgen.layout.paper.packing import Box, bounds
from cardgen.layout.paper.ruler import shift_for_ruler
from cardgen.layout.paper.sheets import LOST_AT_FOOT, Sheet, Slot, sheets_for
from cardgen.layout.paper.sheets import Leaf as Leaf
from cardgen.layout.paths import rectangle, with_bleed
from cardgen.options import Setup, Size

_MARKS_AND_RULER = 24.0


def impose(leaves: Sequence[Leaf], setup: Setup, look: Look) -> list[Page]:
    if setup.layout == "single":
        faces = (face for leaf in leaves for face in (leaf.front, leaf.back) if face)
        return [card_page(face, setup.bleed) for face in faces]
    return [page for sheet in sheets_for(leaves, setup) for page in _sides(sheet, setup, look)]


def strip_of(leaves: Sequence[Leaf], setup: Setup, look: Look) -> Frame | None:
    """A few cards on their sides, as the foot of a sheet, if one row holds them."""
    side = max(leaf.front.width for leaf in leaves) + 2 * setup.bleed
    height = side + setup.margin + max(setup.margin, LOST_AT_FOOT) + _MARKS_AND_RULER / 2
    with suppress(BadValue):
        pages = impose(leaves, setup._replace(paper=Size(setup.paper.width, height)), look)
        return pages[0].frame if len(pages) == 1 else None
    return None


def card_page(face: Frame, bleed: float) -> Page:
    size = face.width + 2 * bleed, face.height + 2 * bleed
    return Page(Frame(*size, [_placed(face, Box(0, 0, *size), bleed)]), bleed)


def pad_for_duplex(pages: list[Page], setup: Setup) -> list[Page]:
    """In duplex, pad one-sided pages so that whatever follows starts on a fresh sheet."""
    if setup.layout != "duplex" or len(pages) % 2 == 0:
        return pages
    return [*pages, Page(pages[-1].frame._replace(items=[]))]


def turns_over_sideways(page: Size, flip: str) -> bool:
    """Whether the sheet turns like a book, reversing columns, or like a calendar."""
    return (page.width <= page.height) == (flip == "long")


def _placed(face: Frame, cell: Box, bleed: float, turns: int = 0) -> Group:
    clip = with_bleed(face.width, face.height, bleed)
    return Group(cell.left + bleed, cell.top + bleed, face, turns=turns, clip=clip)


def _without_empty_rows(sheet: Sheet) -> Sheet:
    """The cards stay where they are. Their marks and ruler move up, and leave the rest blank."""
    feet = {
        slot.grid: slot.cell.bottom for slot, _ in sorted(sheet, key=lambda n: n[0].cell.bottom)
    }
    return [
        (slot._replace(grid=slot.grid._replace(bottom=feet[slot.grid])), leaf)
        for slot, leaf in sheet
    ]


def _with_room_for_ruler(sheet: Sheet, setup: Setup, look: Look) -> Sheet:
    printable = Box(0, 0, *setup.paper).grown(-setup.margin)
    x, y = shift_for_ruler(printable, bounds([slot.grid for slot, _ in sheet]), look)
    return [
        (Slot(cell.moved(x, y), grid.moved(x, y), is_turned), leaf)
        for (cell, grid, is_turned), leaf in sheet
    ]


def _sides(sheet: Sheet, setup: Setup, look: Look) -> Iterator[Page]:
    sheet = _with_room_for_ruler(_without_empty_rows(sheet), setup, look)
    page, bleed, slots = setup.paper, setup.bleed, [slot for slot, _ in sheet]
    items: list[Item] = []
    for slot, leaf in sheet:
        face = _folded(leaf, bleed) if setup.layout == "fold" else leaf.front
        items.append(_placed(face, slot.cell, bleed, 1 if slot.is_turned else 0))
    marks = look.backdrop(
        ("marks", setup, *slots), *page, lambda: front_marks(page, slots, setup, look)
    )
    foot = bounds([slot.grid for slot in slots]).bottom + _MARKS_AND_RULER * look.magnification
    yield Page(Frame(*page, [*items, Group(0, 0, marks)]), foot=foot)
    if setup.layout != "duplex":
        return
    sideways = turns_over_sideways(page, setup.flip)
    behind = [_behind(slot, page, sideways) for slot in slots]
    # A back's top must point where its front's does, once the sheet is turned over.
    upright, turned = (0, 3) if sideways else (2, 1)
    items = [
        _placed(leaf.back, slot.cell, bleed, turned if slot.is_turned else upright)
        for slot, (_, leaf) in zip(behind, sheet, strict=True)
        if leaf.back
    ]
    marks = look.backdrop(
        ("back marks", setup, *behind), *page, lambda: back_marks(page, behind, setup)
    )
    backs = Frame(*page, [*items, Group(0, 0, marks)])
    yield Page(Frame(*page, [Group(*setup.back_offset, backs)]))


def _behind(slot: Slot, page: Size, sideways: bool) -> Slot:
    def mirrored(box: Box) -> Box:
        if sideways:
            return box._replace(left=page.width - box.right, right=page.width - box.left)
        return box._replace(top=page.height - box.bottom, bottom=page.height - box.top)

    return Slot(mirrored(slot.cell), mirrored(slot.grid), slot.is_turned)


def _folded(leaf: Leaf, bleed: float) -> Frame:
    """Front and back meet at the fold, so neither bleeds across it."""
    width, height = leaf.front.width, leaf.front.height + 2 * bleed
    halves = [Group(0, 0, leaf.front, clip=rectangle(-bleed, -bleed, width + bleed, height))]
    if leaf.back:
        halves.append(Group(width, 0, leaf.back, clip=rectangle(0, -bleed, width + bleed, height)))
    return Frame(2 * width, leaf.front.height, halves)
