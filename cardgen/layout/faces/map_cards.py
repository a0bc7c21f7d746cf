"""The faces of a card with a map, which takes all the room that the words leave."""

from collections.abc import Iterator, Sequence
from itertools import product, repeat
from math import ceil
from typing import NamedTuple

from cardgen.layout.blocks.rows import rows_of
from cardgen.layout.blocks.setup_maps import MAP_GAP, map_within
from cardgen.layout.faces.banner import Banner
from cardgen.layout.faces.cards import CardLayout
from cardgen.layout.faces.heads import BACK_TITLE
from cardgen.layout.faces.two_sided import Body
from cardgen.layout.flow import Row, height_of, into_columns
from cardgen.layout.frame import Frame
from cardgen.layout.look import Look
from cardgen.pieces.content import Block, Heading, Notes, SetupMap

_LEAST_MAP = 96.0
_MAP_PER_PIN = 11.0  # Many objectives need a larger map.
_GOOD_MAP = 150.0
_MAP_PER_STEP = 9.0  # the height of map that is worth a step down in type
_MAP_FOR_STORY = 30.0  # and that is worth moving the story to the back


class _Sharing(NamedTuple):
    look: Look
    above: Sequence[Block]
    below: Sequence[Block]
    map_height: float
    later: list[list[Row]]


class MapCardLayout(CardLayout):
    """The story gives way first, and then the last of the scoring. Both go to the back."""

    def faces(self) -> list[Frame]:
        say = self._look.theme.say
        head, slim = self._banner(self._card.subtitle), self._banner("", scale=BACK_TITLE)
        blocks = self._blocks(head, ())[0]
        at, plan = next((n, each) for n, each in enumerate(blocks) if isinstance(each, SetupMap))
        story, scoring = blocks[:at], blocks[at + 1 :]
        best = self._best(story, scoring, head, self._later_room(slim, has_footer=False))
        is_long = len(best.later) > 1
        if is_long:
            widest = self._banner(say("continued", card=888, cards=888), scale=BACK_TITLE)
            best = self._best(story, scoring, head, self._later_room(widest, has_footer=True))
        look, width = best.look, self._width
        rows = [
            *rows_of(best.above, look, width),
            *map_within(plan, look, width, best.map_height),
            *rows_of(best.below, look, width),
        ]
        is_cut = len(best.below) < len(scoring)
        faces = [self._front(head, Body(rows), Notes(say("notes")), continues=is_cut)]
        for number, column in enumerate(best.later, 1):
            if is_long:
                words = say("continued", card=number // 2 + 1, cards=len(best.later) // 2 + 1)
                slim = self._banner(words, scale=BACK_TITLE)
            faces.append(self._later(slim, Body(column), is_long, number < len(best.later)))
        return faces

    def _best(
        self, story: Sequence[Block], scoring: Sequence[Block], head: Banner, later_room: float
    ) -> _Sharing:
        def rank(each: _Sharing) -> tuple[int, int, float]:
            loss = self._look.densities.index(each.look) * _MAP_PER_STEP
            loss += _MAP_FOR_STORY if story and not each.above else 0
            cards = ceil((len(each.later) + 1) / 2)
            return cards, -len(each.below), loss - min(each.map_height, _GOOD_MAP)

        return min(self._sharings(story, scoring, self._room(head), later_room), key=rank)

    def _sharings(
        self, story: Sequence[Block], scoring: Sequence[Block], room: float, later_room: float
    ) -> Iterator[_Sharing]:
        pins = sum(len(each.pins) for each in self._card.blocks if isinstance(each, SetupMap))
        least = max(_LEAST_MAP, pins * _MAP_PER_PIN)
        width, counts = self._width, range(len(scoring) + 1)
        for look, above, count in product(self._look.densities, (story, ()), counts):
            below = scoring[:count]
            if below and isinstance(below[-1], Heading):
                continue
            rows = rows_of([*above, *below], look, width)
            left = room - height_of(rows) - MAP_GAP - (rows[0].gap if rows else 0)
            if left >= least or not rows:
                rest = [*scoring[count:], *self._card.back.blocks, *(() if above else story)]
                later = into_columns(rows_of(rest, look, width), repeat(later_room))
                yield _Sharing(look, above, below, left, later)
