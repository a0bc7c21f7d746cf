"""Collections: the models on a player's shelf, and a crew's use of them."""

from collections import Counter
from pathlib import Path

from cardgen.colours import distinct_colours
from cardgen.diagnostics import Place, Report, folded, quoted, suggestion
from cardgen.files.disk import Disk
from cardgen.files.formats.abilities import Abilities
from cardgen.files.formats.definitions import Definitions, definitions_in
from cardgen.files.formats.models import ModelReader, read_picture
from cardgen.files.formats.summons import linked
from cardgen.files.schema.records import Fields
from cardgen.loaded import Livery, ShelfLook
from cardgen.rules.hiring import SpareFigures, copies_owned, copies_to_summon
from cardgen.rules.models import AsShelved
from cardgen.rules.ruleset import Ruleset

_MOST_SUGGESTIONS = 50  # each one searches the whole shelf


class Shelf:
    def __init__(self, collection: Fields, report: Report) -> None:
        self.fields, self._report = collection, report
        self.abilities = definitions_in(collection)
        self.triggers = definitions_in(collection, "triggers")
        self._fielded: Counter[str] = Counter()
        self.wanted: set[str] = set()  # the folded names that the crew hires or summons
        self._hired_at: dict[str, Place] = {}
        self._models: dict[str, Fields] = {}
        for model in collection.get("models", ()):
            name = model.get("name")
            if name and (first := self._models.setdefault(folded(name), model)) is not model:
                message = (
                    f"{quoted(name)} is already on the shelf, {first.at.source.where(first.at)}"
                )
                hint = "Crews find a model by its name: rename one, or raise 'owned'."
                report.error(model.place("name"), "repeated-name", message, hint)
        for model in self._models.values():
            if (name := model.get("requires")) and folded(name) not in self._models:
                self._report_unknown(name, model.place("requires"))

    def _report_unknown(self, name: str, place: Place) -> None:
        message = f"the collection has no model {quoted(name)}"
        is_worth_it = self._report.errors_met < _MOST_SUGGESTIONS
        hint = suggestion(name, self.names) if is_worth_it else "Check its spelling."
        self._report.error(place, "unknown-name", message, hint)

    @property
    def names(self) -> list[str]:
        return [model.get("name") for model in self._models.values()]

    def look(self, disk: Disk, report: Report) -> ShelfLook:
        """Every faction has a colour. `report` takes any mistakes in the emblems."""

        def livery(keys: Fields) -> Livery:
            return Livery(keys.get("colour"), read_picture(keys, "emblem", disk, report))

        given = {folded(name): livery(keys) for name, keys, _ in self.fields.get("factions", ())}
        named = {folded(each.get("faction", "")) for each in self._models.values()} - {""}
        factions = {name: given.get(name, Livery()) for name in named} | given
        usual = livery(self.fields)
        taken = filter(None, (each.colour for each in (usual, *factions.values())))
        plain = (name for name in named if not factions[name].colour)
        for name, colour in distinct_colours(plain, taken).items():
            factions[name] = factions[name]._replace(colour=colour)
        name = self.fields.get("name", Path(self.fields.at.source.name).stem)
        return ShelfLook(name, usual, factions)

    def as_shelved(self, name: str, entry: Fields | None = None) -> AsShelved | None:
        """`None` if the crew's `entry` makes it another model than the one on the shelf."""
        model = self._models[folded(name)]
        for key in entry.places.keys() - {"use", "count"} if entry else ():
            value = entry and entry.get(key)
            is_held_back = key == "summoned" and value
            if (value or None) != (model.get(key) or None) and not is_held_back:
                return None
        return AsShelved(model.get("leader", False), model.get("summoned", False))

    def spares(
        self, defined: Definitions, triggers: Definitions, rules: Ruleset
    ) -> list[SpareFigures]:
        """Its sound models, as they would be in the crew that has these definitions and rules."""
        report, models = Report(), []
        abilities = Abilities(defined, rules, report, triggers)
        for key, fields in self._models.items():
            errors_before = report.errors_met
            model = ModelReader(fields, rules, report).model(f"{key}-shelved", abilities)
            if fields.sound and report.errors_met == errors_before:
                models.append(model)
        return [
            SpareFigures(model, max(copies_owned(model) - self._fielded[folded(model.name)], 0))
            for model in linked(models, True, rules, report)
        ]

    def summoned(self, name: str) -> Fields | None:
        """The model of this folded name as it joins a crew that summons it."""
        self.wanted.add(name)
        if not (model := self._models.get(name)):
            return None
        joining, owned, hired = Fields(model.at), model.get("owned"), self._fielded[name]
        count = copies_to_summon(owned, hired)
        if owned is not None and hired + count > owned:
            message = (
                f"the crew hires {hired} of {quoted(model.get('name'))} and needs one more to "
                f"summon, and you own {owned}"
            )
            hint = "Borrow a figure, or hire fewer."
            place = self._hired_at.get(name, model.place("owned"))
            self._report.note(place, "summons-not-owned", message, hint)
        joining.values = {"summoned": True, "leader": False, "count": count}
        return joining.over(model)

    def take(self, entry: Fields) -> Fields | None:
        """The model that `entry` uses, with the entry's own keys in place of the shelf's."""
        name, place = entry.get("use"), entry.place("use")
        self.wanted.add(folded(name))
        if not (model := self._models.get(folded(name))):
            self._report_unknown(name, place)
            return None
        self._hired_at[folded(name)] = place
        before, owned = self._fielded[folded(name)], model.get("owned")
        self._fielded[folded(name)] = fielded = before + entry.get("count", 1)
        if owned is not None and before <= owned < fielded:
            message = f"the crew fields {fielded} of {quoted(name)}, and you own {owned}"
            hint = "Borrow a figure, or raise 'owned' in the collection."
            self._report.warning(entry.places.get("count", place), "not-owned", message, hint)
        return entry.over(model)
