import pytest
from said import cards, lines, said
from support import crew_of, write

from cardgen.pieces.content import ActionEntry, StatStrip


def card_of(keys, **crew):
    return cards("stats", crew_of(keys, **crew))[0]


def test_a_whole_character():
    card = card_of(
        "attacks: {name: Mop, pool: 3d10x2}, specials: Tidy, text: Hm., "
        "immune: [Stunned, Entangled]"
    )
    assert (card.title, card.subtitle, card.cost) == ("Porter", "Character", "120")
    assert (card.footer, said(card.back)) == ("Night Shift", "Porter | Night Shift | P | Hm.")
    assert lines(card) == [
        'Move 5"+ | 2d8 | Physical def | 3d8 | Mental def | 2d10',
        "Immune to Stunned, Entangled.",
        "Attacks",
        "Mop | Physical · Close | 3d10x2",
        "Specials",
        "Tidy",
        "Hm.",
        "P",
        "To hit | v 2d8 | v 3d10 | v 4d12 | Mop | 76% | 43% | 17% | False",
        "Body | body | 8 | 4",
        "Mind | mind | 6 | 3",
        "S: Staggered. Ignore odd dice.",
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("", "Physical · Close | 3d10"),
        ("range: 12", 'Physical · Range 12" | 3d10'),
        ("range: 2.5, type: mental", 'Mental · Range 2.5" | 3d10'),
        ("reach: 2", 'Physical · Reach 2" | 3d10'),
        ("damage: no", "Physical · Close · No damage | 3d10"),
        ("inflicts: [Stunned, Entangled]", "Physical · Close · Inflicts Stunned, Entangled | 3d10"),
        ("text: Wet.", "Physical · Close | 3d10 | Wet."),
    ],
)
def test_each_key_of_an_attack(keys, words):
    card = card_of(f"attacks: {{name: Mop, pool: 3d10, {keys}}}")
    assert lines(card, ActionEntry) == [f"Mop | {words}"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("text: Neat.", "Neat."),
        ("range: 6", 'Range 6"'),
        ("pool: 2d10", "Opposed | 2d10"),
        ("pool: 2d10, defends: mental", "Mental defence, once a round | 2d10"),
        ("pool: 2d10, difficulty: 5", "Beat 5 · 75% | 2d10"),
        ("pool: 2d10, difficulty: 5, successes: 2", "Beat 5 · 2 wins · 25% | 2d10"),
        ("pool: 2d10x2, difficulty: 5, successes: 2", "Beat 5 · 2 wins · 75% | 2d10x2"),
        ("pool: 2d10, inflicts: Stunned", "Opposed · Inflicts Stunned | 2d10"),
    ],
)
def test_each_key_of_a_special(keys, words):
    assert lines(card_of(f"specials: {{name: Tidy, {keys}}}"), ActionEntry) == [f"Tidy | {words}"]


def test_the_rulings_change_the_figures():
    rules = write("rules.yaml", "test: meet\nmovement: sum")
    card = card_of("specials: {name: Tidy, pool: 2d10, difficulty: 5}", rules=rules)
    assert lines(card, ActionEntry) == ["Tidy | 5 or more · 84% | 2d10"]
    assert lines(card, StatStrip)[0].startswith('Move 7"+')


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("move: none", "Move | None | Physical def"),
        ("move: {walk: 2d6, fly: 2d20}", 'Walk 4"+ | 2d6 | Fly 11"+ | 2d20 |'),
        ("mind: none, defence: {physical: 1d4}", "Physical def | 1d4 | Mental def | Mindless"),
        (
            "defence: {physical: {close: 4d10, ranged: 1d6}, mental: {close: 1d4, ranged: 2d4}}",
            "Phys. close | 4d10 | Phys. ranged | 1d6 | Mental close | 1d4 | Mental ranged | 2d4",
        ),
        ("minions: 5, move: 2d6 fixed", "2d6 | Physical def | Nd8 | Mental def | Nd4"),
    ],
)
def test_moves_and_defences(keys, words):
    assert words in lines(card_of(keys), StatStrip)[0]


@pytest.mark.parametrize(
    ("keys", "subtitle"),
    [
        ("leader: yes, keywords: [Cook, Brawler]", "Leader · Cook, Brawler"),
        ("summoned: yes", "Character · Summoned"),
        ("minions: 5, leader: yes", "Leader · Minion team of 5"),
        ("swarm: 7", "Swarm of 7"),
    ],
)
def test_what_stands_under_the_name(keys, subtitle):
    assert said(card_of(keys).subtitle) == subtitle


