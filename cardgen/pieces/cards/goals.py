"""The secret goals."""

from cardgen.loaded import LoadedCrew
from cardgen.pieces.content import Art, Back, Card, Paragraph, Span, paragraph
from cardgen.pieces.wording.markup import emphasised


def goal_cards(crew: LoadedCrew) -> list[Card]:
    """They carry nothing of the crew, since both players draw from one deck."""
    say = crew.theme.say
    back = Back(say("goal"), "", Art(None, None, "?"), (Span(say("goal_back")),))
    return [
        Card(
            f"goals/{number}",
            goal.name,
            say("goal_worth_one" if goal.points == 1 else "goal_worth", points=goal.points),
            (
                Paragraph(emphasised(goal.text)),
                Art(None, None, str(goal.points)),
                paragraph(say("goal_use"), "note"),
            ),
            back,
        )
        for number, goal in enumerate(crew.rules.goals, 1)
    ]
