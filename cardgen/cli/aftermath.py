"""The questions that `record` asks in a terminal."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import click

from cardgen.api import campaigns
from cardgen.api.campaigns import DECK, HEALS, SCARRING_RANKS, SIDES, InitiativeCard, Prospect
from cardgen.api.fight_rules import Crews
from cardgen.api.phone_results import SentResult
from cardgen.api.recording import Campaign, MarkChange, Named, PlayedGame, refuse_if_recorded
from cardgen.cli.console import safe, say
from cardgen.diagnostics import CardgenError, folded, quoted

Answer = TypeVar("Answer")

_CARD = re.compile(r"(10|[2-9]|a|k|q|j)[a-z]*?(?:of)?([shdc♠♥♦♣][a-z]*)?")
_NOTHING = ("", "none", "no", "nobody", "0")


def _asked(question: str, read: Callable[[str], Answer], usual: str = "") -> Answer:
    """It asks again until `read` can make sense of the answer."""
    while True:
        try:
            typed = click.prompt(safe(question), usual, show_default=bool(usual))
            return read(typed.strip())
        except click.Abort:
            raise KeyboardInterrupt from None
        except click.BadParameter as bad:
            say(f"  {bad.message}")
        except CardgenError as error:
            first = error.diagnostics[0]
            say(f"  {first.message[:1].upper()}{first.message[1:]}. {first.hint}")


def _is_yes(question: str, usual: bool) -> bool:
    def read(text: str) -> bool:
        if text and text.lower() not in ("y", "yes", "n", "no"):
            raise click.BadParameter("Type y or n.")
        return text.lower().startswith("y") if text else usual

    return _asked(f"{question} [{'Y/n' if usual else 'y/N'}]", read)


def _place_of(text: str, choices: Sequence[str]) -> int:
    """By its number, its name, or a part of its name that no other has."""
    if text.isdecimal() and 1 <= int(text[:9]) <= len(choices):
        return int(text[:9]) - 1
    keys = list(map(folded, choices))
    found = [n for n, key in enumerate(keys) if key == folded(text)]
    found = found or [
        n for n, key in enumerate(keys) if folded(text) in key and not text.isdecimal()
    ]
    if len(found) != 1:
        raise click.BadParameter(f"{quoted(text)} is not just one of those. Type its number.")
    return found[0]


def _list(choices: Sequence[str], notes: Mapping[str, str] | None = None) -> None:
    for number, each in enumerate(choices, 1):
        say(f"  {number:>2}  {each}: {notes[each]}" if notes else f"  {number:>2}  {each}")


def _chosen(
    question: str, choices: Sequence[str], usual: str = "", notes: Mapping[str, str] | None = None
) -> int | None:
    _list(choices, notes)
    return _asked(
        question, lambda n: None if n.lower() in _NOTHING else _place_of(n, choices), usual
    )


def chosen_result(waiting: Sequence[SentResult], names: Mapping[str, str]) -> SentResult | None:
    for sent in waiting:
        game = sent.game
        sides = [names[each.crew] for each in game.sides]
        words = campaigns.game_in_words(game, sides)
        say(f"The phones finished a game on {game.date}: {words}", bold=True)
        for line in campaigns.marks_in_words(game, sides):
            say(f"  {line}")
        if _is_yes("Record that game?", True):
            return sent
        if _is_yes("Stop offering it?", False):
            sent.settle()
    return None


def asked_score(crews: Crews, read: Callable[[str], tuple[int, int]]) -> tuple[int, int]:
    return _asked(f"The score, with {crews[0].name} first (like 5-3)", read)


def _card(text: str) -> InitiativeCard | None:
    """`None` stands for a card that cannot scar, whose suit does not matter."""
    if text.lower() in _NOTHING or "joker" in text.lower():
        return None
    if match := _CARD.fullmatch("".join(text.lower().split())):
        rank, suit = match[1], match[2] or "?"
        if rank not in SCARRING_RANKS:
            return None
        for each in DECK:
            if each.rank == rank and (each.suit.startswith(suit) or each.sign == suit):
                return each
    raise click.BadParameter("Type its rank and suit, like 3h for the three of hearts.")


def _change(model: str, mark: str) -> MarkChange:
    return MarkChange(Named(model), Named(mark))


class Interview:
    """It fills in `game`, and asks nothing that a flag or the phones have already said."""

    def __init__(
        self, game: PlayedGame, crews: Crews, campaign: Campaign, sent: SentResult | None
    ) -> None:
        self.game, self._crews, self._campaign = game, crews, campaign
        self._cut = sent.cut if sent else ((), ())

    def ask_about_the_game(self, likely_scenario: str) -> None:
        if self.game.outcome(0) == "drawn":
            names = [each.name for each in self._crews]
            if (side := _chosen("Who won the tie? (Enter for a draw)", names)) is not None:
                self.game = self.game.with_winner(side)

        def scenario(text: str) -> str:
            if text == likely_scenario:
                return text
            if text.lower() in _NOTHING:
                return ""
            return campaigns.scenario_as_written(text, self._crews[0], self._campaign)

        if not self.game.scenario:
            chosen = _asked("The scenario, or none", scenario, likely_scenario or "none")
            self.game = replace(self.game, scenario=chosen)
        self._ask_if_too_close()
        for side in () if any(each.out for each in self.game.sides) else SIDES:
            self._ask_who_went_out(side)

    def _ask_if_too_close(self) -> None:
        """A campaign goes by the scores alone, so the plain game's narrow draw is made level."""
        low, high = sorted(each.score for each in self.game.sides)
        least = campaigns.least_lead(self._crews[0].rules)
        question = f"In the plain game, a lead under {least} is a draw. Was this a draw?"
        if not self.game.scenario and 0 < high - low < least and _is_yes(question, False):
            sides = (replace(each, score=high) for each in self.game.sides)
            self.game = replace(self.game, sides=tuple(sides))

    def _ask_who_went_out(self, side: int) -> None:
        names = [each.name for each in self._crews[side].prospects]

        def read(text: str) -> list[int]:
            words = re.split(r"[, ]+" if re.fullmatch(r"[\d, ]+", text) else ",", text)
            typed = () if text.lower() in _NOTHING else filter(None, map(str.strip, words))
            return [_place_of(each, names) for each in typed]

        say(self._crews[side].name, bold=True)
        _list(names)
        places = _asked("Which went Out? (like 1 3, or Enter for none)", read)
        self.game = self.game.with_added(side, out=(Named(names[n]) for n in dict.fromkeys(places)))

    def is_another_game(self) -> bool:
        """Whether the user says so of a game that looks recorded. If he does not, this raises."""
        try:
            refuse_if_recorded(self._campaign, self.game)
        except CardgenError as error:
            if not _is_yes(f"But {error.diagnostics[0].message}. Is it another game?", False):
                raise
            return True
        return False

    def ask_about_the_marks(self) -> None:
        for side in SIDES:
            out = {each.text for each in self.game.sides[side].out}
            decided = {*self._cut[side], *(name for name, _ in self._gained(side, True))}
            for each in self._crews[side].prospects:
                if each.name in out - decided and any(each.by_suit):
                    self._ask_for_a_cut(side, each)
        for side in SIDES:
            if not self._gained(side, False):
                self._ask_for_an_advance(side)
            if self.game.outcome(side) == HEALS and not self.game.sides[side].loses:
                self._ask_for_healing(side)

    def _gained(self, side: int, is_scar: bool) -> list[tuple[str, str]]:
        gains = ((model.text, mark.text) for model, mark in self.game.sides[side].gains)
        return [each for each in gains if self._campaign.is_scar(each[1]) == is_scar]

    def _ask_for_a_cut(self, side: int, figure: Prospect) -> None:
        question = f"Cut for {figure.name} (Enter cuts, or type your own card, like 3h)"
        card = _asked(question, lambda text: _card(text) if text else campaigns.cut_the_deck())
        scar = card and figure.scar_from(card)
        said = f"{figure.name} gains {scar}." if scar else "No scar."
        say(f"  The {card.name}. {said}" if card else f"  {said}")
        if scar:
            self.game = self.game.with_added(side, gains=[_change(figure.name, scar)])

    def _ask_for_an_advance(self, side: int) -> None:
        if not (figures := [each for each in self._crews[side].prospects if each.open_advances]):
            return
        say(f"{self._crews[side].name} gives one model an advance.", bold=True)
        who = _chosen("Which model? (Enter for none)", [each.name for each in figures])
        if who is None:
            return
        rules, offered = campaigns.advances_in_words(self._crews[side]), figures[who].open_advances
        if (what := _chosen("Which advance?", offered, notes=rules)) is not None:
            gain = _change(figures[who].name, offered[what])
            self.game = self.game.with_added(side, gains=[gain])

    def _ask_for_healing(self, side: int) -> None:
        figures = {each.name: each for each in self._crews[side].prospects}
        scars = [(name, scar) for name, each in figures.items() for scar in each.scars]
        if scars := scars + [each for each in self._gained(side, True) if each[0] in figures]:
            say(f"{self._crews[side].name} lost, and heals one scar.", bold=True)
            words = [f"{name}: {scar}" for name, scar in scars]
            if (which := _chosen("Which, or none?", words, "1")) is not None:
                self.game = self.game.with_added(side, loses=[_change(*scars[which])])
