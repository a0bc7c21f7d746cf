"""The abilities and triggers that a sheet defines in lines, and the cells that name them."""

from collections.abc import Iterator

from cardgen.diagnostics import Report, folded
from cardgen.files.lines.names import NameOrLine, SurelyLine, split_name
from cardgen.files.lines.phrases import phrases_in
from cardgen.files.lines.reading import with_name_spelt_out
from cardgen.files.spreadsheets.headings import ACTIONS
from cardgen.files.spreadsheets.kinds import TABLES
from cardgen.files.spreadsheets.rows import Tree, as_node
from cardgen.files.syntax.nodes import Items, Keys, Node, Scalar, word


def name_in(entry: Tree, kind: str) -> str:
    """What a row of a table of abilities or triggers defines."""
    name = entry["name"]
    split = isinstance(name, NameOrLine) and split_name(
        name.text, TABLES[kind], isinstance(name, SurelyLine)
    )
    return split[0] if split else getattr(name, "text", "")


def name_and_keys(entry: Tree, kind: str, report: Report) -> list[Node]:
    keys = as_node(entry, entry["name"])
    assert isinstance(keys, Keys)
    keys = with_name_spelt_out(keys, TABLES[kind], report)
    if not (name := keys.peek("name")):
        hint = "Start with its name and a colon."
        report.error(keys, "missing-key", "a trigger in this table needs a name", hint)
        return []
    keys.children = [each for pair in keys.pairs() if pair[1] is not name for each in pair]
    return [name, keys]


def gather_lines_of_abilities(models: list[Tree], defined: list[Tree]) -> None:
    """A line among a model's abilities defines one, as if it stood in their table."""
    rows = {folded(getattr(each["name"], "text", "")): each for each in defined}
    for listed in (each.get("abilities") for each in models):
        for place, node in enumerate(listed.children if isinstance(listed, Items) else ()):
            if type(node) is not Scalar or not (
                split := split_name(node.text, TABLES["abilities"])
            ):
                continue
            if row := rows.get(folded(node.text)):
                if len(row) > 1:  # It has keys of its own, so all of this is its name.
                    row["name"] = word(row["name"].text, row["name"])
                    continue
            else:
                rows[folded(node.text)] = {"name": word(node.text, node, NameOrLine)}
                defined.append(rows[folded(node.text)])
            listed.children[place] = word(split[0], node)  # type: ignore[union-attr]


def mark_sure_lines(models: list[Tree], defined: list[Tree]) -> None:
    """`Infect: Poisoned` could be all a name, unless the models speak only of Infect."""
    doubtful = [n for n in defined if type(n["name"]) is NameOrLine and ":" in n["name"].text]
    cells = (model.get(key) for model in models for key in ("abilities", *ACTIONS) if doubtful)
    used = folded("\0".join(text for each in cells for text in _texts_in(each)))
    for row in doubtful:
        text = row["name"].text
        if folded(text) not in used and folded(text.rpartition(":")[0]) in used:
            row["name"] = word(text, row["name"], SurelyLine)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, Scalar):
        yield value.text
    for each in value.values() if isinstance(value, dict) else getattr(value, "children", ()):
        yield from _texts_in(each)


def link_triggers(owners: list[Tree], defined: list[Tree]) -> None:
    """A trigger's cell that stands alone names one of the sheet's own, or any after a semicolon."""
    own = {folded(name_in(each, "triggers")) for each in defined}
    for triggers in _lists_of_triggers(owners):
        for number, trigger in triggers.items():
            name = trigger.get("name") if isinstance(trigger, dict) and len(trigger) == 1 else None
            if isinstance(name, NameOrLine) and (
                name.text.startswith(";")
                or folded(name.text) in own
                or own >= {*map(folded, phrases_in(name.text) or [""])}
            ):
                triggers[number] = word(name.text.removeprefix(";").strip(), name)


def _lists_of_triggers(owners: list[Tree]) -> Iterator[Tree]:
    for actions in (owner.get(key) for owner in owners for key in ACTIONS):
        for action in actions.values() if isinstance(actions, dict) else ():
            if isinstance(action, dict) and isinstance(action.get("triggers"), dict):
                yield action["triggers"]
