import pytest
from support import CREW, changed, crew_of, kit, text_of

from cardgen.layout.blocks.prose import rich_rows
from cardgen.layout.frame import Text, flatten
from cardgen.layout.look import Look
from cardgen.pieces.wording.rules_text import rules_text


def marked(text):
    spans = rules_text(text, crew_of("abilities: [Armour 1, Terrifying]"))
    tags = (
        "D" if each.die else ("B" if each.bold else "") + ("I" if each.italic else "")
        for each in spans
    )
    return "".join(
        f"{tag}[{each.text}]" if tag else each.text for tag, each in zip(tags, spans, strict=True)
    )


@pytest.mark.parametrize(
    ("text", "styled"),
    [
        ("A **b** *c* ***d***.", "A B[b] I[c] BI[d]."),
        ("Roll 3d10*2 or 2d6*3, not 3d7.", "Roll D[3d10*2] or D[2d6*3], not 3d7."),
        (
            "A * star, 2*3, <b>, a_b_ _c_ &amp; \\*d* `e`",
            "A * star, 2*3, <b>, a_b_ _c_ &amp; *d* `e`",
        ),
        (
            "Armour 2 and Afraid, not Armoured or Burning.",
            "B[Armour 2] and B[Afraid], not Armoured or Burning.",
        ),
        ('Stunned 6" away', 'B[Stunned] 6" away'),
        ("Pick:\n- *one*\n* two", "Pick:\n•\xa0I[one]\n•\xa0two"),
    ],
)
def test_rules_text(text, styled):
    assert marked(text) == styled


def set_lines(text, width):
    crew = crew_of("")
    look = Look(crew.theme)
    rows = rich_rows(rules_text(text, crew), look.text, look, width)
    return [
        [each.item for each in flatten(row.frame) if isinstance(each.item, Text)] for row in rows
    ]


def test_a_full_stop_stays_with_the_bold_word_before_it():
    for width in range(60, 200):
        lines = set_lines("It is **bold**. Then Stunned, then 3d10.", width)
        assert not [line for line in lines if line[0].text[0] in ".,"]
        assert all(
            each.x + each.font.width(each.text) * each.size <= width + 0.01
            for line in lines
            for each in line
        )


def test_a_bullet_hangs():
    first, second, *_ = set_lines("- one two three four five six seven", 70)
    assert first[0].x == 0 < second[0].x


def test_a_pool_can_be_found_in_the_pdf_and_names_are_never_markup():
    crew = changed(CREW, "name: Mop", "name: '**Mop** 2d6'\n        text: Roll 4d12 again.")
    printed = text_of(kit(crew, ["stats"]).pdf)
    assert ("**Mop** 2d6" in printed, "Roll 4d12 again." in printed) == (True, True)
