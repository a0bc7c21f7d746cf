"""Whether the tactics make good use of `actions`, `engagement` and `cover`."""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.crews import random_crew, random_fights, scores_of
from benchmarks.ratings import named_winners
from benchmarks.tactics import OPTIONS_HEADER, RULES, Crew, options, twins
from cardgen.rules.models import Action
from cardgen.rules.pools import Pool
from cardgen.simulation.board import Fighter
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.plans import Plan
from cardgen.simulation.tactics.player import Player

SWITCHES: list[dict[str, Any]] = [
    {"engagement": True},
    {"actions": 2},
    {"actions": 2, "engagement": True},
    {"actions": 3},
    {"cover": 0},
    {"cover": 3},
]


def named(switches: dict[str, Any]) -> str:
    line = ", ".join(f"{key}: {value}" for key, value in switches.items())
    return f"`{line.lower()}`" if line else "the usual ones"


class Stayer(Player):
    """Once it is engaged, it never moves."""

    def _chosen(self, me: Fighter) -> Plan:
        return self.next_action(me) if self._board.engaging(me, me.at) else super()._chosen(me)


class Leaver(Player):
    """It pays no heed to a free attack."""

    def _or_staying(self, plan: Plan, spot: complex, me: Fighter) -> Plan:
        return plan


def with_knives(crew: Crew) -> Crew:
    knife = Action("Knife", Pool(2, 6))
    return tuple(replace(each, attacks=(*each.attacks, knife)) for each in crew)


def share_out(fight: Fight, games: int) -> float:
    prepared = PreparedFight(fight)
    boards = (prepared.play(1, number).board for number in range(games))
    return fmean(each.was_out for board in boards for each in board.fighters)


def like_models(switches: dict[str, Any], is_plain: bool, games: int = 1000) -> list[float]:
    """The share Out in a mirror of fighters, and the score of guns, without and with knives.

    A plain player has no luck cards, and stays once it is engaged.
    """
    rules = replace(RULES, **switches, luck_cards=0 if is_plain else RULES.luck_cards)
    player, guns, swords = Stayer if is_plain else Player, twins(24), twins(None)
    mirror, *fights = (
        Fight(each, swords, rules, "open", (player, player))
        for each in (swords, guns, with_knives(guns))
    )
    return [share_out(mirror, games), *scores_of(fights, games)]


def weighing(crews: int = 24, games: int = 200) -> None:
    """Each crew plays a copy of itself, so that only the tactics differ."""
    print("\n| Rules | Against always staying | Against always leaving |\n|---|--:|--:|")
    random = Random(4)
    field = [random_crew(random, RULES, 750, "everyday") for _ in range(crews)]
    for switches in (each for each in SWITCHES if "engagement" in each):
        rules, cells = replace(RULES, **switches), []
        for rival in (Stayer, Leaver):
            fights = [Fight(each, each, rules, players=(Player, rival)) for each in field]
            cells.append(f"{fmean(scores_of(fights, games)):.1%}")
        print(f"| {named(switches)} | {' | '.join(cells)} |", flush=True)


def report() -> None:
    print('| Rules | Player | Out, in a mirror | 24" guns score | With a 2d6 knife too |')
    print("|---|---|--:|--:|--:|")
    for switches in ({}, *SWITCHES[:3]):
        for player in ("usual", "plain"):
            cells = " | ".join(f"{each:.0%}" for each in like_models(switches, player == "plain"))
            print(f"| {named(switches)} | {player} | {cells} |", flush=True)
    weighing()
    print("\n| Rules | Higher rating wins |\n|---|--:|")
    for switches in SWITCHES:
        fights = random_fights(100, 13, replace(RULES, **switches), ["scattered"])
        named_well = named_winners(fights, scores_of(fights, 60))
        print(f"| {named(switches)} | {sum(named_well)} of {len(named_well)} |", flush=True)
    print(f"\n{OPTIONS_HEADER}")
    for switches in SWITCHES:
        print(f"| {named(switches)} | {options(replace(RULES, **switches))} |", flush=True)
