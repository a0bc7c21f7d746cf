"""Two crews as the source of one kit: the pack for a game."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.entries import page_entry
from cardgen.editions.pieces import KitPiece
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import ComposedKit
from cardgen.kit.printable_kit import in_look, kit_pieces
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS, PARTS
from cardgen.pieces.content import Document
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.makers import PAGES_OF_A_GAME
from cardgen.pieces.sides import Looks
from cardgen.rules.ruleset import Ruleset

_SHARED = ("initiative", "goals", "reference")


class GamePiece(NamedTuple):
    """`side` is the place of the crew whose own kit has this piece, if either's does."""

    placed: KitPiece
    side: int | None = None

    @property
    def id(self) -> str:
        """As an edition knows it."""
        part = self.placed.part
        is_whole = part not in PARTS or PARTS[part].kind in ("deck", "page")
        return part if is_whole else self.placed.piece.id

    @property
    def key(self) -> str:
        """It is the same for pieces that say the same."""
        part, piece = self.placed.part, self.placed.piece
        code = page_entry(part, "", piece).code if isinstance(piece, Document) else piece.code
        return f"{self.id} {code}"


def game_parts(rules: Ruleset, only: Sequence[str], more: Sequence[str]) -> tuple[str, ...]:
    usual = ["briefing", "aid", "stats", "tokens", *(["damage"] if rules.damage == "scale" else [])]
    return tuple(part for part in GAME_PARTS if part in (*(only or usual), *more))


class GamePieces:
    """Each crew's pieces come from its own kit, and so have the same codes."""

    def __init__(self, game: PlannedGame, looks: Looks, sources: Sequence[CrewPieces]) -> None:
        self._game, self._looks, self._sources = game, looks, sources

    def of(self, parts: Sequence[str], report: Report) -> list[GamePiece]:
        pieces: list[GamePiece] = []
        for part in parts:
            pieces += or_report(report, partial(self._part, part, parts)) or ()
        return pieces

    def _part(self, part: str, parts: Sequence[str]) -> list[GamePiece]:
        game = self._game
        if part in PAGES_OF_A_GAME:
            return [GamePiece(KitPiece(part, PAGES_OF_A_GAME[part](game)))]
        if part in _SHARED:
            return [GamePiece(each, 0) for each in kit_pieces(self._sources[0], part)]
        if part == "scenarios":
            source = ScenarioPieces(game.crews[0], game.scenario)
            has_tokens = game.scenario and "tokens" in parts
            return [
                GamePiece(each)
                for each in kit_pieces(source, part)
                if not (has_tokens and isinstance(each.piece, Document))
            ]
        pieces = [each for side in (0, 1) for each in self._of_side(part, side)]
        # A page that is only read serves both players, if it would be the same for each.
        if PARTS[part].kind == "page" and part != "play" and pieces[0].key == pieces[1].key:
            del pieces[1]
        return pieces

    def _of_side(self, part: str, side: int) -> Iterator[GamePiece]:
        for each in kit_pieces(self._sources[side], part):
            yield GamePiece(in_look(each, self._looks[side]), side)


def game_kit(
    game: PlannedGame, pieces: Sequence[GamePiece], options: PrintOptions | None, report: Report
) -> ComposedKit:
    """In the first crew's theme, and with its print options for any that are not given."""
    first, second = game.crews
    sources = first.sources + second.sources
    composer = Composer(
        game.theme, first.setup(options), first.place("print"), sources, game.colours[0]
    )
    return ComposedKit(" v ".join(game.sides), (each.placed for each in pieces), composer, report)
