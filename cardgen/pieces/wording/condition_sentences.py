"""A condition in whole sentences, for somebody who has never played. A card's words are shorter."""

from collections.abc import Iterator

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Rich, Span
from cardgen.pieces.wording.markup import joined_rich, plain
from cardgen.pieces.wording.phrases import sentences
from cardgen.pieces.wording.rules_text import condition_ending, joined_by_and, pools_of, rules_text
from cardgen.rules.conditions import POOL_KINDS, Condition
from cardgen.theme import Theme


def explained_condition(condition: Condition, crew: LoadedCrew) -> Rich:
    return joined_rich(
        (Span(f"{condition.name}.", bold=True),),
        rules_text(condition.text, crew, sentences(*_effects(condition, crew.theme))),
        plain(condition_ending(condition, crew.theme, "aid_ends")),
    )


def _effects(condition: Condition, theme: Theme) -> Iterator[str]:
    say, is_some = theme.say, condition.pools != POOL_KINDS
    pools = (
        say("aid_its_rolls", pools=pools_of(condition, theme)) if is_some else say("aid_every_roll")
    )
    by_level = "_level" if condition.levels > 1 else ""
    if condition.ignore:
        yield say(f"aid_ignore_{condition.ignore}")
        yield say("aid_only_on", pools=pools) if is_some else ""
    if condition.changes_pools:
        changes = joined_by_and(_changes(condition, theme), theme)
        yield say(f"aid_changes{by_level}", changes=changes, pools=pools)
    if condition.damage:
        track = say(condition.track).lower()
        yield say(f"aid_condition_damage{by_level}", damage=condition.damage, track=track)
    if by_level:
        yield say("aid_most_levels", count=condition.levels)


def _changes(condition: Condition, theme: Theme) -> Iterator[str]:
    for amount, up, down in (
        (condition.strength, "dice_more", "dice_fewer"),
        (condition.skill, "sizes_larger", "sizes_smaller"),
    ):
        if amount:
            several = "_several" if abs(amount) > 1 else ""
            yield theme.say(f"aid_{up if amount > 0 else down}{several}", count=abs(amount))
