"""The roles in `templates/roles.yaml`, as models at a station and at a ruleset's scale."""

from dataclasses import replace
from functools import cache
from typing import Any

import yaml

from cardgen.diagnostics import choose
from cardgen.files.disk import bundled
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.files.syntax.parsing import Loader
from cardgen.rules.pools import DICE, parse_pool
from cardgen.rules.ruleset import Limits, Ruleset

STATIONS = ("Peon", "Minion", "Enforcer", "Henchman", "Master")

_WRITTEN_FOR = "faux-malifaux"
_CONDITION_KEYS = ("inflicts", "cures", "grants")


def role_names() -> tuple[str, ...]:
    return tuple(_roles())


def role_description(role: str) -> str:
    """One line on how the role plays."""
    return str(_role(role)["about"])


def role_model(role: str, station: str, rules: Ruleset) -> dict[str, Any]:
    """A new model with no name, as a crew file writes it. An unknown word raises `BadValue`."""
    station = choose(station, STATIONS, "station")
    model: dict[str, Any] = _at_station(_role(role), STATIONS.index(station))
    del model["about"]
    if station == STATIONS[-1] and rules.limits.leaders:
        model["leader"] = True
    _drop_unknown_conditions(model, {each.name for each in rules.known_conditions})
    _scale(model, rules.limits)
    _keep_triggers_possible(model)
    return model


@cache
def _roles() -> dict[str, dict[str, Any]]:
    return dict(yaml.load((bundled("templates") / "roles.yaml").read_bytes(), Loader))


def _role(name: str) -> dict[str, Any]:
    return _roles()[choose(name, _roles(), "role")]


def _at_station(data: Any, rank: int) -> Any:
    """A copy with the file's short cuts worked out. What the station lacks is `None`."""
    if isinstance(data, str) and " / " in data:
        value = data.split(" / ")[rank]
        return int(value) if value.isdigit() else value
    if isinstance(data, list):
        return [item for each in data if (item := _at_station(each, rank))] or None
    if not isinstance(data, dict):
        return data
    if data.keys() <= set(STATIONS):
        reached = [data[station] for station in STATIONS[: rank + 1] if station in data]
        return _at_station(reached[-1], rank) if reached else None
    return {key: value for key in data if (value := _at_station(data[key], rank))}


def _drop_unknown_conditions(model: dict[str, Any], known: set[str]) -> None:
    """House rules may have removed a condition. A trigger that did nothing else goes with it."""
    for action in _actions(model):
        for part in (action, *action.get("triggers", ())):
            for key in part.keys() & _CONDITION_KEYS:
                named = part[key] if isinstance(part[key], list) else [part[key]]
                if not known.issuperset(named):
                    part[key] = [name for name in named if name in known]
                if not part[key]:
                    del part[key]
        triggers = action.pop("triggers", ())
        if useful := [each for each in triggers if each.keys() - {"name", "wins"}]:
            action["triggers"] = useful


def _actions(model: dict[str, Any]) -> list[dict[str, Any]]:
    return [*model.get("attacks", ()), *model.get("specials", ())]


def _scale(model: dict[str, Any], limits: Limits) -> None:
    """Dice and hit points grow and shrink with the limits. Moves do not, as the table does not."""
    usual = built_in_ruleset(_WRITTEN_FOR).limits
    # A team or swarm cannot grow as a character's pools do, so its dice are larger, and hit harder.
    is_team = "body" not in model
    sizes_up = max(limits.strength // usual.strength - 1, 0) if is_team else 0

    def scaled(number: int, limit: str) -> int:
        most: int = getattr(limits, limit)
        return max(1, min(int(number * most / getattr(usual, limit) + 0.5), most))

    def pool(written: Any, times: int = 1) -> Any:
        if isinstance(written, dict):
            return {key: pool(each) for key, each in written.items()}
        dice = parse_pool(written)
        skill = DICE[min(DICE.index(dice.skill) + sizes_up, len(DICE) - 1)]
        dice = replace(
            dice,
            strength=scaled(dice.strength, "strength"),
            skill=max(die for die in DICE if die <= min(skill, limits.skill)),
            multiplier=min(dice.multiplier * times, limits.multiplier),
        )
        text = str(dice)
        return text[text.index("d") :] if is_team else text

    model["defence"] = pool(model["defence"])
    for action in _actions(model):
        if "pool" in action:
            action["pool"] = pool(action["pool"], 1 + 2 * sizes_up)
    tracks = [key for key in ("body", "mind") if isinstance(model.get(key), int)]
    for key in tracks:
        model[key] = scaled(model[key], "hits")
    if (total := sum(model[key] for key in tracks)) > limits.usual_hits:
        for key in tracks:
            model[key] = max(1, model[key] * limits.usual_hits // total)
    if "swarm" in model:
        model["swarm"] = min(model["swarm"], limits.swarm)
    if "minions" in model:
        fewest, most = limits.minions
        model["minions"] = min(max(model["minions"], fewest), most)


def _keep_triggers_possible(model: dict[str, Any]) -> None:
    """A small game may leave a pool with fewer dice than its trigger needs wins."""
    for action in _actions(model):
        for trigger in action.get("triggers", ()):
            dice = model.get("minions") or model.get("swarm") or parse_pool(action["pool"]).strength
            trigger["wins"] = min(trigger["wins"], dice)
