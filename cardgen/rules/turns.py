"""What a model may do in its activation: how many actions it has, and what engages it."""

from cardgen.rules.models import Action, Model
from cardgen.rules.ruleset import Ruleset


def actions_of(model: Model, rules: Ruleset) -> int:
    return rules.actions + sum(each.actions for each in model.abilities)


def actions_after_moving(actions: int, has_run: bool, fell_short: bool) -> int:
    """Running costs one action, and so does falling short. A run that falls short costs both."""
    return max(actions - has_run - fell_short, 0)


def engages(attack: Action, rules: Ruleset) -> bool:
    """Whether an enemy within this attack's reach is engaged."""
    return rules.engagement and not attack.range


def is_barred_when_engaged(attack: Action, rules: Ruleset) -> bool:
    return rules.engagement and bool(attack.range)
