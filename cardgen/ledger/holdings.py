"""What a player holds of one file's kit, and how each kind of printing changes that."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from cardgen.editions.printed_words import EDITION
from cardgen.editions.records import Edition, Entry, Selection

DRAFT = "draft"  # It was built by --watch, which builds at every save, so it was never printed.


def _has_roster(entries: Mapping[str, Entry]) -> bool:
    return any(EDITION in each.words for each in entries.values())


def laid_over(old: Edition, new: Edition, dropped: Container[str] = ()) -> Edition:
    """The newest printing of each piece. Its code stays the one on the player's roster."""
    kept = {key: each for key, each in old.entries.items() if key not in dropped}
    is_retitled = _has_roster(new.entries) or not _has_roster(kept)
    chosen = dict.fromkeys(new.selections + old.selections)
    widest = sorted(chosen, key=lambda each: (any(each[2:]), bool(each.models), any(each)))
    code = new.code if is_retitled else old.code
    return Edition(code, {**kept, **new.entries}, tuple(widest), new.game or old.game)


def _replaced(held: Edition, new: Edition, chosen: Selection) -> set[str]:
    """A part that is built for every model replaces the whole of that part."""
    parts = {*chosen.parts, *(each.part for each in new.entries.values())}
    if not chosen.parts and "roster" in parts:  # A crew's whole kit may have ceased to have these.
        asked_for = (part for n in (*held.selections, held.game) if n for part in n.parts)
        parts |= {"damage", "glossary"}.difference(asked_for)
    own = (each for each in held.entries.values() if each.owner == "kit" and not any(chosen[1:]))
    return {each.id for each in own if each.part in parts}


def _keys(edition: Edition) -> dict[str, str]:
    return {key: each.key for key, each in edition.entries.items()}


class Holding(NamedTuple):
    """`untold` has old cards that a game replaced, which he has not been told to throw away.

    `before` is what he held before the last printing, if that brought all of it up to date.
    `last_build` stands for the last printing, if that was a build.
    """

    edition: Edition = Edition()
    untold: Edition = Edition()
    before: Edition = Edition()
    last_build: str = ""

    @property
    def printed(self) -> Edition:
        return Edition() if self.last_build == DRAFT else self.edition

    def after_build(self, new: Edition, build: str) -> "Holding":
        if build == DRAFT:
            return self if self.edition.entries else Holding(new, last_build=DRAFT)
        held, (chosen,) = self.printed, new.selections
        after = laid_over(held, new, _replaced(held, new, chosen))
        before = self.before if self.last_build else Edition()
        if _keys(after) != _keys(held):
            is_whole = not any(chosen) or held.selections == new.selections
            before = held if is_whole else Edition()
        return Holding(after, self.told(new.entries), before, build)

    def after_game(self, new: Edition) -> "Holding":
        held = self.printed
        old = (held.entries.get(key) for key in new.entries)
        replaced = {each.id: each for each in old if each and each.key != new.entries[each.id].key}
        cards = {key: each for key, each in replaced.items() if each.owner != "game"}
        if held.game and new.game:
            parts = tuple(dict.fromkeys(held.game.parts + new.game.parts))
            new = new._replace(game=new.game._replace(parts=parts))
        return Holding(laid_over(held, new), Edition(entries={**cards, **self.untold.entries}))

    def told(self, of: Mapping[str, Entry]) -> Edition:
        """What is still untold afterwards."""
        return Edition(entries={n: each for n, each in self.untold.entries.items() if n not in of})
