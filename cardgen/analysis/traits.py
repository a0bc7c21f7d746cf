"""What a rating needs to know of a model, worked out exactly against some everyday models."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.rules.abilities import OnDefence
from cardgen.rules.combat import dice_rolled, reach_against
from cardgen.rules.live import is_friendly
from cardgen.rules.models import Action, Model
from cardgen.rules.odds import chance_to_pass, hit_chances
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.table import can_meet_cover
from cardgen.rules.winning import Worth
from cardgen.simulation.profiles import Profile, Stats, Threat
from cardgen.simulation.tactics.estimates import Estimate, estimate, harm_of

_LONG_SHOT = Action("", range=18)
# A second attack often finds its target gone. Body drained counts for more than body regenerated.
_AGAIN, _DRAINED = 0.6, 3
_RIPOSTE = 2.5  # It answers shots too, so it comes up more often than retaliation.


class Strike(NamedTuple):
    """`harm` is the share of a target that one use takes."""

    harm: float
    hindrance: float
    reach: float
    blast: float
    uses: int | None
    is_free: bool
    is_barred_when_engaged: bool
    meets_cover: bool


class Traits(NamedTuple):
    """`physical` and `mental` are the share of the model that an everyday attack takes."""

    strikes: tuple[Strike, ...]
    moves: tuple[tuple[float, bool], ...]  # the mean inches of each, and whether it flies
    physical: float
    mental: float
    is_one_track: bool
    is_leader: bool
    regained: float  # the share of its body, each round
    healing: float
    influence: float  # by auras and gifts
    last_act: float
    summons: float  # in points
    actions: int = 1
    steps: float = 0  # the inches that it can move with no roll, in a round
    leads: float = 0
    unseen: float = 0  # the share of a long shot's range from which it cannot be targeted
    barbs: float = 0  # the share of an everyday model that it costs to strike this one
    head_start: float = 0  # inches
    cannot_score: bool = False
    ignores: frozenset[str] = frozenset()
    against_keywords: float = 0  # the dice and die sizes that it gains against some enemies


def _fresh_and_hurt(profile: Profile) -> tuple[Stats, Stats]:
    model = profile.model
    is_immune = model.size or "Staggered" in model.immune
    return profile.stats(0, ()), profile.stats(model.size // 2, () if is_immune else ("Staggered",))


def _share(odds: Estimate, threat: Threat) -> float:
    return odds.hit * min(odds.damage / threat.on.full[threat.track], 1)


def traits_of(model: Model, partners: Sequence[Profile], rules: Ruleset) -> Traits:
    me = Profile(model, 0, Worth(), rules)
    fresh = me.stats(0, ())
    strikes, drained, steps = [], 0.0, 0.0
    for action, kind in me.hostile_actions:
        threats = [Threat(me, action, kind, each) for each in partners]
        first = [(estimate(t, fresh, t.on.stats(0, ())), t) for t in threats if t.can_land]
        hindrance = sum(odds.hindrance for odds, _ in first) / len(partners)
        drained = max(drained, sum(odds.drained for odds, _ in first) / len(partners))
        hit = sum(odds.hit for odds, _ in first) / len(partners)
        steps = max(steps, hit * action.total("steps", 1))
        strikes.append(
            Strike(
                sum(_share(odds, t) * (1 + _AGAIN * odds.again) for odds, t in first)
                / len(partners),
                hindrance,
                action.farthest,
                action.blast,
                action.uses,
                action.free,
                id(action) in me.barred,
                kind == "attack" and can_meet_cover(action, model),
            )
        )
    helps = [(each, _how_often(each, model, rules)) for each in model.specials if is_friendly(each)]
    harm = {each.name: harm_of(each) for each in rules.known_conditions}
    auras = sum(
        harm[each.condition] * min(each.range, 8) * (1 if each.affects == "enemies" else -1)
        for each in me.auras
    )
    # A gift that does more harm than good is never given.
    gifts = sum(max(-sum(harm[name] for name in each.grants), 0) * often for each, often in helps)
    answer = me.on_defence or OnDefence()
    wins = _defence_wins(me, partners) if me.on_defence else 0
    barbs = sum(each.retaliates for each in model.abilities) + _RIPOSTE * wins * answer.damage
    bonuses = [each.bonus for each in model.abilities if each.bonus]
    paces = [Stats(replace(model, moves=(each,)), fresh.state, rules).pace for each in model.moves]
    return Traits(
        tuple(strikes),
        tuple((sum(each.chances) - 1, each.flies) for each in paces),
        _taken(me, partners, "physical"),
        _taken(me, partners, "mental"),
        is_one_track=bool(model.size),
        is_leader=model.leader,
        regained=0 if model.size else (me.regenerates + _DRAINED * drained) / me.full[0],
        healing=sum(
            often * ((1 if each.heals else 0) + (1 / 3 if each.cures else 0))
            for each, often in helps
        ),
        influence=auras + gifts,
        last_act=sum((each.damage + len(each.inflicts)) for each in me.last_acts),
        summons=sum(each.summons_cost * often for each, often in helps),
        actions=me.actions,
        steps=steps
        + wins * answer.steps
        + sum(each.total("steps", 1) * often / 2 for each, often in helps),
        leads=sum(each.leads * often for each, often in helps),
        unseen=1 - reach_against(_LONG_SHOT, model) / _LONG_SHOT.farthest,
        barbs=barbs * len(partners) / sum(each.full[0] for each in partners)
        + _RIPOSTE * wins * sum(harm[name] for name in answer.inflicts),
        head_start=model.head_start,
        cannot_score=not all(each.scores for each in model.abilities),
        ignores=frozenset(what for each in model.abilities for what in each.ignores),
        against_keywords=sum(n.change.strength + n.change.skill for n in bonuses if n.keyword),
    )


def _defence_wins(me: Profile, partners: Sequence[Profile]) -> float:
    """How often its defence wins the roll against an everyday attack."""
    fresh, total = me.stats(0, ()), 0.0
    for partner in partners:
        threat, theirs = (
            Threat(partner, partner.model.attacks[0], "attack", me),
            partner.stats(0, ()),
        )
        if threat.defence and (attack := threat.hand(theirs, fresh)):
            defence = me.hand(fresh, threat.defence, "defence", theirs)
            total += sum(hit_chances(defence, attack, me.rules.tie))
    return total / len(partners)


def _how_often(special: Action, model: Model, rules: Ruleset) -> float:
    """Roughly, as a share of the rounds. One that takes the action has to compete with attacks."""
    chance = 1.0
    if special.pool:
        hand = dice_rolled(model, special.pool, "special", rules)
        chance = float(chance_to_pass(hand, special.difficulty or 0, special.successes, rules.test))
    return chance * min((special.uses or 3) / 3, 1) * (2 if special.free else 1)


def _taken(me: Profile, partners: Sequence[Profile], kind: str) -> float:
    fresh, hurt = _fresh_and_hurt(me)
    total = 0.0
    for partner in partners:
        attack = replace(partner.model.attacks[0], type=kind)
        threat, theirs = Threat(partner, attack, "attack", me), partner.stats(0, ())
        if not threat.can_land or not threat.defence:
            continue
        track, odds = threat.blow.track, estimate(threat, theirs, fresh)
        late = 0.5 if me.model.size else 1 - track.staggered_at / track.hits
        share = (1 - late) * _share(odds, threat) + late * _share(
            estimate(threat, theirs, hurt), threat
        )
        dice = threat.hand(theirs, fresh)
        for guard in me.guards:
            if guard.pool and guard.defends == kind and dice and odds.hit:
                hand = me.hand(fresh, guard.pool, "defence", theirs)
                # It serves against about half of the attacks.
                share *= (1 + min(sum(hit_chances(dice, hand, me.rules.tie)) / odds.hit, 1)) / 2
        total += share / (1 + share) if threat.blow.die_hard else share
    return total / len(partners)
