"""Ways of using the page, shared by the browser tests."""

import re
from pathlib import Path

from playwright.sync_api import expect
from support import write


def opened(page, text=None):
    if text:
        write("crew.yaml", text)
    page.goto("/#crew.yaml")
    expect(box(page, "Name").first).to_be_visible()
    expect(box(page, "Kind")).to_be_visible()
    settle(page)
    return page


def drop(target, name, content):
    make = """([name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
    }"""
    dropped = target.page.evaluate_handle(make, [name, list(content)])
    target.dispatch_event("drop", {"dataTransfer": dropped})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def box(page, label):
    return page.get_by_label(label, exact=True)


def saved(page, name="crew.yaml"):
    press(page, "Save")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    return Path(name).read_text("utf-8")


def expect_points(page, text):
    expect(page.get_by_role("status")).to_have_text(text)


def choose_model(page, name):
    page.locator(".models").get_by_role("button", name=re.compile(f"^{name}")).click()


def expect_notice(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words)


def settle(page):
    expect(page.locator("#app")).to_have_attribute("aria-busy", "false")


def downloaded(page, name):
    with page.expect_download(timeout=60_000) as download:
        press(page, name)
    return Path(download.value.path()).read_bytes()


def view(post, text, *edits, names=(), **more):
    """Each edit is an action, a path and a value. A model's id is its name."""
    steps = [dict(zip(("action", "path", "value"), each, strict=False)) for each in edits]
    asked = {"file": "crew.yaml", "text": text, "ids": [[name, name] for name in names]}
    return post("view", edits=steps, **asked | more)
