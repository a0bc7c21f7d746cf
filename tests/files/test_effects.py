"""Reading, checking and pricing abilities and effects."""

from fractions import Fraction
from itertools import product

import pytest
from support import CREW, RULES, TEAM, changed, crew_of, load, model, problems, write

import cardgen
from cardgen.analysis.duels import duel
from cardgen.files.formats.definitions import stock_definitions
from cardgen.rules.campaigns import STOCK_SCARS
from cardgen.rules.rolls import opposed_wins

PRICES = (
    "costs: {range: 0.1, inflicts: 3, blast: 4, pierce: 5, push: 1/2, heals: 6, cures: 2, "
    "grants: 7, summons: 1/3, free: 9, against: 1, trigger: 2, trigger_damage: 10}"
)


def cost_of(keys, **crew):
    return cardgen.price(crew_of(keys, "name: Imp, summoned: yes", **crew)).total - 60


@pytest.mark.parametrize(
    ("action", "cost"),
    [
        ("attacks: {pool: 3d10, range: 30", 33),
        ("attacks: {pool: 3d10, range: 31", 34),
        ("attacks: {pool: 3d10, uses: 1", 15),
        ("attacks: {pool: 3d10, uses: 2", 30),
        ("attacks: {pool: 1d4, inflicts: [Burning 2, Stunned]", 13),
        ("attacks: {pool: 1d4, blast: 1.5, pierce: 2, pull: 3", 22),
        ("attacks: {pool: 2d4, triggers: {name: T, wins: 2, damage: 1, push: 2, cost: 1}", 16),
        ("specials: {heals: body, cures: [Burning 2, Afraid], grants: Inspired, free: yes", 26),
        ("specials: {pool: 1d4, against: mental", 5),
        ("specials: {summons: Imp", 20),
    ],
)
def test_each_effect_is_priced_and_each_line_rounded_up(action, cost):
    assert cost_of(f"{action}, name: It}}", rules=write("rules.yaml", PRICES)) == cost


def test_what_was_free_stays_free_and_hit_points_may_cost_a_fraction():
    assert cost_of("attacks: {name: A, pool: 1d4, range: 30, inflicts: Burning 3}") == 4
    assert cost_of("", rules=write("rules.yaml", "costs: {hit_point: 0.25}")) == 4


def test_the_nearest_definition_wins_whole_and_upgrades_add():
    write("rules.yaml", "abilities: {Armour: {ward: n, cost: 1}, A: {cost: 2}, B: {cost: 2}}")
    shelf = "abilities: {A: {cost: 10}, B: {cost: 10, armour: 1}}"
    write("shelf.yaml", f"{shelf}\n{CREW}    abilities: [Armour 3, A]")
    crew = load(
        "name: X\nrules: rules.yaml\ncollection: shelf.yaml\n"
        "abilities: {B: {cost: 100, attacks: {name: Bite, pool: 2d4}}}\n"
        "models: {use: Porter, upgrades: b}"
    )
    (porter,) = crew.models
    assert [(each.title, each.armour, each.ward) for each in porter.abilities] == [
        ("Armour 3", 0, 3),
        ("A", 0, 0),
        ("B", 0, 0),
    ]
    assert ([each.name for each in porter.attacks], cardgen.price(crew).total) == (
        ["Mop", "Bite"],
        211,
    )


def test_a_summons_joins_from_the_collection_with_the_copies_that_are_not_hired():
    write(
        "shelf.yaml", f"{CREW}    specials: {{name: Call, summons: cleaners}}\n{TEAM}    owned: 3"
    )
    crew = load("name: X\ncollection: shelf.yaml\nmodels: [{use: Porter}, {use: Cleaners}]")
    assert [(each.name, each.count, each.summoned) for each in crew.models[1:]] == [
        ("Cleaners", 1, False),
        ("Cleaners", 2, True),
    ]


@pytest.mark.parametrize("rules", ["faux-malifaux", "supers", "bare.yaml"])
@pytest.mark.parametrize("kind", ["", "minions: 5,"])
def test_every_stock_ability_works_under_any_ruleset(rules, kind):
    write("bare.yaml", "conditions: {Entangled: none, Burning: {skill: -1}}")
    names = [each.name for each in stock_definitions().values()]
    crew = crew_of(*(f"{kind} abilities: {name}" for name in names), rules=rules)
    found = cardgen.build(crew, parts=["stats", "glossary"]).diagnostics
    assert len(names) >= 20
    assert {each.code for each in found} == {"no-effect"}  # Ferocious needs an attack, for one.
    plain = cardgen.price(crew_of(kind, rules=rules)).total
    costs = dict(zip(names, (each.cost for each in cardgen.price(crew).models), strict=True))
    assert {costs.pop(name) for name in STOCK_SCARS} == {plain}
    assert costs.pop("Beneath Notice") < plain < min(costs.values())


def test_stock_conditions_are_in_play_only_where_named_and_never_beat_a_rulesets_own():
    assert [each.name for each in crew_of("immune: afraid").conditions[3:]] == ["Afraid"]
    own = write("rules.yaml", "conditions: {Burning: {skill: -1}, Run: {}, Curse 2: {}}")
    crew = crew_of("attacks: {name: A, pool: 1d4, inflicts: [Burning, Curse 2]}", rules=own)
    assert (crew.rules.condition("Burning").damage, crew.models[0].attacks[0].inflicts) == (
        0,
        ("Burning", "Curse 2"),
    )