@pytest.mark.parametrize(
    ("keys", "foot"),
    [
        ("minions: 5", ["N = figures left", "5", "Cross off one for each point of damage."]),
        ("swarm: 7", ["N = Strength left", "7", "Cross off one for each point of damage."]),
        ("immune: Staggered", ["P", "Body | body | 8", "Mind | mind | 6"]),
        ("mind: 1", ["Body | body | 8 | 4", "Mind | mind | 1", "S: Staggered. Ignore odd dice."]),
    ],
)
def test_the_tracks(keys, foot):
    assert lines(card_of(keys))[-3:] == foot


def test_a_teams_fixed_attack():
    card = card_of("minions: 5, attacks: [{name: A, pool: d6}, {name: B, pool: 2d12 fixed}]")
    assert lines(card, ActionEntry) == [
        "A | Physical · Close | Nd6",
        "B | Physical · Close · Fixed Strength | 2d12",
    ]


@pytest.mark.parametrize(("name", "initial"), [("The eel", "E"), ("the", "T"), ("'Arry", "A")])
def test_the_initial_on_a_card_without_a_picture(name, initial):
    assert card_of(f'name: "{name}"').back.art.initial == initial


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (
            "attacks: {pool: 3d8, blast: 2, pierce: 1",
            'Physical · Close · Blast 2" · Pierce 1 | 3d8',
        ),
        (
            "attacks: {pool: 3d8, inflicts: Burning 2, pull: 1.5",
            'Physical · Close · Inflicts Burning 2 · Pull 1.5" | 3d8',
        ),
        (
            "attacks: {pool: 3d10, uses: 2, triggers: {name: Ow, wins: 2, damage: 1, push: 3}",
            'Physical · Close | 3d10 | ☐☐ | 2 wins: Ow. +1 damage. Push 3".',
        ),
        (
            "specials: {pool: 2d8, heals: mind, triggers: {name: 'Ah!', wins: 2, text: Rest.}",
            "Beat 4 · 75% · Heals mind | 2d8 | 2 wins: Ah! Rest.",
        ),
        (
            "specials: {pool: 2d8, against: mental, push: 2",
            'Against mental defence · Push 2" | 2d8',
        ),
        (
            "specials: {cures: Stunned, grants: Inspired, free: yes",
            "Cures Stunned · Grants Inspired · Free action",
        ),
        ("specials: {pool: 2d8, inflicts: Afraid", "Beat 4 · 75% · Inflicts Afraid | 2d8"),
        ("specials: {summons: imp", "Summons Imp"),
    ],
)
def test_each_effect_is_worded_from_its_keys(action, words):
    card = cards("stats", crew_of(f"{action}, name: It}}", "name: Imp, summoned: yes"))[0]
    assert lines(card, ActionEntry) == [f"It | {words}"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            {"armour": "n", "text": "Rings {n} times."},
            "Takes 2 less physical damage, but at least 1. Rings 2 times.",
        ),
        (
            {"ward": 1, "regenerates": "n"},
            "Takes 1 less mental damage, but at least 1. Regains 2 body as its activation starts.",
        ),
        (
            {"die_hard": True, "immune": "Stunned"},
            "A blow leaves a track that had 2 or more with at least 1. Immune to Stunned.",
        ),
        ({"crosses_terrain": True}, "Moves over terrain, as a flyer."),
        ({"bonus": {"skill": "-n"}}, "−2 sizes on every pool (included)."),
        (
            {"bonus": {"strength": 1, "pools": "attacks", "against": "burning"}},
            "+1 die on attacks against a model that is Burning.",
        ),
        (
            {"aura": {"range": "n", "affects": "friends", "condition": "Inspired"}},
            'Other friends within 2" are Inspired.',
        ),
        (
            {"on_out": {"damage": 1, "inflicts": "Burning n"}},
            'When it goes Out, every model within 1" takes 1 damage and Burning 2.',
        ),
        ({"specials": ["Hum"]}, "Gives it Hum."),
    ],
)
def test_an_abilitys_rule_is_on_the_card(keys, words):
    card = card_of("abilities: Odd 2", abilities={"Odd": keys})
    assert lines(card)[1] == f"Odd 2 | {words}"
