"""Each model's pools and actions for the page's script, and what its blows do to each target."""

from collections.abc import Container, Iterator, Sequence
from itertools import count
from typing import Any

from cardgen.loaded import LoadedCrew
from cardgen.phone.lineup import Lineup
from cardgen.pieces.content import unstyled
from cardgen.pieces.wording.phrases import pool_label
from cardgen.pieces.wording.rules_text import rules_text, trigger_text
from cardgen.rules.combat import (
    OUT,
    Blow,
    armour_of,
    blow_of,
    on_defence_of,
    plain_blow,
    retaliation,
    scale_thresholds,
)
from cardgen.rules.conditions import Condition
from cardgen.rules.effects import ONLY_A_NAME
from cardgen.rules.live import is_friendly, is_hostile
from cardgen.rules.models import Action, Model, Track, Trigger
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.table import cover_counts_against
from cardgen.rules.turns import actions_of, engages, is_barred_when_engaged
from cardgen.rules.winning import worths

Data = dict[str, Any]

_ANYBODY = Model("", body=Track(1, 1), mind=Track(1, 1))  # It has no armour and no immunity.
_ADDED_UP = ("push", "pull", "steps", "drains", "again")  # over an action and its triggers


class Changes:
    """Conditions, bonuses and cover change dice. Equal ones share an id, and stack as levels."""

    def __init__(self) -> None:
        self._ids: dict[Condition, int] = {}

    def data(self, change: Condition) -> Data:
        fields = ("ignore", "strength", "skill", "levels", "pools")
        number = self._ids.setdefault(change, len(self._ids))
        return {"id": number, **{field: getattr(change, field) for field in fields}}


def models_data(lineup: Lineup, changes: Changes) -> list[Data]:
    """A page of one crew has nobody to attack."""
    crews, rules = [side.crew for side in lineup.sides], lineup.rules
    targets = [model for crew in crews for model in crew.models] if len(crews) > 1 else []
    bonuses = (each.bonus for crew in crews for each in crew.abilities)
    wanted = {each.needs for each in bonuses if each}
    return [
        {
            **_model(model, rules, changes),
            **_exceptions(model, wanted),
            "worth": worth._asdict(),
            "pools": list(_pools(model, crew)),
            "actions": list(_actions(model, crew, targets, rules)),
        }
        for crew in crews
        for model, worth in zip(crew.models, worths(crew.models, crew.rules), strict=True)
    ]


def _model(model: Model, rules: Ruleset, changes: Changes) -> Data:
    on_scale = rules.damage == "scale" and model.kind == "character"
    tracks = {name: OUT if on_scale else track.hits for name, track in model.tracks.items()}
    abilities = model.abilities
    return {
        "name": model.name,
        "kind": model.kind,
        "leader": model.leader,
        "summoned": model.summoned,
        "immune": model.immune,
        "onScale": on_scale,
        "full": {"body": model.size, "mind": 0, **tracks},
        "plain": {
            "body": _plain(plain_blow(model, False, on_scale)),
            "mind": _plain(plain_blow(model, True, on_scale)),
        },
        "armour": {"body": armour_of(model, False), "mind": armour_of(model, True)},
        "regenerates": sum(each.regenerates for each in abilities),
        "actionsEachTurn": actions_of(model, rules),
        "works": _defence_place(model, "mental", "close"),
        "bonuses": [
            {**changes.data(each.bonus.change), "against": each.bonus.needs}
            for each in abilities
            if each.bonus
        ],
        "auras": [each.aura._asdict() for each in abilities if each.aura],
        "lastActs": [
            {"name": each.title, **each.on_out._asdict()} for each in abilities if each.on_out
        ],
    }


def _exceptions(model: Model, wanted: Container[str | None]) -> Data:
    """Most models have none of these, so the page leaves them out."""
    answer = on_defence_of(model)
    found = {
        "cannotScore": not (model.scores or model.summoned),
        "ignoresBlasts": model.ignores("blasts"),
        "ignoresPushes": model.ignores("pushes"),
        "onDefence": answer and answer._asdict(),
        "keywords": [each for each in model.keyword_tags if each in wanted],
    }
    return {key: value for key, value in found.items() if value}


def _plain(blow: Blow | None) -> Data | None:
    """The part of a blow that depends only on its target."""
    return blow and {
        "track": "mind" if blow.hits_mind else "body",
        "hits": blow.track.hits,
        "staggeredAt": blow.track.staggered_at,
        "thresholds": scale_thresholds(blow.track) if blow.on_scale else None,
        "staggers": blow.staggers,
        "stuns": blow.stuns,
        "dieHard": blow.die_hard,
    }


