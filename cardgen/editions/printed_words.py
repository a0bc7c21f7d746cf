"""All that is printed on a piece, under labels. Its code is a digest of this.

A change here would make the cards that players hold seem out of date.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, zip_longest
from typing import Any

from cardgen.editions.records import Words
from cardgen.pictures import Picture
from cardgen.pieces import content
from cardgen.pieces.content import Card, Dice, Document, Span

# A label that starts with this follows from the others, and is seldom worth a mention.
DERIVED = "~"
ROW = ", "  # In a label, it stands between a table's name and a row's.
POINTS, PORTRAIT, SUBTITLE, TEXT = "points", "portrait", "description", "text"
EDITION = "~~edition"

_TONES = {"flavour": "flavour text", "note": "note", "alert": "the house-ruled mark"}
_WRAPPERS = (content.IfRoom, content.GivesWay, content.AlsoOnBack)

Labelled = tuple[str, list[str]]


def words_of(piece: Card | Document) -> Words:
    """All but the title. The piece must have been made with the usual theme's words."""
    found: list[Labelled] = [(SUBTITLE, [_text(piece.subtitle)]), (POINTS, [piece.cost])]
    if isinstance(piece, Card):
        found.append(("crew", [piece.footer]))
    found += _in_blocks(piece.blocks)
    if isinstance(piece, Card):
        found += _in_blocks(piece.back.blocks)
    words: Words = {}
    for label, phrases in found:
        words.setdefault(label, []).extend(phrases)
    return {label: phrases for label, phrases in words.items() if label and phrases != [""]}


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\xa0", " ")
    if isinstance(value, Dice):
        return dice_text(value)
    if not isinstance(value, tuple):
        return "" if value is None else str(value)
    if value and isinstance(value[0], Span):
        return _text("".join([span.text for span in value]))
    return " ".join(filter(None, map(_text, value)))


def _in_blocks(blocks: Iterable[content.CardBlock]) -> Iterator[Labelled]:
    """What has no label of its own goes under the heading above it."""
    section = TEXT
    for block in blocks:
        if isinstance(block, _WRAPPERS):
            block = block.block
        if isinstance(block, content.Heading):
            section = block.text
        else:
            yield from _READERS.get(type(block), _unlabelled)(block, section)


def _unlabelled(block: content.Block, section: str) -> Iterator[Labelled]:
    yield section, [_text(block)]


def _paragraph(block: content.Paragraph, section: str) -> Iterator[Labelled]:
    if block.is_coded:
        yield _TONES.get(block.tone, section), [_text(block.spans)]


def _stats(block: content.StatStrip, _: str) -> Iterator[Labelled]:
    for stat in chain(*block.groups):
        move = stat.sure_move
        yield move.name if move else stat.label, [_text(stat.dice) or stat.note]
        if move:
            yield f"{DERIVED}sure move", [f'{move.inches}"+']


def _action(block: content.ActionEntry, _: str) -> Iterator[Labelled]:
    uses = f" · {block.uses} uses" if block.uses else ""
    aside = "".join([span.text for span in block.text if span.is_muted])
    text = "".join([span.text for span in block.text if not span.is_muted])
    rules = (text, *zip_longest(block.triggers, block.coded_chances)) if block.triggers else text
    phrases = block.dice, block.detail + uses, rules, aside or block.mark
    yield block.name, [_text(each).strip() for each in phrases]


def _table(block: content.Table, _: str) -> Iterator[Labelled]:
    kept = -1 if block.ends_in_rating else None  # A new version of cardgen may refine ratings.
    rows = [row for n, row in enumerate(block.rows) if n not in block.uncoded_rows]
    for name, *cells in rows:
        yield f"{DERIVED}{block.header[0]}{ROW}{name}", [" ".join(cells[:kept])]
    if rows or not block.uncoded_rows:
        yield f"{DERIVED}{block.header[0]}", [" ".join(block.header[1:])]


def _map(block: content.SetupMap, _: str) -> Iterator[Labelled]:
    yield from ((f"{DERIVED}{zone.name}", [f"{zone.near} {zone.depth}"]) for zone in block.zones)
    yield from ((f"objective {pin.letter}", [f"{pin.across}, {pin.up}"]) for pin in block.pins)


def _panel(block: content.Panel, _: str) -> Iterator[Labelled]:
    yield f"{DERIVED}{block.name}", [_text(block.detail)]
    for label, said in _in_blocks(block.blocks):
        mark = DERIVED if label.startswith(DERIVED) else ""
        own = "" if label == TEXT else f"’s {label.removeprefix(DERIVED)}"
        yield f"{mark}{block.name}{own}", said


def dice_text(dice: Dice) -> str:
    return f"{dice.number}d{dice.skill}{f'x{dice.multiplier}' if dice.multiplier > 1 else ''}"


def portrait_words(portrait: Picture) -> str:
    return f"{portrait.digest[:16]} {portrait.focus}"


_READERS: dict[type, Callable[[Any, str], Iterable[Labelled]]] = {
    content.Paragraph: _paragraph,
    content.StatStrip: _stats,
    content.ActionEntry: _action,
    content.Table: _table,
    content.SetupMap: _map,
    content.Panel: _panel,
    content.Beside: lambda it, _: _in_blocks((*it.left, *it.right)),
    content.HitTrack: lambda it, _: [
        (it.label, [str(it.hits)]),
        (f"{DERIVED}{it.label} staggers at", [_text(it.staggered_at)]),
    ],
    content.StrengthTrack: lambda it, _: [(f"{DERIVED}size", [str(it.size)])],
    content.ConditionEntry: lambda it, _: [
        (it.name, [f"{it.boxes} levels" if it.boxes > 1 else "", _text(it.text)])
    ],
    content.ScaleStep: lambda it, _: [(it.name, [it.text])],
    content.Art: lambda it, _: [(PORTRAIT, [portrait_words(it.portrait)])] if it.portrait else [],
    content.BudgetBar: lambda it, _: [("budget", [_text(it.budget)])],
    content.RosterEntry: lambda it, _: [
        (f"{DERIVED}{it.name}", [_text((it.detail, it.cost, it.items, it.text))])
    ],
    content.TokenTray: lambda it, _: [
        (f"{token.name} {token.level}".strip(), [f"×{token.copies}"]) for token in it.tokens
    ],
    content.ScoreTrack: lambda it, _: [(f"{DERIVED}{it.label}", [" ".join(it.columns)])],
    **dict.fromkeys((content.Notes, content.Plot, content.Charts), lambda *_: ()),
}
