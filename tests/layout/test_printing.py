"""Cards on paper, measured in the finished PDF."""

import re
from functools import cache
from itertools import product
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from support import CREW, EXAMPLES, MM, changed, kit, pages, rendered, text_of, write

import cardgen

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "260x200mm": (260, 200),
}
SIZES = {
    "tarot": (69.85, 120.65),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "large": (105, 148),
    "60x100mm": (60, 100),
}
FIVE = changed(CREW, "body: 8", "body: 8\n    count: 5")
BARE_FIVE = changed(changed(FIVE, "body: 8", "body: 1"), "mind: 6", "mind: 1").partition(
    "    attacks"
)[0]
TENTH = 0.1 * MM


def copies(count):
    return changed(FIVE, "count: 5", f"count: {count}")


def card_boxes(page, width, height):
    """A card's first shape fills it, bleed included, and nothing else is that size."""
    shapes = [each for each in page.rects + page.curves if each["fill"]]
    size = pytest.approx(sorted((width, height)), abs=0.05)
    boxes = [each for each in shapes if sorted((each["width"], each["height"])) == size]
    return [(box["x0"], box["top"], box["x1"], box["bottom"]) for box in boxes]


def letters_in(page, box):
    return [
        each
        for each in page.chars
        if box[0] < each["x0"] < box[2] and box[1] < each["top"] < box[3]
    ]


def number_in(page, box):
    return re.search(r"Porter (\d)", "".join(each["text"] for each in letters_in(page, box)))[1]


def way_up(page, box):
    """Where the tops of a card's letters point, across and up the page."""
    matrices = (each["matrix"] for each in letters_in(page, box))
    ((across, up),) = {tuple((n > 0) - (n < 0) for n in matrix[2:4]) for matrix in matrices}
    return across, up


def marks_of(page):
    return [line for line in page.lines if line["stroking_color"] == (0, 0, 0)]


