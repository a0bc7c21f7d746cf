"""Reading what the page has sent."""

from typing import Any, TypeVar

from flask import abort, request

from cardgen.api.fights import TERRAINS, USUAL_TERRAIN, Scenario, scenario_for
from cardgen.api.starters import scenario_names
from cardgen.diagnostics import choose
from cardgen.files.crews import Reading
from cardgen.files.disk import Disk
from cardgen.files.editing.edits import editable
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.formats.rulesets import RULESETS
from cardgen.loaded import LoadedCrew
from cardgen.options import PARSERS, PrintOptions
from cardgen.web.document import Ids, entries_of, matched_ids
from cardgen.web.workspace import Workspace

Value = TypeVar("Value")


def given(key: str, kind: type[Value], default: Value | None = None, within: Any = None) -> Value:
    body = request.get_json() if within is None else within
    value = body.get(key, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"'{key}' must be a {kind.__name__}")
    return value


def given_words(key: str) -> list[str]:
    return list(map(str, given(key, list, [])))


def given_bytes() -> bytes:
    """A form on another site cannot send this type without the browser asking first."""
    if request.mimetype != "application/octet-stream":
        abort(415)
    return request.get_data()


def given_ids() -> Ids:
    pairs = given("ids", list, [])
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        abort(400, "'ids' must be pairs")
    return [(str(key), str(name)) for key, name in pairs]


def given_terrain() -> str:
    return choose(given("terrain", str, USUAL_TERRAIN), TERRAINS, "terrain")


def _chosen(key: str) -> str | None:
    return given(key, str, "", given("print", dict, {})) or None


def chosen_theme() -> str | None:
    return _chosen("theme")


def chosen_rules(workspace: Workspace) -> str | None:
    """The ruleset that the page has chosen for a fight: a built-in's name, or a whole path."""
    name = given("fightRules", str, "")
    return (name if name in RULESETS else str(workspace.path_of(name))) if name else None


def print_options(defaults: PrintOptions) -> PrintOptions:
    low_ink = {"yes": True, "no": False}.get(_chosen("low_ink") or "")
    typed: dict[str, Any] = {name: _chosen(name) for name in PARSERS}
    return PrintOptions(low_ink=low_ink, **typed).over(defaults)


def saved_places(text: str, ids: Ids | None = None) -> list[int | None]:
    """Where each model of the text stands in the saved file, as far as the page knows."""
    if not (places := given("savedPlaces", dict, {})):
        return []
    try:
        ids = matched_ids(given_ids() if ids is None else ids, entries_of(editable(text).value))
    except UnsafeEdit:
        return []
    return [place if isinstance(place := places.get(key), int) else None for key, _ in ids]


def posted_crew(workspace: Workspace, text: str | None = None, ids: Ids | None = None) -> Reading:
    """The crew as the page holds it, which may not have been saved yet."""
    text = given("text", str) if text is None else text
    kind = choose(given("kind", str, "crew"), ("crew", "collection"), "kind")
    theme, rules, places = chosen_theme(), chosen_rules(workspace), saved_places(text, ids)
    return workspace.read(given("file", str), text, theme, kind, rules, places)


def chosen_scenario(workspace: Workspace, first: LoadedCrew) -> Scenario | None:
    if not (name := given("scenario", str, "")):
        return None
    located = name if name in scenario_names() else workspace.path_of(name)
    return scenario_for(first, located, Disk(workspace.root))[0]
