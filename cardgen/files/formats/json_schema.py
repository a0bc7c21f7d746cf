"""JSON Schema for editors, from the same declarations that read the files."""

from cardgen.files.formats.kinds import RECORDS
from cardgen.files.schema.shapes import Schema


def json_schema(kind: str | None = None) -> Schema:
    """The schema of one kind of file, or one that tells them apart by `kind`."""
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"cardgen {kind or 'file'}",
    }
    if kind:
        return heading | RECORDS[kind].schema()
    choice: Schema = {"$ref": "#/definitions/crew"}
    for name in reversed(list(RECORDS)[1:]):
        choice = {
            "if": {"properties": {"kind": {"const": name}}, "required": ["kind"]},
            "then": {"$ref": f"#/definitions/{name}"},
            "else": choice,
        }
    definitions = {name: record.schema() for name, record in RECORDS.items()}
    return heading | choice | {"definitions": definitions}
