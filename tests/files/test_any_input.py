"""Whatever a file holds, the answer is a result or diagnostics, and never an exception."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CREW, CREWS, ROOT, write

import cardgen
from cardgen.api.saving_as import converted
from cardgen.colours import parse_colour
from cardgen.diagnostics import BadValue
from cardgen.files.schema.values import parse_inches
from cardgen.options import parse_card_size, parse_length, parse_offset
from cardgen.rules.pools import parse_pool

FRAGMENTS = st.sampled_from(
    [
        *":-[]{},#&*!|>'\"%@?\t\n\\0 é門“”",
        ": ",
        "- ",
        "none",
        "null",
        "<<: ",
        "&a ",
        "*a",
        "{{",
        "d6",
        "99999999999",
        "-1",
        "[]",
        "{}",
        "\n  ",
        "true",
        "fixed",
    ]
)
ORIGINALS = {
    "crew": (CREWS / "gallowglass-fair.yaml").read_text("utf-8"),
    "collection": converted(CREWS / "shelf.csv", Path("shelf.yaml"))[0].decode(),
    "ruleset": (ROOT / "templates/rulesets/faux-malifaux.yaml").read_text("utf-8"),
    "theme": (ROOT / "templates/themes/gothic.yaml").read_text("utf-8"),
}


@st.composite
def mutations(draw, text):
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randint(1, 3)):
        lines = text.split("\n")
        row, other, at = (
            random.randrange(len(lines)),
            random.choice(lines),
            random.randrange(len(text)),
        )
        key = lines[row].partition(":")[0]
        new_line = random.choice(
            ["", other, f"{key}:{other.partition(':')[2]}", f"{key}: {draw(FRAGMENTS)}"]
        )
        spliced = text[:at] + draw(FRAGMENTS) + text[at + random.randint(0, 5) :]
        text = random.choice([spliced, "\n".join([*lines[:row], new_line, *lines[row + 1 :]])])
    return text


def assert_well_formed(diagnostics):
    for found in diagnostics:
        assert found.line >= 1
        assert found.column >= 1
        assert found.message
        assert found.file


@given(
    st.binary(max_size=200) | st.text(max_size=200) | st.lists(FRAGMENTS, max_size=30).map("".join)
)
def test_any_content_is_refused_in_words(content):
    found = cardgen.check(write("crew.yaml", content))
    assert found
    assert_well_formed(found)


@pytest.mark.parametrize("kind", ORIGINALS)
@given(data=st.data())
def test_any_mutation_of_a_valid_file(kind, data):
    assert_well_formed(cardgen.check(write("file.yaml", data.draw(mutations(ORIGINALS[kind])))))


@given(mutations((ROOT / "templates/reference.j2").read_text("utf-8")))
def test_any_mutation_of_the_reference_template(template):
    write("reference.j2", template)
    assert_well_formed(cardgen.check(write("theme.yaml", "kind: theme\nreference: reference.j2")))


@given(st.text(max_size=30))
def test_any_quoted_name_builds_or_is_explained(name):
    text = CREW.replace("Porter", "'" + name.replace("'", "''") + "'")
    try:
        assert cardgen.build(write("crew.yaml", text), parts=["stats"]).pdf.startswith(b"%PDF")
    except cardgen.CardgenError as error:
        assert_well_formed(error.diagnostics)


@given(st.text("0123456789dDx×* +-", max_size=9))
def test_a_pool_reads_back_as_itself(text):
    with suppress(BadValue):
        assert parse_pool(str(parse_pool(text))) == parse_pool(text)


@pytest.mark.parametrize(
    "parse", [parse_pool, parse_length, parse_inches, parse_colour, parse_card_size, parse_offset]
)
@pytest.mark.parametrize(
    "text",
    ["", "²d6", "٣d٦", "9" * 5000 + "d6", "1/0in", "nan", "inf", "1e9", "#12", "#ggg", "\ud800"],
)
def test_awkward_values_are_refused(parse, text):
    if (parse, text) == (parse_colour, "1e9"):
        assert parse(text).hex == "#11ee99"
    else:
        with pytest.raises(BadValue):
            parse(text)
