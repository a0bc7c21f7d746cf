"""Models: their tracks and pools, and the actions that they carry."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cardgen.diagnostics import NOWHERE, Place
from cardgen.rules.abilities import Ability, added_up, keyword_tag
from cardgen.rules.effects import CLOSE_REACH as CLOSE_REACH
from cardgen.rules.effects import Action as Action
from cardgen.rules.effects import Trigger as Trigger
from cardgen.rules.pools import Pool

Kind = Literal["character", "minions", "swarm"]

MOST_MODELS = 5000
MOST_HITS = 1000
USUAL_DIFFICULTY = 4  # for a special that has an effect and a pool, but nothing to roll against


class Track(NamedTuple):
    """Hit points, and the damage at which the model is Staggered."""

    hits: int
    staggered_at: int


def usual_track(hits: int) -> Track:
    return Track(hits, (hits + 1) // 2)


class Move(NamedTuple):
    name: str
    pool: Pool


class Defence(NamedTuple):
    close: Pool
    ranged: Pool

    @property
    def is_split(self) -> bool:
        return self.close != self.ranged


class PoolUse(NamedTuple):
    """A pool and its job. For a defence, `name` is `close`, `ranged`, or empty if not split."""

    role: Literal["move", "physical", "mental", "attack", "special"]
    name: str
    pool: Pool

    @property
    def kind(self) -> str:
        """As conditions and bonuses name it."""
        return "defence" if self.role in ("physical", "mental") else self.role


class AsShelved(NamedTuple):
    """What a collection says of a figure, which its card says too, whatever a crew uses it as."""

    leader: bool
    summoned: bool


@dataclass(frozen=True, slots=True)
class Model:
    """A character has a `body`; a team or swarm has a `size`, and its pools are at that size."""

    name: str
    kind: Kind = "character"
    body: Track | None = None
    mind: Track | None = None
    size: int = 0
    moves: tuple[Move, ...] = ()
    physical: Defence | None = None
    mental: Defence | None = None
    attacks: tuple[Action, ...] = ()
    specials: tuple[Action, ...] = ()
    leader: bool = False
    keywords: tuple[str, ...] = ()
    text: str = ""
    count: int = 1
    immune: tuple[str, ...] = ()
    summoned: bool = False
    cost: int = 0
    owned: int | None = None
    abilities: tuple[Ability, ...] = ()
    base: float | None = None  # in millimetres, if it is not the usual one
    faction: str = ""
    requires: str = ""
    shelf_name: str = field(default="", compare=False)  # in its collection, even if renamed
    joins_by_itself: bool = field(default=False, compare=False, repr=False)  # to be summoned
    # Only a model that is just as its collection has it has this, and its cards are the figure's.
    as_shelved: AsShelved | None = field(default=None, compare=False, repr=False)
    id: str = field(default="", compare=False)  # steady when other models are added or moved
    # Marks part an entry's copies into several models. Each keeps the entry's id, and its numbers.
    parted_from: str = field(default="", compare=False, repr=False)
    numbers: tuple[int, ...] = field(default=(), compare=False, repr=False)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    def place(self, key: str = "name") -> Place:
        return self.places.get(key) or self.places.get("name", NOWHERE)

    @property
    def title(self) -> str:
        """In a list of models, a copy that marks have set apart has its number."""
        is_apart = self.parted_from and len(self.numbers) == 1
        return f"{self.name} {self.numbers[0]}" if is_apart else self.name

    @property
    def marks(self) -> tuple[Ability, ...]:
        return tuple(each for each in self.abilities if each.mark)

    @property
    def unmarked(self) -> "Model":
        """As it was hired, which is how it is priced and checked."""
        if not (marks := self.marks):
            return self
        return replace(
            self,
            abilities=tuple(each for each in self.abilities if not each.mark),
            attacks=tuple(each for each in self.attacks if not each.is_from_a_mark),
            specials=tuple(each for each in self.specials if not each.is_from_a_mark),
            immune=self.immune[: len(self.immune) - sum(len(each.immune) for each in marks)],
        )

    def with_marks(self, marks: Iterable[Ability]) -> "Model":
        """Their immunities go last, where `unmarked` finds them."""
        marks = tuple(marks)
        immune = self.immune + tuple(name for each in marks for name in each.immune)
        return replace(self, abilities=self.abilities + marks, immune=immune)

    @property
    def tracks(self) -> dict[str, Track]:
        both = {"body": self.body, "mind": self.mind}
        return {name: track for name, track in both.items() if track}

    @property
    def hit_points(self) -> int:
        return sum(track.hits for track in self.tracks.values())

    @property
    def usual_base(self) -> int:
        """In millimetres."""
        return 50 if self.kind == "swarm" else 30

    @property
    def base_inches(self) -> float:
        return (self.base or self.usual_base) / 25.4

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.attacks + self.specials

    @property
    def printed_abilities(self) -> tuple[Ability, ...]:
        return added_up(self.abilities)

    @property
    def conditions_named(self) -> set[str]:
        named = {*self.immune, *(name for each in self.abilities for name in each.conditions)}
        return named.union(*(action.conditions for action in self.actions))

    @property
    def keyword_tags(self) -> tuple[str, ...]:
        return tuple(map(keyword_tag, self.keywords))

    @property
    def scores(self) -> bool:
        """Whether it can score at an objective, and contest one."""
        return not self.summoned and all(each.scores for each in self.abilities)

    @property
    def head_start(self) -> float:
        """How far beyond its zone it may set up."""
        return max((each.sets_up for each in self.abilities), default=0)

    def ignores(self, what: Literal["cover", "blasts", "pushes"]) -> bool:
        return any(what in each.ignores for each in self.abilities)

    def flies_with(self, move: Move) -> bool:
        return move.name.lower() == "fly" or any(each.crosses_terrain for each in self.abilities)

    def shrinks(self, pool: Pool) -> bool:
        return self.kind != "character" and not pool.fixed

    def defence_against(self, attack: Action) -> Pool | None:
        defence = self.mental if attack.type == "mental" else self.physical
        if defence is None:
            return None
        return defence.close if attack.range is None else defence.ranged

    def base_pools(self) -> Iterator[PoolUse]:
        for move in self.moves:
            yield PoolUse("move", move.name, move.pool)
        yield from _defence_pools("physical", self.physical)
        yield from _defence_pools("mental", self.mental)

    def pools(self) -> Iterator[PoolUse]:
        yield from self.base_pools()
        yield from (PoolUse("attack", each.name, each.pool) for each in self.attacks if each.pool)
        yield from (PoolUse("special", each.name, each.pool) for each in self.specials if each.pool)

    def rolls(self) -> Iterator[tuple[PoolUse, str]]:
        """Each pool, and the kind that it is rolled as."""
        yield from ((use, use.kind) for use in self.pools() if use.role != "special")
        for each in self.specials:
            if each.pool:
                yield PoolUse("special", each.name, each.pool), kind_of_special(each)


def count_fielded(models: Iterable[Model]) -> int:
    """The figures that start on the table."""
    return sum(model.count for model in models if not model.summoned)


def kind_of_special(special: Action) -> str:
    """Conditions and bonuses treat a special that defends as a defence."""
    return "defence" if special.defends else "special"


def _defence_pools(role: Literal["physical", "mental"], defence: Defence | None) -> list[PoolUse]:
    if defence is None:
        return []
    if defence.is_split:
        return [PoolUse(role, "close", defence.close), PoolUse(role, "ranged", defence.ranged)]
    return [PoolUse(role, "", defence.close)]
