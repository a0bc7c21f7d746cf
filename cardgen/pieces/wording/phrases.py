"""Phrases that several pieces share, built from the theme's labels."""

from collections.abc import Iterable, Iterator

from cardgen.diagnostics import Diagnostic
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import SEPARATOR, Art, Dice
from cardgen.rules.combat import bonuses_of, dice_rolled
from cardgen.rules.conditions import Condition
from cardgen.rules.costs import Charge
from cardgen.rules.models import Model
from cardgen.rules.pools import Pool
from cardgen.theme import Theme

_BREACHES_SHOWN = 5


def joined(parts: Iterable[str]) -> str:
    return SEPARATOR.join(part for part in parts if part)


def unbroken(phrase: str) -> str:
    """Keeps a short phrase on one line."""
    return phrase.replace(" ", "\xa0") if len(phrase) < 24 else phrase


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def with_stop(name: str) -> str:
    """A name that runs on into its text ends in a full stop, unless it has a mark of its own."""
    return f"{name}." if name[-1:].isalnum() else name


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def copies(model: Model, part: str, crew: LoadedCrew) -> Iterator[tuple[str, str]]:
    """The id and the printed name of each copy's card."""
    own = crew.numbers[model.id] or [1]
    for place, number in zip(own, crew.card_numbers(model), strict=False):
        name = crew.theme.say("numbered", name=model.name, number=number) if number else model.name
        yield f"{part}/{model.name.casefold()}/{place}", name


def marked_if_illegal(subtitle: str, model: Model, crew: LoadedCrew) -> str:
    return joined([crew.theme.say("house_ruled_card") if crew.breaches_of(model) else "", subtitle])


def breach_sentences(breaches: Iterable[Diagnostic]) -> list[str]:
    messages = list(dict.fromkeys(each.message for each in breaches))[:_BREACHES_SHOWN]
    return [f"{text[0].upper()}{text[1:]}." for text in messages]


def description_of(model: Model, theme: Theme) -> list[str]:
    is_plain, base = model.kind == "character", model.base or model.usual_base
    return [
        theme.say("leader") if model.leader else "",
        "" if is_plain and model.leader else theme.say(model.kind, size=model.size),
        model.faction,
        theme.say("summoned") if model.summoned else "",
        theme.say("base", size=f"{base:g}") if base != model.usual_base else "",
        ", ".join(dict.fromkeys(model.keywords)),
    ]


def describe_model(model: Model, theme: Theme) -> str:
    return joined(description_of(model, theme))


def marks_in_words(model: Model, theme: Theme) -> list[str]:
    marks = (each for each in model.printed_abilities if each.mark)
    return [f"{theme.say(each.mark)}: {each.title}" for each in marks]


def art_of(model: Model, crew: LoadedCrew) -> Art:
    words = [word for word in model.name.split() if word.lower() != "the"] or [model.name]
    initial = next((letter for letter in words[0] if letter.isalnum()), "")
    return Art(crew.portraits.get(model.id), crew.livery(model).emblem, initial.upper()[:1])


def dice_of(
    pool: Pool, kind: str, model: Model, crew: LoadedCrew, conditions: tuple[Condition, ...] = ()
) -> Dice:
    """The dice really rolled. A team's Strength is its letter, and any dice gained or lost."""
    hand = dice_rolled(model, pool, kind, crew.rules, more=conditions)
    number = str(hand.strength)
    if model.shrinks(pool):
        changes = (*bonuses_of(model, ()), *conditions)
        gain = sum(each.strength for each in changes if kind in each.pools)
        number = crew.theme.say("strength_left") + (signed(gain) if gain else "")
    return Dice(number, hand.skill, hand.multiplier)


def pool_label(role: str, name: str, theme: Theme) -> str:
    if role in ("physical", "mental"):
        return theme.say(f"{role}_{name or 'defence'}")
    if role == "move":
        return name[:1].upper() + name[1:] if name else theme.say("move")
    return name


def charge_label(charge: Charge, theme: Theme) -> str:
    if charge.detail:
        return f"{charge.name}: {charge.detail}"
    label = {"hits": "hit_points", "extra": "extra_cost", "floor": "cost_floor"}.get(charge.role)
    return theme.say(label) if label else pool_label(charge.role, charge.name, theme)
