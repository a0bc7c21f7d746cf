"""Two crews, and their summons, take their figures from one box."""

from pathlib import Path

import pytest
from support import CREW, changed, write

import cardgen
from cardgen.api.advising import advise
from cardgen.api.fights import Playing, fight_between
from cardgen.api.proposals import propose

# A Porter costs 90 points, and the Caller 101.
CALLER = (
    "  - {name: Caller, owned: 2, body: 4, mind: 4, move: 2d8,"
    " defence: {physical: 2d6, mental: 2d6}, specials: {name: Call, pool: 2d8, summons: Porter}}\n"
)
ROLES = "Brute Caster Sniper Gunslinger Automaton Beast Captain Healer Assassin Brawler"


def shelf(owned=6):
    porters = changed(CREW, "Porter", f"Porter\n    owned: {owned}")
    return cardgen.load_crew(write("box/shelf.yaml", f"kind: collection\n{porters}{CALLER}"))


def crew(name, porters=0, callers=0, collection="box/shelf.yaml"):
    counts = {"Porter": porters, "Caller": callers}
    models = ", ".join(f"{{use: {each}, count: {n}}}" for each, n in counts.items() if n)
    text = f"name: {name}\nbudget: 900\ncollection: {collection}\nmodels: [{models}]"
    return cardgen.load_crew(write(f"{name}.yaml", text))


def counts(models):
    return {(each.name, each.summoned): each.count for each in models}


@pytest.mark.parametrize("owned", ["", "1"])
def test_two_picked_crews_share_no_figure(cli, hasty_picks, owned):
    rows = (f"{role} Jack,{role},Enforcer,{owned}" for role in ROLES.split())
    write("figures.csv", "\n".join(["Name,Role,Station,Owned", *rows]))
    for line in (
        "convert figures.csv shelf.xlsx --from roles",
        "pick shelf.xlsx --budget 600 -o ours.yaml",
        "pick shelf.xlsx --budget 600 --against ours.yaml -o theirs.yaml",
        "game ours.yaml theirs.yaml --only stats",
    ):
        told = cli(*line.split())
        assert "warning" not in told.stderr
    ours, theirs = (cardgen.load_crew(f"{each}.yaml").names_hired for each in ("ours", "theirs"))
    assert ours and theirs and not ours & theirs


def test_pick_sets_aside_only_what_the_rival_needs_from_the_same_box(hasty_picks):
    box = shelf(4)

    def most_porters(rival):
        found, _ = propose(box, 900, against=rival, wanted=1, include=["Porter"])
        return counts(found[0].models)["Porter", False]

    write("other.yaml", Path("box/shelf.yaml").read_text())
    assert most_porters(crew("A", porters=2, callers=2)) == 1
    assert most_porters(crew("B", porters=2, callers=2, collection="other.yaml")) == 3


def test_pick_warns_when_the_rest_is_no_match(cli):
    shelf(5)
    crew("A", porters=4)
    told = cli("pick", "box/shelf.yaml", "--budget", 900, "--against", "A.yaml", "--top", 1).stderr
    assert "no crew from the figures that are left is an even match" in told


def test_pick_says_when_the_rival_leaves_too_little(cli):
    shelf(2)
    crew("A", porters=2)
    call = "pick", "box/shelf.yaml", "--budget", 900, "--against", "A.yaml"
    assert "once the figures of 'A' are set aside" in cli(*call, code=1).stderr
    assert "the rival leaves 0" in cli(*call, "--include", "Porter", code=1).stderr


@pytest.mark.parametrize(
    ("ours", "theirs", "needed"),
    [((2, 0), (2, 0), 4), ((2, 0), (1, 0), 0), ((1, 1), (1, 0), 0), ((1, 1), (1, 1), 4)],
)
def test_a_game_warns_when_its_crews_need_more_than_is_owned(cli, ours, theirs, needed):
    shelf(3)
    crew("A", *ours), crew("B", *theirs, collection="box/../box/shelf.yaml")

    def warnings(*files):
        found = cli("game", *files, "--only", "aid", "--format", "json").json["diagnostics"]
        return [each["message"] for each in found if each["code"] == "not-owned"]

    said = [f"the two crews need {needed} of 'Porter', and you own 3"]
    assert warnings("A.yaml", "B.yaml") == (said if needed else [])
    assert warnings("A.yaml", "A.yaml") == []


def test_a_summoner_is_proposed_with_her_troops_and_keeps_one_back():
    found, _ = propose(shelf(3), 900, wanted=50)
    crews = [counts(each.models) for each in found]
    assert {("Porter", False): 2, ("Caller", False): 1, ("Porter", True): 1} in crews
    assert {("Porter", False): 1, ("Caller", False): 1, ("Porter", True): 2} in crews
    assert {("Porter", False): 3} in crews
    assert all(
        each.get(("Porter", False), 0) + each.get(("Porter", True), 0) <= 3 for each in crews
    )


def test_the_last_copy_cannot_be_both_included_and_summoned(cli):
    call = "pick", "box/shelf.yaml", "--budget", 900, "--include", "Caller", "--include", "Porter"
    shelf(1)
    assert "needed for summoning" in cli(*call, code=1).stderr
    shelf(2)
    cli(*call, "-o", "picked.yaml")
    assert cardgen.load_crew("picked.yaml").diagnostics == ()


@pytest.mark.parametrize(("rival", "summoned"), [((2, 0), 4), ((2, 1), 2), ((6, 0), 1)])
def test_a_forecast_summons_no_copy_that_the_rival_has_hired(rival, summoned):
    shelf(7)
    fight = fight_between(crew("A", 1, 1), crew("B", *rival), "open")
    assert counts(fight.first)["Porter", True] == summoned


def test_advice_hires_no_figure_that_the_rival_fields():
    shelf(4)
    crews = crew("A", 1), crew("B", 3)
    found, _ = advise(crews, cardgen.matchup(*crews, games=100).forecast, "open", Playing(), [0])
    assert found
    assert "hire" not in {change.kind for each in found for change in each.changes}
