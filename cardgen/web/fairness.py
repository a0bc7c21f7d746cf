"""What the Fairness tab shows. Its figures are worded here, as they are for the command."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from cardgen.api.advising import Change, advise, score_in_words
from cardgen.api.fight_rules import Crews
from cardgen.api.fights import (
    Matchup,
    Playing,
    Scenario,
    by_model,
    compare,
    league,
    marked,
    names_told_apart,
)
from cardgen.api.previews import is_breach
from cardgen.api.sheets import map_key, replay_sheet, sheet_pictures, told_rounds
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.web.view import as_address
from cardgen.web.wording import on_the_page

_ROUGH_GAMES, _FINE_GAMES, _LEAGUE_GAMES = 150, 2000, 400
_ON_ALL_CORES = Playing(jobs=None)


class Meeting(NamedTuple):
    """`crews` has the first side first, and `our_side` is the place of the crew that is open."""

    crews: Crews
    terrain: str
    scenario: Scenario | None = None
    our_side: int = 0

    def played(self, games: int) -> Matchup:
        return compare(*self.crews, games, self.terrain, _ON_ALL_CORES, self.scenario)


def _as_the_second_sees_it(result: Matchup) -> Matchup:
    duels = tuple(
        tuple(replace(each, a=each.b, b=each.a, win=each.lose, lose=each.win) for each in column)
        for column in zip(*result.duels, strict=True)
    )
    split = len(result.duels)
    return replace(
        result,
        duels=duels,
        forecast=result.forecast and result.forecast.seen_by(1),
        models=result.models[split:] + result.models[:split],
    )


def fairness_view(meeting: Meeting, is_rough: bool) -> dict[str, Any]:
    first, second = ours, theirs = crews = meeting.crews
    result = meeting.played(_ROUGH_GAMES if is_rough else _FINE_GAMES)
    shares = result.forecast and result.forecast.percentages
    if meeting.our_side:
        ours, theirs, result = second, first, _as_the_second_sees_it(result)
        shares = shares and shares[::-1]  # Rounding them afresh might disagree with the summary.
    cautions = [
        f"{crew.name} breaks the rules: {found.message}."
        for crew in crews
        for found in crew.diagnostics
        if is_breach(found)
    ]
    cautions += (
        f"{found.message[0].upper()}{found.message[1:]}. {on_the_page(found.hint)}"
        for found in result.diagnostics
        if found.code in ("different-rules", "different-prices")
    )
    duels = [
        [
            asdict(each) | {"a": marked(model), "b": marked(rival), "label": _label(each.win)}
            for rival, each in zip(theirs.models, row, strict=True)
        ]
        for model, row in zip(ours.models, result.duels, strict=True)
    ]
    models = [[marked(each), f"{each.damage:.1f}", _label(each.out)] for each in result.models]
    our_name, their_name = names_told_apart([ours, theirs])
    return {
        "cautions": cautions,
        "duels": duels,
        "summary": result.summary,
        "shares": shares,
        "score": result.forecast
        and f"With a draw as half a win, {our_name} {score_in_words(result.forecast)}.",
        "unplayed": list(by_model(result.unplayed)),
        "names": [our_name, their_name],
        "models": [
            [our_name, models[: len(ours.models)]],
            [their_name, models[len(ours.models) :]],
        ],
    }


def _label(chance: float | None) -> str:
    return "–" if chance is None else f"{percent(chance)}%"


def advice_view(meeting: Meeting, ids: Sequence[str], side: int) -> dict[str, Any]:
    """Only the crew on that `side` is changed. `ids` are those of the entries in its file."""
    crews, terrain, scenario, our_side = meeting
    entries = [each.parted_from or each.id for each in crews[side].models]
    by_entry = dict(zip(dict.fromkeys(entries), ids, strict=False))
    ids = [by_entry.get(each, "") for each in entries]
    result = meeting.played(_FINE_GAMES)
    if not result.forecast:
        return {"heading": result.summary[-1], "advice": []}
    suggestions, heading = advise(crews, result.forecast, terrain, _ON_ALL_CORES, [side], scenario)
    advice = [
        {
            "text": each.text,
            "outcome": score_in_words(each.forecast.seen_by(our_side)),
            "edits": [_as_edit(change, ids) for change in each.changes],
        }
        for each in suggestions
    ]
    return {"heading": heading, "advice": advice}


def _as_edit(change: Change, ids: Sequence[str]) -> dict[str, Any]:
    if change.kind == "hire":
        copies = {"count": str(change.model.count)} if change.model.count > 1 else {}
        return {"action": "add", "path": ["models"], "value": {"use": change.value} | copies}
    model = ["models", ids[change.place]]
    if change.kind == "leave out" and not change.model.count:
        return {"action": "remove", "path": model}
    return {"action": "set", "path": [*model, *change.path], "value": change.value}


def replay_view(meeting: Meeting) -> dict[str, Any]:
    crews, terrain, scenario, _ = meeting
    pictures = sheet_pictures(replay_sheet(crews, terrain, _ON_ALL_CORES.seed, scenario), crews)
    return {"pages": list(map(as_address, pictures))}


def rounds_view(meeting: Meeting) -> dict[str, Any]:
    crews, terrain, scenario, _ = meeting
    replayed = replay_sheet(crews, terrain, _ON_ALL_CORES.seed, scenario)
    rounds = [
        {
            "title": title,
            "map": as_address(picture),
            "lines": [[{"text": span.text, "bold": span.bold} for span in line] for line in lines],
        }
        for title, picture, lines in told_rounds(replayed, crews)
    ]
    return {"result": replayed.subtitle, "key": map_key(replayed), "rounds": rounds}


def league_view(
    crews: Sequence[LoadedCrew], terrain: str, scenario: Scenario | None
) -> dict[str, Any]:
    table, _ = league(crews, _LEAGUE_GAMES, terrain, _ON_ALL_CORES, scenario)
    names = names_told_apart(crews)

    def cell(a: int, b: int) -> dict[str, Any]:
        win = None if a == b else table.score(a, b)
        return {"a": names[a], "b": names[b], "win": win, "label": _label(win)}

    return {
        "rows": [[cell(a, b) for b in table.order] for a in table.order],
        "games": _LEAGUE_GAMES,
    }
