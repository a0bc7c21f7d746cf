"""Finding a game that was saved in format 1. `static/log/migrations.js` opens it."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from cardgen.phone.lineup import Lineup
from cardgen.phone.model_data import Data
from cardgen.rules.scenarios import AT_OBJECTIVES
from cardgen.rules.winning import WHOLE_CREW, worths

# A field that has been added since is no part of that key.
_FIELDS = """
actions affects again against aim armour auras auto awards blast blowOn blows body bonuses
condition conditions cover cures damage deck defence defends dice dieHard difficulty down drains
each ends extras free fromRound full grants heals hits id ignore ignored ignoresEven ignoresOdd
immune inflicts key kind lastActs leader leads leastLead levels luck luckCards meetsCover
meetsDifficulty mind models most mostDice multiplier name objectives onScale order out plain
points pool pools pull push range rank regenerates retaliation role rounds rules run scenario
setup shrinks sides skill staggered staggeredAt staggers steps strength stunned stuns successes
suit summoned summons sumsMoves thresholds tieWins track triggers type uses winning wins works
worth
"""
_KEPT = frozenset(_FIELDS.split())


def first_format_key(data: Data, lineup: Lineup) -> str:
    """It was a digest of the page's data, with shares as fractions, before any rounding."""
    lead = data["rules"]["leastLead"] / (WHOLE_CREW if lineup.rules.winning == "share" else 1)
    models = zip(data["models"], _unrounded_worths(lineup), strict=True)
    saved = data | {
        "rules": data["rules"] | {"leastLead": lead - 1e-9},
        "models": [model | {"worth": worth} for model, worth in models],
    }
    if scenario := lineup.scenario:
        most = dict.fromkeys(AT_OBJECTIVES, len(scenario.objectives))
        awards = [each | {"most": most.get(each["aim"])} for each in data["scenario"]["awards"]]
        saved["scenario"] = data["scenario"] | {"setup": scenario.setup, "awards": awards}
    # A fighter's printed name is in the theme's words, but its card's id is not.
    who = [(each.side, each.card.id) for each in lineup.fighters]
    return sha256(json.dumps([_meaning(saved), who], sort_keys=True).encode()).hexdigest()[:32]


def _unrounded_worths(lineup: Lineup) -> Iterator[float]:
    for _, crew, _ in lineup.sides:
        points = [each.points for each in worths(crew.models, crew.rules)]
        whole = sum(each * model.count for each, model in zip(points, crew.models, strict=True))
        is_shared = whole and lineup.rules.winning == "share"
        yield from (each / whole if is_shared else each for each in points)


def _meaning(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _meaning(each) for key, each in value.items() if key in _KEPT}
    return list(map(_meaning, value)) if isinstance(value, list) else value
