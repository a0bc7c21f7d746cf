"""A crew, as the game knows it: models, rules and a budget."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.diagnostics import NOWHERE, Place, folded, quoted, refusal, suggestion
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

    def models_named(self, name: str) -> tuple[Model, ...]:
        """Raises `CardgenError`, with the nearest name, if there is none."""
        if models := tuple(model for model in self.models if folded(model.name) == folded(name)):
            return models
        message = f"there is no model {quoted(name)}"
        hint = suggestion(name, (model.name for model in self.models))
        raise refusal(self.place("models"), "unknown-name", message, hint)

    def place(self, key: str = "name") -> Place:
        return self.places.get(key) or self.places.get("name", NOWHERE)
