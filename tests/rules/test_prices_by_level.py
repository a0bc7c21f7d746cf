"""A condition that is given costs its price once for each level."""

import pytest
from support import crew_of, write

import cardgen


@pytest.mark.parametrize(
    ("granted", "levels"),
    [("Inspired", 1), ("Burning 3", 3), ("[Inspired, Slowed]", 2), ("[Burning 2, Inspired]", 3)],
)
def test_grants_is_priced_for_each_level(granted, levels):
    rules = write("rules.yaml", "costs: {grants: 7}")
    crew = crew_of(f"specials: {{name: Gift, grants: {granted}}}", rules=rules)
    assert cardgen.price(crew).total == 60 + 7 * levels
