"""Hebrew and Arabic. A PDF draws letters from left to right, each just as it is given."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any
from unicodedata import bidirectional

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_PAUSE = re.compile(r"[,;:.·]\s")
# A pool, a card's code or a chance is kept whole, and apart from a name beside it.
_FIGURE = re.compile(r"[<>]?[0-9]+(?:%|[A-Za-z][0-9A-Za-z]*)")
_ARABIC = re.compile("[\u0600-\u06ff]")
# The library's algorithm is older than isolates, and refuses them and unassigned characters.
_UNKNOWN_TYPES = ("", "LRI", "RLI", "FSI", "PDI")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def runs_right_to_left(line: str) -> bool:
    """A line runs the way that most of its letters do, since it may well start with a name."""
    types = [*map(bidirectional, line)] if has_right_to_left(line) else []
    return types.count("R") + types.count("AL") > types.count("L")


def joined(text: str) -> str:
    """With each Arabic letter in the form that joins it to its neighbours."""
    return str(_reshaper().reshape(text)) if _ARABIC.search(text) else text


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper

    # Few fonts have the ligature for this whole word.
    return ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})


def in_drawing_order(texts: Sequence[str]) -> list[tuple[int, str]]:
    """One line's texts as pieces from left to right, each with the place of its own text."""
    from bidi import algorithm

    texts = [joined(each) for each in texts]
    line = "".join(texts)
    level = int(runs_right_to_left(line))
    storage = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(line, storage)
    places = (place for place, text in enumerate(texts) for _ in text)
    for character, place in zip(storage["chars"], places, strict=True):
        character["place"] = place
        if character["type"] in _UNKNOWN_TYPES:
            character["type"] = character["orig"] = "ON"
    # In an English sentence, a figure after a name and a comma is no part of the name.
    for pause in () if level else _PAUSE.finditer(line):
        storage["chars"][pause.start()]["type"] = "L"
    for figure in _FIGURE.finditer(line):
        for character in storage["chars"][figure.start() : figure.end()]:
            character["type"] = "L"
    # These are the steps of its `get_display`, which would not say where each letter came from.
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(storage, False)
    drawn: list[dict[str, Any]] = []
    for character in storage["chars"]:
        # A vowel sign has no width and lies to the right of its start, so it precedes its letter.
        is_sign = character["orig"] == "NSM" and has_right_to_left(character["ch"])
        drawn.insert(len(drawn) - is_sign, character)
    pieces = groupby(drawn, lambda each: each["place"])
    return [(place, "".join(each["ch"] for each in piece)) for place, piece in pieces]
