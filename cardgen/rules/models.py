"""Models: their tracks, pools and actions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardgen.diagnostics import NOWHERE, Place
from cardgen.rules.pools import Pool

Kind = Literal["character", "minions", "swarm"]

MOST_MODELS = 5000
MOST_HITS = 1000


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


@dataclass(frozen=True, slots=True)
class Action:
    """An attack or a special. A `range` of `None` is close."""

    name: str
    pool: Pool | None = None
    text: str = ""
    cost: int = 0
    range: float | None = None
    inflicts: tuple[str, ...] = ()
    type: str = "physical"
    reach: float | None = None
    damage: bool = True
    difficulty: int | None = None
    successes: int = 1
    defends: str | None = None


class PoolUse(NamedTuple):
    """A pool and its job. For a defence, `name` is `close`, `ranged`, or empty if not split."""

    role: Literal["move", "physical", "mental", "attack", "special"]
    name: str
    pool: Pool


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
    id: str = field(default="", compare=False)  # steady when other models are added or moved
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    def place(self, key: str = "name") -> Place:
        return self.places.get(key) or self.places.get("name", NOWHERE)

    @property
    def tracks(self) -> dict[str, Track]:
        both = {"body": self.body, "mind": self.mind}
        return {name: track for name, track in both.items() if track}

    @property
    def hit_points(self) -> int:
        return sum(track.hits for track in self.tracks.values())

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


def _defence_pools(role: Literal["physical", "mental"], defence: Defence | None) -> list[PoolUse]:
    if defence is None:
        return []
    if defence.is_split:
        return [PoolUse(role, "close", defence.close), PoolUse(role, "ranged", defence.ranged)]
    return [PoolUse(role, "", defence.close)]
