"""What the Fairness tab shows. Its figures are worded here, as they are for the command."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cardgen.api.advising import Change, advise
from cardgen.api.fight_sheets import Crews, replay_sheet, sheet_pictures
from cardgen.api.fights import Playing, compare, league
from cardgen.api.previews import is_breach
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.web.view import as_address

_ROUGH_GAMES, _FINE_GAMES, _LEAGUE_GAMES = 150, 2000, 400
_ON_ALL_CORES = Playing(jobs=None)


def fairness_view(crews: Crews, terrain: str, is_rough: bool) -> dict[str, Any]:
    ours, theirs = crews
    result = compare(*crews, _ROUGH_GAMES if is_rough else _FINE_GAMES, terrain, _ON_ALL_CORES)
    cautions = [
        f"{crew.name} breaks the rules: {found.message}."
        for crew in crews
        for found in crew.diagnostics
        if is_breach(found)
    ]
    if any(found.code == "different-rules" for found in result.diagnostics):
        cautions.append(
            f"{theirs.name} plays {theirs.rules.name}, but this fight uses {ours.rules.name}."
        )
    duels = [[asdict(each) | {"label": _label(each.win)} for each in row] for row in result.duels]
    models = [[each.name, f"{each.damage:.1f}", _label(each.out)] for each in result.models]
    return {
        "cautions": cautions,
        "duels": duels,
        "summary": result.summary,
        "shares": result.forecast and result.forecast.percentages,
        "models": [
            [ours.name, models[: len(ours.models)]],
            [theirs.name, models[len(ours.models) :]],
        ],
    }


def _label(chance: float | None) -> str:
    return "–" if chance is None else f"{percent(chance)}%"


def advice_view(crews: Crews, terrain: str, ids: Sequence[str]) -> dict[str, Any]:
    """Only the open crew is changed. `ids` are those of its models."""
    result = compare(*crews, _FINE_GAMES, terrain, _ON_ALL_CORES)
    if not result.forecast:
        return {"heading": result.summary[-1], "advice": []}
    suggestions, heading = advise(crews, result.forecast, terrain, _ON_ALL_CORES, sides=[0])
    advice = [
        {
            "text": each.text,
            "outcome": each.outcome,
            "edits": [_as_edit(change, ids) for change in each.changes],
        }
        for each in suggestions
    ]
    return {"heading": heading, "advice": advice}


def _as_edit(change: Change, ids: Sequence[str]) -> dict[str, Any]:
    if change.kind == "hire":
        return {"action": "add", "path": ["models"], "value": {"use": change.value}}
    model = ["models", ids[change.place]]
    if change.kind == "leave out" and not change.model.count:
        return {"action": "remove", "path": model}
    return {"action": "set", "path": [*model, *change.path], "value": change.value}


def replay_view(crews: Crews, terrain: str) -> dict[str, Any]:
    pictures = sheet_pictures(replay_sheet(crews, terrain, _ON_ALL_CORES.seed), crews)
    return {"pages": list(map(as_address, pictures))}


def league_view(crews: Sequence[LoadedCrew], terrain: str) -> dict[str, Any]:
    table = league(crews, _LEAGUE_GAMES, terrain, _ON_ALL_CORES)

    def cell(a: int, b: int) -> dict[str, Any]:
        win = None if a == b else table.score(a, b)
        return {"a": crews[a].name, "b": crews[b].name, "win": win, "label": _label(win)}

    return {
        "rows": [[cell(a, b) for b in table.order] for a in table.order],
        "games": _LEAGUE_GAMES,
    }
