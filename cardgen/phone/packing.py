"""The page's data, with nothing said twice. `static/game-unpacking.js` reads it back."""

from typing import Any


def packed(whole: Any) -> list[Any]:
    """Each different value once, and the whole last.

    A list holds the places of its items. So does a mapping, after the place of its list of keys,
    which is complemented to tell the two apart.
    """
    places: dict[tuple[type, Any], int] = {}

    def place_of(value: Any) -> int:
        if isinstance(value, dict):
            value = (~place_of([*value]), *map(place_of, value.values()))
        elif isinstance(value, list | tuple):
            value = tuple(map(place_of, value))
        # The type keeps `True` and 1 apart.
        return places.setdefault((type(value), value), len(places))

    place_of(whole)
    return [value for _, value in places]
