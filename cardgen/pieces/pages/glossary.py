"""The glossary: each ability, condition and effect in the crew, once."""

from collections.abc import Iterator
from itertools import chain

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import ActionEntry, Block, Document, Heading
from cardgen.pieces.wording.markup import joined_rich, plain
from cardgen.pieces.wording.rules_text import ability_text, describe_condition, rules_text
from cardgen.rules.effects import EFFECTS, effects_of


def printed_glossary(crew: LoadedCrew) -> Document:
    """A mark is explained in full on its card, and is no reason to print this page again."""
    return glossary(crew.unmarked)


def glossary(crew: LoadedCrew) -> Document:
    theme, blocks = crew.theme, list[Block]()
    sections = {"abilities": _abilities, "conditions": _conditions, "effects": _effects}
    for label, entries_of in sections.items():
        if entries := list(entries_of(crew)):
            blocks += [Heading(theme.say(label)), *entries]
    return Document("glossary", theme.say("glossary"), crew.name, tuple(blocks), in_columns=True)


def _abilities(crew: LoadedCrew) -> Iterator[ActionEntry]:
    owners: dict[str, dict[str, None]] = {}
    for model in crew.models:
        for ability in model.printed_abilities:
            owners.setdefault(ability.title, {})[model.name] = None
    for ability in crew.explained.abilities:
        names = plain(", ".join(sorted(owners.get(ability.title, ()))), italic=True, is_muted=True)
        yield ActionEntry(ability.title, joined_rich(ability_text(ability, crew), names))


def _conditions(crew: LoadedCrew) -> Iterator[ActionEntry]:
    for condition in sorted(crew.explained.conditions, key=lambda each: each.name.casefold()):
        yield ActionEntry(condition.name, describe_condition(condition, crew, "", True))


def _effects(crew: LoadedCrew) -> Iterator[ActionEntry]:
    actions = [action for model in crew.models for action in model.actions]
    triggers = [trigger for action in actions for trigger in action.triggers]
    found = chain(*map(effects_of, actions), *map(effects_of, triggers))
    used = {effect.key for effect, _ in found}
    used |= {key for key in ("uses", "triggers") if any(getattr(each, key) for each in actions)}
    for key in (*(effect.key for effect in EFFECTS), "uses", "triggers"):
        if key in used:
            name, rule = crew.theme.titled(f"{key}_rule")
            yield ActionEntry(name, rules_text("", crew, rule))
