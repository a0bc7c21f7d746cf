"""What a piece says, as plain words under labels. Codes and reprints both compare these."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from cardgen.editions.records import Words
from cardgen.pieces import content
from cardgen.pieces.content import Card, Dice, Document, Span

# A label that starts with this follows from the others, and is seldom worth a mention.
DERIVED = "~"
POINTS, PORTRAIT, SUBTITLE, TEXT = "points", "portrait", "description", "text"

_TONES = {"flavour": "flavour text", "note": "note", "alert": "the house-ruled mark"}
_WRAPPERS = (content.IfRoom, content.GivesWay, content.AlsoOnBack)

Fact = tuple[str, list[str]]


def words_of(piece: Card | Document) -> Words:
    """All but the title. The piece must have been made with the usual theme's words."""
    found: list[Fact] = [(SUBTITLE, [_words(piece.subtitle)]), (POINTS, [piece.cost])]
    if isinstance(piece, Card):
        found.append(("crew", [piece.footer]))
    found += _in_blocks(piece.blocks)
    if isinstance(piece, Card):
        found += _in_blocks(piece.back.blocks)
    words: Words = {}
    for label, phrases in found:
        words.setdefault(label, []).extend(phrases)
    return {label: phrases for label, phrases in words.items() if label and phrases != [""]}


def _words(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\xa0", " ")
    if isinstance(value, Dice):
        times = f"x{value.multiplier}" if value.multiplier > 1 else ""
        return f"{value.number}d{value.skill}{times}"
    if not isinstance(value, tuple):
        return "" if value is None else str(value)
    if value and isinstance(value[0], Span):
        return _words("".join([span.text for span in value]))
    return " ".join(filter(None, map(_words, value)))


def _in_blocks(blocks: Iterable[content.CardBlock]) -> Iterator[Fact]:
    section = TEXT
    for block in blocks:
        if isinstance(block, _WRAPPERS):
            block = block.block
        match block:
            case content.Heading():
                section = block.text
            case content.Paragraph():
                label = _TONES.get(block.tone, section)
                yield from [(label, [_words(block.spans)])] if block.is_coded else ()
            case content.StatStrip():
                for stat in (stat for group in block.groups for stat in group):
                    move = stat.sure_move
                    yield move.name if move else stat.label, [_words(stat.dice) or stat.note]
                    if move:
                        yield f"{DERIVED}sure move", [f'{move.inches}"+']
            case content.ActionEntry():
                uses = f" · {block.uses} uses" if block.uses else ""
                aside = "".join([span.text for span in block.text if span.is_muted])
                text = "".join([span.text for span in block.text if not span.is_muted])
                triggers = tuple(zip_longest(block.triggers, block.coded_chances))
                rules = (text, *triggers) if triggers else text
                phrases = block.dice, block.detail + uses, rules, aside
                yield block.name, [_words(each).strip() for each in phrases]
            case content.HitTrack():
                yield block.label, [str(block.hits)]
                yield f"{DERIVED}{block.label} staggers at", [_words(block.staggered_at)]
            case content.StrengthTrack():
                yield f"{DERIVED}size", [str(block.size)]
            case content.ConditionEntry():
                levels = f"{block.boxes} levels" if block.boxes > 1 else ""
                yield block.name, [levels, _words(block.text)]
            case content.ScaleStep():
                yield block.name, [block.text]
            case content.Table():
                # Ratings are left out, since a new version of cardgen may refine them.
                kept = -1 if block.ends_in_rating else None
                rows = [row for n, row in enumerate(block.rows) if n not in block.uncoded_rows]
                for name, *cells in rows:
                    yield f"{DERIVED}{block.header[0]}, {name}", [" ".join(cells[:kept])]
                if rows or not block.uncoded_rows:
                    yield f"{DERIVED}{block.header[0]}", [" ".join(block.header[1:])]
            case content.Art(portrait=portrait) if portrait:
                yield PORTRAIT, [f"{portrait.digest[:16]} {portrait.focus}"]
            case content.BudgetBar():
                yield "budget", [_words(block.budget)]
            case content.RosterEntry():
                yield (
                    f"{DERIVED}{block.name}",
                    [_words((block.detail, block.cost, block.items, block.text))],
                )
            case content.TokenTray():
                for token in block.tokens:
                    yield f"{token.name} {token.level}".strip(), [f"×{token.copies}"]
            case content.SetupMap():
                for zone in block.zones:
                    yield f"{DERIVED}{zone.name}", [f"{zone.near} {zone.depth}"]
                for pin in block.pins:
                    yield f"objective {pin.letter}", [f"{pin.across}, {pin.up}"]
            case content.ScoreTrack():
                yield f"{DERIVED}{block.label}", [" ".join(block.columns)]
            case content.Panel():
                yield f"{DERIVED}{block.name}", [_words(block.detail)]
                for label, said in _in_blocks(block.blocks):
                    mark = DERIVED if label.startswith(DERIVED) else ""
                    own = "" if label == TEXT else f"’s {label.removeprefix(DERIVED)}"
                    yield f"{mark}{block.name}{own}", said
            case content.Beside():
                yield from _in_blocks((*block.left, *block.right))
            case content.Art() | content.Notes() | content.Plot() | content.Charts():
                pass
            case _:
                yield section, [_words(block)]
