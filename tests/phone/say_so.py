"""A board with no distances, and players who choose at random, for the parity test.

The page knows no distances, so here too they are a matter of say-so: who has cover, and who is in
range of a blast or an aura.
"""

from cardgen.rules.table import Terrain
from cardgen.simulation import objectives
from cardgen.simulation.board import Board
from cardgen.simulation.plans import NOTHING, Plan, fault_in, may_run
from cardgen.simulation.profiles import Threat


class SaidTerrain(Terrain):
    def gives_cover(self, *_):
        return self.has_cover


class SaidBoard(Board):
    def can_reach(self, *_):
        return True

    def has_room(self, *_):
        return True

    def engaging(self, fighter, _):
        """Every enemy is in reach, as far as the page knows."""
        for enemy in self.enemies_of(fighter.side):
            profile = enemy.profile
            threats = (threat_of(enemy, a, kind, fighter) for a, kind in profile.hostile_actions)
            for each in threats:
                if (
                    each.engages
                    and each.can_land
                    and enemy.can_use(each.action)
                    and not enemy.is_down
                ):
                    yield enemy, each

    def pushed_to(self, fighter, _):
        return fighter.at

    def caught_in_blast(self, threat, me, target):
        others = (each for each in self.standing if each not in (me, target))
        threats = ((threat_of(me, threat.action, "attack", each), each) for each in others)
        caught = [each for each in threats if each[0].can_land and not each[0].on.ignores_blasts]
        self.catchable = [each.number for _, each in caught]
        return [each for each in caught if self.whim.random() < 0.3]

    def bring_on(self, fighter, spot):
        self.in_range = {each for each in self.in_range if fighter not in each[:2]}
        super().bring_on(fighter, spot)
        self.standing.sort(key=lambda each: each.number)

    def _after_moving(self, _):
        for each in self.standing:
            near = (
                n for o, _, n in each.open_to if o.is_standing and (each, o, n) in self.in_range
            )
            each.auras = tuple(dict.fromkeys(near))
            each.become(each.state)


def place_of(action, fighter):
    return [*map(id, fighter.profile.model.actions)].index(id(action))


def threat_of(me, action, kind, target):
    known = me.profile.threats.setdefault(target.profile, {})
    if id(action) not in known:
        known[id(action)] = Threat(me.profile, action, kind, target.profile)
    return known[id(action)]


class Whims:
    """Both sides' tactics: any legal choice, at random."""

    def plan(self, me):
        plan = self.deed(me)
        if self.whim.random() < 0.6 or not me.profile.model.moves:
            return plan
        runs = may_run(me, self.board) and me.profile.actions > 1 and self.whim.random() < 0.5
        if not plan.deed:
            return plan
        spot, me.at = me.at, self.anywhere()  # Its deed is legal from where it stood.
        return plan._replace(spot=spot, runs=runs)

    def next_action(self, me):
        return self.deed(me)

    def free_attack(self, mover, offered):
        return self.whim.choice([None, *offered])

    def deed(self, me, is_free=False):
        board, profile = self.board, me.profile
        plans = [Plan(0, None, each, o) for each in profile.helps for o in board.sides[me.side]]
        for action, kind in profile.hostile_actions:
            threats = self.threats(me, action, kind)
            reached = sorted(each.target.number for each in threats)
            self.ask("targetsOf", me.number, place_of(action, me), answer=reached)
            plans += threats
        if board.tokens:
            me.at = (token := self.whim.choice(board.tokens)).at + self.whim.random() / 2
            deeds = (objectives.Handling(aim, token) for aim in ("working", "carrying") * 6)
            plans += (Plan(0, None, deed) for deed in deeds)
        legal = [each for each in plans if not fault_in(each, me, board, is_free)]
        return self.whim.choice(legal or [NOTHING])

    def threats(self, me, action, kind):
        enemies = self.board.enemies_of(me.side)
        plans = (Plan(0, None, threat_of(me, action, kind, o), o) for o in enemies)
        return [each for each in plans if each.deed.can_land]

    def free_plan(self, me):
        return self.deed(me, is_free=True)

    def next_target(self, me, action):
        plans = self.threats(me, action, "attack") if me.can_use(action) else []
        self.is_second = bool(plans)
        return self.whim.choice(plans or [NOTHING])

    def guard(self, attack, usual, offered):
        chosen = self.whim.choice([None, *range(len(offered)), *range(len(offered))])
        self.targets[-1] |= {"guards": len(offered), "nthGuard": chosen}
        return chosen

    def wants_luck(self, *_):
        return self.whim.random() < 0.3

    def luck_card(self, wins_after):
        self.targets[-1]["luck"] = value = self.whim.choice(sorted(wins_after))
        return value

    def step_spot(self, mover, inches):
        self.moves.append([mover.number, inches])

    def summon_spot(self, me, *_):
        return me.at + 0.1
