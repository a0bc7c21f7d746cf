"""Taking a port, for the builder or for a shared game."""

import errno
import logging
import socket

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
