"""One game: its rounds, its initiative, and what a model may do on its card."""

from bisect import bisect
from operator import itemgetter

from cardgen.rules import combat
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.models import Action
from cardgen.rules.regenerating import regenerated
from cardgen.rules.turns import actions_after_moving
from cardgen.simulation import harm
from cardgen.simulation.actions import Actions
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.chance import Chance
from cardgen.simulation.objectives import Handling
from cardgen.simulation.plans import IllegalPlan, Plan, Tactics, fault_in, may_run
from cardgen.simulation.profiles import Threat
from cardgen.simulation.scoring import Scoring
from cardgen.simulation.setting_up import SetUp

_STEP_BACK = 0.5  # inches


class Game:
    """Each side's tactics choose, and the game refuses any choice that breaks a rule."""

    def __init__(
        self,
        board: Board,
        chance: Chance,
        tactics: tuple[Tactics, Tactics],
        set_up: SetUp,
        scoring: Scoring,
    ) -> None:
        self._board, self._tactics, self._scoring = board, tactics, scoring
        self._chance, self._actions = chance, Actions(board, tactics, chance.dice)
        drawn = chance.cards.sample(DECK, 2 * board.rules.luck_cards)
        for side, cards in enumerate(board.luck):
            cards += [card.luck for card in drawn[side::2]]
        self._dealer = Dealer(chance.cards, drawn)
        set_up(board, chance.set_up)
        self._log_positions()

    def play(self) -> None:
        while self._board.round < self._board.rules.rounds and self._scoring.can_change():
            self.play_round()

    def play_round(self) -> None:
        board, draw = self._board, self._chance.cards.random
        board.round += 1
        cards = self._dealer.deal(len(board.standing))
        turns = [  # Jokers go first.
            (card.order or -draw(), each, each.spent)
            for card, each in zip(cards, board.standing, strict=True)
        ]
        turns.sort(key=itemgetter(0))
        for order, fighter, life in turns:
            # One that was put Out and summoned again has a new life, with no card this round.
            if fighter.is_standing and fighter.spent is life and self._scoring.can_change():
                if board.events is not None:
                    board.log("card", fighter, order=max(order, 0))
                    if fighter.stats.has_no_dice:
                        board.log("no dice", fighter)
                self.activate(fighter)
        self._end_round()

    def _end_round(self) -> None:
        board = self._board
        board.log("end", None)
        for each in [each for each in board.standing if each.stats.lingers]:
            profile = each.profile
            after = combat.after_round(
                each.state, profile.model, board.rules, profile.on_scale, each.auras
            )
            harm.change(board, each, after, each.harmed_by)
        harm.settle_last_acts(board)
        self._scoring.end_round()
        if board.events is not None:
            self._scoring.history.append(self._scoring.scores())
        self._log_positions()

    def _log_positions(self) -> None:
        board = self._board
        if board.events is not None:
            standing = {each.number: (each.at, each.state) for each in board.standing}
            facts = self._scoring.facts()
            board.log("round", None, number=board.round, standing=standing, **facts)

    def activate(self, me: Fighter) -> None:
        board, profile, me.just_gained = self._board, me.profile, ()
        me.acted_in = board.round
        if amount := profile.regenerates:
            harm.change(board, me, regenerated(me.state, profile.model, amount, profile.on_scale))
        if profile.on_scale and me.is_down:
            board.log("stand", me)
            harm.change(board, me, combat.stood_up(me.state))
        else:
            has_free = profile.has_free and not self._use_free_action(me)
            if me.is_standing and not me.is_down:
                can_go_on = self._move_and_act(me, self._tactics[me.side].plan(me))
                if can_go_on and has_free and me.is_standing:
                    self._use_free_action(me)
        if me.stats.passes and me.is_standing:
            harm.change(board, me, combat.after_activation(me.state, board.rules, me.just_gained))

    def _use_free_action(self, me: Fighter) -> bool:
        plan = self._tactics[me.side].free_plan(me)
        if plan.deed is not None:
            self._refuse_if_illegal(me, plan, is_free=True)
            self._do(me, plan)
        return plan.deed is not None

    def _move_and_act(self, me: Fighter, plan: Plan) -> bool:
        """Returns whether it may still take a free action."""
        board, actions = self._board, me.profile.actions
        self._refuse_if_illegal(me, plan)
        gives_one_up, fell_short, was_attacked = plan.runs or plan.deed is None, False, False
        if plan.spot is not None:
            if not board.route(me, plan.spot):
                name = me.profile.model.name
                raise IllegalPlan(f"{name}: it cannot get to that spot, or stop there")
            was_attacked = board.rules.engagement and self._actions.free_attack(me)
            if was_attacked and (me.is_down or not me.is_standing):
                return False
            fell_short = not self._move(me, plan.spot, gives_one_up and may_run(me, board))
            if fell_short and plan.deed:
                board.log("lost action", me)
        left = actions_after_moving(actions, gives_one_up, fell_short)
        # A free attack may have changed what is legal, so the deed is then chosen afresh.
        if plan.deed and not (fell_short or was_attacked):
            self._do(me, plan)
            self._take_actions(me, left - 1)
        else:
            self._take_actions(me, left)
        return left > 0 or not fell_short

    def _take_actions(self, me: Fighter, count: int) -> None:
        for _ in range(count):
            if me.is_down or not me.is_standing:
                return
            if (plan := self._tactics[me.side].next_action(me)).deed is None:
                return
            if plan.spot is not None:
                raise IllegalPlan(f"{me.profile.model.name}: its move comes before its actions")
            self._refuse_if_illegal(me, plan)
            self._do(me, plan)

    def _refuse_if_illegal(self, me: Fighter, plan: Plan, is_free: bool = False) -> None:
        if fault := fault_in(plan, me, self._board, is_free):
            raise IllegalPlan(f"{me.profile.model.name}: {fault}")

    def _do(self, me: Fighter, plan: Plan) -> None:
        board, deed, target = self._board, plan.deed, plan.target
        if isinstance(deed, Threat):
            self._actions.attack(me, deed, target or me)
        elif isinstance(deed, Action):
            self._actions.help(me, deed, target or me)
        elif isinstance(deed, Handling):
            self._actions.handle(me, deed)
        elif deed:
            board.log("shake off", me, condition=deed.name)
            harm.change(board, me, combat.a_level_less(me.state, [deed.name]))

    def _move(self, me: Fighter, spot: complex, runs: bool) -> bool:
        """Returns whether the model got as far as it declared."""
        board, pace, start, draw = self._board, me.stats.pace, me.at, self._chance.dice.random
        if not (route := board.route(me, spot)):
            return False  # A free attack has pushed it, or another model, into the way.
        rolled = pace.inches[bisect(pace.cumulative, draw())]
        if runs:
            rolled += pace.inches[bisect(pace.cumulative, draw())]
        end, (declared, bend) = spot, route
        if rolled < declared:
            end = self._fallen_short(me, rolled, bend, spot)
        board.place(me, end)
        if board.events is not None:
            facts = {"rolled": rolled, "runs": runs, "flies": pace.flies, "bend": bend}
            board.log("move", me, start=start, declared=spot, end=end, **facts)
        return end == spot

    def _fallen_short(
        self, me: Fighter, inches: float, bend: complex | None, spot: complex
    ) -> complex:
        """It stops where its roll runs out, or before that if another model stands there."""
        start, corner = me.at, spot if bend is None else bend
        first = abs(corner - start)
        while inches > 0:
            if inches <= first:
                end = start + (corner - start) * (inches / first)
            else:
                end = corner + (spot - corner) * ((inches - first) / abs(spot - corner))
            if self._board.has_room(me, end):
                return end
            inches -= _STEP_BACK
        return start
