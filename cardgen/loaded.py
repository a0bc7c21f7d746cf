"""A crew together with all else that its file says: how it looks, and where it came from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

from cardgen.colours import Colour, steady_colour
from cardgen.diagnostics import (
    CardgenError,
    CommandTalk,
    Diagnostic,
    Place,
    Report,
    folded,
    refusal,
)
from cardgen.parts import MODEL_PARTS, PARTS
from cardgen.pictures import Picture
from cardgen.printable import Printable
from cardgen.rules.crew import Crew
from cardgen.rules.hiring import SpareFigures, by_faction, copies_owned
from cardgen.rules.legality import (
    BREACHES,
    breaches,
    breaks_rules,
    crew_breaches,
    model_breaches,
    requirement_breaches,
)
from cardgen.rules.mentions import KnownAbilities, Mentions, mentions
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset
from cardgen.template_check import stale_template


class Faction(NamedTuple):
    colour: Colour | None = None
    emblem: Picture | None = None


@dataclass(frozen=True, kw_only=True)
class LoadedCrew(Crew, Printable):
    """A crew as read from `file`. It may break its rules; `diagnostics` then says how."""

    emblem: Picture | None = None
    portraits: Mapping[str, Picture] = field(default_factory=dict, hash=False)  # by model id
    factions: Mapping[str, Faction] = field(default_factory=dict, hash=False)  # by folded name
    parts: tuple[str, ...] = ()  # those that its file chooses
    # The real path of the collection whose figures it takes, or its own if it is one.
    collection: str = field(default="", compare=False, repr=False)
    # The models of the crew's collection, which are put together only if they are asked for.
    spares: Callable[[], Sequence[SpareFigures]] = field(default=tuple, compare=False, repr=False)
    # Where the crew or its collection defines a condition, by the condition's folded name.
    own_conditions: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    # A ruleset that was chosen in place of the file's, before the crew's own conditions.
    chosen_rules: Ruleset | None = field(default=None, compare=False, repr=False)
    known_abilities: KnownAbilities = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Breaches are worked out from the crew as it now is, so a changed copy has its own."""
        stale = stale_template(self.theme.reference, self.rules)
        return Report([*self.file_problems, *stale, *breaches(self)]).diagnostics

    @cached_property
    def _breaks_rules(self) -> bool:
        return breaks_rules(self.diagnostics)

    @cached_property
    def _crew_wide_breaches(self) -> list[Diagnostic]:
        return [each for each in crew_breaches(self) if each.code != "hired-alone"]

    def breaches_of(self, model: Model) -> list[Diagnostic]:
        """The model's own breaches, and those of the whole crew in which it has a part."""
        if not self._breaks_rules:
            return []
        own = [each for each in model_breaches(model, self.rules) if each.code in BREACHES]
        own += requirement_breaches(model, self)
        shared = self._crew_wide_breaches
        return own + [each for each in shared if model.leader or each.code != "over-leaders"]

    @cached_property
    def explained(self) -> Mentions:
        """The rules in play, and those that their text names."""
        abilities, conditions = mentions(self, self.known_abilities)
        by_title = sorted((*self.abilities, *abilities), key=lambda each: each.title.casefold())
        return Mentions(tuple(by_title), self.conditions + conditions)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """The names of the conditions and abilities that rules text prints in bold."""
        abilities, conditions = self.explained
        return (*(each.name for each in conditions), *(each.name for each in abilities))

    @property
    def _usual_parts(self) -> tuple[str, ...]:
        """The glossary is left out if it would add nothing."""
        if self.is_collection:
            return ("catalogue", "stats")
        abilities, conditions = self.explained
        has_terms = bool(abilities) or conditions != self.rules.conditions
        usual = (name for name, part in PARTS.items() if part.is_usual)
        return tuple(name for name in usual if name != "glossary" or has_terms)

    def parts_to_print(
        self, chosen: Sequence[str] = (), models: Sequence[str] = ()
    ) -> tuple[str, ...]:
        usual = self.parts or self._usual_parts
        if models:
            usual = tuple(part for part in usual if part in MODEL_PARTS) or MODEL_PARTS
        return tuple(part for part in PARTS if part in (chosen or usual))

    def narrowed(self, factions: Sequence[str] = (), keywords: Sequence[str] = ()) -> Self:
        """A collection has a card for each figure owned, in order of faction."""
        if not (models := self.models_in(factions, keywords)):
            message, hint = "no model has both that faction and that keyword", "Ask for less."
            raise refusal(self.place("models"), "nothing-to-print", message, hint)
        if self.is_collection:
            owned = (replace(model, count=copies_owned(model)) for model in models)
            return replace(self, models=tuple(chain(*by_faction(owned))))
        if len(models) < len(self.models):
            message = "only a collection is printed by faction or keyword"
            hint = CommandTalk("Choose a crew's models with --model.")
            raise refusal(self.place(), "wrong-kind", message, hint)
        return self

    def nothing_to_print(self, models: Sequence[str] = ()) -> CardgenError:
        cause, hint = "only characters have damage-scale cards", "Choose another part."
        if not any(each.count for each in (self.models_named(*models) if models else self.models)):
            cause, hint = "you own none of these models", "Raise 'owned'."
        message = f"there is nothing to print: {cause}"
        return refusal(self.place("models"), "nothing-to-print", message, hint)

    @property
    def pictures(self) -> list[Picture]:
        emblems = [self.emblem, *(each.emblem for each in self.factions.values())]
        return [*filter(None, emblems), *self.portraits.values()]

    def livery(self, model: Model) -> Faction:
        """The look of a model's cards: the crew's, or in a collection its faction's."""
        if not (self.is_collection and model.faction):
            return Faction(self.colour, self.emblem)
        colour, emblem = self.factions.get(folded(model.faction), Faction())
        return Faction(colour or steady_colour(folded(model.faction)), emblem or self.emblem)

    def shares_a_box_with(self, rival: "LoadedCrew") -> bool:
        """A crew that plays a copy of itself must have found the figures elsewhere."""
        is_copy = (self.name, self.models) == (rival.name, rival.models)
        return bool(self.collection) and self.collection == rival.collection and not is_copy
