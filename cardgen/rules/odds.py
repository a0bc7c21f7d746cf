"""Exact odds in closed form, counted in whole numbers of equally likely rolls."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from cardgen.rules.conditions import Hand
from cardgen.rules.rolls import fixed_wins, passes

RELIABLE = Fraction(3, 4)


class Distribution(NamedTuple):
    """How many of `total` rolls give each outcome. Impossible outcomes are left out."""

    ways: Mapping[int, int]
    total: int

    def chances(self) -> dict[int, Fraction]:
        return {outcome: Fraction(ways, self.total) for outcome, ways in self.ways.items()}

    def at_least(self, least: int) -> Fraction:
        ways = sum(ways for outcome, ways in self.ways.items() if outcome >= least)
        return Fraction(ways, self.total)

    def mean(self, value: Callable[[int], int]) -> Fraction:
        """The mean of some value, such as damage, that each outcome has."""
        total = sum(value(outcome) * ways for outcome, ways in self.ways.items())
        return Fraction(total, self.total)


def _distribution(ways: Mapping[int, int], total: int) -> Distribution:
    return Distribution(
        {outcome: ways[outcome] for outcome in sorted(ways) if ways[outcome]}, total
    )


def _binomial(dice: int, hits: int, misses: int) -> list[int]:
    """Ways for exactly 0, 1, 2... dice to show one of `hits` faces, and the rest of `misses`."""
    return [comb(dice, k) * hits**k * misses ** (dice - k) for k in range(dice + 1)]


class _Tally(NamedTuple):
    """One hand's rolls, counted for each face value. An ignored die shows 0."""

    highest: dict[int, int]  # rolls whose highest die is the value
    above: list[list[int]]  # [value][k]: rolls with k dice above the value
    on_top: dict[int, list[int]]  # [value][k]: rolls with k dice on the value, the rest below


@lru_cache(maxsize=1024)
def _tally(hand: Hand) -> _Tally:
    dice, sides = hand.strength, hand.skill
    at_most = sum(not hand.counts(face) for face in range(1, sides + 1))
    tally = _Tally({0: at_most**dice}, [_binomial(dice, sides - at_most, at_most)], {})
    for face in range(1, sides + 1):
        if hand.counts(face):
            tally.highest[face] = (at_most + 1) ** dice - at_most**dice
            tally.on_top[face] = _binomial(dice, 1, at_most)
            at_most += 1
        tally.above.append(_binomial(dice, sides - at_most, at_most))
    return tally


@lru_cache(maxsize=16384)
def winning_ways(winner: Hand, loser: Hand, tie: str) -> tuple[int, ...]:
    """Rolls in which `winner` scores 1, 2, 3... wins."""
    ours, theirs = _tally(winner), _tally(loser)
    ways = [0] * (winner.strength + 1)
    for top, rolls in theirs.highest.items():
        if top < winner.skill:
            ways = [old + rolls * new for old, new in zip(ways, ours.above[top], strict=True)]
    for top in ours.on_top.keys() & theirs.on_top.keys() if tie != "none" else ():
        our_rolls, their_rolls = ours.on_top[top], theirs.on_top[top]
        fewer = 0
        for count in range(2, winner.strength + 1):
            if tie == "surplus":
                for their_count in range(1, min(count, loser.strength + 1)):
                    ways[count - their_count] += our_rolls[count] * their_rolls[their_count]
            else:
                fewer += their_rolls[count - 1] if count - 1 <= loser.strength else 0
                ways[1] += our_rolls[count] * fewer
    return tuple(ways[1:])


def rolls_of(hand: Hand) -> int:
    return int(hand.skill**hand.strength)


def opposed_odds(attack: Hand, defence: Hand, tie: str) -> Distribution:
    """Wins before the multiplier. Negative wins are the defender's; 0 is a draw."""
    total = rolls_of(attack) * rolls_of(defence)
    ways = dict(enumerate(winning_ways(attack, defence, tie), 1))
    ways.update((-wins, n) for wins, n in enumerate(winning_ways(defence, attack, tie), 1))
    ways[0] = total - sum(ways.values())
    return _distribution(ways, total)


@lru_cache(maxsize=16384)
def hit_chances(attack: Hand, defence: Hand, tie: str) -> tuple[float, ...]:
    """The chances of 1, 2, 3... wins for the attacker, for work that needs no fractions."""
    total = rolls_of(attack) * rolls_of(defence)
    return tuple(ways / total for ways in winning_ways(attack, defence, tie))


def fixed_odds(hand: Hand, difficulty: int, test: str) -> Distribution:
    faces = [face for face in range(1, hand.skill + 1) if hand.counts(face)]
    good = fixed_wins(faces, difficulty, test)
    ways = _binomial(hand.strength, good, hand.skill - good)
    return _distribution(dict(enumerate(ways)), rolls_of(hand))


def chance_to_pass(hand: Hand, difficulty: int, successes: int, test: str) -> Fraction:
    rolled = fixed_odds(hand, difficulty, test)
    return rolled.mean(lambda wins: passes(wins, hand.multiplier, successes))


def movement_odds(hand: Hand, movement: str) -> Distribution:
    """Inches allowed, multiplier included."""
    ways = _sums(hand) if movement == "sum" else _tally(hand).highest
    inches = {value * hand.multiplier: count for value, count in ways.items()}
    return _distribution(inches, rolls_of(hand))


def _sums(hand: Hand) -> dict[int, int]:
    faces = Counter(face if hand.counts(face) else 0 for face in range(1, hand.skill + 1))
    sums = {0: 1}
    for _ in range(hand.strength):
        grown: Counter[int] = Counter()
        for value, sides in faces.items():
            for total, ways in sums.items():
                grown[total + value] += ways * sides
        sums = grown
    return sums


@lru_cache(maxsize=1024)
def reliable_move(hand: Hand, movement: str) -> int:
    """The longest move that is reached at least three times in four."""
    odds = movement_odds(hand, movement)
    longest_first = sorted(odds.ways, reverse=True)
    reached = accumulate(odds.ways[inches] for inches in longest_first)
    needed = RELIABLE * odds.total
    return next(inches for inches, n in zip(longest_first, reached, strict=True) if n >= needed)
