"""Reading a crew or a collection, with all that it names and all that is wrong with it."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from cardgen.diagnostics import (
    CardgenError,
    Diagnostic,
    Place,
    Report,
    folded,
    has_errors,
    refusal,
)
from cardgen.files.disk import Disk, beside
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.campaigns import read_campaign
from cardgen.files.formats.collections import Shelf
from cardgen.files.formats.common import (
    KINDS,
    Result,
    open_document,
    or_report,
    read_document,
)
from cardgen.files.formats.crew_keys import COLLECTION, CREW
from cardgen.files.formats.definitions import definitions_in
from cardgen.files.formats.kinds import evident_kind, open_named
from cardgen.files.formats.marks import MarkReader
from cardgen.files.formats.models import ModelReader, read_picture
from cardgen.files.formats.rulesets import (
    RULESETS,
    RulesetFile,
    markers_in,
    read_ruleset,
    with_own_conditions,
)
from cardgen.files.formats.shelf_rules import point_to_shelf_rules
from cardgen.files.formats.summons import linked, summonses
from cardgen.files.formats.themes import THEMES, built_in_theme, read_theme
from cardgen.files.schema.records import Fields
from cardgen.files.spreadsheets.cells import is_spreadsheet
from cardgen.files.spreadsheets.own_totals import report_doubled_price
from cardgen.files.syntax.nodes import Items, Keys
from cardgen.files.unused_models import excuse_the_rest, with_only
from cardgen.loaded import LoadedCrew, ShelfLook
from cardgen.options import PrintOptions
from cardgen.pictures import Picture
from cardgen.printable import Printable
from cardgen.rules.aftermath import Membership
from cardgen.rules.campaigns import Campaign
from cardgen.rules.costs import crew_cost
from cardgen.rules.crew import Crew
from cardgen.rules.hiring import SpareFigures
from cardgen.rules.legality import breaches, is_mistake
from cardgen.rules.models import MOST_MODELS, AsShelved, Model
from cardgen.rules.notes import note_never_summoned, note_oddities, report_hopeless_tests
from cardgen.rules.ruleset import Ruleset


@dataclass
class Reading:
    """The result of reading a file that may have mistakes. `crew` has only its sound models."""

    diagnostics: tuple[Diagnostic, ...] = ()
    kind: str = ""
    crew: LoadedCrew | None = None
    other: Printable | None = None  # if the file prints but is no crew, and is sound
    listed: list[Model | None] = field(default_factory=list)  # one for each in the file
    pictures: list[Picture] = field(default_factory=list)
    copies: list[list[str]] = field(default_factory=list)  # their copies' names, sound or not
    root: Keys | None = None  # the file as it was typed
    shelf: Keys | None = None  # the same, of the collection that it names
    shelf_in_use: Keys | None = None  # the same, with only the models that the crew needs
    abilities: Abilities | None = None  # all that its models could name
    whole_total: int | None = None  # with the unsound models, if their mistakes change no price

    def usable_crew(self) -> LoadedCrew:
        """Raises `CardgenError` if the file has mistakes. Breaking the rules is not one."""
        if self.crew is None or any(map(is_mistake, self.diagnostics)):
            raise CardgenError(self.diagnostics)
        return self.crew


def read_crew(
    path: Path,
    disk: Disk,
    rules: str | None = None,
    theme: str | None = None,
    kind: str | None = None,
    root: Keys | None = None,
    change: Fields | None = None,
    campaign: Campaign | None = None,
) -> Reading:
    """`rules`, `theme` and `campaign` override the file's. With no `kind`, it may be a collection.

    A `root` is read in place of the file's contents. A `change` is laid over the ruleset.
    """
    reader = _CrewReader(path, disk, {"rules": rules, "theme": theme}, change)
    crew = or_report(reader.report, lambda: reader.read(kind, root, campaign))
    reading = reader.reading
    reading.crew = crew
    reading.diagnostics = crew.diagnostics if crew else reader.report.diagnostics
    if crew and has_errors(crew.file_problems):
        reading.diagnostics = reader.with_breaches_of_unsound_models(crew)
    return reading


class _CrewReader:
    def __init__(
        self, path: Path, disk: Disk, overrides: dict[str, str | None], change: Fields | None
    ) -> None:
        self._read_ruleset = partial(read_ruleset, change=change)
        self._are_rules_chosen = bool(overrides["rules"] or change)
        self._path, self._disk, self._overrides = path, disk, overrides
        self.report, self.reading = Report(), Reading()
        self._models: list[Model] = []  # unsound ones too
        self._sound_ids: set[str] = set()
        self._listed_ids: list[str | None] = []
        self._readers: dict[str, ModelReader] = {}
        self._namesakes: Counter[str] = Counter()
        self._portraits: dict[str, Picture] = {}
        self._sheet_problems: Sequence[Diagnostic] = ()  # met as the collection was opened
        self._spares: Callable[[], Sequence[SpareFigures]] = tuple

    def _opened(self) -> Keys:
        if is_spreadsheet(self._path):
            return self._spreadsheet(self._path, None)
        return open_document(self._disk.source(self._path), self.report)

    def read(
        self, kind: str | None, root: Keys | None, campaign: Campaign | None
    ) -> LoadedCrew | None:
        self.reading.root = root = root or self._opened()
        self.reading.kind = kind or evident_kind(root, "crew")
        if self.reading.kind in set(KINDS) - {"crew", "collection"}:
            message = f"this file is a {self.reading.kind}, not a crew"
            raise refusal(root.peek("kind") or root, "wrong-kind", message, "Name a crew file.")
        is_collection = self.reading.kind == "collection"
        fields = self._fields(root, is_collection)
        ruleset = self._named("rules", fields, self._read_ruleset, RULESETS[0])
        has_shelf = "collection" in fields.values
        shelf = or_report(self.report, lambda: self._shelf(fields)) if has_shelf else None
        layers = [shelf.fields, fields] if shelf else [fields]
        chosen_rules = ruleset.rules if ruleset and self._are_rules_chosen else None
        if ruleset:
            ruleset = ruleset._replace(
                rules=with_own_conditions(ruleset.rules, layers, self.report)
            )
        rules = ruleset and ruleset.rules
        theme = self._named("theme", fields, read_theme, rules.theme if rules else THEMES[0])
        if is_collection:
            # A Shelf reports repeated and unknown names.
            look = Shelf(fields, self.report).look(self._disk, self.report)
            emblem = look.usual.emblem
            liveries = look.usual, *look.factions.values()
            self.reading.pictures += (each.emblem for each in liveries if each.emblem)
        else:
            # A collection's missing emblem is no reason to stop a crew.
            look = shelf.look(self._disk, Report()) if shelf else ShelfLook()
            emblem = self._picture(fields, "emblem")
        self._read_models(fields, ruleset, shelf)
        if shelf:
            self._excuse_unused_models(shelf)
            if not self._overrides["rules"]:
                point_to_shelf_rules(shelf.fields, self._path, self._disk, self.report)
        campaign = campaign or or_report(self.report, partial(self._campaign, fields))
        if rules is None:
            return None
        name = fields.get("name", self._path.stem)
        membership = self._mark(Crew(name=name, models=tuple(self._models), rules=rules), campaign)
        box = self._path if is_collection else shelf and shelf.fields.at.source.name
        printing = dict(fields.get("print", Fields(root)).values)
        return LoadedCrew(
            name=name,
            membership=membership,
            models=tuple(model for model in self._models if model.id in self._sound_ids),
            rules=rules,
            theme=theme or built_in_theme(rules.theme),
            budget=fields.get("budget"),
            text=fields.get("text", ""),
            colour=fields.get("colour"),
            markers=markers_in(fields),
            emblem=emblem,
            shelf_look=look,
            portraits=self._portraits,
            file_problems=self.report.diagnostics,
            parts=printing.pop("parts", ()),
            print=PrintOptions(**printing),
            file=str(self._path),
            is_collection=is_collection,
            collection=os.path.realpath(box) if box else "",
            places=fields.places,
            inputs=dict(self._disk.digests),
            sources=tuple(map(Place, self._disk.sources)),
            spares=self._spares,
            own_conditions={
                folded(name): Place(at.source, at.line, at.column)
                for layer in layers
                for name, _, at in layer.get("conditions", ())
            },
            chosen_rules=chosen_rules,
            known_abilities=self.reading.abilities.by_name() if self.reading.abilities else {},
        )

    def _fields(self, root: Keys, is_collection: bool) -> Fields:
        listed = root.peek("models")
        if isinstance(listed, Items):
            _refuse_too_many(len(listed.children), listed)
        kind, record = ("collection", COLLECTION) if is_collection else ("crew", CREW)
        fields = read_document(root, kind, record, self.report)
        models: list[Fields] = fields.get("models", [])
        _refuse_too_many(sum(model.get("count", 1) for model in models), fields.place("models"))
        if "models" in fields.values and not models and fields.sound:
            message = f"a {kind} needs at least one model"
            place = fields.place("models")
            self.report.error(place, "missing-key", message, "Add one.", key="models")
        return fields

    def _named(
        self,
        key: str,
        fields: Fields,
        read: Callable[[str, Place | None, Disk, Report], Result | None],
        default: str,
    ) -> Result | None:
        if name := self._overrides[key]:
            place = None
        elif key in fields.broken:
            return None
        else:
            name, place = fields.get(key, default), fields.place(key)
        return or_report(self.report, lambda: read(name, place, self._disk, self.report))

    def _picture(self, fields: Fields, key: str) -> Picture | None:
        if picture := read_picture(fields, key, self._disk, self.report):
            self.reading.pictures.append(picture)
        return picture

    def _shelf(self, fields: Fields) -> Shelf:
        place = fields.place("collection")
        path = beside(place, fields.get("collection"))
        if is_spreadsheet(path):
            root = self._spreadsheet(path, place)
            self._sheet_problems = [e for e in self.report.diagnostics if e.file == str(path)]
        else:
            root = open_named(self._disk.source(path, place), "collection", place, self.report)
        self.reading.shelf = root
        return Shelf(self._fields(root, True), self.report)

    def _campaign(self, fields: Fields) -> Campaign | None:
        if not (name := fields.get("campaign")):
            return None
        place = fields.place("campaign")
        return read_campaign(beside(place, name), place, self._disk, self.report)

    def _mark(self, crew: Crew, campaign: Campaign | None) -> Membership | None:
        """This comes last, since marks must not change what is said of the models as hired."""
        names = {each.id: crew.copy_names(each) for each in crew.models if campaign}
        self.reading.copies = [names.get(each or "", []) for each in self._listed_ids]
        if not (campaign and self.reading.abilities):
            return None
        key = os.path.realpath(self._path)
        marks = MarkReader(campaign, key, crew, self.reading.abilities, self.report)
        marks.note_what_is_gone()
        self._models = list(marks.models(self._readers))
        if any(each.is_from_a_mark and each.summons for n in self._models for each in n.specials):
            self._models = linked(self._models, False, crew.rules, self.report)
        for each in self._models:
            if each.parted_from in self._sound_ids:
                self._sound_ids.add(each.id)
            if portrait := self._portraits.get(each.parted_from):
                self._portraits[each.id] = portrait
        # An entry's first copy stands for all of them.
        by_id = {each.id: each for each in self._models}
        listed = self.reading.listed
        self.reading.listed = [
            each and replace(by_id[each.id], count=each.count) for each in listed
        ]
        return marks.membership()

    def _excuse_unused_models(self, shelf: Shelf) -> None:
        if root := self.reading.shelf:
            self.reading.shelf_in_use = in_use = with_only(root, shelf.wanted)
            if has_errors(self.report.diagnostics):
                excuse_the_rest(root, in_use, self._sheet_problems, self.report)

    def _spreadsheet(self, path: Path, named_at: Place | None) -> Keys:
        from cardgen.files.spreadsheets.tables import open_spreadsheet

        return open_spreadsheet(path, self._disk, named_at, self.report)

    def _read_models(
        self, fields: Fields, ruleset: RulesetFile | None, shelf: Shelf | None
    ) -> None:
        errors_before = self.report.errors_met
        rules, own = ruleset and ruleset.rules, definitions_in(fields)
        defined = (ruleset.abilities if ruleset else {}) | (shelf.abilities if shelf else {}) | own
        own_triggers = definitions_in(fields, "triggers")
        triggers = {k: v for each in (ruleset, shelf) if each for k, v in each.triggers.items()}
        triggers |= own_triggers
        self.reading.abilities = abilities = Abilities(defined, rules, self.report, triggers)
        abilities.check(own, own_triggers)
        if shelf and rules:
            self._spares = partial(shelf.spares, defined, triggers, rules)
        listed, is_collection = self._listed_ids, self.reading.kind == "collection"
        for entry in fields.get("models", ()):
            whole: Fields | None = entry
            role = AsShelved(entry.get("leader", False), entry.get("summoned", False))
            as_shelved = role if is_collection else None
            if entry.given("use"):
                whole = shelf.take(entry) if shelf and entry.get("use") else None
                as_shelved = shelf.as_shelved(entry.get("use"), entry) if shelf and whole else None
                hint = "Write 'collection: shelf.yaml' at the top, with the path of your own."
                fields.require("collection", "a crew with 'use'", hint, self.report)
            listed.append(self._read_model(whole, rules, abilities, as_shelved) if whole else None)
        standing_by = {folded(model.name) for model in self._models if model.summoned}
        for model in self._models:  # This also reaches the models that it adds.
            for name, _ in summonses(model):
                if shelf and name not in standing_by and (joining := shelf.summoned(name)):
                    standing_by.add(name)
                    self._read_model(joining, rules, abilities, shelf.as_shelved(name))
                    self._models[-1] = replace(self._models[-1], joins_by_itself=True)
        for place, model in enumerate(self._models if shelf else ()):
            named = {folded(each.name) for action in model.actions for each in action.triggers}
            # With the crew's own definition of either, it is no longer the figure on the shelf.
            if any(folded(each.name) in own for each in model.abilities) or named & {*own_triggers}:
                self._models[place] = replace(model, as_shelved=None)
        if rules and (shelf or "collection" not in fields.values):
            self._models = linked(self._models, is_collection, rules, self.report)
        sound = {model.id: model for model in self._models if model.id in self._sound_ids}
        if rules:
            note_oddities(sound.values(), rules, self.report)
        # A mistake may be hiding a summons.
        if rules and self.report.errors_met == errors_before and len(sound) == len(self._models):
            note_never_summoned(self._models, self.report)
        self.reading.listed = [sound.get(model_id or "") for model_id in listed]

    def _read_model(
        self,
        fields: Fields,
        rules: Ruleset | None,
        abilities: Abilities,
        as_shelved: AsShelved | None,
    ) -> str:
        """Returns the model's id."""
        errors_before, name = self.report.errors_met, folded(fields.get("name", ""))
        self._namesakes[name] += 1
        model_id = f"{name}-{self._namesakes[name]}"
        portrait = self._picture(fields, "portrait")
        self._readers[model_id] = ModelReader(fields, rules, self.report)
        model = self._readers[model_id].model(model_id, abilities, as_shelved)
        self._models.append(model)
        if rules:
            report_hopeless_tests(model, rules, self.report)
            report_doubled_price(model, rules, self.report)
        if fields.sound and self.report.errors_met == errors_before:
            self._sound_ids.add(model_id)
            if portrait:
                self._portraits[model_id] = portrait
        return model_id

    def with_breaches_of_unsound_models(self, crew: Crew) -> tuple[Diagnostic, ...]:
        """A model with a typo can still break a limit, and both are reported at once."""
        found = self.report.diagnostics
        total_is_known = all(
            each.code in _MISTAKES_THAT_KEEP_PRICES or each.severity != "error" for each in found
        )
        budget = crew.budget if total_is_known else None
        whole = replace(crew, models=tuple(self._models), budget=budget)
        if total_is_known:
            self.reading.whole_total = crew_cost(whole.models, whole.rules)
        return Report([*found, *breaches(whole)]).diagnostics


_MISTAKES_THAT_KEEP_PRICES = (
    "unknown-condition",
    "bad-colour",
    "bad-length",
    "bad-size",
    "yaml-hash",
)


def _refuse_too_many(count: int, place: Place) -> None:
    if count > MOST_MODELS:
        message = f"{count:,} models are over the {MOST_MODELS:,} that cardgen can handle"
        raise refusal(place, "too-large", message, "Split the file, or lower a 'count'.")
