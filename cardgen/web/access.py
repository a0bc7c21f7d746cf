"""Keeping the builder from other sites, and from other accounts on this computer."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from flask import Flask, abort, redirect, request, send_file
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, TimestampSigner
from platformdirs import user_state_path

LOOPBACK = "127.0.0.1"
COOKIE = "cardgen-builder"

_SECRET_BYTES = 24
_COOKIE_LASTS = 365 * 24 * 3600  # seconds
_TICKET_LASTS = 300
_OPEN_TO_ALL = ("static", "shared_script", "font")  # These hold nothing of the user's.
_LOCKED = (
    "This browser has not been let in. Start cardgen again, or open the whole address that it gave."
)


def own_folder() -> Path:
    """Where cardgen keeps what belongs to this account, and to no folder of crews."""
    return user_state_path("cardgen", appauthor=False)


def kept_secret() -> str:
    """It outlasts a restart, so that open pages carry on, unless others may have read it."""
    path, secret = own_folder() / "builder-secret", secrets.token_hex(_SECRET_BYTES)
    with suppress(OSError, ValueError):
        # Windows has no such modes, and keeps this whole folder to its owner.
        is_private = os.name == "nt" or not path.stat().st_mode & 0o077
        if is_private and len(kept := bytes.fromhex(path.read_text("ascii"))) == _SECRET_BYTES:
            return kept.hex()
    with suppress(OSError):  # A secret that cannot be kept still serves until the builder stops.
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as private:
            private.write(secret)
        os.replace(private.name, path)
    return secret


def address(port: int, secret: str) -> str:
    return f"http://{LOOPBACK}:{port}/?secret={secret}"


def address_to_open(port: int, secret: str) -> str:
    """Every account can read a browser's command line, so this address works only once."""
    return address(port, TimestampSigner(secret).sign(secrets.token_hex(8)).decode())


def guard(app: Flask, port: int, secret: str) -> None:
    suffix = "" if port == 80 else f":{port}"
    hosts, used = {f"{LOOPBACK}{suffix}", f"localhost{suffix}"}, set[bytes]()

    def is_the_secret(given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), secret.encode())

    def takes_ticket(given: str) -> bool:
        with suppress(BadData):
            if (ticket := TimestampSigner(secret).unsign(given, _TICKET_LASTS)) not in used:
                used.add(ticket)
                return True
        return False

    def let_in() -> ResponseReturnValue:
        response = redirect("/")  # This takes the secret out of the address bar.
        response.set_cookie(COOKIE, secret, _COOKIE_LASTS, httponly=True, samesite="Lax")
        return response

    @app.before_request
    def check() -> ResponseReturnValue | None:
        # Another site's page can reach this port, under its own name or by posting to ours.
        host = request.headers.get("Host", "")
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            abort(403, "Only the builder's own page may use it.")
        is_known = is_the_secret(request.cookies.get(COOKIE, ""))
        given = request.args.get("secret") if request.endpoint == "page" else None
        if given and (is_the_secret(given) or takes_ticket(given) or is_known):
            return let_in()
        if is_known or request.endpoint in _OPEN_TO_ALL:
            return None
        if request.endpoint == "page":  # It says why it is empty, and waits to be let in.
            return send_file(Path(app.root_path, "static/index.html"), "text/html"), 403
        return {"error": _LOCKED, "isLocked": True}, 403
