"""A crew, as the game knows it: models, rules and a budget."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, islice

from cardgen.diagnostics import NOWHERE, Place, Report, folded, quoted, suggestion
from cardgen.rules.abilities import Ability
from cardgen.rules.campaigns import name_key
from cardgen.rules.conditions import Condition
from cardgen.rules.hiring import is_one_of_several
from cardgen.rules.models import Model, count_fielded
from cardgen.rules.ruleset import Marker, Ruleset


@dataclass(frozen=True, kw_only=True)
class Crew:
    """`places` says where each key was written, so that a breach of the rules can point at it."""

    name: str
    models: tuple[Model, ...]
    rules: Ruleset = field(repr=False)
    budget: int | None = None
    is_collection: bool = False
    markers: tuple[Marker, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    @property
    def fielded(self) -> int:
        return count_fielded(self.models)

    @cached_property
    def names_hired(self) -> set[str]:
        """Folded. A model that the crew has renamed answers to both of its names."""
        hired = (model for model in self.models if not model.summoned)
        return {folded(name) for model in hired for name in (model.name, model.shelf_name)}

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """Those in play: the ruleset's, and the stock ones that the crew names."""
        named = set[str]().union(*(model.conditions_named for model in self.models))
        stock = (each for each in self.rules.stock_conditions if each.name in named)
        return (*self.rules.conditions, *stock)

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """Each once, by title."""
        found = {each.title: each for model in self.models for each in model.printed_abilities}
        return tuple(found[title] for title in sorted(found, key=str.casefold))

    @cached_property
    def own_names(self) -> frozenset[str]:
        """Those of its models and their actions, in which a word like Burning is no rule."""
        actions = (action.name for model in self.models for action in model.actions)
        return frozenset((*(model.name for model in self.models), *actions))

    @cached_property
    def numbers(self) -> Mapping[str, Sequence[int]]:
        """The numbers of each model's copies, by its id. One whose name is its own has none.

        Entries with one name share a count, which skips any that a name like "Rat 2" has taken.
        """
        namesakes = defaultdict(list)
        for model in self.models:
            namesakes[model.name.casefold()].append(model)
        numbers: dict[str, Sequence[int]] = {}
        for name, models in namesakes.items():
            free = (number for number in count(1) if f"{name} {number}" not in namesakes)
            if len(models) > 1:  # By what they are, so that moving them changes no card.
                models.sort(
                    key=lambda each: (-each.hit_points - each.size, repr(replace(each, id="")))
                )
            is_alone = sum(model.count for model in models) == 1
            numbers |= {each.id: [] if is_alone else [*islice(free, each.count)] for each in models}
        return numbers | {each.id: each.numbers for each in self.models if each.numbers}

    def copy_numbers(self, model: Model) -> Sequence[int]:
        return self.numbers[model.id][: model.count] or [1] * is_one_of_several(model)

    def copy_names(self, model: Model) -> list[str]:
        """As on their cards, which is what a campaign calls them."""
        return [f"{model.name} {each}" for each in self.copy_numbers(model)] or [model.name]

    def copy_named(self, name: str) -> str | None:
        """The copy that it means. A name with no number is the first, and a lone model is 1."""
        return self._copies_by_key.get(name_key(name))

    @cached_property
    def _copies_by_key(self) -> dict[str, str]:
        found = {name_key(name): name for each in self.models for name in self.copy_names(each)}
        for model in sorted(self.models, key=lambda each: [*self.numbers[each.id][:1]]):
            for name in (model.name, f"{model.name} 1"):
                found.setdefault(name_key(name), self.copy_names(model)[0])
        return found

    def models_named(self, *names: str) -> tuple[Model, ...]:
        """In the crew's order. Raises `CardgenError`, with the nearest name, if one is unknown."""
        known, report = (model.name for model in self.models), Report()
        self._report_unknown(names, known, "there is no model", report)
        report.raise_errors()
        wanted = set(map(folded, names))
        return tuple(model for model in self.models if folded(model.name) in wanted)

    def models_in(self, factions: Sequence[str], keywords: Sequence[str]) -> tuple[Model, ...]:
        """Those in any of the factions that have any of the keywords. Unknown ones are errors."""
        report, models = Report(), self.models
        kinds: tuple[tuple[str, Sequence[str], Callable[[Model], Sequence[str]]], ...] = (
            ("faction", factions, lambda model: [model.faction]),
            ("keyword", keywords, lambda model: model.keywords),
        )
        for what, words, words_of in kinds:
            known = (word for model in self.models for word in words_of(model) if word)
            self._report_unknown(words, known, f"no model has the {what}", report)
            if wanted := set(map(folded, words)):
                models = tuple(each for each in models if wanted & {*map(folded, words_of(each))})
        report.raise_errors()
        return models

    def _report_unknown(
        self, words: Iterable[str], known: Iterable[str], complaint: str, report: Report
    ) -> None:
        spellings = {folded(word): word for word in known}
        for word in words:
            if folded(word) not in spellings:
                message, hint = f"{complaint} {quoted(word)}", suggestion(word, spellings.values())
                report.error(self.place("models"), "unknown-name", message, hint)

    def place(self, key: str = "name") -> Place:
        return self.places.get(key) or self.places.get("name", NOWHERE)
