"""The fronts of model cards. Type steps down to fit; what still does not fit continues."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from cardgen.layout.blocks.rows import block_rows, rows_of
from cardgen.layout.blocks.tracks import note_lines
from cardgen.layout.faces.art import LEAST_ART, LEAST_PORTRAIT, art_window
from cardgen.layout.faces.backs import flavour_setting
from cardgen.layout.faces.banner import SAFE_MARGIN, Banner, banner
from cardgen.layout.flow import Row, height_of, into_columns, stack
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import with_bleed
from cardgen.layout.skins.outline import FOOT_BAND
from cardgen.options import Size
from cardgen.pieces.content import (
    ActionEntry,
    AlsoOnBack,
    Art,
    Card,
    Heading,
    IfRoom,
    Notes,
    StatStrip,
    paragraph,
)

_FOOTER = SAFE_MARGIN + 10.5
_GAP = 5.0
_LEAST_NOTES = 32.0
_MOST_SPREAD = 4.0
_ART_STEP = 6  # art comes in a few heights, so that cards can share its drawing
_ROOM_KEPT_FOR_ART = 56.0
_ROOM_KEPT_FOR_PORTRAIT = 140.0
_MOST_PINNED_SHARE = 0.45


class _Body(NamedTuple):
    upper: Sequence[Row]
    lower: Sequence[Row]  # stands at the foot of the card

    @property
    def height(self) -> float:
        return height_of(self.upper) + (_GAP + height_of(self.lower) if self.lower else 0)


def blank(size: Size, look: Look, bleed: float) -> Shape:
    outline = with_bleed(size.width, size.height, bleed)
    return Shape(outline, look.palette.paper)


def card_fronts(card: Card, look: Look, size: Size, bleed: float, has_back: bool) -> list[Frame]:
    is_on_back = has_back and flavour_setting(card.back.text, look, size) is not None
    blocks = tuple(
        (IfRoom(each.block) if is_on_back else each.block) if isinstance(each, AlsoOnBack) else each
        for each in card.blocks
    )
    return _CardLayout(card._replace(blocks=blocks), look, size, bleed).fronts()


class _CardLayout:
    def __init__(self, card: Card, look: Look, size: Size, bleed: float) -> None:
        self._card, self._look, self._size, self._bleed = card, look, size, bleed
        self._width = size.width - 2 * SAFE_MARGIN
        self._filler = next((each for each in card.blocks if isinstance(each, Art | Notes)), None)
        self._portrait = self._filler.portrait if isinstance(self._filler, Art) else None
        self._bottom = size.height - (_FOOTER + 3.5 if card.footer else SAFE_MARGIN + 0.5)

    def fronts(self) -> list[Frame]:
        head = self._banner(self._card.subtitle)
        look, body = self._fitted(head)
        if self._portrait and self._room(head) - body.height < LEAST_PORTRAIT + 2 * _GAP:
            head = self._banner(self._card.subtitle, with_cameo=True)
            look, body = self._fitted(head)
        if body.height > self._room(head):
            return self._continued(head)
        return [self._face(head, self._with_extras(look, head, body), self._top(head))]

    def _banner(self, subtitle: str, with_cameo: bool = False) -> Banner:
        card, size = self._card, self._size
        return banner(
            card.title,
            subtitle,
            self._look,
            size.width,
            cost=card.cost,
            cameo=self._portrait if with_cameo and size.width >= 160 else None,
            scale=1 if card.footer and size.height > 280 else 0.82,
            tallest=min(34, size.height / 8),
            bleed=self._bleed,
        )

    def _top(self, head: Banner) -> float:
        is_flush = isinstance(self._card.blocks[0], StatStrip) and not head.overflow
        return head.frame.height + (0 if is_flush else 4.5)

    def _room(self, head: Banner) -> float:
        return self._bottom - self._top(head)

    def _body(
        self, look: Look, head: Banner, extras: Sequence[IfRoom] = (), repeat_headings: bool = False
    ) -> _Body:
        upper = rows_of(map(paragraph, head.overflow), look, self._width)
        lower: list[Row] = []
        rows, heading = upper, None
        for block in self._card.blocks:
            if isinstance(block, Art | Notes):
                rows = lower
            elif not isinstance(block, IfRoom | AlsoOnBack):
                added = block_rows(block, look, self._width)
                if isinstance(block, Heading):
                    heading = added[0] if len(added) == 1 else None
                elif isinstance(block, ActionEntry) and repeat_headings:
                    added = [row._replace(header=heading) for row in added]
                elif isinstance(block, StatStrip) and rows:
                    added = [added[0]._replace(gap=_GAP), *added[1:]]
                rows += added
            elif block in extras:
                rows += block_rows(block.block, look, self._width)
        return _Body(upper, lower)

    def _fitted(self, head: Banner) -> tuple[Look, _Body]:
        for look in self._look.densities:
            body = self._body(look, head)
            if body.height <= self._room(head):
                break
        return look, body

    def _with_extras(self, look: Look, head: Banner, body: _Body) -> _Body:
        kept = _ROOM_KEPT_FOR_PORTRAIT if self._portrait else _ROOM_KEPT_FOR_ART
        room = self._room(head) - (kept if self._filler else 0)
        extras: list[IfRoom] = []
        for block in self._card.blocks:
            if isinstance(block, IfRoom) and body.height + look.text.leading * 2 < room:
                fuller = self._body(look, head, [*extras, block])
                if fuller.height <= room:
                    body, extras = fuller, [*extras, block]
        return body

    def _continued(self, head: Banner) -> list[Frame]:
        """Uses the fewest cards possible, and then the largest type that fits on that many."""
        theme = self._look.theme
        # Room is reserved for the widest numbers, before it is known how many cards there are.
        later = self._banner(theme.say("continued", card=888, cards=888)).frame.height + 4.5
        plans = [self._split(look, head, self._bottom - later) for look in self._look.densities]
        bodies = min(plans, key=len)
        faces = [self._face(head, bodies[0], self._top(head), continues=len(bodies) > 1)]
        for number, body in enumerate(bodies[1:], 2):
            head = self._banner(theme.say("continued", card=number, cards=len(bodies)))
            faces.append(self._face(head, body, head.frame.height + 4.5, number < len(bodies)))
        return faces

    def _split(self, look: Look, head: Banner, later_room: float) -> list[_Body]:
        upper, lower = self._body(look, head, repeat_headings=True)
        room, pinned = self._room(head), height_of(lower) + _GAP if lower else 0
        if pinned > room * _MOST_PINNED_SHARE or height_of(upper[:1]) > room - pinned:
            upper, lower, pinned = [*upper, *lower], [], 0
        first, *rest = into_columns(upper, chain([room - pinned], repeat(later_room)))
        return [_Body(first, lower), *(_Body(rows, []) for rows in rest)]

    def _face(self, head: Banner, body: _Body, top: float, continues: bool = False) -> Frame:
        spare = self._bottom - top - body.height
        above = top + height_of(body.upper) + (_GAP if body.upper else 0)
        filler = self._filling(above, spare - _GAP - (0 if body.lower else 1))
        gaps = sum(bool(row.gap) for row in body.upper[1:])
        spread = 0 if filler else min(max(spare, 0) / (gaps + 1), _MOST_SPREAD)
        items: list[Item] = [blank(self._size, self._look, self._bleed)]
        items += stack(body.upper, SAFE_MARGIN, top, spread)
        items += filler
        items += stack(body.lower, SAFE_MARGIN, self._bottom - height_of(body.lower))
        items += [Group(0, 0, head.frame), self._footer(continues)]
        return Frame(*self._size, items)

    def _filling(self, top: float, room: float) -> list[Item]:
        filler, look = self._filler, self._look
        if isinstance(filler, Art) and room >= LEAST_ART + _ART_STEP / 2:
            height = room // _ART_STEP * _ART_STEP
            window = look.once(
                ("art", filler, self._width, height),
                lambda: art_window(filler, look, self._width, height)._replace(shared=True),
            )
            return [Group(SAFE_MARGIN, top + (room - height) / 2, window)]
        if isinstance(filler, Notes) and room >= _LEAST_NOTES:
            lines = note_lines(filler.label, look, self._width, room)
            return [Group(SAFE_MARGIN, top, Frame(self._width, room, lines))]
        return []

    def _footer(self, continues: bool) -> Group:
        look, text, width = self._look, self._card.footer, self._size.width
        height = _FOOTER if text else FOOT_BAND

        def draw() -> Frame:
            items = look.skin.footer(width, height, self._bleed)
            style, room = look.detail.but(8, look.palette.muted), self._width
            if text and continues:
                mark = look.label.but(8, style.colour)
                words = mark.one_line(look.theme.say("continues"), room / 2)
                items += mark.line(words, width - SAFE_MARGIN, 1.9, "right")
                items += style.lines(
                    style.abridge(text, room - mark.width(words) - 6), SAFE_MARGIN, 1.9
                )
            else:
                items += style.lines(style.abridge(text, room), width / 2, 1.9, "centre")
            return Frame(width, height, items, shared=True)

        frame = look.once(("footer", text, continues, width, self._bleed), draw)
        return Group(0, self._size.height - height, frame)
