"""Named triggers: finding the definition that an action's word stands for."""

from copy import copy
from functools import cached_property

from cardgen.diagnostics import BadValue, Report, folded, quoted, suggestion
from cardgen.files.formats.definitions import Definition, Definitions, stock_definitions
from cardgen.files.lines.names import split_reference
from cardgen.files.lines.phrases import phrases_in
from cardgen.files.schema.records import Fields
from cardgen.files.schema.texts import Word
from cardgen.files.schema.values import parse_whole
from cardgen.rules.effects import EFFECTS, ONLY_A_NAME
from cardgen.rules.pools import MOST_DICE

_DEFINE_IT = (
    "Define it under 'triggers', or say what it does, as in '; on 2 wins push 2'. "
    "An action's own phrases have commas between them."
)
_ONLY_ON_ATTACKS = {each.key for each in EFFECTS if "special's trigger" not in each.on}


class Triggers:
    """The triggers that one crew can name. `defined` beats the stock ones."""

    def __init__(self, defined: Definitions) -> None:
        self._defined = defined

    @cached_property
    def definitions(self) -> Definitions:
        return stock_definitions("triggers") | self._defined

    def named(self, word: Word, is_attack: bool, report: Report) -> list[tuple[Fields, bool]]:
        """The keys of each trigger that it names, and whether they are stock ones."""
        known, several = self.definitions, phrases_in(word.text)
        is_list = folded(word.text) not in known and all(folded(n) in known for n in several)
        found = []
        for text in several if is_list else [word.text]:
            name, wins = (text, "") if folded(text) in known else split_reference(text)
            try:
                definition = self._definition(name, is_attack)
                fields = keys_of(definition)
                fields.places = fields.places | {"wins": word.place}
                if wins:
                    fields.values["wins"] = parse_whole(wins, 1, MOST_DICE)
                found.append((fields, definition.is_stock))
            except BadValue as bad:
                report.reject(word.place, bad)
        return found

    def _definition(self, name: str, is_attack: bool) -> Definition:
        if not (definition := self.definitions.get(folded(name))):
            hint = suggestion(name, (each.name for each in self.definitions.values()), _DEFINE_IT)
            raise BadValue("unknown-trigger", f"there is no trigger {quoted(name)}", hint, name)
        if not is_attack and (keys := sorted(_ONLY_ON_ATTACKS & definition.fields.values.keys())):
            message = f"{quoted(definition.name)} has '{keys[0]}', which a special cannot do"
            raise BadValue("conflicting-keys", message, "Give it to an attack.")
        return definition


def keys_of(definition: Definition) -> Fields:
    """As if they stood on an action."""
    fields = copy(definition.fields)
    fields.values = (fields.values or {"wins": ONLY_A_NAME}) | {"name": definition.name}
    return fields
