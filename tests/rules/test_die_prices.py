"""A ruleset's own price for each size of die."""

import pytest

import cardgen
from cardgen.analysis.rating import rate
from cardgen.diagnostics import Place, Source
from cardgen.kit.loading import load_rules
from cardgen.pieces.content import Paragraph
from cardgen.pieces.pages.reference import reference
from cardgen.rules.costs import charges
from cardgen.template_check import stale_template, unmentioned_rules

CREW = """\
name: Test
rules: house.yaml
models:
  - name: Ash
    body: 8
    mind: 8
    move: 2d6
    defence: {physical: {close: 1d12, ranged: 3d10}, mental: 3d12}
    attacks:
      - {name: Gun, pool: 2d12x3, range: 12}
      - {name: Bomb, pool: 1d12, range: 6, uses: 1}
"""


def crew_under(folder, costs):
    (folder / "house.yaml").write_text(f"kind: ruleset\ncosts:\n  dice: {costs}\n")
    (folder / "crew.yaml").write_text(CREW)
    return cardgen.load_crew(folder / "crew.yaml")


@pytest.mark.parametrize(
    ("costs", "bill"),
    [
        ("{}", [12, 6, 15, 36, 72, 6]),
        ("{12: 18}", [12, 9, 15, 54, 108, 9]),
        ("{d12: 15, D6: 0}", [0, 8, 15, 45, 90, 8]),
        ("{12: 12.1}", [12, 7, 15, 37, 73, 7]),
    ],
)
def test_each_line_of_the_bill_is_rounded_up_once(tmp_path, costs, bill):
    crew = crew_under(tmp_path, costs)
    assert [each.cost for each in charges(crew.models[0], crew.rules)] == bill


def test_prices_merge_through_extends(tmp_path):
    (tmp_path / "a.yaml").write_text("kind: ruleset\ncosts: {dice: {12: 18, 10: 13, 4: 3}}\n")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\ncosts: {dice: {10: 14, 4: 4}}\n")
    assert load_rules(tmp_path / "b.yaml").costs.dice == ((10, 14), (12, 18))


@pytest.mark.parametrize("line", ["7: 3", "12: lots", "12: -1", "d10: 9"])
def test_a_bad_price_is_named_by_line(tmp_path, line):
    (path := tmp_path / "a.yaml").write_text(
        f"kind: ruleset\ncosts:\n  dice:\n    10: 11\n    {line}\n"
    )
    assert [(each.severity, each.line) for each in cardgen.check(path)] == [("error", 5)]


def test_ratings_stay_on_the_scale_of_points(tmp_path):
    plain = crew_under(tmp_path, "{}")
    doubled = crew_under(tmp_path, {die: 2 * die for die in (4, 6, 8, 10, 12)})
    before, after = (rate(each.models[0], each.rules).points for each in (plain, doubled))
    assert after == pytest.approx(2 * before, abs=2)


def test_the_reference_sheet_gives_the_prices(tmp_path):
    blocks = reference(crew_under(tmp_path, "{12: 18, 4: 2.5}")).blocks
    text = "".join(span.text for each in blocks if isinstance(each, Paragraph) for span in each[0])
    assert "d4 = 2.5, d12 = 18. Any other die costs its Skill." in text
    assert "3d10 is 30" not in text


def test_a_template_that_ignores_the_prices_gets_a_note(tmp_path):
    crew = crew_under(tmp_path, "{12: 18}")
    assert not list(unmentioned_rules(crew.theme.reference, crew.rules))
    [note] = stale_template(Place(Source("old.j2", "3d10 is 30.")), crew.rules)
    assert "'dice'" in note.message
