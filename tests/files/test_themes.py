import shutil

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import CREW, ROOT, changed, kit, pages, problems, text_of, write

import cardgen
from cardgen.colours import Colour
from cardgen.files.formats.themes import built_in_theme, with_unlisted_blocks
from cardgen.layout.palette import Palette
from cardgen.parts import BlockSlot


def test_a_theme_changes_words_order_sizes_colours_and_fonts():
    shutil.copy(ROOT / "fonts/DejaVuSans.ttf", "Mine.ttf")
    theme = write(
        "mine.yaml",
        'extends: comic\nlabels: {attacks: "Coups & {{ }}", reliable: "{inches} pouces"}\n'
        "sizes: {action: 13}\n"
        "colours: {ink: navy}\nfonts: {title: Mine.ttf}\n"
        "cards: {stats: [tracks, attacks, specials, traits, stats]}",
    )
    pdf = kit(parts=["stats"], theme=theme).pdf
    printed, characters = text_of(pdf), pages(pdf)[0].chars
    assert printed.index("BODY") < printed.index("COUPS & {{ }}") < printed.index("5 POUCES")
    assert any("DejaVuSans" in each["fontname"] and each["text"] == "P" for each in characters)
    name = next(each for each in characters if round(each["size"]) == 13 and each["text"] == "M")
    assert name["non_stroking_color"] == pytest.approx((0, 0, 0.502))


def test_a_users_font_is_not_mistaken_for_a_bundled_one_of_the_same_name():
    write("Same.ttf", (ROOT / "fonts/FiraSansCondensed-Bold.ttf").read_bytes() + b"\0")
    pdf = kit(parts=["stats"], theme=write("mine.yaml", "fonts: {title: Same.ttf}")).pdf
    assert (
        len({each["fontname"] for each in pages(pdf)[0].chars if "Bold" in each["fontname"]}) == 2
    )


def test_each_character_falls_back_on_its_own():
    built = kit(changed(CREW, "Porter", "AЖ★"), ["stats"])
    fonts = {each["text"]: each["fontname"] for each in pages(built.pdf)[0].chars}
    assert ("Fira" in fonts["Ж"], "DejaVu" in fonts["★"], built.diagnostics) == (True, True, ())


def test_a_theme_can_replace_the_reference_text():
    write("text.j2", "# Ours\n{{ crew }} draws **{{ luck_cards + 1 }}** cards.\n@odds")
    crew = changed(CREW, "Night Shift", "'**{{ 7*7 }}** # @odds'")
    printed = text_of(kit(crew, ["reference"], theme=write("mine.yaml", "reference: text.j2")).pdf)
    assert "OURS **{{ 7*7 }}** # @odds draws 4 cards." in printed
    assert "SETTING UP" not in printed


@pytest.mark.parametrize(
    "line",
    [
        "{{ luck_card }}",
        "{{ limits.strenght }}",
        "{% if %}",
        "{{ 9**(9**9) }}",
        "{{ 'a' * 9999999999 }}",
        "{{ name.center(9999999999) }}",
        "{{ name | center(9999999999) }}",
        "{{ name.__class__ }}",
        "{% for a in conditions %}{% for b in conditions %}{% endfor %}{% endfor %}",
        "{% include 'crew.yaml' %}",
        "@oods",
    ],
)
def test_a_template_mistake_is_reported_at_its_line(line):
    write("text.j2", f"Fine.\n{line}\nFine.")
    found = cardgen.check(write("crew.yaml", CREW), theme=write("mine.yaml", "reference: text.j2"))
    assert {(each.file, each.line, each.code) for each in found} == {
        ("text.j2", 2, "bad-template"),
        ("text.j2", 1, "stale-template"),  # So short a template mentions no rule.
    }


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("colours: {acent: red}", "unknown-key"),
        ("sizes: {text: 6}", "out-of-range"),
        ("labels: {atacks: X}", "unknown-key"),
        ("labels: {order: '{number}'}", "unknown-name"),
        ("fonts: {title: Arial}", "unknown-name"),
        ("fonts: {fallback: gone.ttf}", "missing-file"),
        ("fonts: {fallback: cff.otf}", "bad-font"),
        ("fonts: {text: torn.ttf}", "bad-font"),
        ("cards: {damage: [steps]}", "missing-key"),
        ("cards: {damage: [steps, steps, thresholds]}", "repeated-name"),
        ("extends: mine.yaml", "extends-loop"),
    ],
)
def test_a_theme_mistake_is_reported_at_its_line(line, code):
    write("cff.otf", b"OTTO" + bytes(100))
    write("torn.ttf", (ROOT / "fonts/Bangers-Regular.ttf").read_bytes()[:5000])
    assert problems(f"kind: theme\n{line}", "mine.yaml") == [(2, code)]


@given(
    st.builds(Colour, *[st.floats(0, 1)] * 3), st.sampled_from(["gothic", "comic"]), st.booleans()
)
@example(Colour(1, 1, 0), "comic", False)
@example(Colour(1, 1, 1), "gothic", True)
def test_text_is_readable_on_any_crew_colour(colour, theme, low_ink):
    palette = Palette(built_in_theme(theme), colour, low_ink)
    for ground in [palette.paper] if low_ink else [palette.accent, palette.pattern]:
        assert palette.on_accent.contrast(ground) >= 4.5
    assert (
        min(palette.accent_text.contrast(ground) for ground in (palette.paper, palette.panel))
        >= 4.5
    )


@pytest.mark.parametrize(
    ("listed", "order"),
    [
        (["a", "b", "c"], "first a new b c"),
        (["c", "a"], "first c a new"),
        (["new", "a", "first"], "new a first"),
    ],
)
def test_a_block_that_a_theme_does_not_know_takes_its_usual_place(listed, order):
    slots = [BlockSlot("first"), BlockSlot("a", "error"), BlockSlot("new")]
    slots += [BlockSlot("b", "hidden"), BlockSlot("c", "hidden")]
    assert with_unlisted_blocks(listed, slots) == tuple(order.split())


def test_a_template_prints_every_documented_value_and_a_backslash():
    write(
        "text.j2",
        r"C:\new {% for c in conditions %}{{ c.ignore }} {% endfor %}{{ limits.minions }}",
    )
    printed = text_of(kit(parts=["reference"], theme=write("mine.yaml", "reference: text.j2")).pdf)
    assert r"C:\new odd even none 4, 8" in printed
