"""A theme: how the kit looks, and the words printed on it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.colours import Colour
from cardgen.diagnostics import NOWHERE, Place

SMALLEST_TYPE = 8.0
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class FontFile:
    name: str
    digest: str
    data: bytes = field(compare=False, repr=False)
    place: Place = field(default=NOWHERE, compare=False, repr=False)

    @property
    def is_bundled(self) -> bool:
        """A bundled font cannot change, so its name serves as its digest."""
        return self.digest == self.name


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    name: str
    style: str
    language: str
    colours: Mapping[str, Colour]
    fonts: Mapping[str, FontFile]
    fallbacks: tuple[FontFile, ...]
    sizes: Mapping[str, float]
    labels: Mapping[str, str]
    cards: Mapping[str, tuple[str, ...]]
    reference: Place  # the start of the reference sheet's template
    has_own_sizes: bool = False  # Sizes that a user chose do not grow on a sparse card.

    def say(self, label: str, /, **values: object) -> str:
        """A label with its `{placeholders}` filled. The values are never read as markup."""
        return _filled(self.labels[label], values)

    def titled(self, label: str, /, **values: object) -> tuple[str, str]:
        """The two halves of a label that is written `Title: text`. The title may be empty."""
        *title, text = self.labels[label].split(": ", 1)
        return _filled("".join(title), values), _filled(text, values)

    def around(self, label: str, placeholder: str, /, **values: object) -> list[str]:
        """The runs of a label before and after each use of one placeholder."""
        return [_filled(each, values) for each in self.labels[label].split(f"{{{placeholder}}}")]


def _filled(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values[match[1]]), text) if values else text
