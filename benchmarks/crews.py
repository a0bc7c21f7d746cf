"""Seeded random crews of equal points, and the results of fights between them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cardgen.analysis.forecast import play_out
from cardgen.analysis.sparring_partners import everyday_model
from cardgen.diagnostics import Report
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.definitions import stock_definitions
from cardgen.rules.abilities import Ability
from cardgen.rules.costs import crew_cost, model_cost
from cardgen.rules.models import Action, Defence, Kind, Model, Move, Track, Trigger, usual_track
from cardgen.rules.pools import DICE, Pool
from cardgen.rules.ruleset import Limits, Ruleset
from cardgen.simulation.fights import Fight

_KINDS: tuple[Kind, ...] = ("character", "character", "character", "minions", "swarm")


def random_model(random: Random, limits: Limits) -> Model:
    """Every trait is drawn evenly from all that the limits allow, and apart from the others."""
    kind = random.choice(_KINDS)
    sizes = {"minions": limits.minions, "swarm": (2, limits.swarm), "character": (0, 0)}
    size = random.randint(*sizes[kind])
    dice = [die for die in DICE if die <= limits.skill]

    def pool(multiplier: int = 1) -> Pool:
        return Pool(size or random.randint(1, limits.strength), random.choice(dice), multiplier)

    def defence() -> Defence:
        close = pool()
        return Defence(close, pool() if random.random() < 0.2 else close)

    def track() -> Track:
        return usual_track(random.randint(2, limits.hits))

    attacks = tuple(
        Action(
            "Attack",
            pool(random.randint(2, limits.multiplier) if random.random() < 0.25 else 1),
            type="mental" if random.random() < 0.35 else "physical",
            range=random.choice((6, 8, 12, 18, 24)) if random.random() < 0.4 else None,
        )
        for _ in range(random.randint(1, 3))
    )
    is_mindless = not size and random.random() < 0.1
    return Model(
        name="Model",
        kind=kind,
        size=size,
        body=None if size else track(),
        mind=None if size or is_mindless else track(),
        moves=(Move("", pool()),),
        physical=defence(),
        mental=None if is_mindless else defence(),
        attacks=attacks,
    )


def stock_ability(name: str, rules: Ruleset) -> Ability:
    definition = next(each for each in stock_definitions().values() if each.name == name)
    return Abilities({}, rules, Report()).filled(definition, None)


def with_stock(model: Model, name: str, rules: Ruleset) -> Model:
    """For an ability that brings no action."""
    ability = stock_ability(name, rules)
    return replace(
        model, abilities=(*model.abilities, ability), immune=model.immune + ability.immune
    )


def _with_effects(model: Model, random: Random, rules: Ruleset) -> Model:
    names = [each.name for each in stock_definitions().values() if "cost" in each.fields.values]
    for name in random.sample(names, random.choice((0, 1, 1, 2))):
        model = with_stock(model, name, rules)
    first, *others = model.attacks
    first = random.choice(
        [
            first,
            replace(
                first, inflicts=(random.choice(("Burning", "Stunned", "Entangled", "Afraid")),)
            ),
            replace(first, blast=2) if first.range else replace(first, pierce=1),
            replace(first, triggers=(Trigger("Trigger", 2, 2),)),
        ]
    )
    heal = Action("Heal", Pool(2, 8, fixed=True), range=4, damage=False, difficulty=4, heals="body")
    return replace(
        model, attacks=(first, *others), specials=(heal,) if random.random() < 0.15 else ()
    )


def random_crew(random: Random, rules: Ruleset, budget: int, style: str) -> tuple[Model, ...]:
    """`style` is `everyday`, `effects` (everyday models with some) or `wild` (anything legal)."""

    def drawn() -> Model:
        if style == "wild":
            return random_model(random, rules.limits)
        model = everyday_model(random.randrange(1000, 10**9), rules.limits)
        return _with_effects(model, random, rules) if style == "effects" else model

    while True:
        crew = [replace(drawn(), leader=True)]
        for _ in range(40):
            if crew_cost(crew, rules) + model_cost(model := drawn(), rules) <= budget:
                crew.append(model)
            if budget * 0.97 <= crew_cost(crew, rules) <= budget:
                return tuple(crew)


def random_fights(count: int, seed: int, rules: Ruleset, terrains: Sequence[str]) -> list[Fight]:
    random, fights = Random(seed), []
    for number in range(count):
        budget = random.choice((600, 750, 900)) * rules.limits.strength // 6
        style = ("everyday", "effects", "wild")[number % 3]
        first, second = (random_crew(random, rules, budget, style) for _ in range(2))
        fights.append(Fight(first, second, rules, terrains[number // 3 % len(terrains)]))
    return fights


def scores_of(fights: Sequence[Fight], games: int, jobs: int | None = None) -> list[float]:
    return [outcome.forecast.score for outcome in play_out(fights, games, jobs=jobs)]
