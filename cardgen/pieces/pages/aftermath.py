"""What a campaign adds to a briefing: the scars by suit, the advances, and room to write."""

from cardgen.pieces.content import (
    Beside,
    Block,
    Document,
    Heading,
    Panel,
    Paragraph,
    Span,
    WriteIn,
    paragraph,
)
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.wording.markup import emphasised, joined_rich
from cardgen.pieces.wording.phrases import joined, sentences, with_stop
from cardgen.pieces.wording.rules_text import ability_text
from cardgen.rules.abilities import Ability
from cardgen.rules.aftermath import MOST_ADVANCES, MOST_SCARS, SCARRING_RANKS
from cardgen.rules.campaigns import POINTS
from cardgen.rules.initiative import SUITS
from cardgen.rules.sides import SIDES

_SMALLEST_TYPE = 9.5
_LINES = ("aftermath_scars", "", "aftermath_advance", "aftermath_healed")


def aftermath(game: PlannedGame) -> Document:
    """The marks are worded as the first crew knows them."""
    crew, say = game.crews[0], game.theme.say
    assert crew.membership
    campaign, _, scars, advances, _ = crew.membership

    def step(label: str, **values: object) -> tuple[Block, Block]:
        title, text = game.theme.titled(label, **values)
        return Heading(title), Paragraph(emphasised(text))

    def entry(mark: Ability, *before: Span) -> Paragraph:
        name = Span(with_stop(mark.title), bold=True)
        return Paragraph(joined_rich(before, (name,), ability_text(mark, crew, is_on_a_card=False)))

    def lines(side: int) -> tuple[Block, ...]:
        blanks = tuple(WriteIn(each and say(each)) for each in _LINES)
        return (Panel(game.sides[side], "", blanks, game.colours[side]),)

    result = sentences(
        say("aftermath_level" if game.scenario else "aftermath_level_plain"),
        say("aftermath_points", win=POINTS["won"], draw=POINTS["drawn"]),
    )
    left = (
        *step("aftermath_cut", low=SCARRING_RANKS[0], high=SCARRING_RANKS[-1], most=MOST_SCARS),
        *map(entry, scars, (Span(say(f"aftermath_{each}"), suit=each) for each in SUITS)),
        *step("aftermath_heal"),
        *step("aftermath_record"),
        paragraph(result),
    )
    right = *step("aftermath_give", most=MOST_ADVANCES), *map(entry, advances)
    title = say("matchup", first=game.sides[0], second=game.sides[1])
    return Document(
        "aftermath",
        say("aftermath"),
        joined([campaign.name, title]),
        (Beside(left, right), Beside(*map(lines, SIDES))),
        smallest_type=_SMALLEST_TYPE,
    )
