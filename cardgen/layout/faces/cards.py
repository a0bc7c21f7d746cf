"""The faces of model cards. Type steps down a little to fit, and then runs on to the back."""

from collections.abc import Collection, Sequence
from itertools import chain, product
from math import ceil

from cardgen.layout.blocks.rows import block_rows, rows_of
from cardgen.layout.blocks.tracks import note_lines
from cardgen.layout.faces.art import LEAST_ART, LEAST_PORTRAIT, art_window
from cardgen.layout.faces.backs import flavour_setting
from cardgen.layout.faces.banner import Banner, banner
from cardgen.layout.faces.two_sided import FOOT_GAP, Body, Sharing
from cardgen.layout.flow import height_of, stack
from cardgen.layout.frame import Frame, Group, Item, Shape
from cardgen.layout.look import Look
from cardgen.layout.paths import with_bleed
from cardgen.layout.skins.outline import FOOT_BAND
from cardgen.options import Size
from cardgen.pieces.content import (
    AlsoOnBack,
    Art,
    Block,
    Card,
    GivesWay,
    IfRoom,
    Notes,
    StatStrip,
    paragraph,
)

_FOOTER_LINE, _FOOTER_TOP = 10.0, 1.4
_ROOM_FOR_CODE = 24.0
_BELOW_BANNER = 4.5
_LEAST_NOTES = 32.0
_MOST_SPREAD = 4.0
_ART_STEP = 6  # art comes in a few heights, so that cards can share its drawing
_ROOM_KEPT_FOR_ART = 56.0
_ROOM_KEPT_FOR_PORTRAIT = 140.0
_STEPS_FOR_A_WHOLE_ATTACK = 2.5  # steps down in type that it is worth
_BACK_TITLE = 0.72  # of the usual size


def blank(size: Size, look: Look, bleed: float) -> Shape:
    outline = with_bleed(size.width, size.height, bleed)
    return Shape(outline, look.palette.paper)


def card_faces(card: Card, look: Look, size: Size, bleed: float, has_back: bool) -> list[Frame]:
    """The faces that hold rules: a front, its back if need be, and so on to further cards."""
    return _CardLayout(card, look, size, bleed, has_back).faces()


