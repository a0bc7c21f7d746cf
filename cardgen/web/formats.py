"""The keys that the form edits. It treats a collection as a crew with a few different keys."""

from cardgen.files.formats import crew_keys
from cardgen.files.schema.records import Key, Record
from cardgen.files.schema.shapes import ListOf

MODEL = Record("a model", {**crew_keys.SHELVED.keys, **crew_keys.MODEL.keys})
DOCUMENT = Record(
    "a crew",
    {**crew_keys.COLLECTION.keys, **crew_keys.CREW.keys, "models": Key(ListOf(MODEL), "")},
)
