"""The roster: every model with its itemised cost, the total, and the dice to bring."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardgen.analysis.rating import rate, whole_rating
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    SEPARATOR,
    Block,
    BudgetBar,
    Dice,
    DiceRack,
    Document,
    Heading,
    Paragraph,
    RosterEntry,
    Span,
    Stat,
    paragraph,
)
from cardgen.pieces.wording.markup import emphasised
from cardgen.pieces.wording.phrases import (
    breach_sentences,
    charge_label,
    describe_model,
    joined,
    marks_in_words,
    sentences,
    unbroken,
)
from cardgen.rules.costs import Charge, charges, crew_cost, model_cost
from cardgen.rules.dice_bag import dice_to_bring
from cardgen.rules.legality import BREACHES
from cardgen.rules.models import Model
from cardgen.rules.winning import shares_add_up, worths
from cardgen.theme import Theme


def roster(crew: LoadedCrew) -> Document:
    theme, total = crew.theme, crew_cost(crew.models, crew.rules)
    subtitle = theme.say("roster_subtitle", rules=crew.rules.name, models=crew.fielded)
    return Document("roster", crew.name, subtitle, tuple(_blocks(crew, total)), str(total))


def _blocks(crew: LoadedCrew, total: int) -> Iterator[Block]:
    theme = crew.theme
    if shown := breach_sentences(each for each in crew.diagnostics if each.code in BREACHES):
        yield paragraph(sentences(theme.say("house_ruled"), *shown), "alert")
    if crew.text:
        yield Paragraph(emphasised(crew.text), "flavour")
    spends = tuple(crew_cost([model], crew.rules) for model in crew.models)
    rating = whole_rating(crew.models, crew.rules)
    rated = theme.say("rating", points=rating) if rating else ""
    yield BudgetBar(joined([_budget_caption(crew, total), rated]), spends, crew.budget)
    shares = (each.share for each in worths(crew.models, crew.rules))
    yield from (
        _entry(model, share, crew) for model, share in zip(crew.models, shares, strict=True)
    )
    yield from whole_crew_note(crew)
    yield Heading(theme.say("dice_to_bring"))
    needed = dice_to_bring(crew.models, crew.conditions, crew.rules)
    yield DiceRack(tuple(Dice(str(count), skill) for skill, count in needed.items()))
    yield paragraph(
        sentences(theme.say("no_d16") if 16 in needed else "", theme.say("rating_note")), "note"
    )


def card_codes(cards: Iterable[tuple[str, str, str]], theme: Theme) -> Iterator[Block]:
    """Each card is its figure, its name and its code. A figure's codes stand together."""
    by_figure: dict[str, list[str]] = {}
    for figure, name, code in cards:
        by_figure.setdefault(figure or name, [name]).append(f"\xa0\xa0{code}")
    spans: list[Span] = []
    for name, *codes in by_figure.values():
        gap = SEPARATOR if spans else ""
        spans += [Span(gap + unbroken(name)), Span("".join(codes), bold=True)]
    if spans:
        yield from (Heading(theme.say("card_codes")), Paragraph(tuple(spans), "note"))


def whole_crew_note(crew: LoadedCrew) -> Iterator[Paragraph]:
    is_by_share = crew.fielded and crew.rules.winning == "share"
    if is_by_share and not shares_add_up(crew.models, crew.rules):
        yield paragraph(crew.theme.say("whole_crew_share"), "note")._replace(is_coded=False)


def _budget_caption(crew: LoadedCrew, total: int) -> str:
    if crew.budget is None:
        return crew.theme.say("no_budget", total=total)
    left = crew.budget - total
    label = "of_budget" if left >= 0 else "over_budget"
    return crew.theme.say(label, total=total, budget=crew.budget, left=left, over=-left)


def _bill(model: Model, crew: LoadedCrew) -> list[Charge]:
    """An action's effects and triggers are counted in with it."""
    bill: list[Charge] = []
    for charge in charges(replace(model, abilities=model.printed_abilities), crew.rules):
        if charge.detail:
            bill[-1] = bill[-1]._replace(cost=bill[-1].cost + charge.cost)
        else:
            bill.append(charge)
    return bill


def _entry(model: Model, share: int, crew: LoadedCrew) -> RosterEntry:
    theme, cost = crew.theme, model_cost(model, crew.rules)
    items = tuple(
        Stat(
            charge_label(charge, theme),
            Dice(str(charge.pool.strength), charge.pool.skill, charge.pool.multiplier)
            if charge.pool
            else None,
            theme.say("item_cost", cost=str(charge.cost).replace("-", "−")),
        )
        for charge in _bill(model, crew)
        if charge.pool or charge.cost or charge.role == "ability"
    )
    hits = [f"{theme.say(name)} {track.hits}" for name, track in model.tracks.items()]
    rating = rate(model, crew.rules)
    measured = [
        theme.say("each", cost=cost) if model.count > 1 or model.summoned else "",
        theme.say("not_paid") if model.summoned else "",
        theme.say("share", share=share) if share and crew.rules.winning == "share" else "",
        theme.say("rating", points=rating.points) if rating.points is not None else "",
        theme.say(rating.verdict) if rating.verdict else "",
    ]
    unrated = theme.say("no_rating", reason=rating.reason) if rating.reason else ""
    several = theme.say("several", name=model.name, count=model.count)
    return RosterEntry(
        name=several if model.count > 1 else model.title,
        detail=joined(
            [describe_model(model, theme), *hits, *marks_in_words(model, theme), unrated]
        ),
        cost="" if model.summoned else theme.say("item_cost", cost=cost * model.count),
        rating=joined(measured),
        items=items,
        text=emphasised(model.text),
    )
