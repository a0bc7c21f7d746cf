"""A crew's rating beside its points: showing it, explaining it, and hiring by it."""

import json
from pathlib import Path

import pytest

import cardgen
from cardgen.analysis.rating import crew_rating
from cardgen.api.proposals import propose
from cardgen.files.disk import bundled
from cardgen.pieces.content import BudgetBar
from cardgen.pieces.pages.roster import roster

SNIPERS = """\
name: Snipers
models:
  - name: Sniper
    count: 5
    move: none
    body: 20
    mind: 8
    defence: {physical: 1d12, mental: 1d12}
    attacks: [{name: Rifle, pool: 2d12x3, range: 36, inflicts: Stunned}]
"""
PLAIN = """\
  - name: Clerk
    body: 8
    mind: 8
    move: 2d8
    defence: {physical: 3d8, mental: 3d8}
    attacks: [{name: Ruler, pool: 3d8}]
"""
UNRATED = PLAIN.replace("Clerk", "Titan").replace("body: 8", "body: 150")
SHELF = bundled("crews") / "shelf.csv"


def saved(text):
    Path("crew.yaml").write_text(text)
    return "crew.yaml"


def notes(text):
    return [each for each in cardgen.check(saved(text)) if each.code == "underpriced"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_sum_stands_beside_the_points(cli):
    price = cardgen.price(saved(SNIPERS))
    assert price.total == 480 and price.rating == 5 * price.models[0].rating > 2000
    assert f"Total 480. Rating {price.rating}" in cli("cost", "crew.yaml").stdout
    assert (
        f", rating {price.rating}\n\n|" in cli("cost", "crew.yaml", "--format", "markdown").stdout
    )
    [crew] = json.loads(cli("cost", "crew.yaml", "--format", "json").stdout)["crews"]
    assert crew["rating"] == price.rating
    blocks = roster(cardgen.load_crew("crew.yaml")).blocks
    [bar] = [each for each in blocks if isinstance(each, BudgetBar)]
    assert bar.caption == f"480 points · no budget\xa0· Rating {price.rating}"


def test_the_sum_leaves_out_summons_and_is_not_guessed():
    alone = cardgen.price(saved(SNIPERS)).rating
    assert cardgen.price(saved(f"{SNIPERS}{UNRATED}    summoned: true\n")).rating == alone
    assert cardgen.price(saved(SNIPERS + UNRATED)).rating is None


def test_check_names_the_snipers_and_their_range_and_passes_strictly(cli):
    [note] = notes(SNIPERS + PLAIN)
    assert (note.severity, note.line) == ("note", 3)
    assert "5 x 'Sniper'" in note.message and "Clerk" not in note.message
    assert note.hint.startswith('It comes from range over 12" (free')
    assert "underpriced" in cli("check", "crew.yaml", "--strict").stderr


def test_the_cause_is_the_crews_own():
    assert notes(f"name: Clerks\nmodels:\n{PLAIN}") == []
    [note] = notes(f"name: Clerks\nmodels:\n{PLAIN}    cost: -80\n")
    assert note.hint == "It comes from a 'cost' below zero (worth 80 more than is paid)."


def test_a_collection_gets_no_note():
    assert notes("kind: collection\n" + SNIPERS.replace("count", "owned")) == []


def test_picking_by_rating_spends_ratings():
    shelf = cardgen.load_crew(SHELF)
    for each in propose(shelf, 900, by="rating")[0]:
        assert 890 <= crew_rating(each.models, shelf.rules) == each.rating <= 900


def test_a_crew_picked_by_rating_has_no_budget_of_points(cli):
    cli("pick", str(SHELF), "--budget", "700", "--by", "rating", "-o", "new.yaml")
    price = cardgen.price("new.yaml")
    assert price.budget is None and 690 <= price.rating <= 700


def test_a_model_with_no_rating_is_not_hired_for_nothing():
    Path("big.yaml").write_text("kind: ruleset\nlimits: {hits: 200, usual_hits: 300}\n")
    shelf = cardgen.load_crew(
        saved(f"kind: collection\nrules: big.yaml\nmodels:\n{PLAIN}{UNRATED}")
    )
    proposals, found = propose(shelf, 5000, by="rating")
    assert {model.name for each in proposals for model in each.models} == {"Clerk"}
    assert any("'Titan' has no rating" in each.message for each in found)
