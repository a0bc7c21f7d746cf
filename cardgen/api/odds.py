"""Exact odds for one roll. A pool or condition that makes no sense raises `ValueError`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from cardgen.kit.loading import Location, load_rules
from cardgen.rules.combat import Blow
from cardgen.rules.conditions import Hand
from cardgen.rules.odds import (
    chance_to_pass,
    fixed_odds,
    movement_odds,
    opposed_odds,
    reliable_move,
)
from cardgen.rules.pools import parse_pool
from cardgen.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class OpposedOdds:
    """In `wins`, negative wins are the defender's and 0 is a draw."""

    win: Fraction
    draw: Fraction
    lose: Fraction
    expected_damage: Fraction
    wins: Mapping[int, Fraction]


@dataclass(frozen=True, slots=True)
class DifficultyOdds:
    success: Fraction
    wins: Mapping[int, Fraction]


@dataclass(frozen=True, slots=True)
class MoveOdds:
    """`reliable` is the distance reached at least three times in four."""

    reliable: int
    inches: Mapping[int, Fraction]


def _hand(pool: str, conditions: Iterable[str], rules: Ruleset, kind: str) -> Hand:
    names = [conditions] if isinstance(conditions, str) else conditions
    return rules.hand(parse_pool(pool), names, kind)


def odds(
    attacker: str,
    defender: str,
    *,
    attacker_is: Iterable[str] = (),
    defender_is: Iterable[str] = (),
    rules: Location | None = None,
    armour: int = 0,
) -> OpposedOdds:
    """An opposed roll. Naming a condition again adds a level. Damage is after `armour`."""
    if armour < 0:
        raise ValueError("armour cannot be negative")
    ruleset = load_rules(rules)
    attack = _hand(attacker, attacker_is, ruleset, "attack")
    rolled = opposed_odds(attack, _hand(defender, defender_is, ruleset, "defence"), ruleset.tie)
    win, not_lost = rolled.at_least(1), rolled.at_least(0)
    damage = rolled.mean(Blow(attack.multiplier, armour=armour).damage)
    return OpposedOdds(win, not_lost - win, 1 - not_lost, damage, rolled.chances())


def difficulty_odds(
    pool: str,
    difficulty: int,
    *,
    successes: int = 1,
    conditions: Iterable[str] = (),
    rules: Location | None = None,
) -> DifficultyOdds:
    """A roll against a fixed difficulty. `wins` are before any multiplier."""
    ruleset = load_rules(rules)
    hand = _hand(pool, conditions, ruleset, "special")
    success = chance_to_pass(hand, difficulty, successes, ruleset.test)
    return DifficultyOdds(success, fixed_odds(hand, difficulty, ruleset.test).chances())


def move_odds(
    pool: str, *, conditions: Iterable[str] = (), rules: Location | None = None
) -> MoveOdds:
    """A movement roll, in inches."""
    ruleset = load_rules(rules)
    hand = _hand(pool, conditions, ruleset, "move")
    inches = movement_odds(hand, ruleset.movement).chances()
    return MoveOdds(reliable_move(hand, ruleset.movement), inches)
