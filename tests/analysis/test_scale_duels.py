"""Duels on the damage scale, against duels fought with dice."""

from random import Random

import pytest
from support import crew_of, write

import cardgen
from cardgen.rules.combat import scale_thresholds
from cardgen.rules.rolls import opposed_wins


def solved(first, second):
    rules = write("scale.yaml", "kind: ruleset\ndamage: scale")
    crews = [crew_of(each, rules=rules) for each in (first, second)]
    ((pairing,),) = cardgen.matchup(*crews, games=1).duels
    return pairing, [crew.models[0] for crew in crews]


class Duellist:
    """The printed rules, written out again with real dice."""

    def __init__(self, model):
        self.model, self.step, self.is_stunned, self.lost = model, 0, False, 0

    @property
    def is_out(self):
        return self.lost >= self.model.size if self.model.size else self.step >= 4

    def roll(self, pool, random):
        faces = (random.randint(1, pool.skill) for _ in range(pool.strength - self.lost))
        ignored = 0 if self.is_stunned else 1 if self.step >= 2 else None
        return [face for face in faces if face % 2 != ignored]

    def activate(self, foe, random):
        if self.step == 3:
            self.step = 2
            return
        pool = self.model.attacks[0].pool
        dice = self.roll(pool, random), foe.roll(foe.model.physical.close, random)
        damage, self.is_stunned = max(opposed_wins(*dice, "one"), 0) * pool.multiplier, False
        if foe.model.size:
            foe.lost += damage
        elif damage:
            foe.step += sum(damage >= each for each in scale_thresholds(foe.model.body))
            foe.is_stunned = foe.step == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("body: 20, attacks: {name: A, pool: 2d8}", "body: 4, attacks: {name: B, pool: 3d10}"),
        ("body: 6, attacks: {name: A, pool: 3d10x2}", "body: 10, attacks: {name: B, pool: 4d8x3}"),
        ("attacks: {name: A, pool: 3d10}", "minions: 6, attacks: {name: B, pool: d8}"),
    ],
)
def test_the_solved_chance_is_what_dice_give(first, second):
    pairing, models = solved(first, second)
    random, wins, duels = Random(1), 0, 4000
    for _ in range(duels):
        both = list(map(Duellist, models))
        while not any(each.is_out for each in both):
            leader, follower = random.sample(both, 2)
            leader.activate(follower, random)
            if not follower.is_out:
                follower.activate(leader, random)
        wins += both[1].is_out
    assert pairing.win == pytest.approx(wins / duels, abs=0.02)
    assert pairing.win + pairing.lose == pytest.approx(1)


def test_hit_points_beyond_any_blow_make_no_difference():
    fighter = "body: {}, attacks: {{name: A, pool: 3d10}}"
    pairing, _ = solved(fighter.format(20), fighter.format(8))
    assert (pairing.win, pairing.lose) == pytest.approx((0.5, 0.5))
