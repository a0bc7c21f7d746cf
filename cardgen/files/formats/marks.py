"""Giving a crew's models the marks that its campaign has left on them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from cardgen.diagnostics import Report, folded, quoted, suggestion
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.actions import without_number
from cardgen.files.formats.models import ModelReader
from cardgen.files.schema.records import Fields
from cardgen.files.schema.texts import Word
from cardgen.rules.abilities import Ability
from cardgen.rules.aftermath import MarkedFigure, Membership
from cardgen.rules.campaigns import Campaign, Named, name_key
from cardgen.rules.crew import Crew
from cardgen.rules.models import Model

_MOST_SUGGESTIONS = 50  # Each one searches the whole crew.
_DEFINE_IT = "Define it under 'abilities' in that crew, or in its ruleset."


class MarkReader:
    """`key` is the real path of the crew's file. `crew` has no marks yet."""

    def __init__(
        self, campaign: Campaign, key: str, crew: Crew, known: Abilities, report: Report
    ) -> None:
        self._campaign, self._key, self._crew = campaign, key, crew
        self._known, self._report = known, report
        self._mark = cache(self._read_mark)  # A mistake is then reported where it is first made.
        self._roll = campaign.roll_of(key, lambda name: crew.copy_named(name) or name_key(name))
        self._marks = {
            name: [found for _, mark in self._roll.held[name] if (found := self._mark(mark))]
            for model in crew.models
            for name in crew.copy_names(model)
            if name in self._roll.held
        }

    def _read_mark(self, name: Named) -> tuple[Ability, Fields] | None:
        known = self._known.definitions
        if not known.keys() & {folded(name.text), folded(without_number(name.text))}:
            message = f"{quoted(self._crew.name)} knows no ability {quoted(name.text)}"
            hint = suggestion(name.text, (each.name for each in known.values()), _DEFINE_IT)
            self._report.error(name.at, "unknown-ability", message, hint)
            return None
        if not (found := self._known.named(Word(name.text, name.at))):
            return None
        is_scar = self._campaign.is_scar(name.text, found[0].cost)
        return found[0]._replace(mark="scar" if is_scar else "advance"), found[1]

    def membership(self) -> Membership:
        scars, advances = (
            tuple(found[0] for each in names if (found := self._mark(each)))
            for names in (self._campaign.scars, self._campaign.advances)
        )
        return Membership(self._campaign, self._key, scars, advances, tuple(self._figures()))

    def _figures(self) -> Iterator[MarkedFigure]:
        def figure(name: str, marks: Sequence[tuple[str, bool]], is_gone: bool) -> MarkedFigure:
            scars, advances = (tuple(n for n, kind in marks if kind == it) for it in (True, False))
            return MarkedFigure(name, scars, advances, is_gone)

        for name, marks in self._marks.items():
            yield figure(name, [(it.short_title, it.mark == "scar") for it, _ in marks], False)
        for name, held in self._roll.held.items():
            if name not in self._marks:
                as_written = [(mark.text, self._campaign.is_scar(mark.text)) for _, mark in held]
                yield figure(held[-1].model.text, as_written, True)

    def models(self, readers: Mapping[str, ModelReader]) -> Iterator[Model]:
        """In their order. A marked copy is parted from its fellows, and all keep their numbers."""
        crew = self._crew
        for model in crew.models:
            numbers = crew.numbers[model.id] or [0]
            copies = zip(crew.copy_names(model), numbers, strict=True)
            runs = groupby(copies, lambda copy: copy[0] if copy[0] in self._marks else "")
            parts = [(name, [number for _, number in run]) for name, run in runs]
            for place, (name, run) in enumerate(parts):
                part = replace(model, count=len(run), numbers=tuple(filter(None, run)))
                if len(parts) > 1:
                    own_id = f"{model.id}/{run[0]}" if place else model.id
                    part = replace(part, id=own_id, parted_from=model.id)
                marks = self._marks.get(name)
                yield readers[model.id].marked(part, marks, self._known) if marks else part

    def note_what_is_gone(self) -> None:
        campaign, crew, report = self._campaign, self._crew, self._report
        names = [name for model in crew.models for name in crew.copy_names(model)]
        several = {name_key(n.name) for n in crew.models if crew.numbers[n.id]}
        first_mentions: dict[str, Named] = {}
        for side in campaign.sides_of(self._key):
            for each in side.models:
                first_mentions.setdefault(name_key(each.text), each)
        for number, each in enumerate(first_mentions.values()):
            if not (found := crew.copy_named(each.text)):
                message = f"{quoted(crew.name)} has no model {quoted(each.text)} now"
                hint = "Its games stay. If it was renamed, write the new name wherever it appears."
                # A copy that has gone is no misspelling of one that is left.
                if number < _MOST_SUGGESTIONS and not crew.copy_named(without_number(each.text)):
                    hint = suggestion(each.text, names, hint)
                report.note(each.at, "not-in-campaign", message, hint)
            elif name_key(each.text) in several:
                message = f"there are several of {quoted(each.text)}, so this is {quoted(found)}"
                report.note(each.at, "not-in-campaign", message, "Give its number, as on its card.")
        for model, mark in self._roll.idle_losses:
            message = f"{quoted(model.text)} has no {quoted(mark.text)} to lose in this game"
            report.note(mark.at, "no-effect", message, "Check the earlier games, or take it out.")
        if self._key not in campaign.crews:  # It may have played under another name.
            for each in campaign.crews.values():
                if not os.path.lexists(each.text):
                    note_missing_crew(each, report)


def note_missing_crew(crew: Named, report: Report) -> None:
    message = f"there is no crew {quoted(Path(crew.text).name)} now"
    hint = "Its games stay. If its file was renamed, write the new name wherever it appears."
    report.note(crew.at, "not-in-campaign", message, hint)
