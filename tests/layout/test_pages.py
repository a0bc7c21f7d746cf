"""Full pages, by where things land on them."""

import json
from itertools import combinations
from random import Random

import pypdfium2
import pytest
from measuring import assert_sound, composer, text_boxes
from support import EXAMPLES, load, write

import cardgen
from cardgen.colours import Colour
from cardgen.editions.records import Selection
from cardgen.kit.printable_kit import PrintableKit
from cardgen.layout.blocks.plot_labels import Box, LabelRoom
from cardgen.layout.frame import Shape, flatten
from cardgen.pieces.content import Document, Dot, Heading, Plot, Table, paragraph

PLAIN = {"body": 6, "mind": 6, "move": "2d8", "defence": {"physical": "2d8", "mental": "2d8"}}


def crew_of(*models, **keys):
    return load(json.dumps({"name": "Night Shift", **keys, "models": [PLAIN | m for m in models]}))


def frames_of(*blocks, in_columns=False, theme="gothic", paper="a4"):
    document = Document("page", "Title", "", blocks, in_columns=in_columns)
    laid_out = composer(crew_of({"name": "Porter"}, theme=theme), paper=paper)
    return [page.frame for page in laid_out.pages(document)]


def lines_under_headings(frames, headings):
    for frame in frames:
        boxes = text_boxes(frame)
        for left, _, _, bottom, _, text in boxes:
            if text in headings:
                yield len({round(b[3]) for b in boxes if abs(b[0] - left) < 30 and b[2] > bottom})


@pytest.mark.parametrize("in_columns", [False, True])
def test_a_heading_has_three_lines_under_it_wherever_it_falls(in_columns):
    for before in range(1, 45):
        blocks = [*[paragraph("Above")] * before, Heading("Middle"), *[paragraph("Below")] * 5]
        frames = frames_of(*blocks, in_columns=in_columns, paper="210x100mm")
        (lines,) = lines_under_headings(frames, {"MIDDLE"})
        assert lines >= 3, before


