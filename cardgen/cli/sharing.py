"""The options and messages of `--share`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.console import tell
from cardgen.cli.qr_code import tell_qr_code
from cardgen.web import PHONES_PORT

if TYPE_CHECKING:
    from cardgen.api.shared_games import SharedGame

Serving = tuple[str, Callable[[], None]]  # the page's address, and the call that serves it


def _one_address(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    from cardgen.web.sharing import is_one_computer

    if not is_one_computer(text):
        raise click.BadParameter("give this computer's own address, like 192.168.1.20")
    return text


def options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option(
            "--host",
            metavar="ADDRESS",
            callback=_one_address,
            help="With --share: this computer's address, if it finds the wrong one.",
        ),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="N",
            help=f"With --share: the port ({PHONES_PORT}); 0 takes any free one.",
        ),
        click.option("--share", is_flag=True, help="Serve the page to phones on this network."),
    ):
        command = option(command)
    return command


def check_options(share: bool, host: str | None, port: int | None) -> None:
    if not share and (host, port) != (None, None):
        raise click.UsageError("--host and --port go with --share.")


def start_game(
    game: "SharedGame", host: str | None, port: int | None, show: Callable[[str], None]
) -> Serving:
    from cardgen.web.sharing import share_game

    is_new = not game.log.port
    url, server = share_game(game, host, port)
    _show_address(url, show)
    which = "a new game" if is_new else "the game that was shared before"
    tell(f"They all play {which}, which is kept in {game.log.path}.")
    tell("Ctrl-C stops sharing. Share the same crews and scenario again to carry on.")
    return url, server.run


def start_page(
    page: bytes, host: str | None, port: int | None, show: Callable[[str], None]
) -> Serving:
    from cardgen.web.sharing import share_page

    url, server = share_page(page, host, port)
    _show_address(url, show)
    tell("Each phone keeps its own marks. Ctrl-C stops sharing.")
    return url, server.run


def _show_address(url: str, show: Callable[[str], None]) -> None:
    tell_qr_code(url)
    show(f"Phones on the same Wi-Fi can open {url}")
