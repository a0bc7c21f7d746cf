"""Things that have a kit of their own. A crew is one, in `cardgen.loaded`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from cardgen.colours import Colour
from cardgen.diagnostics import CardgenError, CommandTalk, Diagnostic, Place, refusal
from cardgen.options import PrintOptions, Setup
from cardgen.parts import CHRONICLE
from cardgen.pictures import Picture
from cardgen.rules.aftermath import MarkedFigure
from cardgen.rules.campaigns import Campaign
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.scenarios import Scenario
from cardgen.theme import Theme


@dataclass(frozen=True, kw_only=True)
class Printable(ABC):
    """It was read from `file`. `cardgen.kit.printable_kit` knows what makes its pieces."""

    name: str
    rules: Ruleset = field(repr=False)
    theme: Theme = field(repr=False, compare=False)
    text: str = ""
    colour: Colour | None = None
    print: PrintOptions = field(default_factory=PrintOptions)
    file: str = field(default="", compare=False)
    # The real path of the collection whose figures it takes, or its own if it is one.
    collection: str = field(default="", compare=False, repr=False)
    file_problems: tuple[Diagnostic, ...] = field(default=(), compare=False, repr=False)
    # `inputs` has the SHA-256 of every file read, and `sources` the start of each text file.
    inputs: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    sources: tuple[Place, ...] = field(default=(), compare=False, repr=False)

    @abstractmethod
    def place(self, key: str = "name") -> Place: ...

    @abstractmethod
    def parts_to_print(
        self, chosen: Sequence[str] = (), models: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """In their order, given the parts and the names of models that were asked for."""

    @abstractmethod
    def nothing_to_print(self, models: Sequence[str] = ()) -> CardgenError:
        """It says why the chosen parts are empty."""

    def narrowed(self, factions: Sequence[str] = (), keywords: Sequence[str] = ()) -> Self:
        """As it is to be printed."""
        return self

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return self.file_problems

    @property
    def pictures(self) -> list[Picture]:
        return []

    @cached_property
    def accent(self) -> Colour:
        return self.colour or self.theme.colours["accent"]

    def setup(self, options: PrintOptions | None) -> Setup:
        """The options given, and its own for the rest."""
        return (options.over(self.print) if options else self.print).resolve()


@dataclass(frozen=True, kw_only=True)
class LoadedScenario(Printable):
    scenario: Scenario

    def place(self, key: str = "name") -> Place:
        return self.scenario.places["name"]

    def parts_to_print(
        self, chosen: Sequence[str] = (), models: Sequence[str] = ()
    ) -> tuple[str, ...]:
        return ("scenarios",) if "scenarios" in (chosen or ["scenarios"]) and not models else ()

    def nothing_to_print(self, models: Sequence[str] = ()) -> CardgenError:
        message = "there is nothing to print: a scenario has only the part 'scenarios'"
        hint = CommandTalk("Leave out --only and --model.")
        return refusal(self.place(), "nothing-to-print", message, hint)


class CampaignCrew(NamedTuple):
    name: str
    colour: Colour
    figures: tuple[MarkedFigure, ...]


@dataclass(frozen=True, kw_only=True)
class LoadedCampaign(Printable):
    """`crews` are by their real paths, and `scenario_titles` by what the games call them."""

    campaign: Campaign
    crews: Mapping[str, CampaignCrew] = field(hash=False)
    scenario_titles: Mapping[str, str] = field(hash=False)

    def place(self, key: str = "name") -> Place:
        return self.campaign.at

    def parts_to_print(
        self, chosen: Sequence[str] = (), models: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """Choosing parts or models for a folder's crews must not make its campaign fail."""
        return (CHRONICLE,)

    def nothing_to_print(self, models: Sequence[str] = ()) -> CardgenError:
        message = "a campaign has only its chronicle, and no cards"
        hint = CommandTalk("Name its crews, or print the chronicle with 'cardgen build'.")
        return refusal(self.place(), "nothing-to-print", message, hint)
