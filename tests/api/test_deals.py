"""`cardgen game SHELF --budget N`: two crews dealt from one collection."""

import re
from itertools import islice
from pathlib import Path

import pytest
from shelves import figure, save_shelf
from support import CREWS, pages, text_of, write

import cardgen
from cardgen.analysis.dealing import Dealer
from cardgen.rules.costs import crew_cost
from cardgen.rules.crew import Crew
from cardgen.rules.legality import breaches

SHELF = CREWS / "shelf.csv"


@pytest.fixture
def deal(cli, one_core, monkeypatch):
    """Few games are played, since most of these tests are not about how even the fight is."""
    monkeypatch.setattr("cardgen.analysis.even_fights._MOST_DEALING_WORK", 1)
    monkeypatch.setattr("cardgen.analysis.even_fights._TRIAL_GAMES", 2)

    def run(*flags, shelf=SHELF, budget=600, only="stats", code=0):
        call = "game", shelf, "--budget", budget, "--only", only, "--games", 2, *flags
        result = cli(*call, "--format", "json", code=code)
        result.crews = list(map(cardgen.load_crew, result.json["crews"]))
        return result

    return run


def test_every_pair_is_two_legal_led_crews_that_share_no_figure():
    shelf = cardgen.load_crew(SHELF)
    dealer = Dealer(shelf.models, [n for n in shelf.models if not n.summoned], shelf.rules, ())
    pairs = list(islice(dealer.pairs(600, 1), 40))
    assert len(set(pairs)) > 30
    for pair in pairs:
        assert not {each.name for each in pair[0]} & {each.name for each in pair[1]}
        for models in pair:
            crew = Crew(name="", models=models, rules=shelf.rules, budget=600)
            assert crew_cost(models, shelf.rules) >= 540 and not list(breaches(crew))
            assert sum(each.leader for each in models) == 1
            assert len({each.faction for each in models if not each.summoned} - {""}) == 1


def test_a_deal_is_even_on_its_scenario(cli, one_core):
    flags = "--budget", 450, "--seed", 1, "--scenario", "the-tin-crown", "--only", "tokens"
    crews = cli("game", SHELF, *flags, "--format", "json").json["crews"]
    forecast = cardgen.matchup(*crews, games=400, seed=99, scenario="the-tin-crown").forecast
    assert 0.4 <= forecast.score <= 0.6


def test_the_seed_is_printed_and_deals_the_same_game_again(deal):
    first = deal("--scenario", "random")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    again = deal("--scenario", "random", "--seed", seed)
    assert [again.json[n] for n in ("crews", "scenario")] == [
        first.json[n] for n in ("crews", "scenario")
    ]
    assert len({tuple(deal().json["crews"]) for _ in range(3)}) > 1


def test_crews_are_named_for_their_leaders_and_overwrite_nothing(deal):
    save_shelf(*(figure(name, leader=True) for name in ("Ann", "Bob")), print={"paper": "letter"})
    mine = write("output/ann.yaml", "# mine")
    result = deal(shelf="shelf.yaml", budget=100)
    assert sorted(result.json["crews"]) == ["output/ann-2.yaml", "output/bob.yaml"]
    assert {each.name for each in result.crews} == {"Ann’s Crew", "Bob’s Crew"}
    assert mine.read_text() == "# mine" and pages(result.json["written"][0])[0].width == 612


def test_two_factions_give_one_to_each_side(deal):
    crews = deal("--faction", "the watch", "--faction", "Sweeps").crews
    assert [each.models[0].faction for each in crews] == ["The Watch", "Sweeps"]
    assert {each.models[0].faction for each in deal("--faction", "Sweeps").crews} == {"Sweeps"}


def test_figures_of_no_faction_can_make_a_side(deal):
    shelf = save_shelf(figure("Hag", faction="Fen"), figure("Rat"))
    assert {each.models[0].name for each in deal(shelf=shelf, budget=100).crews} == {"Hag", "Rat"}


def test_copies_of_one_model_can_fill_both_sides(deal):
    crews = deal(shelf=save_shelf(figure("Rat", owned=4)), budget=200).crews
    assert [each.fielded for each in crews] == [2, 2]


@pytest.mark.parametrize("budget", [20, 5000])
def test_a_shelf_that_cannot_fill_two_crews_names_a_budget_that_it_could(deal, budget):
    shelf = save_shelf(*(figure(f"Rat {n}") for n in range(5)))
    (found,) = deal(shelf=shelf, budget=budget, code=1).json["diagnostics"]
    assert found["code"] == "no-crew-fits" and not Path("output").exists()
    deal(shelf=shelf, budget=re.search(r"\d+", found["hint"])[0])


def test_a_printed_shelf_never_prints_a_card_again(deal, cli):
    cli("build", SHELF)
    for seed in range(3):
        flags = "--new-only", "--seed", seed, "--scenario", "random"
        result = deal(*flags, only="briefing,aid,stats,tokens")
        cards = [each for each in result.json["left_out"] if each["part"] == "stats"]
        assert len(cards) == sum(model.count for crew in result.crews for model in crew.models)
        briefing = text_of(result.json["written"][0])
        assert "To hit" not in briefing and all(each["code"] in briefing for each in cards)


@pytest.mark.parametrize(
    "call", ["shelf.csv", "a.yaml b.yaml --budget 9", "a.yaml b.yaml --seed 0"]
)
def test_it_takes_two_crews_or_a_collection_and_a_budget(cli, call):
    assert "--budget" in cli("game", *call.split(), code=2).stderr
