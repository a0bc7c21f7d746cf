"""The game aid: the rules that two crews can bring into play, in whole sentences and large type."""

from collections.abc import Iterable

from cardgen.pieces.content import Block, Document, Heading
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.pages.aid_text import AidText
from cardgen.pieces.wording.house_rules import in_place_of, overriding_notes

_SMALLEST_TYPE = 10.5


def aid(game: PlannedGame) -> Document:
    theme, rules, crew, say = game.theme, game.rules, game.crews[0], AidText(game)

    def topic(name: str, usual: Iterable[Block] = ()) -> list[Block]:
        return [*(in_place_of(rules.notes_on(name), crew) or usual)]

    sections: dict[str, Iterable[Block]] = {
        "aid_round": [*topic("round", say.round()), *say.actions_beside_a_note()],
        "aid_rolling": topic("rolling", say.rolling()),
        "aid_moving": topic("moving", say.moving()),
        "aid_attacking": topic("attacking", say.attacking()) + topic("cover", say.cover()),
        "aid_engagement": say.engagement(),
        "aid_harm": [*topic("damage", say.damage()), *say.armour()],
        "aid_teams_heading": say.teams(),
        "aid_luck": topic("luck", say.luck()),
        "conditions": say.conditions(),
        "aid_effects": say.effects(),
        "briefing_winning": topic("winning"),  # The briefing has the usual rule.
    }
    blocks = list(overriding_notes(rules.notes_on(""), crew))
    for label, section in sections.items():
        if found := list(section):
            blocks += [Heading(theme.say(label)), *found]
    return Document(
        "aid",
        theme.say("aid"),
        theme.say("aid_subtitle"),
        tuple(blocks),
        in_columns=True,
        smallest_type=_SMALLEST_TYPE,
        keeps_paragraphs=True,
    )
