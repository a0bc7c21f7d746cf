"""Rolling attacks and specials, and playing their effects."""

from random import Random

from cardgen.rules import combat
from cardgen.rules.combat import Blow
from cardgen.rules.conditions import Hand
from cardgen.rules.models import Action
from cardgen.rules.rolls import counted, effect_of, fixed_wins, opposed_wins, passes
from cardgen.rules.sides import other_side
from cardgen.rules.table import cover_of
from cardgen.simulation import harm, objectives
from cardgen.simulation.board import SLACK, Board, Fighter
from cardgen.simulation.objectives import Handling
from cardgen.simulation.plans import IllegalPlan, Tactics, fault_in
from cardgen.simulation.profiles import Threat


class Actions:
    def __init__(self, board: Board, tactics: tuple[Tactics, Tactics], dice: Random) -> None:
        self._board, self._tactics, self._draw = board, tactics, dice.random
        self._guard: Action | None = None  # the special, if any, that is being rolled to defend
        self._dodges: list[tuple[Fighter, float]] = []  # steps that wait for the attack to end
        self._ripostes: list[tuple[Fighter, Blow]] = []  # These wait for its blows to land.

    def _roll(self, hand: Hand) -> list[int]:
        draw, skill, faces = self._draw, hand.skill, []
        for _ in range(hand.strength):  # A plain loop is quicker for so few dice.
            faces.append(int(draw() * skill) + 1)
        return faces

    def _test(self, hand: Hand | None, action: Action) -> int:
        """The wins of a roll against a difficulty, or 0 if it fails. With no roll, one win."""
        if hand is None:
            return 1
        faces = counted(hand, self._roll(hand))
        wins = fixed_wins(faces, action.difficulty or 0, self._board.rules.test)
        return wins if passes(wins, hand.multiplier, action.successes) else 0

    def _declare(self, me: Fighter, action: Action, target: Fighter) -> None:
        if action.uses:
            me.spent.append(action)
        if self._board.events is not None:
            self._board.log("action", me, action=action, target=target.number)

    def attack(self, me: Fighter, threat: Threat, target: Fighter) -> None:
        action = threat.action
        wins = self._attack_once(me, threat, target)
        if threat.has_sequel and wins > 0 and me.is_standing and action.total("again", wins):
            plan = self._tactics[me.side].next_target(me, action)
            if not isinstance(plan.deed, Threat) or not plan.target:
                return
            is_same = plan.deed.action is action and plan.spot is None
            if fault := fault_in(plan, me, self._board, False) if is_same else "it is not the same":
                raise IllegalPlan(f"{me.profile.model.name}, attacking again: {fault}")
            self._board.log("again", me)
            self._attack_once(me, plan.deed, plan.target)

    def free_attack(self, mover: Fighter) -> bool:
        """An engaged model has declared a move. Returns whether an enemy attacked it."""
        board = self._board
        if not (offered := board.free_attacks_on(mover)):
            return False
        if not (chosen := self._tactics[other_side(mover.side)].free_attack(mover, offered)):
            return False
        if chosen not in offered:
            raise IllegalPlan(f"that is no free attack on {mover.profile.model.name}")
        enemy, threat = chosen
        enemy.free_attack_in = board.round
        board.log("free attack", enemy, on=mover.number)
        self.attack(enemy, threat, mover)
        return True

    def _attack_once(self, me: Fighter, threat: Threat, target: Fighter) -> int:
        """Returns the most wins that it scored against any model."""
        self._declare(me, threat.action, target)
        hand = threat.hand(me.stats, target.stats)
        if not (hand and threat.defence):
            self._land(me, threat, target, most := self._test(hand, threat.action))
        elif not threat.action.blast:
            dice = counted(hand, self._roll(hand))
            if (most := self._defend(me, threat, target, hand, dice)) > 0:
                self._land(me, threat, target, most)
        else:
            most = self._blast(me, threat, target, hand)
        while self._ripostes:
            self._riposte(me, *self._ripostes.pop(0))
        harm.settle_last_acts(self._board)
        if threat.has_sequel and most > 0:
            self._step(me, threat.action.total("steps", most))
        while self._dodges:
            self._step(*self._dodges.pop())
        return most

    def _blast(self, me: Fighter, threat: Threat, target: Fighter, hand: Hand) -> int:
        dice = counted(hand, self._roll(hand))
        victims = [(threat, target), *self._board.caught_in_blast(threat, me, target)]
        # All defend before any blow lands, since one that goes Out takes its auras with it.
        blows = [(same, each, self._defend(me, same, each, hand, dice)) for same, each in victims]
        for same, victim, wins in blows:
            if wins > 0:
                self._land(me, same, victim, wins)
        return max([wins for _, _, wins in blows])

    def _riposte(self, me: Fighter, defender: Fighter, blow: Blow) -> None:
        if me.is_standing:
            self._board.log("retaliation", defender)
            harm.strike(self._board, defender, me, combat.struck(me.state, blow, 1))
            me.just_gained += tuple(each.name for each in blow.inflicts)

    def _step(self, mover: Fighter, inches: float) -> None:
        """A move with no roll."""
        board = self._board
        if not (inches and mover.is_standing):
            return
        if (spot := self._tactics[mover.side].step_spot(mover, inches)) is None:
            return
        if not (route := board.route(mover, spot)) or route[0] > inches + SLACK:
            raise IllegalPlan(f"{mover.profile.model.name} cannot step to that spot")
        board.log("step", mover, start=mover.at, end=spot, inches=inches)
        board.place(mover, spot)

    def _defend(
        self, me: Fighter, threat: Threat, target: Fighter, attack: Hand, dice: list[int]
    ) -> int:
        board, player = self._board, self._tactics[target.side]
        hand, tie = self._defence(me, threat, target, attack), board.rules.tie
        faces, lucky, cards = self._roll(hand), [], board.luck[target.side]
        wins = opposed_wins(dice, counted(hand, faces), tie)
        if wins > 0 and cards and player.wants_luck(target, threat.after(target.state, wins)):
            others = sorted(faces, key=lambda face: face if hand.counts(face) else 0)[1:]
            after = {each: opposed_wins(dice, counted(hand, others, [each]), tie) for each in cards}
            if (card := player.luck_card(after)) is not None:
                if card not in cards:
                    raise IllegalPlan("that luck card is not in the side's hand")
                cards.remove(card)
                wins, faces, lucky = after[card], others, [card]
        guard, self._guard = self._guard, None
        dodge = guard.total("steps", -wins) if guard and wins <= 0 else 0
        if wins < 0 and (answer := target.profile.on_defence):
            dodge += answer.steps
            self._ripostes += [(target, threat.riposte)] if threat.riposte else []
        if dodge:
            self._dodges.append((target, dodge))
        if board.events is not None:
            board.log(
                "defence", target, attack=dice, hand=hand, faces=faces, lucky=lucky, wins=wins
            )
        return wins

    def _defence(self, me: Fighter, threat: Threat, target: Fighter, attack: Hand) -> Hand:
        board, profile = self._board, target.profile
        assert threat.defence  # Only opposed actions come here.
        cover = []
        if threat.meets_cover and board.terrain.gives_cover(me.at, target.at, target.radius):
            cover.append(cover_of(board.rules))
        hand = profile.hand(target.stats, threat.defence, "defence", me.stats, *cover)
        if not profile.guards or target.guarded_in == board.round:
            return hand
        guards = [
            (each, profile.hand(target.stats, each.pool, "defence", me.stats, *cover))
            for each in profile.guards
            if each.pool and each.defends == threat.action.type and target.can_use(each)
        ]
        chosen = self._tactics[target.side].guard(attack, hand, [dice for _, dice in guards])
        if chosen is None:
            return hand
        guard, hand = guards[chosen]
        target.guarded_in, self._guard = board.round, guard
        target.spent.append(guard)
        board.log("guard", target, action=guard)
        return hand

    def _land(self, me: Fighter, threat: Threat, target: Fighter, wins: int) -> None:
        board, action = self._board, threat.action
        if wins < 1:
            board.log("failure", me)
            return
        before = target.state
        harm.strike(board, me, target, after := threat.after(before, wins))
        if not threat.has_sequel:
            return
        if after[:2] != before[:2]:  # The blow did damage.
            if me.is_standing and (drained := int(action.total("drains", wins))):
                harm.heal(board, me, "body", drained)
            if me.is_standing and threat.retaliation:
                board.log("retaliation", target)
                harm.wound(board, target, me, threat.retaliation)
        inches = action.total("push", wins) - action.total("pull", wins)
        if inches and target.is_standing and threat.can_shove:
            start, away = target.at, target.at - me.at
            goal = start + away / abs(away) * max(inches, -me.gap_to(target))
            board.place(target, board.pushed_to(target, goal))
            board.log("shove", target, start=start, end=target.at, inches=inches)

    def help(self, me: Fighter, special: Action, friend: Fighter) -> None:
        board, pool = self._board, special.pool
        self._declare(me, special, friend)
        hand = me.profile.hand(me.stats, pool, "special", friend.stats) if pool else None
        if not (wins := self._test(hand, special)):
            board.log("failure", me)
            return
        if special.heals:
            harm.heal(board, friend, special.heals, effect_of(wins, hand.multiplier if hand else 1))
        gifts = combat.taken_by(friend.profile.model, special.grants, board.rules)
        harm.change(board, friend, combat.granted(combat.cured(friend.state, special.cures), gifts))
        if friend is me:
            me.just_gained += special.grants
        if summoned := board.waiting_summons(special, me):
            self._summon(me, summoned, special.range or 0)
        if friend is not me:
            self._step(friend, special.leads)
        self._step(me, special.total("steps", wins))

    def handle(self, me: Fighter, deed: Handling) -> None:
        if deed.aim == "carrying":
            objectives.pick_up(self._board, me, deed.token)
        elif hand := me.stats.mental:
            objectives.work(self._board, me, deed.token, hand, counted(hand, self._roll(hand)))

    def _summon(self, me: Fighter, summoned: Fighter, reach: float) -> None:
        if (spot := self._tactics[me.side].summon_spot(me, summoned, reach)) is None:
            return
        gap = abs(spot - me.at) - me.radius - summoned.radius
        if gap > reach + SLACK or not self._board.has_room(summoned, spot):
            raise IllegalPlan(f"{summoned.profile.model.name} cannot be placed there")
        self._board.bring_on(summoned, spot)
        self._board.log("summon", summoned, at=spot, by=me.number)
