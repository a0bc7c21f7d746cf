"""Taking a port and serving on it, for the builder or for a shared game."""

import errno
import logging
import socket
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

from cardgen.diagnostics import NOWHERE, refusal


def open_port(host: str, port: int, hint: str) -> socket.socket:
    """`hint` says what to do if the port cannot be had."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            message = f"{host} is not an address of this computer"
            hint = "Look for its IPv4 address in the network settings."
            raise refusal(NOWHERE, "no-network", message, hint) from None
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise refusal(NOWHERE, "port-in-use", f"port {port} {cause}", hint) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page load queues, harmlessly
    return listener


class Server:
    def __init__(self, app: WSGIApplication, listener: socket.socket, largest_request: int) -> None:
        self.host, self.port = listener.getsockname()
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            app, self._sockets, sockets=[listener], max_request_body_size=largest_request
        )

    def run(self) -> None:
        """It serves until it is interrupted or stopped."""
        self._waitress.run()

    def stop(self) -> None:
        """Requests get a few seconds to finish, so none of them may call this itself."""
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
