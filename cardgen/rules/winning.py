"""What each model is worth to the other side, and who has won a game."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.rules.costs import model_cost
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset

LEADER_WORTH = 2
LEAST_WINNING_LEAD = 5  # per cent
WHOLE_CREW = 100  # per cent

SHARE_OF_A_GOAL_POINT = 5  # per cent, in a game with no scenario


class Worth(NamedTuple):
    """`share` is a whole per cent of the crew, just as it is printed for players to add up."""

    share: int = 0
    points: int = 0

    def under(self, rules: Ruleset) -> int:
        """The figure that decides a plain game."""
        return self.share if rules.winning == "share" else self.points


def worths(models: Sequence[Model], rules: Ruleset) -> list[Worth]:
    """What the other side scores for putting Out one of each model, at these rules' prices."""
    points = [
        0 if model.summoned else model_cost(model, rules) * (LEADER_WORTH if model.leader else 1)
        for model in models
    ]
    whole = sum(each * model.count for each, model in zip(points, models, strict=True)) or 1
    return [
        Worth(0 if model.summoned else max(int(WHOLE_CREW * each / whole + 0.5), 1), each)
        for each, model in zip(points, models, strict=True)
    ]


def worth_out(out: Sequence[Worth], hired: int) -> Worth:
    """What these models come to, when they are Out of a crew that hired so many."""
    share = WHOLE_CREW if len(out) == hired > 0 else sum([each.share for each in out])
    return Worth(min(share, WHOLE_CREW), sum([each.points for each in out]))


def shares_add_up(models: Sequence[Model], rules: Ruleset) -> bool:
    """If they do not, players must be told what a whole crew counts."""
    each_with_count = zip(worths(models, rules), models, strict=True)
    return sum(each.share * model.count for each, model in each_with_count) == WHOLE_CREW


def least_lead(rules: Ruleset) -> int:
    """Any smaller lead is a draw."""
    return Worth(LEAST_WINNING_LEAD, 1).under(rules)


def verdict(lead: float, rules: Ruleset) -> int:
    """1, 0 or -1, for a side whose score is `lead` more than the other's."""
    return 0 if abs(lead) < least_lead(rules) else 1 if lead > 0 else -1
