"""Packing and imposing, measured on blank cards of any size."""

from functools import cache
from itertools import combinations, product
from math import ceil

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardgen.colours import BLACK
from cardgen.files.formats.themes import built_in_theme
from cardgen.layout.frame import Frame, Shape, Text, flatten
from cardgen.layout.look import Look
from cardgen.layout.paper.impose import Leaf, impose
from cardgen.layout.paper.packing import best_packing, capacity
from cardgen.lengths import MM
from cardgen.options import CARD_SIZES, PAPERS, Setup, Size

TAROT, POKER = CARD_SIZES["tarot"], CARD_SIZES["poker"]
NEAR = 0.02


@cache
def by_brute_force(card, width, height):
    """Tries every straight cut at every whole number."""
    one = any(across <= width and down <= height for across, down in (card, card[::-1]))
    cuts = [((x, height), (width - x, height)) for x in range(1, width // 2 + 1)]
    cuts += [((width, y), (width, height - y)) for y in range(1, height // 2 + 1)]
    return max([int(one), *(by_brute_force(card, *a) + by_brute_force(card, *b) for a, b in cuts)])


def can_be_parted(boxes):
    if len(boxes) < 2:
        return True
    for axis, box in product((0, 1), boxes):
        before = [each for each in boxes if each[axis + 2] <= box[axis] + NEAR]
        after = [each for each in boxes if each[axis] >= box[axis] - NEAR]
        if before and len(before) + len(after) == len(boxes):
            return can_be_parted(before) and can_be_parted(after)
    return False


def test_a_pinwheel_cannot_be_parted():
    pinwheel = [(0, 0, 3, 2), (3, 0, 5, 3), (2, 3, 5, 5), (0, 2, 2, 5)]
    assert not can_be_parted(pinwheel) and can_be_parted(pinwheel[1:])


@pytest.mark.parametrize("card", [(2, 3), (3, 4), (3, 5), (4, 7), (5, 7), (7, 3), (4, 4)])
def test_no_straight_cuts_give_more_cards(card):
    for width, height in product(range(1, 23), repeat=2):
        packing = best_packing(Size(*card), Size(width, height))
        assert capacity(packing) == by_brute_force(card, width, height)
        boxes = [grid.box for grid in packing]
        assert can_be_parted(boxes)
        assert all(box.right <= width and box.bottom <= height for box in boxes)


def blank(size, name):
    """A face whose one shape is its diagonal, with a name in place of a colour."""
    return Frame(*size, [Shape((("M", (0, 0)), ("L", tuple(size))), fill=name)])


def leaves_of(size, backs):
    return [
        Leaf(
            object(), blank(size, (size, n, "front")), blank(size, (size, n, "back")) if b else None
        )
        for n, b in enumerate(backs)
    ]


@cache
def look(theme="gothic"):
    return Look(built_in_theme(theme))


def box_round(points):
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)


class Read:
    """A page's faces by name, as a box and the way up; its black ink; and all its strokes."""

    def __init__(self, page):
        self.faces, self.ink, self.strokes, self.words = {}, [], [], []
        self.size = Size(*page.frame[:2])
        for item, x, y, scale in flatten(page.frame):
            if isinstance(item, Text):
                start, turn = complex(x + item.x, y + item.y), -1j if item.is_sideways else 1
                reach = -0.72j, item.font.width(item.text) + 0.2j
                self.ink.append(box_round([start + turn * item.size * each for each in reach]))
                self.words.append(item.text)
                continue
            points = [complex(x, y) + complex(*point) * scale for _, point in item.path]
            boxes = [box_round(pair) for pair in zip(points[::2], points[1::2], strict=True)]
            if item.fill:
                self.faces[item.fill] = boxes[0], -1j * scale
            else:
                self.strokes += boxes
                self.ink += boxes if item.stroke == BLACK else []


def printed(leaves, theme="gothic", **options):
    return [Read(page) for page in impose(leaves, Setup(**options), look(theme))]


def gap(a, b):
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def inside(box, size):
    return min(box[0], box[1], size.width - box[2], size.height - box[3])


def pieces_on(page, setup):
    """What is cut out: in the fold layout, a front and its back together."""
    boxes = {}
    for name, (box, _) in page.faces.items():
        key = name[:2] if setup.layout == "fold" else name
        boxes.setdefault(key, []).extend([complex(*box[:2]), complex(*box[2:])])
    return [box_round(corners) for corners in boxes.values()]


def assert_can_be_cut(page, setup):
    boxes = pieces_on(page, setup)
    assert can_be_parted(boxes)
    assert all(gap(a, b) >= 2 * setup.bleed - NEAR for a, b in combinations(boxes, 2))
    assert all(inside(box, page.size) >= setup.margin + setup.bleed - NEAR for box in boxes)
    for box, axis, far in product(boxes, (0, 1), (0, 2)):
        cut, start, end = box[axis + far], box[1 - axis], box[3 - axis]
        along = [
            (line[1 - axis], line[3 - axis])
            for line in page.strokes
            if abs(line[axis] - cut) < NEAR and abs(line[axis + 2] - cut) < NEAR
        ]
        assert along and min(along)[0] <= start + NEAR and max(b for _, b in along) >= end - NEAR


def assert_ink_is_clear(page, setup):
    for ink in page.ink:
        assert inside(ink, page.size) >= setup.margin - NEAR
        assert all(gap(ink, box) > setup.bleed for box, _ in page.faces.values())


def assert_behind(front, back, setup):
    assert front.size == back.size == setup.paper
    (width, height), offset = setup.paper, complex(*setup.back_offset)
    like_a_book = (width <= height) == (setup.flip == "long")

    def through(point):
        return width - point.conjugate() if like_a_book else height * 1j + point.conjugate()

    for (size, number, _), (box, up) in back.faces.items():
        front_box, front_up = front.faces[size, number, "front"]
        corners = [through(complex(*xy) - offset) for xy in (box[:2], box[2:])]
        assert box_round(corners) == pytest.approx(front_box, abs=NEAR)
        assert through(up) - through(0j) == pytest.approx(front_up)


def lengths(least, most):
    return st.integers(least * 2, most * 2).map(lambda halves: halves / 2 * MM)


CARDS = st.sampled_from([TAROT, POKER]) | st.builds(Size, lengths(50, 110), lengths(60, 150))
SETUPS = st.builds(
    Setup,
    paper=st.sampled_from([*PAPERS.values()]) | st.builds(Size, *[lengths(180, 420)] * 2),
    layout=st.sampled_from(["sheet", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    back_offset=st.tuples(lengths(-3, 3), lengths(-3, 3)),
    bleed=st.just(0) | lengths(0, 4),
    margin=st.just(18) | lengths(3, 12),
)


@given(SETUPS, st.dictionaries(CARDS, st.lists(st.booleans(), min_size=1, max_size=14), max_size=2))
def test_any_cards_on_any_paper(setup, backs_by_size):
    is_folded, leaves = setup.layout == "fold", []
    for size, backs in backs_by_size.items():
        piece = sorted((size.width * (2 if is_folded else 1), size.height))
        spare = (paper - side for paper, side in zip(sorted(setup.paper), piece, strict=True))
        assume(min(spare) >= 2 * (setup.margin + setup.bleed))
        leaves += leaves_of(size, [back or is_folded for back in backs])
    sheets = printed(leaves, **setup._asdict())
    faces = [face.items[0].fill for leaf in leaves for face in leaf[1:3] if face]
    assert sorted(name for page in sheets for name in page.faces) == sorted(faces)
    for page in sheets:
        assert_ink_is_clear(page, setup)
    for page in sheets[:: 2 if setup.layout == "duplex" else 1]:
        assert page.faces
        assert_can_be_cut(page, setup)
    if setup.layout == "duplex":
        for front, back in zip(sheets[::2], sheets[1::2], strict=True):
            assert_behind(front, back, setup)


@pytest.mark.parametrize(("paper", "most"), [("a4", 6), ("letter", 5)])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_every_count_of_tarot_cards_in_duplex(paper, most, flip):
    setup = Setup(PAPERS[paper], layout="duplex", flip=flip, back_offset=(4, -3))
    for count in range(1, 14):
        sheets = printed(leaves_of(TAROT, [True] * count), **setup._asdict())
        assert len(sheets) == 2 * ceil(count / most)
        for front, back in zip(sheets[::2], sheets[1::2], strict=True):
            assert len(front.faces) == len(back.faces)
            assert_behind(front, back, setup)


@pytest.mark.parametrize(
    ("count", "cards_and_ways_up"),
    [(4, [(4, 1)]), (5, [(5, 2)]), (8, [(4, 1), (4, 1)]), (9, [(6, 2), (3, 1)])],
)
def test_cards_are_turned_only_to_save_a_sheet(count, cards_and_ways_up):
    sheets = printed(leaves_of(TAROT, [False] * count))
    found = [(len(page.faces), len({up for _, up in page.faces.values()})) for page in sheets]
    assert found == cards_and_ways_up


@pytest.mark.parametrize(("tarot", "poker", "sheets"), [(2, 3, 1), (4, 3, 1), (7, 6, 2), (6, 1, 2)])
def test_two_sizes_share_a_sheet(tarot, poker, sheets):
    leaves = leaves_of(TAROT, [False] * tarot) + leaves_of(POKER, [False] * poker)
    assert len(printed(leaves)) == sheets


@pytest.mark.parametrize(("paper", "theme"), list(product(PAPERS, ["gothic", "large-print"])))
def test_a_full_sheet_keeps_its_ruler(paper, theme):
    for size, layout, bleed in product(CARD_SIZES.values(), ["sheet", "duplex", "fold"], [0, 9]):
        options = {"paper": PAPERS[paper], "layout": layout, "bleed": bleed}
        page = printed(leaves_of(size, [layout != "sheet"] * 24), theme, **options)[0]
        assert "0 mm" in "".join(page.words), (size, options)
