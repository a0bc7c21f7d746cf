"""A finished playtest, as its sheet, its command and the builder describe it."""

from dataclasses import dataclass

from cardgen.analysis.playtests import ModelMeasure, Result
from cardgen.diagnostics import Diagnostic
from cardgen.loaded import LoadedCrew
from cardgen.pieces.wording.forecast_text import Unplayed
from cardgen.pieces.wording.playtest_text import Row


@dataclass(frozen=True, slots=True)
class Tried:
    """One variant. `movers` are the models that gain most, and then those that lose most.

    `ruleset` is the text of a file that makes its rules, to be saved beside the first crew.
    """

    name: str
    sentences: tuple[str, ...]
    result: Result
    movers: tuple[ModelMeasure, ...]
    ruleset: str
    scores_are_shares: bool


@dataclass(frozen=True, slots=True)
class Playtest:
    """The first variant is the rules in force. It has sentences only if it is the only one.

    `crews` are under the rules in force, and `method` says what was played.
    """

    title: str
    variants: tuple[Tried, ...]
    table: tuple[Row, ...]
    method: tuple[str, ...]
    games: int
    crews: tuple[LoadedCrew, ...]
    rivals: tuple[str, ...]  # the two sides' names, if there are only two crews
    unplayed: tuple[Unplayed, ...]
    diagnostics: tuple[Diagnostic, ...]
