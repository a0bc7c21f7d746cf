"""Whether each stock scenario is even, is worth playing for, and what kind of crew it favours."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from benchmarks.crews import random_crew, scores_of
from cardgen.analysis.forecast import play_out
from cardgen.api.loading import load_crew
from cardgen.diagnostics import Report
from cardgen.files.disk import bundled
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.rules.models import Defence, Model, Move, usual_track
from cardgen.rules.pools import Pool
from cardgen.rules.scenarios import Scenario
from cardgen.simulation.fights import Fight
from cardgen.simulation.tactics.player import Player
from cardgen.simulation.tactics.scenario_player import player_for
from cardgen.workers import cores

RULES = built_in_ruleset("faux-malifaux")
_EXAMPLES = ("drowned-choir", "gallowglass-fair", "soot-street-sweeps")
_RANDOM_CREWS, _MIRROR_GAMES, _OTHER_GAMES = 13, 200, 30

Crew = tuple[Model, ...]


def crews(count: int = _RANDOM_CREWS, seed: int = 25) -> list[Crew]:
    random = Random(seed)
    examples = [load_crew(bundled("crews") / f"{name}.yaml").models for name in _EXAMPLES]
    return examples + [random_crew(random, RULES, 900, "everyday") for _ in range(count)]


def from_both_sides(
    pairs: Sequence[tuple[Crew, Crew]], scenario: Scenario | None, games: int, fights: bool = False
) -> tuple[float, float]:
    """The score of each pair's first crew, as the first side and as the second.

    With `fights`, the other crew pays the scenario no heed.
    """
    players = player_for, Player if fights else player_for
    first = [Fight(a, b, RULES, players=players, scenario=scenario) for a, b in pairs]
    second = [Fight(b, a, RULES, players=players[::-1], scenario=scenario) for a, b in pairs]
    return fmean(scores_of(first, games)), 1 - fmean(scores_of(second, games))


def _faster(crew: Crew) -> Crew:
    return tuple(replace(each, moves=(Move("", Pool(3, 12, fixed=True)),)) for each in crew)


def _longer_ranged(crew: Crew) -> Crew:
    return tuple(
        replace(each, attacks=tuple(replace(one, range=24, reach=None) for one in each.attacks))
        for each in crew
    )


def _tougher(crew: Crew) -> Crew:
    return tuple(replace(each, body=each.body and usual_track(each.body.hits + 4)) for each in crew)


def _cleverer(crew: Crew) -> Crew:
    sharp = Pool(4, 12, fixed=True)
    return tuple(replace(each, mental=each.mental and Defence(sharp, sharp)) for each in crew)


def _larger(crew: Crew) -> Crew:
    weakling = Model(
        "Urchin",
        count=2,
        body=usual_track(3),
        mind=usual_track(3),
        moves=(Move("", Pool(2, 8)),),
        physical=Defence(Pool(1, 6), Pool(1, 6)),
        mental=Defence(Pool(1, 6), Pool(1, 6)),
    )
    return (*crew, weakling)


GIFTS: dict[str, Callable[[Crew], Crew]] = {
    "Speed": _faster,
    "Range": _longer_ranged,
    "Body": _tougher,
    "Wits": _cleverer,
    "Numbers": _larger,
}


def most_drawn(scenario: Scenario, seed: int = 26) -> float:
    """The share drawn for the worst of many everyday crews. The likeliest play more games."""
    random = Random(seed)
    field = [*crews(), *(random_crew(random, RULES, n, "everyday") for n in (600, 750, 900) * 50)]

    def worst_first(among: Sequence[Crew], games: int, luck: int) -> list[tuple[float, Crew]]:
        fights = [Fight(crew, crew, RULES, scenario=scenario) for crew in among]
        draws = (each.forecast.draw for each in play_out(fights, games, luck, cores()))
        return sorted(zip(draws, among, strict=True), key=lambda each: -each[0])

    suspects = [crew for _, crew in worst_first(field, 30, 1)[:10]]
    return worst_first(suspects, 300, 2)[0][0]


def evenness(scenario: Scenario, field: Sequence[Crew], games: int = _MIRROR_GAMES) -> str:
    results = [  # Each crew has its own seed, or one run of luck would tilt them all.
        play_out([Fight(crew, crew, RULES, scenario=scenario)], games, seed, cores())[0].forecast
        for seed, crew in enumerate(field)
    ]
    scores, draws = [each.score for each in results], [each.draw for each in results]
    heeding = from_both_sides([(each, each) for each in field], scenario, _OTHER_GAMES, True)
    return (
        f"| {scenario.name} | {fmean(scores):.0%} | {min(scores):.0%} to {max(scores):.0%} "
        f"| {fmean(draws):.0%} | {most_drawn(scenario):.0%} | {heeding[0]:.0%}, {heeding[1]:.0%} |"
    )


def report() -> None:
    field = crews()
    stock = [load_scenario(name, RULES, Report()) for name in scenario_names()]
    print("| Scenario | First side | By crew | Drawn | Worst crew | Against only fighting |")
    print("|---|--:|--:|--:|--:|--:|")
    for scenario in stock:
        print(evenness(scenario, field), flush=True)
    print(f"\n| Scenario | {' | '.join(GIFTS)} |\n|---|{'--:|' * len(GIFTS)}")
    for each in (None, *stock):
        scores = (
            fmean(from_both_sides([(gift(crew), crew) for crew in field], each, _OTHER_GAMES // 2))
            for gift in GIFTS.values()
        )
        cells = " | ".join(f"{score:.0%}" for score in scores)
        print(f"| {each.name if each else 'No scenario'} | {cells} |", flush=True)
