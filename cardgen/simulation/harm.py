"""Damage, healing and conditions as they change the board. `rules.combat` says how much."""

from cardgen.rules import combat
from cardgen.rules.combat import State
from cardgen.simulation import objectives
from cardgen.simulation.board import Board, Fighter


def strike(board: Board, by: Fighter, target: Fighter, after: State) -> None:
    if len(after.conditions) > len(target.state.conditions):
        target.harmed_by = by  # Damage from a condition counts for whoever inflicted it.
    change(board, target, after, by)


def heal(board: Board, fighter: Fighter, track: str, amount: int) -> None:
    profile = fighter.profile
    after = combat.healed(fighter.state, profile.model, track, amount, profile.on_scale)
    change(board, fighter, after)


def change(board: Board, fighter: Fighter, state: State, by: Fighter | None = None) -> None:
    before = fighter.state
    if state == before:
        return
    if by and by.side != fighter.side:
        by.damage_done += state.body + state.mind - before.body - before.mind
    fighter.become(state)
    if board.events is not None:
        board.log("state", fighter, before=before, after=state)
        if by and by.side != fighter.side:
            tracks = zip(state[:2], before[:2], fighter.profile.full, strict=True)
            by.harm_done += sum((now - was) / full for now, was, full in tracks if full)
    if fighter.carries and (state.body > before.body or state.mind > before.mind):
        objectives.drop(board, fighter)
    if state.is_out:
        board.take_off(fighter)
        board.last_acts[:0] = [(fighter, act) for act in fighter.profile.last_acts]


def wound(board: Board, by: Fighter, target: Fighter, damage: int) -> None:
    """Damage to body, past any armour."""
    if plain := combat.plain_blow(target.profile.model, False, target.profile.on_scale):
        change(board, target, combat.struck(target.state, plain, damage), by)


def settle_last_acts(board: Board) -> None:
    """A burst waits for the blow that caused it to end. The latest model to go Out is first."""
    while board.last_acts:
        fighter, act = board.last_acts.pop(0)
        for other in [each for each in board.standing if fighter.gap_to(each) <= act.range]:
            model, on_scale = other.profile.model, other.profile.on_scale
            if blow := combat.unrolled_blow(model, act.damage, act.inflicts, board.rules, on_scale):
                strike(board, fighter, other, combat.struck(other.state, blow, 1))
