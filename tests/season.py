"""Two small crews and their campaign, shared by the tests."""

from pathlib import Path

import yaml
from support import write

import cardgen

_BODY = "body: 6, mind: 6, move: 2d8, defence: {physical: 2d8, mental: 2d8}, attacks: {Club: 3d8}"
FEN = f"""\
name: The Fen
campaign: winter.yaml
models:
  - {{name: Peat Hulk, leader: true, {_BODY}}}
  - {{name: Weed-Wife, count: 3, {_BODY}}}
  - {{name: Eels, swarm: 4, move: d6, defence: {{physical: d6, mental: d6}}, attacks: {{Bite: d6}}}}
"""
EXCISE = f"""\
name: The Excise
campaign: winter.yaml
models:
  - {{name: Captain Sluice, leader: true, {_BODY}}}
  - {{name: Tide Waiter, {_BODY}}}
"""
HEAD = "# Our season\nkind: campaign\nname: The Long Winter\ngames:\n"
FIRST = """\
  - date: 2026-01-09  # It snowed.
    scenario: lamplighters
    forecast: 55%
    sides:
      - {crew: fen.yaml, score: 5, out: [Peat Hulk], gains: {Peat Hulk: Limping, Weed-Wife 2: Ferocious}}
      - {crew: excise.yaml, score: 3, gains: {Captain Sluice: Evasive}}
"""  # noqa: E501
WINTER = HEAD + FIRST
BOTH = "fen.yaml", "excise.yaml"


def game(fen="", excise="", scores=(1, 0)):
    """Each side's keys are written as inside YAML braces."""
    sides = (
        f"{{crew: {crew}, score: {score}, {keys}}}"
        for crew, score, keys in zip(BOTH, scores, (fen, excise), strict=True)
    )
    return f"  - sides: [{', '.join(sides)}]\n"


def season(text=WINTER, fen=FEN, excise=EXCISE, folder="."):
    for name, each in (("fen", fen), ("excise", excise), ("winter", text)):
        write(f"{folder}/{name}.yaml", each)


def marks(crew="fen.yaml"):
    return {each.name: list(each.marks) for each in cardgen.price(crew).models if each.marks}


def games(file="winter.yaml"):
    return yaml.load(Path(file).read_text("utf-8"), yaml.BaseLoader)["games"]
