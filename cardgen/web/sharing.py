"""Serving one page to phones on the same network, and nothing else."""

import secrets
import socket
from base64 import b32encode
from collections.abc import Callable
from ipaddress import IPv4Address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from cardgen.diagnostics import NOWHERE, refusal
from cardgen.web.ports import open_port

# This address is reserved for examples, so only the default route leads to it.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
_SECRET_BYTES = 10
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
}
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    # An address only ever has one page. A phone may reopen it while the computer sleeps.
    "Cache-Control": "private, max-age=604800, immutable",
}
_REFUSAL_HEADERS = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}


def _routed_address() -> str:
    """Connecting a UDP socket only chooses a route. It sends no packet."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_BEYOND_THE_ROUTER)
        return str(probe.getsockname()[0])


def network_address() -> str:
    """This computer's address on its own network. One on the open internet is refused."""
    try:
        address = IPv4Address(_routed_address())
    except OSError:
        address = None
    if address is None or address.is_unspecified:
        message = "this computer does not seem to be on a network"
        hint = "Join the phones' Wi-Fi or hotspot. If it has, give its address there with --host."
        raise refusal(NOWHERE, "no-network", message, hint)
    if address.is_global:
        message = f"this computer's address, {address}, may be open to the whole internet"
        hint = f"Join a private Wi-Fi or hotspot, or share there anyway with --host {address}."
        raise refusal(NOWHERE, "no-network", message, hint)
    return str(address)


def _one_page(page: bytes, path: str) -> WSGIApplication:
    def app(request: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        method = request["REQUEST_METHOD"]
        if not secrets.compare_digest(request["PATH_INFO"].encode(), path.encode()):
            status, headers = "404 Not Found", _REFUSAL_HEADERS
            body = b"No game is at this address. Scan the code again.\n"
        elif method not in ("GET", "HEAD"):
            status, headers = "405 Method Not Allowed", _REFUSAL_HEADERS | {"Allow": "GET, HEAD"}
            body = b"This page can only be read.\n"
        else:
            status, headers, body = "200 OK", _PAGE_HEADERS, page
        start(status, [*(_HEADERS | headers).items(), ("Content-Length", str(len(body)))])
        return [] if method == "HEAD" else [body]

    return app


def share(page: bytes, host: str | None, port: int) -> tuple[str, Callable[[], None]]:
    """Takes the port. Returns the page's address, and the call that serves until interrupted.

    A phone keeps its marks by host and port, so a port that is taken is never swapped for another.
    """
    host = host or network_address()
    hint = (
        "If another game is being shared, stop it with Ctrl-C. Or choose another --port, "
        "though phones will not find the marks that they made on this one."
    )
    listener = open_port(host, port, hint)
    # Small letters and digits are easy to type, for a phone that cannot scan.
    path = "/" + b32encode(secrets.token_bytes(_SECRET_BYTES)).decode().lower()
    server = create_server(_one_page(page, path), sockets=[listener], max_request_body_size=0)
    return f"http://{host}:{listener.getsockname()[1]}{path}", server.run
