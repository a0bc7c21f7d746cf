from dataclasses import replace
from random import Random

import pytest
from support import CREW, SUPERS, TEAM, changed, crew_of, kit, load, problems, text_of, write

import cardgen
from cardgen.rules.dice_bag import dice_to_bring
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.pools import parse_pool


@pytest.mark.parametrize(
    ("old", "new", "total"),
    [
        ("Mop", "Mop", 90),
        ("3d10", "3d10x2", 120),
        ("move: 2d8", "move: {walk: 2d6, fly: 2d20}", 126),
        ("move: 2d8", "move: none", 74),
        ("physical: 3d8", "physical: {close: 4d10, ranged: 1d6}", 89),
        ("pool: 3d10", "pool: 3d10\n        cost: -5", 85),
        ("body: 8", "body: 8\n    cost: 7\n    count: 3", 291),
        ("body: 8", "body: 8\n    summoned: true", 0),
        ("body: 8", "body: 8\n    specials: [{name: A, pool: d6}, {name: B, cost: 10}, C]", 106),
        ("pool: 3d10\n", f"pool: 3d10\n{TEAM}", 210),
        ("pool: 3d10\n", f"pool: 3d10\n{TEAM}      - {{name: Bomb, pool: 2d12, fixed: true}}", 234),
    ],
)
def test_costs(old, new, total):
    assert cardgen.price(load(changed(CREW, old, new))).total == total


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("3d10", "7d10", 10, "over-strength", "Strength 7 is over the limit of 6"),
        ("3d10", "3d16", 10, "over-skill", "d16 is over the limit of d12"),
        ("move: 2d8", "move: 2d8x4", 6, "over-multiplier", "4 is over the limit of 3"),
        ("body: 8", "body: 25", 4, "over-hits", "body 25 is over the limit of 20"),
        ("minions: 5", "minions: 9", 12, "team-size", "4 to 8 figures in Faux-Malifaux, not 9"),
        ("minions: 5", "swarm: 13", 12, "over-swarm", "13 is over the limit of 12"),
        (
            "body: 8",
            "leader: true\n    count: 2\n    body: 8",
            4,
            "over-leaders",
            "2 leaders, over the limit of 1",
        ),
        (
            "models:",
            "budget: 209\nmodels:",
            2,
            "over-budget",
            "210 points, 1 over its budget of 209",
        ),
        (
            "body: 8\n    mind: 6",
            "body: 20\n    mind: 9",
            4,
            "unusual-hits",
            "29, over the usual 28",
        ),
    ],
)
def test_each_breach_gives_the_figure_and_the_limit(old, new, line, code, words):
    (found,) = load(changed(CREW + TEAM, old, new)).diagnostics
    assert (found.line, found.code) == (line, code)
    assert words in found.message
    assert found.severity == ("warning" if code == "unusual-hits" else "error")


def test_what_the_limits_leave_alone():
    at_limits = changed(changed(CREW, "move: 2d8", "move: 9d20"), "3d10", "6d12x3")
    assert problems(at_limits + changed(TEAM, "minions: 5", "swarm: 12")) == []
    assert cardgen.check(SUPERS) == ()
    assert {found.code for found in cardgen.check(SUPERS, rules="faux-malifaux")} >= {
        "over-strength",
        "over-skill",
    }


def test_the_deck():
    assert [tuple(DECK[index]) for index in (0, 21, 51)] == [
        (1, "A", "spades", 14),
        (22, "9", "hearts", 9),
        (52, "2", "clubs", 2),
    ]
    assert [card.luck for card in DECK[52:]] == [20, 20]


def test_no_card_comes_twice_before_a_reshuffle():
    dealer, seen, reshuffles = Dealer(Random(1)), set(), 0
    for _ in range(200):
        if len(seen) > 54 - 5:
            seen = set()
        hand = set(dealer.deal(5))
        assert len(hand) == 5
        assert not hand & seen
        has_joker = any(card.suit == "joker" for card in hand)
        seen, reshuffles = set() if has_joker else seen | hand, reshuffles + has_joker
    assert reshuffles > 20


def test_dice_to_bring_allow_for_being_entangled():
    crew = load()
    assert dice_to_bring(crew.models, crew.conditions, crew.rules) == {4: 1, 6: 2, 8: 3, 10: 3}


