"""What the Fairness tab shows. Its figures are worded here, as they are for the command."""

from dataclasses import asdict
from typing import Any

from cardgen.api.fights import matchup
from cardgen.api.previews import is_breach
from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent


def fairness_view(ours: LoadedCrew, theirs: LoadedCrew) -> dict[str, Any]:
    result = matchup(ours, theirs)
    cautions = [
        f"{crew.name} breaks the rules: {found.message}."
        for crew in (ours, theirs)
        for found in crew.diagnostics
        if is_breach(found)
    ]
    if any(found.code == "different-rules" for found in result.diagnostics):
        cautions.append(
            f"{theirs.name} plays {theirs.rules.name}, but this fight uses {ours.rules.name}."
        )
    duels = [
        [
            asdict(each) | {"label": "–" if each.win is None else f"{percent(each.win)}%"}
            for each in row
        ]
        for row in result.duels
    ]
    return {
        "cautions": cautions,
        "duels": duels,
        "summary": result.summary,
        "shares": result.forecast and result.forecast.percentages,
    }
