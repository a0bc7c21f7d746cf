"""Holding, carrying and working at objectives."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.rules.conditions import Hand
from cardgen.rules.rolls import effect_of, fixed_wins
from cardgen.rules.scenarios import HANDLING_RANGE, HOLDING_RANGE, Award
from cardgen.simulation.board import SLACK, Board, Fighter, Token


class Handling(NamedTuple):
    """A deed: `carrying` picks the objective up, and `working` works at it."""

    aim: str
    token: Token


def counts(fighter: Fighter) -> bool:
    """Whether it can score and contest just now."""
    return fighter.profile.scores and not fighter.is_down


def is_at(fighter: Fighter, token: Token) -> bool:
    return token.gap_to(fighter) <= HOLDING_RANGE + SLACK and counts(fighter)


def holder(board: Board, token: Token) -> int | None:
    """One enemy is enough to contest it."""
    at, reach = token.at, HOLDING_RANGE + SLACK
    near = {
        each.side
        for each in board.standing
        if abs(each.at - at) - each.radius <= reach and counts(each)
    }
    return near.pop() if len(near) == 1 else None


def awards(board: Board, side: int, aim: str) -> Sequence[Award]:
    return board.scenario.awards(side, aim) if board.scenario else ()


def work_left(board: Board, side: int, token: Token) -> list[tuple[Award, int]]:
    """What the side can still earn there, each with the wins that it lacks."""
    if token.finished_by not in (None, side):
        return []
    done = token.work[side]
    lacking = (
        (award, award.wins - done.get(place, 0))
        for place, award in enumerate(awards(board, side, "working"))
    )
    return [each for each in lacking if each[1] > 0]


def fault_in_handling(deed: Handling, me: Fighter, spot: complex, board: Board) -> str | None:
    aim, token = deed
    if not (counts(me) and awards(board, me.side, aim)):
        return "it cannot score that way"
    if abs(token.at - spot) - me.radius > HANDLING_RANGE + SLACK and token.carrier is not me:
        return "the objective is out of reach"
    if aim == "carrying":
        return "it, or the objective, is taken" if me.carries or token.carrier else None
    return None if me.stats.mental and work_left(board, me.side, token) else "it cannot work there"


def pick_up(board: Board, me: Fighter, token: Token) -> None:
    me.carries, token.carrier, token.at = token, me, me.at
    me.become(me.state)
    board.log("pick up", me, objective=token.number)


def drop(board: Board, me: Fighter) -> None:
    if token := me.carries:
        me.carries = token.carrier = None
        me.become(me.state)
        board.log("drop", me, objective=token.number)


def work(board: Board, me: Fighter, token: Token, hand: Hand, dice: Sequence[int]) -> None:
    done = token.work[me.side]
    for place, award in enumerate(awards(board, me.side, "working")):
        if (before := done.get(place, 0)) < award.wins:
            wins = effect_of(fixed_wins(dice, award.difficulty, board.rules.test), hand.multiplier)
            done[place] = total = before + wins
            if is_finished := total >= award.wins:
                token.finished_by = me.side
            facts = {"wins": wins, "total": total, "finished": is_finished}
            board.log("work", me, objective=token.number, **facts)
