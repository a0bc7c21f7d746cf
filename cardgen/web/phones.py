"""The one game that the builder shares with phones, from when it is asked until it is stopped."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from cardgen.api.games import GamePack
from cardgen.diagnostics import BadValue
from cardgen.files.schema.values import parse_whole
from cardgen.web.qr_code import qr_squares
from cardgen.web.sharing import is_one_computer, network_address, share_game


class Phones:
    def __init__(self) -> None:
        self.shared: dict[str, Any] | None = None
        self._lock, self._crews = Lock(), set[Path]()
        self._stops: list[Callable[[], None]] = []

    def share(self, pack: GamePack, output: Path, address: str) -> None:
        """`address` is as the user typed it. It may have a host, a `:port`, both or neither."""
        host, _, typed_port = address.strip().partition(":")
        if host and not is_one_computer(host):
            raise BadValue("bad-choice", "Give this computer's own address, like 192.168.1.20")
        port = parse_whole(typed_port, 0, 65535) if typed_port else None
        host = host or network_address()
        with self._lock:
            game = pack.shared(output)
            self._stop()
            url, server = share_game(game, host, port)
            (thread := Thread(target=server.run, daemon=True)).start()
            self._stops = [server.stop, thread.join]
            squares = ["".join(str(int(bool(each))) for each in row) for row in qr_squares(url)]
            title = " v ".join(each.name for each in pack.game.crews)
            self._crews = {Path(each.file) for each in pack.game.crews}
            self.shared = {"title": title, "url": url, "squares": squares}

    def are_playing(self, crew: Path) -> bool:
        return bool(self.shared) and crew in self._crews

    def stop(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        stops, self._stops, self.shared = self._stops, [], None
        for each in stops:
            each()
