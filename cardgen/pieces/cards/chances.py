"""The chances on a stat card: to hit, and to set off each trigger."""

from collections.abc import Iterator

from cardgen.loaded import LoadedCrew
from cardgen.percentages import percent
from cardgen.pieces.content import Table
from cardgen.pieces.wording.hit_table import chance_to_hit, typical_pools
from cardgen.pieces.wording.rules_text import trigger_phrases
from cardgen.rules.combat import dice_rolled
from cardgen.rules.conditions import Hand, hand_of
from cardgen.rules.effects import ONLY_A_NAME
from cardgen.rules.models import Action, Model, Trigger, kind_of_special
from cardgen.rules.odds import chance_to_pass, fixed_odds, opposed_odds
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset

_UNDER_ITS_ACTION = "›\xa0"


def chance_tables(model: Model, crew: LoadedCrew) -> Iterator[Table]:
    """One for all that is rolled against a defence, then one for each test that has triggers."""
    theme, rules = crew.theme, crew.rules
    defences = typical_pools(rules)[1::2]
    rolled = [(each, "attack") for each in model.attacks]
    rolled += [(each, kind_of_special(each)) for each in model.specials if each.triggers]
    rows: list[tuple[str, ...]] = []
    coded, tests = [], []
    for action, kind in rolled:
        if not action.pool:
            continue
        hand = dice_rolled(model, action.pool, kind, rules)
        is_opposed = action.difficulty is None
        triggers = tuple(
            (
                _UNDER_ITS_ACTION + (trigger.name or trigger_phrases(trigger, theme)[0]),
                *(
                    f"{_chance_of(trigger, action, hand, each, rules)}%"
                    for each in (defences if is_opposed else defences[:1])
                ),
            )
            for trigger in action.triggers
            if trigger.wins != ONLY_A_NAME
        )
        if is_opposed:
            if action in model.attacks:
                coded.append(len(rows))
            hits = (f"{chance_to_hit(hand.pool, each, rules.tie)}%" for each in defences)
            rows += [(action.name, *hits), *triggers]
        elif triggers:
            header = action.name, theme.say(rules.test, difficulty=action.difficulty)
            tests.append(Table(header, triggers, uncoded_rows=tuple(range(len(triggers)))))
    if rows:
        yield Table(
            (theme.say("odds"), *(f"v {each}" for each in defences)),
            tuple(rows),
            uncoded_rows=tuple(n for n in range(len(rows)) if n not in coded),
        )
    yield from tests


def coded_chances(action: Action, hand: Hand | None, crew: LoadedCrew) -> tuple[str, ...]:
    """Each trigger's chance, in the words that a card's code is made from."""
    if not hand:
        return ()
    defence = typical_pools(crew.rules)[2]
    chances = (_chance_of(each, action, hand, defence, crew.rules) for each in action.triggers)
    if action.difficulty is not None:
        return tuple(f"{each}%" for each in chances)
    return tuple(crew.theme.say("chance_against", chance=each, defence=defence) for each in chances)


def _chance_of(trigger: Trigger, action: Action, hand: Hand, defence: Pool, rules: Ruleset) -> str:
    """The defence counts only if the action has no difficulty."""
    if action.difficulty is None:
        return percent(opposed_odds(hand, hand_of(defence), rules.tie).at_least(trigger.wins))
    passes = chance_to_pass(hand, action.difficulty, action.successes, rules.test)
    scores = fixed_odds(hand, action.difficulty, rules.test).at_least(trigger.wins)
    return percent(min(passes, scores))
