"""Setting text: accents, line breaks, keywords, numbers and tracks."""

import re

import pytest
from measuring import assert_ink_is_safe, composer, faces_of, letters, text_boxes
from support import CREW, changed, crew_of, kit, load, text_of

from cardgen.layout.flow import even_chunks
from cardgen.layout.frame import Frame, Shape, flatten
from cardgen.layout.text.runs import Run, wrap_runs
from cardgen.parts import MODEL_PARTS


@pytest.mark.parametrize("theme", ["gothic", "comic", "large-print"])
@pytest.mark.parametrize(
    "name", ["Élodie Åkesson", "Ỗ Ấn Ĵÿ", "Ǻ " * 12 + "Wolf", "jeff of the fjord Waff"]
)
def test_tall_accents_stay_in_the_safe_area(name, theme):
    laid_out = composer(load(changed(CREW, "Porter", name), theme=theme))
    for part in MODEL_PARTS:
        for face in faces_of(laid_out.leaves(part, with_backs=True)):
            assert_ink_is_safe(face)


@pytest.mark.parametrize(
    ("text", "never"),
    [
        (
            "il peut crier au secours\xa0: «\xa0Fuyez tous\xa0!\xa0» Chaque amie recule.",
            r"^[»:!]|«$",
        ),
        ("il peut crier au secours : « Fuyez tous ! » Chaque amie recule.", r"^[»:!]|«$"),
        ("移动之后，这个模型可以再攻击一次。然后「结束」行动。" * 2, r"^[。，」]|「$"),
        ("move up to 6\xa0inches and then 2\xa0inches more", r"^inches"),
    ],
)
def test_lines_break_by_unicodes_rules(text, never):
    crew = load(f"{CREW}    text: '{text}'")
    style, kept = composer(crew).look.text, crew.models[0].text
    for width in range(64, 180, 3):
        mixed = [Run(kept[:3], style), Run(kept[3:], style.but(9))]
        styled = ["".join(run.text for run in line.runs) for line in wrap_runs(mixed, width)]
        for lines in (style.wrap(kept, width), styled):
            assert not [line for line in lines if re.search(never, line)]
            assert "".join("".join(lines).split()) == "".join(text.split())


def test_keywords_print_once():
    words = [
        "Harbour Watch",
        "Lamplighters",
        "Lower Town",
        "Dog Shift",
        "Sworn Officer",
        "Living",
    ]
    (leaf,) = composer(crew_of(f"keywords: [{', '.join(words)}]")).leaves("stats", False)
    printed = letters([leaf.front])
    assert [printed.count(word.replace(" ", "")) for word in words] == [1] * 6
    assert "…" not in printed


def test_entries_with_one_name_share_a_count():
    crew = crew_of("name: Rat, count: 2", "name: Rat 3", "name: Rat, count: 2", "name: Moth")
    titles = [leaf.piece.title for leaf in composer(crew).leaves("trackers", False)]
    assert titles == ["Rat 1", "Rat 2", "Rat 3", "Rat 4", "Rat 5", "Moth"]


def test_tracks_wrap_into_even_rows():
    laid_out = composer(crew_of("body: 12"))
    (leaf,), ink = laid_out.leaves("stats", False), laid_out.look.palette.named("body")
    tops = [
        y for item, _, y, _ in flatten(leaf.front) if isinstance(item, Shape) and item.stroke == ink
    ]
    assert [tops.count(top) for top in sorted(set(tops))] == [6, 6]
    assert sorted(map(len, even_chunks(range(13), 4))) == [3, 3, 3, 4]


def test_the_bold_figures_of_the_roster_add_up():
    crew = crew_of("name: A, count: 2", "name: B, summoned: true, count: 2", "name: C, cost: 7")
    (page,) = composer(crew).section("roster").pages
    boxes = text_boxes(page.frame)
    figures = [int(box[5].split()[0]) for box in boxes if box[4] == 13 and box[5].endswith("pts")]
    assert len(figures) == 2
    assert any(box[5].startswith(f"{sum(figures)} points") for box in boxes)


def test_a_long_name_stays_in_its_band():
    name = "The Right Honourable Keeper of the Seven Lamps and Warden of the Lower Harbour Steps"
    laid_out = composer(load(changed(CREW, "Porter", name)))
    (page,) = laid_out.section("roster").pages
    (last,) = [box for box in text_boxes(page.frame) if box[5].endswith("Steps") and box[4] == 15]
    bands = [
        [y + number for _, numbers in item.path for number in numbers[1::2]]
        for item, _, y, _ in flatten(page.frame)
        if isinstance(item, Shape) and item.fill == laid_out.look.palette.panel
    ]
    assert any(min(band) < last[2] and last[3] < max(band) for band in bands)


def test_the_d16_note_appears_only_when_one_is_needed():
    usual, with_one = CREW, changed(CREW, "move: 2d8", "move: 2d16")
    assert ["No d16?" in text_of(kit(each, ["roster"]).pdf) for each in (usual, with_one)] == [
        False,
        True,
    ]


def test_daggers_stay_on_the_reference_sheet():
    assert "†" not in text_of(kit(parts=MODEL_PARTS).pdf)
    assert "†" in text_of(kit(parts=["reference"]).pdf)


def test_a_change_of_style_is_no_place_to_break_and_an_icon_comes_once():
    look, icon = composer(load(CREW)).look, Frame(9, 9, [])
    runs = [
        Run("Roll ", look.text),
        Run("2d6 dice twice", look.bold, icon),
        Run(", then\n•\xa0stop and stay there", look.text),
    ]
    lines = wrap_runs(runs, look.text.width("Roll ") + 9 + look.bold.width("2d6 dice twice"))
    assert [[(run.text, run.icon) for run in line.runs] for line in lines] == [
        [("Roll ", None), ("2d6 dice", icon)],
        [("twice", None), (", then", None)],
        [("•\xa0stop and stay there", None)],
    ]
    *_, first, second = wrap_runs(runs, look.text.width("•\xa0stop and stay"))
    assert (first.indent, second.indent) == (0, look.text.width("•\xa0"))
