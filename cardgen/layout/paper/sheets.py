"""Which card goes where on which sheet: the fewest sheets, and then the simplest cutting."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from typing import NamedTuple

from cardgen.diagnostics import BadValue
from cardgen.layout.frame import Frame
from cardgen.layout.paper.packing import (
    Box,
    Packing,
    best_packing,
    bounds,
    capacity,
    centred,
    lengths_filled,
    plain_grids,
    shifted,
    upright,
)
from cardgen.lengths import MM
from cardgen.options import Setup, Size
from cardgen.pieces.content import Card, DeckCard

LOST_AT_FOOT = 14.5 * MM  # the most that common inkjets cannot print on
_ROOM_FOR_OUTLINE, _ROOM_FOR_MARKS = 0.5, 5 * MM


class Leaf(NamedTuple):
    """One physical card. It has a back if the layout prints one, or if its rules need one."""

    piece: Card | DeckCard  # a long piece runs over several leaves
    front: Frame
    back: Frame | None
    has_rules_behind: bool = False


class Slot(NamedTuple):
    """The place of a card with its bleed, and of the whole grid that it is in."""

    cell: Box
    grid: Box
    is_turned: bool


# In the `sheet` layout, a back has a slot of its own, as the front of a second leaf.
Sheet = list[tuple[Slot, Leaf]]


def sheets_for(leaves: Sequence[Leaf], setup: Setup) -> list[Sheet]:
    """Cards of two sizes share their last sheet, if that saves one."""
    by_cell: dict[Size, list[Leaf]] = {}
    for leaf in leaves:
        by_cell.setdefault(_cell(leaf, setup), []).append(leaf)
    ways = [_ways_to_deal(alike, setup) for alike in by_cell.values()]
    fewest = [min(each, key=len) for each in ways]
    if len(ways) == 2:
        for first, second in product(*ways):
            saves = len(first) + len(second) == sum(map(len, fewest))
            if saves and (shared := _shared(first[-1], second[-1], setup)):
                return [*first[:-1], *second[:-1], shared]
    # What is left for the last sheet may fit in a plain grid.
    for sheets in fewest:
        if len(sheets) > 1 and (last := _leaves_on(sheets[-1], setup)):
            simplest = min(_ways_to_deal(last, setup), key=len)
            sheets[-1:] = simplest
    return [sheet for sheets in fewest for sheet in sheets]


def _piece(leaf: Leaf, setup: Setup) -> Size:
    return Size(leaf.front.width * (2 if setup.layout == "fold" else 1), leaf.front.height)


def _cell(leaf: Leaf, setup: Setup) -> Size:
    return Size(*(round(side + 2 * setup.bleed, 6) for side in _piece(leaf, setup)))


def _room(setup: Setup) -> Size:
    return Size(*(side - 2 * setup.margin for side in setup.paper))


def _placed(packing: Packing, setup: Setup) -> Packing:
    """Spare length goes to the foot, but for room for cut marks. In duplex either end may be it."""
    packing = centred(packing, setup.paper)
    if setup.layout == "duplex":
        return packing
    top = bounds([grid.box for grid in packing]).top
    spare = 2 * top - setup.margin - LOST_AT_FOOT
    wanted = setup.margin + min(max(spare, _ROOM_FOR_OUTLINE), _ROOM_FOR_MARKS)
    return shifted(packing, 0, min(wanted - top, 0))


def _packings(leaves: Sequence[Leaf], room: Size, setup: Setup) -> list[Packing]:
    """The plain grids, and the best packing if they are not enough and it holds more."""
    cell = _cell(leaves[0], setup)
    plain = plain_grids(cell, room)
    if not plain or any(_holds(each, leaves, setup) for each in plain):
        return plain
    best = best_packing(cell, room)
    return [*plain, best] if capacity(best) > max(map(capacity, plain)) else plain


def _holds(packing: Packing, leaves: Sequence[Leaf], setup: Setup) -> bool:
    return capacity(packing) >= len(leaves) and len(_dealt(leaves, packing, setup)) < 2


def _ways_to_deal(leaves: Sequence[Leaf], setup: Setup) -> list[list[Sheet]]:
    """Cards of one size on each packing worth trying, the simplest first.

    The cards turn and the page does not, so that its foot and one back offset suit every sheet.
    """
    plans = _packings(leaves, _room(setup), setup)
    if not plans:
        what = "a folded card" if setup.layout == "fold" else "a card"
        piece = _piece(leaves[0], setup)
        message = f"{what} of {piece} does not fit on {setup.paper} paper with margins and bleed"
        hint = "Use larger paper, a smaller card, less bleed or margin, or the 'single' layout."
        raise BadValue("card-too-large", message, hint)
    plans.sort(key=lambda plan: (len(plan), upright(plan) < capacity(plan)))
    return [_dealt(leaves, _placed(each, setup), setup) for each in plans]


def _rows(packing: Packing) -> Iterator[list[Slot]]:
    """Slots whose cards lie side by side, or end to end in a grid that is one card wide."""
    for grid in packing:
        box, columns = grid.box, range(grid.columns)
        rows = [
            [Slot(grid.cell_at(column, row), box, grid.is_turned) for column in columns]
            for row in range(grid.rows)
        ]
        runs_down = grid.rows > 1 if grid.is_turned else grid.columns == 1
        yield from map(list, zip(*rows, strict=True)) if runs_down else rows


def _dealt(leaves: Sequence[Leaf], packing: Packing, setup: Setup) -> list[Sheet]:
    """In the `sheet` layout a card's two faces share a row, and a later card may fill a gap."""
    rows = list(_rows(packing))
    slots = [slot for row in rows for slot in row]
    row_ends = {row[-1] for row in rows} if len(rows) < len(slots) else set()
    places = ((number // len(slots), slot) for number, slot in enumerate(cycle(slots)))
    gaps: deque[tuple[int, Slot]] = deque()
    sheets: dict[int, Sheet] = {}

    def put(leaf: Leaf, number: int, slot: Slot) -> None:
        sheets.setdefault(number, []).append((slot, leaf))

    for before, leaf in zip([None, *leaves], leaves, strict=False):
        if leaf.back and setup.layout == "sheet":
            while (place := next(places))[1] in row_ends:
                gaps.append(place)
            put(leaf, *place)
            put(leaf._replace(front=leaf.back), *next(places))
        elif gaps and not (before and before.piece is leaf.piece):
            put(leaf, *gaps.popleft())
        else:
            put(leaf, *next(places))
    return list(sheets.values())


def _leaves_on(sheet: Sheet, setup: Setup) -> list[Leaf]:
    """What to deal again, to lay a sheet out afresh. Nothing, if a card began on the one before."""
    leaves = [leaf for _, leaf in sheet]
    if setup.layout != "sheet":
        return leaves
    if leaves[0].front is leaves[0].back:
        return []
    return [leaf for leaf in leaves if leaf.front is not leaf.back]


def _shared(first: Sheet, second: Sheet, setup: Setup) -> Sheet | None:
    """One cut parts the two sizes. The first takes as little of the page as it can."""
    ours, theirs = _leaves_on(first, setup), _leaves_on(second, setup)
    if not (ours and theirs):
        return None

    def holding(leaves: Sequence[Leaf], room: Size) -> Packing:
        packings = _packings(leaves, room, setup)
        return next((each for each in packings if _holds(each, leaves, setup)), ())

    found, (width, height) = [], _room(setup)
    for is_level in (True, False):
        for cut in lengths_filled(_cell(ours[0], setup), height if is_level else width):
            if near := holding(ours, Size(width, cut) if is_level else Size(cut, height)):
                x, y = (0, cut) if is_level else (cut, 0)
                if far := holding(theirs, Size(width - x, height - y)):
                    both = _placed(near + shifted(far, x, y), setup)
                    sheet = _dealt(ours, both[: len(near)], setup)[0]
                    sheet += _dealt(theirs, both[len(near) :], setup)[0]
                    found.append(sheet)
                break
    return min(found, key=_awkwardness, default=None)


def _awkwardness(sheet: Sheet) -> tuple[int, int]:
    slots = [slot for slot, _ in sheet]
    return len({slot.grid for slot in slots}), sum(slot.is_turned for slot in slots)
