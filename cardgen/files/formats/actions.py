"""An action's keys, checked against each other and put together."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cardgen.diagnostics import BadValue, Place, Report, folded, quoted
from cardgen.files.formats.action_keys import ATTACK, SPECIAL
from cardgen.files.formats.triggers import Triggers
from cardgen.files.lines.names import NameOrLine, phrase_in_name
from cardgen.files.lines.reading import Loose
from cardgen.files.schema.records import Fields, Record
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


def without_number(text: str) -> str:
    """The name in `Armour 2` or `Armour n`."""
    return (split_number(text) or (text.removesuffix(" n"),))[0]


def read_conditions(
    words: Iterable[Word], rules: Ruleset | None, report: Report
) -> tuple[str, ...]:
    """Each name once for every level."""
    names: list[str] = []
    for text, place in words:
        try:
            names += _levels_of(text, rules) if rules else [text]
        except BadValue as bad:
            if rules and isinstance(place, Loose) and bad.code == "unknown-condition":
                bad = place.explained([each.name for each in rules.known_conditions])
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
        triggers: Triggers,
        report: Report,
        sized: Callable[[Pool, bool], Pool],
        bonus_dice: int = 0,
    ) -> None:
        self._rules, self._report, self._sized, self._bonus_dice = rules, report, sized, bonus_dice
        self._triggers = triggers

    def attack(self, fields: Fields) -> Action:
        if isinstance(fields.place("name"), NameOrLine):
            self._note_if_like_a_line(fields, ATTACK)
        action = self._action(fields, {}, is_attack=True)
        if action.reach and action.range:
            message = "'reach' is for close attacks, and this one has a range"
            self._report.error(fields.place("reach"), "conflicting-keys", message, "Remove one.")
        return action

    def special(self, fields: Fields) -> Action:
        given = fields.values
        if given.keys() <= {"name", "text"} or isinstance(fields.place("name"), NameOrLine):
            self._note_if_like_a_line(fields, SPECIAL)
        if rolled := [key for key in _NEEDING_A_POOL if key in given]:
            owner = f"a special with '{rolled[0]}'"
            fields.require("pool", owner, "Give the dice that it rolls, like 2d10.", self._report)
        self._warn_of_a_broken_list(fields)
        usual: dict[str, Any] = {"damage": False, "type": given.get("against", "physical")}
        has_no_target = "pool" in given and not given.keys() & {"against", "defends"}
        if has_no_target and self._has_an_effect(fields):
            usual["difficulty"] = USUAL_DIFFICULTY
        return self._action(fields, usual, is_attack=False)

    def _warn_of_a_broken_list(self, special: Fields) -> None:
        """In `cures Burning, Poisoned`, the second is inflicted."""
        loose = [each for each in special.get("inflicts", ()) if isinstance(each.place, Loose)]
        key = next((each for each in ("cures", "grants") if special.get(each)), None)
        if key and loose and read_conditions(loose[:1], self._rules, Report()):
            text, place = loose[0]
            message = f"a condition that stands alone is inflicted, and so is {quoted(text)}"
            hint = f"For both, write {quoted(f'{key} {special.get(key)[0].text} and {text}')}."
            self._report.warning(place, "bad-phrase", message, hint)

    def _note_if_like_a_line(self, action: Fields, record: Record) -> None:
        name = action.get("name", "")
        conditions = [each.name for each in self._rules.known_conditions] if self._rules else []
        if phrase := phrase_in_name(name, record, conditions):
            message = f"{quoted(name)} is all read as a name"
            hint = f"If it is a line, write a colon, and then only phrases like {quoted(phrase)}."
            self._report.note(action.place("name"), "only-a-name", message, hint)

    def _has_an_effect(self, fields: Fields) -> bool:
        """One that only inflicts the ruleset's conditions stays opposed, as it always was."""
        own = {folded(each.name) for each in self._rules.conditions} if self._rules else set()
        inflicted = (folded(word.text) for word in fields.get("inflicts", ()))
        return any(map(fields.get, _EFFECT_KEYS)) or not own | {NONE} >= set(inflicted)

    def _action(self, fields: Fields, usual: dict[str, Any], is_attack: bool) -> Action:
        pool, distance = fields.get("pool"), fields.get("range", CLOSE)
        pool = pool and self._sized(pool, fields.get("fixed", "fixed" in fields.broken))
        self._report_clashes(fields)
        values = usual | self._values(fields)
        values.pop("fixed", None)  # The pool holds it.
        values["pool"] = pool
        values["range"] = None if distance == CLOSE else distance
        values["triggers"] = tuple(self._triggers_of(fields, pool, is_attack))
        return Action(**values, places=fields.places)

    def _triggers_of(self, action: Fields, pool: Pool | None, is_attack: bool) -> Iterator[Trigger]:
        for written in action.get("triggers", ()):
            if isinstance(written, Fields):
                self._note_if_only_a_name(written)
                yield self.trigger(written, pool)
                continue
            # A ruleset that could not be read may well define it.
            report = self._report if self._rules else Report()
            for fields, is_stock in self._triggers.named(written, is_attack, report):
                yield self.trigger(fields, pool, is_stock)

    def _note_if_only_a_name(self, trigger: Fields) -> None:
        """One with keys of its own owes nothing to a named trigger, or a condition, of its name."""
        name, place = trigger.get("name", ""), trigger.place("name")
        named = self._triggers.definitions.get(folded(name))
        inflicted = [folded(each.text) for each in trigger.get("inflicts", ())]
        conditions = self._rules.known_conditions if self._rules else ()
        if named and named.fields.values.keys() - trigger.values.keys() - {"wins"}:
            hint = f"To use the trigger of that name, end the line with '; {name}' alone."
        elif name in (n.name for n in conditions) and not any(folded(name) in n for n in inflicted):
            hint = f"To inflict it, write it after the wins, as in '; on 2 wins {name}'."
        else:
            return
        message = f"{quoted(name)} is only this trigger's name, and adds nothing to what it does"
        self._report.note(place, "only-a-name", message, hint)

    def _values(self, fields: Fields, is_stock: bool = False) -> dict[str, Any]:
        """Every key goes to the field of its name, so that none can be dropped in silence."""
        values = {"name": "", **fields.values}
        # A ruleset may have removed a condition that a stock trigger names. That is no mistake.
        report = Report() if is_stock else self._report
        for key in CONDITION_KEYS:
            if key in values:
                values[key] = read_conditions(values[key], self._rules, report)
        return values

    def _report_clashes(self, fields: Fields) -> None:
        for first, second, message in _CLASHES:
            if first in fields.values and second in fields.values:
                self._report.error(fields.place(second), "conflicting-keys", message, "Remove one.")

    def trigger(self, fields: Fields, pool: Pool | None = None, is_stock: bool = False) -> Trigger:
        self._report_clashes(fields)
        trigger = Trigger(**self._values(fields, is_stock))
        if pool and trigger.wins > pool.strength + self._bonus_dice:
            self._warn_of_hopeless(trigger, pool, fields.place("wins"))
        return trigger

    def _warn_of_hopeless(self, trigger: Trigger, pool: Pool, place: Place) -> None:
        name = quoted(trigger.name) if trigger.name else "this trigger"
        message = f"{name} needs {trigger.wins} wins, and {pool} cannot score so many"
        hint = "Each die scores at most one win, before the multiplier. Lower 'wins', or add dice."
        self._report.warning(place, "hopeless-trigger", message, hint)
