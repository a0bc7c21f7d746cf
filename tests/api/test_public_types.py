from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from support import CREW, TEAM, changed, write

import cardgen


def test_every_call_returns_a_public_type():
    crew = cardgen.load_crew_text(CREW + TEAM)
    price, fight = cardgen.price(crew), cardgen.matchup(crew, crew, games=1)
    for value, kind in (
        (price, cardgen.Price),
        (price.models[0], cardgen.PricedModel),
        (price.models[0].items[0], cardgen.PricedItem),
        (fight, cardgen.Matchup),
        (fight.duels[0][0], cardgen.Pairing),
        (fight.forecast, cardgen.Forecast),
        (cardgen.odds("1d4", "1d4"), cardgen.OpposedOdds),
        (cardgen.difficulty_odds("1d4", 2), cardgen.DifficultyOdds),
        (cardgen.move_odds("1d4"), cardgen.MoveOdds),
        (crew.models[0], cardgen.Model),
        (crew.models[0].attacks[0], cardgen.Action),
        (crew.models[0].attacks[0].pool, cardgen.Pool),
    ):
        assert type(value) is kind


def test_a_crews_models_can_be_read_but_not_changed():
    porter, team = cardgen.load_crew_text(CREW + TEAM).models
    assert (porter.name, porter.kind, porter.body.hits) == ("Porter", "character", 8)
    assert (team.size, str(team.attacks[0].pool), team.attacks[0].range) == (5, "5d6", None)
    with pytest.raises(FrozenInstanceError):
        porter.name = "Other"


def test_text_is_read_as_if_it_were_saved_at_its_path():
    write("club/house.yaml", "costs: {hit_point: 1}")
    crew = cardgen.load_crew_text(f"rules: house.yaml\n{CREW}", path="club/mine.yaml")
    assert cardgen.price(crew).total == 104
    assert cardgen.build(crew, parts=["stats"]).inputs == (Path("club/house.yaml"),)
    with pytest.raises(cardgen.CardgenError, match=r"crew\.yaml:10:15: error\[no-such-die"):
        cardgen.load_crew_text(changed(CREW, "3d10", "3d7"))
