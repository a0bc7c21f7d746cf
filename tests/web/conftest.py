from pathlib import Path

import pytest
from serving import Server, serve, serve_in_turn
from support import CREW, SECRET, builder, write

from cardgen.web.access import COOKIE

HOME = "http://127.0.0.1:8650"
WINDOW = {"width": 1360, "height": 900}


@pytest.fixture
def post():
    write("served/crew.yaml", CREW)
    write("private/secret.yaml", f"kind: collection\n{CREW}")
    client = builder("served", 8650)

    def send(route, status=200, base_url=HOME, request=None, **body):
        sent = {"method": "POST"} | (request or {"json": body})
        response = client.open(f"/api/{route}", base_url=base_url, **sent)
        assert response.status_code == status, response.text
        return response.json

    return send


@pytest.fixture
def server():
    """A test that asks for this has a server, and a new window, to itself."""
    server = Server(serve)
    yield server
    server.stop()


def window_on(browser, server):
    url, faults = f"http://127.0.0.1:{server.port}/", []
    context = browser.new_context(base_url=url, viewport=WINDOW)
    context.add_cookies([{"name": COOKIE, "value": SECRET, "url": url}])
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "request",
        lambda sent: sent.url.startswith((url, "data:", "blob:")) or faults.append(sent.url),
    )
    return context.new_page(), faults


@pytest.fixture(scope="session")
def shared(browser):
    server = Server(serve_in_turn)
    yield server, *window_on(browser, server)
    server.stop()


@pytest.fixture
def page(browser, request):
    write("crew.yaml", f"# Mine\n{CREW}")
    if "server" in request.fixturenames:
        page, faults = window_on(browser, request.getfixturevalue("server"))
        yield page
        page.context.close()
    else:
        server, page, faults = request.getfixturevalue("shared")
        server.turn_to(Path.cwd())
        faults.clear()
        yield page
        for other in page.context.pages[1:]:
            other.close()
        page.unroute_all(behavior="ignoreErrors")
        page.goto("/static/page.css")  # Any file has the builder's storage, and runs no script.
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.set_viewport_size(WINDOW)
    assert not faults
