"""What a converted shelf has by name alone, so that its owner knows which lines to write first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.diagnostics import Diagnostic, listed
from cardgen.rules.abilities import Ability
from cardgen.rules.effects import ONLY_A_NAME
from cardgen.rules.live import DOES_NOTHING, idle_parts
from cardgen.rules.models import Model

_MOST_LISTED = 10
_KINDS = {
    "ability": ("ability", "abilities"),
    "trigger": ("trigger", "triggers"),
    "attack": ("attack that does no damage", "attacks that do no damage"),
}


def _only_names(model: Model) -> Iterator[tuple[str, str]]:
    for each in model.abilities:
        if each == Ability(each.name, each.title):
            yield "ability", each.name
    for action in model.actions:
        yield from (("trigger", each.name) for each in action.triggers if each.wins == ONLY_A_NAME)
    yield from (("attack", each.rule) for each in idle_parts(model) if each.why == DOES_NOTHING)


def only_names(models: Sequence[Model]) -> Counter[tuple[str, str]]:
    """How many times each kind and name comes up."""
    return Counter(each for model in models for each in _only_names(model))


def only_names_note(times: Counter[tuple[str, str]]) -> list[Diagnostic]:
    if not times:
        return []
    kinds = Counter(kind for kind, _ in times)
    counts = (f"{kinds[n]:,} {words[kinds[n] > 1]}" for n, words in _KINDS.items() if kinds[n])
    message = f"still only a name, with no rule: {listed(counts, 'and')}"
    commonest = times.most_common(_MOST_LISTED)
    width = len(str(commonest[0][1]))
    lines = [f"{count:>{width}} x {name} ({kind})" for (kind, name), count in commonest]
    hint = "Give each a line, or rules text, in the new file."
    hint += " These would do most:" if len(times) > _MOST_LISTED else ""
    return [Diagnostic("", 0, 0, "note", "only-a-name", message, "\n".join([hint, *lines]))]
