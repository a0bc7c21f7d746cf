"""Whether a campaign snowballs, and what each stock mark is worth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.crews import random_crew, scores_of, stock_ability
from benchmarks.tactics import RULES, Crew
from cardgen.diagnostics import Report
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.rules.aftermath import HEALS, Prospect, prospect_of
from cardgen.rules.campaigns import STOCK_ADVANCES, STOCK_SCARS, Campaign, PlayedGame, Side
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Model, usual_track
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.rules.sides import SIDES
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.workers import map_in_workers

_EARLIER_GAMES, _TRIES_OF_THE_SIXTH = 5, 10
_SCARS = [stock_ability(each, RULES)._replace(mark="scar") for each in STOCK_SCARS]
_ADVANCES = [stock_ability(each, RULES)._replace(mark="advance") for each in STOCK_ADVANCES]
_MARKS = {each.name: each for each in (*_SCARS, *_ADVANCES)}


class Season(NamedTuple):
    """The last two fields break the campaign's rules, to show what the measure can see."""

    rules: Ruleset = RULES
    has_scenarios: bool = False
    is_bloody: bool = False  # Few models go Out in the usual game, so it tries scars very little.
    has_marks: bool = True
    favours_the_winner: bool = False  # with a second advance, and no healing for the loser


def _crew_of_six(random: Random) -> Crew:
    while len(crew := random_crew(random, RULES, 750, "everyday")) != 6:
        pass
    return crew


def _frail(model: Model) -> Model:
    body, mind = (each and usual_track(max(each.hits // 3, 1)) for each in (model.body, model.mind))
    return replace(model, body=body, mind=mind)


def _scenario(random: Random, rules: Ruleset) -> Scenario:
    return load_scenario(random.choice(scenario_names()), rules, Report())


def _prospect(model: Model) -> Prospect:
    return prospect_of(model, _SCARS, _ADVANCES)


def _aftermath(crew: Crew, out: Sequence[int], advances: int, heals: bool, random: Random) -> Crew:
    models = list(crew)
    for place in out:
        if scar := _prospect(models[place]).scar_from(random.choice(DECK)):
            models[place] = models[place].with_marks([_MARKS[scar]])
    for _ in range(advances):
        offers = [(n, it) for n, each in enumerate(models) for it in _prospect(each).open_advances]
        place, advance = random.choice(offers)
        models[place] = models[place].with_marks([_MARKS[advance]])
    scarred = [(n, scar) for n, each in enumerate(models) for scar in _prospect(each).scars]
    if heals and scarred:
        place, scar = random.choice(scarred)
        kept = [each for each in models[place].marks if each.name != scar]
        models[place] = models[place].unmarked.with_marks(kept)
    return tuple(models)


def _play_a_campaign(season: Season, seed: int) -> tuple[float | None, float]:
    """The leader's score in the sixth game, if there is a leader, and the scars on a crew."""
    random, games = Random(seed), []
    crew = _crew_of_six(random)
    crews = [tuple(map(_frail, crew)) if season.is_bloody else crew] * 2

    def prepared() -> PreparedFight:
        scenario = _scenario(random, season.rules) if season.has_scenarios else None
        return PreparedFight(Fight(crews[0], crews[1], season.rules, scenario=scenario))

    for number in range(_EARLIER_GAMES):
        board, _, verdict, _ = (fight := prepared()).play(seed, number)
        games.append(game := PlayedGame((Side("0", max(verdict, 0)), Side("1", max(-verdict, 0)))))
        fallen = [fight.places[each.profile] for each in board.fighters if each.was_out]
        for side in SIDES if season.has_marks else ():
            out, outcome = [place for whose, place in fallen if whose == side], game.outcome(side)
            advances = 1 + (season.favours_the_winner and outcome == "won")
            heals = outcome == HEALS and not season.favours_the_winner
            crews[side] = _aftermath(crews[side], out, advances, heals, random)
    scars = fmean(sum(len(_prospect(each).scars) for each in crew) for crew in crews)
    first, second = Campaign(games=tuple(games)).standings()
    if first.rank == second.rank:
        return None, scars
    fight, tries = prepared(), range(_EARLIER_GAMES, _EARLIER_GAMES + _TRIES_OF_THE_SIXTH)
    score = fmean((fight.play(seed, number).verdict + 1) / 2 for number in tries)
    return (score if first.crew == "0" else 1 - score), scars


def _with_margin(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / sqrt(len(values)):.1f}"


def snowballing(campaigns: int = 700) -> None:
    bloody = Season(replace(RULES, actions=2, luck_cards=0), is_bloody=True)
    seasons = {
        "No marks": Season(has_marks=False),
        "The rules": Season(),
        "The rules, in the stock scenarios": Season(has_scenarios=True),
        "The rules, in bloody games": bloody,
        "Bloody games that favour the winner": bloody._replace(favours_the_winner=True),
    }
    print("| Campaign | The leader's score in the sixth, % | Scars on a crew |\n|---|--:|--:|")
    for name, season in seasons.items():
        results = list(map_in_workers(partial(_play_a_campaign, season), range(campaigns), None))
        scores = [score for score, _ in results if score is not None]
        print(
            f"| {name} | {_with_margin(scores)} | {fmean(n for _, n in results):.1f} |", flush=True
        )


def _gains(name: str, crews: Sequence[Crew], scenarios: Sequence[Scenario | None]) -> list[float]:
    """Each crew has the mark on all that can use it, against a copy that has not."""
    mark, fights = stock_ability(name, RULES)._replace(mark="advance"), []
    for crew, scenario in zip(crews, scenarios, strict=True):
        marked = tuple(each.with_marks([mark]) for each in crew)
        fights.append(Fight(marked, crew, RULES, scenario=scenario))
    both_ways = [each for fight in fights for each in (fight, fight.with_sides_changed())]
    scores = scores_of(both_ways, 30)
    return [(first - second) / 2 for first, second in zip(scores[::2], scores[1::2], strict=True)]


def worths(names: Sequence[str] = (*STOCK_ADVANCES, *STOCK_SCARS), count: int = 96) -> None:
    random = Random(1)
    crews = [_crew_of_six(random) for _ in range(count)]
    stock = [load_scenario(name, RULES, Report()) for name in scenario_names()]
    columns = [None] * count, [stock[number % len(stock)] for number in range(count)]
    print("\n| Mark | Plain game | Stock scenarios |\n|---|--:|--:|")
    for name in names:
        cells = (_with_margin(_gains(name, crews, each)) for each in columns)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def report() -> None:
    snowballing()
    worths()
