"""The simulator plays a game at random, and notes each step for the page's script to repeat."""

from random import Random

from say_so import SaidBoard, SaidTerrain, Whims, place_of

from cardgen.rules import combat
from cardgen.rules.conditions import Hand
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Action
from cardgen.rules.pools import Pool
from cardgen.rules.rolls import counted, fixed_wins, inches_moved, opposed_wins
from cardgen.rules.table import cover_of
from cardgen.rules.winning import worths
from cardgen.simulation import harm, objectives
from cardgen.simulation.actions import Actions
from cardgen.simulation.chance import Chance
from cardgen.simulation.game import Game
from cardgen.simulation.profiles import Profile
from cardgen.simulation.scoring import ScenarioScoring, Scoring

TYPES = {"body": "physical", "mind": "mental"}


class NotedDraws(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.drawn = []

    def random(self):
        self.drawn.append(super().random())
        return self.drawn[-1]

    def taken(self):
        drawn, self.drawn = self.drawn, []
        return drawn


def hand_data(hand):
    names = ("strength", "skill", "multiplier", "ignoresOdd", "ignoresEven")
    return dict(zip(names, hand, strict=True))


class NotedActions(Actions):
    def _attack_once(self, me, threat, target):
        game, action = self.game, threat.action
        game.targets, game.moves, start = [], [], len(game.board.events)
        game.board.catchable = []
        is_second, game.is_second = game.is_second, False
        most = super()._attack_once(me, threat, target)
        events = game.board.events[start:]
        pushes = [[each.who, each.facts["inches"]] for each in events if each.kind == "shove"]
        repeats = most > 0 and me.is_standing and action.total("again", most) and me.can_use(action)
        answer = {
            "wins": [each.pop("wins") for each in game.targets] or [most],
            "guards": [each.pop("guards") for each in game.targets] or [0],
            "catchable": game.board.catchable,
            "pushes": pushes,
            "moves": sorted(game.moves),
            "again": bool(repeats) and not is_second,
        }
        targets = game.targets or [{"number": target.number}]
        plan = {"by": me.number, "action": place_of(action, me), "targets": targets}
        if game.leaving:
            plan["freeAttack"] = {"on": game.leaving.number}
        game.note("harm", plan | {"second": is_second}, answer=answer)
        return most

    def free_attack(self, mover):
        game = self.game
        offered = game.board.free_attacks_on(mover)
        places = [{"by": by.number, "action": place_of(it.action, by)} for by, it in offered]
        places.sort(key=lambda each: (each["by"], each["action"]))
        game.ask("freeAttacksOn", mover.number, answer=places)
        game.leaving = mover
        has_attacked = super().free_attack(mover)
        game.leaving = None
        return has_attacked

    def _defend(self, me, threat, target, attack, dice):
        game = self.game
        game.board.terrain.__dict__["has_cover"] = cover = game.whim.random() < 0.4
        game.targets.append(noted := {"number": target.number, "cover": cover, "guards": 0})
        noted["wins"] = super()._defend(me, threat, target, attack, dice)
        return noted["wins"]

    def help(self, me, special, friend):
        self.game.moves = []
        super().help(me, special, friend)
        plan = {"by": me.number, "action": place_of(special, me)}
        plan["targets"] = [{"number": friend.number}]
        self.game.note("help", plan, answer=sorted(self.game.moves))

    def handle(self, me, deed):
        super().handle(me, deed)
        if deed.aim == "working":
            self.game.note("work", me.number, deed.token.number)
        else:
            self.game.note("pickUp", me.number, deed.token.number)


class RecordedGame(Whims, Game):
    """Each of `steps` has a call, its arguments and its draws, and what must come of it."""

    def __init__(self, lineup, seed):
        self.whim, self.dice, self.cards = Random(seed), NotedDraws(seed), NotedDraws(-seed)
        self.steps, self.is_second, self.leaving = [], False, None
        rules, scenario = lineup.rules, lineup.scenario
        profiles = [
            Profile(model, side, worth, rules)
            for side, (_, crew, _) in enumerate(lineup.sides)
            for model, worth in zip(crew.models, worths(crew.models, rules), strict=True)
        ]
        self.board = board = SaidBoard(profiles, rules, SaidTerrain(36, (), ()), [], scenario)
        board.whim, board.in_range = self.whim, set()
        scoring = ScenarioScoring(board, scenario) if scenario else Scoring(board)
        chance = Chance(None, None, self.cards, self.dice)
        super().__init__(board, chance, (self, self), self.set_up, scoring)
        self._actions = NotedActions(board, (self, self), self.dice)
        self._actions.game = self
        aside = [place for place, card in enumerate(DECK) if card not in self._dealer._deck]
        self.note("start", aside, [*map(list, board.luck)], draws=[])
        self.cards.taken()

    def set_up(self, board, _):
        for each in board.hired(0) + board.hired(1):
            board.bring_on(each, self.anywhere())

    def anywhere(self):
        return complex(self.whim.random(), self.whim.random()) * 9

    def ask(self, call, *arguments, answer, draws=()):
        step = {"call": call, "arguments": arguments, "draws": list(draws), "answer": answer}
        self.steps.append(step)

    def note(self, call, *arguments, answer=None, draws=None):
        draws = self.dice.taken() if draws is None else draws
        self.ask(call, *arguments, answer=answer, draws=draws)
        standing = [
            [each.number, *each.state[:2], [*each.state.conditions], self.spent(each)]
            for each in self.board.standing
        ]
        carriers = [each.carrier and each.carrier.number for each in self.board.tokens]
        state = [standing, [*map(sorted, self.board.luck)], carriers]
        self.steps[-1] |= {"state": state, "near": self.near()}

    def near(self):
        """For each model that is Out, those that each of its last acts reaches."""
        placed = [each for each in self.board.fighters if each.is_standing or each.was_out]
        return {
            me.number: [
                [each.number for each in placed if me.gap_to(each) <= act.range]
                for act in me.profile.last_acts
            ]
            for me in placed
            if me.profile.last_acts and not me.is_standing
        }

    def spent(self, fighter):
        spent, actions = [*map(id, fighter.spent)], fighter.profile.model.actions
        return [spent.count(id(each)) if each.uses else 0 for each in actions]

    def deal_if_new(self):
        if drawn := self.cards.taken():
            self.ask("deal", answer=None, draws=drawn)

    def activate(self, me):
        self.deal_if_new()
        order = next(e.facts["order"] for e in reversed(self.board.events) if e.kind == "card")
        self.ask("nextOrder", answer=order)
        self.probe(me)
        if self.whim.random() < 0.5:  # Otherwise, its first roll begins it.
            self.ask("beginActivation", me.number, answer=None)
        super().activate(me)
        self.note("endActivation", me.number)
        if self.board.standing:
            self.mark_by_hand(self.whim.choice(self.board.standing))

    def _move(self, me, spot, runs):
        is_short = not super()._move(me, spot, runs)
        self.dice.taken()  # The simulator draws a distance, and not its dice.
        self.ask("moved", {"by": me.number, "pool": 0, "run": runs, "short": is_short}, answer=None)
        return not is_short

    def _take_actions(self, me, count):
        # A plan with no deed gives up an action, of which the page is not told.
        if self.first_plan.deed and me.is_standing and not me.is_down:
            self.ask("actionsLeft", me.number, answer=count)
        super()._take_actions(me, count)

    def _move_and_act(self, me, plan):
        self.first_plan = plan
        return super()._move_and_act(me, plan)

    def _end_round(self):
        board = self.board
        self.deal_if_new()
        self.ask("nextOrder", answer=None)
        for each in self.whim.sample(board.standing, len(board.standing) // 2):
            each.at = self.anywhere()
        start = len(board.events)
        super()._end_round()
        for event in board.events[start:]:
            if event.kind == "score" and event.facts["aim"] == "crossing":
                self.ask("crossed", event.facts, answer=None)
        self.ask("held", [objectives.holder(board, each) for each in board.tokens], answer=None)
        self.note("end", answer=board.round == board.rules.rounds or not self._scoring.can_change())
        (first, second), _ = self._scoring.scores()
        winner = {1: 0, -1: 1, 0: None}[self._scoring.verdict()]
        self.ask("standing", answer=[round(first * 1e6), round(second * 1e6), winner])

    def mark_by_hand(self, it):
        board, whim, model, on_scale = self.board, self.whim, it.profile.model, it.profile.on_scale
        for source, _, name in it.open_to:
            is_near = whim.random() < 0.7 and source.is_standing
            (board.in_range.add if is_near else board.in_range.discard)((it, source, name))
            self.ask("setAura", it.number, source.number, name, is_near, answer=None)
        board._after_moving(it)
        track, amount = whim.choice(["body", "mind"]), whim.randint(1, 6)
        deed = whim.choice(["setLevel", "setLevel", "healDamage", "takeDamage", "setDamage"])
        if deed == "setLevel":
            name = whim.choice(board.rules.known_conditions).name
            after = combat.granted(it.state, combat.taken_by(model, (name,), board.rules))
            arguments = name, it.state.conditions.count(name) + 1
        elif deed == "healDamage":
            after, arguments = (
                combat.healed(it.state, model, track, amount, on_scale),
                (track, amount),
            )
        elif deed == "takeDamage":
            attack = Action("", Pool(1, 4), type=TYPES[track], pierce=whim.randint(0, 1))
            blow = combat.blow_of(attack, model, board.rules, on_scale)
            after = combat.struck(it.state, blow, amount) if blow else it.state
            arguments = track, amount, attack.pierce
        else:
            plain = combat.plain_blow(model, False, on_scale)._replace(die_hard=False)
            after = combat.struck(it.state, plain, amount)
            arguments = "body", after.body
        harm.change(board, it, after)
        harm.settle_last_acts(board)
        self.note(deed, it.number, *arguments)

    def probe(self, me):
        """Pools as they now are, and the rolls that the simulator makes in some other way."""
        whim, rules, model = self.whim, self.board.rules, me.profile.model
        other, cover = whim.choice(self.board.standing), whim.random() < 0.5

        def hands(against=(), more=()):
            return [
                combat.dice_rolled(model, use.pool, kind, rules, me.stats.state, against, more)
                for use, kind in model.rolls()
            ]

        alone, now = hands(), hands(other.stats.shows, (cover_of(rules),) * cover)
        how = {"other": other.number, "cover": cover}
        self.ask("hands", me.number, how, answer=[*map(hand_data, now)])

        def rolled(hand):
            return self._actions._roll(hand)

        move, runs = alone[0], whim.random() < 0.5
        rolls = [counted(move, rolled(move)) for _ in range(1 + (runs and rules.run))]
        inches = sum(inches_moved(each, move, rules.movement) for each in rolls)
        plan = {"by": me.number, "pool": 0, "run": runs}
        self.ask("move", plan, answer=inches, draws=self.dice.taken())

        # One die is replaced by a luck card, in a test and then against a pool that is named.
        place, card, difficulty = whim.randrange(len(now)), whim.randrange(54), whim.randint(1, 7)
        hand, named = alone[place], Hand(whim.randint(1, 6), 4, ignores_odd=cover)
        ours = counted(hand, rolled(hand)[1:], [DECK[card].luck])
        plan, wins = {"by": me.number, "pool": place}, fixed_wins(ours, difficulty, rules.test)
        test = plan | {"difficulty": difficulty}
        self.ask("lucky", test, card, answer=wins, draws=self.dice.taken())
        ours = counted(hand, rolled(hand)[1:], [DECK[card].luck])
        wins = opposed_wins(ours, counted(named, rolled(named)), rules.tie)
        opposed = plan | {"against": hand_data(named)}
        self.ask("lucky", opposed, card, answer=wins, draws=self.dice.taken())
