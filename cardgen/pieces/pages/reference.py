"""The quick-reference sheet, written from the ruleset in force."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields
from fractions import Fraction
from typing import Any

from cardgen.diagnostics import Place, quoted, refusal, suggestion
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    Block,
    Dice,
    DiceRack,
    Document,
    Heading,
    Paragraph,
    Span,
    Table,
    paragraph,
    unstyled,
)
from cardgen.pieces.pages.roll_examples import PLAIN_ROLL, TIED_ROLL, pictured
from cardgen.pieces.wording.hit_table import chance_to_hit, typical_pools
from cardgen.pieces.wording.house_rules import in_place_of, overriding_notes
from cardgen.pieces.wording.rules_text import marked_description
from cardgen.pieces.wording.scenario_text import inches
from cardgen.rules.models import CLOSE_REACH, USUAL_DIFFICULTY
from cardgen.rules.pools import DICE
from cardgen.rules.rolls import opposed_wins
from cardgen.rules.ruleset import TOPICS, Ruleset
from cardgen.rules.table import JUST_BEHIND, TEAM_SPACING
from cardgen.rules.winning import LEADER_WORTH, LEAST_WINNING_LEAD
from cardgen.template_check import unmentioned_rules


def reference(crew: LoadedCrew) -> Document:
    from cardgen.pieces.pages.templating import fill  # Jinja is slow to import.

    theme = crew.theme
    values = _values(crew)
    lines = [each.strip() for each in fill(theme.reference.source, values).split("\n")]
    # A template that does not mark a topic has no place for its note.
    placeless = (each for each in crew.rules.notes if f"@{each.replaces}" not in lines)
    blocks = (
        *overriding_notes(placeless, crew),
        *_overriding(crew, values),
        *_blocks(_without_replaced(lines, crew.rules), crew),
    )
    subtitle = theme.say("reference_subtitle", rules=crew.rules.name)
    return Document("reference", theme.say("reference"), subtitle, blocks, in_columns=True)


def _overriding(crew: LoadedCrew, values: dict[str, Any]) -> Iterator[Block]:
    """The rules in force that the template never looks at, and so may well misstate."""
    say, rules = crew.theme.say, crew.rules
    if not (missed := unmentioned_rules(crew.theme.reference, rules)):
        return
    lead, luck = values["draw_margin"], rules.luck_cards
    run = "aid_run_several" if rules.actions > 1 else "aid_run"
    said = {
        "winning": say(f"overriding_{rules.winning}", lead=lead, times=LEADER_WORTH),
        "rounds": say("overriding_rounds", rounds=rules.rounds),
        "table": say("overriding_table", size=inches(rules.table)),
        "gap": say("overriding_gap", gap=inches(rules.gap)),
        "tie": say(f"overriding_tie_{rules.tie}"),
        "test": say(f"aid_test_{rules.test}", difficulty=USUAL_DIFFICULTY),
        "movement": say(f"aid_move_{rules.movement}"),
        "run": say(run if rules.run else "overriding_no_run"),
        "damage": say(f"overriding_{rules.damage}"),
        "stacking": say(f"aid_stacking_{rules.stacking}"),
        "actions": say("overriding_actions", count=rules.actions),
        "engagement": " ".join(
            say(f"aid_{each}", stopped=say("out"))
            for each in ("engaged", "engaged_shots", "free_attack")
        ),
        "cover": say("overriding_cover", dice=rules.cover),
        "luck_cards": say("briefing_luck_one" if luck == 1 else "briefing_luck", count=luck),
        "dice": say("overriding_dice", prices=values["costs"]["dice"]),
        "hit_point": say("overriding_hit_point", points=values["costs"]["hit_point"]),
        "multiplier": say("overriding_multiplier"),
    }
    yield Heading(say("overriding"))
    yield paragraph(say("overriding_note"), "alert")
    yield Paragraph(_spans(" ".join(said[key] for key in missed if key != "conditions")))
    for each in values["conditions"] if "conditions" in missed else ():
        yield Paragraph((Span(f"{each['name']}. ", bold=True), Span(each["description"])))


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
        | {"multiplier": rules.costs.multiplier}
        | {"dice": ", ".join(f"d{size} = {_number(each)}" for size, each in rules.costs.dice)},
        "damage_methods": ["hits", "scale"] if rules.damage == "hits" else ["scale", "hits"],
        "conditions": [
            condition._asdict() | {"description": marked_description(condition, crew.theme)}
            for condition in rules.conditions
        ],
        "draw_margin": LEAST_WINNING_LEAD,
        "leader_worth": _number(LEADER_WORTH),
        "close_reach": _number(CLOSE_REACH),
        "cover_dice": rules.cover,
        "just_behind": _number(JUST_BEHIND),
        "team_spacing": _number(TEAM_SPACING),
        "has_usual_round": not rules.notes_on("round"),
        "example_wins": opposed_wins(*PLAIN_ROLL, rules.tie),
        "tie_wins": opposed_wins(*TIED_ROLL, rules.tie),
    }


def _figures(crew: LoadedCrew) -> dict[str, Sequence[Block]]:
    pools = typical_pools(crew.rules)
    rows = tuple(
        (str(attack), *(chance_to_hit(attack, defence, crew.rules.tie) for defence in pools[:-1]))
        for attack in pools
    )
    return {
        "dice": [DiceRack(tuple(Dice("", die) for die in DICE))],
        "example": [pictured(PLAIN_ROLL, crew.theme)],
        "tie": [pictured(TIED_ROLL, crew.theme)],
        "odds": [Table((crew.theme.say("hit_table"), *map(str, pools[:-1])), rows)],
        **{topic: in_place_of(crew.rules.notes_on(topic), crew) for topic in TOPICS},
    }


def _without_replaced(lines: Iterable[str], rules: Ruleset) -> Iterator[str]:
    """A topic's words run from `@moving` to `@end`. A note stands at the first such mark."""
    is_replaced, placed = False, set()
    for line in lines:
        if line == "@end":
            is_replaced = False
        elif line.startswith("@") and line[1:] in TOPICS:
            is_replaced = bool(rules.notes_on(line[1:]))
            if is_replaced and line not in placed:
                placed.add(line)
                yield line
        elif not is_replaced:
            yield line


def _blocks(text: Iterable[str], crew: LoadedCrew) -> Iterator[Block]:
    figures = _figures(crew)
    lines: list[str] = []
    for line in [*text, ""]:
        if lines and (not line or line.startswith(("# ", "- ", "@"))):
            yield Paragraph(_spans(" ".join(lines)))
            lines = []
        if line.startswith("# "):
            yield Heading(unstyled(_spans(line[2:])))
        elif line.startswith("@"):
            if line[1:] not in figures:
                source = crew.theme.reference.source
                number = next((n for n, typed in enumerate(source.lines, 1) if line in typed), 1)
                message = f"there is no figure {quoted(line)}"
                raise refusal(
                    Place(source, number), "bad-template", message, suggestion(line[1:], figures)
                )
            yield from figures[line[1:]]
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
