"""What games have printed into a folder, beside what each crew's own history holds."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from cardgen.editions.history import FOLDER
from cardgen.files.writing import replace_files


class GameHistory:
    """`pieces` has the keys of those that belong to no crew, and `tokens` counts each kind.

    A damaged record is taken as empty, since printing too much does no harm.
    """

    def __init__(self, output: Path) -> None:
        self._path = output / FOLDER / "games.json"
        self.pieces, self.tokens = set[str](), Counter[str]()
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            data = json.loads(self._path.read_bytes())
            self.tokens = Counter({name: int(count) for name, count in data["tokens"].items()})
            self.pieces = set(map(str, data["pieces"]))

    def save(self) -> None:
        data = {"pieces": sorted(self.pieces), "tokens": self.tokens}
        replace_files([(self._path, json.dumps(data, sort_keys=True).encode())])
