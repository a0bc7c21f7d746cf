"""A save keeps each line's ending, and the quotes round a changed value."""

from pathlib import Path

import pytest

from cardgen.files.editing.edits import set_value


@pytest.mark.parametrize(
    ("old", "text", "new"),
    [
        (b"a: 1\r\nb: 2\nc: 3\r\n", "a: 1\nb: 5\nc: 3\n", b"a: 1\r\nb: 5\nc: 3\r\n"),
        (
            b"a: 1\nb: 2\r\nc: 3",
            "z: 0\na: 1\nb: 2\nd: 4\nc: 3",
            b"z: 0\na: 1\nb: 2\r\nd: 4\r\nc: 3",
        ),
        (b"a: 1\rb: 2\n\nc: 3\n", "a: 1\n\nc: 3\n", b"a: 1\r\rc: 3\n"),
    ],
)
def test_mixed_line_endings_stay(post, old, text, new):
    Path("served/crew.yaml").write_bytes(old)
    post("save", file="crew.yaml", text=text, version=post("open", file="crew.yaml")["version"])
    assert Path("served/crew.yaml").read_bytes() == new


@pytest.mark.parametrize(
    ("old", "path", "value", "new"),
    [
        ('a:   "x"  # why\n', ["a"], "y", 'a:   "y"  # why\n'),
        ("a: &n 'x'\n", ["a"], "Bo's", "a: &n 'Bo''s'\n"),
        ("a: ['x', {b: \"y\"}]\n", ["a"], ["z", {"b": "w"}], "a: ['z', {b: \"w\"}]\n"),
        ("a: 'x'\n", ["a"], "y\tz", 'a: "y\\tz"\n'),
    ],
)
def test_quotes_stay(old, path, value, new):
    assert set_value(old, path, value) == new
