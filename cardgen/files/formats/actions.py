"""An action's keys, checked against each other and put together."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, folded, quoted
from cardgen.files.schema.records import Fields
from cardgen.files.schema.texts import Word
from cardgen.files.schema.values import CLOSE, NONE
from cardgen.rules.effects import CONDITION_KEYS, EFFECTS, Action, Trigger
from cardgen.rules.models import USUAL_DIFFICULTY
from cardgen.rules.pools import Pool
from cardgen.rules.ruleset import Ruleset

_NEEDING_A_POOL = ("difficulty", "successes", "defends", "against", "triggers")
_EFFECT_KEYS = ("uses", "triggers", *(effect.key for effect in EFFECTS if effect.key != "inflicts"))
_CLASHES = (
    ("push", "pull", "an action cannot both push and pull"),
    ("difficulty", "against", "a special is rolled against a difficulty or a defence, not both"),
    ("defends", "against", "a special that defends is rolled against the attack"),
)
_NUMBERED = re.compile(r"(.*?\S) *\(?(?:[ +x×]|(?<=[ (])([-−–]))?([0-9]{1,3})\)?")


def split_number(text: str) -> tuple[str, int] | None:
    """A name and the number after it, as in `Burning 2`."""
    match = _NUMBERED.fullmatch(text[:200])
    return (match[1], -int(match[3]) if match[2] else int(match[3])) if match else None


def read_conditions(
    words: Iterable[Word], rules: Ruleset | None, report: Report
) -> tuple[str, ...]:
    """Each name once for every level."""
    names: list[str] = []
    for text, place in words:
        try:
            names += _levels_of(text, rules) if rules else [text]
        except BadValue as bad:
            if folded(text) != NONE:
                report.reject(place, bad)
    return tuple(names)


def _levels_of(text: str, rules: Ruleset) -> list[str]:
    try:
        return [rules.condition(text).name]  # A ruleset's own name may end in a number.
    except BadValue:
        if not (numbered := split_number(text)):
            raise
    condition, levels = rules.condition(numbered[0]), numbered[1]
    if not 1 <= levels <= condition.levels:
        message = f"{condition.name} cannot have {levels} levels: the most is {condition.levels}"
        raise BadValue(
            "out-of-range", message, "Lower the number, or raise its 'levels' in a ruleset."
        )
    return [condition.name] * levels


class ActionReader:
    """`sized` fits a pool to its model, and `bonus_dice` is the most that abilities add to one."""

    def __init__(
        self,
        rules: Ruleset | None,
        report: Report,
        sized: Callable[[Pool, bool], Pool],
        bonus_dice: int = 0,
    ) -> None:
        self._rules, self._report, self._sized, self._bonus_dice = rules, report, sized, bonus_dice

    def attack(self, fields: Fields) -> Action:
        action = self._action(fields, {})
        if action.reach and action.range:
            message = "'reach' is for close attacks, and this one has a range"
            self._report.error(fields.place("reach"), "conflicting-keys", message, "Remove one.")
        return action

    def special(self, fields: Fields | str) -> Action:
        if isinstance(fields, str):
            return Action(fields, damage=False)
        given = fields.values
        if rolled := [key for key in _NEEDING_A_POOL if key in given]:
            owner = f"a special with '{rolled[0]}'"
            fields.require("pool", owner, "Give the dice that it rolls, like 2d10.", self._report)
        usual: dict[str, Any] = {"damage": False, "type": given.get("against", "physical")}
        has_no_target = "pool" in given and not given.keys() & {"against", "defends"}
        if has_no_target and self._has_an_effect(fields):
            usual["difficulty"] = USUAL_DIFFICULTY
        return self._action(fields, usual)

    def _has_an_effect(self, fields: Fields) -> bool:
        """One that only inflicts the ruleset's conditions stays opposed, as it always was."""
        own = {folded(each.name) for each in self._rules.conditions} if self._rules else set()
        inflicted = (folded(word.text) for word in fields.get("inflicts", ()))
        return any(map(fields.get, _EFFECT_KEYS)) or not own | {NONE} >= set(inflicted)

    def _action(self, fields: Fields, usual: dict[str, Any]) -> Action:
        pool, distance = fields.get("pool"), fields.get("range", CLOSE)
        pool = pool and self._sized(pool, fields.get("fixed", "fixed" in fields.broken))
        self._report_clashes(fields)
        values = usual | self._values(fields)
        values.pop("fixed", None)  # The pool holds it.
        values["pool"] = pool
        values["range"] = None if distance == CLOSE else distance
        values["triggers"] = tuple(self._trigger(each, pool) for each in fields.get("triggers", ()))
        return Action(**values, places=fields.places)

    def _values(self, fields: Fields) -> dict[str, Any]:
        """Every key goes to the field of its name, so that none can be dropped in silence."""
        values = {"name": "", **fields.values}
        for key in CONDITION_KEYS:
            if key in values:
                values[key] = read_conditions(values[key], self._rules, self._report)
        return values

    def _report_clashes(self, fields: Fields) -> None:
        for first, second, message in _CLASHES:
            if first in fields.values and second in fields.values:
                self._report.error(fields.place(second), "conflicting-keys", message, "Remove one.")

    def _trigger(self, fields: Fields, pool: Pool | None) -> Trigger:
        self._report_clashes(fields)
        trigger = Trigger(**self._values(fields))
        if pool and trigger.wins > pool.strength + self._bonus_dice:
            self._warn_of_hopeless(trigger, pool, fields.place("wins"))
        return trigger

    def _warn_of_hopeless(self, trigger: Trigger, pool: Pool, place: Place) -> None:
        message = (
            f"{quoted(trigger.name)} needs {trigger.wins} wins, and {pool} cannot score so many"
        )
        hint = "Each die scores at most one win, before the multiplier. Lower 'wins', or add dice."
        self._report.warning(place, "hopeless-trigger", message, hint)
