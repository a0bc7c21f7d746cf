"""A game's first page: the table, how to win, both crews, and what to bring."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.diagnostics import listed
from cardgen.pieces.cards.scenario_card import map_key, score_track, setup_map, work_track
from cardgen.pieces.content import (
    Beside,
    Block,
    CrewLine,
    CrewList,
    Dice,
    DiceRack,
    Document,
    Heading,
    Paragraph,
    paragraph,
)
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.wording import scenario_text as words
from cardgen.pieces.wording.house_rules import in_place_of
from cardgen.pieces.wording.markup import emphasised
from cardgen.pieces.wording.phrases import breach_sentences, copies, joined, sentences
from cardgen.rules.costs import crew_cost, model_cost
from cardgen.rules.dice_bag import dice_to_bring
from cardgen.rules.legality import BREACHES
from cardgen.rules.table import cover_matters, cover_of
from cardgen.rules.winning import (
    LEADER_WORTH,
    LEAST_WINNING_LEAD,
    SHARE_OF_A_GOAL_POINT,
    shares_add_up,
    worths,
)
from cardgen.simulation.terrain import TERRAINS, USUAL_TERRAIN

_SMALLEST_TYPE = 9.5


def briefing(
    game: PlannedGame, codes: Sequence[Sequence[str]] = ((), ()), has_goals: bool = False
) -> Document:
    """`codes` has those of each side's stat cards, in their order."""
    theme, rules, scenario = game.theme, game.rules, game.scenario
    first, second = game.sides
    subtitle = (
        theme.say("matchup", first=first, second=second),
        theme.say("one_round" if rules.rounds == 1 else "many_rounds", rounds=rules.rounds),
        theme.say("table_of", size=words.inches(rules.table)),
    )
    story = [paragraph(scenario.text, "flavour")] if scenario and scenario.text else []
    table: list[Block] = [setup_map(scenario, rules, theme, game.sides), *map_key(scenario)]
    text = [*_setting_up(game), *_winning(game)]
    # The score goes under whichever is shorter, and the plain game takes few words.
    (table if scenario else text).append(score_track(scenario, rules, theme, game.sides))
    table += work_track(scenario, theme, game.sides)
    blocks = (
        *story,
        Beside(tuple(table), tuple(text)),
        *(_goals(game) if has_goals else ()),
        Beside((_crew_list(game, 0, codes[0]),), (_crew_list(game, 1, codes[1]),)),
        *(_about_shares(game) if scenario or not rules.notes_on("winning") else ()),
        *_house_ruled(game),
        *_forecast(game),
        *_to_bring(game),
    )
    return Document(
        "briefing",
        scenario.name if scenario else theme.say("plain_game"),
        joined(subtitle),
        blocks,
        smallest_type=_SMALLEST_TYPE,
        side_colours=game.colours,
    )


def _setting_up(game: PlannedGame) -> Iterator[Block]:
    theme, rules, scenario = game.theme, game.rules, game.scenario or words.PLAIN_GAME
    yield Heading(theme.say("set_up"))
    if scenario.setup == "surrounded" or any(each.side is not None for each in scenario.scoring):
        yield paragraph(theme.say("briefing_sides", first=game.sides[0], second=game.sides[1]))
    tall, low = TERRAINS[game.terrain]
    ground = "briefing_terrain" + ("" if game.terrain == USUAL_TERRAIN else f"_{game.terrain}")
    objectives = theme.say("briefing_objectives") if scenario.objectives and tall + low else ""
    yield paragraph(sentences(theme.say(ground, tall=tall, low=low), objectives))
    cut = theme.say("briefing_cut_edge" if scenario.setup == "edges" else "briefing_cut")
    has_luck = rules.luck_cards and not rules.notes_on("luck")
    luck = "briefing_luck_one" if rules.luck_cards == 1 else "briefing_luck"
    draw = theme.say(luck, count=rules.luck_cards) if has_luck else ""
    yield paragraph(sentences(cut, words.setup_sentence(scenario, rules, theme), draw))


def _winning(game: PlannedGame) -> Iterator[Block]:
    theme, rules, scenario = game.theme, game.rules, game.scenario
    yield Heading(theme.say("briefing_winning"))
    if scenario:
        yield from map(Paragraph, words.scoring_sentences(scenario, rules, theme))
        yield from map(Paragraph, words.objective_rules(scenario, theme))
        if words.needs_models(scenario) and rules.damage == "scale":
            yield paragraph(theme.say("cannot_score"))
        elif words.needs_models(scenario) and any(model.summoned for model in game.models):
            yield paragraph(theme.say("briefing_summoned"))
        idlers = {each.name for model in game.models for each in model.abilities if not each.scores}
        if words.needs_models(scenario) and idlers:
            names = listed(sorted(idlers), theme.say("or"))
            yield paragraph(theme.say("briefing_no_score", abilities=names))
    yield from in_place_of(rules.notes_on("winning"), game.crews[0]) or _who_wins(game)


