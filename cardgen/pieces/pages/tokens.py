"""Cut-out markers: for the conditions in play, for Hold, and the user's own."""

import colorsys
from collections.abc import Iterator
from itertools import count

from cardgen.colours import Colour
from cardgen.diagnostics import folded
from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Document, Token, TokenTray

_COPIES = 6
_STOCK_COPIES = 3
# These borrow the colour of a die, so that they follow the theme.
_DIE_OF = {"staggered": 20, "stunned": 8, "entangled": 6, "hold": 4}
# For a house rule's own version of one of these, which may not give a colour.
_SUITING = {"burning": Colour(0.78, 0.22, 0.04), "poisoned": Colour(0.31, 0.48, 0.04)}


def _spare_colours() -> Iterator[Colour]:
    """Each hue is a golden angle on from the last, and the shade varies, so neighbours differ."""
    for step in count():
        shade = (0.36, 0.22, 0.62)[step % 3]
        yield Colour(*colorsys.hls_to_rgb((0.87 + step * 0.382) % 1, shade, 0.55))


def tokens(crew: LoadedCrew) -> Document:
    theme, spare, kinds = crew.theme, _spare_colours(), []
    for condition in crew.conditions:
        symbol = folded(condition.name)
        colour = condition.colour or _DIE_OF.get(symbol) or _SUITING.get(symbol) or next(spare)
        is_stock = condition not in crew.rules.conditions
        copies = _STOCK_COPIES if is_stock else _COPIES
        for level in range(1, condition.levels + 1):
            number = str(level) if condition.levels > 1 else ""
            kinds.append(Token(condition.name, symbol, number, colour, copies))
    kinds.append(Token(theme.say("hold"), "hold", "", _DIE_OF["hold"], _COPIES))
    markers = {folded(each.name): each for each in (*crew.rules.markers, *crew.markers)}
    kinds += [Token(name, "", "", colour or next(spare), n) for name, n, colour in markers.values()]
    tray = TokenTray(tuple(kinds))
    return Document("tokens", theme.say("tokens"), theme.say("tokens_subtitle"), (tray,))