@pytest.mark.parametrize(
    ("lines", "line", "code", "words"),
    [
        ("    abilities: [Armor 2]", 11, "unknown-ability", "Did you mean 'Armour'?"),
        ("    abilities: [Armour 0]", 11, "out-of-range", "from 1 to 100"),
        ("    abilities: [Flight 2]", 11, "idle-number", "only adds to its cost"),
        ("    armour: 2", 11, "unknown-key", "abilities: [Armour 1]"),
        ("    base: 3m", 11, "bad-length", "3mm"),
        ("        heals: body", 11, "unknown-key", "Only a special"),
        ("        inflicts: Burning 4", 11, "out-of-range", "the most is 3"),
        ("        push: 1\n        pull: 1", 12, "conflicting-keys", "push and pull"),
        ("        triggers: {name: T, wins: 4}", 11, "hopeless-trigger", "3d10 cannot score"),
        ("    specials: {name: S, blast: 1}", 11, "unknown-key", "Only an attack"),
        ("    specials: {name: S, against: mental}", 11, "missing-key", "needs 'pool'"),
        ("    specials: {name: S, summons: Imp}", 11, "unknown-name", "no model 'Imp' to summon"),
        ("    specials: {name: S, summons: Porter}", 11, "unknown-name", "summoned: true"),
        (
            "    summoned: yes\n    specials: {name: S, summons: Porter}",
            12,
            "summons-loop",
            "'Porter' summons 'Porter'",
        ),
        ("abilities:\n  Idle: {immune: Burnin}", 12, "unknown-condition", "'Burning'"),
        (
            "abilities:\n  Idle: {aura: {range: 1, affects: friends}}",
            12,
            "missing-key",
            "condition",
        ),
    ],
)
def test_mistakes_are_explained(lines, line, code, words):
    (found,) = cardgen.check(write("crew.yaml", f"{CREW}{lines}"))
    assert (found.line, found.code) == (line, code)
    assert words in f"{found.message} {found.hint}"


def test_a_rulesets_own_mistakes():
    assert problems("table: 20\nabilities: {A: {immune: Wet}}", "rules.yaml") == [
        (1, "conflicting-keys"),
        (2, "unknown-condition"),
    ]
    assert (
        problems(
            changed(
                CREW, "3d10", "3d10\n        triggers: {name: T, wins: 4}\n    abilities: Ferocious"
            )
        )
        == []
    )


def test_damage_after_armour_matches_every_roll_played_out(cli):
    rolls = list(product(product(range(1, 11), repeat=3), product(range(1, 9), repeat=2)))
    wins = (opposed_wins(attack, defence, "one") for attack, defence in rolls)
    played = Fraction(sum(max(2 * each - 1, 1) for each in wins if each > 0), len(rolls))
    told = cli("odds", "3d10x2", "2d8", "--armour", 1, "--format", "json").json["expected_damage"]
    assert Fraction(told) == played == Fraction(3561, 2000)


@pytest.mark.parametrize(
    ("ours", "attack", "theirs", "win"),
    [
        ("Armour 1", "", "none", 0.738474),
        ("Die-Hard", "", "none", 0.608316),
        ("none", "pierce: 1, triggers: {name: T, wins: 2, damage: 2}", "Armour 2", 0.375472),
        ("Regenerates 3", "blast: 2, inflicts: Burning", "Terrifying", 0.5),
        ("none", "uses: 3", "none", 0),
    ],
)
def test_known_duels_with_effects(ours, attack, theirs, win):
    first = model(f"abilities: {ours}, attacks: {{name: A, pool: 3d8x2, {attack}}}")
    second = model(f"abilities: {theirs}, attacks: {{name: A, pool: 3d8x2}}")
    assert duel(first, second, RULES).win == pytest.approx(win, abs=1e-6)


@pytest.mark.parametrize(
    ("bonus", "test", "said"),
    [
        ("skill: 1", "difficulty: 9", []),
        ("strength: 1", "difficulty: 4, successes: 3", []),
        ("skill: 1", "difficulty: 12", ["warning"]),
        ("skill: 1, pools: [attack]", "difficulty: 9", ["warning"]),
        ("skill: 1, against: Stunned", "difficulty: 9", ["warning"]),
        ("skill: -1", "difficulty: 7", ["warning"]),
    ],
)
def test_a_test_is_hopeless_by_the_dice_really_rolled(bonus, test, said):
    text = (
        f"name: A\nabilities: {{Knack: {{bonus: {{{bonus}}}}}}}\nmodels:\n"
        "- {name: B, body: 6, mind: 6, move: 2d6, defence: {physical: 2d8, mental: 2d8},\n"
        f"   abilities: [Knack], specials: [{{name: Try, pool: 2d8, {test}}}]}}"
    )
    found = cardgen.check(write("crew.yaml", text))
    assert [each.severity for each in found if each.code == "hopeless-test"] == said


def test_a_summons_that_could_mean_two_models_pays_for_the_dearer():
    imps = "name: Imp, summoned: yes", "name: Imp, summoned: yes, cost: 100"
    for order in (imps, imps[::-1]):
        assert cardgen.price(crew_of("specials: {name: S, summons: Imp}", *order)).total == 60 + 80
