"""Leaving out of a game's pack what is already on paper, and recording what it adds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from cardgen.editions.crew_pieces import CrewPieces
from cardgen.editions.differences import changes_between
from cardgen.editions.game_history import GameHistory
from cardgen.editions.history import History
from cardgen.editions.in_hand import InHand, as_printed
from cardgen.editions.records import Selection
from cardgen.kit.game_kit import GamePiece
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pieces.content import Document, Piece, Token, TokenTray
from cardgen.pieces.sides import Looks, SideLook

_WRITTEN_ON = ("briefing", "play")


def _kind(token: Token) -> str:
    return f"{token.name}/{token.level}/{token.letter}"


def _tokens_on(page: Piece) -> Iterator[Token]:
    for block in page.blocks if isinstance(page, Document) else ():
        if isinstance(block, TokenTray):
            yield from block.tokens


def _counted(page: Piece) -> Counter[str]:
    return Counter(_kind(each) for each in _tokens_on(page) for _ in range(each.copies))


class PrintedBefore:
    """Pieces' ids collide between crews, so each crew's are kept in its own history.

    If a crew plays itself, the second set of its cards is kept with the pieces of no crew.
    """

    def __init__(self, output: Path, sources: Sequence[CrewPieces]) -> None:
        self._output, self._sources, self._games = output, sources, GameHistory(output)
        self._paths = [Path(each.crew.file) for each in sources]
        self._is_mirror = self._paths[0].resolve() == self._paths[1].resolve()
        self._held = cache(self._ids_held)

    def _history(self, side: int) -> History:
        return History(self._output, self._paths[side])

    def _owner(self, piece: GamePiece) -> int | None:
        return None if self._is_mirror and piece.side else piece.side

    def _key(self, piece: GamePiece) -> str:
        return f"{self._paths[1].stem} {piece.key}" if piece.side == 1 else piece.key

    def _ids_held(self, side: int, part: str) -> set[str]:
        """Of the pieces that are on paper just as the crew now has them."""
        edition = as_printed(self._sources[side].edition(Selection((part,))))
        changes = changes_between(self._history(side).printed(), edition, [part])
        return edition.entries.keys() - {each.id for each in changes}

    def look(self, side: int) -> SideLook | None:
        """That of a side's stat cards, if any of them will be used again."""
        if (self._is_mirror and side) or not self._held(side, "stats"):
            return None
        return self._history(side).look or SideLook(self._sources[side].crew.accent)

    def _has(self, piece: GamePiece) -> bool:
        part, owner = piece.placed.part, self._owner(piece)
        if part in _WRITTEN_ON:
            return False
        if owner is None:
            return self._key(piece) in self._games.pieces
        if part in MODEL_PARTS or PARTS[part].shows_edition:
            return piece.id in self._held(owner, part)
        # A deck or a page of rules serves, whichever crew it was printed for.
        return self._key(piece) in self._games.pieces or any(
            piece.id in self._held(side, part)
            and self._entry_code(side, part) == self._entry_code(owner, part)
            for side in (0, 1)
        )

    def _entry_code(self, side: int, part: str) -> str:
        return self._sources[side].edition(Selection((part,))).entries[part].code

    def _tokens_held(self) -> Counter[str]:
        held = self._games.tokens.copy()
        for side in (0,) if self._is_mirror else (0, 1):
            if self._held(side, "tokens"):
                held += _counted(self._sources[side].document("tokens"))
        return held

    def new_among(self, pieces: Sequence[GamePiece]) -> Iterator[GamePiece]:
        for each in pieces:
            page = each.placed.piece
            if each.placed.part == "tokens" and isinstance(page, Document):
                short = _counted(page) - self._tokens_held()
                wanted = (t._replace(copies=short.pop(_kind(t), 0)) for t in _tokens_on(page))
                if tokens := tuple(token for token in wanted if token.copies):
                    page = page._replace(blocks=(TokenTray(tokens),))
                    yield GamePiece(each.placed._replace(piece=page))
            elif not self._has(each):
                yield each

    def add(self, pieces: Sequence[GamePiece], looks: Looks, are_all_new: bool) -> None:
        """Without `are_all_new`, the tokens may be the same ones, written out again."""
        for side in (0, 1):
            if own := [each for each in pieces if self._owner(each) == side]:
                self._add_to_crew(side, own, looks[side])
        for each in pieces:
            if each.placed.part == "tokens":
                held, new = self._games.tokens, _counted(each.placed.piece)
                self._games.tokens = held + new if are_all_new else held | new
            elif self._owner(each) is None or each.placed.part not in MODEL_PARTS:
                self._games.pieces.add(self._key(each))
        self._games.save()

    def _add_to_crew(self, side: int, pieces: Sequence[GamePiece], look: SideLook) -> None:
        parts, ids = {each.placed.part for each in pieces}, {each.id for each in pieces}
        selection = Selection(tuple(part for part in PARTS if part in parts))
        edition, history = self._sources[side].edition(selection), self._history(side)
        entries = {key: entry for key, entry in edition.entries.items() if key in ids}
        held = history.printed().adding(replace(edition, entries=entries))
        history.add_cards(held, edition, "partial", before=InHand())
        if "stats" in parts:
            history.keep_look(look)
