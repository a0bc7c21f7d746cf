"""The play sheet: the whole crew on a page, for playing with no cards."""

from cardgen.loaded import LoadedCrew
from cardgen.pieces.cards.stat_card import ability_entries, actions, stat_strip, tracks, traits
from cardgen.pieces.content import (
    SEPARATOR,
    ActionEntry,
    Block,
    ConditionBoxes,
    Document,
    Heading,
    HitTrack,
    Panel,
    Paragraph,
    Span,
    StrengthTrack,
    paragraph,
    pool_text,
)
from cardgen.pieces.pages.roster import whole_crew_note
from cardgen.pieces.wording.house_rules import in_place_of
from cardgen.pieces.wording.markup import joined_rich, plain
from cardgen.pieces.wording.phrases import copies, describe_model, joined, marks_in_words, with_stop
from cardgen.pieces.wording.rules_text import describe_condition
from cardgen.rules.costs import crew_cost
from cardgen.rules.models import Model
from cardgen.rules.winning import LEAST_WINNING_LEAD, Worth, worths


def play_sheet(crew: LoadedCrew) -> Document:
    theme = crew.theme
    scored = zip(crew.models, worths(crew.models, crew.rules), strict=True)
    blocks: list[Block] = [_panel(model, worth, crew) for model, worth in scored]
    scoring = theme.say(f"tally_by_{crew.rules.winning}", lead=LEAST_WINNING_LEAD)
    house_rules = in_place_of(crew.rules.notes_on("winning"), crew)
    blocks += house_rules or [paragraph(scoring, "note"), *whole_crew_note(crew)]
    # Each ability and condition is explained once, however many models have it.
    abilities, conditions = crew.explained
    if abilities:
        blocks += [Heading(theme.say("abilities")), *ability_entries(abilities, crew)]
    if conditions:
        blocks.append(Heading(theme.say("conditions")))
    blocks += (ActionEntry(each.name, describe_condition(each, crew)) for each in conditions)
    keys = [
        theme.say("stagger_note", mark=theme.say("stagger_mark")[:1], effect="").strip(),
        theme.say("figures_left") if any(model.size for model in crew.models) else "",
    ]
    total = str(crew_cost(crew.models, crew.rules))
    subtitle = joined([theme.say("play"), *keys])
    return Document("play", crew.name, subtitle, tuple(blocks), total, in_columns=True)


def _out_label(worth: Worth, crew: LoadedCrew) -> str:
    """What the other side scores for one copy of the model, beside its box for Out."""
    say = crew.theme.say
    if crew.rules.winning == "share":
        scores = say("share", share=worth.share)
    else:
        scores = say("item_cost", cost=worth.points)
    return joined([scores if worth.under(crew.rules) else "", say("out")])


def _panel(model: Model, worth: Worth, crew: LoadedCrew) -> Panel:
    names = [name for _, name in copies(model, "play", crew)]
    blocks = [stat_strip(model, crew).run_in(), *traits(model, crew)]
    if model.abilities:
        own = (each.title for each in model.unmarked.printed_abilities)
        titles = SEPARATOR.join([*own, *marks_in_words(model, crew.theme)])
        blocks.append(Paragraph((Span(titles, bold=True),)))
    for label, some in (("attacks", model.attacks), ("specials", model.specials)):
        entries = actions(label, some, model, crew)
        blocks += (_run_in(each) for each in entries if isinstance(each, ActionEntry))
    marks = [each for each in tracks(model, crew) if isinstance(each, HitTrack | StrengthTrack)]
    boxes = tuple(
        (each.name, each.levels) for each in crew.conditions if each.name not in model.immune
    )
    uses = tuple((each.name, each.uses) for each in model.actions if each.uses)
    for name in names:
        if len(names) > 1:
            blocks.append(paragraph(name, "name"))
        blocks += [*marks, ConditionBoxes(uses + boxes, _out_label(worth, crew))]
    title = names[0] if len(names) == 1 else model.name
    return Panel(title, describe_model(model, crew.theme), tuple(blocks))


def _run_in(action: ActionEntry) -> Paragraph:
    """All that the card says of an action, as one paragraph."""
    detail = f"{action.detail}." if action.detail and action.text else action.detail
    name = action.name if action.dice or detail else with_stop(action.name)
    parts = [
        (Span(name, bold=True),),
        pool_text(action.dice),
        plain(detail, italic=True),
    ]
    triggers = ((Span("›\xa0"), *each) for each in action.triggers)
    return Paragraph(joined_rich(*parts, action.text, *triggers))
