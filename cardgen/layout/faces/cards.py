"""The faces of model cards. Type grows into spare room, or steps down and then runs on."""

from collections.abc import Collection, Sequence
from itertools import chain, product
from math import ceil
from typing import NamedTuple

from cardgen.layout.blocks.rows import block_rows, rows_of
from cardgen.layout.blocks.tracks import note_lines
from cardgen.layout.faces.art import LEAST_ART, art_window
from cardgen.layout.faces.backs import flavour_setting
from cardgen.layout.faces.banner import Banner
from cardgen.layout.faces.heads import BACK_TITLE, Head, Heads
from cardgen.layout.faces.two_sided import FOOT_GAP, Body, Sharing, front_rows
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
    Table,
    paragraph,
)

_FOOTER_LINE, _FOOTER_TOP = 10.0, 1.4
_ROOM_FOR_CODE = 24.0
_BELOW_BANNER = 4.5
_LEAST_NOTES = 32.0
_MOST_SPREAD = 4.0
_ART_STEP = 6  # art comes in a few heights, so that cards can share its drawing
_LEAST_LONE_PORTRAIT = 96.0  # the height that is worth the card's whole width
_LEAST_MEASURE = 115.0  # the width of a line at the usual type size, below which it reads badly
_GROWING_SHARE = 0.8  # roughly how much of a front's height grows with its type


def blank(size: Size, look: Look, bleed: float) -> Shape:
    outline = with_bleed(size.width, size.height, bleed)
    return Shape(outline, look.palette.paper)


def card_faces(card: Card, look: Look, size: Size, bleed: float, has_back: bool) -> list[Frame]:
    """The faces that hold rules: a front, its back if need be, and so on to further cards."""
    return CardLayout(card, look, size, bleed, has_back).faces()


def _least_height(block: Block, look: Look) -> float:
    """A guess on the low side, which saves laying out what cannot fit."""
    return look.small.leading * (len(block.rows) + 1.3 if isinstance(block, Table) else 1)


class _Plan(NamedTuple):
    head: Banner
    look: Look
    faces: list[Body]
    later: Sequence[Block]
    faults: tuple[int, int, int]  # what the front lacks, further cards, and attacks cut to a line


