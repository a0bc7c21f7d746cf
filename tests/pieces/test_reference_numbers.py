"""The reference sheet prints the numbers that the game is played by."""

import pytest
from said import lines
from support import crew_of, write

from cardgen.pieces.pages import reference


@pytest.mark.parametrize(
    ("name", "value", "winning", "usual", "changed"),
    [
        ("LEAST_WINNING_LEAD", 7, "share", "under 5% is", "under 7% is"),
        ("LEADER_WORTH", 3, "points", "leader counts double.", "leader counts 3 times."),
        ("CLOSE_REACH", 1.5, "share", 'reaches 1",', 'reaches 1.5",'),
    ],
)
def test_a_changed_rule_changes_the_sheet(monkeypatch, name, value, winning, usual, changed):
    crew = crew_of("", rules=write("rules.yaml", f"winning: {winning}"))
    assert usual in " ".join(lines(reference.reference(crew)))
    monkeypatch.setattr(reference, name, value)
    assert changed in " ".join(lines(reference.reference(crew)))


def test_a_themes_own_sheet_can_say_how_far_cover_reaches():
    write("text.j2", 'Within {{ just_behind }}".')
    crew = crew_of("", theme=write("mine.yaml", "reference: text.j2"))
    assert lines(reference.reference(crew))[-1] == 'Within 1".'
