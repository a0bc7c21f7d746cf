"""The small changes that a player could make to a crew."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cardgen.rules.hiring import SpareFigures, may_serve_with, with_summons
from cardgen.rules.initiative import DECK
from cardgen.rules.models import Action, Defence, Model, Move
from cardgen.rules.pools import DICE, MOST_DICE, Pool


class Change(NamedTuple):
    """`place` is the model's in its crew, and `model` is what stands there afterwards.

    `path` and `value` say the same as the crew's file would, within that model.
    """

    side: int
    kind: Literal["die", "size", "leave out", "hire"]
    place: int
    model: Model
    text: str
    path: tuple[str | int, ...] = ()
    value: str = ""

    @property
    def idea(self) -> tuple[int, str, str]:
        """What a player would take for the same advice, whichever die or number it names."""
        return self.side, self.kind, self.model.name


def changed(
    models: Sequence[Model], changes: Sequence[Change], shelf: Sequence[SpareFigures]
) -> tuple[Model, ...]:
    """No two of the changes may be to the same place."""
    after = dict(enumerate(models)) | {each.place: each.model for each in changes}
    kept = [model for model in after.values() if model.count]
    return with_summons(kept, (each.model for each in shelf))


def possible_changes(
    side: int, models: Sequence[Model], shelf: Sequence[SpareFigures]
) -> Iterator[Change]:
    for place, model in enumerate(models):
        # Copies that marks have parted are one entry in the file, and cannot be changed singly.
        if model.summoned or model.parted_from:
            continue
        for gone in () if model.leader else _copies(model.count):
            text = f"leave out {_some(gone, model) if model.count > 1 else model.name}"
            fewer = replace(model, count=model.count - gone)
            yield Change(side, "leave out", place, fewer, text, ("count",), str(fewer.count))
        for size in (model.size - 1, model.size + 1) if model.size else ():
            if 1 <= size <= MOST_DICE:
                what = "figures" if model.kind == "minions" else "Strength"
                text = f"give {model.name} {size} {what} in place of {model.size}"
                yield Change(
                    side, "size", place, _resized(model, size), text, (model.kind,), str(size)
                )
        yield from _die_changes(side, place, model)
    for place, (model, spare) in enumerate(shelf, len(models)):
        if not model.summoned and may_serve_with(model, models):
            for count in _copies(spare):
                text = f"hire {_some(count, model) if count > 1 else model.name}"
                hired = replace(model, count=count)
                yield Change(side, "hire", place, hired, text, ("use",), model.name)


def _copies(most: int) -> range:
    return range(1, min(most, len(DECK)) + 1)


def _some(count: int, model: Model) -> str:
    return f"one {model.name}" if count == 1 else f"{count} x {model.name}"


def _die_changes(side: int, place: int, model: Model) -> Iterator[Change]:
    def change(name: str, old: Pool, new: Pool, after: Model, *path: str | int) -> Change:
        was, now = (str(each).lstrip("0123456789" if model.size else "") for each in (old, new))
        text = f"change the {name} of {model.name} from {was} to {now}"
        return Change(side, "die", place, after, text, path, now)

    # Those that an ability brings are written elsewhere, and may be shared with other models.
    brought = {name for each in model.abilities for name in each.brings}
    for index, attack in enumerate(model.attacks):
        if attack.pool and attack.name not in brought:
            for pool in _neighbours(attack.pool, model):
                attacks = (
                    *model.attacks[:index],
                    replace(attack, pool=pool),
                    *model.attacks[index + 1 :],
                )
                after = replace(model, attacks=attacks)
                yield change(attack.name, attack.pool, pool, after, "attacks", index, "pool")
    if model.physical and not model.physical.is_split:
        for pool in _neighbours(old := model.physical.close, model):
            after = replace(model, physical=Defence(pool, pool))
            yield change("physical defence", old, pool, after, "defence", "physical")


def _neighbours(pool: Pool, model: Model) -> Iterator[Pool]:
    for step in () if pool.fixed else (-1, 1):
        if 0 <= (size := DICE.index(pool.skill) + step) < len(DICE):
            yield replace(pool, skill=DICE[size])
        if not model.size and 1 <= pool.strength + step <= MOST_DICE:
            yield replace(pool, strength=pool.strength + step)


def _resized(team: Model, size: int) -> Model:
    def sized(pool: Pool) -> Pool:
        return replace(pool, strength=size) if team.shrinks(pool) else pool

    def actions(old: Sequence[Action]) -> tuple[Action, ...]:
        return tuple(replace(each, pool=each.pool and sized(each.pool)) for each in old)

    return replace(
        team,
        size=size,
        moves=tuple(Move(name, sized(pool)) for name, pool in team.moves),
        physical=team.physical and Defence(*map(sized, team.physical)),
        mental=team.mental and Defence(*map(sized, team.mental)),
        attacks=actions(team.attacks),
        specials=actions(team.specials),
    )
