"""What a piece says, as plain words under labels. Codes and reprints both compare these."""

import re
from collections.abc import Iterable, Iterator

from cardgen.editions.records import Facts
from cardgen.pieces import content
from cardgen.pieces.content import Card, Dice, Document, Span

# A label that starts with this follows from the others, and is seldom worth a mention.
DERIVED = "~"
POINTS, PORTRAIT, SUBTITLE, TEXT = "points", "portrait", "description", "text"

_RELIABLE = re.compile(r'(.*) ([0-9]+"\+)')
_TONES = {"flavour": "flavour text", "note": "note", "alert": "the house-ruled mark"}
_MEASURED = "Rating"  # Ratings are left out, since a new version of cardgen may refine them.

Fact = tuple[str, list[str]]


def facts_of(piece: Card | Document) -> Facts:
    """All but the title. The piece must have been made with the usual theme's words."""
    found: list[Fact] = [(SUBTITLE, [_words(piece.subtitle)]), (POINTS, [piece.cost])]
    if isinstance(piece, Card):
        found.append(("crew", [piece.footer]))
    facts: Facts = {}
    for label, phrases in (*found, *_in_blocks(piece.blocks)):
        facts.setdefault(label, []).extend(phrases)
    return {label: phrases for label, phrases in facts.items() if label and phrases != [""]}


def _words(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\xa0", " ")
    if isinstance(value, Dice):
        return f"{value.number}d{value.skill}{f'x{value.multiplier}' * (value.multiplier > 1)}"
    if not isinstance(value, tuple):
        return "" if value is None else str(value)
    if value and isinstance(value[0], Span):
        return _words("".join([span.text for span in value]))
    return " ".join(filter(None, map(_words, value)))


def _in_blocks(blocks: Iterable[content.CardBlock]) -> Iterator[Fact]:
    section = TEXT
    for block in blocks:
        if isinstance(block, content.IfRoom | content.GivesWay | content.AlsoOnBack):
            block = block.block
        match block:
            case content.Heading():
                section = block.text
            case content.Paragraph():
                label = _TONES.get(block.tone, section)
                yield label, [_words(block.spans)]
            case content.StatStrip():
                for stat in (stat for group in block.groups for stat in group):
                    move = _RELIABLE.fullmatch(stat.label)
                    yield move[1] if move else stat.label, [_words(stat.dice) or stat.note]
                    yield from [(f"{DERIVED}sure move", [move[2]])] if move else ()
            case content.ActionEntry():
                uses = f" · {block.uses} uses" if block.uses else ""
                aside = tuple(span for span in block.text if span.is_muted)
                text = tuple(span for span in block.text if not span.is_muted)
                phrases = block.dice, block.detail + uses, (text, *block.triggers), aside
                yield block.name, [_words(each).strip() for each in phrases]
            case content.HitTrack():
                yield block.label, [str(block.hits)]
                yield f"{DERIVED}{block.label} staggers at", [_words(block.staggered_at)]
            case content.StrengthTrack():
                yield f"{DERIVED}size", [str(block.size)]
            case content.ConditionEntry():
                yield block.name, [f"{block.boxes} levels" * (block.boxes > 1), _words(block.text)]
            case content.ScaleStep():
                yield block.name, [block.text]
            case content.Table():
                kept = -1 if block.header[-1] == _MEASURED else None
                for name, *cells in block.rows:
                    yield f"{DERIVED}{block.header[0]}, {name}", [" ".join(cells[:kept])]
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
            case content.Panel():
                yield f"{DERIVED}{block.name}", [_words(block.detail)]
                for label, said in _in_blocks(block.blocks):
                    mark, name = DERIVED * label.startswith(DERIVED), label.removeprefix(DERIVED)
                    yield f"{mark}{block.name}{f'’s {name}' * (label != TEXT)}", said
            case content.Art() | content.Notes() | content.Plot():
                pass
            case _:
                yield section, [_words(block)]
