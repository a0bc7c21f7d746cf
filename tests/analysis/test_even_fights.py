from math import exp
from random import Random

import pytest
from support import CREW, changed, crew_of, write

import cardgen
from cardgen.analysis.even_fights import Entrant, Race
from cardgen.analysis.forecast import Forecast, Playing, play_out
from cardgen.api.advising import advise
from cardgen.api.fights import fight_between

AXE = "attacks: {name: Axe, pool: 3d10x2}"
SHELF = "kind: collection\n" + changed(CREW, "Porter", "Porter\n    owned: 6")
CALLER = "  - {name: Caller, body: 4, mind: 4, move: 2d8, defence: {physical: 2d6, mental: 2d6},"
CALLER += " specials: {name: Call, pool: 2d8, summons: Porter}}\n"


class Coins(Playing):
    """Plays a "fight" that is only its true lead."""

    def forecasts(self, fights, games, stage, first_game=0):
        self.advance(games * len(fights))
        luck = [Random(f"{stage} {first_game + n}").random() for n in range(games)]
        wins = [sum(each < 1 / (1 + exp(-lead)) for each in luck) / games for lead in fights]
        return [Forecast(win, 0, 1 - win, 0, games, stage) for win in wins]


def test_a_race_finds_the_even_fight_and_spends_little_on_the_rest():
    played = []
    race = Race(Coins(advance=played.append))
    race.enter([Entrant(lead, 0) for lead in (-4, 3, -1.2, 0, 1.2, 4)])
    ranked = race.run(1, 600)
    assert ranked[0].fight == 0
    assert all(each.games < 30 for each in ranked if abs(each.fight) == 4)
    assert sum(played) <= 600


def test_games_played_in_parts_add_up_to_the_whole():
    fight = fight_between(crew_of(AXE), crew_of(f"name: Other, {AXE}"), "open")
    parts = [play_out([fight], 1, first_game=n)[0].forecast.win for n in range(20)]
    assert 0 < sum(parts) == round(20 * play_out([fight], 20)[0].forecast.win) < 20


def advice_for_porters(count, budget, rivals, shelf=SHELF, more=""):
    write("shelf.yaml", shelf)
    text = "name: A\nbudget: {}\ncollection: shelf.yaml\nmodels: [{{use: Porter, count: {}}}{}]"
    crews = [
        cardgen.load_crew(write(name, text.format(*figures)))
        for name, figures in (("a.yaml", (budget, count, more)), ("b.yaml", (900, rivals, "")))
    ]
    return advise(crews, cardgen.matchup(*crews, games=100).forecast, "open", Playing(), [0])


def test_advice_hires_several_copies():
    found, _ = advice_for_porters(1, 270, 3)
    assert found[0].text == "A: hire 2 x Porter."


def test_the_best_advice_is_given_when_nothing_evens_the_fight():
    found, heading = advice_for_porters(1, 180, 3)
    assert "best that was found" in heading
    assert found[0].forecast.score < 0.45


def test_advice_never_hires_a_summoner_with_nothing_to_summon():
    found, _ = advice_for_porters(1, 900, 3, changed(SHELF, "owned: 6", "owned: 1") + CALLER)
    assert found
    assert not any("Caller" in each.text for each in found)


class Unlucky(Playing):
    """Each fight scores by the Porters that its first crew has, but starts its finals badly."""

    scores = None

    def forecasts(self, fights, games, stage, first_game=0):
        slip = 0.06 if stage == 2 and not first_game else 0
        wins = (self.scores.get(each.first[0].count, 0.41) + slip for each in fights)
        return [Forecast(win, 0, 1 - win, games**-0.5, games, self.seed + stage) for win in wins]


@pytest.mark.parametrize(
    ("scores", "heading", "texts"),
    [
        ({4: 0.51}, "This brings", ["leave out one Porter"]),
        ({4: 0.58}, "No legal change", []),
    ],
)
def test_a_verdict_waits_for_enough_games_and_offers_only_gains(scores, heading, texts):
    playing = Unlucky()
    playing.scores = {5: 0.59, 3: 0.1} | scores
    crews = crew_of(f"count: 5, {AXE}"), crew_of(f"name: Other, count: 4, {AXE}")
    before = Forecast(0.59, 0, 0.41, 0.022, 2000, 1)
    found, said = advise(crews, before, "open", playing, [0])
    assert said.startswith(heading)
    assert [each.text for each in found] == [f"Night Shift: {each}." for each in texts]


def test_a_few_lucky_games_do_not_make_a_fight_even():
    crews = crew_of(f"count: 2, {AXE}"), crew_of(f"name: Other, {AXE}")
    _, heading = advise(crews, Forecast(0.5, 0, 0.5, 0.3, 4, 1), "open", Playing(), [0])
    assert "already even" not in heading
