"""Two crews as the source of one kit: the pack for a game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.entries import page_entry
from cardgen.editions.pieces import InHand, KitPiece, in_usual_words
from cardgen.editions.scenario_pieces import ScenarioPieces
from cardgen.files.formats.common import or_report
from cardgen.kit.composing import Composer
from cardgen.kit.drawing import ComposedKit
from cardgen.kit.printable_kit import kit_pieces
from cardgen.options import PrintOptions
from cardgen.parts import GAME_PARTS, MODEL_PARTS
from cardgen.pieces.content import Document
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.makers import PAGES_OF_A_GAME
from cardgen.pieces.pages.aftermath import aftermath
from cardgen.pieces.pages.briefing import briefing
from cardgen.rules.ruleset import Ruleset

WRITTEN_ON = ("briefing", "play")
_SHARED = ("initiative", "goals", "reference")


class GamePiece(NamedTuple):
    """`side` is the place of the crew whose own kit has this piece, if either's does."""

    placed: KitPiece
    side: int | None = None


def game_parts(rules: Ruleset, only: Sequence[str], more: Sequence[str]) -> tuple[str, ...]:
    usual = ["briefing", "aid", "stats", "tokens", *(["damage"] if rules.damage == "scale" else [])]
    return tuple(part for part in GAME_PARTS if part in (*(only or usual), *more))


class GamePieces:
    """Each crew's pieces come from its own kit, and so have the same codes."""

    def __init__(self, game: PlannedGame, in_hand: Sequence[InHand]) -> None:
        self._game, self._in_hand = game, in_hand[0]
        self._sources = list(map(CrewPieces, game.crews, in_hand))

    def of(self, parts: Sequence[str], report: Report) -> list[GamePiece]:
        pieces: list[GamePiece] = []
        for part in parts:
            pieces += or_report(report, partial(self._part, part, parts)) or ()
        return pieces

    def _part(self, part: str, parts: Sequence[str]) -> list[GamePiece]:
        game = self._game
        if part == "briefing":
            pages = [briefing(game, self._codes(), "goals" in parts)]
            pages += [aftermath(game)] if game.is_in_a_campaign else []
            return [GamePiece(KitPiece(each.id, each)) for each in pages]
        if part in PAGES_OF_A_GAME:
            return [_of_the_game(self._page(part))]
        if part in _SHARED:
            return [GamePiece(each, 0) for each in kit_pieces(self._sources[0], part)]
        if part == "scenarios":
            source = ScenarioPieces(game.crews[0], game.scenario, self._in_hand)
            has_tokens = game.scenario and "tokens" in parts
            return [
                _of_the_game(each)
                for each in kit_pieces(source, part)
                if not (has_tokens and isinstance(each.piece, Document))
            ]
        return list(self._of_both_sides(part))

    def _codes(self) -> list[list[str]]:
        return [
            [card.code for model in each.crew.models for card in each.cards("stats", model)]
            for each in self._sources
        ]

    def _page(self, part: str) -> KitPiece:
        game, first = self._game, in_usual_words(self._game.crews[0])
        page = worded = PAGES_OF_A_GAME[part](game)
        if first is not game.crews[0]:
            worded = PAGES_OF_A_GAME[part](replace(game, crews=(first, game.crews[1])))
        entry = page_entry(part, worded.title, worded)
        # A crew's own kit has tokens too.
        entry = entry._replace(id="game tokens") if part == "tokens" else self._in_hand(entry)
        return KitPiece(part, page, entry=entry)

    def _of_both_sides(self, part: str) -> Iterator[GamePiece]:
        """A page that is only read serves both players, but each needs a card of his own."""
        seen = set[tuple[str, ...]]()
        for side, source in enumerate(self._sources):
            for each in kit_pieces(source, part):
                entry = None if part in WRITTEN_ON else each.entry
                if entry and entry.items in seen and part not in MODEL_PARTS:
                    continue
                while entry and entry.items in seen:
                    entry = entry._replace(items=(f"{entry.items[0]}+",))
                    entry = entry._replace(owner="game") if entry.owner == "shelf" else entry
                seen.add(entry.items if entry else ())
                yield GamePiece(each._replace(entry=entry), side)


def _of_the_game(piece: KitPiece) -> GamePiece:
    return GamePiece(piece._replace(entry=piece.entry and piece.entry._replace(owner="game")))


def pieces_for(pieces: Sequence[GamePiece], side: int, is_mirror: bool) -> Iterator[KitPiece]:
    """Those that one side holds. A crew that plays itself also holds the second set."""
    for placed, owner in pieces:
        if placed.entry and is_mirror and owner:
            entry = placed.entry._replace(id=f"{placed.entry.id} again", owner="game")
            yield placed._replace(entry=entry)
        elif placed.entry and owner in (side, None):
            yield placed


def game_kit(
    game: PlannedGame,
    pieces: Sequence[KitPiece],
    options: PrintOptions | None,
    report: Report,
    is_top_up: bool,
) -> ComposedKit:
    """In the first crew's theme, and with its print options for any that are not given."""
    first, second = game.crews
    sources = first.sources + second.sources
    composer = Composer(
        game.theme, first.setup(options), first.place("print"), sources, game.colours[0]
    )
    return ComposedKit(
        " v ".join(game.sides), pieces, composer, report, "stats" if is_top_up else ""
    )
