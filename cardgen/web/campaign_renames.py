"""Following the builder's renames into a campaign, so that a model or crew keeps its past."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cardgen.api.recording import Campaign, name_key
from cardgen.files.campaign_edits import CampaignText, Renaming, changing_campaign
from cardgen.files.crews import read_crew
from cardgen.files.disk import Disk
from cardgen.files.formats.campaigns import campaign_named_in


def model_renaming(
    root: Path,
    crew: Path,
    text: str,
    saved_places: Sequence[int | None],
    saved_with: Mapping[Path, str] | None = None,
) -> tuple[Path, Renaming] | None:
    """The campaign and what to call its models, if saving this text would change any name.

    `saved_places` has, for each model in the text, its place in the file that is on disk.
    """
    if "campaign" not in text.lower() or not saved_places:
        return None
    old, new = (
        read_crew(crew, disk, kind="crew", campaign=Campaign())
        for disk in (Disk(root), Disk(root, {crew: text, **(saved_with or {})}))
    )
    path = campaign_named_in(new.root) or campaign_named_in(old.root)
    if not (path and old.crew and new.crew and len(saved_places) == len(new.copies)):
        return None
    before: Mapping[int | None, list[str]] = dict(enumerate(old.copies))
    names = {
        was: now
        for place, copies in zip(saved_places, new.copies, strict=True)
        for was, now in zip(before.get(place, ()), copies, strict=False)
    }
    for gone in {name for copies in old.copies for name in copies} - names.keys():
        # Another model has taken its name or its number, and must not take its marks too.
        if new.crew.copy_named(gone) in names.values():
            names[gone] = f"{gone} (former)"
    changed = {name_key(was): now for was, now in names.items() if was != now}
    known = old.crew.copy_named
    return (path, lambda n: changed.get(name_key(known(n) or n), n)) if changed else None


def as_if_followed(root: Path, crew: Path, path: Path, renaming: Renaming) -> bytes:
    text = CampaignText(path, root)
    text.rename(os.path.realpath(crew), model=renaming)
    return text.data


def follow_models(root: Path, crew: Path, path: Path, renaming: Renaming) -> bool:
    """Whether the campaign had any of the old names."""
    with changing_campaign(path, root) as text:
        text.rename(os.path.realpath(crew), model=renaming)
    return text.is_changed


@contextmanager
def following_crew(root: Path, campaigns: Sequence[Path], old: Path, new: Path) -> Iterator[None]:
    """The block moves the file. It runs only if every campaign has proved able to follow."""
    with ExitStack() as open_campaigns:
        for path in campaigns:
            text = open_campaigns.enter_context(changing_campaign(path, root))
            text.rename(os.path.realpath(old), new_file=new)
        yield
