"""Whether models and crews keep to their ruleset's limits and their budget."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.diagnostics import Diagnostic, Place, folded, quoted
from cardgen.rules.costs import crew_cost
from cardgen.rules.crew import Crew
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

BREACHES = frozenset(
    {
        "over-strength",
        "over-skill",
        "over-multiplier",
        "over-hits",
        "team-size",
        "over-swarm",
        "over-leaders",
        "over-budget",
        "hired-alone",
    }
)


def breaks_rules(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.code in BREACHES for found in diagnostics)


def is_mistake(found: Diagnostic) -> bool:
    """An error that `--allow-illegal` cannot excuse."""
    return found.severity == "error" and found.code not in BREACHES


def breaches(crew: Crew) -> Iterator[Diagnostic]:
    """Every way in which the crew breaks its rules, and any warnings about its models."""
    for model in crew.models:
        yield from model_breaches(model, crew.rules)
    yield from crew_breaches(crew)


def crew_breaches(crew: Crew) -> Iterator[Diagnostic]:
    if not crew.is_collection:
        yield from _leader_breaches(crew.models, crew.rules)
        for model in crew.models:
            yield from requirement_breaches(model, crew)
    if crew.budget is not None and (total := crew_cost(crew.models, crew.rules)) > crew.budget:
        over = total - crew.budget
        message = f"the crew costs {total} points, {over} over its budget of {crew.budget}"
        hint = "Trim the crew, or raise the budget."
        yield Diagnostic.at(crew.place("budget"), "over-budget", message, hint)


def requirement_breaches(model: Model, crew: Crew) -> Iterator[Diagnostic]:
    is_hired = not (model.summoned or crew.is_collection)
    if is_hired and model.requires and folded(model.requires) not in crew.names_hired:
        message = f"{quoted(model.name)} cannot be hired without {quoted(model.requires)}"
        place = model.places.get("use") or model.place("requires")
        yield Diagnostic.at(place, "hired-alone", message, "Hire both, or neither.")


def model_breaches(model: Model, rules: Ruleset) -> Iterator[Diagnostic]:
    limits = rules.limits

    def over(place: Place, key: str, figure: str, limit: object) -> Diagnostic:
        message = f"{figure} is over the limit of {limit} in {rules.name}"
        hint = "Lower it, or give the crew other 'rules', such as supers or your own."
        return Diagnostic.at(place, f"over-{key}", message, hint)

    for role, _, pool in model.unmarked.pools():
        if role != "move" and model.kind == "character" and pool.strength > limits.strength:
            yield over(pool.place, "strength", f"Strength {pool.strength}", limits.strength)
        if role != "move" and pool.skill > limits.skill:
            yield over(pool.place, "skill", f"Skill d{pool.skill}", f"d{limits.skill}")
        if pool.multiplier > limits.multiplier:
            figure = f"a multiplier of {pool.multiplier}"
            yield over(pool.place, "multiplier", figure, limits.multiplier)
    too_long = {key: track for key, track in model.tracks.items() if track.hits > limits.hits}
    for key, track in too_long.items():
        yield over(model.place(key), "hits", f"{key} {track.hits}", limits.hits)
    if model.kind == "swarm" and model.size > limits.swarm:
        yield over(model.place("swarm"), "swarm", f"a swarm of {model.size}", limits.swarm)
    fewest, most = limits.minions
    if model.kind == "minions" and model.size and not fewest <= model.size <= most:
        message = f"a team is {fewest} to {most} figures in {rules.name}, not {model.size}"
        hint = "Change its size, or make it a swarm or a character with a 'count'."
        yield Diagnostic.at(model.place("minions"), "team-size", message, hint)
    if not too_long and not rules.costs.hit_point and model.hit_points > limits.usual_hits:
        message = f"body and mind come to {model.hit_points}, over the usual {limits.usual_hits}"
        hint = "Hit points are free, so agree this with your opponent."
        yield Diagnostic.at(model.place("body"), "unusual-hits", message, hint, "warning")


def is_legal(model: Model, rules: Ruleset) -> bool:
    return not breaks_rules(model_breaches(model, rules))


def _leader_breaches(models: Sequence[Model], rules: Ruleset) -> Iterator[Diagnostic]:
    leaders = [model for model in models if model.leader]
    total, limit, seen = sum(model.count for model in leaders), rules.limits.leaders, 0
    for model in leaders:
        seen += model.count
        if seen > limit:
            message = f"the crew has {total} leaders, over the limit of {limit} in {rules.name}"
            hint = "Field fewer leaders."
            place = model.places.get("use") or model.place("leader")
            yield Diagnostic.at(place, "over-leaders", message, hint)
            return