class CardLayout:
    def __init__(self, card: Card, look: Look, size: Size, bleed: float, has_back: bool) -> None:
        self._card, self._look, self._size, self._bleed = card, look, size, bleed
        self._has_back, self._margin = has_back, look.safe_margin
        self._width = size.width - 2 * self._margin
        self._filler = next((each for each in card.blocks if isinstance(each, Art | Notes)), None)
        self._heads = Heads(card, look, size, bleed)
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
        if self._heads.portrait and (front := self._under_portrait(wanted)):
            return [front]
        for head in self._heads.usual():
            room = self._room(head.banner)
            look, body = self._fitted(head, wanted, room)
            if body.height <= room:
                return [self._only_face(head, look, wanted, body)]
        if self._yielding and self._body(look, head, ()).height <= room:
            return self._given_way(look, head)
        return self._continued()

    def _under_portrait(self, wanted: Sequence[object]) -> Frame | None:
        """A theme that puts the portrait above the stats has it there, if there is room."""
        first = next(each for each in self._card.blocks if isinstance(each, Art | StatStrip))
        if not isinstance(first, Art):
            return None
        head = Head(self._banner(self._card.subtitle))
        room = self._room(head.banner) - self._least_lone_portrait
        body = self._fitted(head, wanted, room)[1]
        return self._front(head.banner, body, first) if body.height <= room else None

    @property
    def _least_lone_portrait(self) -> float:
        return _LEAST_LONE_PORTRAIT / self._look.magnification + 2 * FOOT_GAP

    def _only_face(self, head: Head, look: Look, chosen: Sequence[object], body: Body) -> Frame:
        """Spare room goes to a portrait, then chances, larger type and flavour, in that order."""
        room, beside = self._room(head.banner), self._heads.beside
        kept = beside.growth(room - body.height) if beside and head.strip else 0
        body = self._filled_out(look, head, chosen, body, room - kept)
        filler = Notes(look.theme.say("notes")) if self._heads.portrait else self._filler
        return self._front(head.banner, body, filler)

    def _banner(self, subtitle: str, scale: float = 0) -> Banner:
        return self._heads.banner(subtitle, scale)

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
            if isinstance(each, (Art, Notes)):
                blocks = lower
            elif not isinstance(each, (IfRoom, AlsoOnBack, GivesWay)):
                blocks.append(each)
            elif each in chosen:
                blocks.append(each.block)
            elif isinstance(each, GivesWay) and each.instead:
                blocks.append(each.instead)
        return upper, lower

    def _body(self, look: Look, head: Head, chosen: Collection[object]) -> Body:
        halves = self._blocks(head.banner, chosen)
        return Body(*(front_rows(each, look, self._width, head.strip) for each in halves))

    def _fitted(self, head: Head, chosen: Collection[object], room: float) -> tuple[Look, Body]:
        """The largest type that fits the room, or else the smallest."""
        for look in self._look.densities:
            body = self._body(look, head, chosen)
            if body.height <= room:
                break
        return look, body

    def _filled_out(
        self, look: Look, head: Head, chosen: Sequence[object], body: Body, room: float
    ) -> Body:
        tables = [each for each in self._extras if isinstance(each, IfRoom)]
        look, body, chosen = self._largest_with(tables, look, head, chosen, body, room)
        for block in self._flavour:
            if block not in chosen and body.height + _least_height(block.block, look) <= room:
                fuller = self._body(look, head, [*chosen, block])
                if fuller.height <= room:
                    body, chosen = fuller, [*chosen, block]
        return body

    def _largest_with(
        self,
        tables: Sequence[IfRoom],
        look: Look,
        head: Head,
        chosen: Sequence[object],
        body: Body,
        room: float,
    ) -> tuple[Look, Body, Sequence[object]]:
        """As many of the tables as will fit, in the largest type that holds them."""
        for count in range(len(tables), -1, -1):
            kept = [*chosen, *tables[:count]]
            needed = body.height + sum(_least_height(each.block, look) for each in tables[:count])
            if needed <= room:
                for each in (*self._larger_looks(look, room / max(needed, 1)), look):
                    if (fuller := self._body(each, head, kept)).height <= room:
                        return each, fuller, kept
        return look, body, chosen

    def _larger_looks(self, look: Look, times: float) -> list[Look]:
        """Those worth trying, for a model's card with so many `times` the room that it needs."""
        is_model = any(isinstance(each, StatStrip | GivesWay) for each in self._card.blocks)
        if look.density < 1 or not is_model:
            return []
        most = min(1 + (times - 1) / _GROWING_SHARE, self._width / _LEAST_MEASURE)
        return [each for each in self._look.roomy_densities if each.growth <= most]

    def _given_way(self, look: Look, head: Head) -> list[Frame]:
        kept: list[GivesWay] = []
        room = self._room(head.banner)
        for block in self._yielding:
            if self._body(look, head, [*kept, block]).height <= room:
                kept.append(block)
        body = self._fitted(head, kept, room)[1]
        if not self._has_back:
            return [self._front(head.banner, body, self._filler)]
        front = self._front(head.banner, body, None)
        slim = self._banner("", scale=BACK_TITLE)
        room = self._later_room(slim, has_footer=False)
        blocks = [each.on_back for each in self._yielding if each not in kept]
        for look in self._look.densities:
            if height_of(rows_of(blocks, look, self._width)) <= room:
                break
        return [front, self._later(slim, self._with_more(Body([]), blocks, look, room), False)]

    def _with_more(self, body: Body, blocks: Sequence[Block], look: Look, room: float) -> Body:
        """The body, and below it each of the blocks that there is room for."""
        for block in blocks:
            fuller = body._replace(upper=[*body.upper, *block_rows(block, look, self._width)])
            body = fuller if fuller.height <= room else body
        return body

    def _later_room(self, head: Banner, has_footer: bool) -> float:
        return self._bottom(has_footer) - head.frame.height - _BELOW_BANNER

    def _best_plan(self, room: float) -> _Plan:
        """The handsomest of the heads that keep the most on the front, with the fewest cards."""
        plans: list[_Plan] = []
        for head in self._heads.usual():
            if not plans or plans[-1].faults > (0, 1, 0):
                plans.append(self._plan(head, room))
        for head in self._heads.compact():
            if plans[-1].faults[0] or plans[-1].faults[2]:
                plans.append(self._plan(head, room))
        for head in self._heads.last_resorts() if plans[-1].faults[0] else ():
            plans.append(self._plan(head, room))
            if not plans[-1].faults[0]:
                break
        return min(plans, key=lambda plan: plan.faults)

    def _plan(self, head: Head, room: float) -> _Plan:
        """The fewest cards, and then the largest type and the most attacks whole on the front."""
        upper, lower = self._blocks(head.banner, self._flavour)
        ranked = []
        for is_terse, (step, look) in product((False, True), enumerate(self._look.densities)):
            sharing = Sharing(upper, lower, look, self._width, head.is_compact, head.strip)
            for way in sharing.plans(self._room(head.banner), room, is_terse):
                rank = way.missing, ceil(len(way.faces) / 2), is_terse, step + way.turning_over
                ranked.append((rank, look, way))
            if any(rank <= (0, 1, is_terse, step) for rank, _, _ in ranked):
                break
        rank, look, way = min(ranked, key=lambda each: each[0])
        return _Plan(head.banner, look, way.faces, way.later, (way.missing, rank[1], way.cut))

    def _continued(self) -> list[Frame]:
        say = self._look.theme.say
        slim = self._banner("", scale=BACK_TITLE)
        room = self._later_room(slim, has_footer=False)
        front, look, bodies, later, _ = self._best_plan(room)
        if len(bodies) == 2:
            extras = [each.block for each in self._extras if isinstance(each, IfRoom)]
            back = bodies[1]
            # The back need not share the small type of a crowded front.
            for larger in self._look.densities if later else ():
                if larger.density > look.density:
                    rows = rows_of(later, larger, self._width)
                    if height_of(rows) <= room:
                        look, back = larger, Body(rows)
            back = self._with_more(back, extras, look, room)
            return [self._front(front, bodies[0], None, True), self._later(slim, back, False)]
        # Room is reserved for the widest numbers, before it is known how many cards there are.
        widest = self._banner(say("continued", card=888, cards=888), scale=BACK_TITLE)
        front, _, (first, *rest), *_ = self._best_plan(self._later_room(widest, has_footer=True))
        faces = [self._front(front, first, None, continues=bool(rest))]
        for number, body in enumerate(rest, 1):
            words = say("continued", card=number // 2 + 1, cards=len(rest) // 2 + 1)
            slim = self._banner(words, scale=BACK_TITLE)
            faces.append(self._later(slim, body, True, continues=number < len(rest)))
        return faces

    def _front(
        self, head: Banner, body: Body, filler: Art | Notes | None, continues: bool = False
    ) -> Frame:
        if self._heads.beside:
            body = self._heads.beside.grown(body, self._room(head))
        return self._face(head, body, self._top(head), filler, True, continues)

    def _later(self, head: Banner, body: Body, has_footer: bool, continues: bool = False) -> Frame:
        """Spare room goes to the portrait, or after the last rule to notes, never to ornament."""
        top = head.frame.height + _BELOW_BANNER
        has_room = self._bottom(has_footer) - top - body.height >= self._least_lone_portrait
        notes = None if continues else Notes(self._look.theme.say("notes"))
        filler = self._filler if self._heads.portrait and has_room else notes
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
        look, width = self._look, self._size.width
        text, code = (self._card.footer, self._card.code) if has_line else ("", "")
        height = self._margin + _FOOTER_LINE if has_line else FOOT_BAND
        mark = look.label.but(8, look.palette.muted)

        def draw() -> Frame:
            items = look.skin.footer(width, height, self._bleed)
            more = look.theme.say("continues") if has_line and continues else ""
            words = mark.one_line(more, self._width / 2)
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
        return [Group(0, top, frame), *mark.line(code, self._margin, top + _FOOTER_TOP)]