def test_a_ruling_changes_checks_costs_odds_and_print_together():
    write("base.yaml", "extends: supers\ntie: surplus\ncosts: {multiplier: false}")
    house = write(
        "house.yaml",
        "name: Thursday *club*\nextends: base.yaml\ntest: meet\nmovement: sum\ndamage: scale\n"
        "luck_cards: 5\n"
        "costs: {hit_point: 2}\nlimits: {strength: 8}\nconditions:\n  Entangled: none\n"
        "  Burning: {skill: -1, ends: action, text: Take 1 damage.}",
    )
    crew = changed(CREW, "3d10", "8d10x2\n        inflicts: burning")
    assert cardgen.price(load(crew, rules=house)).total == 60 + 80 + 28
    assert [
        found.code for found in load(changed(crew, "8d10", "9d10"), rules=house).diagnostics
    ] == ["over-strength"]
    assert (
        cardgen.odds("3d6", "1d6", rules=house).expected_damage
        > cardgen.odds("3d6", "1d6").expected_damage
    )
    printed = text_of(kit(crew, rules=house, theme="gothic").pdf)
    for phrase in (
        *(
            "Thursday *club*",
            "lead in top dice",
            "one: 2 wins",
            "meets or beats",
            "the sum of its dice",
            "draws 5 luck",
        ),
        *(
            "OR: HIT POINTS",
            "A multiplier is free",
            "hit point costs 2",
            'MOVE 7"+',
            "Inflicts Burning",
            "Take 1 damage.",
        ),
    ):
        assert phrase in printed
    assert "Entangled" not in printed


def test_legality_follows_a_changed_crew():
    crew = load()
    poor = replace(crew, budget=1)
    assert (crew.diagnostics, [found.code for found in poor.diagnostics]) == ((), ["over-budget"])
    with pytest.raises(cardgen.CardgenError, match="89 over its budget of 1"):
        cardgen.build(poor)
    assert cardgen.build(replace(load(f"budget: 1\n{CREW}"), budget=90)).diagnostics == ()


@pytest.mark.parametrize(
    "keys",
    [
        "body: 20, mind: 8",
        "minions: 4",
        "minions: 8",
        "swarm: 12",
        "swarm: 1",
        "leader: yes, cost: 40",
        "attacks: {name: A, pool: 6d12x3}",
    ],
)
def test_a_model_exactly_at_a_limit_is_legal(keys):
    crew = crew_of(keys)
    assert replace(crew, budget=cardgen.price(crew).total).diagnostics == ()


def test_a_collection_may_hold_many_leaders():
    assert load(f"kind: collection\n{CREW}    leader: yes\n{TEAM}    leader: yes").diagnostics == ()


@pytest.mark.parametrize(
    ("keys", "conditions", "dice"),
    [
        ("immune: Entangled", "", {8: 3, 10: 2}),
        ("move: 5d20", "Entangled: {levels: 1}", {6: 2, 8: 3, 10: 2, 16: 4, 20: 5}),
        (
            "move: 1d20, immune: Entangled",
            "Huge: {skill: 1, strength: 1}",
            {8: 3, 10: 4, 12: 3, 20: 2},
        ),
    ],
)
def test_dice_to_bring_follow_immunity_and_house_conditions(keys, conditions, dice):
    crew = crew_of(keys, rules=write("rules.yaml", f"conditions: {{{conditions}}}"))
    assert dice_to_bring(crew.models, crew.conditions, crew.rules) == dice


def test_the_second_of_two_leaders_is_the_breach():
    (found,) = load(f"{CREW}    leader: yes\n{TEAM}    leader: yes").diagnostics
    assert (found.line, found.code) == (18, "over-leaders")


@pytest.mark.parametrize("pool", ["3d10x2", "1d4x100", "100d20"])
def test_a_pool_is_written_as_it_is_read(pool):
    assert str(parse_pool(pool)) == pool


def test_no_model_costs_less_than_nothing_and_its_bill_adds_up():
    price = cardgen.price(crew_of("cost: -100, count: 3", "name: Cook"))
    porter, cook = price.models
    assert (porter.cost, cook.cost, price.total) == (0, 60, 60)
    assert [(each.label, each.cost) for each in porter.items[-2:]] == [
        ("Adjustment", -100),
        ("Raised to 0", 40),
    ]
