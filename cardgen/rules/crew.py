"""A crew, as the game knows it: models, rules and a budget."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.diagnostics import NOWHERE, Place, Report, folded, quoted, suggestion
from cardgen.rules.models import Model
from cardgen.rules.ruleset import Ruleset


@dataclass(frozen=True, kw_only=True)
class Crew:
    """`places` says where each key was written, so that a breach of the rules can point at it."""

    name: str
    models: tuple[Model, ...]
    rules: Ruleset = field(repr=False)
    budget: int | None = None
    is_collection: bool = False
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    @property
    def fielded(self) -> int:
        return sum(model.count for model in self.models if not model.summoned)

    def models_named(self, *names: str) -> tuple[Model, ...]:
        """In the crew's order. Raises `CardgenError`, with the nearest name, if one is unknown."""
        known, report = {folded(model.name): model.name for model in self.models}, Report()
        for name in names:
            if folded(name) not in known:
                message, hint = (
                    f"there is no model {quoted(name)}",
                    suggestion(name, known.values()),
                )
                report.error(self.place("models"), "unknown-name", message, hint)
        report.raise_errors()
        wanted = set(map(folded, names))
        return tuple(model for model in self.models if folded(model.name) in wanted)

    def place(self, key: str = "name") -> Place:
        return self.places.get(key) or self.places.get("name", NOWHERE)
