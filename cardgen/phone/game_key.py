"""The key under which a browser saves a game. A new key for the same game would lose its marks."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from cardgen.phone.lineup import Lineup
from cardgen.phone.model_data import Data
from cardgen.rules.winning import WHOLE_CREW, worths

# These change how a game looks or reads, or never change, and so say nothing of what marks mean.
_LEFT_OUT = frozenset({"colour", "label", "notes", "text", "words", "wholeCrew"})
# These are newer than some saved games, so they count only where they change the game.
_USUAL = {"actionsEachTurn": 1, "engagement": False, "engages": False, "isBarredWhenEngaged": False}


def game_key(data: Data, lineup: Lineup) -> str:
    """Saved games have keys that were made from shares as fractions, before any rounding."""
    lead = data["rules"]["leastLead"] / (WHOLE_CREW if lineup.rules.winning == "share" else 1)
    models = zip(data["models"], _unrounded_worths(lineup), strict=True)
    saved = data | {
        "rules": data["rules"] | {"leastLead": lead - 1e-9},
        "models": [model | {"worth": worth} for model, worth in models],
    }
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
        return {
            key: _meaning(each)
            for key, each in value.items()
            if key not in _LEFT_OUT and (key, each) not in _USUAL.items()
        }
    return list(map(_meaning, value)) if isinstance(value, list) else value
