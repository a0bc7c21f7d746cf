"""What a playtest counts in one game. Each measure is one count out of another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import ceil

from cardgen.simulation.board import Event
from cardgen.simulation.fights import Played

Count = tuple[float, float]  # so many, out of so many
_NO_LEAD = 1e-9


def _events(game: Played) -> Sequence[Event]:
    return game.board.events or ()


def _out(game: Played) -> Count:
    hired = game.board.hired(0) + game.board.hired(1)
    return sum(each.was_out for each in hired), len(hired)


def _hits(game: Played) -> Count:
    """A blast is one attack, which hits if it beats any of those under it."""
    results, is_attack = list[bool](), False
    for kind, who, facts in _events(game):
        if kind == "action":
            attacks = game.board.fighters[who].profile.model.attacks
            if is_attack := any(each is facts["action"] for each in attacks):
                results.append(False)
        elif kind == "defence" and is_attack and facts["wins"] > 0:
            results[-1] = True
    return sum(results), len(results)


def _wasted(game: Played) -> Count:
    """Falling short wastes nothing if the model still has an action, and takes it."""
    activations: list[set[str]] = []
    for event in _events(game):
        if event.kind == "card":
            activations.append(set())
        elif event.kind in ("lost action", "no dice"):
            activations[-1].add(event.kind)
        elif event.kind in ("action", "shake off", "pick up", "work"):
            activations[-1].discard("lost action")
    return sum(map(bool, activations)), len(activations)


def _one_blow(game: Played) -> Count:
    unhurt = [
        not (facts["before"].body or facts["before"].mind)
        for kind, who, facts in _events(game)
        if kind == "state"
        and facts["after"].is_out
        and game.board.fighters[who].profile.model.kind == "character"
    ]
    return sum(unhurt), len(unhurt)


def _first_blood(game: Played) -> Count:
    """A game with no damage at all does not count."""
    number = 0
    for kind, _, facts in _events(game):
        if kind == "round":
            number = facts["number"] + 1
        elif kind == "state" and sum(facts["after"][:2]) > sum(facts["before"][:2]):
            return number, 1
    return 0, 0


def _rolls(game: Played) -> Count:
    rolls = 0
    for kind, _, facts in _events(game):
        if kind == "move":
            rolls += 2 if facts["runs"] else 1
        elif kind in ("defence", "work") or (kind == "action" and facts["action"].pool):
            rolls += 1
    return rolls, 1


def _draws(game: Played) -> Count:
    return int(game.verdict == 0), 1


def _leaders(game: Played) -> Iterator[int]:
    """1, -1 or 0 after each round. A game that ends early stays as it ended."""
    for number in range(game.board.rules.rounds):
        lead = game.history[min(number, len(game.history) - 1)].lead if game.history else 0
        yield 0 if abs(lead) < _NO_LEAD else 1 if lead > 0 else -1


def _lead_changes(game: Played) -> Count:
    return sum(a != b for a, b in pairwise(filter(None, _leaders(game)))), 1


def _comebacks(game: Played) -> Count:
    half_way = list(_leaders(game))[ceil(game.board.rules.rounds / 2) - 1]
    return (int(half_way == -game.verdict), 1) if game.verdict else (0, 0)


def score(game: Played) -> Count:
    """The first crew's, with a draw as half a win."""
    return (game.verdict + 1) / 2, 1


# `lopsided` is not here, since it is a measure of many games of one pairing.
OF_A_GAME: dict[str, Callable[[Played], Count]] = {
    "out": _out,
    "hits": _hits,
    "wasted": _wasted,
    "one_blow": _one_blow,
    "first_blood": _first_blood,
    "rolls": _rolls,
    "draws": _draws,
    "lead_changes": _lead_changes,
    "comebacks": _comebacks,
}
KEYS = (*OF_A_GAME, "lopsided")
SHARES = ("out", "hits", "wasted", "one_blow", "draws", "comebacks", "lopsided")