@pytest.mark.parametrize(
    ("paper", "size", "layout"), list(product(PAPERS, SIZES, ["sheet", "duplex", "fold", "single"]))
)
def test_every_paper_size_and_layout(paper, size, layout):
    turn = list(PAPERS).index(paper) + list(SIZES).index(size)
    flip, bleed = ["long", "short"][turn % 2], [0, 3][turn // 2 % 2] * MM
    # Shapes are slow to read back, and where cards lie does not depend on their skin or model.
    options = {
        "paper": paper,
        "card_size": size,
        "layout": layout,
        "flip": flip,
        "bleed": f"{bleed / MM:g}mm",
    }
    sheets = pages(kit(BARE_FIVE, ["stats"], low_ink=True, **options).pdf)
    width, height = (side * MM for side in SIZES[size])
    found = [card_boxes(page, width + 2 * bleed, height + 2 * bleed) for page in sheets]
    assert all(found)
    assert sum(map(len, found)) == (5 if layout == "sheet" else 10)
    if layout == "single":
        for page in sheets:
            assert page.trimbox == pytest.approx(
                (bleed, bleed, bleed + width, bleed + height), abs=0.01
            )
            assert page.bleedbox == pytest.approx(page.mediabox, abs=0.01)
        return
    for page, boxes in zip(sheets, found, strict=True):
        assert sorted((page.width / MM, page.height / MM)) == pytest.approx(
            sorted(PAPERS[paper]), abs=0.01
        )
        is_front = layout != "duplex" or page.page_number % 2
        assert_clear_of_edges_and_marks(page, boxes, bleed, is_front)
    if layout == "fold":
        for boxes in found:
            for front, back in zip(boxes[::2], boxes[1::2], strict=True):
                step = (width, 0) if front[2] - front[0] < front[3] - front[1] else (0, width)
                assert (back[0] - front[0], back[1] - front[1]) == pytest.approx(step, abs=0.02)
    if layout == "duplex":
        for index in range(0, len(sheets), 2):
            assert_backs_meet_fronts(*sheets[index : index + 2], *found[index : index + 2], flip)


def assert_clear_of_edges_and_marks(page, boxes, bleed, is_front=True, margin=6.35):
    def clearance(left, top, right, bottom):
        return min(left, top, page.width - right, page.height - bottom) / MM

    marks = [(line["x0"], line["top"], line["x1"], line["bottom"]) for line in marks_of(page)]
    captions = [
        (c["x0"], c["top"], c["x1"], c["bottom"])
        for c in page.chars
        if c["non_stroking_color"] == (0, 0, 0)
    ]
    assert min(clearance(*mark) for mark in marks + captions) >= margin
    outlines = [(each["x0"], each["top"], each["x1"], each["bottom"]) for each in page.lines]
    for box in boxes:
        assert clearance(*box) >= margin - 0.01
        for mark in marks + captions:
            assert mark[2] < box[0] or mark[0] > box[2] or mark[3] < box[1] or mark[1] > box[3]
        for axis in (0, 1) if is_front else ():
            for edge in (box[axis] + bleed, box[axis + 2] - bleed):
                assert any(
                    abs(line[axis] - edge) < 0.02
                    and line[axis] == line[axis + 2]
                    and clearance(*line) >= margin - 0.01
                    for line in marks + outlines
                )


def assert_backs_meet_fronts(front_page, back_page, fronts, backs, flip):
    like_a_book = (front_page.width < front_page.height) == (flip == "long")
    width, height = front_page.width, front_page.height
    behind = {number_in(back_page, box): box for box in backs}
    for box in fronts:
        left, top, right, bottom = box
        mirrored = (
            (width - right, top, width - left, bottom)
            if like_a_book
            else (left, height - bottom, right, height - top)
        )
        assert behind[number_in(front_page, box)] == pytest.approx(mirrored, abs=TENTH)
        across, up = way_up(front_page, box)
        assert way_up(back_page, mirrored) == ((-across, up) if like_a_book else (across, -up))


@pytest.mark.parametrize(
    ("options", "capacity"),
    [
        ({}, 6),
        ({"paper": "letter"}, 5),
        ({"card_size": "poker"}, 9),
        ({"card_size": "poker", "paper": "letter"}, 9),
        ({"card_size": "poker", "bleed": "0.125in"}, 8),
        ({"card_size": "poker", "bleed": '1/8"', "paper": "letter"}, 6),
    ],
)
def test_a_full_sheet_adds_no_page_stays_upright_and_says_one_sided(options, capacity):
    pdf = kit(copies(capacity), ["stats"], **options).pdf
    (page,) = pages(pdf)
    assert page.width < page.height
    assert b"/Duplex /Simplex" in pdf and "Print one-sided." in text_of(pdf)
    assert len(pages(kit(copies(capacity + 1), ["stats"], **options).pdf)) == 2


def test_only_duplex_says_two_sided():
    pdf = kit(FIVE, ["stats"], layout="duplex").pdf
    assert b"/Simplex" not in pdf and "Print two-sided." in text_of(pdf)


@pytest.mark.parametrize("layout", ["sheet", "fold"])
def test_nothing_is_printed_where_an_inkjet_loses_the_foot(layout):
    pdf = cardgen.build(EXAMPLES[0], options=cardgen.PrintOptions(layout=layout)).pdf
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        lowest = min(text.get_rect(each)[1] for each in range(text.count_rects()))
        assert lowest >= 12.7 * MM


def test_a_full_sheet_of_tarot_cards_has_its_spare_length_at_the_foot():
    (page,) = pages(kit(copies(6), ["stats"], paper="a4").pdf)
    boxes = card_boxes(page, *(side * MM for side in SIZES["tarot"]))
    assert len(boxes) == 6
    assert page.height - max(box[3] for box in boxes) > min(box[1] for box in boxes) + MM
    assert page.height - max(each["bottom"] for each in page.chars) >= 12.7 * MM


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_is_as_long_as_it_says(paper):
    (page,) = pages(kit(parts=["trackers"], paper=paper, low_ink=True).pdf)
    lengths = (max(line["width"], line["height"]) for line in marks_of(page))
    assert max(lengths) == pytest.approx(50 * MM, abs=0.02)
    assert "50 mm" in "".join(each["text"] for each in page.chars)


@pytest.mark.parametrize("margin", [3, 10, 15])
def test_nothing_is_drawn_in_the_margin(margin):
    built = kit(copies(9), ["roster", "trackers"], paper="letter", margin=f"{margin}mm")
    for page in rendered(built.pdf, 144):
        ink = ImageChops.invert(page.convert("L")).getbbox()
        clear = min(ink[0], ink[1], page.width - ink[2], page.height - ink[3]) / 2 / MM
        assert clear >= margin - 0.3
    assert len(pages(built.pdf)) == (2 if margin < 6.35 else 3)


def test_initiative_cards_have_an_outline_to_cut_by():
    page = rendered(kit(parts=["initiative"], paper="letter").pdf, 288)[0].convert("L")
    cuts = [round((36 + 180 * column) * 4) for column in range(4)]
    assert all(min(page.getpixel((x + d, 600)) for d in (-1, 0, 1)) < 200 for x in cuts)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_backs_alone(flip):
    def corners(offset):
        sheets = pages(
            kit(CREW, ["stats"], layout="duplex", flip=flip, back_offset=offset, low_ink=True).pdf
        )
        return [card_boxes(page, 198, 342)[0][:2] for page in sheets]

    (front, back), (same_front, moved) = corners("0,0"), corners("1.5,-2")
    assert same_front == front
    assert moved == pytest.approx((back[0] + 1.5 * MM, back[1] - 2 * MM), abs=0.02)


def test_a_duplex_kit_keeps_to_upright_paper():
    built = kit(FIVE, ["stats", "damage"], layout="duplex", bleed="3mm", back_offset="1,0")
    assert {page.width < page.height for page in pages(built.pdf)} == {True}
    assert not built.diagnostics


def test_in_duplex_every_part_starts_on_a_fresh_sheet():
    pdf = kit(FIVE, layout="duplex", flip="short").pdf
    starts = [mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(pdf).get_toc()]
    assert starts == [0, 2, 4, 6, 8, 20, 22]
    assert b"/DuplexFlipShortEdge" in pdf


def test_a_back_has_the_name_and_flavour():
    printed = text_of(kit(f"{CREW}    text: Mind the step.", ["stats"], layout="single").pdf)
    assert printed.endswith("Porter NIGHT SHIFT Mind the step.")


@cache
def deck(theme):
    return rendered(kit(parts=["initiative"], layout="single", theme=theme, bleed="9pt").pdf, 144)


@pytest.mark.parametrize("theme", ["gothic", "comic"])
def test_deck_backs_are_identical_and_the_same_either_way_up(theme):
    backs = deck(theme)[1::2]
    assert (len(backs), len({back.tobytes() for back in backs})) == (54, 1)
    assert max(ImageStat.Stat(ImageChops.difference(backs[0], backs[0].rotate(180))).mean) < 1


@pytest.mark.parametrize("theme", ["gothic", "comic"])
def test_backgrounds_reach_the_edge_of_the_bleed(theme):
    for face in rendered(
        kit(parts=["stats", "trackers"], layout="single", theme=theme, bleed="18pt").pdf
    ):
        for corner in product((1, face.width - 2), (1, face.height - 2)):
            assert min(face.getpixel(corner)) < 100


@pytest.mark.parametrize("path", [EXAMPLES[0], EXAMPLES[3]], ids=lambda path: path.stem)
def test_low_ink_uses_at_most_two_fifths(path):
    def ink(low_ink):
        pdf = cardgen.build(path, options=cardgen.PrintOptions(low_ink=low_ink)).pdf
        return sum(255 - ImageStat.Stat(page.convert("L")).mean[0] for page in rendered(pdf))

    assert ink(True) <= 0.4 * ink(False)


def test_dice_differ_by_shape_alone():
    from cardgen.files.formats.themes import built_in_theme
    from cardgen.layout.blocks.dice import die
    from cardgen.layout.look import Look
    from cardgen.rules.pools import DICE

    look = Look(built_in_theme("gothic"), low_ink=True)
    outlines = [die(skill, "", look).items[0] for skill in DICE]
    assert len({outline.path for outline in outlines}) == 7
    assert {outline.fill for outline in outlines} == {(1, 1, 1)}


def test_a_flag_beats_a_variable_which_beats_the_file(cli):
    write("crew.yaml", f"print: {{Paper: A3, low-ink: yes}}\n{CREW}")

    def height(*flags, **variables):
        cli("build", "crew.yaml", "--only", "roster", *flags, env=variables)
        return round(pages(Path("output/crew.pdf").read_bytes())[0].height)

    assert (
        height(),
        height(CARDGEN_PAPER="legal"),
        height("--paper", "letter", CARDGEN_PAPER="legal"),
    ) == (1191, 1008, 792)
    height(CARDGEN_LOW_INK="0")
    assert Path("output/crew.pdf").read_bytes() == kit(parts=["roster"], paper="a3").pdf


def test_sizes_that_cannot_work(cli):
    write("crew.yaml", CREW)
    assert "card-too-large" in cli("build", "crew.yaml", "--paper", "100x100mm", code=1).stderr
    assert "paper-too-small" in cli("build", "crew.yaml", "--paper", "80x200mm", code=1).stderr
    assert (
        "at least 50 x 60 mm" in cli("build", "crew.yaml", "--card-size", "20x20mm", code=2).stderr
    )


def test_the_calibration_sheet(cli):
    def centre_of_back(*flags):
        cli("calibrate", *flags)
        front, back = pages(Path("output/calibrate.pdf").read_bytes())
        assert {round(line["x0"] + line["x1"], 1) for line in front.lines} == {
            round(front.width, 1)
        }
        (ring,) = back.curves
        return (ring["x0"] + ring["x1"] - back.width) / 2 / MM, (
            ring["top"] + ring["bottom"] - back.height
        ) / 2 / MM

    assert centre_of_back() == pytest.approx((0, 0), abs=0.01)
    assert centre_of_back(
        "--back-offset", "1,-2", "--flip", "short", "--landscape"
    ) == pytest.approx((1, -2), abs=0.01)
