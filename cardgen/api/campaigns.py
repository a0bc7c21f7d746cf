"""A campaign as the shells show it: its standings, its chronicle, and a game in words."""

import os
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardgen.api.fight_rules import Crews
from cardgen.diagnostics import (
    BadValue,
    Report,
    folded,
    listed,
    nearest,
    quoted,
    refusal,
    suggestion,
)
from cardgen.files.campaigns import load_campaign as _load_campaign
from cardgen.files.discovery import SUFFIXES
from cardgen.files.disk import Disk, path_from
from cardgen.files.formats.common import built_in_named
from cardgen.files.formats.scenarios import load_scenario, scenario_names
from cardgen.loaded import LoadedCrew
from cardgen.options import PrintOptions
from cardgen.pieces.wording.rules_text import advances_in_words as advances_in_words
from cardgen.printable import LoadedCampaign as LoadedCampaign
from cardgen.rules.aftermath import HEALS as HEALS
from cardgen.rules.aftermath import MOST_ADVANCES, MOST_SCARS
from cardgen.rules.aftermath import SCARRING_RANKS as SCARRING_RANKS
from cardgen.rules.aftermath import Prospect as Prospect
from cardgen.rules.aftermath import scarring_suit as scarring_suit
from cardgen.rules.campaigns import Campaign, MarkChange, Named, PlayedGame, name_key
from cardgen.rules.initiative import DECK as DECK
from cardgen.rules.initiative import SUIT_SIGNS as SUIT_SIGNS
from cardgen.rules.initiative import InitiativeCard as InitiativeCard
from cardgen.rules.sides import SIDES as SIDES
from cardgen.rules.winning import least_lead as least_lead

_NEARLY_STOCK = 0.8


def load_campaign(path: Path, root: Path | None = None) -> LoadedCampaign:
    """Its `diagnostics` may have errors that stop a crew, such as a mark that is no ability."""
    return _load_campaign(path, Disk(root), Report())


def chronicle_pdf(loaded: LoadedCampaign, options: PrintOptions) -> bytes:
    from cardgen.kit.drawing import as_crews_problem
    from cardgen.kit.printable_kit import PrintableKit

    with as_crews_problem(loaded.place()):
        return PrintableKit(loaded, options=options).pdf()


def standings_of(loaded: LoadedCampaign) -> list[dict[str, Any]]:
    table = loaded.campaign.standings()
    return [each._asdict() | {"crew": loaded.crews[each.crew].name} for each in table]


def cut_the_deck() -> InitiativeCard:
    return random.choice(DECK)


def scenario_as_written(name: str, crew: LoadedCrew, campaign: Campaign) -> str:
    """A stock scenario's name, a path from the campaign, or a name of the players' own.

    Raises `CardgenError` if it is nearly a stock one, or is a file that cannot be read.
    """
    if stock := built_in_named(name, scenario_names()):
        return stock
    is_file = Path(name).suffix.lower() in SUFFIXES or os.path.isfile(name)
    if not (is_file or nearest(name, scenario_names(), _NEARLY_STOCK)):
        return " ".join(name.split())
    load_scenario(name, crew.rules, Report())
    return path_from(Path(campaign.file).parent, Path(name))


def side_named(name: str, crews: Crews) -> int | None:
    """By the crew's name, or its file's."""
    names = [{folded(n) for n in (it.name, it.file, Path(it.file).stem)} for it in crews]
    found = [side for side in SIDES if folded(name) in names[side]]
    return found[0] if len(found) == 1 else None


def figure_named(text: str, crews: Crews) -> tuple[int, str]:
    """Its side, and its name in the campaign. `fen/Porter` says which crew's is meant."""
    whose, slash, rest = text.rpartition("/")
    side = side_named(whose.strip(), crews) if slash else None
    name, sides = (text, SIDES) if side is None else (rest.strip(), [side])
    figures = [
        (n, copy, model.name)
        for n in sides
        for model in crews[n].models
        for copy in crews[n].copy_names(model)
    ]
    meant = {(n, crews[n].copy_named(name)) for n in sides}
    found = [
        (n, copy)
        for n, copy, own in figures
        if (n, copy) in meant or name_key(own) == name_key(name)
    ]
    if len(found) == 1:
        return found[0]
    if not found:
        message = f"neither crew has a model {quoted(text)}"
        hint = suggestion(name, (copy for _, copy, _ in figures))
    else:
        is_shared = len({n for n, _ in found}) > 1
        ways = (f"{Path(crews[n].file).stem}/" * is_shared + copy for n, copy in found)
        message = f"{quoted(text)} could be several models"
        hint = f"Use {listed(map(quoted, ways))}."
    raise refusal(crews[0].place("models"), "unknown-name", message, hint)


def with_typed(
    game: PlayedGame, crews: Crews, out: Sequence[str], gains: Sequence[str], loses: Sequence[str]
) -> PlayedGame:
    """Adds models that went Out, and marks that are each written like `Peat Hulk: Limping`."""
    for side, name in (figure_named(each, crews) for each in out):
        game = game.with_added(side, out=[Named(name)])
    for side, marks in (_typed_marks(each, crews) for each in gains):
        game = game.with_added(side, gains=marks)
    for side, marks in (_typed_marks(each, crews) for each in loses):
        game = game.with_added(side, loses=marks)
    return game


def _typed_marks(text: str, crews: Crews) -> tuple[int, list[MarkChange]]:
    model, _, marks = text.rpartition(":")
    if not (model.strip() and marks.strip(" ,")):
        message = f"{quoted(text)} is not a model and a mark"
        raise BadValue("wrong-type", message, 'Write it like "Peat Hulk: Limping".')
    side, name = figure_named(model.strip(), crews)
    is_one = folded(marks) in map(folded, crews[side].known_abilities)
    words = filter(None, map(str.strip, [marks] if is_one else marks.split(",")))
    return side, [MarkChange(Named(name), Named(each)) for each in words]


def game_in_words(game: PlayedGame, names: Sequence[str]) -> str:
    scores = ", ".join(f"{name} {each.score}" for name, each in zip(names, game.sides, strict=True))
    winners = [name for name, each in zip(names, game.sides, strict=True) if each.won]
    draw = " It is a draw." if game.outcome(0) == "drawn" else ""
    return f"{scores}.{''.join(f' {each} won the tie.' for each in winners)}{draw}"


def marks_in_words(game: PlayedGame, names: Sequence[str]) -> Iterator[str]:
    """A line for each side that has anything to tell."""
    for name, side in zip(names, game.sides, strict=True):
        told = [f"{model.text} gains {mark.text}" for model, mark in side.gains]
        told += (f"{model.text} loses {mark.text}" for model, mark in side.loses)
        out = [f"{listed((each.text for each in side.out), 'and')} went Out"] if side.out else []
        if out or told:
            yield f"{name}: {'; '.join(out + told)}."


def beyond_the_rules(loaded: LoadedCampaign, game: PlayedGame) -> Iterator[str]:
    """The organiser has the last word, so these are only notes."""
    for side in game.sides:
        gained = {each.model.text for each in side.gains}
        for name, scars, advances, _ in loaded.crews[side.crew].figures:
            for kind, held, most in (
                ("scars", scars, MOST_SCARS),
                ("advances", advances, MOST_ADVANCES),
            ):
                if name in gained and len(held) > most:
                    yield f"{name} now has {len(held)} {kind}, and the rules allow {most}"
