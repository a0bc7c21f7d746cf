"""The damage scale: the paperless alternative to hit points."""

from cardgen.rules.models import Track

STEPS = ("Stunned", "Staggered", "Down", "Out")


def step_thresholds(track: Track) -> tuple[int, int, int, int]:
    """The least damage that moves the marker one, two, three and four steps."""
    return 1, track.staggered_at, (track.staggered_at + track.hits + 1) // 2, track.hits


def steps_moved(damage: int, track: Track) -> int:
    return sum(damage >= threshold for threshold in step_thresholds(track))


def step_ranges(track: Track) -> list[range]:
    """The damage for one, two and three steps. On a short track some ranges are empty."""
    one, two, three, four = step_thresholds(track)
    return [range(one, two), range(two, three), range(three, four)]
