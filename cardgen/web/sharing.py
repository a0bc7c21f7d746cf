"""Listening for phones on the same network."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address
from wsgiref.types import WSGIApplication

from cardgen.api.shared_games import SharedGame, new_secret
from cardgen.diagnostics import NOWHERE, CommandTalk, refusal
from cardgen.web import PHONES_PORT
from cardgen.web.ports import Server, open_port
from cardgen.web.relay import LARGEST_REQUEST, relay

# This address is reserved for examples, so only the default route leads to it.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
_ON_THE_PAGE = "under “If the phones cannot connect”."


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
        join = "Join the phones' Wi-Fi or hotspot. If it has, give its address there"
        hint = CommandTalk(f"{join} with --host.", f"{join} {_ON_THE_PAGE}")
        raise refusal(NOWHERE, "no-network", message, hint)
    if address.is_global:
        message = f"this computer's address, {address}, may be open to the whole internet"
        join = "Join a private Wi-Fi or hotspot"
        hint = CommandTalk(f"{join}, or share there anyway with --host {address}.", f"{join}.")
        raise refusal(NOWHERE, "no-network", message, hint)
    return str(address)


def is_one_computer(text: str) -> bool:
    with suppress(ValueError):
        address = IPv4Address(text)
        return not (address.is_unspecified or address.is_multicast or address.is_reserved)
    return False


def share_game(game: SharedGame, host: str | None, port: int | None) -> tuple[str, Server]:
    """Takes the port, which is the game's last unless one is given. Returns the page's address."""
    listener = _listener(host, (game.log.port or None) if port is None else port)
    game.log.remember_port(listener.getsockname()[1])
    return _served(relay(game.page.html, game.log.secret, game), game.log.secret, listener)


def share_page(page: bytes, host: str | None, port: int | None) -> tuple[str, Server]:
    """As `share_game`, for a page that has no log."""
    secret = new_secret()
    return _served(relay(page, secret), secret, _listener(host, port))


def _listener(host: str | None, port: int | None) -> socket.socket:
    """A phone keeps its marks by host and port, so a taken port is never swapped for another."""
    hint = CommandTalk(
        "If another game is being shared, stop it with Ctrl-C. Or choose another --port, "
        "and have the phones scan the new code.",
        f"If another game is being shared, stop that. Or give another port {_ON_THE_PAGE}",
    )
    return open_port(host or network_address(), PHONES_PORT if port is None else port, hint)


def _served(app: WSGIApplication, secret: str, listener: socket.socket) -> tuple[str, Server]:
    server = Server(app, listener, LARGEST_REQUEST)
    return f"http://{server.host}:{server.port}/{secret}", server
