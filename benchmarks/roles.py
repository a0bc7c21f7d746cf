"""How even the roles are at each station, by their ratings and in simulated games."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, median

from cardgen.analysis.forecast import play_out
from cardgen.analysis.rating import rate
from cardgen.converting.roles import STATIONS, role_model, role_names
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.rulesets import built_in_ruleset
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.fights import Fight

_FIGHTS, _GAMES = 400, 2


def models_at(station: str, rules: str, folder: Path) -> list[Model]:
    """One model of each role, read from a collection as a user's would be."""
    ruleset, path = built_in_ruleset(rules), folder / "roles.json"
    models = [{"name": role, **role_model(role, station, ruleset)} for role in role_names()]
    path.write_text(json.dumps({"kind": "collection", "rules": rules, "models": models}))
    return list(read_crew(path, Disk()).usable_crew().models)


def scores_in_play(models: Sequence[Model], rules: Ruleset) -> dict[str, float]:
    """The mean score of the crews that each role was in. A crew is two each of three roles."""
    # A crew may have only one leader, so Masters fight as equals.
    pairs = [replace(each, leader=False, count=2) for each in models]
    random = Random(1)
    drawn = [tuple(random.sample(pairs, 6)) for _ in range(_FIGHTS)]
    fights = [Fight(each[:3], each[3:], rules) for each in drawn]
    scores = defaultdict(list)
    for seed, fight in enumerate(fights):
        score = play_out([fight], _GAMES, seed)[0].forecast.score
        for model in fight.first:
            scores[model.name].append(score)
        for model in fight.second:
            scores[model.name].append(1 - score)
    return {role: mean(each) for role, each in scores.items()}


def report(folder: Path) -> None:
    print("| Ruleset | Station | Median rating | Ratings, from the median | Lowest | Highest |")
    print("|---|---|--:|--:|---|---|")
    for name in ("faux-malifaux", "supers"):
        rules = built_in_ruleset(name)
        for station in STATIONS:
            models = models_at(station, name, folder)
            ratings = [rate(each, rules).points or 0 for each in models]
            middle = median(ratings)
            spread = f"{min(ratings) / middle - 1:+.0%} to {max(ratings) / middle - 1:+.0%}"
            scores = sorted((score, role) for role, score in scores_in_play(models, rules).items())
            ends = " | ".join(f"{role} {score:.0%}" for score, role in (scores[0], scores[-1]))
            print(f"| `{name}` | {station} | {middle:.0f} | {spread} | {ends} |", flush=True)
