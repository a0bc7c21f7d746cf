"""Whether the tactics make good use of `actions`, `engagement` and `cover`."""

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.crews import random_crew, scores_of
from benchmarks.tactics import RULES, Crew, twins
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
    return f"`{', '.join(f'{key}: {value}' for key, value in switches.items()).lower()}`"


class Stayer(Player):
    """Once it is engaged, it never moves."""

    def _chosen(self, me: Fighter) -> Plan:
        return self.next_action(me) if self._board.engaging(me, me.at) else super()._chosen(me)


class Leaver(Player):
    """It pays no heed to a free attack."""

    def _or_staying(self, plan: Plan, spot: complex, me: Fighter) -> Plan:
        return plan


class Stander(Stayer):
    """Nor does it give ground before a charge."""

    def _chosen(self, me: Fighter) -> Plan:
        plan = self.next_action(me)
        return plan if plan.deed else super()._chosen(me)


def with_knives(crew: Crew) -> Crew:
    knife = Action("Knife", Pool(2, 6))
    return tuple(replace(each, attacks=(*each.attacks, knife)) for each in crew)


def share_out(fight: Fight, games: int) -> float:
    prepared = PreparedFight(fight)
    boards = (prepared.play(1, number).board for number in range(games))
    return fmean(each.was_out for board in boards for each in board.fighters)


def like_models(games: int = 1000) -> None:
    """Four models with 3d8 in attack and defence, on an open table."""
    print(
        '| Rules | Out, in a mirror | 24" guns score | With a 2d6 knife too | Both, if they stand |'
    )
    print("|---|--:|--:|--:|--:|")
    for switches in ({}, *SWITCHES[:3]):
        rules, swords = replace(RULES, **switches), twins(None)
        fights = [
            Fight(guns, swords, rules, "open", (player, Player))
            for player in (Player, Stander)
            for guns in (twins(24), with_knives(twins(24)))
        ]
        guns, knives, *standing = (f"{each:.0%}" for each in scores_of(fights, games))
        out = share_out(Fight(swords, swords, rules, "open"), games)
        print(f"| {named(switches)} | {out:.0%} | {guns} | {knives} | {', '.join(standing)} |")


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
    like_models()
    weighing()
