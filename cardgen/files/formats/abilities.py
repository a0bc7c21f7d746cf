"""Abilities: finding a definition by name, and filling in its number."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.diagnostics import Report, folded, nearest, quoted, suggestion
from cardgen.files.formats.actions import (
    ActionReader,
    read_conditions,
    split_number,
    without_number,
)
from cardgen.files.formats.definitions import Definition, Definitions, stock_definitions
from cardgen.files.formats.triggers import Triggers, keys_of
from cardgen.files.schema.records import Fields
from cardgen.files.schema.texts import Word
from cardgen.files.schema.values import NONE
from cardgen.rules.abilities import ABILITY_KEYS, Ability, Aura, Bonus, OnDefence, OnOut
from cardgen.rules.conditions import POOL_KINDS, Condition
from cardgen.rules.costs import cost_before_floor
from cardgen.rules.mentions import KnownAbilities
from cardgen.rules.models import CLOSE_REACH, Model, Trigger
from cardgen.rules.ruleset import Ruleset

LARGEST_NUMBER = 100
_ACTIONS = ("attacks", "specials")
_NEARLY_A_CONDITION = 0.8
_DEFINE_IT = "Define it under 'abilities' at the top of the file."


class Abilities:
    """The abilities that one crew can name. `defined` beats the stock ones.

    It keeps the crew's `triggers` too, since an ability may bring actions that name them.
    """

    def __init__(
        self,
        defined: Definitions,
        rules: Ruleset | None,
        report: Report,
        triggers: Definitions | None = None,
    ) -> None:
        self._defined, self._rules, self._report = defined, rules, report
        self.triggers = Triggers(triggers or {})

    @property
    def definitions(self) -> Definitions:
        return stock_definitions() | self._defined

    def by_name(self) -> KnownAbilities:
        """For looking one up once the reading is over, when no mistake is reported."""
        quiet = Abilities({}, self._rules, Report())
        return {each.name: partial(quiet.filled, each) for each in self.definitions.values()}

    def named(self, word: Word) -> tuple[Ability, Fields] | None:
        """The ability, and its definition's keys, which hold any actions that it brings."""
        known, (name, number) = self.definitions, (word.text, None)
        if folded(name) not in known and (numbered := split_number(name)):
            name, number = numbered
        if not (definition := known.get(folded(name))):
            # A ruleset that could not be read may well define it.
            if self._rules and folded(name) != NONE:
                names = (each.name for each in known.values())
                hint = suggestion(name, names, _DEFINE_IT)
                if hint == _DEFINE_IT and ":" in name:
                    hint = "If it is a line, begin each phrase with a key, as in 'ignores cover'."
                about = {"subject": name, "key": "abilities" if hint == _DEFINE_IT else ""}
                message = f"there is no ability {quoted(name)}"
                self._report.error(word.place, "unknown-ability", message, hint, **about)
            return None
        if number is not None and not 1 <= number <= LARGEST_NUMBER:
            message = f"an ability's number runs from 1 to {LARGEST_NUMBER}, not {number}"
            self._report.error(word.place, "out-of-range", message, "Leave it out for 1.")
            return None
        if number and number > 1 and not definition.takes_number:
            message = (
                f"{quoted(definition.name)} has no n in it, so the number only adds to its cost"
            )
            self._report.note(word.place, "idle-number", message, "Leave the number out.")
        return self.filled(definition, number), definition.fields

    def check(self, definitions: Definitions, triggers: Definitions) -> None:
        """Finds the mistakes in definitions, even if no model names them."""
        actions = ActionReader(
            self._rules, self.triggers, self._report, lambda pool, _: replace(pool, strength=100)
        )
        for definition in triggers.values():
            actions.trigger(keys_of(definition))
        for definition in definitions.values():
            self.filled(definition, None)
            for attack in definition.fields.get("attacks", ()):
                actions.attack(attack)
            for special in definition.fields.get("specials", ()):
                actions.special(special)

    def bearer(self, definition: Definition) -> Model:
        """A character with nothing but this ability's cost and the actions that it brings."""
        fields = definition.fields
        actions = ActionReader(self._rules, self.triggers, Report(), lambda pool, _: pool)
        return Model(
            "",
            attacks=tuple(map(actions.attack, fields.get("attacks", ()))),
            specials=tuple(map(actions.special, fields.get("specials", ()))),
            cost=fields.get("cost", 0),
        )

    def named_triggers(self) -> dict[str, Trigger]:
        """By their folded names."""
        actions = ActionReader(self._rules, self.triggers, Report(), lambda pool, _: pool)
        definitions = self.triggers.definitions.items()
        return {name: actions.trigger(keys_of(each)) for name, each in definitions}

    def price(self, definition: Definition) -> int:
        """What it adds to a character with the number 1, the actions that it brings included."""
        model = self.bearer(definition)
        return cost_before_floor(model, self._rules) if self._rules else model.cost

    def filled(self, definition: Definition, number: int | None) -> Ability:
        name, fields, is_stock = definition
        n = number or 1
        # A ruleset may have removed a condition that a stock ability names. That is no mistake.
        report = Report() if is_stock else self._report

        def amount(within: Fields, key: str, usual: float = 0) -> Any:
            value = within.get(key, usual)
            return {"n": n, "-n": -n}.get(value, value)

        def conditions(within: Fields, key: str) -> tuple[str, ...]:
            value = within.get(key, ())
            words = [Word(value, within.place(key))] if isinstance(value, str) else value
            filled = (
                Word(f"{text[:-1]}{n}" if text.endswith(" n") else text, at) for text, at in words
            )
            return read_conditions(filled, self._rules, report)

        values: dict[str, Any] = {}
        for declared in ABILITY_KEYS:
            key = declared.key
            if key not in fields.values or declared.holds == "group":
                continue
            if declared.holds == "conditions":
                values[key] = tuple(dict.fromkeys(conditions(fields, key)))
            elif declared.holds in ("amount", "inches"):
                values[key] = max(amount(fields, key), 0)
            else:
                values[key] = fields.get(key)
        is_numbered = definition.takes_number or n > 1
        ability = Ability(
            name,
            f"{name} {n}" if is_numbered else name,
            fields.get("text", "").replace("{n}", str(n)),
            fields.get("cost", 0) * n,
            brings=tuple(each.get("name", "") for key in _ACTIONS for each in fields.get(key, ())),
            **values,
        )
        if bonus := fields.get("bonus"):
            pools = bonus.get("pools", POOL_KINDS)
            # Its levels let two of the same ability add up.
            change = Condition(
                name, None, amount(bonus, "strength"), amount(bonus, "skill"), 99, pools=pools
            )
            keyword = self._keyword_in(bonus, report)
            against = None if keyword else next(iter(conditions(bonus, "against")), None)
            ability = ability._replace(bonus=Bonus(change, against, keyword))
        if (aura := fields.get("aura")) and (names := conditions(aura, "condition")):
            reach = abs(amount(aura, "range"))
            ability = ability._replace(aura=Aura(reach, aura.get("affects", "enemies"), names[0]))
        if last := fields.get("on_out"):
            reach, damage = abs(amount(last, "range", CLOSE_REACH)), max(amount(last, "damage"), 0)
            ability = ability._replace(on_out=OnOut(reach, damage, conditions(last, "inflicts")))
        if answer := fields.get("on_defence"):
            damage, steps = (max(amount(answer, key), 0) for key in ("damage", "steps"))
            inflicts = conditions(answer, "inflicts")
            ability = ability._replace(on_defence=OnDefence(damage, inflicts, steps))
        return ability

    def _keyword_in(self, bonus: Fields, report: Report) -> str | None:
        """What a bonus is against is a keyword if it is no condition. Any enemy might have it."""
        text: str = bonus.get("against", NONE)
        names = [each.name for each in self._rules.known_conditions] if self._rules else [text]
        if {folded(text), folded(without_number(text))} & {NONE, *map(folded, names)}:
            return None
        if re.search(r",| and | or ", text):
            message, hint = f"{quoted(text)} is read as one keyword", "Give each its own ability."
            report.warning(bonus.place("against"), "unknown-condition", message, hint)
        elif meant := nearest(text, names, _NEARLY_A_CONDITION):
            message = f"there is no condition {quoted(text)}, so it is read as a keyword"
            hint = f"Did you mean {quoted(meant)}?"
            report.warning(bonus.place("against"), "unknown-condition", message, hint)
        return text
