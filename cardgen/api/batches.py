"""Building many crews into one folder, as `cardgen build` does."""

from cardgen.batch.folders import Batch, Outcome, build_all, name_clashes
from cardgen.batch.gallery import has_gallery, write_gallery
from cardgen.batch.jobs import BuildSettings
from cardgen.batch.watching import watch
from cardgen.files.discovery import find_crews

__all__ = [
    "Batch",
    "BuildSettings",
    "Outcome",
    "build_all",
    "find_crews",
    "has_gallery",
    "name_clashes",
    "watch",
    "write_gallery",
]
