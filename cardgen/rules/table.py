"""Terrain, sight and cover. A position is a complex number of inches: across + up·j."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import acos, copysign, cos

from cardgen.rules.conditions import Condition
from cardgen.rules.models import Action, Model
from cardgen.rules.ruleset import Ruleset

JUST_BEHIND = 1.0  # inches between a low piece and a base that has cover from it
TEAM_SPACING = 2.0  # inches, at most, from each figure of a team to another
_SHARPEST_HALF_TURN = 1.1  # radians

Circle = tuple[complex, float]  # its centre and radius


def cover_of(rules: Ruleset) -> Condition:
    """What cover does to the dice that a target defends with."""
    return Condition("cover", strength=rules.cover)


def is_physical_shot(attack: Action) -> bool:
    return bool(attack.range) and attack.type == "physical"


def can_meet_cover(attack: Action, attacker: Model) -> bool:
    return is_physical_shot(attack) and not attacker.ignores("cover")


def cover_counts_against(attack: Action, attacker: Model, rules: Ruleset) -> bool:
    return bool(rules.cover) and can_meet_cover(attack, attacker)


def cover_matters(models: Iterable[Model], rules: Ruleset) -> bool:
    return any(cover_counts_against(each, by, rules) for by in models for each in by.attacks)


@dataclass(frozen=True, slots=True)
class Terrain:
    side: float
    tall: Sequence[Circle]
    low: Sequence[Circle]

    def has_room(self, spot: complex, radius: float) -> bool:
        """Whether a base there is on the table, and clear of tall pieces."""
        far = self.side - radius
        if not (radius <= spot.real <= far and radius <= spot.imag <= far):
            return False
        for centre, size in self.tall:  # noqa: SIM110 - a plain loop is three times as quick
            if abs(spot - centre) < size + radius:
                return False
        return True

    def blocker(self, start: complex, end: complex, radius: float = 0) -> Circle | None:
        """The first tall piece in the way of a base of this radius, or of sight."""
        first, length = None, abs(end - start)
        middle, near = (start + end) / 2, length / 2 + radius
        for piece in self.tall:
            centre, size = piece
            if abs(centre - middle) < near + size and start != end:
                seen, reach = (
                    (centre - start) * abs(end - start) / (end - start),
                    size + radius - 1e-6,
                )
                if -reach < seen.imag < reach and seen.real > 0:
                    entry = seen.real - (reach * reach - seen.imag * seen.imag) ** 0.5
                    if entry < length:
                        first, length = piece, entry
        return first

    def clear_share(
        self, start: complex, end: complex, radius: float, bases: Sequence[Circle]
    ) -> float:
        """How much of a straight line a base covers before it touches anything that stops it."""
        if not (length := abs(end - start)):
            return 0.0
        heading, most = (end - start) / length, length
        for centre, size in (*self.tall, *bases):
            seen, reach = (centre - start) / heading, size + radius
            if abs(seen.imag) < reach and seen.real > 0:
                most = min(most, seen.real - (reach * reach - seen.imag * seen.imag) ** 0.5)
        for at, speed in ((start.real, heading.real), (start.imag, heading.imag)):
            if abs(speed) > 1e-9:
                most = min(most, ((self.side - radius if speed > 0 else radius) - at) / speed)
        return max(most, 0) / length

    def bend(self, start: complex, end: complex, radius: float, piece: Circle) -> complex | None:
        """Where to turn, to get round the piece in two straight legs. `None` if they cannot."""
        centre, clear = piece[0], piece[1] + radius + 1e-3
        here, there = start - centre, end - centre
        if min(abs(here), abs(there)) <= clear:
            return None
        whole, first = phase(there / here), acos(clear / abs(here))
        half = (abs(whole) - first - acos(clear / abs(there))) / 2
        if half > _SHARPEST_HALF_TURN:
            return None
        corner = centre + here * rect(clear / cos(half) / abs(here), copysign(first + half, whole))
        is_clear = not (self.blocker(start, corner, radius) or self.blocker(corner, end, radius))
        return corner if is_clear and self.has_room(corner, radius) else None

    def gives_cover(self, shooter: complex, target: complex, radius: float) -> bool:
        for centre, size in self.low:
            apart = abs(target - centre)
            if apart < size:
                return True
            if apart < size + radius + JUST_BEHIND:
                seen = (centre - target) * abs(shooter - target) / (shooter - target)
                if abs(seen.imag) < size and 0 < seen.real < abs(shooter - target):
                    return True
        return False
