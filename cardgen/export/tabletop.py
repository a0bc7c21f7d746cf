"""Tabletop Simulator's card sheets and saved objects."""

import json
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Any

from PIL import Image

from cardgen.files.disk import digest_of
from cardgen.kit.previews import pixel_size
from cardgen.layout.frame import Frame
from cardgen.layout.paper.impose import Leaf
from cardgen.lengths import INCH
from cardgen.options import CARD_SIZES
from cardgen.parts import PARTS
from cardgen.render.picture_cache import PRINT_DPI
from cardgen.render.raster import png

LARGEST_SHEET = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2  # columns, and rows

Draw = Callable[[Sequence[Frame], float], Iterator[Image.Image]]


def tabletop_files(
    part: str, title: str, leaves: Sequence[Leaf], address: Callable[[str], str], draw: Draw
) -> Iterator[tuple[str, bytes]]:
    face = leaves[0].front
    dpi = min(PRINT_DPI, LARGEST_SHEET / _FEWEST * INCH / max(face.width, face.height))
    cell = pixel_size(face, dpi)
    most_columns = min(LARGEST_SHEET // cell[0], _MOST_COLUMNS)
    per_sheet = most_columns * min(LARGEST_SHEET // cell[1], _MOST_ROWS)
    one_back = leaves[0].back if PARTS[part].kind == "deck" else None
    if one_back:
        backs = _named(f"{part}-back", png(next(draw([one_back], dpi))))
        yield backs
    transform = _transform(face.height / CARD_SIZES["poker"].height)
    sheets: dict[str, Any] = {}
    cards: list[dict[str, Any]] = []
    for key, start in enumerate(range(0, len(leaves), per_sheet), 1):
        batch = leaves[start : start + per_sheet]
        columns = max(min(len(batch), most_columns), _FEWEST)
        grid = columns, max(ceil(len(batch) / columns), _FEWEST)
        fronts = draw([leaf.front for leaf in batch], dpi)
        faces = _named(f"{part}-{key}-faces", _sheet(fronts, grid, cell))
        yield faces
        if not one_back:
            reverses = draw([leaf.back or leaf.front for leaf in batch], dpi)
            backs = _named(f"{part}-{key}-backs", _sheet(reverses, grid, cell))
            yield backs
        sheets[str(key)] = sheet = {
            "FaceURL": address(faces[0]),
            "BackURL": address(backs[0]),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": not one_back,
        }
        cards += [
            {
                "Name": "Card",
                "CardID": 100 * key + slot,
                "Nickname": leaf.piece.title,
                "Transform": transform,
                "CustomDeck": {str(key): sheet},
            }
            for slot, leaf in enumerate(batch)
        ]
    deck = {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": title,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    saved = deck if len(cards) > 1 else cards[0] | {"Name": "CardCustom"}
    yield f"{part}.json", json.dumps({"ObjectStates": [saved]}, indent=1).encode()


def _named(stem: str, data: bytes) -> tuple[str, bytes]:
    """The game keeps a picture for good under its address, so a changed one needs a new name."""
    return f"{stem}-{digest_of(data)[:10]}.png", data


def _transform(scale: float) -> dict[str, float]:
    position = {"posX": 0.0, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    return position | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}


def _sheet(images: Iterator[Image.Image], grid: tuple[int, int], cell: tuple[int, int]) -> bytes:
    sheet = Image.new("RGB", (grid[0] * cell[0], grid[1] * cell[1]), "white")
    for slot, image in enumerate(images):
        row, column = divmod(slot, grid[0])
        sheet.paste(image, (column * cell[0], row * cell[1]))
    return png(sheet, effort=3)
