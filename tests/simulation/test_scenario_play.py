"""Whole games of the stock scenarios."""

from dataclasses import replace
from random import Random

import pytest
from staging import Stage
from support import RULES, crew_of
from test_referee import Referee

from benchmarks.crews import random_crew
from benchmarks.scenarios import crews
from cardgen.analysis.forecast import play_out
from cardgen.diagnostics import Report
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.rules.combat import State
from cardgen.rules.scenarios import AIMS, Award, Objective, Scenario
from cardgen.rules.zones import SETUPS
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.tactics.player import Player
from cardgen.simulation.tactics.scenario_player import player_for

STOCK = [load_scenario(name, RULES, Report()) for name in scenario_names()]
each_stock = pytest.mark.parametrize("scenario", STOCK, ids=lambda each: each.name)


def score(fight, games):
    return play_out([fight], games)[0].forecast.score


def test_the_stock_uses_every_set_up_and_aim_and_two_differ_by_side():
    assert {each.setup for each in STOCK} == set(SETUPS)
    assert {award.aim for each in STOCK for award in each.scoring} == set(AIMS)
    assert sum(any(award.side is not None for award in each.scoring) for each in STOCK) >= 2


@each_stock
def test_playing_for_it_beats_only_fighting(scenario):
    crew = crews(0)[0]
    first = Fight(crew, crew, RULES, players=(player_for, Player), scenario=scenario)
    second = first._replace(players=(Player, player_for))
    assert (score(first, 40) + 1 - score(second, 40)) / 2 >= 0.7


def test_a_crew_that_cannot_move_holds_nothing_in_the_centre():
    turrets = crew_of("count: 3, move: none, attacks: {name: A, pool: 3d10, range: 36}").models
    walkers = crew_of("count: 3, body: 20").models
    centre = Scenario("", objectives=(Objective("", 0.5, 0.5),), scoring=(Award("holding"),))
    prepared = PreparedFight(Fight(turrets, walkers, RULES, scenario=centre))
    for number in range(10):
        prepared.play(1, number, events := [])
        ours, theirs = events[-1].facts["score"]
        assert ours == 0 < theirs


class ScenarioReferee(Referee):
    """It also checks the set-up, and that a carrier neither runs nor flies."""

    def __init__(self, game):
        super().__init__(game)
        self.zones, self.carriers = game.scenario.zones(game.rules), set()
        self.rules = replace(self.rules, gap=0)

    def on_round(self, who, number, standing, objectives, score):
        super().on_round(who, number, standing)
        for each, spot in self.at.items() if not number else ():
            own, other = self.zones[self.sides[each]], self.zones[1 - self.sides[each]]
            if own.depth(spot) < -(radius := self.radii[each]):
                ahead = max(ability.sets_up for ability in self.models[each].abilities)
                assert own.depth(spot) + ahead >= radius and other.depth(spot) <= -6 - radius
        assert {carrier for _, carrier, _ in objectives} - {None} == self.carriers
        for spot, carrier, _ in objectives:
            assert carrier is None or spot == self.at[carrier]
            assert all(abs(spot - centre) > size for centre, size in self.tall)

    def watch(self, events):
        for event, following in zip(events, [*events[1:], None], strict=True):
            kind, who, facts = event
            if kind in ("pick up", "work"):
                assert who == self.active and who not in self.carriers
                assert all(each.scores for each in self.models[who].abilities)
                self.take("action")
            if kind in ("pick up", "drop"):
                self.carriers ^= {who}
            if who in self.carriers and kind == "move":
                assert not (facts["runs"] or facts["flies"])
            if who in self.carriers and kind == "state":
                is_hurt = sum(facts["after"][:2]) > sum(facts["before"][:2])
                assert is_hurt == (following.kind == "drop")
            super().watch([event])


@each_stock
def test_any_crews_play_it_within_the_rules(scenario):
    random = Random(scenario.name)
    busy = replace(RULES, actions=2, engagement=True)
    for style, terrain, rules in (
        ("effects", "dense", RULES),
        ("wild", "scattered", RULES),
        ("effects", "scattered", busy),
    ):
        first, second = (random_crew(random, RULES, 900, style) for _ in range(2))
        prepared = PreparedFight(Fight(first, second, rules, terrain, scenario=scenario))
        for number in range(5):
            board, _, verdict, _ = prepared.play(1, number, events := [])
            ScenarioReferee(board).watch(events)
            ours, theirs = events[-1].facts["score"]
            assert ours == theirs or verdict == (1 if ours > theirs else -1)


def test_level_points_and_shares_are_settled_by_damage():
    stage = Stage({"": 5 + 5j}, {"": 20 + 20j, "name: Imp, summoned: true": 9j}, scenario=STOCK[0])
    ours, theirs, summoned = stage.models
    summoned.become(State(body=5))
    assert stage.scoring.verdict() == 0
    theirs.become(State(mind=1))
    assert stage.scoring.verdict() == 1
    ours.become(State(body=2))
    assert stage.scoring.verdict() == -1
    stage.scoring.points[0] += 1
    assert stage.scoring.verdict() == 1


@each_stock
def test_a_crew_that_seldom_puts_anybody_out_seldom_draws(scenario):
    tough = crew_of("count: 5, body: 14, attacks: {name: A, pool: 3d8}").models
    assert play_out([Fight(tough, tough, RULES, scenario=scenario)], 40)[0].forecast.draw < 0.3
