"""The one game that the builder shares with phones, from when it is asked until it is stopped."""

from collections.abc import Callable
from threading import Lock, Thread
from typing import Any

from cardgen.api.shared_games import SharedGame
from cardgen.diagnostics import BadValue
from cardgen.files.schema.values import parse_whole
from cardgen.web.qr_code import qr_squares
from cardgen.web.sharing import is_one_computer, network_address, share_game


class Phones:
    def __init__(self) -> None:
        self.shared: dict[str, Any] | None = None
        self._lock = Lock()
        self._stops: list[Callable[[], None]] = []

    def share(self, game: SharedGame, title: str, address: str) -> None:
        """`address` is as the user typed it. It may have a host, a `:port`, both or neither."""
        host, _, typed_port = address.strip().partition(":")
        if host and not is_one_computer(host):
            raise BadValue("bad-choice", "Give this computer's own address, like 192.168.1.20")
        port = parse_whole(typed_port, 0, 65535) if typed_port else None
        host = host or network_address()
        with self._lock:
            self._stop()
            url, server = share_game(game, host, port)
            (thread := Thread(target=server.run, daemon=True)).start()
            self._stops = [server.stop, thread.join]
            squares = ["".join(str(int(bool(each))) for each in row) for row in qr_squares(url)]
            self.shared = {"title": title, "url": url, "squares": squares}

    def stop(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        stops, self._stops, self.shared = self._stops, [], None
        for each in stops:
            each()
