"""Whether a theme's reference template keeps up with the rules in force."""

import re
from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic, Place, listed
from cardgen.rules.ruleset import Ruleset

_RULES = ("winning", "rounds", "tie", "test", "movement", "run", "stacking", "damage", "luck_cards")
_TAG = re.compile(r"\{#.*?(?:#\}|\Z)|\{[{%](.*?)(?:[}%]\}|\Z)", re.DOTALL)


def unmentioned_rules(template: Place, rules: Ruleset) -> Iterator[Diagnostic]:
    """A template that never looks at a rule prints the same words whatever that rule is."""
    tags = " ".join(_TAG.findall("\n".join(template.source.lines)))
    used = {word.removesuffix("_methods") for word in re.findall(r"\w+", tags)}
    # A template from before there were shares rightly says that points win.
    in_force = (key for key in _RULES if getattr(rules, key) not in (False, "points"))
    missed = [f"'{key}: {str(getattr(rules, key)).lower()}'" for key in in_force if key not in used]
    if rules.costs.dice and "dice" not in used:
        missed.append("'costs: dice'")
    if missed:
        message = f"the reference template does not mention {listed(missed, 'or')}"
        hint = (
            "The sheet may state other rules than you play. "
            "'cardgen new --theme gothic' writes today's template, to copy from."
        )
        yield Diagnostic.at(template, "stale-template", message, hint, "note")
