"""Any action or ability survives being written as a line, and no line brings a traceback."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st
from support import write

import cardgen
from cardgen.api.conversions import convert_row
from cardgen.api.saving_as import converted
from cardgen.files.formats.ability_keys import ABILITY
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.lines.phrases import words_of
from cardgen.files.lines.writing import as_line
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.effects import EFFECTS

STATS = {"body": 8, "mind": 6, "move": "2d8", "defence": {"physical": "3d8", "mental": "2d8"}}
# These look like keys, lists and triggers.
OWN = ("Free Fall", "Black and Blue", "mental", "Cut, Deep", 'The "Shakes"', "Push 2", "A; B")
CONDITIONS = st.lists(st.sampled_from([*OWN, "Burning 2", "Slowed"]), min_size=1, max_size=3)
NAMES = st.sampled_from(["Mop", "Blast", "Mk II: Hammer", "Go: push 2", "on 2 wins", *OWN])
VALUES = {
    "flag": st.booleans(),
    "amount": st.sampled_from("0123"),
    "inches": st.sampled_from(["1", "2.5", "12"]),
    "conditions": CONDITIONS,
    "choices": st.lists(st.sampled_from(["cover", "blasts", "pushes"]), min_size=1, unique=True),
    "track": st.sampled_from(["body", "mind"]),
    "defence": st.sampled_from(["physical", "mental"]),
    "model": st.just("Imp, Lesser"),
}
POOLS = st.sampled_from(["d6", "3d10", "4d12x2", "2d8 fixed"])
COST = st.sampled_from(["-10", "0", "7"])


def effects(holder, needed=(), **more):
    declared = {each.key: VALUES[each.holds] for each in EFFECTS if holder in each.on}
    found = st.fixed_dictionaries(dict(needed), optional=declared | {"cost": COST} | more)
    clashes = {"pull": "push", "reach": "range", "difficulty": "against", "defends": "against"}
    return found.map(lambda keys: {n: keys[n] for n in keys if clashes.get(n) not in keys})


def actions(holder, **more):
    numbers = {"wins": st.sampled_from("123"), "damage": VALUES["amount"]}
    trigger = effects(f"{holder}'s trigger", name=NAMES, **numbers)
    triggers = st.lists(trigger.filter(bool) | st.sampled_from(["Reel In", "A; B"]), max_size=3)
    distance = VALUES["inches"] | st.just("close")
    usual = {"range": distance, "uses": numbers["wins"], "fixed": st.booleans()}
    return effects(holder, {"name": NAMES, "pool": POOLS}, triggers=triggers, **usual, **more)


ATTACKS = actions("attack", type=VALUES["defence"], reach=VALUES["inches"], damage=st.booleans())
SPECIALS = actions("special", difficulty=VALUES["amount"], defends=VALUES["defence"])
UNROLLED = effects("special", {"name": NAMES}).filter(lambda keys: "against" not in keys)
HARM = {"damage": VALUES["amount"], "inflicts": CONDITIONS}
GROUPS = {
    "bonus": {"strength": st.just("-n"), "pools": st.just(["attack", "defence"]), "against": NAMES},
    "aura": {
        "range": st.just("n"),
        "affects": st.just("friends"),
        "condition": st.sampled_from(OWN),
    },
    "on_out": HARM | {"range": VALUES["inches"]},
    "on_defence": HARM | {"steps": VALUES["inches"]},
}
ABILITIES = st.fixed_dictionaries(
    {"cost": st.just("7")},
    optional={
        each.key: st.fixed_dictionaries(GROUPS[each.key])
        if each.key in GROUPS
        else VALUES[each.holds]
        for each in ABILITY_KEYS
    },
)


def shelf_of(attack, special, ability):
    model = {"name": "Porter", **STATS, "attacks": [attack], "specials": [special]}
    return json.dumps(
        {
            "kind": "collection",
            "conditions": {name: {"strength": 1, "levels": 3} for name in OWN},
            "triggers": {"A; B": {"push": 1}},
            "abilities": {"Knack": ability},
            "models": [model | {"abilities": "Knack"}, {"name": "Imp, Lesser", **STATS}],
        }
    )


def in_a_line(keys, record):
    line, beside = as_line(keys, record)
    assert beside.keys() <= {"name"}
    return {"x": line} if "name" in keys else line


@given(ATTACKS, SPECIALS | UNROLLED, ABILITIES)
def test_any_action_survives_being_written_as_a_line_and_read_back(attack, special, ability):
    keys = attack | {"name": "x"}, special | {"name": "x"}, ability
    lines = map(in_a_line, keys, (ATTACK, SPECIAL, ABILITY))
    before, after = (cardgen.load_crew(write("a.json", shelf_of(*each))) for each in (keys, lines))
    assert after.models == before.models


@given(ATTACKS, SPECIALS | UNROLLED, ABILITIES, st.sampled_from(["b.yaml", "b.csv"]))
def test_and_so_does_its_name_in_a_file(attack, special, ability, name):
    source = write("a.json", shelf_of(attack, special, ability))
    written = write(name, converted(source, Path(name))[0])
    assert cardgen.load_crew(written).models == cardgen.load_crew(source).models


PIECES = [
    *{word: None for each in (ATTACK, SPECIAL, ABILITY) for word in words_of(each)},
    *("on 2 wins", "on", "wins", "3d10", "d0", "Burning", "Flurry", "and", "no", "n", "text"),
    *',,,;;:  "“”.-+#{}[]\n\t\xa0012é门',
    "9" * 30,
    "1,5",
    "٣",
]
LINES = st.lists(st.sampled_from(PIECES), max_size=12).flatmap(
    lambda pieces: st.sampled_from([" ".join(pieces), "".join(pieces), ", ".join(pieces)])
)


@given(LINES)
@example("3d8, " * 5000)
@example('"' * 1999)
def test_no_line_brings_a_traceback(line):
    named = f"Mop: {line}"
    model = {"name": "Porter", **STATS, "attacks": {"Mop": line}, "specials": [named, line]}
    texts = {"abilities": {"Knack": line}, "triggers": {"Slop": line}, "models": [model]}
    write("crew.yaml", json.dumps({"name": "A", **texts}))
    with suppress(cardgen.CardgenError):
        converted(Path("crew.yaml"), Path("shelf.csv"))
    card = {"Name": "A", "Df": "5", "Attack 1": named, "Attack 2 stat": line, "Specials": named}
    row = convert_row(card | {"Abilities": named, "Attack 2 triggers": line}, "malifaux")
    assert row.model or row.diagnostics
    assert all(each.line for each in cardgen.check("crew.yaml"))
