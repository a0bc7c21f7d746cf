"""The catalogue: a whole collection by faction, with a plot of rating against cost."""

from collections.abc import Iterator, Sequence

from cardgen.analysis.rating import VERDICT_RATIO, rate
from cardgen.colours import Colour
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import (
    Block,
    Document,
    Dot,
    Heading,
    Panel,
    Paragraph,
    Plot,
    Table,
    paragraph,
)
from cardgen.pieces.wording.markup import emphasised
from cardgen.pieces.wording.phrases import joined, sentences
from cardgen.rules.costs import model_cost, pool_cost
from cardgen.rules.hiring import by_faction
from cardgen.rules.models import Defence, Model
from cardgen.rules.pools import Pool


def catalogue(crew: LoadedCrew) -> Document:
    say, groups = crew.theme.say, by_faction(crew.models)
    ratings = {model.id: rate(model, crew.rules).points for model in crew.models}
    blocks: list[Block] = [Paragraph(emphasised(crew.text), "flavour")] if crew.text else []
    dots = tuple(
        Dot(model.name, model_cost(model, crew.rules), rating, _colour(model, crew))
        for model in crew.models
        if (rating := ratings[model.id]) is not None
    )
    if dots:
        key = tuple((_title(group, crew), _colour(group[0], crew)) for group in groups)
        plot = Plot(
            say("cost_column"),
            say("rating_column"),
            dots,
            VERDICT_RATIO,
            key if len(key) > 1 else (),
        )
        note = paragraph(sentences(say("plot_note"), say("rating_note")), "note")
        blocks += [Heading(say("plot")), plot, note]
    for group in groups:
        blocks += _faction(group, ratings, crew)
    owned = sum(model.count for model in crew.models)
    subtitle = say(
        "catalogue_subtitle", rules=crew.rules.name, models=len(crew.models), owned=owned
    )
    return Document("catalogue", crew.name, subtitle, tuple(blocks))


def _colour(model: Model, crew: LoadedCrew) -> Colour:
    return crew.livery(model).colour or crew.accent


def _title(group: Sequence[Model], crew: LoadedCrew) -> str:
    return group[0].faction or crew.theme.say("no_faction")


def _faction(
    group: Sequence[Model], ratings: dict[str, int | None], crew: LoadedCrew
) -> Iterator[Block]:
    say = crew.theme.say
    total = sum(model_cost(model, crew.rules) * model.count for model in group)
    detail = say("faction_total", owned=sum(model.count for model in group), total=total)
    yield Panel(_title(group, crew), detail, (), _colour(group[0], crew))
    labels = (
        "model_column",
        "owned_column",
        "hits_column",
        "move",
        "physical",
        "mental",
        "hit_table",
    )
    rows = tuple(
        (*_profile(model, crew), str(model_cost(model, crew.rules)), str(ratings[model.id] or "–"))
        for model in group
    )
    yield Table(
        tuple(map(say, (*labels, "cost_column", "rating_column"))), rows, ends_in_rating=True
    )


def _profile(model: Model, crew: LoadedCrew) -> tuple[str, ...]:
    def dearest(pools: Sequence[Pool]) -> str:
        pool = max(pools, key=lambda each: pool_cost(each, crew.rules), default=None)
        return str(pool).replace("x", "×") if pool else "–"

    def both(defence: Defence | None) -> str:
        return "/".join(map(str, dict.fromkeys(defence))) if defence else "–"

    say = crew.theme.say
    marks = [say("leader") if model.leader else "", say("summoned") if model.summoned else ""]
    return (
        joined([model.name, *marks]),
        str(model.count),
        "/".join(str(track.hits) for track in model.tracks.values())
        or f"{say('strength_left')} = {model.size}",
        dearest([move.pool for move in model.moves]),
        both(model.physical),
        both(model.mental),
        dearest([attack.pool for attack in model.attacks if attack.pool]),
    )
