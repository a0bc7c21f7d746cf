"""The scenario card and its tokens, and the map and score track that other pieces share."""

from collections.abc import Sequence

from cardgen.pieces.content import (
    SEPARATOR,
    Art,
    Back,
    Block,
    Card,
    Document,
    Heading,
    MapPin,
    MapZone,
    Paragraph,
    ScoreTrack,
    SetupMap,
    Span,
    Token,
    TokenTray,
    paragraph,
)
from cardgen.pieces.wording import scenario_text as words
from cardgen.pieces.wording.phrases import joined, unbroken
from cardgen.pieces.wording.scenario_text import PLAIN_GAME, SIDE_LABELS, inches, lettered
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import HANDLING_RANGE, HOLDING_RANGE, Scenario
from cardgen.theme import Theme

_SHORT_SIDES = ("side_one_short", "side_two_short")
_TOKEN_DICE = (10, 16, 12, 8, 6, 4, 20)  # whose colours the scenarios' tokens borrow in turn


def setup_map(
    scenario: Scenario | None, rules: Ruleset, theme: Theme, sides: Sequence[str] = ()
) -> SetupMap:
    """`sides` names the two crews, if they are known."""
    scenario, table = scenario or PLAIN_GAME, rules.table
    first, second = scenario.zones(rules)
    labels = SIDE_LABELS if scenario.setup == "edges" else _SHORT_SIDES
    names = sides or [theme.say(label) for label in labels]
    aims = {each.aim for each in scenario.scoring}
    reach = HANDLING_RANGE if aims & {"carrying", "working"} else 0
    spots = ((letter, each.spot(table)) for letter, each in lettered(scenario))
    return SetupMap(
        table,
        inches(table),
        inches(table - first.inches - second.inches) if first.near == "edge" else "",
        tuple(
            MapZone(name, zone.near, complex(zone.anchor), zone.inches, inches(zone.inches))
            for name, zone in zip(names, (first, second), strict=True)
        ),
        tuple(MapPin(letter, at, inches(at.real), inches(at.imag)) for letter, at in spots),
        HOLDING_RANGE if "holding" in aims else reach,
    )


def map_key(scenario: Scenario | None) -> list[Paragraph]:
    """The objectives' names, by their letters."""
    letters: dict[str, list[str]] = {}
    for letter, objective in lettered(scenario or PLAIN_GAME):
        letters.setdefault(objective.name, []).append(letter)
    spans: list[Span] = []
    for name, same in letters.items():
        spans += [Span(SEPARATOR)] if spans else []
        spans += [Span(", ".join(same) + ":\xa0", bold=True), Span(unbroken(name))]
    return [Paragraph(tuple(spans), "note")] if spans else []


def score_track(
    scenario: Scenario | None, rules: Ruleset, theme: Theme, sides: Sequence[str] = ()
) -> ScoreTrack:
    scenario = scenario or PLAIN_GAME
    rounds = range(1, scenario.applied_to(rules).rounds + 1)
    at_end = ["score_end"] if any(each.aim != "holding" for each in scenario.scoring) else []
    return ScoreTrack(
        theme.say("score_round"),
        (*map(str, rounds), *map(theme.say, [*at_end, "score_total"])),
        tuple(sides or map(theme.say, _SHORT_SIDES)),
    )


def work_track(scenario: Scenario | None, theme: Theme, sides: Sequence[str] = ()) -> list[Block]:
    """A place to tally wins at each objective, if they are worked at."""
    if not scenario or all(each.aim != "working" for each in scenario.scoring):
        return []
    letters = tuple(letter for letter, _ in lettered(scenario))
    names = tuple(sides or map(theme.say, _SHORT_SIDES))
    return [ScoreTrack(theme.say("score_wins"), letters, names, ends_in_total=False)]


def scenario_card(scenario: Scenario, rules: Ruleset, theme: Theme) -> Card:
    rounds = scenario.applied_to(rules).rounds
    front: list[Block] = [paragraph(scenario.text, "flavour")] if scenario.text else []
    front += [setup_map(scenario, rules, theme), *map_key(scenario), Heading(theme.say("scoring"))]
    front += map(Paragraph, words.scoring_sentences(scenario, rules, theme))
    setup = words.setup_sentence(scenario, rules, theme)
    placing = words.placing_sentence(scenario, rules, theme)
    back = (
        score_track(scenario, rules, theme),
        *work_track(scenario, theme),
        Heading(theme.say("scenario_rules")),
        Paragraph((Span(f"{setup} " if placing else setup), *placing)),
        *map(Paragraph, words.objective_rules(scenario, theme)),
        paragraph(words.winning_sentences(scenario, theme)),
    )
    length = theme.say("one_round" if rounds == 1 else "many_rounds", rounds=rounds)
    return Card(
        f"scenarios/{scenario.name.casefold()}/card",
        scenario.name,
        joined([theme.say("scenario"), length, theme.say("table_of", size=inches(rules.table))]),
        tuple(front),
        Back(scenario.name, "", Art(None, None, ""), blocks=back),
        footer=theme.say("all_rulings"),
    )


def objective_tokens(scenario: Scenario, die: int = _TOKEN_DICE[0]) -> list[Token]:
    return [Token(each.name, "", "", die, 1, letter) for letter, each in lettered(scenario)]


def scenario_pieces(
    scenarios: Sequence[Scenario], rules: Ruleset, theme: Theme
) -> list[Card | Document]:
    """Their cards, and then a page of their tokens."""
    pieces: list[Card | Document] = [scenario_card(each, rules, theme) for each in scenarios]
    tokens = tuple(
        token
        for number, each in enumerate(scenarios)
        for token in objective_tokens(each, _TOKEN_DICE[number % len(_TOKEN_DICE)])
    )
    if tokens:
        title, subtitle = theme.say("objective_tokens"), theme.say("objective_tokens_subtitle")
        pieces.append(Document("scenarios/tokens", title, subtitle, (TokenTray(tokens),)))
    return pieces
