"""What happens to the games if a rule is changed."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from math import ceil, hypot
from pathlib import Path
from statistics import fmean

from cardgen.analysis.forecast import Playing
from cardgen.analysis.playtests import Measure, Result, Variant, play_variants
from cardgen.api.fights import scenario_for
from cardgen.api.playtest_fights import (
    distinct_names,
    drawn_fights,
    for_hire,
    named_fights,
    places_paired,
)
from cardgen.diagnostics import Report, choose, listed
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.common import or_report
from cardgen.files.formats.rule_changes import RuleChange, read_rule_change
from cardgen.files.formats.rulesets import (
    RULESETS,
    RulesetFile,
    read_ruleset,
    ruleset_named_at,
    ruleset_to_write,
)
from cardgen.loaded import LoadedCrew
from cardgen.pieces.playtest import Playtest as Playtest
from cardgen.pieces.playtest import Tried as Tried
from cardgen.pieces.wording import playtest_text as words
from cardgen.pieces.wording.forecast_text import about_the_scenario, unplayed_in
from cardgen.pieces.wording.playtest_text import named as named
from cardgen.pieces.wording.unplayed_changes import Rules, is_no_change, unplayed_changes
from cardgen.rules.legality import BREACHES
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation.terrain import TERRAINS, USUAL_TERRAIN

GAMES, SHELF_GAMES = 1000, 1440  # for each variant
_GAMES_OF_A_DRAWN_PAIRING = 30
_FEWEST_DRAWN, _MOST_DRAWN = 10, 400

# It is given the number of games to play, and gives a function to call as they are played.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]


def playtest(
    paths: Sequence[Path],
    tries: Sequence[str] = (),
    *,
    titles: Sequence[str] = (),
    budget: int | None = None,
    games: int | None = None,
    seed: int = 1,
    terrain: str = USUAL_TERRAIN,
    scenario: str | None = None,
    rules: str | None = None,
    disk: Disk | None = None,
    jobs: int | None = None,
    progress: Progress = lambda _: nullcontext(lambda _: None),
) -> Playtest:
    """Plays two or more crews, or with a `budget`, crews drawn from one collection.

    `games` is for each variant, and is shared among the pairings. `titles` name the `tries`.
    """
    if (len(paths) < 2) if budget is None else (len(paths) != 1):
        raise ValueError("a playtest needs two or more crews, or one collection and a budget")
    disk, report, is_drawn = disk or Disk(), Report(), budget is not None
    terrain = choose(terrain, TERRAINS, "terrain")
    changes, loaded = _load(paths, tries, rules, is_drawn, disk, report)
    for place, name in enumerate(titles, 1):
        changes[place] = changes[place]._replace(name=name)
    crews = loaded[0]
    if is_drawn:
        report = Report(each for each in report.diagnostics if each.code not in BREACHES)
    scenarios = []
    for each in loaded:
        played, warnings = scenario_for(each[0], scenario, disk)
        scenarios.append(played)
        report.extend(warnings)
    if budget is None:
        names = distinct_names(crews)
        pairs = [(names[a], names[b]) for a, b in places_paired(len(crews), bool(scenario))]
        games = games or GAMES
        fights = [
            named_fights(each, terrain, played, report if each is crews else Report())
            for each, played in zip(loaded, scenarios, strict=True)
        ]
        title = " v ".join(names) if len(names) == 2 else listed(names, "and")
    else:
        pairs, games, ids = [], games or SHELF_GAMES, for_hire(crews[0], report)
        count = min(max(games // _GAMES_OF_A_DRAWN_PAIRING, _FEWEST_DRAWN), _MOST_DRAWN, games)
        fights = [
            drawn_fights(shelf, ids, budget, count, seed, terrain, played)
            for (shelf,), played in zip(loaded, scenarios, strict=True)
        ]
        title = f"{crews[0].name} at {budget:,} points"
    variants = [Variant(c.name, each, pairs) for c, each in zip(changes, fights, strict=True)]
    games_each = ceil(games / len(fights[0]))
    results, sides = _play(variants, games_each, is_drawn, Playing(seed, jobs), progress)
    tried, in_force = [], _ruleset_of(crews[0], changes[0], rules, disk)
    for change, result, under, its_fights in zip(changes, results, loaded, fights, strict=True):
        rivals = pairs[0] if len(pairs) == 1 else None
        if not tries:
            said = [*words.description(result, rivals), *sides, *words.findings(result)]
        elif under is crews:
            said = []
        else:
            changed = _ruleset_of(crews[0], change, rules, disk)
            old, new = (_with_abilities(each, changed.rules) for each in (in_force, changed))
            unplayed = unplayed_changes(old, new, [*zip(crews, under, strict=True)], its_fights)
            said = words.changes(result, results[0], rivals)
            if not is_no_change(old, new):
                said = words.as_far_as_played(said, list(unplayed), result, results[0])
            said += words.cautions(crews, under, fights[0], its_fights, report)
        text = change.as_ruleset(_ruleset_named(crews[0], change.ruleset or rules))
        by_share = not scenario and under[0].rules.winning == "share"
        tried.append(Tried(change.name, tuple(said), result, words.movers(result), text, by_share))
    method = words.method(fights[0], games_each, is_drawn, bool(tries))
    met = ((crews[a], crews[b]) for a, b in places_paired(len(crews), bool(scenario)))
    return Playtest(
        title,
        tuple(tried),
        words.table_of(results),
        (*method, *about_the_scenario(met, scenarios[0]), *words.never_drawn(crews, fights[0])),
        games_each * len(fights[0]),
        tuple(crews),
        tuple(distinct_names(crews)) if len(crews) == 2 else (),
        unplayed_in(crews, scenarios[0]),
        report.diagnostics,
    )


def _load(
    paths: Sequence[Path],
    tries: Sequence[str],
    rules: str | None,
    is_shelf: bool,
    disk: Disk,
    report: Report,
) -> tuple[list[RuleChange], list[list[LoadedCrew]]]:
    """The rules in force and each change, and the crews as they are read under each."""

    def under(change: RuleChange) -> list[LoadedCrew]:
        ruleset, kind = change.ruleset or rules, "collection" if is_shelf else None
        readings = (
            read_crew(each, disk, ruleset, kind=kind, change=change.layer) for each in paths
        )
        crews = (or_report(report, each.usable_crew) for each in readings)
        return [each for each in crews if each]

    first = under(RuleChange(""))
    changes = [or_report(report, partial(read_rule_change, each, report)) for each in tries]
    report.raise_errors()
    sound = [each for each in changes if each]
    loaded = [first, *map(under, sound)]
    report.raise_errors()
    report.extend(found for crew in first for found in crew.diagnostics)
    # A variant's own files may have warnings, such as for a misspelt condition.
    known = {name for crew in first for name in crew.inputs}
    problems = (found for crews in loaded for crew in crews for found in crew.file_problems)
    report.extend(found for found in problems if found.file not in known)
    named = zip(sound, distinct_names(sound), strict=True)
    return [RuleChange(first[0].rules.name), *(n._replace(name=name) for n, name in named)], loaded


def _play(
    variants: Sequence[Variant], games: int, is_drawn: bool, playing: Playing, progress: Progress
) -> tuple[tuple[Result, ...], list[str]]:
    """Also says which side owns the scenario, if one is being described.

    The crews change sides for that, so that a stronger crew is not taken for a stronger side.
    """
    fights = variants[0].fights
    scenario = fights[0].scenario if len(variants) == 1 else None
    needs_returns = bool(scenario) and (is_drawn or len(fights) == 1)
    with progress(games * len(fights) * (len(variants) + needs_returns)) as advance:
        playing = playing._replace(advance=advance)
        results = play_variants(variants, games, playing, is_drawn)
        side = results[0].first_side
        if needs_returns:
            returns = [each.with_sides_changed() for each in fights]
            back = play_variants([Variant("", returns)], games, playing, is_drawn)[0].first_side
            mean = fmean((side.value or 0, back.value or 0))
            side = Measure(mean, hypot(side.margin, back.margin) / 2)
    return results, [words.about_sides(scenario.name, side)] if scenario else []


def _ruleset_of(crew: LoadedCrew, change: RuleChange, rules: str | None, disk: Disk) -> RulesetFile:
    """With the change, but without the crew's own abilities and conditions."""
    name = change.ruleset or rules or ruleset_named_at(crew.places.get("rules")) or RULESETS[0]
    ruleset = read_ruleset(name, None, disk, Report(), change.layer)
    assert ruleset  # The crew has been read under it.
    return ruleset


def _with_abilities(ruleset: RulesetFile, tried: Ruleset) -> Rules:
    """They are read under the rules being tried, since a lost condition is no new ability."""
    known = Abilities(ruleset.abilities, tried, Report(), ruleset.triggers)
    # The number 2 tells an n from a 1.
    filled = {key: (known.filled(n, 2), known.bearer(n)) for key, n in known.definitions.items()}
    return Rules(ruleset.rules, filled, known.named_triggers())


def _ruleset_named(crew: LoadedCrew, chosen: str | None) -> str:
    """The chosen ruleset, or else the crew's own, as a file beside the crew would name it."""
    return ruleset_to_write(Path(crew.file).parent, chosen, crew.places.get("rules")) or RULESETS[0]
