import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import CREW, command, write

from cardgen import PrintOptions
from cardgen.web.server import create_app

HOME = "http://127.0.0.1:8650"
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
expect.set_options(timeout=15_000)


@pytest.fixture
def post():
    write("served/crew.yaml", CREW)
    write("private/secret.yaml", f"kind: collection\n{CREW}")
    client = create_app(Path("served"), 8650, PrintOptions()).test_client()

    def send(route, status=200, base_url=HOME, request=None, **body):
        response = client.post(f"/api/{route}", base_url=base_url, **(request or {"json": body}))
        assert response.status_code == status, response.text
        return response.json

    return send


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("there is no chromium on PATH to drive")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


class Server:
    port = 0

    def start(self):
        call = command("serve", "--port", self.port)
        self._process = subprocess.Popen(call, stdout=subprocess.PIPE, text=True)
        self.port = re.search(r"127\.0\.0\.1:(\d+)/", self._process.stdout.readline())[1]

    def stop(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture
def server(browser):
    write("crew.yaml", f"# Mine\n{CREW}")
    server = Server()
    server.start()
    yield server
    server.stop()


@pytest.fixture
def page(browser, server):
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
