"""A computer that shares a game on loopback, and the phones round it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Thread

from duel import loadable_dice
from tapping import PATIENT, press, started
from werkzeug.serving import WSGIRequestHandler, make_server

from cardgen.api.shared_games import GameLog, SharedGame
from cardgen.phone.game_log import log_path
from cardgen.phone.page import shared_page
from cardgen.web.relay import relay

# Each request waits at `network.gate`, and a test may have it lost on the way there or back.
NETWORK = """if (location.protocol === "http:") {
  const send = window.fetch;
  window.network = { isDown: sessionStorage.isDown === "true", gate: () => {}, loses: () => false };
  window.fetch = async (...request) => {
    await network.gate();
    if (network.isDown || network.loses()) throw new TypeError("It was lost on the way there.");
    const answer = await send(...request);
    await network.gate();
    if (network.loses()) throw new TypeError("It was lost on the way back.");
    return answer;
  };
  window.saved = () =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith("cardgen-game:"))[1]);
}"""


class _Quiet(WSGIRequestHandler):
    protocol_version = "HTTP/1.0"  # No connection outlives a restart.

    def log(self, *_):
        pass


class Table:
    def __init__(self, browser):
        self._browser, self._server, self.port = browser, None, 0
        self.phones, self.problems = [], []

    def share(self, lineup):
        self.stop()
        with loadable_dice():
            self._page = shared_page(lineup)
        self.path = log_path(lineup, Path("output").resolve())
        self.start()

    def serve(self, game):
        self._page, self.path = game.page, game.log.path
        self.start(game.log)

    def start(self, log=None):
        log = log or GameLog(self.path)
        app = relay(self._page.html, log.secret, SharedGame(self._page, log))
        self._server = make_server("127.0.0.1", self.port, app, True, request_handler=_Quiet)
        self.port = self._server.port
        self.url = f"http://127.0.0.1:{self.port}/{log.secret}"
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def join(self, seat, *scripts):
        """Each phone has storage of its own."""
        size = {"width": 390, "height": 844}
        context = self._browser.new_context(viewport=size, has_touch=True, reduced_motion="reduce")
        context.set_default_timeout(15_000)
        for each in (PATIENT, NETWORK, *scripts):
            context.add_init_script(each)
        self.phones.append(page := context.new_page())
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.goto(self.url)
        started(page)
        if seat:
            press(page, seat)
            self.settle(page)
        return page

    def steps(self):
        with closing(sqlite3.connect(self.path)) as log:
            return [
                json.loads(it) for (it,) in log.execute("SELECT step FROM steps ORDER BY number")
            ]

    def add(self, steps):
        """As if a phone had sent them."""
        log = self.steps()
        named = [{"id": f"added{len(log) + n}", **step} for n, step in enumerate(steps)]
        offered = [(step["id"], json.dumps(step)) for step in named]
        GameLog(self.path).exchange(len(log), log[-1]["id"], offered)

    def settle(self, *pages):
        """Waits until these phones, or all of them, have the computer's log and nothing more."""
        pages = pages or self.phones
        for page in pages:
            wait_until(page, "saved().sent === saved().steps.length")
        for page in pages:
            wait_until(page, f"saved().sent >= {len(self.steps())}")

    def close(self):
        for page in self.phones:
            page.context.close()
        self.stop()


def wait_until(page, condition):
    """The page's policy bars `wait_for_function`. This also hurries the page's next request."""
    page.evaluate(
        f"""async () => {{
          for (let tries = 0; !({condition}); tries++) {{
            if (tries > 600) throw new Error("It never came true.");
            dispatchEvent(new Event("online"));
            await new Promise((wake) => setTimeout(wake, 25));
          }}
        }}"""
    )


def set_link(page, is_up):
    page.evaluate("down => { network.isDown = sessionStorage.isDown = down; }", not is_up)
    wait_until(page, f'{"!" * is_up}document.querySelector("#link").textContent')


def hold_requests(page):
    """Until `let_requests_go`, as on a slow network."""
    page.evaluate(
        """() => new Promise((held) => {
          const open = new Promise((resolve) => { window.letGo = resolve; });
          network.gate = () => (held(), open);
          dispatchEvent(new Event("online"));
        })"""
    )


def let_requests_go(page):
    page.evaluate("letGo()")
