"""Dice pools, and the ways that players write them."""

import re
from dataclasses import dataclass, field

from cardgen.diagnostics import NOWHERE, BadValue, Place, listed, quoted
from cardgen.lengths import INCH_MARK

DICE = (4, 6, 8, 10, 12, 16, 20)
MOST_DICE = 100
LARGEST_MULTIPLIER = 100


@dataclass(frozen=True, slots=True)
class Pool:
    """`strength` dice of size `skill`. A `fixed` pool does not shrink with its team."""

    strength: int
    skill: int
    multiplier: int = 1
    fixed: bool = False
    place: Place = field(default=NOWHERE, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.skill not in DICE:
            hint = f"The dice are {listed((f'd{die}' for die in DICE), 'and')}."
            raise BadValue("no-such-die", f"there is no d{self.skill}", hint)
        if self.strength < 1:
            raise BadValue("bad-pool", "a pool needs at least one die", f"Try 1d{self.skill}.")
        if self.strength > MOST_DICE:
            message = f"Strength {self.strength} is over the {MOST_DICE} that cardgen can handle"
            raise BadValue("too-large", message, "Stand a multiplier in for dice: 50d8x4.")
        if not 1 <= self.multiplier <= LARGEST_MULTIPLIER:
            message = f"a multiplier runs from 1 to {LARGEST_MULTIPLIER}, not {self.multiplier}"
            raise BadValue("bad-pool", message, "Leave it out for a plain pool.")

    def __str__(self) -> str:
        times = f"x{self.multiplier}" if self.multiplier > 1 else ""
        return f"{self.strength}d{self.skill}{times}"


_POOL = re.compile(
    rf"(?:(?P<strength>[0-9]{{1,9}}) ?[x×*]? ?)?d ?(?P<skill>[0-9]{{1,9}}) ?{INCH_MARK}?"
    rf"(?: ?[x×*] ?(?P<multiplier>[0-9]{{1,9}}) ?{INCH_MARK}?)?(?P<fixed> ?\(?fixed\)?)?"
)


def is_bare_die(text: str) -> bool:
    """Whether a pool is written with no Strength, as a team's is."""
    return text.lstrip().lower().startswith("d")


def parse_pool(text: str, place: Place = NOWHERE) -> Pool:
    """Read `3d10x2` and its everyday spellings. A bare die is one die."""
    tidy = " ".join((text := str(text)).lower().split())
    if match := _POOL.fullmatch(tidy):
        strength, multiplier = int(match["strength"] or 1), int(match["multiplier"] or 1)
        return Pool(strength, int(match["skill"]), multiplier, bool(match["fixed"]), place)
    if re.search(r"d ?[0-9]{1,9} ?[+−-] ?[0-9]", tidy):
        message = f"{quoted(text)} has a bonus, and pools take none"
        hint = "Add a die, use a larger one, or use a multiplier, as in 3d8x2."
        raise BadValue("pool-bonus", message, hint)
    hint = "Write the number of dice and the die, like 3d10, or 3d10x2 with a multiplier."
    raise BadValue("bad-pool", f"{quoted(text)} is not a pool", hint)
