"""Recording a game in the ledger, and making its pieces again for a reprint."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from cardgen.api.fight_rules import agree_rules
from cardgen.diagnostics import CardgenError, Report
from cardgen.editions.entries import edition_of
from cardgen.editions.pieces import InHand, KitPiece
from cardgen.editions.records import LastGame
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.files.hidden_paths import hidden_from
from cardgen.kit.game_kit import WRITTEN_ON, GamePiece, GamePieces, game_parts, pieces_for
from cardgen.ledger.ledger import Ledger
from cardgen.loaded import LoadedCrew
from cardgen.pieces.game import PlannedGame, planned_game

Some = TypeVar("Some")


def cards_in_hand(crew: LoadedCrew, ledger: Ledger) -> InHand:
    return partial(ledger.in_hand, held=ledger.holding(Path(crew.file)).printed.entries)


def record_game(
    game: PlannedGame, pieces: Sequence[GamePiece], parts: Sequence[str], ledger: Ledger
) -> None:
    paths, scenario = [Path(each.file) for each in game.crews], ""
    if game.scenario:
        file = Path(game.scenario.places["name"].source.name)
        is_stock = file.is_relative_to(bundled("templates"))
        scenario = file.stem if is_stock else hidden_from(ledger.output, file)
    first, second = map(ledger.number_of, paths)
    for side, rival in enumerate([second] if first == second else [second, first]):
        last = LastGame(rival, side, scenario, tuple(n for n in parts if n not in WRITTEN_ON))
        held = edition_of(each.entry for each in pieces_for(pieces, side, first == second))
        holding = ledger.holding(paths[side]).after_game(held._replace(game=last))
        ledger.hold(
            paths[side], holding, held._replace(game=last), shelf=game.crews[side].collection
        )


def pieces_again(
    crew: LoadedCrew,
    last: LastGame,
    ledger: Ledger,
    in_hand: InHand,
    read: Callable[[Path], LoadedCrew],
    disk: Disk,
) -> list[KitPiece]:
    """The crew's share of its last game, under its rules as they are now."""
    rival, scenario = read(ledger.path_of(last.rival)), None
    if name := last.scenario:
        file = name if name in scenario_names() else ledger.found(name)
        scenario = load_scenario(file, crew.rules, Report(), disk)

    def in_order(ours: Some, theirs: Some) -> tuple[Some, Some]:
        return (theirs, ours) if last.side else (ours, theirs)

    try:
        crews, rules = agree_rules(*in_order(crew, rival), Report())
    except CardgenError:  # The other crew has yet to take up the new rules.
        crews, rules = agree_rules(*in_order(crew, replace(rival, rules=crew.rules)), Report())
    is_usual = {"aid", "stats", "tokens"} <= set(last.parts)
    parts = game_parts(rules, () if is_usual else last.parts, last.parts)
    game = planned_game(crews, rules, scenario, crew.theme)
    source = GamePieces(game, in_order(in_hand, cards_in_hand(rival, ledger)))
    pieces = source.of([each for each in parts if each not in WRITTEN_ON], Report())
    return list(pieces_for(pieces, last.side, ledger.number_of(Path(crew.file)) == last.rival))
