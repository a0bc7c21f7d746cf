"""A scenario in whole sentences, made from its keys. `None` stands for the plain game."""

from string import ascii_uppercase

from cardgen.pieces.content import Rich, Span
from cardgen.pieces.wording.phrases import sentences
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import (
    AT_OBJECTIVES,
    HANDLING_RANGE,
    HOLDING_RANGE,
    Award,
    Objective,
    Scenario,
)
from cardgen.theme import Theme

PLAIN_GAME = Scenario("")
SIDE_LABELS = ("side_one", "side_two")


def inches(length: float) -> str:
    """To the nearest quarter, as a tape measures."""
    whole, quarters = divmod(round(length * 4), 4)
    fraction = ("", "¼", "½", "¾")[quarters]
    return f'{whole if whole or not fraction else ""}{fraction}"'


def lettered(scenario: Scenario) -> list[tuple[str, Objective]]:
    """Letters tell objectives apart, since a number on a map is a measurement."""
    return list(zip(ascii_uppercase, scenario.objectives, strict=False))


def scoring_sentences(scenario: Scenario | None, rules: Ruleset, theme: Theme) -> list[Rich]:
    """One for each way to score."""
    if scenario is None:
        return [(Span(theme.say("score_by_share")),)]
    rounds = scenario.applied_to(rules).rounds
    return [_award(each, scenario, rounds, theme) for each in scenario.scoring]


def _award(award: Award, scenario: Scenario, rounds: int, theme: Theme) -> Rich:
    count = "one_point" if award.points == 1 else "many_points"
    points = theme.say(count, points=award.points).replace(" ", "\xa0")
    side = "" if award.side is None else theme.say(SIDE_LABELS[award.side])
    if not award.aim:
        worth = theme.say("worth_to", side=side, points=points) if side else points
        return Span(f"{worth}: ", bold=True), Span(award.text)
    which = "the_objective" if len(scenario.objectives) == 1 else "each_objective"
    verb = theme.say(f"{award.aim}_verb") if award.aim in AT_OBJECTIVES else ""
    label = f"score_{award.aim}"
    if award.aim == "holding" and award.from_round in (1, rounds):
        label = "score_holding_last" if award.from_round == rounds else "score_holding_always"
    before, *after = theme.around(
        label,
        "points",
        objectives=theme.say(which, verb=verb),
        round=award.from_round,
        share=f"{award.each * 100:.4g}",
    )
    spans = [Span(theme.say("side_only", side=side) + " ", bold=True)] if side else []
    spans.append(Span(before))
    for rest in after:
        spans += [Span(points, bold=True), Span(rest)]
    return tuple(span for span in spans if span.text)


def objective_rules(scenario: Scenario | None, theme: Theme) -> list[Rich]:
    """How to hold, carry and work, for those that score here."""
    rules: list[Rich] = []
    awards = (scenario or PLAIN_GAME).scoring
    for award in (each for each in awards if each.aim in AT_OBJECTIVES):
        name, rule = theme.titled(
            f"{award.aim}_how",
            inches=inches(HOLDING_RANGE if award.aim == "holding" else HANDLING_RANGE),
            difficulty=award.difficulty,
            wins=award.wins,
        )
        rules.append((Span(f"{name}. ", bold=True), Span(rule)) if name else (Span(rule),))
    return list(dict.fromkeys(rules))


def needs_models(scenario: Scenario) -> bool:
    """Whether it is scored by where models stand, or by what they do there."""
    return any(each.aim in (*AT_OBJECTIVES, "crossing") for each in scenario.scoring)


def winning_sentences(scenario: Scenario, theme: Theme) -> str:
    cannot = theme.say("cannot_score") if needs_models(scenario) else ""
    return sentences(cannot, theme.say("most_points"), theme.say("least_damage"))


def setup_sentence(scenario: Scenario | None, rules: Ruleset, theme: Theme) -> str:
    scenario = scenario or PLAIN_GAME
    first, second = (inches(zone.inches) for zone in scenario.zones(rules))
    return theme.say(f"setup_{scenario.setup}", first=first, second=second)


def placing_sentence(scenario: Scenario, rules: Ruleset, theme: Theme) -> Rich:
    """Where each objective goes. It is empty if there are none."""
    spans: list[Span] = []
    for letter, objective in lettered(scenario):
        spot = objective.spot(rules.table)
        spans += [
            Span("; " if spans else theme.say("placing") + " "),
            Span(f"{letter}\xa0", bold=True),
            Span(f"{inches(spot.real)},\xa0{inches(spot.imag)}"),
        ]
    return (*spans, Span(f". {theme.say('objectives_are_points')}")) if spans else ()
