"""A crew together with all else that its file says: how it looks, and where it came from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

from cardgen.colours import Colour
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
from cardgen.rules.aftermath import Membership, Prospect, prospect_of
from cardgen.rules.crew import Crew
from cardgen.rules.hiring import SpareFigures, by_faction, copies_owned, is_one_of_several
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


class Livery(NamedTuple):
    colour: Colour | None = None
    emblem: Picture | None = None


class ShelfLook(NamedTuple):
    """What a collection gives to its figures' cards. `factions` are by their folded names."""

    name: str = ""
    usual: Livery = Livery()
    factions: Mapping[str, Livery] = {}

    def of(self, model: Model) -> Livery:
        colour, emblem = self.factions.get(folded(model.faction), Livery())
        return Livery(colour or self.usual.colour, emblem or self.usual.emblem)


@dataclass(frozen=True, kw_only=True)
class LoadedCrew(Crew, Printable):
    """A crew as read from `file`. It may break its rules; `diagnostics` then says how."""

    emblem: Picture | None = None
    portraits: Mapping[str, Picture] = field(default_factory=dict, hash=False)  # by model id
    shelf_look: ShelfLook = field(default=ShelfLook(), compare=False, repr=False)
    # In a game, how many of each figure the other side has taken first, by its folded name.
    taken: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    parts: tuple[str, ...] = ()  # those that its file chooses
    # The models of the crew's collection, which are put together only if they are asked for.
    spares: Callable[[], Sequence[SpareFigures]] = field(default=tuple, compare=False, repr=False)
    # Where the crew or its collection defines a condition, by the condition's folded name.
    own_conditions: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    # A ruleset that was chosen in place of the file's, before the crew's own conditions.
    chosen_rules: Ruleset | None = field(default=None, compare=False, repr=False)
    known_abilities: KnownAbilities = field(default_factory=dict, compare=False, repr=False)
    membership: Membership | None = field(default=None, compare=False, repr=False)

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
        if not (self.is_collection or self._breaks_rules):
            return []
        own = [each for each in model_breaches(model, self.rules) if each.code in BREACHES]
        own += requirement_breaches(model, self)
        shared = self._crew_wide_breaches
        return own + [each for each in shared if model.leader or each.code != "over-leaders"]

    @cached_property
    def unmarked(self) -> Self:
        if not any(each.marks for each in self.models):
            return self
        return replace(self, models=tuple(each.unmarked for each in self.models))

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
        abilities, conditions = self.unmarked.explained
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
        emblems = [self.emblem, *(self.livery(each).emblem for each in self.models)]
        return [*dict.fromkeys(filter(None, emblems)), *self.portraits.values()]

    @cached_property
    def accent(self) -> Colour:
        """A crew that sets no colour has that of the faction that it hires from."""
        sworn = (each for each in self.models if each.faction and each.shelf_name)
        faction = next((self.shelf_look.of(each).colour for each in sworn), None)
        return self.colour or faction or self.theme.colours["accent"]

    def livery(self, model: Model) -> Livery:
        """The look of a model's cards. A figure has its collection's, unless the crew sets one."""
        is_hired = model.as_shelved or model.shelf_name or model.joins_by_itself
        if not is_hired:
            return Livery(self.accent, self.emblem)
        colour, emblem = self.shelf_look.of(model)
        if not self.is_collection:
            colour, emblem = self.colour or colour, self.emblem or emblem
        return Livery(colour or self.theme.colours["accent"], emblem)

    def card_numbers(self, model: Model) -> Sequence[int]:
        """The number on each copy's card, or 0 for none. Figures are numbered as on their shelf."""
        if not (numbers := self.copy_numbers(model)):
            return [0] * model.count
        taken = self.taken.get(folded(model.name), 0) if is_one_of_several(model) else 0
        return [each + taken for each in numbers]

    def card_owner(self, model: Model) -> tuple[Model, Self]:
        """What a model's cards are made from. A figure's owe nothing to the crew around it."""
        if not model.as_shelved:
            return model, self
        figure = replace(model, count=1, **model.as_shelved._asdict())
        look = self.shelf_look._replace(usual=self.livery(model), factions={})
        return figure, replace(
            self, name=look.name, models=(figure,), shelf_look=look, is_collection=True, budget=None
        )

    def facing(self, rival: "LoadedCrew") -> Self:
        """As the second side of a game, which takes the copies that the first has left.

        A campaign knows a copy by its number, so its crews keep their own, whoever they meet.
        """
        if self.collection != rival.collection or self.membership:
            return self
        figures = (each for each in rival.models if each.as_shelved)
        numbers = sorted(
            (n, folded(each.name)) for each in figures for n in rival.card_numbers(each)
        )
        return replace(self, taken={name: number for number, name in numbers})

    @cached_property
    def prospects(self) -> list[Prospect]:
        """For each copy of each model, if the crew is in a campaign."""
        if not (member := self.membership):
            return []
        each_model = ((prospect_of(n, member.scars, member.advances), n) for n in self.models)
        return [it._replace(name=name) for it, n in each_model for name in self.copy_names(n)]

    def shares_a_campaign_with(self, rival: "LoadedCrew") -> bool:
        """A crew that plays a copy of itself is only practising."""
        ours, theirs = self.membership, rival.membership
        if not (ours and theirs) or ours.crew == theirs.crew:
            return False
        return ours.campaign.real_path == theirs.campaign.real_path

    def shares_a_box_with(self, rival: "LoadedCrew") -> bool:
        """A crew that plays a copy of itself must have found the figures elsewhere."""
        is_copy = (self.name, self.models) == (rival.name, rival.models)
        return bool(self.collection) and self.collection == rival.collection and not is_copy