@pytest.mark.parametrize("theme", ["gothic", "comic"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_is_one_page_with_no_heading_stranded(theme, paper):
    laid_out = composer(cardgen.load_crew(EXAMPLES[0], theme=theme), paper=paper)
    ((_, document, *_),) = laid_out.pieces.of("reference")
    headings = {each.text.upper() for each in document.blocks if isinstance(each, Heading)}
    (page,) = laid_out.pages(document)
    counts = list(lines_under_headings([page.frame], headings))
    assert len(counts) > 10
    assert min(counts) >= 3


@pytest.mark.parametrize(
    ("winning", "labels"),
    [
        ("share", ["Share 50% · Out", "Share 25% · Out", "Share 25% · Out", "Out"]),
        ("points", ["96 pts · Out", "48 pts · Out", "48 pts · Out", "Out"]),
    ],
)
def test_the_play_sheet_has_a_worth_and_a_box_for_each_figure(winning, labels):
    crew = crew_of(
        {"name": "Boss", "leader": True},
        {"name": "Porter", "count": 2},
        {"name": "Rat", "summoned": True},
        rules=write(
            "house.yaml", f"extends: faux-malifaux\nname: House\nwinning: {winning}\n"
        ).name,
    )
    (page,) = composer(crew).section("play").pages
    found = [box for box in text_boxes(page.frame) if box[5].endswith("Out")]
    assert [box[5] for box in found] == labels
    corners = [
        (x + item.path[0][1][0], y + item.path[0][1][1])
        for item, x, y, _ in flatten(page.frame)
        if isinstance(item, Shape) and item.weight > 1
    ]
    for _, right, top, *_ in found:
        assert any(0 < x - right < 8 and abs(y - top) < 6 for x, y in corners)


def kit_of(parts, theme="gothic", **options):
    crew = crew_of({"name": "Porter", "abilities": ["Armour 1"]}, theme=theme)
    return PrintableKit(crew, Selection(parts), cardgen.PrintOptions(**options))


def bookmarks(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return len(document), {m.get_title(): m.get_dest().get_index() for m in document.get_toc()}


@pytest.mark.parametrize("host", ["roster", "tokens"])
@pytest.mark.parametrize(
    "options",
    [{}, {"theme": "comic", "paper": "letter"}, {"theme": "large-print", "margin": "15mm"}],
)
def test_a_short_glossary_stands_below_another_part(host, options):
    kit = kit_of((host, "glossary"), **options)
    alone = kit.sections[host].pages
    count, marks = bookmarks(kit.pdf())
    assert (count, marks["Glossary"]) == (len(alone), len(alone) - 1)
    *_, shared = (page.frame for each in kit.in_one_file for page in each.pages)
    assert_sound(shared, margin=18)
    own = text_boxes(alone[-1].frame)
    added = [box for box in text_boxes(shared) if box not in own]
    assert any(box[5].startswith("Armour 1") for box in added)
    assert min(box[2] for box in added) > max(box[3] for box in own) + 10


def test_parts_that_share_a_page_still_print_apart():
    kit = kit_of(("roster", "glossary"))
    for part, other in (("roster", "Glossary"), ("glossary", "Roster")):
        (page,) = pypdfium2.PdfDocument(kit.pdf(part))
        text = page.get_textpage().get_text_range()
        assert (part.title() in text, other in text) == (True, False)


def test_in_duplex_the_glossary_is_on_the_front():
    pdf = kit_of(("roster", "glossary"), layout="duplex").pdf()
    assert bookmarks(pdf) == (2, {"Roster": 0, "Glossary": 0})


def test_a_long_glossary_keeps_its_own_sheet():
    many = {
        f"Knack {letter}": {"text": "It does a thing. " * 25} for letter in "ABCDEFGHIJKLMNOPQRST"
    }
    crew = crew_of({"name": "Porter", "abilities": list(many)}, abilities=many)
    count, marks = bookmarks(cardgen.build(crew, parts=["glossary", "tokens"]).pdf)
    assert marks["Glossary"] == 0 < marks["Tokens"] < count


@pytest.mark.parametrize("theme", ["gothic", "large-print"])
def test_a_table_gives_its_names_the_room_that_its_figures_can_spare(theme):
    names = ["Inspector Wren Halloway\xa0· Leader", "Rat"]
    figures = ("1", "8/12", "2d10", "2d10/3d12", "4d12", "3d10×2", "165", "220")
    table = Table(("Model", *"ABCDEFGH"), tuple((name, *figures) for name in names))
    (frame,) = frames_of(table, theme=theme, paper="letter")
    assert_sound(frame)
    assert [box[5] for box in text_boxes(frame)].count("Inspector Wren Halloway · Leader") == 1


def test_a_name_that_must_wrap_leaves_no_separator_hanging():
    table = Table(
        ("Model", "A"),
        (("The Bell-Ringer of the Ninth Parish\xa0· Leader", "1" * 12),),
    )
    (frame,) = frames_of(table, paper="95x95mm")
    said = [box[5] for box in text_boxes(frame)]
    assert "Leader" in said
    assert not any(text.endswith("·") for text in said)


def scattered(count):
    random = Random(count)
    costs = [random.randrange(40, 300) for _ in range(count)]
    return [(cost, int(cost * random.uniform(0.5, 1.7))) for cost in costs]


@pytest.mark.parametrize("theme", ["gothic", "large-print"])
def test_a_plot_names_its_dots_in_full(theme):
    name = "Bell-Ringer of the Ninth Parish"
    dots = tuple(Dot(f"{name} {n}", *at, Colour(0, 0, 0)) for n, at in enumerate(scattered(150)))
    (frame,) = frames_of(Plot("Cost", "Rating", dots, 1.5, ()), theme=theme)
    assert_sound(frame)
    assert sum(box[5].startswith(name) for box in text_boxes(frame)) >= 5


@pytest.mark.parametrize("count", [30, 150])
def test_no_label_touches_a_dot_a_line_or_another(count):
    dots, rule = scattered(count), ((0, 0), (300, 300))
    room = LabelRoom(Box(0, 0, 320, 520), dots, 3, rule)
    labels = [label for dot in dots if (label := room.take(dot, 50, 9))]
    pointers = [label.pointer for label in labels if label.pointer]
    assert len(labels) >= 25
    assert pointers
    along = [
        (x + (to_x - x) * step / 200, y + (to_y - y) * step / 200)
        for (x, y), (to_x, to_y) in (rule, *pointers)
        for step in range(201)
    ]
    for (left, top, right, bottom), _ in labels:
        assert not any(left < x < right and top < y < bottom for x, y in along)
        assert not any(left - 3 < x < right + 3 and top - 3 < y < bottom + 3 for x, y in dots)
    for (a, _), (b, _) in combinations(labels, 2):
        assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top
