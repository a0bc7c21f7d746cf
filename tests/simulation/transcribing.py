"""A game as lines of plain text, to read when checking it, and to compare between versions."""

from collections.abc import Iterator

from cardgen.rules.combat import State
from cardgen.rules.conditions import Hand
from cardgen.rules.models import Action
from cardgen.simulation.board import Board


def transcript(board: Board) -> Iterator[str]:
    """The board must have kept its events."""
    for each in board.fighters:
        yield f"{each.number} is {each.profile.model.name}, of side {each.side}"
    yield f"tall {_told(board.terrain.tall)}"
    yield f"low {_told(board.terrain.low)}"
    for kind, who, facts in board.events or ():
        indent = "" if kind == "round" else "  " if kind in ("card", "end") else "    "
        details = (f"{key}={_told(value)}" for key, value in facts.items() if value)
        yield indent + " ".join([kind, *([str(who)] if who >= 0 else []), *details])


def _told(value: object) -> str:
    match value:
        case complex():
            return f"{value.real:.1f},{value.imag:.1f}"
        case float():
            return f"{value:.2f}"
        case Action():
            return value.name
        case Hand():
            return str(value.pool)
        case State():
            return "/".join([str(value.body), str(value.mind), *value.conditions]) + (
                "/Out" if value.is_out else ""
            )
        case dict():
            return _told([f"{key}:{_told(each)}" for key, each in value.items()])
        case list() | tuple():
            return f"[{' '.join(map(_told, value))}]"
    return str(value)