def _who_wins(game: PlannedGame) -> Iterator[Paragraph]:
    say, rules, scenario = game.theme.say, game.rules, game.scenario
    measure = say(f"briefing_by_{rules.winning}", lead=LEAST_WINNING_LEAD)
    if scenario:
        said = [
            say("briefing_most_points", measure=measure),
            say("least_damage"),
            say("least_damage_scale") if rules.damage == "scale" else "",
            say("least_damage_summoned") if any(each.summoned for each in game.models) else "",
        ]
    else:
        draw = say("briefing_draw") if rules.winning == "share" else ""
        said = [say("briefing_plain", measure=measure), draw]
    yield paragraph(sentences(*said))


def _about_shares(game: PlannedGame) -> Iterator[Paragraph]:
    say, scenario = game.theme.say, game.scenario
    scores_shares = scenario and any(each.aim == "out" for each in scenario.scoring)
    adds_up = all(shares_add_up(crew.models, crew.rules) for crew in game.crews)
    has_leader = any(model.leader for model in game.models)
    if said := sentences(
        say("briefing_leader", times=LEADER_WORTH) if has_leader else "",
        say("whole_crew_share")
        if (game.rules.winning == "share" or scores_shares) and not adds_up
        else "",
    ):
        yield paragraph(said, "note")


def _goals(game: PlannedGame) -> Iterator[Paragraph]:
    say = game.theme.say
    counts_shares = not (game.scenario or game.rules.notes_on("winning"))
    worth = "briefing_goals_plain" if counts_shares else "briefing_goals_points"
    text = sentences(
        say("briefing_goals_draw"),
        say(worth, share=SHARE_OF_A_GOAL_POINT),
        say("briefing_goals_summoned") if any(each.summoned for each in game.models) else "",
        say("briefing_goals_down") if game.rules.damage == "scale" else "",
    )
    yield Paragraph(emphasised(text))


def _crew_list(game: PlannedGame, side: int, codes: Sequence[str]) -> CrewList:
    """At the crew's own prices, which are those on its cards."""
    theme, crew = game.theme, game.crews[side]
    rules, lines = replace(game.rules, costs=crew.rules.costs), list[CrewLine]()
    for model, worth in zip(crew.models, worths(crew.models, rules), strict=True):
        cost = model_cost(model, rules) if rules.winning == "share" else worth.points
        figures = ("–", "–") if model.summoned else (str(cost), f"{worth.share}%")
        note = theme.say("summoned") if model.summoned else ""
        names = (name for _, name in copies(model, "briefing", crew))
        lines += [CrewLine(name, note, *figures, model.leader) for name in names]
    total = theme.say("item_cost", cost=crew_cost(crew.models, rules))
    cost_label = "briefing_points" if rules.winning == "share" else "briefing_worth"
    header = CrewLine(total, "", theme.say(cost_label), theme.say("briefing_share"))
    if codes:
        header = header._replace(code=theme.say("briefing_code"))
        lines = [each._replace(code=code) for each, code in zip(lines, codes, strict=True)]
    return CrewList(side, game.sides[side], header, theme.say("out"), tuple(lines))


def _house_ruled(game: PlannedGame) -> Iterator[Paragraph]:
    """A figure's card cannot say this, since it is the same in every crew."""
    for name, crew in zip(game.sides, game.crews, strict=True):
        if reasons := breach_sentences(each for each in crew.diagnostics if each.code in BREACHES):
            yield paragraph(
                sentences(f"{name}.", game.theme.say("house_ruled"), reasons[0]), "alert"
            )


def _forecast(game: PlannedGame) -> Iterator[Paragraph]:
    if game.forecast:
        win, draw, lose = game.forecast.rough_percentages
        first, second = game.sides
        figures = {"win": win, "draw": draw, "lose": lose}
        text = game.theme.say("briefing_forecast", first=first, second=second, **figures)
        yield paragraph(text, "flavour")
    if game.caveats:
        yield paragraph(sentences(*game.caveats), "note")


def _to_bring(game: PlannedGame) -> Iterator[Block]:
    theme, conditions = game.theme, game.conditions
    needed = dice_to_bring(game.models, conditions, game.rules)
    if cover_matters(game.models, game.rules):
        # Cover adds to physical defence alone.
        bodies = (replace(model, mental=None) for model in game.models)
        cover = cover_of(game.rules)._replace(pools=("defence",))
        covered = dice_to_bring(bodies, (*conditions, cover), game.rules)
        needed = dict(sorted((Counter(needed) | Counter(covered)).items()))
    yield Heading(theme.say("briefing_bring"))
    rack = DiceRack(tuple(Dice(str(count), skill) for skill, count in needed.items()))
    note = sentences(theme.say("briefing_kit"), theme.say("no_d16") if 16 in needed else "")
    yield Beside((rack,), (paragraph(note),))
