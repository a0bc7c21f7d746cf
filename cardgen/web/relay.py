"""What a phone may ask of the computer: one page, and the steps of its game."""

import json
import secrets
from collections import deque
from contextlib import suppress
from threading import Lock
from time import monotonic
from typing import NamedTuple

from flask import Flask, Response, request

from cardgen.api.shared_games import LogIsFull, SharedGame
from cardgen.diagnostics import CardgenError

LARGEST_STEP = 64_000  # bytes
LARGEST_REQUEST = 256_000
MOST_STEPS_A_SECOND = 100
MOST_RESULTS = 20
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cache-Control": "no-store",
}
# A phone may reopen the page while the computer sleeps. A page that is out of date reloads itself.
_KEPT_FOR_A_WEEK = {"Cache-Control": "private, max-age=604800, immutable"}


class _Asked(NamedTuple):
    after: int
    last: str | None
    offered: list[tuple[str, str]]
    results: dict[str, str] | None


class _Rate:
    def __init__(self) -> None:
        self._times, self._lock = deque[float](), Lock()

    def allows(self, count: int) -> bool:
        with self._lock:
            now = monotonic()
            while self._times and self._times[0] <= now - 1:
                self._times.popleft()
            if is_allowed := len(self._times) + count <= MOST_STEPS_A_SECOND:
                self._times += [now] * count
            return is_allowed


def relay(page: bytes, secret: str, game: SharedGame | None = None) -> Flask:
    app, rate = Flask(__name__, static_folder=None), _Rate()

    @app.before_request
    def answer() -> Response:
        """There are no routes, so that nothing tells a wrong address from a nearly right one."""
        if _is_at(f"/{secret}"):
            if request.method not in ("GET", "HEAD"):
                return _refusal(405, "This page can only be read.", Allow="GET, HEAD")
            return Response(page, headers=_HEADERS | _KEPT_FOR_A_WEEK, mimetype="text/html")
        if not (game and _is_at(f"/{secret}/log")):
            return _refusal(404, "No game is at this address. Scan the code again.")
        if request.method != "POST":
            return _refusal(405, "This is for the game's page.", Allow="POST")
        return _exchanged(request.get_data(), game, rate)

    return app


def _is_at(path: str) -> bool:
    return secrets.compare_digest(request.path.encode(), path.encode())


def _exchanged(body: bytes, game: SharedGame, rate: _Rate) -> Response:
    if not (asked := _read(body)):
        return _refusal(400, "These are not steps of a game.")
    after, last, offered, results = asked
    if any(len(text) > LARGEST_STEP for _, text in (*offered, *(results or {}).items())):
        return _refusal(413, "A step is too large.")
    if not rate.allows(len(offered)):
        return _refusal(429, "These steps come too fast.")
    try:
        after, steps = game.log.exchange(after, last, offered, results)
    except LogIsFull:
        return _refusal(507, "This game's log is full.")
    except CardgenError:
        return _refusal(503, "The computer cannot write this game's log.")
    answer = f'{{"edition":"{game.page.edition}","after":{after},"steps":[{",".join(steps)}]}}'
    return Response(answer, headers=_HEADERS, mimetype="application/json")


def _read(body: bytes) -> _Asked | None:
    """All that the server asks of a step is an id, and that a phone can read it as JSON."""
    with suppress(ValueError, RecursionError):
        match sent := json.loads(body):
            case {"after": int(after), "last": str() | None as last, "steps": list(steps)}:
                ids = [each.get("id") if isinstance(each, dict) else None for each in steps]
                named = [each for each in ids if isinstance(each, str) and each.isalnum()]
                offered = list(zip(named, map(_as_text, steps), strict=True))
                if not isinstance(after, bool) and 0 <= after < 2**31:
                    return _Asked(after, last, offered, _results(sent.get("results")))
    return None


def _results(sent: object) -> dict[str, str] | None:
    if not isinstance(sent, dict) or len(sent) > MOST_RESULTS:
        return None
    return {seed: _as_text(result) for seed, result in sent.items() if seed.isalnum()}


def _as_text(sent: object) -> str:
    return json.dumps(sent, allow_nan=False, separators=(",", ":"))


def _refusal(status: int, words: str, **headers: str) -> Response:
    return Response(f"{words}\n", status, _HEADERS | headers, mimetype="text/plain")
