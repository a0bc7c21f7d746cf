"""Where a crew names one of its own models: in a `summons` or a `requires`."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.diagnostics import folded
from cardgen.files.editing.positions import Step


class Mention(NamedTuple):
    place: int | None  # of the model that has it, or None in one of the crew's own abilities
    path: list[Step]  # from that model, or from the crew's abilities
    name: str  # folded


def _name(model: dict[str, Any]) -> str:
    return folded(str(model.get("name") or ""))


def all_mentions(models: Sequence[dict[str, Any]], abilities: Any) -> list[Mention]:
    owners: list[tuple[int | None, Any]] = [*enumerate(models), (None, abilities)]
    return [each for place, owner in owners for each in _within(owner, place, [])]


def mentions_of(
    place: int, models: Sequence[dict[str, Any]], mentions: list[Mention], shelved: Collection[str]
) -> list[Mention]:
    """Those that mean the model at `place`, and that no namesake would answer in its stead."""
    model, name = models[place], _name(models[place])
    if not (mentions := [each for each in mentions if each.name == name]):
        return []
    twins = [each for at, each in enumerate(models) if at != place and _name(each) == name]
    is_summoned = model.get("summoned") is True
    has_like_twin = any((each.get("summoned") is True) == is_summoned for each in twins)
    if not name or has_like_twin:
        return []
    keys = []
    if is_summoned or not (twins or name in shelved):
        keys.append("summons")
    if not (is_summoned and twins):
        keys.append("requires")
    return [each for each in mentions if each.path[-1] in keys]


def is_confused(
    before: Sequence[list[Mention]], after: Sequence[list[Mention]], impostor: int | None
) -> bool:
    """Whether a rename has changed whom any mention means. Each list has one model's mentions.

    An `impostor` has taken a name from the collection, and must not take its summons too.
    """
    for place, pair in enumerate(zip(before, after, strict=True)):
        old, new = ({(each.place, *each.path) for each in mentions} for mentions in pair)
        if old - new or (place == impostor and any(n[-1] == "summons" for n in new - old)):
            return True
    return False


def _within(value: Any, place: int | None, path: list[Step]) -> Iterator[Mention]:
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _within(item, place, [*path, step])
    elif isinstance(value, str) and path and path[-1] in ("summons", "requires"):
        yield Mention(place, path, folded(value))
