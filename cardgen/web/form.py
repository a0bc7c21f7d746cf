"""What the form knows of a crew's keys and values. It all comes from the format's declarations."""

from contextlib import suppress
from typing import Any

from cardgen.colours import Colour
from cardgen.diagnostics import BadValue, Report, Source, folded
from cardgen.files.editing.in_lines import spelt_out, written_items
from cardgen.files.editing.plain_data import as_list
from cardgen.files.editing.positions import Data
from cardgen.files.lines.shapes import LineList, LineRecord
from cardgen.files.schema.records import Named, Record, record_in
from cardgen.files.schema.shapes import Either, ListOf, Shape, Value
from cardgen.files.schema.texts import Text, Words
from cardgen.files.schema.values import COLOUR, POOL, respelt_pool
from cardgen.files.syntax.nodes import Scalar


def label_of(record: Record, name: str) -> str:
    return record.keys[name].label or name.replace("_", " ").capitalize()


def described(shape: Shape) -> dict[str, Any]:
    """Which control suits a shape, with all that the page needs to draw it."""
    if isinstance(shape, Either):
        return described(shape.long if short_key(shape) else shape.short)
    if isinstance(shape, ListOf):
        return {"control": "list", "item": described(record_in(shape) or shape.item)}
    if isinstance(shape, Named):
        item = shape.value.long if isinstance(shape.value, Either) else shape.value
        return {"control": "named", "item": described(item)}
    if isinstance(shape, Record):
        keys = {
            name: described(key.shape)
            | {"label": label_of(shape, name), "help": key.description}
            | {"usual": key.usual, "offers": key.offers, "isRequired": name in shape.required}
            for name, key in shape.keys.items()
        }
        return {"control": "record", "noun": shape.noun.split()[-1].strip("'"), "keys": keys}
    if isinstance(shape, Text | Words):
        is_prose = isinstance(shape, Text) and not shape.is_name
        return {"control": "words" if isinstance(shape, Words) else "prose" if is_prose else "text"}
    schema = shape.schema()
    schema = schema.get("anyOf", [schema])[0]  # The other choice is the word "none".
    if shape is COLOUR or schema == POOL.schema():
        return {"control": "colour" if shape is COLOUR else "pool"}
    if schema.get("type") == "boolean":
        return {"control": "flag"}
    examples = [each for each in schema.get("examples", ()) if str(each)[:1].isalpha()]
    if choices := schema.get("enum") or (len(examples) > 1 and examples):
        return {"control": "choice", "choices": choices}
    return {"control": "short"}


def short_key(shape: Shape | None) -> str:
    long = shape.long if isinstance(shape, Either) else None
    return long.short_key if isinstance(long, Record) else ""


def inner_shape(shape: Shape | None, step: str | int) -> tuple[str | int, Shape | None]:
    """A step into a value, as it is declared, and the shape found there."""
    shape = shape.long if isinstance(shape, Either) else shape
    if isinstance(shape, Record) and (name := shape.name_of(str(step))):
        return name, shape.keys[name].shape
    if isinstance(shape, ListOf):
        return (step, shape.item) if isinstance(step, int) else inner_shape(shape.item, step)
    return step, shape.value if isinstance(shape, Named) else None


def tidied(data: Data, shape: Shape | None) -> Any:
    """Every key under its declared name, and every value in its one long, tidy spelling."""
    if data is None or data == "":
        return {} if data == "" and isinstance(shape, LineRecord) else None
    if isinstance(shape, LineList):
        return [tidied(spelt_out(item, shape), shape.item) for item in written_items(data, shape)]
    if isinstance(shape, ListOf):
        return [tidied(item, shape.item) for item in as_list(data)]
    if isinstance(shape, LineRecord):
        data = spelt_out(data, shape)
    if isinstance(data, dict) and not isinstance(shape, Words):
        steps = ((*inner_shape(shape, key), value) for key, value in data.items())
        return {name: tidied(value, inner) for name, inner, value in steps}
    if isinstance(shape, Words):
        return [word.strip() for word in words_in(data) if isinstance(word, str) and word.strip()]
    if isinstance(shape, Either):
        short, key = tidied(data, shape.short), short_key(shape)
        return {key: short} if key and short != "none" else short
    return _tidied_word(data, shape) if isinstance(data, str) and isinstance(shape, Value) else data


def words_in(data: Data) -> list[Data]:
    """`{Armour: 1}` is a common slip for `Armour 1`. The form shows it so, and an edit mends it."""
    words: list[Data] = []
    for item in data.split(",") if isinstance(data, str) else as_list(data):
        if isinstance(item, dict) and all(str(each).isdecimal() for each in item.values()):
            words += (f"{name} {number}" for name, number in item.items())
        else:
            words.append(item)
    return words


def _tidied_word(text: str, shape: Value) -> str | bool:
    with suppress(BadValue):
        value = shape.read(Scalar(Source(""), 1, 1, text, True, (1, 1)), Report())
        if isinstance(value, Colour):
            return value.hex
        if hasattr(value, "skill"):
            return respelt_pool(text.strip("“”‘’"))
        if isinstance(value, str):
            choices = described(shape).get("choices", ())
            return next((each for each in choices if folded(each) == folded(value)), value)
        if isinstance(value, bool):
            return value
    return text
