"""The condition tracker: where to mark conditions, and what they do to this model's pools."""

from collections.abc import Iterator

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    ActionEntry,
    Back,
    Block,
    Card,
    CardBlock,
    ConditionEntry,
    GivesWay,
    Notes,
    Table,
    paragraph,
)
from cardgen.pieces.wording.markup import plain
from cardgen.pieces.wording.phrases import (
    art_of,
    copies,
    dice_of,
    marked_if_illegal,
    pool_label,
)
from cardgen.pieces.wording.rules_text import describe_condition
from cardgen.rules.conditions import STAGGERED, Condition
from cardgen.rules.models import Model
from cardgen.rules.pools import Pool

_BOXES_TO_WRITE_IN = 3


def trackers(model: Model, crew: LoadedCrew) -> Iterator[Card]:
    theme, conditions = crew.theme, crew.conditions
    entries = [_entry(condition, model, crew) for condition in conditions]
    tables = [
        _levels(condition, model, crew)
        for condition in conditions
        if condition.changes_pools and condition.levels > 1
        if condition.name not in model.immune
        if any(kind in condition.pools for _, kind in model.rolls())
    ]
    levels: list[Block] = [*tables]
    if model.kind != "character" and tables:
        levels.append(paragraph(theme.say("at_least_one"), "note"))
    by_name: dict[str, list[CardBlock]] = {
        "conditions": [*map(_giving_way, entries), ConditionEntry("", (), _BOXES_TO_WRITE_IN)],
        "levels": [GivesWay(each, each) for each in levels],
    }
    blocks = [block for name in theme.cards["trackers"] for block in by_name[name]]
    for card_id, name in copies(model, "trackers", crew):
        back = Back(name, theme.say("trackers"), art_of(model, crew))
        yield Card(
            card_id,
            name,
            marked_if_illegal(theme.say("tracker"), model, crew),
            (*blocks, Notes(theme.say("notes"))),
            back,
        )


def _giving_way(entry: ConditionEntry) -> CardBlock:
    if not entry.boxes:
        return entry
    return GivesWay(entry, ActionEntry(entry.name, entry.text), entry._replace(text=()))


def _entry(condition: Condition, model: Model, crew: LoadedCrew) -> ConditionEntry:
    theme = crew.theme
    if condition.name in model.immune:
        return ConditionEntry(condition.name, plain(theme.say("is_immune")), 0)
    points = [
        theme.say("track_damage", amount=track.staggered_at, track=theme.say(name).lower())
        for name, track in model.tracks.items()
        if condition.name == STAGGERED
    ]
    onset = theme.say("staggers_from", damage=f" {theme.say('or')} ".join(points)) if points else ""
    text = describe_condition(condition, crew, onset)
    return ConditionEntry(condition.name, text, condition.levels)


def _levels(condition: Condition, model: Model, crew: LoadedCrew) -> Table:
    levels = range(1, condition.levels + 1)

    def at_level(pool: Pool, kind: str, level: int) -> str:
        dice = dice_of(pool, kind, model, crew, (condition,) * level)
        times = f"×{dice.multiplier}" if dice.multiplier > 1 else ""
        gap = " " if model.shrinks(pool) else ""
        return f"{dice.number}{gap}d{dice.skill}{times}"

    rows = tuple(
        (
            pool_label(use.role, use.name, crew.theme),
            *(at_level(use.pool, kind, level) for level in levels),
        )
        for use, kind in model.rolls()
        if kind in condition.pools
    )
    return Table((condition.name, *map(str, levels)), rows)