class _CardLayout:
    def __init__(self, card: Card, look: Look, size: Size, bleed: float, has_back: bool) -> None:
        self._card, self._look, self._size, self._bleed = card, look, size, bleed
        self._has_back, self._margin = has_back, look.safe_margin
        self._width = size.width - 2 * self._margin
        self._filler = next((each for each in card.blocks if isinstance(each, Art | Notes)), None)
        self._portrait = self._filler.portrait if isinstance(self._filler, Art) else None
        self._yielding = [each for each in card.blocks if isinstance(each, GivesWay)]
        self._extras: list[IfRoom | AlsoOnBack] = [
            each for each in card.blocks if isinstance(each, IfRoom | AlsoOnBack)
        ]
        self._flavour = [each for each in self._extras if isinstance(each, AlsoOnBack)]

    def faces(self) -> list[Frame]:
        is_on_back = self._has_back and flavour_setting(
            self._card.back.text, self._look, self._size
        )
        wanted = [*self._yielding, *([] if is_on_back else self._flavour)]
        head = self._banner(self._card.subtitle)
        look, body = self._fitted(head, wanted)
        if self._portrait and self._room(head) - body.height < LEAST_PORTRAIT + 2 * FOOT_GAP:
            head = self._banner(self._card.subtitle, with_cameo=True)
            look, body = self._fitted(head, wanted)
        if body.height <= self._room(head):
            return [self._front(head, self._with_extras(look, head, wanted, body), self._filler)]
        if self._yielding and self._body(look, head, ()).height <= self._room(head):
            return self._given_way(look, head)
        return self._continued(head)

    def _banner(self, subtitle: str, with_cameo: bool = False, scale: float = 0) -> Banner:
        """With a `scale`, it is the slim banner of a later face."""
        card, size = self._card, self._size
        return banner(
            card.title,
            subtitle,
            self._look,
            size.width,
            cost="" if scale else card.cost,
            cameo=self._portrait if with_cameo and size.width >= 160 else None,
            scale=scale or (1 if card.cost and size.height > 280 else 0.82),
            tallest=min(34, size.height / 8),
            bleed=self._bleed,
        )

    def _top(self, head: Banner) -> float:
        is_flush = isinstance(self._card.blocks[0], StatStrip) and not head.overflow
        return head.frame.height + (0 if is_flush else _BELOW_BANNER)

    def _bottom(self, has_footer: bool) -> float:
        return self._size.height - self._margin - (_FOOTER_LINE + 3.5 if has_footer else 0.5)

    def _room(self, head: Banner) -> float:
        return self._bottom(has_footer=True) - self._top(head)

    def _blocks(self, head: Banner, chosen: Collection[object]) -> tuple[list[Block], list[Block]]:
        """Those above the filler and those below it, with the `chosen` ones of the optional."""
        upper: list[Block] = [*map(paragraph, head.overflow)]
        lower: list[Block] = []
        blocks = upper
        for each in self._card.blocks:
            if isinstance(each, Art | Notes):
                blocks = lower
            elif not isinstance(each, IfRoom | AlsoOnBack | GivesWay):
                blocks.append(each)
            elif each in chosen:
                blocks.append(each.block)
            elif isinstance(each, GivesWay) and each.instead:
                blocks.append(each.instead)
        return upper, lower

    def _body(self, look: Look, head: Banner, chosen: Collection[object]) -> Body:
        upper, lower = self._blocks(head, chosen)
        return Body(rows_of(upper, look, self._width), rows_of(lower, look, self._width))

    def _fitted(self, head: Banner, chosen: Collection[object]) -> tuple[Look, Body]:
        """The largest type that fits on the front, or else the smallest."""
        for look in self._look.densities:
            body = self._body(look, head, chosen)
            if body.height <= self._room(head):
                break
        return look, body

    def _with_extras(self, look: Look, head: Banner, chosen: Sequence[object], body: Body) -> Body:
        kept = _ROOM_KEPT_FOR_PORTRAIT if self._portrait else _ROOM_KEPT_FOR_ART
        room = self._room(head) - (kept if self._filler else 0)
        for block in self._extras:
            if block not in chosen and body.height + look.text.leading * 2 < room:
                fuller = self._body(look, head, [*chosen, block])
                if fuller.height <= room:
                    body, chosen = fuller, [*chosen, block]
        return body

    def _given_way(self, look: Look, head: Banner) -> list[Frame]:
        kept: list[GivesWay] = []
        for block in self._yielding:
            if self._body(look, head, [*kept, block]).height <= self._room(head):
                kept.append(block)
        front = self._front(head, self._fitted(head, kept)[1], self._filler)
        if not self._has_back:
            return [front]
        head = self._banner("", scale=_BACK_TITLE)
        room = self._later_room(head, has_footer=False)
        blocks = [each.on_back for each in self._yielding if each not in kept]
        for look in self._look.densities:
            if height_of(rows_of(blocks, look, self._width)) <= room:
                break
        return [front, self._later(head, self._with_more(Body([]), blocks, look, room), False)]

    def _with_more(self, body: Body, blocks: Sequence[Block], look: Look, room: float) -> Body:
        """The body, and below it each of the blocks that there is room for."""
        for block in blocks:
            fuller = body._replace(upper=[*body.upper, *block_rows(block, look, self._width)])
            body = fuller if fuller.height <= room else body
        return body

    def _later_room(self, head: Banner, has_footer: bool) -> float:
        return self._bottom(has_footer) - head.frame.height - _BELOW_BANNER

    def _best_plan(self, head: Banner, room: float) -> tuple[Look, list[Body]]:
        """The fewest cards, and then the largest type and the most attacks whole on the front."""
        upper, lower = self._blocks(head, self._flavour)
        ranked = []
        for is_terse, (step, look) in product((False, True), enumerate(self._look.densities)):
            sharing = Sharing(upper, lower, look, self._width)
            for faces, parted, missing in sharing.plans(self._room(head), room, is_terse):
                rank = (
                    missing,
                    ceil(len(faces) / 2),
                    is_terse,
                    step + parted * _STEPS_FOR_A_WHOLE_ATTACK,
                )
                ranked.append((rank, look, faces))
            if any(rank <= (0, 1, is_terse, step) for rank, _, _ in ranked):
                break
        return min(ranked, key=lambda each: each[0])[1:]

    def _continued(self, head: Banner) -> list[Frame]:
        say, notes = self._look.theme.say, Notes(self._look.theme.say("notes"))
        slim = self._banner("", scale=_BACK_TITLE)
        room = self._later_room(slim, has_footer=False)
        look, bodies = self._best_plan(head, room)
        if len(bodies) == 2:
            extras = [each.block for each in self._extras if isinstance(each, IfRoom)]
            back = self._with_more(bodies[1], extras, look, room)
            return [self._front(head, bodies[0], notes, True), self._later(slim, back, False)]
        # Room is reserved for the widest numbers, before it is known how many cards there are.
        widest = self._banner(say("continued", card=888, cards=888), scale=_BACK_TITLE)
        _, (first, *rest) = self._best_plan(head, self._later_room(widest, has_footer=True))
        faces = [self._front(head, first, notes, continues=bool(rest))]
        for number, body in enumerate(rest, 1):
            words = say("continued", card=number // 2 + 1, cards=len(rest) // 2 + 1)
            later = self._banner(words, scale=_BACK_TITLE)
            faces.append(self._later(later, body, True, continues=number < len(rest)))
        return faces

    def _front(
        self, head: Banner, body: Body, filler: Art | Notes | None, continues: bool = False
    ) -> Frame:
        return self._face(head, body, self._top(head), filler, True, continues)

    def _later(self, head: Banner, body: Body, has_footer: bool, continues: bool = False) -> Frame:
        """Spare room goes to the portrait or to notes, and never to ornament."""
        top = head.frame.height + _BELOW_BANNER
        has_room = self._bottom(has_footer) - top - body.height > LEAST_PORTRAIT + 3 * FOOT_GAP
        filler = (
            self._filler if self._portrait and has_room else Notes(self._look.theme.say("notes"))
        )
        return self._face(head, body, top, filler, has_footer, continues)

    def _face(
        self,
        head: Banner,
        body: Body,
        top: float,
        filler: Art | Notes | None,
        has_footer: bool,
        continues: bool,
    ) -> Frame:
        bottom = self._bottom(has_footer)
        spare = bottom - top - body.height
        above = top + height_of(body.upper) + (FOOT_GAP if body.upper else 0)
        filling = self._filling(filler, above, spare - FOOT_GAP - (0 if body.lower else 1))
        gaps = sum(bool(row.gap) for row in body.upper[1:])
        spread = 0 if filling else min(max(spare, 0) / (gaps + 1), _MOST_SPREAD)
        items: list[Item] = [blank(self._size, self._look, self._bleed)]
        items += chain(stack(body.upper, self._margin, top, spread), filling)
        items += stack(body.lower, self._margin, bottom - height_of(body.lower))
        items += [Group(0, 0, head.frame), *self._footer(has_footer, continues)]
        return Frame(*self._size, items)

    def _filling(self, filler: Art | Notes | None, top: float, room: float) -> list[Item]:
        look = self._look
        if isinstance(filler, Art) and room >= LEAST_ART + _ART_STEP / 2:
            height = room // _ART_STEP * _ART_STEP
            window = look.once(
                ("art", filler, self._width, height),
                lambda: art_window(filler, look, self._width, height)._replace(shared=True),
            )
            return [Group(self._margin, top + (room - height) / 2, window)]
        if isinstance(filler, Notes) and room >= _LEAST_NOTES:
            lines = note_lines(filler.label, look, self._width, room)
            return [Group(self._margin, top, Frame(self._width, room, lines))]
        return []

    def _footer(self, has_line: bool, continues: bool) -> list[Item]:
        """The card's code, the crew's name, and whether there is more."""
        look, text, width = self._look, self._card.footer * has_line, self._size.width
        height = self._margin + _FOOTER_LINE if has_line else FOOT_BAND
        mark = look.label.but(8, look.palette.muted)

        def draw() -> Frame:
            items = look.skin.footer(width, height, self._bleed)
            words = mark.one_line(look.theme.say("continues"), self._width / 2) * (
                has_line and continues
            )
            items += mark.line(words, width - self._margin, _FOOTER_TOP, "right")
            style, after = (
                look.detail.but(8, mark.colour),
                max(mark.width(words) + 5, _ROOM_FOR_CODE),
            )
            room = self._width - _ROOM_FOR_CODE - after
            middle = self._margin + _ROOM_FOR_CODE + room / 2
            items += style.lines(style.abridge(text, room), middle, _FOOTER_TOP, "centre")
            return Frame(width, height, items, shared=True)

        frame = look.once(("footer", text, height, continues, width, self._bleed), draw)
        top = self._size.height - height
        code = mark.line(self._card.code * has_line, self._margin, top + _FOOTER_TOP)
        return [Group(0, top, frame), *code]
