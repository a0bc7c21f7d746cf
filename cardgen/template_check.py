"""Whether a theme's reference template keeps up with the rules in force."""

import re
from collections.abc import Iterator

from cardgen.diagnostics import CommandTalk, Diagnostic, Place, listed, quoted
from cardgen.rules.ruleset import Ruleset

_RULES = (
    *("winning", "rounds", "table", "gap", "tie", "test", "movement", "run", "damage"),
    *("conditions", "stacking", "luck_cards"),
)
_TOPIC_OF = {
    **dict.fromkeys(("tie", "test"), "rolling"),
    **dict.fromkeys(("movement", "run"), "moving"),
    "winning": "winning",
    "damage": "damage",
    "cover": "cover",
    "luck_cards": "luck",
}
_TAG = re.compile(r"\{#.*?(?:#\}|\Z)|\{[{%](.*?)(?:[}%]\}|\Z)", re.DOTALL)
# Words in quotes, and the keys of a condition or a limit, are not the ruleset's values.
_VALUE = re.compile(r"""costs(?:\.|\[["'])(\w+)(?:["']\])?|"[^"]*"|'[^']*'|\.\w+|(\w+)""")


def unmentioned_rules(template: Place, rules: Ruleset) -> list[str]:
    """A template that never looks at a rule prints the same words whatever that rule is."""
    tags = " ".join(_TAG.findall("\n".join(template.source.lines)))
    used = {"".join(each) for each in _VALUE.findall(tags)}
    used = {each.removesuffix("_methods").removesuffix("_dice") for each in used}
    costs = rules.costs
    prices = {"dice": costs.dice, "hit_point": costs.hit_point, "multiplier": not costs.multiplier}
    turn = {"actions": rules.actions > 1, "engagement": rules.engagement, "cover": rules.cover != 1}
    unusual = (key for key, is_unusual in (turn | prices).items() if is_unusual)
    # A note that replaces a rule is printed anyway, and the rule must not be set beside it.
    used |= {key for key, topic in _TOPIC_OF.items() if rules.notes_on(topic)}
    return [key for key in (*_RULES, *unusual) if key not in used]


def stale_template(template: Place, rules: Ruleset) -> Iterator[Diagnostic]:
    if missed := unmentioned_rules(template, rules):
        message = f"the reference template does not mention {listed(map(quoted, missed))}"
        result = "So the sheet starts with the rules in force, marked as overriding."
        advice = "'cardgen new --theme gothic' writes today's template, to copy from."
        hint = CommandTalk(f"{result} {advice}", result)
        yield Diagnostic.at(template, "stale-template", message, hint, "note")
