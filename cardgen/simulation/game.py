"""One game: its rounds, its initiative, and what a model may do on its card."""

from bisect import bisect
from operator import itemgetter

from cardgen.rules import combat
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.models import Action
from cardgen.rules.regenerating import regenerated
from cardgen.simulation import harm
from cardgen.simulation.actions import Actions
from cardgen.simulation.board import Board, Fighter
from cardgen.simulation.chance import Chance
from cardgen.simulation.objectives import Handling
from cardgen.simulation.plans import IllegalPlan, Plan, Tactics, fault_in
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
            if each.is_standing:
                profile = each.profile
                after = combat.after_round(
                    each.state, profile.model, board.rules, profile.on_scale, each.auras
                )
                harm.change(board, each, after, each.harmed_by)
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
        if profile.on_scale and combat.is_down(me.state, profile.model, on_scale=True):
            board.log("stand", me)
            harm.change(board, me, combat.stood_up(me.state))
        else:
            has_free = profile.has_free and not self._use_free_action(me)
            if me.is_standing:
                has_arrived = self._carry_out(me, self._tactics[me.side].plan(me), False)
                if has_arrived and has_free and me.is_standing:
                    self._use_free_action(me)
        if me.stats.passes and me.is_standing:
            harm.change(board, me, combat.after_activation(me.state, board.rules, me.just_gained))

    def _use_free_action(self, me: Fighter) -> bool:
        plan = self._tactics[me.side].free_plan(me)
        return plan.deed is not None and self._carry_out(me, plan, True)

    def _carry_out(self, me: Fighter, plan: Plan, is_free: bool) -> bool:
        """Returns whether the model got as far as it declared."""
        board, (_, spot, deed, target) = self._board, plan
        if fault := fault_in(plan, me, board, is_free):
            raise IllegalPlan(f"{me.profile.model.name}: {fault}")
        runs = deed is None and board.rules.run and not me.carries
        if spot is not None and not self._move(me, spot, runs):
            if deed:
                board.log("lost action", me)
            return False
        if isinstance(deed, Threat):
            self._actions.attack(me, deed, target or me)
        elif isinstance(deed, Action):
            self._actions.help(me, deed, target or me)
        elif isinstance(deed, Handling):
            self._actions.handle(me, deed)
        elif deed:
            board.log("shake off", me, condition=deed.name)
            harm.change(board, me, combat.a_level_less(me.state, [deed.name]))
        return True

    def _move(self, me: Fighter, spot: complex, runs: bool) -> bool:
        board, pace, start, draw = self._board, me.stats.pace, me.at, self._chance.dice.random
        if not (route := board.route(me, spot)):
            raise IllegalPlan(f"{me.profile.model.name}: it cannot get to that spot, or stop there")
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
