"""Building many crews into one folder, as `cardgen build` does."""

from cardgen.batch.folders import Batch, BuildOutcome, build_all, name_clashes
from cardgen.batch.gallery import has_gallery, write_gallery
from cardgen.batch.jobs import BuildSettings
from cardgen.batch.watching import watch
from cardgen.files.discovery import Found, find_crews

__all__ = [
    "Batch",
    "BuildOutcome",
    "BuildSettings",
    "Found",
    "build_all",
    "find_crews",
    "has_gallery",
    "name_clashes",
    "watch",
    "write_gallery",
]
