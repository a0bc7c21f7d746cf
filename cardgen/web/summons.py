"""Hiring a model again when the form takes away the last summons of it."""

from cardgen.diagnostics import folded
from cardgen.files.crews import Reading
from cardgen.files.formats.summons import summonses
from cardgen.web.edits import Editor


def hire_the_unsummoned(editor: Editor, before: Reading, after: Reading) -> None:
    """If a whole model has left, those that it summoned stay as they are, with their note."""
    if not before.crew or before.kind != "crew" or len(after.listed) < len(before.listed):
        return
    called = {name for model in before.crew.models for name, _ in summonses(model)}
    idle = {folded(each.subject) for each in after.diagnostics if each.code == "never-summoned"}
    for model_id, name in editor.ids:
        if folded(name) in called & idle:
            editor.apply("set", ["models", model_id, "summoned"], None)
            editor.notices.append(f"Nothing summons {name} now, so it is hired, and paid for.")
