"""What a side may choose, and which of its choices the rules allow."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from cardgen.rules.combat import State
from cardgen.rules.conditions import Condition, Hand
from cardgen.rules.models import Action
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.objectives import Handling, fault_in_handling
from cardgen.simulation.profiles import Threat


class Plan(NamedTuple):
    """Move to `spot`, if there is one, and then do the `deed`: a threat, a friendly special, a
    condition to shake off, or an objective to handle. With no deed the model gives up that
    action, and runs if it may. One with several actions may both run and do a deed.
    `value` is for the tactics' own use."""

    value: float
    spot: complex | None = None
    deed: Threat | Action | Condition | Handling | None = None
    target: Fighter | None = None
    runs: bool = False


NOTHING = Plan(0.0)


class Tactics(Protocol):
    """One side's player, for one game. It looks at the board, and never changes it."""

    def plan(self, me: Fighter) -> Plan: ...

    def next_action(self, me: Fighter) -> Plan:
        """What to do with an action that it has left, from where it stands."""

    def free_attack(
        self, mover: Fighter, offered: Sequence[tuple[Fighter, Threat]]
    ) -> tuple[Fighter, Threat] | None:
        """Which attack to make on an engaged enemy that is about to move."""

    def free_plan(self, me: Fighter) -> Plan:
        """It is asked before the plan, and again after it if it chose nothing."""

    def guard(self, attack: Hand, usual: Hand, offered: Sequence[Hand]) -> int | None:
        """Which of the specials that defend to roll, by its place, in place of the usual dice."""

    def wants_luck(self, me: Fighter, after: State) -> bool:
        """Whether to look at its luck cards, now that a blow would leave it in this state."""

    def luck_card(self, wins_after: Mapping[int, int]) -> int | None:
        """Which card to spend, given the wins that each would leave the attacker."""

    def step_spot(self, mover: Fighter, inches: float) -> complex | None:
        """Where to go with a move that needs no roll. `None` to stay."""

    def next_target(self, me: Fighter, action: Action) -> Plan:
        """Whom to attack again, from where it stands."""

    def summon_spot(self, me: Fighter, summoned: Fighter, reach: float) -> complex | None: ...


class IllegalPlan(Exception):
    """A fault in the tactics, never in a user's file."""


def may_run(me: Fighter, board: Board) -> bool:
    return board.rules.run and not me.carries


def fault_in(plan: Plan, me: Fighter, board: Board, is_free: bool) -> str | None:
    """Why the rules forbid the deed, if the model gets to its spot."""
    _, spot, deed, target, runs = plan
    if runs and (spot is None or not may_run(me, board) or (deed and me.profile.actions < 2)):
        return "it cannot run"
    if spot is None:
        spot = me.at
    elif is_free or not me.profile.model.moves:
        return "it has no move to make"
    if deed is None:
        return None
    if isinstance(deed, Threat):
        action = deed.action
        if deed.by is not me.profile:
            return "that is not its action"
        if not target or target.side == me.side or deed.on is not target.profile:
            return "that is no enemy that the action can touch"
    elif isinstance(deed, Action):
        action = deed
        if not any(action is each for each in me.profile.helps):
            return "that is not its action"
        if not target or target.side != me.side:
            return "that is no friend"
    elif isinstance(deed, Handling):
        return "that takes its action" if is_free else fault_in_handling(deed, me, spot, board)
    else:
        can_shake = deed.name in me.state.conditions and deed.ends == "action" and not is_free
        return None if can_shake else "it cannot shake that off"
    if action.free != is_free:
        return "that takes its action" if is_free else "that is a free action"
    if action.uses and not me.can_use(action):
        return "it has no uses left"
    if not (target.is_standing and board.can_reach(me, spot, action, target)):
        return "the target is out of reach or out of sight, or the model is engaged"
    return None
