"""Random rulesets and crews, made from the declarations, so that a new key joins in by itself."""

import json

from support import write

import cardgen
from cardgen.api.fights import scenario_for
from cardgen.files.formats.ruleset_keys import CONDITION, RULINGS
from cardgen.phone.lineup import Lineup, Side
from cardgen.rules.abilities import ABILITY_KEYS
from cardgen.rules.conditions import POOL_KINDS
from cardgen.rules.effects import EFFECTS

HOUSE = ("Hexed", "__proto__", "Blessed", "Ämber")
CONDITIONS = (*HOUSE, "Staggered", "Stunned", "Entangled", "Burning", "Inspired")
SUMMONED = "Imp"
PORTER = {
    "name": "Porter",
    "body": 8,
    "mind": 6,
    "move": "2d8",
    "defence": {"physical": "3d8", "mental": "2d10"},
    "attacks": [{"name": "Mop", "pool": "3d10"}],
}
NUMBERS = {"luck_cards": (0, 3, 20), "rounds": (4, 6), "table": (36,), "gap": (24,)}
NUMBERS |= {"actions": (1, 2, 3), "cover": (0, 1, 2, 3)}


def choices_of(key):
    schema = key.shape.schema()
    return (True, False) if schema.get("type") == "boolean" else schema.get("enum")


# A ruling that is neither a choice nor a flag needs a row in NUMBERS.
SWITCHES = {name: choices_of(key) or NUMBERS[name] for name, key in RULINGS.items()}


def some_pools(random):
    return random.sample(POOL_KINDS, random.randint(1, 4))


def condition(random):
    values = {
        "ignore": random.choice(["odd", "even", "none", "none"]),
        "strength": random.randint(-2, 2),
        "skill": random.randint(-2, 2),
        "levels": random.randint(1, 3),
        "damage": random.choice([0, 0, 1, 2]),
        "pools": some_pools(random),
        "colour": "teal",
        "text": "It itches.",
    }
    return {
        name: values[name] if name in values else random.choice(choices_of(key))
        for name, key in CONDITION.keys.items()
    }


def value_of(declared, random):
    name = random.choice(CONDITIONS)
    if declared.holds == "group":
        change = {"strength": random.randint(-1, 2), "skill": random.randint(0, 1)}
        against = random.choice([{}, {"against": name}, {"against": "undead"}])
        sides = ["friends", "enemies"]
        return {
            "bonus": {**change, "pools": some_pools(random), **against},
            "aura": {"range": 3, "affects": random.choice(sides), "condition": name},
            "on_out": {"range": 2, "damage": random.randint(0, 3), "inflicts": name},
            "on_defence": {"damage": random.randint(0, 3), "inflicts": name, "steps": 2},
        }[declared.key]
    return {
        "flag": declared.usual is not True,
        "choices": list(getattr(declared, "choices", ())),
        "amount": random.randint(1, 3),
        "inches": random.randint(1, 4),
        "conditions": [name, random.choice(CONDITIONS)][: random.randint(1, 2)],
        "track": random.choice(["body", "mind"]),
        "defence": random.choice(["physical", "mental"]),
        "model": SUMMONED,
    }[declared.holds]


def effects(holder, random, chance):
    chosen = (each for each in EFFECTS if holder in each.on and random.random() < chance)
    keys = {each.key: value_of(each, random) for each in chosen}
    if "push" in keys:
        keys.pop("pull", None)
    return keys


def pool(random, is_team, times=("", "", "", "x2")):
    strength = "" if is_team else random.randint(2, 5)
    return f"{strength}d{random.choice([4, 4, 6, 8, 12, 20])}{random.choice(times)}"


def action(holder, name, random, is_team):
    keys = {"name": name, **effects(holder, random, 0.3 if holder == "attack" else 0.17)}
    keys |= random.choice([{}, {"range": 8}]) | random.choice([{}, {}, {"uses": 2}])
    if holder == "special" and "against" not in keys and random.random() < 0.2:
        return keys
    is_fixed = is_team and random.random() < 0.3
    keys |= {"pool": pool(random, is_team and not is_fixed)} | ({"fixed": True} if is_fixed else {})
    keys["triggers"] = [
        {"name": f"Trigger {wins}", "wins": wins, "damage": random.randint(0, 2)}
        | effects(f"{holder}'s trigger", random, 0.3)
        for wins in random.sample([1, 2], random.randint(0, 2))
    ]
    kind = random.choice(["physical", "physical", "mental"])
    if holder == "attack":
        return keys | {"type": kind, "damage": random.random() < 0.9}
    test = {"difficulty": random.randint(1, 5), "successes": random.randint(1, 2)}
    guard = {"defends": kind, "pool": keys["pool"].removesuffix("x2")}
    return keys | ({} if "against" in keys else random.choice([{}, test, guard]))


def model(name, random, abilities):
    is_team = random.random() < 0.25

    def defence():
        close, ranged = (pool(random, is_team, [""]) for _ in range(2))
        return random.choice([close, {"close": close, "ranged": ranged}])

    if is_team:
        keys = {random.choice(["minions", "swarm"]): random.randint(4, 8)}
    else:
        keys = {"body": random.randint(3, 20), "mind": random.choice(["none", 2, 7, 12])}
    defences = {"physical": defence()} | (
        {} if keys.get("mind") == "none" else {"mental": defence()}
    )
    return keys | {
        "name": name,
        "keywords": random.choice([[], ["Undead"]]),
        "move": pool(random, is_team),
        "defence": defences,
        "abilities": random.sample(sorted(abilities), random.randint(0, 5)),
        "attacks": [action("attack", f"Attack {n}", random, is_team) for n in range(2)],
        "specials": [action("special", f"Special {n}", random, is_team) for n in range(3)],
    }


def crew(name, random, size):
    abilities = {
        f"Knack {each.key} {copy}": {each.key: value_of(each, random)}
        for each in ABILITY_KEYS
        for copy in ("abc" if each.holds == "group" else "a")
    }
    models = [model(f"{name} {place}x", random, abilities) for place in range(size)]
    models[0]["leader"], models[1]["count"] = True, 2
    models.append(model(SUMMONED, random, abilities) | {"summoned": True, "count": 2})
    for special in models[-1]["specials"]:
        special.pop("summons", None)
    return {"name": name, "abilities": abilities, "models": models}


def lineup_of(*crews, scenario=None, **ruleset):
    """Crews and a ruleset as they would be written in their files."""
    rules = write("house.yaml", json.dumps({"kind": "ruleset", "extends": "supers", **ruleset}))
    loaded = [cardgen.load_crew_text(json.dumps(each), rules=rules) for each in crews]
    played, _ = scenario_for(loaded[0], scenario)
    rules = played.applied_to(loaded[0].rules) if played else loaded[0].rules
    return Lineup(tuple(Side(each.name, each, each.accent) for each in loaded), rules, played)


def made_up_lineup(random, rulings, scenario=None, size=4):
    conditions = {name: condition(random) for name in HOUSE}
    crews = (crew(name, random, size) for name in ("Reds", "Blues"))
    return lineup_of(*crews, scenario=scenario, conditions=conditions, **rulings)
