"""Cut-out markers: for conditions that can be caused, Hold, objectives, and the user's own."""

import colorsys
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from cardgen.colours import Colour
from cardgen.diagnostics import folded
from cardgen.loaded import LoadedCrew
from cardgen.pieces.cards.scenario_card import objective_tokens
from cardgen.pieces.content import Document, Token, TokenTray
from cardgen.pieces.game import PlannedGame
from cardgen.rules.causes import conditions_caused, from_damage
from cardgen.rules.conditions import Condition
from cardgen.rules.ruleset import Marker
from cardgen.theme import Theme

_COPIES = 6
_STOCK_COPIES = 3
_HOLDS_IN_A_GAME = 3
# These borrow the colour of a die, so that they follow the theme.
_DIE_OF = {"staggered": 20, "stunned": 8, "entangled": 6, "hold": 4}
# For a house rule's own version of one of these, which may not give a colour.
_SUITING = {"burning": Colour(0.78, 0.22, 0.04), "poisoned": Colour(0.31, 0.48, 0.04)}


def _spare_colours() -> Iterator[Colour]:
    """Each hue is a golden angle on from the last, and the shade varies, so neighbours differ."""
    for step in count():
        shade = (0.36, 0.22, 0.62)[step % 3]
        yield Colour(*colorsys.hls_to_rgb((0.87 + step * 0.382) % 1, shade, 0.55))


def _page(
    theme: Theme,
    conditions: Iterable[tuple[Condition, Sequence[int]]],
    holds: int,
    markers: Iterable[Marker],
    objectives: Iterable[Token] = (),
) -> Document:
    """Each condition comes with the number of tokens for each of its levels."""
    spare, kinds = _spare_colours(), []
    for condition, by_level in conditions:
        symbol = folded(condition.name)
        colour = condition.colour or _DIE_OF.get(symbol) or _SUITING.get(symbol) or next(spare)
        for level, copies in enumerate(by_level, 1):
            number = str(level) if condition.levels > 1 else ""
            kinds.append(Token(condition.name, symbol, number, colour, copies))
    kinds.append(Token(theme.say("hold"), "hold", "", _DIE_OF["hold"], holds))
    kinds += [Token(name, "", "", colour or next(spare), n) for name, n, colour in markers]
    tray = TokenTray((*kinds, *objectives))
    return Document("tokens", theme.say("tokens"), theme.say("tokens_subtitle"), (tray,))


def _by_name(markers: Iterable[Marker]) -> dict[str, Marker]:
    return {folded(each.name): each for each in markers}


def tokens(crew: LoadedCrew) -> Document:
    """For the conditions that the crew can cause, and those that damage does."""
    caused = {each.name for each in conditions_caused([crew], crew.rules)} | from_damage(crew.rules)
    counted = (
        (each, [_COPIES if each in crew.rules.conditions else _STOCK_COPIES] * each.levels)
        for each in crew.explained.conditions
        if each.name in caused
    )
    markers = _by_name((*crew.rules.markers, *crew.markers))
    return _page(crew.theme, counted, _COPIES, markers.values())


def game_tokens(game: PlannedGame) -> Document:
    """Never more of a kind than there are models to take it."""
    models = [each for crew in game.crews for each in crew.models for _ in range(each.count)]

    def by_level(condition: Condition) -> list[int]:
        takers = [each for each in models if condition.name not in each.immune]
        if condition.name in from_damage(game.rules):  # Any character may come to it.
            most = max(sum(bool(each.tracks) for each in takers), _COPIES)
        else:
            most = _COPIES if condition.levels == 1 else _STOCK_COPIES
        return [min(len(takers), most)] * condition.levels

    ours, theirs = (_by_name(crew.markers) for crew in game.crews)
    markers = _by_name(game.rules.markers) | theirs | ours
    for name in ours.keys() & theirs.keys():
        markers[name] = ours[name]._replace(tokens=ours[name].tokens + theirs[name].tokens)
    return _page(
        game.theme,
        ((each, by_level(each)) for each in game.conditions),
        min(len(models), _HOLDS_IN_A_GAME),
        markers.values(),
        objective_tokens(game.scenario) if game.scenario else (),
    )
