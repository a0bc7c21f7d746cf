"""What the rules call idle is checked against what a game really does with it."""

import json
from dataclasses import replace
from itertools import combinations

import pytest
from support import RULES, crew_of, model, run, write

import cardgen
from cardgen.rules.combat import DOWN, STAGGERED_STEP, State
from cardgen.rules.costs import model_cost
from cardgen.rules.live import idle_parts, unplayed_rules
from cardgen.rules.regenerating import regenerated
from cardgen.simulation.fights import Fight, PreparedFight
from cardgen.simulation.plans import Plan
from cardgen.simulation.tactics.player import Player

EFFECTS = {
    "inflicts": "Burning",
    "push": "3",
    "pull": "3",
    "triggers": "{name: T, damage: 2}",
    "heals": "body",
    "cures": "Poisoned",
    "grants": "Inspired",
    "summons": "Imp",
}
AIMS = ["difficulty: 2", "against: mental", "defends: physical"]
CLOSE_QUARTERS = replace(RULES, gap=0, luck_cards=0)


class Eager(Player):
    """It uses a hostile special whenever it can, and not only when that pays."""

    def free_plan(self, me):
        for enemy in self._board.enemies_of(me.side):
            for threat in me.profile.free_threats[enemy.profile]:
                if self._board.can_reach(me, me.at, threat.action, enemy):
                    return Plan(1, None, threat, enemy)
        return super().free_plan(me)


def games(models, enemy, count):
    fight = PreparedFight(Fight(models, enemy, CLOSE_QUARTERS, "open", (Eager, Eager)))
    for number in range(count):
        fight.play(1, number, events := [])
        yield [(each.kind, each.facts.get("after"), each.facts.get("end")) for each in events]


@pytest.mark.parametrize("aim", AIMS)
def test_each_effect_of_a_special_is_played_or_noted(aim):
    gas = "{name: A, pool: 4d10, range: 9, blast: 20, inflicts: Poisoned}"
    enemy = crew_of(f"body: 30, attacks: {gas}").models
    friend = "name: Friend, body: 20, attacks: {name: A, pool: 3d8, range: 9}"
    for keys in [*combinations(EFFECTS, 1), *combinations(EFFECTS, 2), set(EFFECTS) - {"pull"}]:
        if keys == ("push", "pull"):
            continue
        effects = ", ".join(f"{key}: {EFFECTS[key]}" for key in keys)
        special = f"{{name: S, pool: 4d12, range: 9, free: true, {aim}, {effects}}}"
        ours, *rest = crew_of(f"specials: {special}", friend, "name: Imp, summoned: true").models
        idle, (whole,) = {each.part for each in idle_parts(ours)}, ours.specials
        for key in keys:
            less = replace(whole, **{key: getattr(type(whole)(""), key)})
            plainer = replace(ours, specials=(less,))
            # A model's price is what it scores, so the two must cost the same.
            plainer = replace(plainer, cost=model_cost(ours, RULES) - model_cost(plainer, RULES))
            crews = ((each, *rest) for each in (ours, plainer))
            played = (games(each, enemy, 2 if key in idle else 30) for each in crews)
            is_played = any(a != b for a, b in zip(*played, strict=True))
            assert is_played == (key not in idle), (special, key)


@pytest.mark.parametrize(
    ("keys", "idle"),
    [
        ("abilities: [Flight, Flight]", ["Flight"]),
        ("abilities: [Flight, Incorporeal]", ["Flight"]),
        ("abilities: [Healer, Healer]", ["Healer"]),
        ("abilities: [Armour, Armour, Fleet, Fleet, Regenerates]", []),
        ("minions: 4, abilities: Regenerates 3", ["Regenerates 3"]),
        ("abilities: Ferocious", ["Ferocious 1"]),
        ("mind: none, defence: {physical: 3d8}, abilities: Ward", ["Ward 1"]),
        ("specials: {name: S, pool: 3d8, defends: physical}", ["S (defends)"]),
        ("specials: {name: S, pool: 2d12, defends: physical}", []),
        ("minions: 4, specials: {name: S, pool: 4d8 fixed, defends: physical}", []),
        ("specials: {name: S, pool: 4d8x2, defends: physical}", ["S (multiplier)"]),
        (
            "specials: {name: S, pool: 4d8, against: mental, push: 1, successes: 2}",
            ["S (successes)"],
        ),
        ("attacks: {name: A, pool: 3d8, damage: false}", ["A"]),
        ("attacks: {name: A, pool: 3d8, damage: false, push: 1, pierce: 1}", ["A (pierce)"]),
    ],
)
def test_idle_parts_are_noted_and_listed(keys, idle):
    crew = crew_of(keys)
    assert unplayed_rules(crew.models[0]) == idle
    assert [(each.severity, each.code) for each in crew.diagnostics] == [
        ("note", "no-effect")
    ] * len(idle)


def test_free_text_is_unplayed_and_needs_no_note():
    crew = crew_of(
        "attacks: {name: A, pool: 3d8, text: Hum., triggers: {name: T, text: Sing.}}, "
        "specials: Rally, abilities: Lucky",
        abilities={"Lucky": {"text": "Roll again."}},
    )
    result = cardgen.matchup(crew, crew_of("name: Post"), games=2)
    assert [each.rule for each in result.unplayed] == ["A (text)", "Rally", "A: T", "Lucky"]
    assert "could not play 4 rules" in result.summary[1]
    assert not result.diagnostics


def test_notes_on_negative_costs_and_summoned_namesakes():
    crew = crew_of("cost: -100", "name: Imp, summoned: true", "name: imp, summoned: true")
    found = {(each.severity, each.code) for each in crew.diagnostics}
    assert found == {("note", n) for n in ("negative-cost", "summoned-twice", "never-summoned")}


def test_hiring_a_figure_that_is_also_summoned():
    stats = "body: 4, mind: 4, move: 2d6, defence: {physical: 2d6, mental: 2d6}"
    write(
        "shelf.yaml",
        f"kind: collection\nname: Shelf\nmodels:\n- {{name: Imp, owned: 2, {stats}}}\n"
        f"- {{name: Witch, {stats}, specials: {{name: Call, summons: Imp, text: Loudly.}}}}",
    )
    text = "name: Coven\ncollection: shelf.yaml\nmodels:\n- use: Witch\n"
    assert not cardgen.load_crew(write("a.yaml", text)).diagnostics
    assert not cardgen.load_crew(write("b.yaml", f"{text}- use: Imp\n")).diagnostics
    (note,) = cardgen.load_crew(write("b.yaml", f"{text}- {{use: Imp, count: 2}}\n")).diagnostics
    assert (note.severity, note.code, note.line) == ("note", "summons-not-owned", 5)
    shown = run("matchup", "a.yaml", "b.yaml", "--games", 2).stdout.decode()
    assert shown.startswith("Forecast: ")
    assert "Imp (summoned)" in shown
    told = json.loads(run("matchup", "a.yaml", "a.yaml", "--games", 2, "--format", "json").stdout)
    assert told["unplayed"] == [{"crew": "Coven", "model": "Witch", "rule": "Call (text)"}]


def test_a_model_that_is_down_does_not_regenerate():
    assert regenerated(State(DOWN), model(), 1, on_scale=True).body == DOWN
    assert regenerated(State(STAGGERED_STEP), model(), 1, on_scale=True).body < STAGGERED_STEP
