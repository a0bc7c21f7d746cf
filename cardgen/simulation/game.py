"""One game, played by the rules. `tactics` chooses each deed, and `combat` says what it does."""

from bisect import bisect
from cmath import rect
from collections.abc import Sequence
from random import Random
from typing import Any

from cardgen.rules import combat
from cardgen.rules.abilities import OnOut
from cardgen.rules.combat import Blow, State
from cardgen.rules.conditions import Hand
from cardgen.rules.initiative import DECK, Dealer
from cardgen.rules.models import Action
from cardgen.rules.odds import hit_chances
from cardgen.rules.rolls import counted, effect_of, fixed_wins, opposed_wins, passes
from cardgen.rules.ruleset import Ruleset
from cardgen.simulation import tactics
from cardgen.simulation.board import Board, Event, Fighter
from cardgen.simulation.profiles import COVER, Profile, Threat

_PLACES_TRIED = (0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9, 2.5, -2.5, 3.14)  # radians


class Game(Board):
    """With `events`, everything that happens is added to that list."""

    def __init__(
        self,
        profiles: Sequence[Profile],
        rules: Ruleset,
        terrain: str,
        random: Random,
        events: list[Event] | None = None,
    ) -> None:
        super().__init__(profiles, rules, terrain, random)
        self.events = events
        self._just_gained: tuple[str, ...] = ()  # These outlast the activation that gave them.
        drawn = random.sample(DECK, 2 * rules.luck_cards)
        self._luck = [sorted(card.luck for card in drawn[side::2]) for side in (0, 1)]
        self._dealer = Dealer(random, drawn)

    def _log(self, kind: str, who: Fighter | None, **facts: Any) -> None:
        if self.events is not None:
            self.events.append(Event(kind, who.number if who else -1, facts))

    def play(self) -> float:
        """Returns the first side's lead."""
        self._log_positions()
        while self.round < self.rules.rounds and all(self.sides):
            self.round += 1
            cards = self._dealer.deal(len(self.standing))
            turns = [
                (card.order, each, each.spent)
                for card, each in zip(cards, self.standing, strict=True)
            ]
            turns.sort(key=lambda turn: turn[0] or -self.random.random())  # Jokers go first.
            for order, fighter, life in turns:
                # One that was put Out and summoned again has a new life, with no card this round.
                if fighter.is_standing and fighter.spent is life and self.sides[1 - fighter.side]:
                    if self.events is not None:
                        self._log("card", fighter, order=order)
                    self._activate(fighter)
            self._end_round()
            self._log_positions()
        lost = (each for each in self.fighters if each.was_out)
        return sum(each.profile.worth * (2 * each.side - 1) for each in lost)

    def _log_positions(self) -> None:
        if self.events is not None:
            standing = {each.number: (each.at, each.state) for each in self.standing}
            self._log("round", None, number=self.round, standing=standing)

    def _end_round(self) -> None:
        self._log("end", None)
        for each in [each for each in self.standing if each.form.state.conditions]:
            if each.is_standing:
                profile = each.profile
                after = combat.after_round(
                    each.state, profile.model, self.rules, profile.on_scale, each.auras
                )
                self._change(each, after, each.harmed_by)

    def _activate(self, me: Fighter) -> None:
        profile, self._just_gained = me.profile, ()
        if combat.is_down(me.state, profile.model, profile.on_scale):
            self._log("stand", me)
            self._change(me, combat.stood_up(me.state))
        else:
            if profile.regenerates:
                self._heal(me, "body", profile.regenerates)
            has_free = profile.has_free and not self._use_free_action(me)
            if (
                me.is_standing
                and self._carry_out(me, tactics.choose_plan(me, self))
                and has_free
                and me.is_standing
            ):
                self._use_free_action(me)
        if me.is_standing and me.state.conditions:
            self._change(me, combat.after_activation(me.state, self.rules, self._just_gained))

    def _use_free_action(self, me: Fighter) -> bool:
        plan = tactics.choose_free_plan(me, self)
        return plan.deed is not None and self._carry_out(me, plan)

    def _carry_out(self, me: Fighter, plan: tactics.Plan) -> bool:
        """Returns whether the model got as far as it declared."""
        _, spot, deed, target = plan
        if spot is not None and not self._move(me, spot, runs=deed is None and self.rules.run):
            return False
        if isinstance(deed, str):
            self._log("shake off", me, condition=deed)
            self._change(me, combat.a_level_less(me.state, [deed]))
        elif deed and target:
            action = deed.action if isinstance(deed, Threat) else deed
            if action.uses:
                me.spent.append(action)
            if self.events is not None:
                self._log("action", me, action=action, target=target.number)
            if isinstance(deed, Threat):
                self._attack(me, deed, target)
            else:
                self._help(me, deed, target)
        return True

    def _move(self, me: Fighter, spot: complex, runs: bool) -> bool:
        pace, start, random = me.form.pace, me.at, self.random.random
        rolled = pace.inches[bisect(pace.cumulative, random())]
        if runs:
            rolled += pace.inches[bisect(pace.cumulative, random())]
        declared = abs(spot - start)
        end = spot if rolled >= declared else start + (spot - start) * (rolled / declared)
        self.place(me, self.last_room(me, end, pace.flies))
        if self.events is not None:
            self._log(
                "move",
                me,
                start=start,
                declared=spot,
                end=me.at,
                rolled=rolled,
                runs=runs,
                flies=pace.flies,
            )
        return me.at == spot

    def _roll(self, hand: Hand) -> list[int]:
        random, skill = self.random.random, hand.skill
        return [int(random() * skill) + 1 for _ in range(hand.strength)]

    def _test(self, hand: Hand | None, action: Action) -> int:
        """The wins of a roll against a difficulty, or 0 if it fails. With no roll, one win."""
        if hand is None:
            return 1
        wins = fixed_wins(counted(hand, self._roll(hand)), action.difficulty or 0, self.rules.test)
        return wins * passes(wins, hand.multiplier, action.successes)

    def _attack(self, me: Fighter, threat: Threat, target: Fighter) -> None:
        hand = threat.odds(me.form, target.form).attack
        if not (hand and threat.defence):
            self._land(me, threat, target, self._test(hand, threat.action))
            return
        dice = counted(hand, self._roll(hand))
        if not threat.action.blast:
            if (wins := self._defend(me, threat, target, hand, dice)) > 0:
                self._land(me, threat, target, wins)
            return
        victims = [(threat, target), *tactics.caught_in_blast(threat, me, target, self)]
        # All defend before any blow lands, since one that goes Out may take others with it.
        for same, victim, wins in [
            (same, each, self._defend(me, same, each, hand, dice)) for same, each in victims
        ]:
            if wins > 0 and victim.is_standing:
                self._land(me, same, victim, wins)

    def _defend(
        self, me: Fighter, threat: Threat, target: Fighter, attack: Hand, dice: list[int]
    ) -> int:
        hand, tie = self._defence(me, threat, target, attack), self.rules.tie
        faces, lucky = self._roll(hand), []
        wins = opposed_wins(dice, counted(hand, faces), tie)
        cards = self._luck[target.side]
        if (
            wins > 0
            and cards
            and tactics.is_worth_luck(target.state, threat.blow, wins, len(cards), self)
        ):
            others = sorted(faces, key=lambda face: face * hand.counts(face))[1:]
            for card in cards:  # the lowest that turns the blow aside
                if (fewer := opposed_wins(dice, counted(hand, others, [card]), tie)) <= 0:
                    cards.remove(card)
                    wins, faces, lucky = fewer, others, [card]
                    break
        if self.events is not None:
            self._log(
                "defence", target, attack=dice, hand=hand, faces=faces, lucky=lucky, wins=wins
            )
        return wins

    def _defence(self, me: Fighter, threat: Threat, target: Fighter, attack: Hand) -> Hand:
        action, profile, hand = (
            threat.action,
            target.profile,
            threat.odds(me.form, target.form).defence,
        )
        assert hand and threat.defence  # Only opposed actions come here.
        is_shot = action.range and action.type == "physical" and threat.kind == "attack"
        cover = (
            [COVER] if is_shot and self.terrain.gives_cover(me.at, target.at, target.radius) else []
        )
        if cover:
            hand = profile.hand(target.form, threat.defence, "defence", me.form, COVER)
        for guard in profile.guards if target.guarded_in != self.round else ():
            if guard.pool and guard.defends == action.type and target.can_use(guard):
                better = profile.hand(target.form, guard.pool, "defence", me.form, *cover)
                risks = (sum(hit_chances(attack, each, self.rules.tie)) for each in (better, hand))
                if next(risks) < next(risks):
                    target.guarded_in = self.round
                    target.spent.append(guard)
                    self._log("guard", target, action=guard)
                    return better
        return hand

    def _land(self, me: Fighter, threat: Threat, target: Fighter, wins: int) -> None:
        if wins < 1:
            self._log("failure", me)
            return
        self._strike(me, target, threat.blow, wins)
        action = threat.action
        inches = action.push - action.pull
        for trigger in action.triggers:
            inches += (trigger.push - trigger.pull) * (wins >= trigger.wins)
        if inches and target.is_standing:
            start, away = target.at, target.at - me.at
            goal = start + away / abs(away) * max(inches, -me.gap_to(target))
            self.place(target, self.last_room(target, goal, flies=False))
            self._log("shove", target, start=start, end=target.at, inches=inches)

    def _strike(self, by: Fighter, target: Fighter, blow: Blow, wins: int) -> None:
        if blow.inflicts or blow.extras:
            target.harmed_by = by
        self._change(target, combat.struck(target.state, blow, wins), by)

    def _change(self, fighter: Fighter, state: State, by: Fighter | None = None) -> None:
        before = fighter.state
        if state == before:
            return
        if by and by.side != fighter.side:
            by.damage_done += state.body + state.mind - before.body - before.mind
        fighter.become(state)
        if self.events is not None:
            self._log("state", fighter, before=before, after=state)
        if state.is_out:
            self.take_off(fighter)
            for act in fighter.profile.last_acts:
                self._last_act(fighter, act)

    def _last_act(self, fighter: Fighter, act: OnOut) -> None:
        for other in [each for each in self.standing if fighter.gap_to(each) <= act.range]:
            model = other.profile.model
            plain = combat.plain_blow(model, False, other.profile.on_scale)
            if plain and other.is_standing:
                conditions = combat.taken_by(model, act.inflicts, self.rules)
                blow = plain._replace(multiplier=act.damage, inflicts=conditions)
                self._strike(fighter, other, blow, 1)

    def _heal(self, fighter: Fighter, track: str, amount: int) -> None:
        profile = fighter.profile
        self._change(
            fighter, combat.healed(fighter.state, profile.model, track, amount, profile.on_scale)
        )

    def _help(self, me: Fighter, special: Action, friend: Fighter) -> None:
        hand = (
            me.profile.hand(me.form, pool, "special", friend.form)
            if (pool := special.pool)
            else None
        )
        if not (wins := self._test(hand, special)):
            self._log("failure", me)
            return
        if special.heals:
            self._heal(friend, special.heals, effect_of(wins, hand.multiplier if hand else 1))
        gifts = combat.taken_by(friend.profile.model, special.grants, self.rules)
        self._change(friend, combat.granted(combat.cured(friend.state, special.cures), gifts))
        if friend is me:
            self._just_gained += special.grants
        if summoned := tactics.waiting_summons(special, me, self):
            self._summon(me, summoned, special.range or 0)

    def _summon(self, me: Fighter, summoned: Fighter, reach: float) -> None:
        """As near the nearest enemy as the range allows."""
        if not (enemy := min(self.sides[1 - me.side], key=me.gap_to, default=None)):
            return
        towards = (enemy.at - me.at) / abs(enemy.at - me.at)
        touching = me.radius + summoned.radius
        spare = max(me.gap_to(enemy) - 2 * summoned.radius - 0.5, 0)
        for distance in (touching + min(reach, spare), touching):
            for turn in _PLACES_TRIED:
                if self.has_room(summoned, spot := me.at + towards * rect(distance, turn)):
                    self.bring_on(summoned, spot)
                    self._log("summon", summoned, at=spot, by=me.number)
                    return
