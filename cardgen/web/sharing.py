"""Listening for phones on the same network."""

import socket
from collections.abc import Callable
from ipaddress import IPv4Address
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from cardgen.api.shared_games import SharedGame, new_secret
from cardgen.diagnostics import NOWHERE, refusal
from cardgen.web.ports import open_port
from cardgen.web.relay import LARGEST_REQUEST, relay

# This address is reserved for examples, so only the default route leads to it.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)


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


def share_game(game: SharedGame, host: str | None, port: int) -> tuple[str, Callable[[], None]]:
    """Takes the port. Returns the page's address, and the call that serves until interrupted."""
    listener = _listener(host, port)
    game.log.remember_port(listener.getsockname()[1])
    return _served(relay(game.page.html, game.log.secret, game), game.log.secret, listener)


def share_page(page: bytes, host: str | None, port: int) -> tuple[str, Callable[[], None]]:
    """As `share_game`, for a page that has no log."""
    secret = new_secret()
    return _served(relay(page, secret), secret, _listener(host, port))


def _listener(host: str | None, port: int) -> socket.socket:
    """A phone keeps its marks by host and port, so a taken port is never swapped for another."""
    hint = (
        "If another game is being shared, stop it with Ctrl-C. Or choose another --port, "
        "and have the phones scan the new code."
    )
    return open_port(host or network_address(), port, hint)


def _served(
    app: WSGIApplication, secret: str, listener: socket.socket
) -> tuple[str, Callable[[], None]]:
    server = create_server(app, sockets=[listener], max_request_body_size=LARGEST_REQUEST)
    host, port = listener.getsockname()
    return f"http://{host}:{port}/{secret}", server.run
