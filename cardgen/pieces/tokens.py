"""Cut-out markers for the ruleset's conditions, and for Hold."""

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Document, Token, TokenTray


def tokens(crew: LoadedCrew) -> Document:
    theme = crew.theme
    kinds = [
        Token(
            condition.name,
            condition.name.lower(),
            str(level) if condition.levels > 1 else "",
            family,
        )
        for family, condition in enumerate(crew.rules.conditions, 1)
        for level in range(1, condition.levels + 1)
    ]
    kinds.append(Token(theme.say("hold"), "hold", "", 0))
    return Document(
        "tokens", theme.say("tokens"), theme.say("tokens_subtitle"), (TokenTray(tuple(kinds)),)
    )
