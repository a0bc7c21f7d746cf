"""What a model's card holds on the page: its printed blocks, and a place for every mark."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from cardgen.loaded import LoadedCrew
from cardgen.phone.lineup import Fighter, Lineup
from cardgen.pictures import Picture
from cardgen.pieces.cards.damage_scale import damage_cards
from cardgen.pieces.cards.stat_card import stat_blocks
from cardgen.pieces.content import (
    SEPARATOR,
    ActionEntry,
    AlsoOnBack,
    Art,
    CardBlock,
    ConditionBoxes,
    Notes,
    StatStrip,
)
from cardgen.rules.models import Model

_ACTIONS = {"attacks": "attack", "specials": "special"}


class KeyedAction(NamedTuple):
    """`key` is the name by which the script knows it."""

    key: str
    entry: ActionEntry

    @property
    def details(self) -> list[str]:
        """What comes before a test's chance, the chance, and what follows. Wounds change it."""
        details, chance = self.entry.details, self.entry.chance
        at = details.index(chance) if chance else len(details)
        runs = details[:at], ("", *details[at : at + 1]), ("", *details[at + 1 :])
        return [SEPARATOR.join(each) for each in runs]


class KeyedStats(NamedTuple):
    """There is a key for each stat that has dice."""

    keys: list[str]
    strip: StatStrip


class CardView(NamedTuple):
    fighter: Fighter
    portrait: Picture | None
    blocks: list[CardBlock | KeyedAction | KeyedStats]
    marks: list[CardBlock]


def card_view(fighter: Fighter, lineup: Lineup) -> CardView:
    model, crew = fighter.model, lineup.sides[fighter.side].crew
    by_name = stat_blocks(model, crew)
    marks = by_name.pop("tracks")
    if model.tracks and lineup.rules.damage == "scale":
        marks = _scale(model, crew)
    conditions = [each for each in lineup.conditions if each.name not in model.immune]
    conditions.sort(key=lambda each: each.levels > 1)  # Those with one box stand two abreast.
    marks.append(ConditionBoxes(tuple((each.name, each.levels) for each in conditions)))
    view = CardView(fighter, None, [], marks)
    for name, blocks in by_name.items():
        numbers = count()
        for block in blocks:
            match block:
                case Art():
                    view = view._replace(portrait=block.portrait)
                case AlsoOnBack():
                    view.blocks.append(block.block)
                case StatStrip():
                    view.blocks.append(KeyedStats(list(_stat_keys(model)), block))
                case ActionEntry() if name in _ACTIONS:
                    view.blocks.append(KeyedAction(f"{_ACTIONS[name]}-{next(numbers)}", block))
                case _:
                    view.blocks.append(block)
    return view


def _scale(model: Model, crew: LoadedCrew) -> list[CardBlock]:
    return [each for each in next(damage_cards(model, crew)).blocks if not isinstance(each, Notes)]


def _stat_keys(model: Model) -> Iterator[str]:
    for number, use in enumerate(model.base_pools()):
        part = str(number) if use.role == "move" else use.name
        yield f"{use.role}-{part}" if part else use.role
