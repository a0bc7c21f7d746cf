"""Turning a model into another kind, or a team into another size, which rewrites its pools."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardgen.diagnostics import BadValue, choose
from cardgen.files.editing.plain_data import value_at
from cardgen.files.editing.positions import Step
from cardgen.files.formats.crew_keys import MODEL
from cardgen.files.schema.shapes import Shape
from cardgen.files.schema.values import respelt_pool
from cardgen.web.form import described, inner_shape

GROUPS = ("minions", "swarm")

Change = tuple[list[Step], Any]


def kind_of(model: dict[str, Any]) -> str:
    return next((key for key in GROUPS if model.get(key)), "character")


def kind_changes(model: dict[str, Any], kind: str, was: dict[str, Any]) -> Iterator[Change]:
    """`was` is the model when it last had this kind. Its hit points and Strengths come back."""
    if choose(kind, ("character", *GROUPS), "kind") == kind_of(model):
        return
    is_group = kind in GROUPS
    usual = {kind: model.get(kind_of(model), "5")} if is_group else {"body": "8", "mind": "6"}
    sizes = {key: was.get(key) or size for key, size in usual.items()}
    earlier = {_by_name(was, path): pool for path, pool, _ in _pools(was, MODEL, [])}
    fixed = [path for path, pool, has_key in _pools(model, MODEL, []) if has_key or "fixed" in pool]
    for path, pool in pool_changes(model, is_group):
        strength = earlier.get(_by_name(model, path), "").partition("d")[0]
        if strength.isdecimal() and not is_group and path not in fixed:
            pool = respelt_pool(pool, strength=int(strength))
        yield path, pool
    for key in dict.fromkeys((*sizes, "body", "mind", *GROUPS)):
        yield [key], sizes.get(key)
    defence = model.get("defence")
    if sizes.get("mind") == "none":
        yield ["defence", "mental"], value_at(was, ["defence", "mental"])
    elif isinstance(defence, dict) and defence.get("mental") in (None, "none"):
        yield ["defence", "mental"], "d6" if is_group else "2d6"


def _by_name(model: dict[str, Any], path: list[Step]) -> tuple[str, ...]:
    """Where a pool is, in a way that outlasts the reordering of actions."""
    steps = list(map(str, path))
    if len(path) > 1 and isinstance(place := path[1], int):
        names = [value_at(model, [path[0], each, "name"]) for each in range(place + 1)]
        steps[1] = f"{names[-1]} {names.count(names[-1])}"
    return tuple(steps)


def pool_changes(model: dict[str, Any], for_group: bool) -> Iterator[Change]:
    """A team writes each die alone, and a character has two of it, unless the pool is fixed."""
    for path, pool, is_fixed in _pools(model, MODEL, []):
        with suppress(BadValue):
            if is_fixed or pool.endswith("fixed"):
                new = pool if for_group else respelt_pool(pool, fixed=False, is_bare=False)
            else:
                new = respelt_pool(pool, strength=2, is_bare=for_group)
            if new != pool:
                yield path, new


def _pools(
    value: Any, shape: Shape | None, path: list[Step], is_fixed: bool = False
) -> Iterator[tuple[list[Step], str, bool]]:
    if isinstance(value, dict | list):
        is_fixed = isinstance(value, dict) and value.get("fixed") is True
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _pools(item, inner_shape(shape, step)[1], [*path, step], is_fixed)
    elif isinstance(value, str) and shape and described(shape)["control"] == "pool":
        yield path, value, is_fixed
