"""The words for effects, abilities and conditions, made from their keys and the theme's labels."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from cardgen.diagnostics import listed
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Rich, Span, unstyled
from cardgen.pieces.wording.markup import emphasised, highlighted, joined_rich, plain, term_pattern
from cardgen.pieces.wording.phrases import sentences, signed, with_stop
from cardgen.rules.abilities import ABILITY_KEYS, Ability, OnDefence, OnOut
from cardgen.rules.conditions import POOL_KINDS, Condition
from cardgen.rules.declarations import Declared
from cardgen.rules.effects import ONLY_A_NAME, effects_of
from cardgen.rules.models import Action, Trigger
from cardgen.rules.zones import NO_NEARER
from cardgen.theme import Theme

# The designer's own conditions. Anything else that a condition does is a ruling.
_CORE = (Condition("Staggered", "odd"), Condition("Stunned", "even"))
# The ability keys that one label words, with lists of conditions last.
_ONE_SENTENCE_KEYS = sorted(
    (each for each in ABILITY_KEYS if each.holds != "group"),
    key=lambda each: each.holds == "conditions",
)


def rules_text(text: str, crew: LoadedCrew, generated: str = "") -> Rich:
    """Generated sentences, which are never read as markup, and then the user's own text."""
    if not text and not generated:
        return ()
    terms = term_pattern(crew.terms, crew.own_names)
    return highlighted(joined_rich(plain(generated), emphasised(text)), terms)


def with_levels(names: Iterable[str]) -> str:
    counted = Counter(names).items()
    return ", ".join(f"{name} {levels}" if levels > 1 else name for name, levels in counted)


def joined_by_and(words: Iterable[str], theme: Theme) -> str:
    return listed(words, theme.say("and"))


def effect_phrases(source: Action | Trigger, theme: Theme) -> list[str]:
    return [_phrase(effect, value, theme) for effect, value in effects_of(source)]


def _phrase(declared: Declared, value: Any, theme: Theme) -> str:
    if declared.holds == "choices":
        return sentences(*(theme.say(f"{declared.theme_label}_{each}") for each in value))
    if declared.holds == "conditions":
        return theme.say(declared.theme_label, conditions=with_levels(value))
    if declared.holds in ("defence", "track"):
        value = theme.say(value).lower()
    if value == 1 and (singular := f"{declared.theme_label}_one") in theme.labels:
        return theme.say(singular)
    value = f"{value:g}" if declared.holds == "inches" else value
    return theme.say(declared.theme_label, value=value, apart=f"{NO_NEARER:g}")


def trigger_phrases(trigger: Trigger, theme: Theme) -> list[str]:
    """The wins that it needs, and then what it does."""
    wins = theme.say("one_win") if trigger.wins == 1 else theme.say("successes", count=trigger.wins)
    damage = theme.say("extra_damage", damage=trigger.damage) if trigger.damage else ""
    return [wins, damage, *effect_phrases(trigger, theme)]


def trigger_text(trigger: Trigger, crew: LoadedCrew) -> Rich:
    name = (Span(with_stop(trigger.name), bold=True),) if trigger.name else ()
    if trigger.wins == ONLY_A_NAME:
        return name
    wins, *does = trigger_phrases(trigger, crew.theme)
    effects = sentences(*(f"{each}." for each in does if each))
    return joined_rich(
        (Span(f"{wins}:{' ' if name else ''}".replace(" ", "\xa0", 1)), *name),
        rules_text(trigger.text, crew, effects),
    )


def ability_text(ability: Ability, crew: LoadedCrew, is_on_a_card: bool = True) -> Rich:
    generated = sentences(*ability_sentences(ability, crew.theme, is_on_a_card))
    return rules_text(ability.text, crew, generated)


def advances_in_words(crew: LoadedCrew) -> dict[str, str]:
    """The rule of each advance in the crew's campaign, by its name."""
    advances = crew.membership.advances if crew.membership else ()
    return {n.short_title: unstyled(ability_text(n, crew, is_on_a_card=False)) for n in advances}


