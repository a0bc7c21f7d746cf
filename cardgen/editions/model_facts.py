"""What a stat card says of its model, so that a reprint can tell the player what has changed."""

from collections.abc import Iterator

from cardgen.editions.printed_words import dice_text, portrait_words
from cardgen.editions.records import Fact
from cardgen.loaded import LoadedCrew
from cardgen.pieces.cards.stat_card import action_details, own_immunities
from cardgen.pieces.wording.phrases import description_of, dice_of, pool_label
from cardgen.pieces.wording.rules_text import ability_sentences, trigger_phrases
from cardgen.rules.abilities import Ability
from cardgen.rules.costs import model_cost
from cardgen.rules.models import Action, Model, kind_of_special
from cardgen.theme import Theme


def facts_of(model: Model, crew: LoadedCrew) -> Iterator[Fact]:
    """Chances and reminders follow from these, and are left out."""
    theme = crew.theme
    for each in (each for each in model.printed_abilities if each.mark):
        yield from _of_ability(each, f"the {each.mark} {each.title}", theme)
    yield Fact("description", "description", tuple(filter(None, description_of(model, theme))))
    yield Fact("points", "points", (str(model_cost(model, crew.rules)),))
    for use in model.base_pools():
        pool = dice_text(dice_of(use.pool, use.kind, model, crew))
        yield Fact("value", pool_label(use.role, use.name, theme), (pool,))
    if crew.breaches_of(model):
        yield Fact("value", "the house-ruled mark", ())
    if model.requires:
        yield Fact("sentence", "requirement", (theme.say("requires", name=model.requires),))
    if immunities := own_immunities(model, theme):
        yield Fact("sentence", "immunity", (immunities,))
    for ability in model.unmarked.printed_abilities:
        yield from _of_ability(ability, ability.title, theme)
    for action in model.attacks:
        yield from _of_action(action, True, model, crew)
    for action in model.specials:
        yield from _of_action(action, False, model, crew)
    if model.text:
        yield Fact("value", "flavour text", (model.text,))
    if portrait := crew.portraits.get(model.id):
        yield Fact("portrait", "portrait", (portrait_words(portrait),))
    for name, track in model.tracks.items():
        yield Fact("value", theme.say(name), (str(track.hits),))


def _of_ability(ability: Ability, name: str, theme: Theme) -> Iterator[Fact]:
    yield Fact("value", name, ())
    yield Fact("value", "text", (*ability_sentences(ability, theme), ability.text), name)


def _of_action(action: Action, is_attack: bool, model: Model, crew: LoadedCrew) -> Iterator[Fact]:
    kind = "attack" if is_attack else kind_of_special(action)
    pool = dice_text(dice_of(action.pool, kind, model, crew)) if action.pool else ""
    uses = f"{action.uses} uses" if action.uses else ""
    yield Fact("value", action.name, (pool, *action_details(action, is_attack, crew), uses))
    if action.text:
        yield Fact("value", "text", (action.text,), action.name)
    for each in action.triggers:
        phrases = *trigger_phrases(each, crew.theme), each.text
        yield Fact("value", f"trigger {each.title}", phrases, action.name)