def _pools(model: Model, crew: LoadedCrew) -> Iterator[Data]:
    """A pool's `key` is the one that the page's markup gives it."""
    keys = [f"move-{place}" for place in range(len(model.moves))]
    defences = (use for use in model.base_pools() if use.kind == "defence")
    keys += (f"{use.role}-{use.name}" if use.name else use.role for use in defences)
    keys += (key for key, action in _keyed_actions(model) if action.pool)
    for key, (use, kind) in zip(keys, model.rolls(), strict=True):
        yield {
            "key": key,
            "role": use.role,
            "name": use.name,
            "label": pool_label(use.role, use.name, crew.theme),
            "kind": kind,
            "strength": use.pool.strength,
            "skill": use.pool.skill,
            "multiplier": use.pool.multiplier,
            "shrinks": model.shrinks(use.pool),
        }


def _defence_place(model: Model, role: str, distance: str) -> int | None:
    uses = enumerate(model.base_pools())
    return next((n for n, use in uses if use.role == role and use.name in ("", distance)), None)


def _keyed_actions(model: Model) -> Iterator[tuple[str, Action]]:
    for word, actions in (("attack", model.attacks), ("special", model.specials)):
        yield from ((f"{word}-{place}", action) for place, action in enumerate(actions))


def _role(action: Action, is_attack: bool) -> str:
    if is_attack:
        return "attack"
    if is_friendly(action):
        return "friendly"
    return "hostile" if is_hostile(action) else "guard" if action.defends else "other"


def _actions(
    model: Model, crew: LoadedCrew, targets: Sequence[Model], rules: Ruleset
) -> Iterator[Data]:
    places = count(len([*model.base_pools()]))
    for place, (key, action) in enumerate(_keyed_actions(model)):
        is_attack = place < len(model.attacks)
        role = _role(action, is_attack)
        harms = role in ("attack", "hostile")
        yield {
            "key": key,
            "name": action.name,
            "text": unstyled(rules_text(action.text, crew)),
            "role": role,
            "kind": "attack" if is_attack else "defence" if role == "guard" else "special",
            "type": action.type,
            "pool": next(places) if action.pool else None,
            "uses": action.uses or 0,
            "free": action.free,
            "difficulty": (action.difficulty or 0) if role == "friendly" else action.difficulty,
            "successes": action.successes,
            "range": action.farthest,
            "blast": action.blast,
            "meetsCover": is_attack and cover_counts_against(action, model, rules),
            "engages": is_attack and engages(action, rules),
            "isBarredWhenEngaged": is_attack and is_barred_when_engaged(action, rules),
            "defends": action.defends,
            "heals": action.heals,
            "cures": action.cures,
            "grants": action.grants,
            "summons": action.summons,
            "leads": action.leads,
            **_amounts(action),
            "triggers": [
                _trigger(each, crew) for each in action.triggers if each.wins != ONLY_A_NAME
            ],
            **(_blows(action, is_attack, targets, rules) if harms else {}),
        }


def _amounts(source: Action | Trigger) -> Data:
    return {key: value for key in _ADDED_UP if (value := getattr(source, key, 0))}


def _trigger(trigger: Trigger, crew: LoadedCrew) -> Data:
    text = unstyled(trigger_text(trigger, crew))
    return {"name": trigger.name, "wins": trigger.wins, "text": text, **_amounts(trigger)}


def _blows(action: Action, is_attack: bool, targets: Sequence[Model], rules: Ruleset) -> Data:
    """Few blows differ, so `blowOn` has each model's place in `blows`. The first is on nobody."""
    blows: list[Data | None] = []
    places = []
    for target in (_ANYBODY, *targets):
        blow = _blow(action, is_attack, target, rules)
        if blow not in blows:
            blows.append(blow)
        places.append(blows.index(blow))
    return {"blows": blows, "blowOn": places[1:]}


def _blow(action: Action, is_attack: bool, target: Model, rules: Ruleset) -> Data | None:
    """The script joins this to the target's own plain blow."""
    if (blow := blow_of(action, target, rules)) is None:
        return None
    is_opposed = action.pool and action.difficulty is None
    distance = "close" if action.range is None else "ranged"
    return {
        "multiplier": blow.multiplier,
        "armour": blow.armour,
        "inflicts": [each.name for each in blow.inflicts],
        "extras": [
            {"wins": wins, "damage": damage, "inflicts": [each.name for each in inflicts]}
            for wins, damage, inflicts in blow.extras
            if damage or inflicts
        ],
        "defence": _defence_place(target, action.type, distance) if is_opposed else None,
        "retaliation": retaliation(action, is_attack, target),
    }
