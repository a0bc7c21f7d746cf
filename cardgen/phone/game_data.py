"""All that the page's script knows of a game. Python works it out, and the script looks it up."""

from cardgen.phone.campaign_data import campaign_data
from cardgen.phone.game_key import game_key
from cardgen.phone.lineup import Lineup
from cardgen.phone.migrations import first_format_key
from cardgen.phone.model_data import Changes, Data, models_data
from cardgen.pieces.content import unstyled
from cardgen.pieces.wording.house_rules import in_place_of
from cardgen.pieces.wording.rules_text import describe_condition
from cardgen.pieces.wording.scenario_text import lettered, scoring_sentences
from cardgen.rules.combat import DOWN, OUT, STAGGERED_STEP, STUNNED_STEP
from cardgen.rules.conditions import STAGGERED, STUNNED, Condition, hand_of
from cardgen.rules.initiative import DECK
from cardgen.rules.pools import DICE, MOST_DICE, Pool
from cardgen.rules.rolls import fixed_wins, tie_wins
from cardgen.rules.ruleset import TOPICS, Ruleset
from cardgen.rules.scenarios import Award, Scenario
from cardgen.rules.table import cover_of
from cardgen.rules.winning import WHOLE_CREW, least_lead

_NOT_FOR_THE_SCRIPT = (
    "aftermath_",
    "aid_",
    "briefing_",
    "chronicle_",
    "overriding_",
    "playtest_",
    "replay_",
)


def game_data(lineup: Lineup) -> Data:
    rules, changes = lineup.rules, Changes()
    models = [(side, model) for side, each in enumerate(lineup.sides) for model in each.crew.models]
    places = {(side, id(model)): place for place, (side, model) in enumerate(models)}
    labels = lineup.theme.labels.items()
    data: Data = {
        "words": {name: text for name, text in labels if not name.startswith(_NOT_FOR_THE_SCRIPT)},
        "rules": _rules(rules),
        "sides": [{"name": each.name, "colour": each.colour.hex} for each in lineup.sides],
        "conditions": _conditions(lineup, changes),
        "notes": {each: said for each in TOPICS if (said := _notes_on(each, lineup))},
        "cover": changes.data(cover_of(rules)),
        "deck": [card._asdict() for card in DECK],
        "scenario": lineup.scenario and _scenario(lineup.scenario, lineup),
        "campaign": campaign_data(lineup),
        "models": models_data(lineup, changes),
    }
    fighters = [
        {"number": number, "side": side, "model": places[side, id(model)], "name": card.title}
        for number, side, model, card in lineup.fighters
    ]
    keys = {"key": game_key(lineup), "firstFormatKey": first_format_key(data, lineup)}
    return {**keys, **data, "fighters": fighters}


def _notes_on(topic: str, lineup: Lineup) -> str:
    worded = in_place_of(lineup.rules.notes_on(topic), lineup.sides[0].crew)
    return " ".join(unstyled(each.spans) for each in worded)


def _rules(rules: Ruleset) -> Data:
    """Most rulings become a table, by asking the rule itself about every case."""
    odd, even = Condition("odd", "odd"), Condition("even", "even")
    hands = (
        hand_of(Pool(1, 4), held, rules.stacking) for held in ((), (odd,), (even,), (odd, even))
    )
    return {
        "onScale": rules.damage == "scale",
        "rounds": rules.rounds,
        "luckCards": rules.luck_cards,
        "run": rules.run,
        "engagement": rules.engagement,
        "winning": rules.winning,
        "leastLead": least_lead(rules),
        "wholeCrew": WHOLE_CREW,
        "sumsMoves": rules.movement == "sum",
        "meetsDifficulty": bool(fixed_wins([1], 1, rules.test)),
        "tieWins": [tie_wins(lead, rules.tie) for lead in range(MOST_DICE + 1)],
        "ignored": [
            {"ignoresOdd": hand.ignores_odd, "ignoresEven": hand.ignores_even} for hand in hands
        ],
        "dice": DICE,
        "mostDice": MOST_DICE,
        "staggered": STAGGERED,
        "stunned": STUNNED,
        "steps": {"stunned": STUNNED_STEP, "staggered": STAGGERED_STEP, "down": DOWN, "out": OUT},
    }


def _conditions(lineup: Lineup, changes: Changes) -> list[Data]:
    """They are sorted as a model's are, which is the order in which they do their damage."""
    rules, crew = lineup.rules, lineup.sides[0].crew
    return [
        {
            **changes.data(each),
            "name": each.name,
            "text": unstyled(describe_condition(each, crew)),
            "ends": each.ends,
            "damage": each.damage,
            "track": each.track,
        }
        for each in map(rules.condition, sorted({each.name for each in rules.known_conditions}))
    ]


def _scenario(scenario: Scenario, lineup: Lineup) -> Data:
    sentences = scoring_sentences(scenario, lineup.rules, lineup.theme)
    texts = map(unstyled, sentences)
    extra = Award("extra"), lineup.theme.say("phone_extra_points")
    return {
        "name": scenario.name,
        "objectives": [each.name for each in scenario.objectives],
        "letters": [letter for letter, _ in lettered(scenario)],
        "awards": [
            _award(award, text, lineup.rules.rounds)
            for award, text in (*zip(scenario.scoring, texts, strict=True), extra)
        ],
    }


def _award(award: Award, text: str, rounds: int) -> Data:
    first_rounds = {"holding": award.from_round, "carrying": rounds, "crossing": rounds}
    return {
        "aim": award.aim,
        "text": text,
        "points": award.points,
        "sides": [0, 1] if award.side is None else [award.side],
        "auto": award.aim in ("out", "leader", "working"),
        "fromRound": first_rounds.get(award.aim, 1),
        "difficulty": award.difficulty,
        "wins": award.wins,
        "each": award.each,
    }
