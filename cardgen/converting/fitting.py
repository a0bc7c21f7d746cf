"""Making a draft's values agree with each other, and holding them to the ruleset's limits."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import inf

from cardgen.converting.conversions import DICE as HOW_MANY
from cardgen.converting.conversions import DIE, MULTIPLIER, PARTS_OF_A_POOL
from cardgen.converting.drafts import Draft
from cardgen.converting.notes import Notes
from cardgen.diagnostics import BadValue, Report, folded
from cardgen.files.schema.values import CLOSE, NONE, respelt_pool
from cardgen.files.spreadsheets.headings import ACTIONS, Steps
from cardgen.files.syntax.nodes import Node, Unreadable, word
from cardgen.rules.pools import DICE, Pool, is_bare_die, parse_pool
from cardgen.rules.ruleset import Ruleset

_TRACKS = ("body", "mind")
_USUAL_VALUES = {"range": CLOSE, "type": "physical"}


def fit(draft: Draft, rules: Ruleset, notes: Notes, most: Mapping[Steps, float]) -> None:
    """`most` has the highest value that the conversion ever gives, where it has one."""
    fitter = _Fitter(draft, rules, notes)
    fitter.settle_kind()
    fitter.hold_hits(most)
    fitter.join_pools()
    fitter.hold_pools()
    fitter.finish_attacks()


class _Fitter:
    def __init__(self, draft: Draft, rules: Ruleset, notes: Notes) -> None:
        self._draft, self._rules, self._notes = draft, rules, notes
        self._is_group = draft.has(("minions",)) or draft.has(("swarm",))

    def settle_kind(self) -> None:
        draft = self._draft
        if self._is_group:
            dropped = [draft.drop((key,)) for key in _TRACKS]
            for node in filter(None, () if ("body",) in draft.typed else dropped):
                message = "a team or swarm has no Body or Mind, so this is passed over"
                self._notes.add("group", node, message, "Give its size under Minions or Swarm.")
        elif folded(draft.text("mind")) == NONE:
            for key in ("mental", f"mental {HOW_MANY}", f"mental {DIE}"):
                draft.drop(("defence", key))

    def _held(self, steps: Steps, before: object, after: object) -> None:
        if before != after:
            self._draft.rewrite(steps, after)
            message = f"{before} would break the limits of {self._rules.name}, so it is {after}"
            self._notes.add("held", self._draft.values[steps], message)

    def _number(self, key: str) -> int | None:
        text = self._draft.text(key)
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def hold_hits(self, most: Mapping[Steps, float]) -> None:
        limits, typed = self._rules.limits, self._draft.typed
        ranges = {"minions": limits.minions, "swarm": (1, limits.swarm)}
        ranges |= dict.fromkeys(_TRACKS, (1, limits.hits))
        given = {key: number for key in ranges if (number := self._number(key)) is not None}
        held = {
            key: number if (key,) in typed else max(ranges[key][0], min(number, ranges[key][1]))
            for key, number in given.items()
        }
        free = [key for key in _TRACKS if key in held and (key,) not in typed]
        if free and not self._rules.costs.hit_point:
            # A track leaves room for all that the other can reach, so neither gains at its cost.
            for key, other in zip(free, free[::-1], strict=True):
                if key != other and most.get((other,), inf) <= limits.usual_hits / 2:
                    held[key] = min(held[key], limits.usual_hits - int(most[other,]))
            while sum(held.get(key, 0) for key in _TRACKS) > limits.usual_hits:
                if held[longest := max(reversed(free), key=held.__getitem__)] == 1:
                    break
                held[longest] -= 1
        for key, number in given.items():
            self._held((key,), number, held[key])

    def join_pools(self) -> None:
        """A number of dice from one column, and their size from another, or from a role."""
        draft, parts = self._draft, dict[Steps, dict[str, Node]]()
        for steps in [*draft.values]:
            key, _, part = str(steps[-1]).partition(" ")
            if part in PARTS_OF_A_POOL:
                parts.setdefault((*steps[:-1], key), {})[part] = draft.values.pop(steps)
                draft.typed.discard(steps)
        for steps, nodes in parts.items():
            if steps not in draft.typed:
                self._join_pool(steps, nodes)

    def _join_pool(self, steps: Steps, nodes: dict[str, Node]) -> None:
        draft, numbers = self._draft, {HOW_MANY: 1} if self._is_group else {}
        with suppress(BadValue):
            old = parse_pool(draft.text(*steps))
            numbers = {HOW_MANY: old.strength, DIE: old.skill}
        for part, node in nodes.items():
            if isinstance(node, Unreadable) or re.match(r"\d+ ?[dD]", getattr(node, "text", "")):
                return draft.put(steps, node, is_typed=True)  # A whole pool is kept.
            try:
                numbers[part] = PARTS_OF_A_POOL[part].read(node, Report())
            except BadValue as bad:
                return draft.put(steps, Unreadable(node, bad), is_typed=True)
        if numbers.get(HOW_MANY) == 0 and steps[0] in ACTIONS:
            draft.leave_out(steps[:2])
        elif len(numbers) == len(PARTS_OF_A_POOL):
            draft.put(steps, word(f"{numbers[HOW_MANY]}d{numbers[DIE]}", nodes.get(HOW_MANY, node)))
        return None

    def hold_pools(self) -> None:
        draft = self._draft
        multipliers = {
            (*steps[:-1], "pool"): draft.text(*steps)
            for steps in draft.values
            if steps[-1] == MULTIPLIER
        }
        for steps in [*draft.values]:
            if steps[-1] == MULTIPLIER:
                del draft.values[steps]
            elif steps[0] in ("move", "defence") or steps[-1] == "pool":
                with suppress(BadValue):  # It is `none`, or else the reader will name the cell.
                    self._hold_pool(steps, multipliers.get(steps, ""))

    def _hold_pool(self, steps: Steps, multiplier: str) -> None:
        draft, limits = self._draft, self._rules.limits
        text = draft.text(*steps)
        pool = parse_pool(text)
        if multiplier.isdecimal():
            pool = replace(pool, multiplier=int(multiplier))
        is_fixed = pool.fixed or bool(draft.text(*steps[:-1], "fixed"))
        is_typed = steps in draft.typed
        is_bare = is_bare_die(text) or (self._is_group and not is_fixed and not is_typed)
        held = replace(pool, multiplier=min(pool.multiplier, limits.multiplier))
        if steps[0] != "move" and not is_typed:
            skill = max(die for die in DICE if die <= max(min(pool.skill, limits.skill), DICE[0]))
            strength = pool.strength if self._is_group else min(pool.strength, limits.strength)
            held = replace(held, strength=strength, skill=skill)
        if multiplier or not is_typed:
            self._held(steps, pool, held)
            draft.rewrite(steps, respelt_pool(f"{held}", fixed=pool.fixed, is_bare=is_bare))
        if not is_bare:
            self._hold_wins(steps[:-1], held)

    def _hold_wins(self, action: Steps, pool: Pool) -> None:
        """A role's trigger was written for the role's own dice.

        One die loses it, since a trigger on every hit would make the smallest pool the dearer.
        """
        for steps in self._draft.values.keys() - self._draft.typed:
            if steps[-1] == "wins" and action and steps[:2] == action:
                wins = self._draft.text(*steps)
                if wins.isdecimal() and int(wins) > pool.strength > 1:
                    self._draft.rewrite(steps, pool.strength)
                elif wins.isdecimal() and int(wins) > pool.strength:
                    self._draft.drop(steps[:-1])

    def finish_attacks(self) -> None:
        draft, named = self._draft, Counter[str]()
        for attack in draft.actions("attacks"):
            is_typed = any(steps[:2] == attack for steps in draft.typed)
            if not is_typed and not draft.has((*attack, "pool")) and (node := draft.drop(attack)):
                message = "nothing gives this attack any dice, so it is left out"
                self._notes.add("no-dice", node, message)
                continue
            at = next(node for steps, node in draft.values.items() if steps[:2] == attack)
            for key, usual in _USUAL_VALUES.items():  # They would only fill a column.
                if draft.text(*attack, key) == usual:
                    draft.drop((*attack, key))
            if not draft.has((*attack, "name")):
                name = "Shot" if draft.text(*attack, "range") not in ("", CLOSE) else "Strike"
                name = "Hex" if folded(draft.text(*attack, "type")) == "mental" else name
                named[name] += 1
                name += f" {named[name]}" if named[name] > 1 else ""
                draft.put((*attack, "name"), word(name, at))
