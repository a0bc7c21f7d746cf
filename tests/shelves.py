"""A small shelf and its crews, in which every version of a card has a word of its own."""

import json
from pathlib import Path

from support import write


def figure(name, attack="Mop", **keys):
    defence = {"physical": "3d8", "mental": "2d10"}
    model = {"name": name, "body": 8, "mind": 6, "move": "2d8", "defence": defence}
    return model | {"attacks": [{"name": attack, "pool": "3d10"}]} | keys


def save_shelf(*models, **keys):
    shelf = {"kind": "collection", "name": "The Box", "models": models}
    return write("shelf.yaml", json.dumps(shelf | keys))


def save_crew(path, *models, **keys):
    """A model that is only a name is taken from the shelf."""
    entries = [{"use": each} if isinstance(each, str) else each for each in models]
    shelf = {"collection": "../" * (len(Path(path).parts) - 1) + "shelf.yaml"}
    crew = {"name": str(path), "models": entries} | (shelf if Path("shelf.yaml").exists() else {})
    return write(path, json.dumps(crew | keys))


def pdfs():
    return sorted(each.name for each in Path("output").glob("*.pdf"))
