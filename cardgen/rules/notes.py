"""Advice about models that are legal, but are unlikely to be what their player meant."""

import re
from collections.abc import Iterable, Sequence

from cardgen.diagnostics import Report, folded, quoted
from cardgen.rules.combat import dice_rolled
from cardgen.rules.costs import cost_before_floor
from cardgen.rules.live import DOES_NOTHING, idle_parts
from cardgen.rules.models import Model
from cardgen.rules.odds import chance_to_pass
from cardgen.rules.ruleset import Ruleset


def note_oddities(models: Iterable[Model], rules: Ruleset, report: Report) -> None:
    summoned, unwritten = set(), []
    for model in models:
        name = quoted(model.name)
        for rule, part, why, place in idle_parts(model):
            what = f"{quoted(part)} in {quoted(rule)}" if part else quoted(rule)
            message = f"{what} has no effect for {name}: {why}"
            if why == DOES_NOTHING:
                unwritten.append((place, message))
            else:
                report.note(place, "no-effect", message, "Change it, or take it out.")
        if (cost := cost_before_floor(model, rules)) < 0:
            message = f"{name} comes to {cost} points, so it costs 0"
            report.note(model.place(), "negative-cost", message, "Take less off its cost.")
        if model.summoned:
            if folded(model.name) in summoned:
                message = f"two summoned models are called {name}, so a summons could mean either"
                hint = "Rename one, or keep one and raise its 'count'."
                place = model.places.get("use") or model.place()
                report.note(place, "summoned-twice", message, hint)
            summoned.add(folded(model.name))
    if unwritten:  # A newly converted shelf has dozens, so they are told of once.
        (place, message), *others = unwritten
        message += f" (and {len(others):,} more like it)" if others else ""
        report.note(place, "no-effect", message, "Give it a condition, a push or rules text.")


def note_never_summoned(models: Sequence[Model], report: Report) -> None:
    """Such a model is not paid for, so it would make a crew look cheaper than it is."""
    called = {folded(each.summons) for model in models for each in model.specials if each.summons}
    waiting = [each for each in models if each.summoned and folded(each.name) not in called]
    if not waiting:
        return
    texts = [each.text for model in models for each in model.actions]
    texts += (each.text for model in models for each in model.abilities)
    free_text = "\n".join(texts)
    for model in waiting:
        # A rule in free text may summon it too.
        if not re.search(rf"(?<!\w){re.escape(model.name)}s?(?!\w)", free_text, re.IGNORECASE):
            message = f"nothing summons {quoted(model.name)}, so it is not paid for and never plays"
            hint = "Give a model a special that summons it, or take out 'summoned' to hire it."
            place = model.places.get("summoned") or model.place()
            report.note(place, "never-summoned", message, hint, key="summoned", subject=model.name)


def report_hopeless_tests(model: Model, rules: Ruleset, report: Report) -> None:
    for action in model.specials:
        if not action.pool or action.difficulty is None:
            continue
        test = action.difficulty, action.successes, rules.test
        hand = dice_rolled(model, action.pool, "special", rules)
        if chance_to_pass(hand, *test):
            continue
        dice = f"{action.pool}"
        if hand != rules.hand(action.pool):
            dice = f"{hand.pool}, which {quoted(model.name)} rolls with its abilities,"
        place = action.places.get("difficulty") or action.places["pool"]
        hint = "Lower 'difficulty' or 'successes', or use a larger pool."
        report.warning(place, "hopeless-test", f"no roll of {dice} can pass this test", hint)
