"""The play sheet: the whole crew on a page, for playing with no cards."""

from collections.abc import Iterator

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
from cardgen.pieces.wording.markup import joined_rich
from cardgen.pieces.wording.phrases import copies, describe_model, joined
from cardgen.pieces.wording.rules_text import describe_condition
from cardgen.rules.costs import crew_cost
from cardgen.rules.models import Model


def play_sheet(crew: LoadedCrew) -> Document:
    theme = crew.theme
    blocks: list[Block] = [_panel(model, crew) for model in crew.models]
    # Each ability and condition is explained once, however many models have it.
    if crew.abilities:
        blocks += [Heading(theme.say("abilities")), *ability_entries(crew.abilities, crew)]
    if crew.conditions:
        blocks.append(Heading(theme.say("conditions")))
    blocks += (
        ActionEntry(each.name, "", None, describe_condition(each, crew)) for each in crew.conditions
    )
    keys = [
        theme.say("stagger_note", mark=theme.say("stagger_mark")[:1], effect="").strip(),
        theme.say("figures_left") * any(model.size for model in crew.models),
    ]
    total = str(crew_cost(crew.models, crew.rules))
    subtitle = joined([theme.say("play"), *keys])
    return Document("play", crew.name, subtitle, tuple(blocks), total, in_columns=True)


def _panel(model: Model, crew: LoadedCrew) -> Panel:
    names = [name for _, name in copies(model, "play", crew)]
    blocks = [*_stats(model, crew), *traits(model, crew)]
    if model.abilities:
        titles = SEPARATOR.join(each.title for each in model.abilities)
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
        blocks += [paragraph(name, "name")] * (len(names) > 1)
        blocks += [*marks, ConditionBoxes(uses + boxes)]
    title = names[0] if len(names) == 1 else model.name
    return Panel(title, describe_model(model, crew.theme), tuple(blocks))


def _stats(model: Model, crew: LoadedCrew) -> Iterator[Block]:
    spans: list[Span] = []
    for stat in (stat for group in stat_strip(model, crew).groups for stat in group):
        label = f"{SEPARATOR * bool(spans)}{stat.label.replace(' ', chr(0xA0))}\xa0"
        spans += [Span(label, is_muted=True), *(pool_text(stat.dice) or [Span(stat.note)])]
    yield Paragraph(tuple(spans))


def _run_in(action: ActionEntry) -> Paragraph:
    """All that the card says of an action, as one paragraph."""
    detail = action.detail + "." * bool(action.detail and action.text)
    name = action.name + "." * (not action.dice and not detail and action.name[-1:].isalnum())
    parts = [
        (Span(name, bold=True),),
        pool_text(action.dice),
        (Span(detail, italic=True),) * bool(detail),
    ]
    triggers = ((Span("›\xa0"), *each) for each in action.triggers)
    return Paragraph(joined_rich(*parts, action.text, *triggers))
