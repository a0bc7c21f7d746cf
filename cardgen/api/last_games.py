"""Recording a game in the ledger, and making its pieces again for a reprint."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.api.fight_rules import agree_rules
from cardgen.diagnostics import CardgenError, Report
from cardgen.editions.entries import edition_of
from cardgen.editions.pieces import InHand, KitPiece
from cardgen.editions.records import LastGame
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk, bundled
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.files.hidden_paths import hidden_from
from cardgen.kit.game_kit import WRITTEN_ON, GamePiece, GamePieces, game_parts, pieces_for
from cardgen.ledger.holdings import Holding
from cardgen.ledger.ledger import Ledger
from cardgen.loaded import LoadedCrew
from cardgen.pieces.game import PlannedGame, planned_game


def cards_in_hand(crew: LoadedCrew, ledger: Ledger) -> InHand:
    return partial(ledger.in_hand, held=ledger.holding(Path(crew.file)).printed.entries)


def scenario_on_record(game: PlannedGame, output: Path) -> str:
    """A stock scenario's name, or a hidden path."""
    if not game.scenario:
        return ""
    file = Path(game.scenario.places["name"].source.name)
    return file.stem if file.is_relative_to(bundled("templates")) else hidden_from(output, file)


def record_game(game: PlannedGame, pieces: Sequence[GamePiece], ledger: Ledger) -> None:
    paths = [Path(each.file) for each in game.crews]
    scenario = scenario_on_record(game, ledger.output)
    parts = tuple(dict.fromkeys(each.placed.part for each in pieces if each.placed.entry))
    first, second = (ledger.kit_of(each) or ledger.hold(each, Holding()) for each in paths)
    for side, rival in enumerate([second] if first == second else [second, first]):
        held = edition_of(each.entry for each in pieces_for(pieces, side, first == second))
        held = held._replace(game=LastGame(rival, side, scenario, parts))
        holding = ledger.holding(paths[side]).after_game(held)
        ledger.hold(paths[side], holding, held, shelf=game.crews[side].collection)


def pieces_again(
    crew: LoadedCrew, last: LastGame, ledger: Ledger, in_hand: InHand, rules: str | None, disk: Disk
) -> list[KitPiece]:
    """The crew's share of its last game, under its rules as they are now."""
    rival, scenario = read_crew(ledger.path_of(last.rival), disk, rules).usable_crew(), None
    if name := last.scenario:
        file = name if name in scenario_names() else ledger.found(name)
        scenario = load_scenario(file, crew.rules, Report(), disk)
    try:
        (crew, rival), agreed = agree_rules(crew, rival, Report())
    except CardgenError:  # The other crew has yet to take up the new rules.
        (crew, rival), agreed = agree_rules(crew, replace(rival, rules=crew.rules), Report())
    is_usual = {"aid", "stats", "tokens"} <= set(last.parts)  # If so, the rules may add a part.
    parts = game_parts(agreed, () if is_usual else last.parts, last.parts)
    game = planned_game((rival, crew) if last.side else (crew, rival), agreed, scenario, crew.theme)
    hands = [in_hand if side == last.side else cards_in_hand(rival, ledger) for side in (0, 1)]
    pieces = GamePieces(game, hands).of([n for n in parts if n not in WRITTEN_ON], Report())
    return list(pieces_for(pieces, last.side, ledger.kit_of(Path(crew.file)) == last.rival))
