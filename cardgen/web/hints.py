"""What the form says of each model that is not written in the file."""

from typing import Any

from cardgen.api.previews import ability_rule
from cardgen.diagnostics import folded
from cardgen.files.crews import Reading
from cardgen.web.mentions import Mention, all_mentions, mentions_of


def model_hints(view: dict[str, Any], reading: Reading) -> dict[str, Any]:
    """By the model's id."""
    data = view["data"] or {}
    models = data.get("models") or []
    shelved = set(map(folded, view["offers"]["shelf"]))

    def in_words(mention: Mention) -> str:
        place, path, _ = mention
        who = f"The ability {path[0]}" if place is None else models[place].get("name") or "A model"
        return f"{who} {path[-1]} it"

    hints, mentions = {}, all_mentions(models, data.get("abilities"))
    for place, model in enumerate(models):
        # The collection stands in for a summoned model that leaves the crew.
        is_shelved = folded(str(model.get("name"))) in shelved
        needs = [
            in_words(each)
            for each in mentions_of(place, models, mentions, shelved)
            if not (is_shelved and each.path[-1] == "summons")
        ]
        lists = (model.get(key) for key in ("abilities", "upgrades"))
        words = [str(word) for each in lists if isinstance(each, list) for word in each]
        sound = reading.listed[place] if place < len(reading.listed) else None
        hints[model["$id"]] = {
            "neededBy": list(dict.fromkeys(needs)),
            "rules": {word: ability_rule(reading, word) for word in words},
            "difficulties": [each.difficulty for each in sound.specials] if sound else [],
        }
    return hints
