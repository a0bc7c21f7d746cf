"""Loading crews and collections."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.diagnostics import CardgenError
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
from cardgen.kit.loading import Location, name_of
from cardgen.loaded import LoadedCrew


def load_crew(
    path: Location, *, rules: Location | None = None, theme: Location | None = None
) -> LoadedCrew:
    """Read a crew or a collection. `rules` and `theme`, by name or path, replace the file's.

    Raises `CardgenError` if the file has mistakes. A crew that only breaks the rules is
    returned, with the breaches and any warnings in its `diagnostics`.
    """
    return read_crew(Path(path), Disk(), name_of(rules), name_of(theme)).usable_crew()


def load_crew_text(
    text: str,
    *,
    path: Location = "crew.yaml",
    rules: Location | None = None,
    theme: Location | None = None,
) -> LoadedCrew:
    """Like `load_crew`, as if `text` were saved at `path`, which need not exist."""
    path = Path(path)
    crew = read_crew(path, Disk(unsaved={path: text}), name_of(rules), name_of(theme)).usable_crew()
    inputs = {name: digest for name, digest in crew.inputs.items() if name != str(path)}
    return replace(crew, inputs=inputs)


def load_collection(path: Location, rules: str | None = None) -> LoadedCrew:
    """Reads the file as a collection, even if it does not say that it is one."""
    return read_crew(Path(path), Disk(), rules, kind="collection").usable_crew()


def load_shelf_or_crew(path: Location, rules: str | None = None) -> LoadedCrew:
    """As a collection if it reads as one, whatever it says, and otherwise as a crew."""
    try:
        return load_collection(path, rules)
    except CardgenError:
        with suppress(CardgenError):
            return load_crew(path, rules=rules)
        raise


def as_crew(crew: LoadedCrew | Location) -> LoadedCrew:
    return crew if isinstance(crew, LoadedCrew) else load_crew(crew)
