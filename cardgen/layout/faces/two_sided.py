"""Sharing a card's blocks between its front and the faces that follow it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, repeat
from typing import NamedTuple

from cardgen.layout.blocks.rows import block_rows
from cardgen.layout.flow import Row, height_of, into_columns
from cardgen.layout.look import Look
from cardgen.pieces.content import (
    SEPARATOR,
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

_MARKED = (StatStrip, HitTrack, StrengthTrack, ConditionEntry, ScaleStep)
_MOST_WASTE = 0.22  # of the front, for the sake of keeping a section on one face
_LEAST_LINES_BEGUN = 3


class Body(NamedTuple):
    """The rows of one face."""

    upper: Sequence[Row]
    lower: Sequence[Row] = ()  # stands at the foot of the card

    @property
    def height(self) -> float:
        return height_of(self.upper) + (FOOT_GAP + height_of(self.lower) if self.lower else 0)


class Plan(NamedTuple):
    faces: list[Body]
    parted: int  # how many actions have their pool on the front, and their text elsewhere
    missing: int  # how many attacks are not on the front at all


class _Entry(NamedTuple):
    """One block. Entries with one `section` share its heading, if it has one."""

    block: Block
    rows: list[Row]
    section: int
    heading: list[Row]
    at_foot: bool


def _room_for(rows: Iterable[Row]) -> float:
    return sum(each.gap + each.frame.height for each in rows)


def _is_attack(block: Block) -> bool:
    return isinstance(block, ActionEntry) and block.reach is not None


class Sharing:
    """The front takes what is rolled and marked, then whole attacks, then all else that it can."""

    def __init__(
        self, upper: Sequence[Block], lower: Sequence[Block], look: Look, width: float
    ) -> None:
        self._look, self._width = look, width
        self._entries: list[_Entry] = []
        section, heading = 0, list[Row]()
        for index, block in enumerate([*upper, *lower]):
            if isinstance(block, Heading):
                section, heading = index + 1, self._rows(block)
                continue
            if heading and not isinstance(block, ActionEntry | StrengthTrack):
                section, heading = index + 1, []
            at_foot = index >= len(upper)
            self._entries.append(_Entry(block, self._rows(block), section, heading, at_foot))

    def _rows(self, block: Block) -> list[Row]:
        return block_rows(block, self._look, self._width)

    def plans(self, front_room: float, later_room: float, is_terse: bool) -> Iterator[Plan]:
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
            later = self._later_rows(front, rest, is_terse, later_room)
            columns = into_columns(later, repeat(later_room), keep_whole=True) if later else []
            parted = sum(index in front.rows for index, _ in self._waiting(front))
            missing = sum(
                _is_attack(each.block) and n not in front.rows for n, each in self._waiting(front)
            )
            yield Plan([self._body(front.rows), *map(Body, columns)], parted, missing)

    def _put_essentials(self, front: "_Front") -> None:
        numbered = list(enumerate(self._entries))
        attacks: list[tuple[int, Block]] = [
            (index, each.block) for index, each in numbered if _is_attack(each.block)
        ]
        marked: list[tuple[int, Block]] = [
            (n, each.block) for n, each in numbered if isinstance(each.block, _MARKED)
        ]
        front.put_in_order((index, self._head_of(block)) for index, block in marked)
        # Each attack takes one line at first, so that none is crowded out by another's details.
        front.put_in_order((index, self._line_of(block)) for index, block in attacks)
        heads = [(index, self._head_of(block)) for index, block in attacks if index in front.rows]
        if sum(_room_for(rows) - _room_for(front.rows[n]) for n, rows in heads) <= front.left:
            front.put_in_order(heads)
        front.put_in_order(
            (index, each.rows)
            for index, each in numbered
            if isinstance(each.block, Paragraph) and each.block.tone != "flavour"
        )
        for index, _ in [*marked, *attacks]:
            front.put(index, self._entries[index].rows)

    def _line_of(self, attack: Block) -> list[Row]:
        """Only its name, pool and range."""
        assert isinstance(attack, ActionEntry)
        spans = (
            Span(f"{attack.name} ", bold=True),
            *pool_text(attack.dice),
            Span(f" {attack.reach}\xa0›", italic=True),
        )
        return self._rows(Paragraph(spans))

    def _head_of(self, block: Block) -> list[Row]:
        """The part of a block that is rolled or marked."""
        if isinstance(block, ScaleStep):
            block = block._replace(text="")
        elif isinstance(block, ActionEntry) and (block.text or block.triggers):
            mark = self._look.theme.say("continues").replace(" ", "\xa0")
            block = block._replace(detail=block.detail + SEPARATOR + mark, text=(), triggers=())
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
    ) -> list[Row]:
        later: list[Row] = []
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
                    block = block._replace(dice=None, detail="") if is_terse else block
                    rows = self._rows(block._replace(uses=0))
            elif isinstance(block, ScaleStep) and index in front.rows:
                rows = self._rows(ActionEntry(block.name, "", None, (Span(block.text),)))
            heading = entry.heading
            # A heading gives way rather than split an entry that would fit without it.
            if height_of(rows) <= tallest < height_of([*heading, *rows]):
                heading = []
            if entry.section != section:
                later += heading
            section = entry.section
            above = heading[0] if len(heading) == 1 else None
            later += [
                row._replace(header=row.header or (again if number else above))
                for number, row in enumerate(rows)
            ]
        return later

    def _body(self, chosen: dict[int, list[Row]]) -> Body:
        halves: tuple[list[Row], list[Row]] = [], []
        section = None
        for index, rows in sorted(chosen.items()):
            entry = self._entries[index]
            halves[entry.at_foot].extend([*entry.heading * (entry.section != section), *rows])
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
            needed += _room_for(entry.heading)
            needed -= rows[0].gap if index == 0 and not entry.heading else 0
        if needed > self.left:
            return False
        self.rows[index], self.left = rows, self.left - needed
        self._sections.add(entry.section)
        return True

    def put_in_order(self, entries: Iterable[tuple[int, list[Row]]]) -> None:
        """Stops at the first that does not fit."""
        all(self.put(*each) for each in entries)
