"""Changing a campaign's file in place: whole or not at all, and by one program at a time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardgen.diagnostics import CardgenError, Place, Report, Source, refusal, whole_file
from cardgen.files.disk import LARGEST_TEXT_FILE, Disk, beside, path_from
from cardgen.files.editing.edits import editable, reworded, set_in_yaml_or_json
from cardgen.files.editing.line_endings import encoded_like
from cardgen.files.editing.plain_data import OneLine, as_list, as_words, inline, value_at
from cardgen.files.editing.positions import Step
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.campaign_keys import CAMPAIGN, GAME, SIDE
from cardgen.files.formats.campaigns import read_campaign
from cardgen.files.plain_text import decoded, with_newlines
from cardgen.files.schema.records import Record
from cardgen.files.writing import cannot_write, replace_files
from cardgen.rules.campaigns import Campaign, MarkChange, PlayedGame, Side, marks_by_model

_PATIENCE = 30  # seconds
_LONGEST_LINE = 92

Renaming = Callable[[str], str]


class CampaignText:
    """A campaign's text, with the changes made so far. It writes nothing."""

    def __init__(self, path: Path, root: Path | None = None) -> None:
        self._path, self._old = path, Disk(root).read(path, limit=LARGEST_TEXT_FILE)
        self._text = self._old_text = with_newlines(decoded(self._old, str(path)).text)
        self._real_paths: dict[str, str] = {}

    @property
    def is_changed(self) -> bool:
        return self._text != self._old_text

    @property
    def text(self) -> str:
        return self._text

    @property
    def data(self) -> bytes:
        return encoded_like(self._old, self._text) if self.is_changed else self._old

    def read(self) -> Campaign:
        return read_campaign(self._path, None, Disk(unsaved={self._path: self.data}), Report())

    def set_game(self, place: int, game: PlayedGame | None) -> None:
        """A place past the last adds the game, and `None` removes the one that is there."""
        games = list(self.read().games)
        wanted = [*games[:place], *filter(None, [game]), *games[place + 1 :]]
        with self._refusing():
            items = as_list(value_at(editable(self._text).value, ["games"]))
            # A stray dash is no game, but it has a place in the file's list.
            index = [*(n for n, each in enumerate(items) if isinstance(each, dict)), len(items)]
            path: list[Step] = ["games", index[place]]
            if game and place < len(games):
                self._correct(path, self._as_data(games[place]), self._as_data(game))
            else:
                self._set(path, game and self._as_data(game))
            now = self.read().games
            if len(now) != len(wanted) or any(
                a != b and self._as_data(a) != self._as_data(b)
                for a, b in zip(now, wanted, strict=True)
            ):
                raise UnsafeEdit

    def _correct(self, path: list[Step], old: dict[str, Any], new: dict[str, Any]) -> None:
        """Key by key, so that the rest keep their spelling, and the user's own keys stay."""
        for key in (each for each in old | new if old.get(each) != new.get(each)):
            if key != "sides":
                self._set([*path, key], new.get(key))
                continue
            for side, pair in enumerate(zip(old[key], new[key], strict=True)):
                self._correct([*path, key, side], *pair)

    def _set(self, path: Sequence[Step], value: Any) -> None:
        self._text = set_in_yaml_or_json(self._text, path, value, self._path.suffix)

    def _as_data(self, game: PlayedGame) -> dict[str, Any]:
        keys = {
            "date": game.date and game.date.isoformat(),
            "scenario": game.scenario,
            "forecast": game.forecast is not None and f"{round(100 * game.forecast, 4):g}%",
            "sides": list(map(self._side_as_data, game.sides)),
        }
        return {key: value for key, value in keys.items() if value}

    def _side_as_data(self, side: Side) -> dict[str, Any]:
        keys: dict[str, Any] = {
            "won": side.won,
            "out": [each.text for each in side.out],
            "gains": _by_model(side.gains),
            "loses": _by_model(side.loses),
        }
        always: dict[str, Any] = {
            "crew": path_from(self._path.parent, Path(side.crew)),
            "score": side.score,
        }
        data = always | {key: value for key, value in keys.items() if value}
        return OneLine(data) if len(inline(as_words(data), False)) <= _LONGEST_LINE else data

    def _real_path(self, written: str) -> str:
        if written not in self._real_paths:
            here = Place(Source(str(self._path), as_typed=self._text))
            self._real_paths[written] = os.path.realpath(beside(here, written))
        return self._real_paths[written]

    def crews(self) -> set[str]:
        """The real paths of all that it names, even if it has other mistakes."""
        with self._refusing():
            games = as_list(value_at(editable(self._text).value, ["games"]))
        sides = (side for game in games for side in as_list(value_at(game, ["sides"])))
        named = (value_at(each, ["crew"]) for each in sides)
        return {self._real_path(each) for each in named if isinstance(each, str)}

    def rename(self, crew: str, new_file: Path | None = None, model: Renaming = str) -> None:
        """Follows a crew's file, by its old real path, or its models. Other mistakes may stay."""

        def side(keys: Any) -> Any:
            written = value_at(keys, ["crew"])
            if not isinstance(written, str) or self._real_path(written) != crew:
                return keys
            new = path_from(self._path.parent, new_file) if new_file else written
            marks = _renaming_keys(model)
            changes = {"crew": lambda _: new, "out": _renaming_words(model)}
            return _within(SIDE, **changes, gains=marks, loses=marks)(keys)

        whole = _within(CAMPAIGN, games=_each(_within(GAME, sides=_each(side))))
        with self._refusing():
            self._text = reworded(self._text, whole)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (UnsafeEdit, CardgenError):
            message = "cardgen cannot change this campaign safely, so it is left as it was"
            hint = "Make the change by hand. Or mend any YAML mistake, and write out its anchors."
            raise refusal(whole_file(self._path), "cannot-write", message, hint) from None


