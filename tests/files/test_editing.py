"""The form changes what it is asked to, and no other byte."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, changed

from cardgen.files.editing.edits import copy_item, editable, move_item, set_value
from cardgen.files.editing.plain_data import value_at
from cardgen.files.editing.splicing import UnsafeEdit

TEXT = """\
# Saturday's list
Name:   Night Shift   # for now
x-stock: &stock
  body: 8
  Defense: &armour {physical: 3d8, mental: 2d10}
models:
# The boss
- name: 007
  <<: *stock
  move:
    walk: 2d6  # slowly
    fly: 2d20
  text: >
    Folded
    words.

# The help
- {name: No, defence: *armour, keywords: [A, B]}
# The end
"""
BOSS = TEXT[TEXT.index("# The boss") : TEXT.index("\n# The help")]
HELP = TEXT[TEXT.index("# The help") : TEXT.index("# The end")]


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["name"], "A: b #c", "  Night Shift ", '"A: b #c" '),
        (["budget"], "900", "models:", "budget: 900\nmodels:"),
        (["models", 0, "name"], "007", "007", "007"),
        (["models", 0, "body"], "9", "words.\n", "words.\n  body: 9\n"),
        (["models", 0, "body"], None, "words.\n", "words.\n  body:\n"),
        (["models", 0, "text"], "New, short.", ">\n    Folded\n    words.", "New, short."),
        (["models", 0, "move", "walk"], None, "walk: 2d6  # slowly", "# slowly"),
        (
            ["models", 0, "attacks", 0],
            {"name": "X", "pool": "d6"},
            "words.\n",
            "words.\n  attacks:\n    - name: X\n      pool: d6\n",
        ),
        (
            ["models", 1, "defence", "mental"],
            "1d4",
            "defence: *armour",
            "defence: {physical: 3d8, mental: 1d4}",
        ),
        (["models", 1, "text"], "A, b", "B]}", 'B], text: "A, b"}'),
        (["models", 1, "keywords"], None, ", keywords: [A, B]", ""),
        (
            ["models", 0, "move"],
            "none",
            "move:\n    walk: 2d6  # slowly\n    fly: 2d20",
            "# slowly\n  move: none",
        ),
        (["models", 0, "move"], {"walk": "2d8", "fly": "2d20"}, "2d6", "2d8"),
        (["models", 0, "text"], "A\nB", ">\n    Folded\n    words.", "|\n    A\n    B"),
        (["models", 1], None, f"\n{HELP}", ""),
        (["models", 0], None, f"{BOSS}\n", ""),
        (["models", 2], {"use": "X"}, "# The end", "\n- use: X\n# The end"),
    ],
)
def test_one_edit_is_one_small_change(path, value, old, new):
    assert set_value(TEXT, path, value) == changed(TEXT, old, new)


def test_a_model_moves_and_is_copied_with_its_comments():
    assert move_item(TEXT, ["models"], 0, 1) == changed(TEXT, f"{BOSS}\n{HELP}", f"{HELP}\n{BOSS}")
    assert copy_item(TEXT, ["models"], 0) == changed(TEXT, BOSS, f"{BOSS}\n{BOSS}")


def test_a_comment_stays_with_the_model_that_it_is_indented_under():
    first, second = "  - name: A\n    # repaint\n", "  - name: B\n"
    text = f"models:\n{first}\n  # - name: Old\n\n{second}"
    assert set_value(text, ["models", 1], None) == f"models:\n{first}\n  # - name: Old\n"
    assert move_item(text, ["models"], 0, 1) == f"models:\n{second}\n  # - name: Old\n\n{first}"


def test_comments_inside_brackets_are_not_risked():
    text = "a: [\n  x,  # first\n  y,  # second\n]\n"
    assert set_value(text, ["a", 1], "z") == changed(text, "y", "z")
    for edit in (lambda: set_value(text, ["a", 1], None), lambda: move_item(text, ["a"], 0, 1)):
        with pytest.raises(UnsafeEdit, match="comments"):
            edit()


def test_a_line_break_in_place_of_a_space_is_an_edit():
    assert set_value("text: A B\n", ["text"], "A\nB") == "text: |\n  A\n  B\n"


def test_a_copy_does_not_define_an_anchor_again():
    text = "models:\n  - &a {name: &b B}\n"
    assert copy_item(text, ["models"], 0) == f"{text}  - {{name: B}}\n"


def test_an_edit_that_an_anchor_would_spread_is_refused():
    shared = "name: A\nmodels:\n  - &a {name: B, body: 8}\n  - {<<: *a, name: C}\n"
    assert "name: D" in set_value(shared, ["models", 0, "name"], "D")
    for edit in (
        lambda: set_value(shared, ["models", 0, "body"], "9"),
        lambda: move_item(shared, ["models"], 0, 1),
    ):
        with pytest.raises(UnsafeEdit, match="anchor"):
            edit()


@pytest.mark.parametrize("text", ["", "a: [", "a: 1\na: 2", "- a", "a: 1\n---\nb: 2", "a: &a [*a]"])
def test_text_that_the_form_cannot_edit(text):
    with pytest.raises(UnsafeEdit):
        editable(text)


def test_a_list_can_be_emptied_and_filled_again():
    emptied = set_value("name: A\nmodels:\n  - name: B\n    body: 8\n", ["models", 0], None)
    assert set_value(emptied, ["models", 0], {"name": "C"}) == "name: A\nmodels:\n  - name: C\n"


def paths(data, path=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [found for step in steps for found in [(*path, step), *paths(data[step], (*path, step))]]


@given(
    st.data(),
    st.sampled_from(EXAMPLES),
    st.text(min_size=1).filter(lambda text: text.isprintable() and text.strip()),
)
def test_any_value_can_be_set_or_removed_anywhere(data, example, words):
    text = example.read_text("utf-8")
    path = data.draw(st.sampled_from(paths(editable(text).value)))
    assert value_at(editable(set_value(text, path, words)).value, path) == words
    assert len(set_value(text, path, None)) < len(text)
