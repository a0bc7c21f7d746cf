"""Following a collection's renamed models into the crews that use it, and their campaigns."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.diagnostics import BadValue, CardgenError, folded, listed
from cardgen.files.campaign_edits import CampaignText, Renaming
from cardgen.files.crews import Reading
from cardgen.files.editing.edits import editable, fit_for
from cardgen.files.editing.splicing import UnsafeEdit
from cardgen.web.campaign_renames import follow_models, model_renaming
from cardgen.web.document import entries_of
from cardgen.web.edits import Editor
from cardgen.web.form import tidied
from cardgen.web.formats import DOCUMENT, MODEL
from cardgen.web.mentions import all_mentions
from cardgen.web.offers import new_errors, offer
from cardgen.web.workspace import ChangedOnDisk, Workspace


class ShelfChange:
    """What saving a collection's text would mean for its crews. Only `follow` writes anything.

    `saved_places` has, for each model in the text, its place in the file that is on disk.
    """

    def __init__(
        self, workspace: Workspace, name: str, text: str, saved_places: Sequence[int | None]
    ) -> None:
        self._workspace, self._path, self._text = workspace, workspace.path_of(name), text
        self._crews: list[dict[str, Any]] = []
        self._campaigns: list[tuple[Path, Path, Renaming]] = []  # each after its crew
        self._before: dict[str, Reading] = {}
        old, new = _names_in(workspace.open(name).text), _names_in(text)
        was = dict[int | None, str](enumerate(old))
        pairs = ((was.get(place, ""), now) for place, now in zip(saved_places, new, strict=False))
        self.renames = {a: b for a, b in pairs if a and b and folded(a) != folded(b)}
        if self.renames or (new and set(map(folded, old)) - set(map(folded, new))):
            self._before = dict(self._users())
        if self.renames:
            for crew, reading in self._before.items():
                self._consider(crew, reading)

    def _users(self) -> Iterator[tuple[str, Reading]]:
        for name in map(self._workspace.name_of, self._workspace.found().crews):
            shelf = (reading := self._workspace.read(name)).shelf
            if shelf and os.path.realpath(shelf.source.name) == os.path.realpath(self._path):
                yield name, reading

    def _consider(self, name: str, before: Reading) -> None:
        root, path = self._workspace.root, self._workspace.path_of(name)
        stored = self._workspace.open(name)
        text, shelf = stored.text, {self._path: self._text}
        with suppress(UnsafeEdit):  # The crew is then among the broken.
            text = _followed(name, text, {folded(a): b for a, b in self.renames.items()})
        if text != stored.text:
            self._crews.append(offer(name, stored, text))
            if renaming := model_renaming(root, path, text, range(len(before.listed)), shelf):
                self._campaigns.append((path, *renaming))

    def broken_crews(self) -> Iterator[str]:
        """Once all has been written, this tells of each crew that has lost a model."""
        for name, before in self._before.items():
            errors = new_errors(before, self._workspace.read(name).diagnostics)
            if lost := [each for each in errors if each.code == "unknown-name"]:
                yield f"{name} now needs mending: {lost[0].message}."

    @property
    def offers(self) -> list[dict[str, Any]]:
        texts: dict[Path, CampaignText] = {}
        for crew, path, renaming in self._campaigns:
            with suppress(CardgenError):  # Following says that it has failed.
                if path not in texts:
                    texts[path] = CampaignText(path, self._workspace.root)
                texts[path].rename(os.path.realpath(crew), model=renaming)
        changed = {self._workspace.name_of(n): texts[n].text for n in texts if texts[n].is_changed}
        return self._crews + [offer(n, self._workspace.open(n), changed[n]) for n in changed]

    @property
    def question(self) -> str:
        renames = listed((f"{was} to {now}" for was, now in self.renames.items()), "and")
        crews = listed((each["file"] for each in self._crews), "and")
        return f"Not saved yet. You have renamed {renames}, and the old name is used by {crews}."

    def follow(self) -> list[str]:
        """Returns what happened, in sentences."""
        done, failed = dict[str, None](), []
        for each in self._crews:
            name = each["file"]
            try:
                self._workspace.save(name, each["text"], each["version"])
                done[name] = None
                for crew, path, renaming in self._campaigns:
                    is_its = crew == self._workspace.path_of(name)
                    if is_its and follow_models(self._workspace.root, crew, path, renaming):
                        done[self._workspace.name_of(path)] = None
            except (BadValue, CardgenError, ChangedOnDisk):
                failed.append(f"{name} or its campaign could not be changed, so mend it yourself.")
        return [f"The new name is in {listed(done, 'and')} too."] * bool(done) + failed


def _names_in(text: str) -> list[str]:
    with suppress(UnsafeEdit):
        return [each.name for each in entries_of(editable(text).value)]
    return []


def _followed(name: str, text: str, renames: Mapping[str, str]) -> str:
    """`renames` are by folded name. A model of the crew's own keeps the mentions of its name."""
    editor, data = Editor(text, [], {}), editable(text).value
    ids, models = editor.ids, [tidied(each.keys, MODEL) for each in entries_of(data)]
    own = {"requires": models, "summons": [each for each in models if each.get("summoned") is True]}
    for (model_id, _), model in zip(ids, models, strict=True):
        if new := renames.get(folded(str(model.get("use") or ""))):
            editor.apply("set", ["models", model_id, "use"], new)
    for place, steps, old in all_mentions(models, tidied(data, DOCUMENT).get("abilities")):
        names = (folded(str(each.get("name") or "")) for each in own[str(steps[-1])])
        if old in renames and old not in names:
            owner = ["abilities"] if place is None else ["models", ids[place][0]]
            editor.apply("set", [*owner, *steps], renames[old])
    return text if editor.text == text else fit_for(name, editor.text)
