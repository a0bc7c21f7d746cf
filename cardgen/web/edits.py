"""Making the form's edits in a crew's text.

An edit names keys as they are declared, values in their long form, and a model by its id. This
finds how the file really spells them, and changes no more than it must.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.diagnostics import folded
from cardgen.files.editing.edits import copy_item, editable, move_item, set_value
from cardgen.files.editing.plain_data import as_list, value_at
from cardgen.files.editing.positions import Data, Step
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.files.schema.shapes import Shape
from cardgen.web import line_edits
from cardgen.web.document import Ids, entries_of, matched_ids
from cardgen.web.fitting import would_be_lost
from cardgen.web.form import inner_shape, short_key, tidied
from cardgen.web.formats import DOCUMENT, MODEL
from cardgen.web.kinds import GROUPS, kind_changes, pool_changes
from cardgen.web.mentions import Mention, all_mentions, is_confused, mentions_of

ACTIONS = ("set", "add", "remove", "copy", "move", "kind", "reset", line_edits.LINE)


class Editor:
    def __init__(self, text: str, ids: Ids, shelf: Mapping[str, dict[str, Any]]) -> None:
        self.text, self._shelf = text, shelf
        self.notices: list[str] = []
        self._ids = [key for key, _ in matched_ids(ids, entries_of(self._data))]

    @property
    def _data(self) -> Data:
        return editable(self.text).value

    @property
    def ids(self) -> Ids:
        names = (entry.name for entry in entries_of(self._data))
        return list(zip(self._ids, names, strict=True))

    def apply(
        self,
        action: str,
        path: Sequence[Step],
        value: Any,
        new_id: str = "",
        was: dict[str, Any] | None = None,
    ) -> None:
        """For `move`, `value` is how many places to go. `new_id` is for an added model.

        For `kind`, `was` is the model as it last stood in that kind.
        """
        if path[0] != "models":
            self._change(action, list(path), value)
        elif len(path) == 1 and action == "add":
            self._change(action, ["models"], value)
            self._ids.append(new_id)
        elif len(path) == 1 or path[1] not in self._ids:
            raise UnsafeEdit("That model is not in the crew any more.")
        elif len(path) == 2 and action == "kind":
            self._change_kind(self._ids.index(str(path[1])), str(value), was or {})
        elif list(path[2:]) == ["name"] and action == "set":
            self._rename(self._ids.index(str(path[1])), value)
        elif len(path) == 2:
            self._change_model(action, self._ids.index(str(path[1])), value, new_id)
        else:
            self._change_in_model(action, self._ids.index(str(path[1])), list(path[2:]), value)

    def _change_kind(self, place: int, kind: str, was: dict[str, Any]) -> None:
        for steps, new in kind_changes(self._merged(place), kind, was):
            self._change_in_model("set", place, steps, new)
        # What is once more as the collection has it goes back to following the collection.
        own, inherited = self._own_and_inherited(place)
        for key in own.keys() - as_list(was.get("$own", list(own))):
            if own[key] == inherited.get(key):
                self._change("set", ["models", entries_of(self._data)[place].position, key], None)

    def _rename(self, place: int, name: Any) -> None:
        models, text = self._all_merged(), self.text
        before = self._mentions(models)
        self._change_in_model("set", place, ["name"], name)
        if not (name := self._merged(place).get("name")):
            return
        # A `requires` is still met by the name that the model has in the collection.
        use = folded(str(models[place].get("use")))
        if use == folded(str(models[place].get("name"))):
            before[place] = [each for each in before[place] if each.path != ["requires"]]
        for owner, steps, _ in before[place]:
            if owner is None:
                self._change("set", ["abilities", *steps], name)
            else:
                self._change_in_model("set", owner, steps, name)
        impostor = place if folded(str(name)) in self._shelf.keys() - {use} else None
        if is_confused(before, self._mentions(self._all_merged()), impostor):
            self.text = text
            self.notices.append(
                f"{models[place].get('name')} keeps its name for now. Another model is called "
                f"{name}, and a rule that summons or requires one could not tell them apart."
            )

    def _mentions(self, models: list[dict[str, Any]]) -> list[list[Mention]]:
        """Those of each model."""
        found = all_mentions(models, tidied(self._data, DOCUMENT).get("abilities"))
        return [mentions_of(place, models, found, self._shelf) for place in range(len(models))]

    def _all_merged(self) -> list[dict[str, Any]]:
        owns = (tidied(entry.keys, MODEL) for entry in entries_of(self._data))
        return [self._inherited(own) | own for own in owns]

    def _inherited(self, own: dict[str, Any]) -> dict[str, Any]:
        return self._shelf.get(folded(str(own.get("use") or "")), {})

    def _change_model(self, action: str, place: int, value: Any, new_id: str) -> None:
        entries = entries_of(self._data)
        path: list[Step] = ["models", entries[place].position]
        if action == "reset":
            for key in tidied(entries[place].keys, MODEL).keys() - {"use", "count"}:
                self._change("set", [*path, key], None)
        elif action == "move":
            to = min(max(place + int(value), 0), len(entries) - 1)
            self._change(action, path, entries[to].position - entries[place].position)
            self._ids.insert(to, self._ids.pop(place))
        elif action in ("copy", "remove"):
            self._change(action, path, None)
            self._ids[place : place + 1] = [self._ids[place], new_id] if action == "copy" else []

    def _own_and_inherited(self, place: int) -> tuple[dict[str, Any], dict[str, Any]]:
        own = tidied(entries_of(self._data)[place].keys, MODEL)
        return own, self._inherited(own)

    def _merged(self, place: int) -> dict[str, Any]:
        own, inherited = self._own_and_inherited(place)
        return inherited | own

    def _change_in_model(self, action: str, place: int, steps: list[Step], value: Any) -> None:
        """A key of the collection's is replaced whole, so it is copied down before it changes."""
        key = str(steps[0])
        if key in GROUPS and value and any(map(self._merged(place).get, GROUPS)):
            for pool_steps, new in pool_changes(self._merged(place), for_group=True):
                self._change_in_model("set", place, pool_steps, new)
        own, inherited = self._own_and_inherited(place)
        path: list[Step] = ["models", entries_of(self._data)[place].position]
        if inherited.get(key) is not None:
            if key not in own and (len(steps) > 1 or action == "add"):
                self._change("set", [*path, key], inherited[key])
            if value is None and action == "set" and len(steps) == 1 and key != "name":
                value = False if inherited[key] is True else ""  # Left empty, it hides theirs.
        self._change(action, [*path, *steps], value)

    def _change(self, action: str, path: list[Step], value: Any) -> None:
        for depth, (steps, data, shape) in enumerate(self._walked(path)):
            if action in ("set", "add") and would_be_lost(data, shape, depth == len(path)):
                key = next(each for each in reversed(["it", *steps]) if isinstance(each, str))
                raise UnsafeEdit(
                    f"It would wipe out what the file has under “{key}”, which the form cannot "
                    "show. Mend that in the YAML tab first."
                )
            if line_edits.meets_a_line(data, shape, action, rest := path[depth:]):
                inner = shape
                for step in [*rest, *([0] if action == "add" else [])]:
                    inner = inner_shape(inner, step)[1]
                value = _written(value, None, inner) if action in ("set", "add") else value
                self.text = line_edits.edited(self.text, steps, data, shape, action, rest, value)
                return
        if action == line_edits.LINE:
            raise UnsafeEdit("Only an attack or a special has a line.")
        if action == "add":
            length = len(as_list(value_at(self._data, self._as_written(path)[0])))
            self._set([*path, length], value)
        elif action in ("copy", "move") and isinstance(index := path[-1], int):
            steps = self._as_written(path[:-1])[0]
            if action == "copy":
                self.text = copy_item(self.text, steps, index)
            else:
                self.text = move_item(self.text, steps, index, max(index + int(value), 0))
        else:
            self._set(path, None if action == "remove" else value)

    def _set(self, path: list[Step], value: Any) -> None:
        steps, shape = self._as_written(path[:-1])
        old = value_at(self._data, steps)
        if key := short_key(shape):
            # The short form is kept for as long as it can say everything.
            long = tidied(old, shape)
            new = (long if isinstance(long, dict) else {}) | {str(path[-1]): value}
            if not isinstance(old, dict) or [each for each in new if new[each] is not None] == [
                key
            ]:
                self.text = set_value(self.text, steps, _written(new, old, shape))
                return
        steps, shape = self._as_written(path)
        self.text = set_value(self.text, steps, _written(value, value_at(self._data, steps), shape))

    def _as_written(self, path: Sequence[Step]) -> tuple[list[Step], Shape | None]:
        *_, (steps, _, shape) = self._walked(path)
        return steps, shape

    def _walked(self, path: Sequence[Step]) -> Iterator[tuple[list[Step], Data, Shape | None]]:
        """At the top and after each step: the way there as written, the value and its shape."""
        data, steps = self._data, list[Step]()
        shape: Shape | None = DOCUMENT
        yield [], data, shape
        for step in path:
            if isinstance(data, dict) and isinstance(step, str):
                step = next((key for key in data if inner_shape(shape, key)[0] == step), step)
            if not (step == 0 and isinstance(data, dict)):  # A lone item needs no dash.
                steps.append(step)
                data = value_at(data, [step])
            shape = inner_shape(shape, step)[1]
            yield [*steps], data, shape


def _written(value: Any, old: Data, shape: Shape | None) -> Data:
    """A value as text, keeping the old spelling of whatever has not changed."""
    if old is not None and value is not None and tidied(old, shape) == value:
        return old
    if isinstance(value, list):
        return [_written(item, None, inner_shape(shape, 0)[1]) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, dict):
        return None if value is None else str(value)
    olds = old if isinstance(old, dict) else {short_key(shape): old}
    keys = {}
    for key, item in value.items():
        inner = inner_shape(shape, key)[1]
        # A named value, such as a move, may only have been renamed.
        same = (each for each in olds.values() if tidied(each, inner) == item)
        before = olds.get(key, next(same, None))
        if item is not None:
            keys[key] = _written(item, before, inner)
    return keys[short_key(shape)] if list(keys) == [short_key(shape)] else keys or None
