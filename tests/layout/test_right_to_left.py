"""Hebrew and Arabic are drawn in their own order, and Arabic is joined."""

import sys
from collections import Counter
from subprocess import run

import pytest
from hypothesis import given
from hypothesis import strategies as st
from measuring import composer, text_boxes
from support import CREW, crew_of, write

import cardgen
from cardgen.layout.right_to_left import in_drawing_order
from cardgen.phone.lineup import crew_lineup
from cardgen.phone.page import phone_page


def drawn_lines(keys):
    """Each line of a stat card, from left to right."""
    lines = {}
    (leaf,) = composer(crew_of(keys)).leaves("stats", False)
    for _, _, _, bottom, size, text in sorted(text_boxes(leaf.front)):
        lines.setdefault(round(bottom - 0.2 * size, 1), []).append(text.strip())
    return ["".join(each).replace(" ", "") for each in lines.values()]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("גולם של פראג", "גארפלשםלוג"),
        ("גולם (2)", "(2)םלוג"),
        ("غول", "\ufedd\ufeee\ufecf"),  # lam alone, final waw, initial ghain
        ("ש\u05b8ם", "ם\u05b8ש"),
        ("גולם of Prague", "םלוגofPrague"),
    ],
)
def test_a_name_reads_from_the_right(name, drawn):
    keys = f"name: '{name}'"
    assert drawn in drawn_lines(keys)
    assert cardgen.build(crew_of(keys)).diagnostics == ()


def test_a_name_in_an_english_sentence_takes_no_figure_with_it():
    ((_, drawn),) = in_drawing_order(["52% of games go to אב, 26% to גד 2, and more."])
    assert drawn == "52% of games go to בא, 26% to 2 דג, and more."


@pytest.mark.parametrize("figure", ["3JRJ", ">99%", "3d10x2"])
@pytest.mark.parametrize("line", ["אב {} and the rest", "{} אבגדהוזחט"])
def test_a_figure_beside_a_name_stays_whole(line, figure):
    ((_, drawn),) = in_drawing_order([line.format(figure)])
    assert figure in drawn.split()


def test_a_phone_is_told_which_way_a_rule_runs():
    rules = "specials: [{name: A, text: אחת 2d6 שתיים}, {name: B, text: גד is never hit.}]"
    assert phone_page(crew_lineup(crew_of(rules))).count(b'<p dir="rtl">') == 1


def test_a_change_of_style_keeps_the_order_of_the_line():
    lines = drawn_lines("specials: {name: A, text: 'אחת **שתיים** שלוש'}")
    assert any(each.startswith("שולשםייתשתחא") for each in lines)


@given(st.lists(st.text("אב a1(.\u2067\u2069\u200f\u05ff\t", max_size=8), max_size=4))
def test_ordering_loses_no_letter(texts):
    pieces = in_drawing_order(texts)
    for place, text in enumerate(texts):
        kept = "".join(piece for each, piece in pieces if each == place)
        assert Counter(kept.replace(")", "(")) == Counter(text)


def test_other_scripts_load_neither_library():
    write("crew.yaml", CREW.replace("Porter", "Żółć Привратник"))
    program = "import sys, cardgen; cardgen.build('crew.yaml'); print(*sys.modules)"
    loaded = run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "reportlab" in (names := loaded.stdout.split())
    assert not {"bidi", "arabic_reshaper"} & set(names)