def ability_sentences(ability: Ability, theme: Theme, is_on_a_card: bool = True) -> Iterator[str]:
    """A card's dice already have its bonuses in them."""
    for declared in _ONE_SENTENCE_KEYS:
        if ability.has(declared.key):
            yield _phrase(declared, getattr(ability, declared.key), theme)
    if (bonus := ability.bonus) and bonus.change.changes_pools:
        gain = _pool_changes(bonus.change, theme, "bonus")
        always = "included" if is_on_a_card else "alone"
        label = "keyword" if bonus.keyword else "against" if bonus.against else always
        yield theme.say(
            f"bonus_{label}", bonus=gain, condition=bonus.against, keyword=bonus.keyword
        )
    if aura := ability.aura:
        yield theme.say(f"aura_{aura.affects}", inches=f"{aura.range:g}", condition=aura.condition)
    if (last := ability.on_out) and (effects := _harm(last, "damage_points", theme)):
        yield theme.say("on_out", inches=f"{last.range:g}", effects=effects)
    if (answer := ability.on_defence) and any(answer):
        effects = _harm(answer, "body_damage", theme)
        label = "both" if effects and answer.steps else "harm" if effects else "steps"
        yield theme.say(f"on_defence_{label}", effects=effects, inches=f"{answer.steps:g}")
    if ability.brings:
        yield theme.say("brings", actions=joined_by_and(ability.brings, theme))


def _harm(source: OnOut | OnDefence, label: str, theme: Theme) -> str:
    damage = theme.say(label, damage=source.damage) if source.damage else ""
    return joined_by_and(filter(None, (damage, with_levels(source.inflicts))), theme)


def _changes(condition: Condition, theme: Theme) -> str:
    amounts = ((condition.strength, "die", "dice"), (condition.skill, "size", "sizes"))
    return ", ".join(
        theme.say(f"{one if abs(change) == 1 else many}_change", change=signed(change)).replace(
            " ", "\xa0"
        )
        for change, one, many in amounts
        if change
    )


def pools_of(condition: Condition, theme: Theme) -> str:
    if condition.pools == POOL_KINDS:
        return theme.say("every_pool")
    return joined_by_and((theme.say(f"{kind}_pools") for kind in condition.pools), theme)


def _pool_changes(condition: Condition, theme: Theme, label: str) -> str:
    return theme.say(label, changes=_changes(condition, theme), pools=pools_of(condition, theme))


def condition_effect(condition: Condition, theme: Theme) -> str:
    """What its keys do. Its own text is not included."""
    is_some, has_levels = condition.pools != POOL_KINDS, condition.levels > 1
    words = [theme.say(f"ignore_{condition.ignore}") if condition.ignore else ""]
    if condition.ignore and is_some and not condition.changes_pools:
        words.append(theme.say("only_on", pools=pools_of(condition, theme)))
    if condition.changes_pools:
        changes = (
            _pool_changes(condition, theme, "bonus") if is_some else _changes(condition, theme)
        )
        label = "each_level" if has_levels else "" if is_some else "one_level"
        words.append(theme.say(label, changes=changes) if label else f"{changes}.")
    if condition.damage:
        label = "damage_each_level" if has_levels else "damage_each_round"
        words.append(
            theme.say(label, damage=condition.damage, track=theme.say(condition.track).lower())
        )
    return sentences(*words)


def condition_ending(condition: Condition, theme: Theme, label: str = "ends") -> str:
    """Nothing if the keys give it no end, since its own text may well give it one."""
    if condition.ends == "never" and condition.text:
        return ""
    by_level = condition.ends in ("action", "round") and condition.levels > 1
    return theme.say(f"{label}_{condition.ends}{'_level' if by_level else ''}")


def describe_condition(
    condition: Condition, crew: LoadedCrew, onset: str = "", with_count: bool = False
) -> Rich:
    theme = crew.theme
    levels = (
        theme.say("levels", count=condition.levels) if with_count and condition.levels > 1 else ""
    )
    effect = rules_text(condition.text, crew, sentences(levels, condition_effect(condition, theme)))
    return joined_rich(effect, plain(sentences(onset, condition_ending(condition, theme))))


def marked_description(condition: Condition, theme: Theme) -> str:
    """Plain text for the reference sheet, with a dagger before whatever is a ruling."""
    levels = theme.say("levels", count=condition.levels) if condition.levels > 1 else ""
    text = unstyled(emphasised(condition.text))
    effect = sentences(levels, condition_effect(condition, theme), text)
    ending = condition_ending(condition, theme)
    if condition._replace(ends="never", colour=None) in _CORE:
        return f"{effect} †\xa0{ending}"
    return f"†\xa0{sentences(effect, ending)}"
