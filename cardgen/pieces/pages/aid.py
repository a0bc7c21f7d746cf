"""The game aid: one page of large type, with only the rules that two crews can bring into play."""

from collections.abc import Collection, Iterable, Iterator

from cardgen.pieces.content import Block, Document, Heading, Paragraph, RollExample, Span, unstyled
from cardgen.pieces.game import PlannedGame
from cardgen.pieces.pages.roll_examples import PLAIN_ROLL, TIED_ROLL, pictured
from cardgen.pieces.wording.markup import emphasised, joined_rich
from cardgen.pieces.wording.phrases import sentences
from cardgen.pieces.wording.rules_text import describe_condition, rules_text
from cardgen.pieces.wording.scenario_text import inches
from cardgen.rules.conditions import STAGGERED
from cardgen.rules.effects import CLOSE_REACH, EFFECTS
from cardgen.rules.initiative import DECK, JOKER
from cardgen.rules.rolls import opposed_wins
from cardgen.rules.table import JUST_BEHIND, cover_counts_against

MOST_WORDS = 450
_SMALLEST_TYPE = 10.5
# What a player could guess. They give way to the word limit, in this order.
_HINTS = (
    "likely",
    "uses",
    "on_moves",
    "grants",
    "cures",
    "success",
    "defence",
    "pierce",
    "example",
)
# Effects that a card's own words explain, and those that share another's sentence.
_PLAIN_ON_CARD = ("against", "inflicts")
_SAID_WITH = {"pull": "push"}


def aid(game: PlannedGame) -> Document:
    """Only crews with a great many rules pass the word limit, since no rule is dropped for it."""
    for count in range(len(_HINTS) + 1):
        page = _page(game, _Sentences(game, without=_HINTS[:count]))
        if _words_in(page) <= MOST_WORDS:
            break
    return page


def _words_in(page: Document) -> int:
    texts = [page.title, page.subtitle]
    for block in page.blocks:
        match block:
            case Heading():
                texts.append(block.text)
            case Paragraph():
                texts.append(unstyled(block.spans))
            case RollExample():
                texts += [str(each) for roll in block for each in (roll.label, *roll.faces)]
    return len(" ".join(texts).split())


def _page(game: PlannedGame, say: "_Sentences") -> Document:
    theme = game.theme
    sections: dict[str, Iterable[Block]] = {
        "aid_round": say.round(),
        "aid_rolling": say.rolling(),
        "aid_moving": say.moving(),
        "aid_attacking": say.attacking(),
        "aid_harm": say.damage(),
        "conditions": say.conditions(),
        "effects": say.effects(),
        "aid_luck": say.luck(),
    }
    blocks: list[Block] = []
    for label, section in sections.items():
        if found := list(section):
            blocks += [Heading(theme.say(label)), *found]
    for title, text, _ in game.rules.notes:
        blocks += [Heading(title), Paragraph(rules_text(text, game.crews[0]))]
    return Document(
        "aid",
        theme.say("aid"),
        theme.say("aid_subtitle"),
        tuple(blocks),
        in_columns=True,
        smallest_type=_SMALLEST_TYPE,
    )


