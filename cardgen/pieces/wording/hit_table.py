"""Tables of exact chances to hit, and chances to pass a test."""

from functools import lru_cache

from cardgen.percentages import percent
from cardgen.rules.conditions import hand_of
from cardgen.rules.odds import chance_to_pass, opposed_odds
from cardgen.rules.pools import Pool, parse_pool
from cardgen.rules.ruleset import Ruleset

_GOTHIC_SCALE = tuple(map(parse_pool, ("2d6", "2d8", "3d8", "3d10", "4d10", "4d12", "6d12")))
_SUPERS_SCALE = tuple(map(parse_pool, ("2d6", "6d6", "4d8", "10d8", "8d10", "6d12", "4d20")))


def typical_pools(rules: Ruleset) -> tuple[Pool, ...]:
    return _SUPERS_SCALE if rules.limits.strength >= 10 else _GOTHIC_SCALE


@lru_cache(maxsize=4096)
def chance_to_hit(attack: Pool, defence: Pool, tie: str) -> str:
    return percent(opposed_odds(hand_of(attack), hand_of(defence), tie).at_least(1))


@lru_cache(maxsize=4096)
def chance_to_succeed(pool: Pool, difficulty: int, successes: int, test: str) -> str:
    return percent(chance_to_pass(hand_of(pool), difficulty, successes, test))
