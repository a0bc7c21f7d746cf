"""Sharing a card's blocks between its front and the faces that follow it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, repeat
from typing import NamedTuple

from cardgen.layout.blocks.rows import block_rows
from cardgen.layout.flow import Row, height_of, into_columns
from cardgen.layout.look import Look
from cardgen.pieces.content import (
    ActionEntry,
    Block,
    ConditionEntry,
    Heading,
    HitTrack,
    Paragraph,
    ScaleStep,
    Span,
    StatStrip,
    StrengthTrack,
    paragraph,
    pool_text,
)

FOOT_GAP = 5.0  # above the blocks that stand at the foot of a card

_PROMISED = (StatStrip, HitTrack, StrengthTrack)  # on the front, with the attacks
_MARKED = (*_PROMISED, ConditionEntry, ScaleStep)
_MOST_WASTE = 0.22  # of the front, for the sake of keeping a section on one face
# The steps down in type that it is worth to have each of these whole on the front.
_WORTH_OF_BASE_ATTACK, _WORTH_OF_ACTION, _WORTH_OF_ABILITY = 4.0, 2.5, 1.5
_LEAST_LINES_BEGUN = 3

StripRows = Callable[[StatStrip, Look, float], list[Row]]


class Body(NamedTuple):
    """The rows of one face."""

    upper: Sequence[Row]
    lower: Sequence[Row] = ()  # stands at the foot of the card

    @property
    def height(self) -> float:
        return height_of(self.upper) + (FOOT_GAP + height_of(self.lower) if self.lower else 0)


class Arrangement(NamedTuple):
    faces: list[Body]
    turning_over: float  # how many steps down in type it is worth to have more on the front
    cut: int  # how many attacks have only one line on the front
    missing: int  # how many attacks, tracks and strips are not on the front at all
    later: Sequence[Block]  # what follows the front, unless an entry runs on from it


class _Entry(NamedTuple):
    """One block. Entries with one `section` share its heading, if it has one."""

    block: Block
    rows: list[Row]
    section: int
    heading: list[Row]
    at_foot: bool
    front_heading: list[Row]
    title: Sequence[Block]  # the heading, before it is laid out


def front_rows(
    blocks: Iterable[Block], look: Look, width: float, strip: StripRows | None
) -> list[Row]:
    rows: list[Row] = []
    for each in blocks:
        if strip and isinstance(each, StatStrip):
            rows += strip(each, look, width)
        else:
            rows += block_rows(each, look, width)
    return rows


def _room_for(rows: Iterable[Row]) -> float:
    return sum(each.gap + each.frame.height for each in rows)


def _is_attack(block: Block) -> bool:
    return isinstance(block, ActionEntry) and block.reach is not None


def _is_ability(entry: _Entry) -> bool:
    return isinstance(entry.block, ActionEntry) and not entry.heading


class Sharing:
    """The front takes what is rolled and marked, the base attack whole, abilities, and the rest.

    A compact front has no heading over its attacks. `strip` sets the move and defences, if they
    are not to be as usual.
    """

    def __init__(
        self,
        upper: Sequence[Block],
        lower: Sequence[Block],
        look: Look,
        width: float,
        is_compact: bool,
        strip: StripRows | None,
    ) -> None:
        self._look, self._width, self._is_compact = look, width, is_compact
        self._entries: list[_Entry] = []
        section, heading, title = 0, list[Row](), list[Block]()
        for index, block in enumerate([*upper, *lower]):
            if isinstance(block, Heading):
                section, heading, title = index + 1, self._rows(block), [block]
                continue
            if heading and not isinstance(block, ActionEntry | StrengthTrack):
                section, heading, title = index + 1, [], []
            at_foot = index >= len(upper)
            rows = front_rows([block], look, width, strip)
            on_front = [] if is_compact and _is_attack(block) else heading
            self._entries.append(_Entry(block, rows, section, heading, at_foot, on_front, title))
        self._attacks = [n for n, each in enumerate(self._entries) if _is_attack(each.block)]

    def _rows(self, block: Block) -> list[Row]:
        return block_rows(block, self._look, self._width)

    def plans(self, front_room: float, later_room: float, is_terse: bool) -> Iterator[Arrangement]:
        """Ways to share the blocks, the handsomest first.

        An attack too long for the front is printed whole later, or if terse without its pool.
        """
        for filling in ("sections", "in order", "any"):
            front = _Front(self._entries, front_room)
            self._put_essentials(front)
            self._fill(front, filling)
            rest = self._begin_long_entry(front, later_room)
            if filling == "sections" and front.left > front_room * _MOST_WASTE:
                continue
            later, blocks = self._later_rows(front, rest, is_terse, later_room)
            columns = into_columns(later, repeat(later_room), keep_whole=True) if later else []
            turning_over = sum(self._worth(n, each, front) for n, each in self._waiting(front))
            missing = sum(
                _is_attack(each.block) or isinstance(each.block, _PROMISED)
                for n, each in self._waiting(front)
                if n not in front.rows
            )
            cut = sum(
                n in self._attacks and front.rows.get(n) == self._line_of(each.block)
                for n, each in self._waiting(front)
            )
            faces = [self._body(front.rows), *map(Body, columns)]
            yield Arrangement(faces, turning_over, cut, missing, () if rest else blocks)

    def _worth(self, index: int, entry: _Entry, front: "_Front") -> float:
        """Of having on the front the whole of an entry that is not."""
        if index in self._attacks[:1]:
            return _WORTH_OF_BASE_ATTACK
        if index in front.rows:
            return _WORTH_OF_ACTION
        return _WORTH_OF_ABILITY if _is_ability(entry) else 0

    def _put_essentials(self, front: "_Front") -> None:
        numbered = list(enumerate(self._entries))
        attacks: list[tuple[int, Block]] = [
            (index, each.block) for index, each in numbered if _is_attack(each.block)
        ]
        marked: list[tuple[int, Block]] = [
            (n, each.block) for n, each in numbered if isinstance(each.block, _MARKED)
        ]
        front.put_in_order(
            (n, self._head_of(block) if isinstance(block, ScaleStep) else self._entries[n].rows)
            for n, block in marked
        )
        # Each attack takes one line at first, so that none is crowded out by another's details.
        front.put_in_order((index, self._line_of(block)) for index, block in attacks)
        heads = [(index, self._head_of(block)) for index, block in attacks if index in front.rows]
        if sum(_room_for(rows) - _room_for(front.rows[n]) for n, rows in heads) <= front.left:
            front.put_in_order(heads)
        tones = {n: each.block.tone for n, each in numbered if isinstance(each.block, Paragraph)}
        traits = [n for n, tone in tones.items() if tone not in ("flavour", "note")]
        front.put_in_order((n, self._entries[n].rows) for n in traits)
        abilities = [n for n, each in numbered if _is_ability(each)]
        abilities.sort(key=lambda n: not getattr(self._entries[n].block, "mark", ""))
        notes = [n for n, tone in tones.items() if tone == "note"]
        base, others = self._attacks[:1], self._attacks[1:]
        for index in [*dict(marked), *base, *abilities, *others, *notes]:
            front.put(index, self._entries[index].rows)

    def _line_of(self, attack: Block) -> list[Row]:
        """Only its name, pool and range."""
        assert isinstance(attack, ActionEntry)
        spans = (
            Span(f"{attack.name} ", bold=True),
            *pool_text(attack.dice),
            Span(f" {attack.reach}\xa0›", italic=True),
        )
        first, *rest = self._rows(Paragraph(spans))
        return [first._replace(gap=0.5) if self._is_compact else first, *rest]

    def _head_of(self, block: Block) -> list[Row]:
        """The part of a block that is rolled or marked."""
        if isinstance(block, ScaleStep):
            block = block._replace(text="")
        elif isinstance(block, ActionEntry) and (block.text or block.triggers):
            mark = self._look.theme.say("continues").replace(" ", "\xa0")
            block = block._replace(details=(block.detail, mark), text=(), triggers=())
        return self._rows(block)

    def _waiting(self, front: "_Front") -> list[tuple[int, _Entry]]:
        return [
            (n, each) for n, each in enumerate(self._entries) if front.rows.get(n) is not each.rows
        ]

    def _fill(self, front: "_Front", filling: str) -> None:
        waiting = [(n, each) for n, each in self._waiting(front) if n not in front.rows]
        if filling == "any":
            for index, entry in sorted(waiting, key=lambda pair: -_room_for(pair[1].rows)):
                front.put(index, entry.rows)
            return
        for _, group in groupby(waiting, key=lambda pair: pair[1].section):
            section = list(group)
            rows = [*section[0][1].heading, *(row for _, each in section for row in each.rows)]
            if isinstance(section[0][1].block, ActionEntry) and (
                filling == "in order" or _room_for(rows) <= front.left
            ):
                front.put_in_order((index, each.rows) for index, each in section)

    def _begin_long_entry(self, front: "_Front", tallest: float) -> dict[int, list[Row]]:
        """One that no face can hold starts on the front. Returns the rows that are left of it."""
        for index, entry in self._waiting(front):
            if height_of(entry.rows) > tallest and not isinstance(entry.block, _MARKED):
                head = self._head_of(entry.block) if _is_attack(entry.block) else ()
                count = len(head) + _LEAST_LINES_BEGUN
                if front.put(index, entry.rows[:count]):
                    while count < len(entry.rows) - 1 and front.put(index, entry.rows[: count + 1]):
                        count += 1
                    return {index: entry.rows[count:]}
        return {}

    def _later_rows(
        self, front: "_Front", begun: dict[int, list[Row]], is_terse: bool, tallest: float
    ) -> tuple[list[Row], list[Block]]:
        """The rows that follow the front, and the blocks that they were made from."""
        later: list[Row] = []
        blocks: list[Block] = []
        section = None
        for index, entry in self._waiting(front):
            block, rows, again = entry.block, begun.get(index, entry.rows), None
            if isinstance(block, ActionEntry):
                name = self._look.theme.say("named_again", name=block.name)
                again = self._rows(paragraph(self._look.label.one_line(name, self._width), "name"))[
                    0
                ]
                if index in begun:
                    rows = [again, *rows]
                elif front.rows.get(index) is self._head_of(block):  # Its boxes are on the front.
                    block = block._replace(dice=None, details=()) if is_terse else block
                    block = block._replace(uses=0)
                    rows = self._rows(block)
            elif isinstance(block, ScaleStep) and index in front.rows:
                block = ActionEntry(block.name, (Span(block.text),))
                rows = self._rows(block)
            heading = entry.heading
            # A heading gives way rather than split an entry that would fit without it.
            if height_of(rows) <= tallest < height_of([*heading, *rows]):
                heading = []
            if entry.section != section:
                later += heading
                blocks += entry.title
            blocks.append(block)
            section = entry.section
            above = heading[0] if len(heading) == 1 else None
            later += [
                row._replace(header=row.header or (again if number else above))
                for number, row in enumerate(rows)
            ]
        return later, blocks

    def _body(self, chosen: dict[int, list[Row]]) -> Body:
        halves: tuple[list[Row], list[Row]] = [], []
        section = None
        for index, rows in sorted(chosen.items()):
            entry = self._entries[index]
            heading = entry.front_heading if entry.section != section else []
            halves[entry.at_foot].extend([*heading, *rows])
            section = entry.section
        return Body(*halves)


class _Front:
    """The rows chosen for the front so far, by the number of their entry."""

    def __init__(self, entries: Sequence[_Entry], room: float) -> None:
        self._entries, self._sections = entries, set[int]()
        self.rows: dict[int, list[Row]] = {}
        self.left = room - FOOT_GAP

    def put(self, index: int, rows: list[Row]) -> bool:
        """Returns whether there was room. The rows replace any that the entry had."""
        entry = self._entries[index]
        needed = _room_for(rows) - _room_for(self.rows.get(index, ()))
        if entry.section not in self._sections:
            needed += _room_for(entry.front_heading)
            needed -= rows[0].gap if index == 0 and not entry.front_heading else 0
        if needed > self.left:
            return False
        self.rows[index], self.left = rows, self.left - needed
        self._sections.add(entry.section)
        return True

    def put_in_order(self, entries: Iterable[tuple[int, list[Row]]]) -> None:
        """Stops at the first that does not fit."""
        all(self.put(*each) for each in entries)
