"""What a model regains as its activation starts."""

from cardgen.rules.combat import State, healed, is_down
from cardgen.rules.models import Model

DOWN_RULING = "A model that is Down does not regenerate."


def regenerated(state: State, model: Model, amount: int, on_scale: bool) -> State:
    """Getting up takes the whole activation of a model that is Down, so it regains nothing."""
    if is_down(state, model, on_scale):
        return state
    return healed(state, model, "body", amount, on_scale)
