"""A model's keys, checked against each other and put together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from cardgen.diagnostics import Place, Report, listed
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.actions import ActionReader, read_conditions
from cardgen.files.formats.common import or_report
from cardgen.files.schema.records import Fields
from cardgen.files.schema.values import NONE
from cardgen.files.syntax.nodes import Scalar
from cardgen.pictures import Picture
from cardgen.rules.abilities import Ability
from cardgen.rules.models import AsShelved, Defence, Kind, Model, Move, Track, usual_track
from cardgen.rules.pools import Pool, is_bare_die
from cardgen.rules.ruleset import Ruleset

_GROUPS: tuple[Literal["minions", "swarm"], ...] = ("minions", "swarm")
_EXAMPLES = {
    "name": "'name: Zed'",
    "body": "'body: 8' (or 'minions' or 'swarm')",
    "mind": "'mind: 6' (or 'mind: none')",
    "move": "'move: 2d8' (or 'move: none')",
    "defence": "'defence: {physical: 3d8, mental: 2d8}'",
}
_USUAL_FOCUS = {"emblem": (0.5, 0.5), "portrait": (0.5, 0.3)}  # Heads are near the top.
_PLAIN_MODEL_KEYS = (
    "leader",
    "text",
    "count",
    "summoned",
    "cost",
    "owned",
    "base",
    "faction",
    "requires",
)


def read_picture(owner: Fields, key: str, disk: Disk, report: Report) -> Picture | None:
    value, place, focus = owner.get(key), owner.place(key), _USUAL_FOCUS[key]
    if isinstance(value, Fields):
        value, place, focus = value.get("file"), value.place("file"), value.get("focus", focus)
    if value is None:
        return None
    path = beside(place, value)
    digest = or_report(report, partial(disk.digest, path, place))
    return Picture(path.name, digest, path.absolute(), focus, place) if digest else None


class ModelReader:
    """Builds as much of a model as is there, so that its other problems can still be found."""

    def __init__(self, fields: Fields, rules: Ruleset | None, report: Report) -> None:
        self._fields, self._rules, self._report = fields, rules, report
        self._is_of_two_kinds = False
        self._kind = self._read_kind()
        self._size: int = 0 if self._is_of_two_kinds else fields.get(self._kind, 0)
        self._wrong_strengths: set[int] = set()

    def model(self, model_id: str, known: Abilities, as_shelved: AsShelved | None = None) -> Model:
        fields = self._fields
        self._report_missing_keys()
        physical, mental = self._defences()
        words = (*fields.get("abilities", ()), *fields.get("upgrades", ()))
        found = list(filter(None, map(known.named, words)))
        abilities = tuple(ability for ability, _ in found)
        own, brought = self._action_readers(abilities, known)
        sources = [(own, fields), *((brought, definition) for _, definition in found)]
        immune = read_conditions(fields.get("immune", ()), self._rules, self._report)
        immune += tuple(name for ability in abilities for name in ability.immune)
        return Model(
            name=fields.get("name", ""),
            kind=self._kind,
            body=self._track("body"),
            mind=self._track("mind"),
            size=self._size,
            moves=self._moves(),
            physical=physical,
            mental=mental,
            attacks=tuple(
                by.attack(each) for by, keys in sources for each in keys.get("attacks", ())
            ),
            specials=tuple(
                by.special(each) for by, keys in sources for each in keys.get("specials", ())
            ),
            keywords=tuple(word.text for word in fields.get("keywords", ())),
            immune=tuple(dict.fromkeys(immune)),
            abilities=abilities,
            shelf_name=fields.get("use", ""),
            as_shelved=as_shelved,
            id=model_id,
            places=fields.places,
            **{key: fields.values[key] for key in _PLAIN_MODEL_KEYS if key in fields.values},
        )

    def _action_readers(self, abilities: Iterable[Ability], known: Abilities) -> list[ActionReader]:
        """For the model's own actions, and for those that its abilities bring."""
        bonus_dice = sum(max(each.bonus.change.strength, 0) for each in abilities if each.bonus)
        return [
            ActionReader(self._rules, known.triggers, self._report, sized, bonus_dice)
            for sized in (self._pool, self._brought_pool)
        ]

    def marked(
        self, model: Model, marks: Sequence[tuple[Ability, Fields]], known: Abilities
    ) -> Model:
        """The model that this has read, with these marks and the actions that they bring."""
        model = model.with_marks(ability for ability, _ in marks)
        _, brought = self._action_readers(model.abilities, known)
        attacks, specials = (
            tuple(
                replace(read(each), is_from_a_mark=True)
                for _, definition in marks
                for each in definition.get(key, ())
            )
            for key, read in (("attacks", brought.attack), ("specials", brought.special))
        )
        return replace(model, attacks=model.attacks + attacks, specials=model.specials + specials)

    def _report_missing_keys(self) -> None:
        fields = self._fields
        needed = _EXAMPLES if self._kind == "character" else ("name", "move", "defence")
        missing = [key for key in needed if not fields.given(key)]
        if missing and not fields.may_have_lost_keys:
            keys = listed((f"'{key}'" for key in missing), "and")
            hint = f"Add {listed((_EXAMPLES[key] for key in missing), 'and')}."
            if missing == list(_EXAMPLES)[1:]:
                hint = "Give them here. To take a model from a collection, write 'use' for 'name'."
            at, message = fields.place(missing[0]), f"a model needs {keys}"
            self._report.error(at, "missing-key", message, hint, key=missing[0], subject="a model")

    def _conflict(self, place: Place, message: str, hint: str) -> None:
        self._report.error(place, "conflicting-keys", message, hint)

    def _read_kind(self) -> Kind:
        fields = self._fields
        groups = [key for key in _GROUPS if fields.given(key)]
        tracks = [key for key in ("body", "mind") if fields.given(key)]
        if not groups:
            return "character"
        if len([key for key in (*groups, *tracks) if key in fields.values]) > 1:
            keys = listed((f"'{key}'" for key in (*groups, *tracks)), "and")
            hint = "A model is a character (body and mind), a team (minions) or a swarm."
            self._conflict(fields.place(groups[-1]), f"a model cannot have {keys}", hint)
            self._is_of_two_kinds = True
        elif "body" in fields.values or "mind" in fields.values:
            return "character"
        return next((key for key in groups if key in fields.values), groups[0])

    def _track(self, key: str) -> Track | None:
        value = self._fields.get(key)
        if not isinstance(value, Fields):
            return usual_track(value) if isinstance(value, int) else None
        if (hits := value.get("hits")) is None:
            return None
        track = Track(hits, value.get("staggered_at", usual_track(hits).staggered_at))
        if track.staggered_at > hits:
            message = f"it staggers at {track.staggered_at} damage, but is Out at {hits}"
            self._conflict(value.place("staggered_at"), message, f"Use 1 to {hits}.")
        return track

    def _pool(self, pool: Pool, fixed: bool = False) -> Pool:
        if self._kind == "character" or not self._size:
            return replace(pool, fixed=False) if pool.fixed else pool
        if fixed or pool.fixed:
            return replace(pool, fixed=True)
        is_bare = isinstance(pool.place, Scalar) and is_bare_die(pool.place.text)
        if not is_bare and pool.strength not in (self._size, *self._wrong_strengths):
            self._wrong_strengths.add(pool.strength)
            message = f"this model's pools have Strength {self._size}, not {pool.strength}"
            hint = f"Write the die alone, 'd{pool.skill}', or '{pool} fixed' to keep the number."
            self._report.error(pool.place, "team-pool", message, hint)
        return replace(pool, strength=self._size)

    def _moves(self) -> tuple[Move, ...]:
        value = self._fields.get("move")
        if isinstance(value, Pool):
            return (Move("", self._pool(value)),)
        named = value if isinstance(value, list) else ()
        return tuple(Move(name, self._pool(pool)) for name, pool, _ in named)

    def _defences(self) -> tuple[Defence | None, Defence | None]:
        fields: Fields | None = self._fields.get("defence")
        if fields is None or self._is_of_two_kinds:
            return None, None
        mental, mind = fields.get("mental"), self._fields.get("mind")
        if mind == NONE:
            if mental not in (None, NONE):
                message = "a mindless model has no mental defence"
                hint = "Remove its mental defence, or give it a mind."
                self._conflict(self._fields.place("mind"), message, hint)
        elif mind or self._size:
            hint = "Give it a pool. Only a character with no mind goes without."
            fields.require("mental", "'defence'", hint, self._report)
            if mental == NONE:
                self._conflict(fields.place("mental"), "this model needs a mental defence", hint)
        return self._defence(fields.get("physical")), self._defence(mental)

    def _defence(self, value: Any) -> Defence | None:
        pools = [value.get("close"), value.get("ranged")] if isinstance(value, Fields) else [value]
        if not all(isinstance(pool, Pool) for pool in pools):
            return None
        for pool in pools:
            if pool.multiplier > 1:
                hint = f"A defender's wins do nothing, so write {pool.strength}d{pool.skill}."
                message = "a defence takes no multiplier"
                self._report.error(pool.place, "bad-pool", message, hint, key="defence")
        sized = [
            self._pool(replace(pool, multiplier=1) if pool.multiplier > 1 else pool)
            for pool in pools
        ]
        return Defence(sized[0], sized[-1])

    def _brought_pool(self, pool: Pool, fixed: bool) -> Pool:
        """An ability is written for any model, so on a team a Strength that it gives is kept."""
        is_bare = isinstance(pool.place, Scalar) and is_bare_die(pool.place.text)
        return self._pool(pool, fixed or not is_bare)
