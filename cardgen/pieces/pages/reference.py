"""The quick-reference sheet, written from the ruleset in force."""

import re
from collections.abc import Iterator
from dataclasses import asdict, fields
from fractions import Fraction
from typing import Any

from cardgen.diagnostics import quoted, suggestion
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    Block,
    Dice,
    DiceRack,
    Document,
    Heading,
    Paragraph,
    RolledDice,
    RollExample,
    Span,
    Table,
)
from cardgen.pieces.pages.templating import fill, template_error
from cardgen.pieces.wording.hit_table import chance_to_hit, typical_pools
from cardgen.pieces.wording.rules_text import marked_description, rules_text
from cardgen.rules.pools import DICE
from cardgen.rules.rolls import opposed_wins

_Roll = tuple[tuple[int, ...], tuple[int, ...]]

_EXAMPLE: _Roll = (9, 8, 3), (6, 5)
_TIE: _Roll = (6, 6, 6), (6, 2)


def reference(crew: LoadedCrew) -> Document:
    theme = crew.theme
    blocks = tuple(_blocks(fill(theme.reference.source, _values(crew)), crew))
    for title, text in crew.rules.notes:
        blocks += Heading(title), Paragraph(rules_text(text, crew))
    subtitle = theme.say("reference_subtitle", rules=crew.rules.name)
    return Document("reference", theme.say("reference"), subtitle, blocks, in_columns=True)


def _number(value: object) -> object:
    """36.0 is printed as 36, and a third as 0.33."""
    if isinstance(value, float | Fraction):
        return int(value) if value == int(value) else round(float(value), 2)
    return value


def _values(crew: LoadedCrew) -> dict[str, Any]:
    rules = crew.rules
    simple = {each.name: getattr(rules, each.name) for each in fields(rules)}
    costs = {"hit_point": rules.costs.hit_point, **dict(rules.costs.prices)}
    return {
        key: _number(value) for key, value in simple.items() if not isinstance(value, tuple)
    } | {
        "crew": crew.name,
        "limits": asdict(rules.limits),
        "costs": {key: _number(each) for key, each in costs.items()}
        | {"multiplier": rules.costs.multiplier},
        "damage_methods": ["hits", "scale"] if rules.damage == "hits" else ["scale", "hits"],
        "conditions": [
            condition._asdict() | {"description": marked_description(condition, crew.theme)}
            for condition in rules.conditions
        ],
        "example_wins": opposed_wins(*_EXAMPLE, rules.tie),
        "tie_wins": opposed_wins(*_TIE, rules.tie),
    }


def _example(roll: _Roll, crew: LoadedCrew) -> RollExample:
    attack, defence = roll
    top = max(defence)
    scoring = tuple(face > top or face == max(attack) for face in attack)
    return RollExample(
        RolledDice(f"{crew.theme.say('attacker')} {len(attack)}d10", 10, attack, scoring),
        RolledDice(
            f"{crew.theme.say('defender')} {len(defence)}d8",
            8,
            defence,
            tuple(face == top for face in defence),
        ),
    )


def _figures(crew: LoadedCrew) -> dict[str, Block]:
    pools = typical_pools(crew.rules)
    rows = tuple(
        (str(attack), *(chance_to_hit(attack, defence, crew.rules.tie) for defence in pools[:-1]))
        for attack in pools
    )
    return {
        "dice": DiceRack(tuple(Dice("", die) for die in DICE)),
        "example": _example(_EXAMPLE, crew),
        "tie": _example(_TIE, crew),
        "odds": Table((crew.theme.say("hit_table"), *map(str, pools[:-1])), rows),
    }


def _blocks(text: str, crew: LoadedCrew) -> Iterator[Block]:
    figures = _figures(crew)
    lines: list[str] = []
    for line in [*map(str.strip, text.split("\n")), ""]:
        if lines and (not line or line.startswith(("# ", "- ", "@"))):
            yield Paragraph(_spans(" ".join(lines)))
            lines = []
        if line.startswith("# "):
            yield Heading("".join(span.text for span in _spans(line[2:])))
        elif line.startswith("@"):
            if line[1:] not in figures:
                source = crew.theme.reference.source
                number = next((n for n, typed in enumerate(source.lines, 1) if line in typed), 1)
                message = f"there is no figure {quoted(line)}"
                raise template_error(source, number, message, suggestion(line[1:], figures))
            yield figures[line[1:]]
        elif line:
            lines.append(line.removeprefix("- "))


def _spans(text: str) -> tuple[Span, ...]:
    parts = [""]
    for token in re.findall(r"\\[\\*#@-]|\*\*|[^\\*]+|.", text.replace("† ", "†\xa0")):
        if token == "**":
            parts.append("")
        else:
            parts[-1] += token[1] if token[0] == "\\" and len(token) == 2 else token
    return tuple(Span(part, bold=index % 2 == 1) for index, part in enumerate(parts) if part)
