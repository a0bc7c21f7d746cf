from pathlib import Path

import pytest
from serving import Server
from support import CREW, write

from cardgen import PrintOptions
from cardgen.web.server import create_app

HOME = "http://127.0.0.1:8650"


@pytest.fixture
def post():
    write("served/crew.yaml", CREW)
    write("private/secret.yaml", f"kind: collection\n{CREW}")
    client = create_app(Path("served"), 8650, PrintOptions()).test_client()

    def send(route, status=200, base_url=HOME, request=None, **body):
        sent = {"method": "POST"} | (request or {"json": body})
        response = client.open(f"/api/{route}", base_url=base_url, **sent)
        assert response.status_code == status, response.text
        return response.json

    return send


def _running(server):
    server.start()
    yield server
    server.stop()


@pytest.fixture
def server():
    """A process for a test that stops it. Its forecasts use every core, as a user's do."""
    yield from _running(Server())


@pytest.fixture(scope="session")
def shared_server():
    yield from _running(Server(on_one_core=True))


@pytest.fixture
def page(browser, request):
    write("crew.yaml", f"# Mine\n{CREW}")
    server = request.getfixturevalue(
        "server" if "server" in request.fixturenames else "shared_server"
    )
    server.serve()
    url, faults = f"http://127.0.0.1:{server.port}/", []
    context = browser.new_context(base_url=url, viewport={"width": 1360, "height": 900})
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "request",
        lambda sent: sent.url.startswith((url, "data:", "blob:")) or faults.append(sent.url),
    )
    yield context.new_page()
    context.close()
    assert not faults
