"""The names and types of the fields in a command's JSON."""

import re


def fields_of(value, path=""):
    """Paths such as `.crews[].total int`. Outcomes of a roll, like `-2`, all become `N`."""
    if isinstance(value, dict):
        return {
            field
            for key, item in value.items()
            for field in fields_of(item, f"{path}.{re.sub(r'^-?[0-9]+$', 'N', key)}")
        }
    if isinstance(value, list):
        return {f"{path} list"}.union(*(fields_of(item, f"{path}[]") for item in value))
    return {f"{path} {type(value).__name__}"}