class _Sentences:
    """Each section's paragraphs. A label is left out if nothing in this game calls for it."""

    def __init__(self, game: PlannedGame, without: Collection[str]) -> None:
        self._unsaid = {"", *without}
        self._game, self._rules, self._theme = game, game.rules, game.theme
        self._models = game.models
        self._attacks = [each for model in self._models for each in model.attacks]
        self._actions = [each for model in self._models for each in model.actions]

    def _say(self, *labels: str, **values: object) -> Iterator[Paragraph]:
        """One paragraph of the labels that are not empty, if there are any."""
        said = (
            self._theme.say(f"aid_{each}", **values) for each in labels if each not in self._unsaid
        )
        if text := sentences(*said):
            yield Paragraph(emphasised(text))

    def round(self) -> Iterator[Block]:
        game = self._game
        scores = game.scenario and any(each.aim == "holding" for each in game.scenario.scoring)
        yield from self._say("deal")
        yield from self._say("order")
        yield from self._say("activation")
        yield from self._say(
            "round_end",
            "round_damage" if any(each.damage for each in game.conditions) else "",
            "round_score" if scores else "",
            "reshuffle",
        )

    def rolling(self) -> Iterator[Block]:
        tie, test = self._rules.tie, self._rules.test
        yield from self._say("opposed")
        yield pictured(PLAIN_ROLL, self._theme)
        yield from self._say("example", wins=opposed_wins(*PLAIN_ROLL, tie))
        yield pictured(TIED_ROLL, self._theme)
        yield from self._say(f"tie_{tie}", wins=opposed_wins(*TIED_ROLL, tie))
        scoring = self._game.scenario.scoring if self._game.scenario else ()
        difficulties = [each.difficulty for each in self._actions if each.difficulty is not None]
        difficulties += [each.difficulty for each in scoring if each.aim == "working"]
        if difficulties:
            several = "successes" if any(each.successes > 1 for each in self._actions) else ""
            yield from self._say(f"test_{test}", several, difficulty=difficulties[0])

    def moving(self) -> Iterator[Block]:
        moves = [(model, move) for model in self._models for move in model.moves]
        if moves:
            yield from self._say(
                f"move_{self._rules.movement}",
                "move_multiplier" if any(move.pool.multiplier > 1 for _, move in moves) else "",
                "likely",
                "fall_short",
                "run" if self._rules.run else "",
            )
        flies = any(model.flies_with(move) for model, move in moves)
        yield from self._say("passing" if moves else "", "tall", "flying" if flies else "")

    def attacking(self) -> Iterator[Block]:
        attacks = self._attacks
        yield from self._say(
            "defence",
            "close" if any(each.range is None for each in attacks) else "",
            "ranged" if any(each.range for each in attacks) else "",
            "measuring",
            reach=inches(CLOSE_REACH),
        )
        if any(cover_counts_against(each, self._rules) for each in attacks):
            yield from self._say("cover", behind=inches(JUST_BEHIND), dice=self._rules.cover)

    def damage(self) -> Iterator[Block]:
        attacks, models = self._attacks, self._models
        is_mental = any(each.type == "mental" for each in attacks)
        has_mindless = any(model.mental is None for model in models)
        yield from self._say(
            "damage" if is_mental else "damage_physical",
            "multiplier" if any(each.pool and each.pool.multiplier > 1 for each in attacks) else "",
            "mindless" if is_mental and has_mindless else "",
        )
        has_tracks = any(model.tracks for model in models)
        if has_tracks and self._rules.damage == "scale":
            yield from self._say("scale")
        elif has_tracks:
            staggers = any(each.name == STAGGERED for each in self._game.conditions)
            mark = self._theme.say("stagger_mark")
            yield from self._say("hits", "stagger" if staggers else "", mark=mark)
        if any(model.size for model in models):
            yield from self._say("teams", letter=self._theme.say("strength_left"))

    def conditions(self) -> Iterator[Block]:
        conditions, crew = self._game.conditions, self._game.crews[0]
        for each in conditions:
            name = (Span(f"{each.name}.", bold=True),)
            yield Paragraph(joined_rich(name, describe_condition(each, crew, with_count=True)))
        ignores_both = {"odd", "even"} <= {each.ignore for each in conditions}
        yield from self._say(
            f"stacking_{self._rules.stacking}" if ignores_both else "",
            "on_moves" if any(each.ignore and "move" in each.pools for each in conditions) else "",
            "least_pool" if any(min(each.strength, each.skill) < 0 for each in conditions) else "",
        )

    def effects(self) -> Iterator[Block]:
        actions = self._actions
        used = [each.key for each in EFFECTS if any(action.has(each.key) for action in actions)]
        yield from self._say("success" if used else "")
        keys = [_SAID_WITH.get(key, key) for key in used if key not in _PLAIN_ON_CARD]
        keys += [key for key in ("uses", "triggers") if any(getattr(each, key) for each in actions)]
        abilities = (each for model in self._models for each in model.abilities)
        if not any(each.armour or each.ward for each in abilities):
            keys = [key for key in keys if key != "pierce"]
        for key in dict.fromkeys(keys):
            yield from self._say(key)

    def luck(self) -> Iterator[Block]:
        if self._rules.luck_cards:
            luck = {card.rank: card.luck for card in DECK}
            joker = next(card.luck for card in DECK if card.suit == JOKER)
            yield from self._say("luck_use", jack=luck["J"], ace=luck["A"], joker=joker)