def _by_model(changes: Sequence[MarkChange]) -> dict[str, Any]:
    """One mark needs no list, unless a comma in its name would make two of it."""
    found = marks_by_model(changes)
    return {name: n if len(n) > 1 or "," in n[0] else n[0] for name, n in found.items()}


def _each(change: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: list(map(change, value)) if isinstance(value, list) else change(value)


def _within(record: Record, **changes: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def changed(keys: Any) -> Any:
        if not isinstance(keys, dict):
            return keys
        meant = ((key, changes.get(record.name_of(key) or "")) for key in keys)
        return {key: change(keys[key]) if change else keys[key] for key, change in meant}

    return changed


def _renaming_keys(model: Renaming) -> Callable[[Any], Any]:
    return lambda keys: {model(n): keys[n] for n in keys} if isinstance(keys, dict) else keys


def _renaming_words(model: Renaming) -> Callable[[Any], Any]:
    def renamed(words: Any) -> Any:
        if not isinstance(words, str):
            return _each(lambda word: model(word) if isinstance(word, str) else word)(words)
        old = [each.strip() for each in words.split(",")]
        if (new := list(map(model, old))) == old:
            return words
        return new if any("," in each for each in new) else ", ".join(new)

    return renamed


@contextmanager
def changing_campaign(path: Path, root: Path | None = None) -> Iterator[CampaignText]:
    """The file is read and written while others wait, so that no game can be written over."""
    from filelock import FileLock, Timeout

    Disk(root).read(path, limit=LARGEST_TEXT_FILE)  # No lock is made beside a file out of bounds.
    real = Path(os.path.realpath(path))
    try:
        with FileLock(real.with_name(f".{real.name}.lock"), _PATIENCE):
            yield (text := CampaignText(path, root))
            if text.is_changed:
                replace_files([(real, text.data)])
    except Timeout:
        message, hint = "another program is changing this campaign", "Try again when it is done."
        raise refusal(whole_file(path), "cannot-write", message, hint) from None
    except OSError as error:
        raise cannot_write(path, error) from None
