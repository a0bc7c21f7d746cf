"""A referee, written apart from the simulator, watches whole games move by move."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from support import EXAMPLES, GOTHIC, crew_of, text_of

import cardgen
from cardgen.simulation.fights import Fight, PreparedFight

SLACK = 1e-4


def distance_to_path(point, start, end):
    along = ((point - start) / (end - start)).real if end != start else 0
    return abs(point - (start + (end - start) * min(max(along, 0), 1)))


class Referee:
    def __init__(self, game):
        self.models = [each.profile.model for each in game.fighters]
        self.sides = [each.side for each in game.fighters]
        self.radii = [model.base_inches / 2 for model in self.models]
        self.rules, self.tall = game.rules, game.terrain.tall
        self.at, self.uses, self.luck, self.seen = {}, Counter(), Counter(), Counter()

    def watch(self, events):
        for kind, who, facts in events:
            self.seen[kind] += 1
            getattr(self, f"on_{kind.replace(' ', '_')}", lambda *_, **__: None)(who, **facts)

    def gap(self, a, b):
        return abs(self.at[a] - self.at[b]) - self.radii[a] - self.radii[b]

    def stand(self, who, spot):
        self.at[who], radius = spot, self.radii[who]
        assert all(
            radius - SLACK <= n <= self.rules.table - radius + SLACK for n in (spot.real, spot.imag)
        )
        assert all(abs(spot - centre) >= size + radius - SLACK for centre, size in self.tall)
        assert all(self.gap(who, other) >= -SLACK for other in self.at if other != who)

    def is_clear(self, start, end, radius):
        return all(
            distance_to_path(centre, start, end) >= size + radius - SLACK
            for centre, size in self.tall
        )

    def on_round(self, _, number, standing):
        assert number <= self.rules.rounds
        if not number:
            for who, (spot, _) in standing.items():
                self.stand(who, spot)
            rivals = [
                pair
                for pair in combinations(self.at, 2)
                if self.sides[pair[0]] != self.sides[pair[1]]
            ]
            for pair in rivals:
                ahead = sum(n.sets_up for who in pair for n in self.models[who].abilities)
                assert self.gap(*pair) >= self.rules.gap - ahead - SLACK
        assert {who: spot for who, (spot, _) in standing.items()} == self.at
        self.dealt, self.last_order, self.guarded = set(self.at), 0, set()
        self.have_struck_free = set()

    def on_card(self, who, order):
        self.dealt.remove(who)
        assert order > self.last_order or order == self.last_order == 0
        self.last_order, self.active, self.done = order, who, Counter()
        self.free_attacker = None

    def take(self, step):
        most = self.most_actions() if step == "action" else 1
        self.done[step] += 1
        assert self.done[step] <= most

    def most_actions(self):
        return self.rules.actions + sum(each.actions for each in self.models[self.active].abilities)

    def engaging(self, who):
        return [
            other
            for other in self.at
            for each in self.models[other].attacks
            if self.rules.engagement and self.sides[other] != self.sides[who] and not each.range
            if self.gap(who, other) <= (each.reach or 1)
            if self.uses[other, each.name] < (each.uses or 1000)
            if each.type == "physical" or self.models[who].mental
        ]

    def on_free_attack(self, who, on):
        assert on == self.active and not self.done["move"] and not self.done["action"]
        assert self.gap(who, on) <= max(n.reach or 1 for n in self.models[who].attacks) + SLACK
        assert self.rules.engagement and who not in self.have_struck_free
        self.take("free attack")
        self.have_struck_free.add(who)
        self.free_attacker = who

    def on_move(self, who, start, declared, end, rolled, runs, flies, bend):
        assert (who, start) == (self.active, self.at[who])
        assert not self.done["action"]
        self.take("move")
        self.free_attacker = None
        is_past_bend = bend is not None and distance_to_path(end, start, bend) > SLACK
        legs = [(start, bend), (bend, end)] if is_past_bend else [(start, end)]
        assert sum(abs(b - a) for a, b in legs) <= rolled + SLACK
        assert (
            distance_to_path(end, legs[-1][0], declared if is_past_bend else bend or declared)
            < SLACK
        )
        assert rolled <= 20 * (1 + runs)
        assert (
            any(map(self.models[who].flies_with, self.models[who].moves))
            if flies
            else all(self.is_clear(*leg, self.radii[who]) for leg in legs)
        )
        self.done["action"] = min(runs + (end != declared), self.most_actions())
        self.stand(who, end)

    def on_action(self, who, action, target):
        is_attack = action in self.models[who].attacks
        assert action in self.models[who].actions
        if who == self.free_attacker:
            assert is_attack and not action.range
        else:
            assert who == self.active
            self.take("free" if action.free else "action")
        assert not (is_attack and action.range and self.engaging(who))
        self.uses[who, action.name] += 1
        assert self.uses[who, action.name] <= (action.uses or 1000)
        assert self.gap(who, target) <= (action.range or action.reach or 1) + SLACK
        if self.sides[who] != self.sides[target]:
            hidden = [each.stealth for each in self.models[target].abilities if each.stealth]
            assert self.gap(who, target) <= min(hidden, default=1000) + SLACK
        if action.range and target != who:
            assert self.is_clear(self.at[who], self.at[target], 0)

    def on_guard(self, who, action):
        assert action.defends and who not in self.guarded
        self.guarded.add(who)

    def on_defence(self, who, attack, hand, faces, lucky, wins):
        assert len(faces) + len(lucky) == hand.strength
        self.luck[self.sides[who]] += len(lucky)
        assert self.luck[self.sides[who]] <= self.rules.luck_cards
        kept = [n for n in faces if not (hand.ignores_odd if n % 2 else hand.ignores_even)]
        kept += [min(card, hand.skill) for card in lucky]
        top = max(kept, default=0)
        above = sum(face > top for face in attack)
        assert max(wins, 0) == (above or int(top > 0 and attack.count(top) > kept.count(top)))

    def on_shove(self, who, start, end, inches):
        assert abs(end - start) <= abs(inches) + SLACK
        assert not any("pushes" in each.ignores for each in self.models[who].abilities)
        self.stand(who, end)

    def on_step(self, who, start, end, inches):
        assert start == self.at[who] and abs(end - start) <= inches + SLACK
        self.stand(who, end)

    def on_again(self, who):
        if who == self.active:
            self.done["again"] += 1
            assert self.done["again"] <= self.done["action"]
            self.done["action"] -= 1

    def on_shake_off(self, who, condition):
        self.take("action")

    def on_summon(self, who, at, by):
        assert self.models[who].summoned and who not in self.at
        self.dealt.discard(who)
        self.stand(who, at)
        assert (
            self.gap(who, by) <= max(each.range or 0 for each in self.models[by].specials) + SLACK
        )

    def on_state(self, who, before, after):
        model = self.models[who]
        hits = model.size or model.body.hits, model.mind.hits if model.mind else 1000
        assert after.is_out == (after.body >= hits[0] or after.mind >= hits[1])
        if after.is_out:
            del self.at[who]
        elif (
            model.body and after.body >= model.body.staggered_at and "Staggered" not in model.immune
        ):
            assert "Staggered" in after.conditions


@pytest.mark.parametrize(
    ("terrain", "rulings"),
    [
        ("open", {}),
        ("scattered", {}),
        ("dense", {}),
        ("scattered", {"engagement": True, "cover": 3}),
        ("dense", {"engagement": True, "actions": 2}),
        ("open", {"actions": 3, "run": False}),
    ],
)
def test_games_obey_the_rules(terrain, rulings):
    seen = Counter()
    guards = crew_of(
        "count: 4, attacks: {name: A, pool: 3d10}, abilities: [Riposte, Rooted], "
        "specials: {name: Parry, pool: 4d12, defends: physical, uses: 2, steps: 2}",
        "name: Sneak, count: 2, abilities: [Stealthy, Barbed, Swift, Scout, Slippery], "
        "attacks: {name: A, pool: 3d12, range: 8, steps: 3, triggers: {name: T, again: true}}, "
        "specials: {name: Beckon, leads: 4, range: 6, free: true}",
    )
    for first, second in combinations([*map(cardgen.load_crew, EXAMPLES), guards], 2):
        rules = replace(first.rules, **rulings)
        table = PreparedFight(Fight(first.models, second.models, rules, terrain))
        for number in range(6):
            events = []
            game, lead, *_ = table.play(1, number, events)
            referee = Referee(game)
            referee.watch(events)
            seen += referee.seen
            assert table.play(1, number)[1] == lead
    assert all(seen[kind] for kind in ("move", "action", "guard", "shove", "summon", "shake off"))
    assert all(seen[kind] for kind in ("step", "again", "retaliation"))
    assert bool(seen["free attack"]) == ("engagement" in rulings)


def test_the_replay_has_a_map_for_each_round(cli):
    written = cli("matchup", *GOTHIC[:2], "--games", 20, "--replay", "--format", "json").json[
        "written"
    ]
    assert written == ["output/drowned-choir-v-gallowglass-fair-replay.pdf"]
    text = text_of(written[0])
    assert all(
        words in text for words in ("SETTING UP", "ROUND 1", "ROUND 5", "Mister Anvil", "runs")
    )
