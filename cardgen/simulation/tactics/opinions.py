"""What the tactics make of each model. It is worked out once, for all the games of a fight."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from cardgen.rules.combat import granted, taken_by
from cardgen.rules.models import Action
from cardgen.simulation.profiles import Profile, Stats, Threat
from cardgen.simulation.tactics.estimates import estimate, harm_of, pass_chances

_NEARLY_AS_GOOD = 0.85

# A threat's reach, its estimate's `hit`, `damage` and `hindrance`, its track, whether it is a blow
# and nothing more, and the threat itself. It is a plain tuple because those unpack fastest.
Prospect = tuple[float, float, float, float, int, bool, Threat]


class Opinion:
    """`weight` is how much the model matters, and `punch` what one use of its main attack gains."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self.estimate = profile, cache(estimate)
        self.danger = self.weight = self.punch = 0.0
        self.lost_when_engaged = 0.0  # of its punch, by having to fight at close quarters
        self.mainstays: dict[Opinion, Threat] = {}  # what it relies on most, against each enemy
        self.sidearms: set[Threat] = set()  # the attacks that are much worse than those
        self.reach, self.shoots_at_cover = 0.0, False  # of its commonest mainstay
        # By its stats and whether the action is free, and then by the target's stats.
        self.known: dict[tuple[Stats, bool], dict[Stats, list[Prospect]]] = {}
        self._passing: dict[tuple[int, Stats, Stats], Sequence[float]] = {}
        self.worth_of_gifts = cache(self._worth_of_gifts)

    def choose_mainstays(self, enemies: Sequence["Opinion"]) -> None:
        fresh, use = self._profile.stats(0, ()), dict[tuple[float, bool], float]()
        for enemy in enemies:
            shares = {
                each: self._share(each, fresh) * (0.3 if each.action.uses else 1)
                for each in self._profile.threats[enemy._profile]
            }
            if not shares:
                continue
            # Range lets an attack be used in more of the rounds.
            uses = {each: share * (1 + each.reach / 24) for each, share in shares.items()}
            main = self.mainstays[enemy] = max(uses, key=uses.__getitem__)
            least = shares[main] * _NEARLY_AS_GOOD
            self.sidearms.update(each for each in shares if self._share(each, fresh) < least)
            key = main.reach, main.meets_cover
            use[key] = use.get(key, 0) + uses[main]
        self.reach, self.shoots_at_cover = max(use, key=use.__getitem__, default=(0.0, False))
        self.danger = sum(use.values()) * self._profile.actions / self._profile.rules.actions

    def _share(self, threat: Threat, ours: Stats) -> float:
        """How much of an unhurt target one use takes."""
        odds = self.estimate(threat, ours, threat.on.stats(0, ()))
        share = odds.hit * min(odds.damage / threat.on.full[threat.track], 1) + odds.hindrance
        return share * (1 + odds.again)

    def punch_in(self, stats: Stats) -> float:
        worths = [other.weight * self._share(each, stats) for other, each in self.mainstays.items()]
        return sum(worths) / len(worths) if worths else 0.0

    def loss_if_engaged(self) -> float:
        fresh, barred, losses = self._profile.stats(0, ()), self._profile.barred, []
        for other, main in self.mainstays.items():
            threats = self._profile.threats[other._profile]
            kept = [self._share(each, fresh) for each in threats if id(each.action) not in barred]
            losses.append(other.weight * max(self._share(main, fresh) - max(kept, default=0), 0))
        return sum(losses) / len(losses) if barred and losses else 0.0

    def prospects(self, threats: Sequence[Threat], ours: Stats, theirs: Stats) -> list[Prospect]:
        """The longest reach comes first."""
        return [
            (
                each.reach,
                (odds := self.estimate(each, ours, theirs)).hit,
                odds.damage,
                odds.hindrance,
                each.track,
                not (each.action.uses or each.action.blast or each.has_sequel or each.engages),
                each,
            )
            for each in sorted(threats, key=lambda threat: -threat.reach)
        ]

    def passing(self, special: Action, stats: Stats, friend: Stats) -> Sequence[float]:
        """The chances of passing a friendly special's test with 1, 2, 3... wins."""
        if not special.pool:
            return (1.0,)
        if (key := (id(special), stats, friend)) not in self._passing:
            hand = self._profile.hand(stats, special.pool, "special", friend)
            self._passing[key] = pass_chances(hand, special, self._profile.rules)
        return self._passing[key]

    def _worth_of_gifts(self, stats: Stats, gifts: tuple[str, ...]) -> float:
        """What they add to its next attack, and to its defences."""
        profile = self._profile
        state = granted(stats.state, taken_by(profile.model, gifts, profile.rules))
        worth = self.punch_in(profile.stats(state.body, state.conditions)) - self.punch_in(stats)
        for name in Counter(state.conditions) - Counter(stats.state.conditions):
            condition = profile.conditions[name]
            if condition.ends in ("never", "action"):
                worth *= 2
            others = tuple(kind for kind in condition.pools if kind in ("move", "defence"))
            worth -= self.weight * harm_of(condition._replace(pools=others))
        return worth


@lru_cache(maxsize=2)
def opinions_of(profiles: tuple[Profile, ...]) -> dict[Profile, Opinion]:
    """A model matters half for what it scores, and half for the harm that it can do."""
    opinions = {each: Opinion(each) for each in profiles}
    for side in {each.side for each in profiles}:
        crew = {each: opinions[each] for each in profiles if each.side == side}
        for opinion in crew.values():
            opinion.choose_mainstays([opinions[each] for each in profiles if each not in crew])
        hired = [each for each in crew if not each.model.summoned]
        worth = sum(each.worth.points * each.model.count for each in hired) or 1
        danger = sum(crew[each].danger * each.model.count for each in hired) or 1
        for profile, opinion in crew.items():
            opinion.weight = (profile.worth.points / worth + opinion.danger / danger) / 2 + 0.001
    for profile, opinion in opinions.items():
        opinion.punch = opinion.punch_in(profile.stats(0, ()))
        opinion.lost_when_engaged = opinion.loss_if_engaged()
    return opinions
