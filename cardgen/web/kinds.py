"""Turning a model into another kind, or a team into another size, which rewrites its pools."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardgen.diagnostics import BadValue, choose
from cardgen.files.editing.positions import Step
from cardgen.files.formats.crew_keys import MODEL
from cardgen.files.schema.shapes import Shape
from cardgen.files.schema.values import respelt_pool
from cardgen.web.form import described, inner_shape

GROUPS = ("minions", "swarm")

Change = tuple[list[Step], str | None]


def kind_of(model: dict[str, Any]) -> str:
    return next((key for key in GROUPS if model.get(key)), "character")


def kind_changes(model: dict[str, Any], kind: str) -> Iterator[Change]:
    if choose(kind, ("character", *GROUPS), "kind") == kind_of(model):
        return
    is_group = kind in GROUPS
    sizes = {kind: model.get(kind_of(model), "5")} if is_group else {"body": "8", "mind": "6"}
    yield from pool_changes(model, is_group)
    for key in dict.fromkeys((*sizes, "body", "mind", *GROUPS)):
        yield [key], sizes.get(key)
    defence = model.get("defence")
    if isinstance(defence, dict) and defence.get("mental") in (None, "none"):
        yield ["defence", "mental"], "d6" if is_group else "2d6"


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
